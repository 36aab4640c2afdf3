@tool
extends SyntaxHighlighter
# This colours a tree's XML with the script editor's colours. A comment may span lines, so the whole
# text is coloured at once.

# Each group is named after its colour's setting.
const _TOKENS: String = (
	"(?s)(?<comment><!--.*?(?:-->|$)|<\\?.*?\\?>)"
	+ "|(?<keyword></?[\\w:.-]*|/?>)"
	+ "|(?<member_variable>[\\w:.-]+(?=\\s*=))"
	+ "|(?<string>\"[^\"<]*\"|'[^'<]*')"
)

var _tokens: RegEx = RegEx.create_from_string(_TOKENS)
var _entries: RegEx = RegEx.create_from_string("\\{[^{}]*\\}")
# For each line, the colour from each column on.
var _lines: Array[Dictionary] = []
var _starts: PackedInt32Array = []
var _version: int = -1


func _get_line_syntax_highlighting(line: int) -> Dictionary:
	if _version != get_text_edit().get_version() or line >= _lines.size():
		_color_all()
	return _lines[line]


func _clear_highlighting_cache() -> void:
	_version = -1


static func color_of(setting: String) -> Color:
	var settings: EditorSettings = EditorInterface.get_editor_settings()
	return settings.get_setting("text_editor/theme/highlighting/%s_color" % setting)


func _color_all() -> void:
	var text: String = get_text_edit().text
	var plain: Color = color_of("text")
	_version = get_text_edit().get_version()
	_lines = []
	_starts = [0]
	for line: String in text.split("\n"):
		_lines.append({0: {"color": plain}})
		_starts.append(_starts[-1] + line.length() + 1)
	for token: RegExMatch in _tokens.search_all(text):
		var kind: String = token.names.keys()[0]
		_paint(token.get_start(), token.get_end(), color_of(kind), plain)
		if kind == "string":
			for entry: RegExMatch in _entries.search_all(text, token.get_start(), token.get_end()):
				_paint(entry.get_start(), entry.get_end(), color_of("number"), color_of(kind))
	for line: Dictionary in _lines:
		line.sort()


func _paint(from: int, to: int, color: Color, after: Color) -> void:
	var last: int = _starts.bsearch(to, false) - 1
	for line: int in range(_starts.bsearch(from, false) - 1, last + 1):
		_lines[line][maxi(from - _starts[line], 0)] = {"color": color}
	_lines[last][to - _starts[last]] = {"color": after}
