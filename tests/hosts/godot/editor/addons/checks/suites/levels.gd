@tool
extends RefCounted
# Builds the checks' levels: a yard with a wall, a door, crates, a squad and a player.

const BLOCKS = [
	[Vector3(-5.4, 0, -4), Vector3(9.2, 2.6, 0.4)],
	[Vector3(5.4, 0, -4), Vector3(9.2, 2.6, 0.4)],
	[Vector3(-4, 0, 3), Vector3(4, 1.1, 0.8)],
	[Vector3(5, 0, 4), Vector3(1.6, 1.2, 1.6)],
	[Vector3(6, 0, -0.5), Vector3(3, 1.1, 0.8)],
]

var _root


func save(dimension, path):
	call("_build_" + dimension)
	var packed = PackedScene.new()
	packed.pack(_root)
	ResourceSaver.save(packed, path)
	_root.free()


func _add(parent, node, title, properties = {}):
	node.name = title
	for key in properties:
		node.set(key, properties[key])
	parent.add_child(node, true)
	node.owner = _root
	return node


func _build_3d():
	_root = Node3D.new()
	_root.name = "Yard"
	_root.set_script(load("res://game.gd"))
	_add(_root, EmergeWorld3D.new(), "World")
	var region = _add(_root, NavigationRegion3D.new(), "Ground")
	region.set_display_folded(true)
	_add_block(region, Vector3(0, -1, 0), Vector3(20, 1, 18), Color(0.13, 0.14, 0.16))
	for block in BLOCKS:
		_add_block(region, block[0], block[1], Color(0.3, 0.32, 0.36))
	_add(region, EmergeDoor3D.new(), "Door", {"position": Vector3(0, 0, -4)})
	var squad = _add(_root, EmergeHivemind3D.new(), "Squad", {"entries": {"password": "[b]owl"}})
	_add_guard(squad, "Ada", Vector3(0.5, 0, 5))
	_add_guard(squad, "Bo", Vector3(-7, 0, -1)).set_display_folded(true)
	var player = _add_actor(_root, "Player", Vector3(2, 0, -2), Color(0.3, 0.5, 0.8))
	_add(player, EmergeBody3D.new(), "Body", {"team": "players", "tags": ["PLAYER"]})
	for place in [Vector3(-2.5, 0, -2), Vector3(4, 0, -2.5)]:
		var post = {"position": place, "tags": ["PATROL"], "sets_facing": true}
		_add(_root, EmergeSpot3D.new(), "Post", post)


func _add_solid(body, shape, mesh, color, height):
	mesh.material = StandardMaterial3D.new()
	mesh.material.albedo_color = color
	_add(
		body, CollisionShape3D.new(), "Shape", {"shape": shape, "position": Vector3.UP * height / 2}
	)
	_add(body, MeshInstance3D.new(), "Mesh", {"mesh": mesh, "position": Vector3.UP * height / 2})


func _add_block(parent, base, size, color):
	var shape = BoxShape3D.new()
	var mesh = BoxMesh.new()
	shape.size = size
	mesh.size = size
	_add_solid(
		_add(parent, StaticBody3D.new(), "Block", {"position": base}), shape, mesh, color, size.y
	)


func _add_actor(parent, title, feet, color):
	var actor = _add(parent, CharacterBody3D.new(), title, {"position": feet})
	var shape = CapsuleShape3D.new()
	var mesh = CapsuleMesh.new()
	for capsule in [shape, mesh]:
		capsule.radius = 0.45
		capsule.height = 1.9
	_add_solid(actor, shape, mesh, color, 1.9)
	return actor


func _add_guard(parent, title, feet):
	var actor = _add_actor(parent, title, feet, Color(0.7, 0.3, 0.25))
	actor.set_script(load("res://guard.gd"))
	var mind = {"tree": load("res://trees/guard.xml"), "entries": {"ammo": 1.0}}
	var agent = _add(actor, EmergeAgent3D.new(), "Agent", mind)
	var sight = {"range": 8.0, "near_range": 1.5, "field_of_view": 90, "notice_time": 0.2}
	_add(agent, EmergeSight3D.new(), "Sight", sight)
	_add(agent, EmergeHearing3D.new(), "Hearing", {"sensitivity": 0.5})
	_add(agent, EmergeProximity3D.new(), "Proximity")
	return actor


func _build_2d():
	_root = Node2D.new()
	_root.name = "Yard"
	_root.position = Vector2(400, 300)
	_add(_root, EmergeWorld2D.new(), "World")
	var region = _add(_root, NavigationRegion2D.new(), "Ground")
	for block in BLOCKS:
		var shape = RectangleShape2D.new()
		shape.size = Vector2(block[1].x, block[1].z) * 32
		var place = {"position": Vector2(block[0].x, block[0].z) * 32}
		_add(
			_add(region, StaticBody2D.new(), "Block", place),
			CollisionShape2D.new(),
			"Shape",
			{"shape": shape}
		)
	_add(region, EmergeDoor2D.new(), "Door", {"position": Vector2(0, -128)})
	var actor = _add(_root, CharacterBody2D.new(), "Ada", {"motion_mode": 1, "rotation": -PI / 2})
	actor.position.y = 160
	_add(actor, CollisionShape2D.new(), "Shape", {"shape": CircleShape2D.new()})
	var agent = _add(actor, EmergeAgent2D.new(), "Agent", {"tree": load("res://trees/patrol.xml")})
	_add(agent, EmergeSight2D.new(), "Sight", {"range": 256.0, "field_of_view": 90})
	_add(agent, EmergeCone2D.new(), "Cone", {"range": 160.0})
	_add(agent, EmergeHearing2D.new(), "Hearing", {"sensitivity": 0.5})
	_add(agent, EmergeProximity2D.new(), "Proximity")
	_add(_root, EmergeSpot2D.new(), "Post", {"position": Vector2(-200, 200), "tags": ["PATROL"]})
