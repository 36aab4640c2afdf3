extends SceneTree
# Does what docs/godot.md tells its reader to do in the editor, and saves the scene.

var level = Node3D.new()


func add(parent, node, title = "", properties = {}):
	var script = node.get_script()
	node.name = title if title else script.get_global_name() if script else node.get_class()
	for key in properties:
		assert(key in node)
		node.set(key, properties[key])
	parent.add_child(node, true)
	node.owner = level
	return node


func add_figure(title, position):
	var figure = add(level, CharacterBody3D.new(), title, {"position": position})
	add(figure, CollisionShape3D.new(), "", {"shape": CapsuleShape3D.new()})
	add(figure, MeshInstance3D.new(), "", {"mesh": CapsuleMesh.new()})
	figure.set_script(load("res://%s.gd" % title.to_lower()))
	return figure


func make_level():
	add(level, EmergeWorld3D.new())
	add(level, DirectionalLight3D.new(), "", {"rotation_degrees": Vector3(-60, 30, 0)})
	add(
		level,
		Camera3D.new(),
		"",
		{"position": Vector3(0, 24, 0), "rotation": Vector3(-PI / 2, 0, 0)}
	)
	var region = add(level, NavigationRegion3D.new(), "", {"navigation_mesh": NavigationMesh.new()})
	for box in [[Vector3(30, 1, 30), Vector3(0, -0.5, 0)], [Vector3(16, 3, 1), Vector3(0, 1.5, 4)]]:
		add(region, CSGBox3D.new(), "", {"size": box[0], "position": box[1], "use_collision": true})
	root.add_child(level)
	await process_frame
	await process_frame
	# Outside the editor, Godot warns that baking from meshes is slow.
	Engine.print_error_messages = false
	region.bake_navigation_mesh(false)
	Engine.print_error_messages = true
	root.remove_child(level)


func _initialize():
	await make_level()
	add(add_figure("Player", Vector3(0, 1, 13)), EmergeBody3D.new(), "", {"team": "players"})
	var guard = add_figure("Guard", Vector3(0, 1, -6))
	var agent = add(guard, EmergeAgent3D.new(), "", {"tree": load("res://guard.xml")})
	add(agent, EmergeSight3D.new())
	add(agent, EmergeHearing3D.new())
	for x in [-5, 5]:
		var tags = PackedStringArray(["PATROL"])
		add(level, EmergeSpot3D.new(), "", {"position": Vector3(x, 0, -6), "tags": tags})
	var scene = PackedScene.new()
	scene.pack(level)
	level.free()
	quit(ResourceSaver.save(scene, "res://level.tscn"))
