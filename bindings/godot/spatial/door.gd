@tool
@icon("icons/door.svg")
class_name EmergeDoor3D
extends EmergeNode3D
## A doorway that agents open, or go round once they have found it locked.
##
## Put it on the floor in the middle of the gap, with its X axis along the wall. Put it under the
## navigation region and bake again: it cuts the mesh there, and bridges the cut for those who may
## pass. While it is not open it stops sight and muffles sound.
## [br]Make the leaf its child, and move that on [signal state_changed].

## A script or an agent has changed its [member state], or a restore has.
signal state_changed(state: EmergeServer.DoorState)

## Whether it is open, shut or locked. Agents find out by looking, and of a lock by trying it.
@export_enum("Open:1", "Shut:2", "Locked:3") var state: int = EmergeServer.DOOR_SHUT:
	set(value):
		if value != state:
			state = value
			_changed()
			state_changed.emit(value)
## The metres between its posts.
@export_range(0.1, 10, 0.01, "or_greater", "suffix:m") var width: float = 1.5 * Space.METRE:
	set(value):
		width = value
		Space.shape_gap(_gap, width / 2.0)
		_changed()
## An agent needs all of these keys to open it while it is locked. With none, no agent can.
@export var keys: PackedStringArray:
	set(value):
		keys = value
		_changed()
	get:
		return _lent(keys)
## An agent needs all of these navigation layers to open it at all.
@export_flags_3d_navigation var opener_layers: int = 0:
	set(value):
		opener_layers = value
		_changed()
## The seconds that an agent takes to open it.
@export_range(0, 5, 0.01, "or_greater", "suffix:s") var open_time: float = 0.5
# settings: door_desc -cost

var _gap: NavigationObstacle3D = NavigationObstacle3D.new()
var _posts: Array = []


func _init() -> void:
	set_notify_transform(true)
	_gap.avoidance_enabled = false
	_gap.affect_navigation_mesh = true
	Space.shape_gap(_gap, width / 2.0)
	add_child(_gap, false, INTERNAL_MODE_BACK)


func _get_configuration_warnings() -> PackedStringArray:
	var warnings: PackedStringArray = super()
	var map: RID = get_world_3d().navigation_map
	if NavigationServer3D.map_get_iteration_id(map) > 0 and NavigationServer3D.map_get_regions(map):
		var off: Vector3 = NavigationServer3D.map_get_closest_point(map, global_position)
		off -= global_position
		if (off - Space.UP * off.dot(Space.UP)).length() < 0.01 and off.length() < Space.METRE:
			warnings.append(
				(
					"The navigation mesh runs through it, so nobody can plan a way round it. "
					+ "Put it under the navigation region, and bake again."
				)
			)
	return warnings


func _kind() -> String:
	return "door"


func _settings() -> PackedStringArray:
	return _DOOR_DESC + PackedStringArray(["state"])


func _describe() -> Dictionary:
	var description: Dictionary = super()
	description.left = to_global(Vector3.LEFT * width / 2.0)
	description.right = to_global(Vector3.RIGHT * width / 2.0)
	description.abilities = opener_layers
	description.key = Names.mask("keys", keys) << EmergeAgent3D._FIRST_KEY
	description.action = _roster.registry.server.action_find("OpenDoor")
	return description


func _create(description: Dictionary) -> RID:
	_posts = []
	return super(description)


func _settle() -> void:
	_roster.physics.let_pass(_rid, Roster.Physics.colliders_of(self))
	if _posts != [_applied.left, _applied.right]:
		_posts = [_applied.left, _applied.right]
		_roster.have_doors_changed = true


func _problems() -> PackedStringArray:
	return super() + Names.problems("keys", keys)


# The library opens a door by itself when an agent's action succeeds.
func _follow_library() -> void:
	if get_rid():
		_applied.state = _roster.registry.server.door_get(_rid).state
		state = _applied.state
