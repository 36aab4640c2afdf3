@tool
extends EditorDock
# This is the bottom panel's editor of tree files. It has a page for each open file, and a line that
# says what is wrong with the one that shows.

const SceneNodes := preload("scene_nodes.gd")
const TreeLint := preload("tree_lint.gd")
const TreePage := preload("tree_page.gd")

var _scene: SceneNodes
var _tabs: TabContainer = TabContainer.new()
var _status: Label = Label.new()
var _save: Button = Button.new()
var _revert: Button = Button.new()
var _pause: Timer = Timer.new()
var _closing: ConfirmationDialog = ConfirmationDialog.new()


func _init(scene: SceneNodes) -> void:
	_scene = scene
	name = "EmergeTrees"
	title = "Emerge Trees"
	icon_name = &"AnimationTree"
	default_slot = DOCK_SLOT_BOTTOM
	available_layouts = DOCK_LAYOUT_ALL
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	var column: VBoxContainer = VBoxContainer.new()
	column.custom_minimum_size.y = 300.0 * EditorInterface.get_editor_scale()
	column.add_child(_tabs)
	column.add_child(_make_status_bar())
	_tabs.size_flags_vertical = SIZE_EXPAND_FILL
	_tabs.get_tab_bar().tab_close_display_policy = TabBar.CLOSE_BUTTON_SHOW_ACTIVE_ONLY
	_tabs.get_tab_bar().tab_close_pressed.connect(_ask_to_close.unbind(1))
	_tabs.tab_changed.connect(check.unbind(1))
	_pause.one_shot = true
	_pause.wait_time = 0.25
	_pause.timeout.connect(check)
	_closing.ok_button_text = "Discard"
	_closing.confirmed.connect(_close_page)
	var poll: Timer = Timer.new()
	poll.wait_time = 0.5
	poll.ready.connect(poll.start)
	poll.timeout.connect(_tabs.propagate_call.bind(&"follow_disk"))
	for part: Node in [column, _pause, _closing, poll]:
		add_child(part)


func _ready() -> void:
	EditorInterface.get_file_system_dock().files_moved.connect(_follow_move)
	check()


func open_file(path: String) -> TreePage:
	var page: TreePage = _page_of(path)
	if page == null:
		page = TreePage.new(path)
		page.state_changed.connect(_on_page_changed.bind(page))
		_tabs.add_child(page)
		_on_page_changed(page)
	_tabs.current_tab = page.get_index()
	check()
	return page


func get_unsaved() -> PackedStringArray:
	return _unsaved_pages().map(func(page: TreePage) -> String: return page.path)


# Godot asks for this before each run, which must not overwrite what another program wrote.
func save_all() -> void:
	for page: TreePage in _unsaved_pages():
		page.follow_disk()
		if not page.is_in_conflict:
			page.save()
	for path: String in get_unsaved():
		var message: String = "%s was not saved. Its text is kept in Emerge Trees." % path
		EditorInterface.get_editor_toaster().push_toast(message, EditorToaster.SEVERITY_WARNING)
	keep_drafts()


# Keeps unsaved text with the editor's own data, for when the add-on next starts.
func keep_drafts() -> void:
	var drafts: Dictionary = {}
	for page: TreePage in _unsaved_pages():
		drafts[page.path] = page.get_draft()
	_set_drafts(drafts)


func open_drafts() -> void:
	var drafts: Dictionary = _get_drafts().duplicate()
	for path: String in drafts:
		var draft: Array = drafts[path]
		open_file(path).set_draft(draft)
	keep_drafts()


func check() -> void:
	var page: TreePage = _tabs.get_current_tab_control()
	_save.disabled = page == null or not (page.is_unsaved() or page.is_in_conflict)
	_revert.disabled = _save.disabled or not FileAccess.file_exists(page.path)
	if page == null:
		_say("Double-click a tree file in the FileSystem dock.", &"font_placeholder_color")
		return
	var drafts: Dictionary[String, String] = {}
	for each: TreePage in _unsaved_pages():
		drafts[each.path] = each.text
	var lint: TreeLint = TreeLint.new(page.path, drafts, _scene.of_kind("agent"))
	page.mark(lint.line)
	if page.failure:
		_say(page.failure, &"error_color")
	elif page.is_in_conflict:
		_say("The file has changed on disk, or gone. Save yours, or revert.", &"warning_color")
	elif lint.message:
		_say(("Line %d: " % lint.line if lint.line else "") + lint.message, &"error_color")
	elif not page.editable:
		_say("It is not in UTF-8, so it cannot be edited here.", &"warning_color")
	else:
		_say(_all_clear(lint), &"success_color")


static func _all_clear(lint: TreeLint) -> String:
	if lint.users > 0:
		return "No mistakes for the agents that use it in this scene (%d)." % lint.users
	var needs: String = " The game must supply: %s." % ", ".join(lint.trusted)
	return "No mistakes, but no agent in this scene uses it." + (needs if lint.trusted else "")


func _make_status_bar() -> Control:
	var bar: HBoxContainer = HBoxContainer.new()
	_status.size_flags_horizontal = SIZE_EXPAND_FILL
	_status.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_status.max_lines_visible = 3
	_status.mouse_filter = MOUSE_FILTER_STOP
	_status.gui_input.connect(_on_status_input)
	_save.text = "Save"
	_save.pressed.connect(_tell_page.bind(&"save"))
	_revert.text = "Revert"
	_revert.pressed.connect(_tell_page.bind(&"revert"))
	for part: Control in [_status, _revert, _save]:
		part.size_flags_vertical = SIZE_SHRINK_CENTER
		bar.add_child(part)
	return bar


func _say(words: String, color: StringName) -> void:
	_status.text = words
	_status.tooltip_text = words
	var editor_theme: Theme = EditorInterface.get_editor_theme()
	_status.add_theme_color_override(&"font_color", editor_theme.get_color(color, &"Editor"))


func _tell_page(method: StringName) -> void:
	if _tabs.get_current_tab_control():
		_tabs.get_current_tab_control().call(method)


func _on_status_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.is_pressed():
		_tell_page(&"go_to_mark")


func _on_page_changed(page: TreePage) -> void:
	_tabs.set_tab_title(
		page.get_index(), page.path.get_file() + "(*)".repeat(int(page.is_unsaved()))
	)
	_tabs.set_tab_tooltip(page.get_index(), page.path)
	if not page.is_unsaved():
		_drop_draft(page.path)
	if is_inside_tree():
		_pause.start()


func _ask_to_close() -> void:
	var page: TreePage = _tabs.get_current_tab_control()
	if page.is_unsaved():
		_closing.dialog_text = "%s has unsaved changes. Discard them?" % page.path
		_closing.popup_centered()
	else:
		_close_page()


func _close_page() -> void:
	var page: TreePage = _tabs.get_current_tab_control()
	_drop_draft(page.path)
	_tabs.remove_child(page)
	page.queue_free()
	check()


func _follow_move(from: String, to: String) -> void:
	var page: TreePage = _page_of(from)
	if page:
		_drop_draft(from)
		page.path = to
		_on_page_changed(page)


func _page_of(path: String) -> TreePage:
	for page: TreePage in _tabs.get_children():
		if page.path == path:
			return page
	return null


func _unsaved_pages() -> Array:
	return _tabs.get_children().filter(func(page: TreePage) -> bool: return page.is_unsaved())


static func _drop_draft(path: String) -> void:
	var drafts: Dictionary = _get_drafts().duplicate()
	if drafts.erase(path):
		_set_drafts(drafts)


static func _get_drafts() -> Dictionary:
	return EditorInterface.get_editor_settings().get_project_metadata("emerge", "drafts", {})


static func _set_drafts(drafts: Dictionary) -> void:
	EditorInterface.get_editor_settings().set_project_metadata("emerge", "drafts", drafts)
