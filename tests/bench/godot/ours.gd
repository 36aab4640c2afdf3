extends "contender.gd"
# These guards are the add-on's, with every setting at its default.

# The library counts a path of Godot's as this much work.
const PATH_WORK: float = 64.0

var world: TimedWorld = TimedWorld.new()

var _tree: EmergeTree = load("res://guard.xml")


func _ready() -> void:
	super()
	world.stopwatch = stopwatch
	add_child(world)
	world.set_physics_process(false)


func _new_intruder() -> Node3D:
	var body: EmergeBody3D = EmergeBody3D.new()
	body.team = "players"
	body.tags = ["INTRUDER"]
	var intruder: Node3D = super()
	intruder.add_child(body)
	return intruder


func _new_guard(route: PackedVector3Array, number: int) -> CharacterBody3D:
	var agent: EmergeAgent3D = EmergeAgent3D.new()
	agent.tree = _tree
	agent.entries = {"route": route}
	agent.add_child(EmergeSight3D.new())
	agent.add_child(EmergeProximity3D.new())
	agent.event_raised.connect(_on_event_raised.bind(number))
	var guard: CharacterBody3D = CharacterBody3D.new()
	guard.add_child(agent)
	return guard


func _tick(delta: float) -> void:
	stopwatch.start()
	world.step(delta)
	stopwatch.stop()
	var stats: Dictionary = world.get_stats()
	rays += stats.rays
	paths += roundi(stats.path_nodes / PATH_WORK)


func _on_event_raised(event: String, _other: Node, _at: Vector3, _value: float, guard: int) -> void:
	referee.note(event, guard)


# A step drives the actors between these two calls.
class TimedWorld:
	extends EmergeWorld3D

	var stopwatch: Stopwatch

	func _announce(roster: Roster, delta: float) -> void:
		super(roster, delta)
		stopwatch.stop()

	func _draw_overlay() -> void:
		stopwatch.start()
		super()
