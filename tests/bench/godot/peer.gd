extends "contender.gd"
# These guards are written in GDScript. One loop calls them, which is quicker than a
# _physics_process() for each.

const Guard := preload("peer_guard.gd")

var _guards: Array[Guard] = []
var _lookout: Guard.Lookout


func populate() -> void:
	_lookout = Guard.Lookout.new(world_3d.direct_space_state, WALL_LAYER)
	super()
	_lookout.places.resize(intruders.size())


func set_playing(is_playing: bool) -> void:
	super(is_playing)
	for navigator: Node in find_children("*", "NavigationAgent3D", true, false):
		navigator.set_physics_process_internal(is_playing)


func _new_guard(route: PackedVector3Array, number: int) -> CharacterBody3D:
	var guard: Guard = Guard.new(route, _lookout, number)
	guard.reported.connect(referee.note.bind(number))
	_guards.append(guard)
	return guard


func _tick(delta: float) -> void:
	stopwatch.start()
	for index: int in intruders.size():
		_lookout.places[index] = intruders[index].position
	for guard: Guard in _guards:
		guard.think()
	stopwatch.stop()
	paths = 0
	for guard: Guard in _guards:
		guard.move(delta)
		paths += guard.paths
	rays = _lookout.rays
