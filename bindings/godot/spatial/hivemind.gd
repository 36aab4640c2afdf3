@tool
@icon("icons/hivemind.svg")
class_name EmergeHivemind3D
extends EmergeNode3D
## A squad. Its members share what they find, search together and take turns to attack.
##
## The agents below it in the scene are its members, as are those whose
## [member EmergeAgent3D.hivemind] it is.

## Its alert level has changed.
signal alert_changed(alert: EmergeServer.Alert)
## It has begun to track a foe.
signal target_found(target: Node, at: Vector3)
## It has lost a foe.
signal target_lost(target: Node, last_position: Vector3)

## The entries that its members share, with their first values. A tree reads [code]x[/code] as
## [code]squad.x[/code].
@export var entries: Dictionary = {}
# settings: hivemind_desc

## Its entries.
var blackboard: EmergeBlackboard:
	get:
		return _get_blackboard()


## How alarmed it is.
func get_alert() -> EmergeServer.Alert:
	return _ask(&"get_hivemind_state").alert if get_rid() else EmergeServer.ALERT_LOW


## Sets the alert, as an alarm would. Above low, a search starts from the position [param at].
func set_alert(alert: EmergeServer.Alert, at: Variant = null) -> void:
	_ask(&"hivemind_set_alert", [alert, at])


## Its members' actors.
func get_members() -> Array:
	return _ask_list(&"get_members")


## The foes that it knows of. Each has a [code]body[/code], [code]position[/code], [code]age[/code]
## and [code]tracked[/code].
func get_targets() -> Array:
	return _ask_list(&"get_targets")


## Makes it and its members forget a body, such as one that they know to be dead.
func forget(other: Node) -> void:
	_ask(&"hivemind_forget", [other])


## Gives it a one-way radio to another hivemind, which is told of its targets after
## [param delay] seconds. Both must be in the scene.
func connect_radio(listener: EmergeHivemind3D, delay := 0.0) -> void:
	_ask(&"hivemind_connect", [listener, delay])


## Removes its radio to another hivemind. What is on its way is lost.
func disconnect_radio(listener: EmergeHivemind3D) -> void:
	_ask(&"hivemind_disconnect", [listener])


func _kind() -> String:
	return "hivemind"


func _settings() -> PackedStringArray:
	return _HIVEMIND_DESC


func _first_entries() -> Dictionary:
	return entries


# An agent may have named it before it came into the scene.
func _create(description: Dictionary) -> RID:
	for node: EmergeNode3D in _roster.members:
		if node is EmergeAgent3D and node.get(&"hivemind") == self and not node._is_describing:
			node._changed()
	return super(description)
