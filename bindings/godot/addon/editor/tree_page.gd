@tool
extends CodeEdit
# A page edits one tree file, and keeps track of how its text stands to the file on disk.

signal state_changed

const XmlColors := preload("xml_colors.gd")

var path: String
# Whether the file has changed on disk, or gone, under text that it would replace.
var is_in_conflict: bool = false
# Why the last save failed.
var failure: String = ""

# The file as it was last read or written, and the text that stands for that.
var _bytes: PackedByteArray = []
var _saved_text: String = ""
var _marked: int = -1


func _init(file: String) -> void:
	path = file
	syntax_highlighter = XmlColors.new()
	gutters_draw_line_numbers = true
	gutters_draw_fold_gutter = true
	line_folding = true
	highlight_current_line = true
	highlight_all_occurrences = true
	indent_automatic = true
	indent_size = 2
	revert()
	indent_use_spaces = "\n\t" not in text
	clear_undo_history()
	text_changed.connect(syntax_highlighter.clear_highlighting_cache)
	text_changed.connect(state_changed.emit)


func _gui_input(event: InputEvent) -> void:
	var key: InputEventKey = event as InputEventKey
	if key and key.pressed and key.keycode == KEY_S and key.is_command_or_control_pressed():
		if not key.shift_pressed and not key.alt_pressed:
			accept_event()
			save()


func is_unsaved() -> bool:
	return text != _saved_text


# Takes the file's text. That can be undone, so it loses nothing.
func revert() -> void:
	_bytes = FileAccess.get_file_as_bytes(path)
	var written: String = EmergeTree._markup_of(path)
	var place: Vector2i = Vector2i(get_caret_column(), get_caret_line())
	var scroll: float = scroll_vertical
	# Saving would change a file that is in another encoding.
	editable = _bytes.size() - written.to_utf8_buffer().size() in [0, 3] and 0 not in _bytes
	text = written
	_saved_text = text
	set_caret_line(mini(place.y, get_line_count() - 1))
	set_caret_column(place.x)
	scroll_vertical = scroll
	is_in_conflict = false
	failure = ""
	state_changed.emit()


func save() -> void:
	if not editable:
		return
	var is_crlf: bool = "\r".unicode_at(0) in _bytes
	var bytes: PackedByteArray = (text.replace("\n", "\r\n") if is_crlf else text).to_utf8_buffer()
	var file: FileAccess = FileAccess.open(path, FileAccess.WRITE)
	if file and file.store_buffer(bytes):
		file.close()
	var is_saved: bool = file != null and FileAccess.get_file_as_bytes(path) == bytes
	failure = "" if is_saved else "It is not saved, since %s cannot be written." % path
	if is_saved:
		_bytes = bytes
		_saved_text = text
		is_in_conflict = false
		EditorInterface.get_resource_filesystem().update_file(path)
	state_changed.emit()


func follow_disk() -> void:
	var exists: bool = FileAccess.file_exists(path)
	var has_changed: bool = not exists or FileAccess.get_file_as_bytes(path) != _bytes
	if has_changed and exists and not is_unsaved():
		revert()
	elif has_changed != is_in_conflict:
		is_in_conflict = has_changed
		state_changed.emit()


# A draft is unsaved text with the bytes that it started from, so a later change is still noticed.
func get_draft() -> Array:
	return [text, _bytes]


func set_draft(draft: Array) -> void:
	text = draft[0]
	_bytes = draft[1]
	follow_disk()


# Marks a line, counted from 1, or none for 0.
func mark(line: int) -> void:
	for each: int in get_line_count() if _marked >= 0 else 0:
		set_line_background_color(each, Color(0.0, 0.0, 0.0, 0.0))
	_marked = mini(line, get_line_count()) - 1
	if _marked >= 0:
		set_line_background_color(_marked, XmlColors.color_of("mark"))


func go_to_mark() -> void:
	if _marked >= 0:
		unfold_line(_marked)
		set_caret_line(_marked)
		center_viewport_to_caret()
		grab_focus()
