@tool
extends "case.gd"

var tab:
	get:
		return with_script("debugger_tab.gd", "HSplitContainer")[0]
var _game = 0


func _exit_tree():
	if _game and OS.is_process_running(_game):
		OS.kill(_game)


func test_it_lists_and_filters_a_running_games_agents():
	await open_level("3d")
	EditorInterface.save_scene_as(scene.scene_file_path, false)
	var project = ProjectSettings.globalize_path("res://")
	var arguments = ["--headless", "--path", project, "--log-file", project + ".game.log"]
	arguments += ["--remote-debug", _open_debug_server(), scene.scene_file_path]
	_game = OS.create_process(OS.get_environment("GODOT"), arguments)
	await check_soon(tab._session.is_active, "the game did not connect", 30)
	await wait(0.3)
	check_equal(_listed(), [], "listed while the tab is hidden")
	all("EditorDebuggerNode")[0].make_visible()
	tab.show()
	await check_soon(func(): return _listed() == ["Squad/Ada", "Squad/Bo"], "no agents", 30)
	for case in [["BO", ["Squad/Bo"]], ["", ["Squad/Ada", "Squad/Bo"]]]:
		tab._filter.text = case[0]
		tab._filter.text_changed.emit(case[0])
		check_equal(_listed(), case[1], "filtered")


func test_it_shows_the_chosen_mind():
	check_equal(tab._nodes.get_root().get_child_count(), 0, "rows with none chosen")
	tab._list.select(0)
	tab._list.item_selected.emit(0)
	await _shows(tab._nodes, "Shoot", "running")
	await _shows(tab._entries, "foe", "Player")
	await _shows(tab._entries, "password", '"[b]owl"')
	await _shows(tab._beliefs, "Player", "foe")
	var running = _row(tab._nodes, "Shoot").get_custom_color(0)
	check(running != _row(tab._nodes, "Patrol").get_custom_color(0), "all rows look alike")


func test_it_shows_a_watched_agents_places():
	check(not tab._places.visible, "places are shown for an agent that is not watched")
	var tests = '<Distance weight="1"/><Distance max="3"/>'
	_order("find_place", ['<FindPlace radius="4" spacing="2">%s</FindPlace>' % tests])
	await check_soon(tab._places.is_visible_in_tree, "no places are shown")
	var rows = tab._places.get_root().get_children()
	var verdicts = rows.map(func(row): return row.get_text(1).strip_edges())
	check_equal(
		[verdicts[0], verdicts[1], verdicts[-1]], ["chosen", "outscored", "failed Distance"]
	)
	check_equal(rows[0].get_first_child().get_text(0), "Distance", "the winner's term")


func test_folds_and_scrolling_stay():
	for index in 40:
		_order("write", ["note%d" % index, index])
	await _shows(tab._entries, "note39", "39")
	tab._entries.scroll_to_item(_row(tab._entries, "note39"))
	_row(tab._nodes, "Fight").collapsed = true
	await frames()
	var scroll = tab._entries.get_scroll()
	_order("write", ["ammo", 0.0])
	_order("write", ["added", true])
	await _shows(tab._nodes, "Patrol", "running")
	await _shows(tab._entries, "added", "true")
	check(_row(tab._nodes, "Fight").collapsed, "the fold is lost")
	check(scroll.y > 0 and tab._entries.get_scroll() == scroll, "the scroll position is lost")


func test_it_goes_on_through_pauses_frees_and_new_scenes():
	_order("pause", [true])
	_order("write", ["ammo", 0.5])
	await _shows(tab._entries, "ammo", "0.5")
	await _shows(tab._nodes, "Patrol", "running")
	_order("pause", [false])
	_order("remove", ["Player"])
	await _shows(tab._entries, "foe", "none")
	_order("remove", ["Squad/Ada"])
	await check_soon(func(): return _listed() == ["Squad/Bo"], "a freed agent is listed")
	check("gone" in tab._heading.text and _row(tab._entries, "ammo"), "its last state is lost")
	_order("reload")
	await _shows(tab._entries, "ammo", "1.0")
	check_equal(tab._list.get_selected_items(), PackedInt32Array([0]), "chosen again")
	check_equal(_complaints(), [], "in the debugger's Errors tab")
	_order("quit")
	await check_soon(func(): return not OS.is_process_running(_game), "the game goes on")
	await check_soon(func(): return _listed() == [], "an ended game's agents are listed")


# Chooses Debug > Keep Debug Server Open, and returns the address.
func _open_debug_server():
	var port = OS.get_environment("DEBUG_PORT").to_int()
	EditorInterface.get_editor_settings().set_setting("network/debug/remote_port", port)
	for menu in all("PopupMenu"):
		for index in menu.item_count:
			if menu.get_item_text(index) == "Keep Debug Server Open":
				menu.id_pressed.emit(menu.get_item_id(index))
	return "tcp://127.0.0.1:%d" % port


func _order(order, data = []):
	tab._session.send_message("check:" + order, data)


# The game sends its scripts' warnings here, and not to its log.
func _complaints():
	var errors = tab.get_parent().get_children().filter(
		func(n): return n.name.begins_with("Errors")
	)
	var root = all("Tree", errors[0])[0].get_root()
	return root.get_children().map(func(item): return item.get_tooltip_text(0)) if root else []


func _listed():
	return range(tab._list.item_count).map(tab._list.get_item_text)


func _row(table, title):
	var item = table.get_root()
	while item and item.get_text(0) != title:
		item = item.get_next_in_tree()
	return item


func _shows(table, title, value):
	var holds = func(): return _row(table, title) and _row(table, title).get_text(1) == value
	await check_soon(holds, "%s is not %s" % [title, value])
