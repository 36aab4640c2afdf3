@tool
extends Tree
# This is a tree whose rows are rewritten in place, so that it keeps its folds and its scroll
# position. Its cells are plain text.

# The rows that the user has folded, each named by its own text and that of the rows above it.
var _folded: Dictionary[String, bool] = {}
var _is_writing: bool = false


# `titles` gives each column's title its share of the width.
func _init(titles: Dictionary[String, int]) -> void:
	columns = titles.size()
	column_titles_visible = true
	hide_root = true
	select_mode = SELECT_ROW
	scroll_horizontal_enabled = false
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	size_flags_horizontal = SIZE_EXPAND_FILL
	size_flags_vertical = SIZE_EXPAND_FILL
	add_theme_constant_override(&"v_separation", 0)
	for column: int in columns:
		var title: String = titles.keys()[column]
		set_column_title(column, title)
		set_column_title_alignment(column, HORIZONTAL_ALIGNMENT_LEFT)
		set_column_expand_ratio(column, titles[title])
		set_column_clip_content(column, true)
	create_item()
	item_collapsed.connect(_remember_fold)


# Each row is a depth, the texts of its cells, and the name of one of the editor's colours.
func show_rows(rows: Array) -> void:
	_is_writing = true
	# These are the rows that are still open to children, and the next old child of each.
	var parents: Array[TreeItem] = [get_root()]
	var spares: Array[TreeItem] = [get_root().get_first_child()]
	var keys: Dictionary[String, int] = {}
	for row: Array in rows + [[0]]:
		while parents.size() > row[0] + 1:
			parents.pop_back()
			_free_from(spares.pop_back() as TreeItem)
		if row.size() > 1:
			var item: TreeItem = spares[-1] if spares[-1] else create_item(parents[-1])
			spares[-1] = item.get_next()
			_write(item, row, keys)
			parents.append(item)
			spares.append(item.get_first_child())
	_free_from(spares[0])
	_is_writing = false


func _write(item: TreeItem, row: Array, keys: Dictionary[String, int]) -> void:
	var texts: PackedStringArray = row[1]
	var color: StringName = row[2]
	for column: int in texts.size():
		item.set_text(column, texts[column])
		item.set_custom_color(column, get_theme_color(color, &"Editor"))
	var key: String = "%s/%s" % [item.get_parent().get_metadata(0), texts[0]]
	keys[key] = keys.get(key, 0) + 1
	key += "#%d" % keys[key]
	item.set_metadata(0, key)
	item.collapsed = _folded.get(key, false)


func _remember_fold(item: TreeItem) -> void:
	if not _is_writing:
		_folded[item.get_metadata(0)] = item.collapsed


static func _free_from(item: TreeItem) -> void:
	while item:
		var next: TreeItem = item.get_next()
		item.free()
		item = next
