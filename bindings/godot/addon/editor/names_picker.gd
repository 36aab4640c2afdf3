@tool
extends EditorProperty
# This edits a list of tags or of keys, as a menu of the project's names with a tick for each.

const Names := preload("../core/names.gd")

var _list: String
var _button: MenuButton = MenuButton.new()
var _menu: PopupMenu = _button.get_popup()


func _init(list: String) -> void:
	_list = list
	_button.flat = false
	_button.clip_text = true
	_button.theme_type_variation = &"EditorInspectorButton"
	_button.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	_button.about_to_popup.connect(_fill_menu)
	_menu.hide_on_checkable_item_selection = false
	_menu.index_pressed.connect(_toggle)
	add_child(_button)
	add_focusable(_button)


func _update_property() -> void:
	_button.text = ", ".join(Array(_chosen()).map(_title_of)) if _chosen() else "None"
	_button.tooltip_text = _button.text


func _set_read_only(is_locked: bool) -> void:
	_button.disabled = is_locked


# A name that the project no longer has is listed too, so that it can be taken off.
func _fill_menu() -> void:
	var names: PackedStringArray = []
	_menu.clear()
	for each: String in PackedStringArray([Names.ALL]) + Names.listed(_list) + _chosen():
		if each and each not in names:
			names.append(each)
			_menu.add_check_item(_title_of(each))
			_menu.set_item_metadata(-1, each)
			_menu.set_item_checked(-1, each in _chosen())
	_menu.add_separator("Add more in Project Settings > Emerge > Names")


func _toggle(index: int) -> void:
	var names: PackedStringArray = _chosen().duplicate()
	var toggled: String = _menu.get_item_metadata(index)
	if not names.erase(toggled):
		names.append(toggled)
	_menu.set_item_checked(index, toggled in names)
	emit_changed(get_edited_property(), names)


func _chosen() -> PackedStringArray:
	return get_edited_object().get(get_edited_property())


static func _title_of(each: String) -> String:
	return "All" if each == Names.ALL else each
