# gdlint: disable=max-public-methods
extends Node3D
# The base of the suites. It builds small 3D levels, and keeps what the checks found.

static var _files = 0

var checks = 0
var faults = []
var errors
var world: EmergeWorld3D
var region: NavigationRegion3D


func check(holds, claim):
	checks += 1
	if not holds:
		faults.append(claim)


func check_equal(value, expected, claim = ""):
	var is_equal = typeof(value) == typeof(expected) and value == expected
	check(is_equal, "%s: %s is not %s" % [claim, value, expected])


func check_near(value, expected, within, claim = ""):
	var gap = absf(value - expected) if value is float else value.distance_to(expected)
	check(gap <= within, "%s: %s is not near %s" % [claim, value, expected])


func check_error(words):
	var found = errors.filter(func(error): return words in error)
	check(not found.is_empty(), "no error says '%s'" % words)
	for error in found:
		errors.erase(error)


func frames(count):
	for frame in count:
		await get_tree().physics_frame


# These count the world's own time, which starts when its navigation map is ready.
func seconds(duration):
	await until(func(): return false, duration)


func until(holds, most = 20.0):
	var passed = 0.0
	while passed < most - 1e-6 and not holds.call():
		passed += await world.ticked
	return holds.call()


func record(event: Signal) -> Array:
	var calls = []
	event.connect(func(...arguments): calls.append(arguments))
	return calls


func write(path, text):
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	var file = FileAccess.open(path, FileAccess.WRITE)
	file.store_buffer(text.to_utf8_buffer() if text is String else text)
	file.close()


func document(body, id):
	return (
		'<root BTCPP_format="4">\n<BehaviorTree ID="%s">\n%s\n</BehaviorTree></root>' % [id, body]
	)


func tree_of(body) -> EmergeTree:
	_files += 1
	var path = "user://trees/%d.xml" % _files
	write(path, document(body, "Tree%d" % _files))
	return load(path)


# A floor of 40 by 40 metres round the origin, on which everything has Godot's default layer.
func open_level():
	world = EmergeWorld3D.new()
	world.name = "World"
	add_child(world)
	region = NavigationRegion3D.new()
	region.name = "Region"
	add_child(region)
	add_box(Vector3(0, -1, 0), Vector3(40, 1, 40))


func add_box(base, size, parent = region) -> StaticBody3D:
	var box = StaticBody3D.new()
	var collider = CollisionShape3D.new()
	collider.shape = BoxShape3D.new()
	collider.shape.size = size
	box.add_child(collider)
	box.position = base + Vector3.UP * size.y / 2
	parent.add_child(box)
	return box


# A wall along x = 0, from one z to another.
func add_wall(from, to):
	return add_box(Vector3(0, 0, (from + to) / 2.0), Vector3(0.4, 3, to - from))


func add_door(z, state, parent = region) -> EmergeDoor3D:
	var door = EmergeDoor3D.new()
	door.name = "Door%d" % z
	door.position.z = z
	door.rotation.y = PI / 2
	door.state = state
	parent.add_child(door)
	var leaf = add_box(Vector3.ZERO, Vector3(1.5, 2.5, 0.1), door)
	var swing = func(now): leaf.collision_layer = int(now != EmergeServer.DOOR_OPEN)
	door.state_changed.connect(swing)
	swing.call(state)
	return door


func bake():
	var mesh = NavigationMesh.new()
	mesh.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	region.navigation_mesh = mesh
	region.bake_navigation_mesh(false)


# As in Godot's tutorials, the capsule is centred on its body's origin.
func add_actor(title, feet, script = null, parent = self) -> CharacterBody3D:
	var actor = CharacterBody3D.new()
	actor.set_script(script)
	actor.name = title
	var collider = CollisionShape3D.new()
	collider.shape = CapsuleShape3D.new()
	collider.shape.radius = 0.4
	actor.add_child(collider)
	actor.position = feet + Vector3.UP
	parent.add_child(actor, true)
	return actor


func add_player(feet) -> EmergeBody3D:
	var body = EmergeBody3D.new()
	body.name = "Body"
	body.team = "players"
	body.tags = ["PLAYER"]
	add_actor("Player", feet).add_child(body)
	return body


func add_guard(feet, body = "<Stop/>", script = null, parent = self) -> EmergeAgent3D:
	var agent = EmergeAgent3D.new()
	agent.name = "Agent"
	agent.tree = tree_of(body) if body is String else body
	for sense in [EmergeSight3D, EmergeHearing3D, EmergeProximity3D]:
		agent.add_child(sense.new())
	add_actor("Guard", feet, script, parent).add_child(agent)
	return agent


func add_walker(feet, goal, script = null) -> EmergeAgent3D:
	var agent = add_guard(feet, '<Sequence><MoveTo goal="{goal}"/><Stop/></Sequence>', script)
	agent.entries = {"goal": goal}
	return agent


func arrives(agent, goal, most = 20.0):
	return await until(func(): return agent.get_feet().distance_to(goal) < 0.7, most)
