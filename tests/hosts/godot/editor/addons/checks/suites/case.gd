@tool
extends Node
# The base of the suites. It finds the editor's controls, and keeps what the checks found.

var checks = 0
var faults = []
var scene:
	get:
		return EditorInterface.get_edited_scene_root()


func check(holds, claim):
	checks += 1
	if not holds:
		faults.append(claim)


func check_equal(value, expected, claim = ""):
	var is_equal = typeof(value) == typeof(expected) and value == expected
	check(is_equal, "%s: %s is not %s" % [claim, value, expected])


func check_soon(holds, claim, seconds = 10.0):
	var end = Time.get_ticks_msec() + seconds * 1000
	while not holds.call() and Time.get_ticks_msec() < end:
		await get_tree().process_frame
	check(holds.call(), claim)


func frames(count = 3):
	for frame in count:
		await get_tree().process_frame


func wait(seconds):
	await get_tree().create_timer(seconds).timeout


func write(path, text):
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


func all(type, under = get_tree().root):
	return under.find_children("*", type, true, false)


func with_script(file, type):
	var path = "res://addons/emerge/editor/" + file
	return all(type).filter(func(n): return n.get_script() and n.get_script().resource_path == path)


func button(text, under = EditorInterface.get_inspector()):
	return all("Button", under).filter(func(each): return each.text == text).front()


func select(node):
	EditorInterface.get_selection().clear()
	EditorInterface.get_selection().add_node(node)
	EditorInterface.edit_node(node)
	await frames()


func open_level(dimension):
	var path = "res://level_%s.tscn" % dimension
	if not FileAccess.file_exists(path):
		load("res://addons/checks/suites/levels.gd").new().save(dimension, path)
		EditorInterface.get_resource_filesystem().update_file(path)
	EditorInterface.open_scene_from_path(path)
	EditorInterface.set_main_screen_editor(dimension.to_upper())
	await frames()


# The paths that Quick Load offers for an agent's tree.
func quick_loadable():
	EditorInterface.popup_quick_open(func(_path): pass, [&"EmergeTree"])
	var dialog = all("EditorQuickOpenDialog")[0]
	var search = all("LineEdit", dialog)[0]
	search.text = "xml"
	search.text_changed.emit("xml")
	await frames()
	var labels = all("Label", dialog).filter(func(label): return label.is_visible_in_tree())
	var names = labels.map(func(label): return label.text.get_file())
	dialog.hide()
	return names


# Drags a file as from the FileSystem dock, and drops it on a property in the inspector.
func drop_file(path, property):
	var editors = all("EditorProperty", EditorInterface.get_inspector())
	var editor = editors.filter(func(each): return each.get_edited_property() == property)[0]
	var buttons = all("Button", all("EditorResourcePicker", editor)[0])
	var target = buttons.filter(func(each): return each.size_flags_horizontal & Control.SIZE_EXPAND)[0]
	EditorInterface.get_inspector().ensure_control_visible(target)
	await frames()
	target.force_drag({"type": "files", "files": PackedStringArray([path])}, null)
	var release = InputEventMouseButton.new()
	release.button_index = MOUSE_BUTTON_LEFT
	for event in [InputEventMouseMotion.new(), release]:
		event.position = target.get_global_rect().get_center()
		event.global_position = event.position
		get_viewport().push_input(event)
	await frames()


func check_trees_can_be_chosen():
	await open_level("3d")
	var offered = await quick_loadable()
	check("guard.xml" in offered and "patrol.xml" in offered, "Quick Load offers %s" % [offered])
	check("other.xml" not in offered, "Quick Load offers a file that is no tree")
	var agent = scene.get_node("Squad/Bo/Agent")
	await select(agent)
	for file in ["res://trees/patrol.xml", "res://trees/guard.xml"]:
		await drop_file(file, &"tree")
		check_equal(agent.tree.resource_path, file, "the dropped tree")
