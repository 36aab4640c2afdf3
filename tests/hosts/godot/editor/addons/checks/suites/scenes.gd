@tool
extends "case.gd"

const Outline = preload("res://addons/emerge/editor/outline.gd")


func test_trees_can_be_chosen_in_a_fresh_project():
	await check_trees_can_be_chosen()


func test_cover_in_3d():
	await open_level("3d")
	await _check_unbaked()
	var mesh = NavigationMesh.new()
	mesh.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	scene.get_node("Ground").navigation_mesh = mesh
	scene.get_node("Ground").bake_navigation_mesh(false)
	await wait(0.3)
	await _check_cover(Vector3(-4, 0, 3.4 + 0.45), Vector3.FORWARD, 0.35)
	check_equal(scene.get_node("Ground/Door")._get_configuration_warnings(), PackedStringArray())
	var heights = _covers().map(func(cover): return cover.height)
	check(heights.min() < 1.4 and heights.max() > 1.8, "low and high cover: %s" % [heights])
	# The editor does not step physics, so this shows that rays still meet a changed collider.
	var count = _covers().size()
	var shape = scene.get_node("Ground/Block4/Shape").shape
	shape.size.y = 0.1
	await frames()
	await _generate()
	check(_covers().size() < count, "a wall that was cut down still gives cover")
	shape.size.y = 1.1
	var capsule = scene.get_node("Squad/Bo/Shape").shape
	capsule.height = 4.0
	await _generate()
	check(_covers().all(func(cover): return cover.height > 1.8), "low cover for a giant")
	capsule.height = 1.9
	await _generate()
	check_equal(_covers().size(), count, "as at first")


func test_cover_in_2d():
	await open_level("2d")
	await _check_unbaked()
	var polygon = NavigationPolygon.new()
	polygon.add_outline(
		[Vector2(-320, -288), Vector2(320, -288), Vector2(320, 288), Vector2(-320, 288)]
	)
	scene.get_node("Ground").navigation_polygon = polygon
	scene.get_node("Ground").bake_navigation_polygon(false)
	await wait(0.3)
	await _check_cover(scene.position + Vector2(-128, 3.4 * 32 + 10), Vector2.UP, 11.0)


func test_gizmos():
	for dimension in ["2d", "3d"]:
		await open_level(dimension)
		var metre = 32.0 if dimension == "2d" else 1.0
		var agent = scene.find_child("Ada").get_node("Agent")
		var sight = agent.get_node("Sight")
		sight.rotation = 1.0 if dimension == "2d" else Vector3.ONE
		var feet = Outline._in_3d(agent.get_feet())
		var radius = 10.0 if dimension == "2d" else 0.45
		check(is_equal_approx(_reach(sight, feet, true), 11 * metre), "range and margin")
		check(is_equal_approx(_reach(sight, feet, false), metre), "quiet sight")
		check(is_equal_approx(_reach(agent.get_node("Hearing"), feet, true), 5 * metre), "hearing")
		check(
			is_equal_approx(_reach(agent.get_node("Proximity"), feet, true), 2 * metre + radius),
			"proximity"
		)
		check_equal(_reach(agent.get_node("Hearing"), feet, false), 0.0, "quiet hearing")
		var lines = Array(Outline.new(sight, false).lines)
		check(lines.all(func(point): return point.z < feet.z + 0.01), "it faces as the agent")
		await select(agent.get_parent())
		var gizmos = with_script("gizmos.gd", "Timer")[0]
		check(sight.get_instance_id() in gizmos._focus, "its actor brings a sense into focus")
		await select(scene)
		check_equal(gizmos._focus.size(), 0, "in focus with the root")
	check_equal(scene.find_child("Sight").get_gizmos().size(), 1, "gizmos")


func test_pickers_offer_the_projects_names():
	var agent = scene.get_node("Squad/Ada/Agent")
	var team = agent.get_property_list().filter(func(each): return each.name == "team")[0]
	check_equal(team.hint_string, "npcs,players", "teams")
	await select(agent)
	var offers = {&"keys": ["All", "gold"], &"tags": ["All", "PATROL", "PLAYER"]}
	for picker in with_script("names_picker.gd", "EditorProperty"):
		var key = picker.get_edited_property()
		picker._button.about_to_popup.emit()
		var menu = picker._menu
		check_equal(range(menu.item_count - 1).map(menu.get_item_text), offers[key], key)
		menu.index_pressed.emit(1)
		check_equal(agent.get(key), PackedStringArray([offers[key][1]]), "ticked")
		menu.index_pressed.emit(1)
		check_equal(agent.get(key), PackedStringArray(), "unticked")
		offers.erase(key)
	check_equal(offers, {}, "with no picker")


func test_every_setting_survives_saving():
	for dimension in ["2D", "3D"]:
		var path = "res://settings_%s.tscn" % dimension.to_lower()
		write(path, '[gd_scene format=3]\n[node name="All" type="Node%s"]\n' % dimension)
		EditorInterface.open_scene_from_path(path)
		var expected = {}
		for entry in ProjectSettings.get_global_class_list():
			if entry.class.ends_with(dimension) and not entry.is_abstract:
				var node = load(entry.path).new()
				node.name = entry.class
				scene.add_child(node)
				node.owner = scene
				expected[entry.class] = _change_all(node)
				await select(node)
		check_equal(expected.size(), 11, "classes")
		EditorInterface.save_scene_as(path, false)
		EditorInterface.reload_scene_from_path(path)
		await frames()
		for title in expected:
			var node = scene.get_node(str(title))
			for key in expected[title]:
				check_equal(node.get(key), expected[title][key], "%s.%s" % [title, key])
		EditorInterface.close_scene()


func _change_all(node):
	var values = {}
	for property in node.get_property_list():
		var wanted = PROPERTY_USAGE_SCRIPT_VARIABLE | PROPERTY_USAGE_EDITOR
		if property.usage & wanted == wanted and property.type != TYPE_OBJECT:
			var default = node.get_script().get_property_default_value(property.name)
			check_equal(str(node.get(property.name)), str(default), "default " + property.name)
			values[property.name] = _other_than(node.get(property.name))
			node.set(property.name, values[property.name])
	return values


func _other_than(value):
	match typeof(value):
		TYPE_BOOL:
			return not value
		TYPE_INT:
			return 2 if value == 1 else 1
		TYPE_FLOAT:
			return 0.75 if value == 0.25 else 0.25
		TYPE_STRING:
			return "players"
		TYPE_DICTIONARY:
			return {"post": NodePath(".."), "ammo": 0.5}
	return PackedStringArray([] if value else ["PLAYER"])


func _reach(node, from, is_in_focus):
	var most = 0.0
	for point in Outline.new(node, is_in_focus).lines:
		most = maxf(most, Vector2(point.x - from.x, point.z - from.z).length())
	return snappedf(most, 0.01)


func _covers():
	return scene.find_children("*", "EmergeCover" + scene.get_class().right(2))


func _generate():
	await select(scene.get_node("World"))
	button("Generate cover").pressed.emit()


func _check_unbaked():
	await _generate()
	var notes = all("Label", EditorInterface.get_inspector())
	check(notes.any(func(note): return "Bake" in note.text), "nothing says to bake")
	check_equal(_covers(), [], "cover with no mesh")


func _check_cover(place, facing, within):
	var manager = EditorInterface.get_editor_undo_redo()
	var history = manager.get_history_undo_redo(manager.get_object_history_id(scene))
	await _generate()
	var first = _covers()
	check(first.size() >= 10, "%d cover points" % first.size())
	var is_behind_crate = func(cover):
		var off = cover.global_position - place
		var is_facing = cover.Space.forward(cover).dot(facing) > 0.99
		return is_facing and absf(off.dot(facing)) < within and off.length() < 6 * within
	check(first.any(is_behind_crate), "none is behind the long crate")
	scene.get_node("GeneratedCover").name = "Renamed"
	await _generate()
	check_equal(_covers().size(), first.size(), "generated again")
	check(not first[0].is_inside_tree(), "the old ones stay")
	history.undo()
	check_equal(_covers(), first, "undone once")
	scene.get_node("Renamed").name = "GeneratedCover"
	history.undo()
	check_equal(_covers(), [], "undone twice")
	history.redo()
	check_equal(_covers(), first, "redone")
	EditorInterface.save_scene_as(scene.scene_file_path, false)
	var saved = FileAccess.get_file_as_string(scene.scene_file_path)
	check_equal(saved.count('parent="GeneratedCover"'), first.size(), "saved")
