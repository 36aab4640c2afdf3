@tool
extends "case.gd"

const GUARD = "res://trees/guard.xml"
const PATROL = "res://trees/patrol.xml"

var dock:
	get:
		return with_script("tree_dock.gd", "EditorDock")[0]
var page:
	get:
		return dock._tabs.get_current_tab_control()


func test_a_mistake_is_marked_as_one_types():
	await open_level("3d")
	await _open(GUARD)
	check(dock.is_visible_in_tree() and page.path == GUARD, "it did not open")
	await _says("No mistakes for the agents that use it in this scene (2)")
	_type("<Shoot", "<Shot")
	await _says("Line 9: 'Shot' is no node")
	check_equal(_marked(), [9], "marked lines")
	page.undo()
	await _says("No mistakes")
	check_equal(_marked(), [], "marked lines")
	var colors = page.syntax_highlighter.get_line_syntax_highlighting(8)
	check_equal(colors.keys().slice(0, 4), [0, 8, 14, 15], "where colours change")
	check(colors[8] != colors[15], "a tag and an attribute look alike")


func test_an_included_file_is_checked_for_its_agents():
	await _open(PATROL)
	_type('speed="1.5"', 'speed="{ammo}"')
	await _says("(2)")
	_type("{ammo}", "{pace}")
	await _says("Line 5: 'pace' is read")
	button("Revert", dock).pressed.emit()
	await _says("No mistakes")


func test_with_no_agent_the_games_names_are_trusted():
	await open_level("2d")
	await _open(GUARD)
	await _says("The game must supply: Shoot, ammo.")
	for mistake in [
		['attitude="foe"', 'atitude="foe"', 8],
		["</root>", "</rot>", 14],
		["ReactiveSequence", "Sequense", 6]
	]:
		page.text = page.text.replace(mistake[0], mistake[1])
		dock.check()
		check_equal(_marked(), [mistake[2]], dock._status.text)
		page.revert()


func test_saving_and_changes_on_disk():
	await open_level("3d")
	await _open(PATROL)
	var first = page.text
	_type("Walk the beat", "Mine")
	check(PATROL in _plugin()._get_unsaved_status(""), "quitting would not ask")
	_press_save()
	check_equal(FileAccess.get_file_as_string(PATROL), first.replace("Walk the beat", "Mine"))
	check_equal(_plugin()._get_unsaved_status(""), "")
	write(PATROL, first.replace("\n", "\r\n"))
	await check_soon(func(): return page.text == first, "a change on disk is missed")
	_type("Walk the beat", "Mine")
	_press_save()
	check(FileAccess.get_file_as_string(PATROL).ends_with("</root>\r\n"), "line ends are changed")
	_type("Mine", "Unsaved")
	write(PATROL, first)
	await _says("changed on disk")
	_plugin()._save_external_data()
	check_equal(FileAccess.get_file_as_string(PATROL), first, "the other program's text")
	dock._tabs.get_tab_bar().tab_close_pressed.emit(page.get_index())
	check(dock._closing.visible and "Unsaved" in page.text, "closing does not ask")
	dock._closing.hide()
	page.revert()


func test_warnings_follow_files_scripts_and_names():
	var agent = scene.get_node("Squad/Ada/Agent")
	await select(agent)
	await check_soon(func(): return _warning_of("Agent") == "", "it starts with a warning")
	var first = FileAccess.get_file_as_string(PATROL)
	write(PATROL, first.replace("PATROL", "BEAT"))
	await check_soon(func(): return "patrol.xml:4" in _warning_of("Agent"), "an include is missed")
	ProjectSettings.set_setting(
		"emerge/names/tags", PackedStringArray(["PATROL", "PLAYER", "BEAT"])
	)
	await check_soon(func(): return _warning_of("Agent") == "", "a new tag is missed")
	write(PATROL, first)
	ProjectSettings.set_setting("emerge/names/tags", PackedStringArray(["PATROL", "PLAYER"]))
	await wait(0.6)
	var script = load("res://guard.gd")
	for change in [["action_shoot", "action_fire"], ["action_fire", "action_shoot"]]:
		script.source_code = script.source_code.replace(change[0], change[1])
		script.reload(true)
		var is_gone = change[1] == "action_fire"
		await check_soon(
			func(): return ("Shoot" in _warning_of("Agent")) == is_gone, "a script is missed"
		)


func test_other_xml_is_left_to_the_script_editor():
	check(ResourceLoader.exists(GUARD), "a tree is no resource")
	check(not ResourceLoader.exists("res://trees/other.xml"), "other XML would open as a tree")


func test_disabling_and_enabling_loses_nothing():
	await open_level("2d")
	await open_level("3d")
	await _open(GUARD)
	_type("Has ammo", "Draft")
	EditorInterface.set_plugin_enabled("emerge", false)
	await frames()
	check_equal(with_script("tree_dock.gd", "EditorDock"), [], "docks")
	check_equal(with_script("debugger_tab.gd", "HSplitContainer"), [], "debugger tabs")
	check_equal(scene.find_child("Sight").get_gizmos().size(), 0, "gizmos")
	EditorInterface.set_plugin_enabled("emerge", true)
	await frames()
	check(page.is_unsaved() and "Draft" in page.text, "the draft is lost")
	check_equal(with_script("debugger_tab.gd", "HSplitContainer").size(), 1, "debugger tabs")
	check_equal(scene.find_child("Sight").get_gizmos().size(), 1, "gizmos")
	page.revert()


func _plugin():
	return dock._scene.get_parent()


# Activates the file in the FileSystem dock, as a double click does.
func _open(path):
	var files = EditorInterface.get_file_system_dock()
	files.navigate_to_path(path)
	await frames()
	for tree in all("Tree", files):
		if tree.get_selected() and str(tree.get_selected().get_metadata(0)) == path:
			tree.item_activated.emit()
	await frames()


func _type(old, new):
	var place = page.search(old, TextEdit.SEARCH_MATCH_CASE, 0, 0)
	page.select(place.y, place.x, place.y, place.x + old.length())
	page.insert_text_at_caret(new)


func _press_save():
	var key = InputEventKey.new()
	key.keycode = KEY_S
	key.command_or_control_autoremap = true
	key.pressed = true
	page.grab_focus()
	get_viewport().push_input(key)


func _says(words):
	await check_soon(func(): return words in dock._status.text, "it does not say: " + words)
	if words not in dock._status.text:
		faults.append("it says: " + dock._status.text)


func _marked():
	var lines = range(1, page.get_line_count() + 1)
	return lines.filter(func(line): return page.get_line_background_color(line - 1).a > 0)


# Reads the warning from the Scene dock, which shows it only if it was told to refresh.
func _warning_of(title):
	var item = all("Tree", all("SceneTreeEditor", all("SceneTreeDock")[0])[0])[0].get_root()
	while item.get_text(0) != title:
		item = item.get_next_in_tree()
	for index in item.get_button_count(0):
		if "warning" in item.get_button_tooltip_text(0, index):
			return item.get_button_tooltip_text(0, index)
	return ""
