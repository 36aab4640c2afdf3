@abstract
extends SubViewport
# A contender plays a level a tick at a time, in its own physics space and on its own map.

const Level := preload("level.gd")
const Referee := preload("referee.gd")
const Stopwatch := preload("stopwatch.gd")

const WALL_LAYER: int = 1
const GUARD_LAYER: int = 2

var stopwatch: Stopwatch = Stopwatch.new()
var referee: Referee
var rays: int = 0
var paths: int = 0
var intruders: Array[Node3D] = []

var _level: Level
var _time: float = 0.0
var _capsule: CapsuleShape3D = CapsuleShape3D.new()


func _init(level: Level) -> void:
	_level = level
	world_3d = World3D.new()
	_capsule.radius = Referee.RADIUS
	_capsule.height = 1.8


func _ready() -> void:
	_level.build(self)


func populate() -> void:
	referee = Referee.new(world_3d.direct_space_state, intruders)
	for track: Curve3D in _level.tracks:
		intruders.append(_new_intruder())
		intruders[-1].position = track.sample_baked(0)
		add_child(intruders[-1])
	for route: PackedVector3Array in _level.routes:
		var guard: CharacterBody3D = _new_guard(route, referee.guards.size())
		var collider: CollisionShape3D = CollisionShape3D.new()
		collider.shape = _capsule
		collider.position.y = _capsule.height / 2
		guard.add_child(collider)
		guard.position = route[-1]
		guard.collision_layer = GUARD_LAYER
		guard.collision_mask = WALL_LAYER | GUARD_LAYER
		add_child(guard)
		referee.watch(guard)


# Godot's navigation works only for the side whose turn it is.
func set_playing(is_playing: bool) -> void:
	NavigationServer3D.map_set_active(world_3d.navigation_map, is_playing)


func play(delta: float) -> void:
	_time += delta
	for index: int in intruders.size():
		intruders[index].position = _level.tracks[index].sample_baked(_time * Level.INTRUDER_SPEED)
	referee.observe(delta)
	_tick(delta)


func _new_intruder() -> Node3D:
	return Node3D.new()


@abstract func _new_guard(route: PackedVector3Array, number: int) -> CharacterBody3D

# Thinks with the stopwatch running, and moves the bodies with it stopped.
@abstract func _tick(delta: float) -> void
