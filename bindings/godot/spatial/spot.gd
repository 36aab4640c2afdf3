@tool
@icon("icons/spot.svg")
class_name EmergeSpot3D
extends EmergeNode3D
## A place to use, such as a point of a patrol. Every agent knows it.
##
## Trees find it by its tags with [code]PickSpot[/code], and go there with [code]UseSpot[/code].

# settings: spot_desc -height -length
## Whether its user faces as this node does.
@export var sets_facing: bool = false:
	set(value):
		sets_facing = value
		_changed()
## Its entries with their first values, which trees read with [code]property()[/code].
@export var entries: Dictionary = {}

## Its entries.
var blackboard: EmergeBlackboard:
	get:
		return _get_blackboard()


func _init() -> void:
	set_notify_transform(true)


## The actors of the agents that have claimed it.
func get_claimants() -> Array:
	return _ask_list(&"get_claims").map(func(claim: Dictionary) -> Variant: return claim.agent)


func _kind() -> String:
	return "spot"


func _settings() -> PackedStringArray:
	return _SPOT_DESC


func _first_entries() -> Dictionary:
	return entries


func _describe() -> Dictionary:
	var facing: Vector3 = Space.forward(self) if sets_facing else Vector3.ZERO
	return super().merged({"position": global_position, "forward": facing})
