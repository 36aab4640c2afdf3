@tool
extends RefCounted
# This loads tree files into a server through Godot's own file access, and loads them again when
# they change.

const Names := preload("names.gd")

# The library's messages speak of a host. These say where that is in Godot.
const HINTS: Dictionary[String, String] = {
	"is read, but": "In Godot, add it to the agent's Entries, or to the project's tags.",
	"integer, but is given":
	"A tag is such an integer. Tags are listed in Project Settings > Emerge > Names.",
	"is no node": "A script adds a leaf with a function action_NAME or condition_NAME.",
}

# Why the last load failed.
var error: String = ""
# The main tree of each file that was asked for. It is no RID while that has never loaded.
var loaded: Dictionary[String, RID] = {}
# The editor's unsaved texts, which stand in for their files.
var drafts: Dictionary[String, String] = {}

var _server: EmergeServer
var _enums: Dictionary[String, int] = {}
# The file that defines each tree's ID.
var _homes: Dictionary[String, String] = {}
# For each of `loaded`, the hash of every file that it read.
var _read_by: Dictionary[String, Dictionary] = {}
var _reading: Dictionary[String, int] = {}
var _defining: Dictionary[String, String] = {}


func _init(server: EmergeServer) -> void:
	_server = server
	server.set_file_reader(_read)


func get_tree_rid(path: String) -> RID:
	error = ""
	if not loaded.get(path):
		_load(path)
	return loaded[path]


# Returns whether anything was loaded. A broken file leaves its old tree running.
func reload_changed() -> bool:
	var changed: Array = loaded.keys().filter(_has_changed)
	for path: String in changed:
		_load(path)
		if error:
			push_error(error)
	return not changed.is_empty()


func _has_changed(path: String) -> bool:
	for file: String in _read_by[path]:
		if _read_by[path][file] != hash(_bytes_of(file)):
			return true
	return false


func _load(path: String) -> void:
	error = ""
	_reading = {}
	_defining = {}
	_server.set_quiet(true)
	_declare_names()
	_server.set_include_folder("res://" if path.begins_with("res://") else "")
	var tree: RID = RID() if error else _server.tree_load_file(path)
	_server.set_quiet(false)
	_read_by[path] = _reading
	loaded[path] = tree if tree else loaded.get(path, RID())
	if tree:
		_move_homes()
	elif not error:
		error = _server.get_error()
		for cause: String in HINTS:
			error += "\n" + HINTS[cause] if cause in error else ""


func _declare_names() -> void:
	var enums: Dictionary[String, int] = Names.enums()
	for name: String in enums:
		if name in _enums or not name:
			continue
		if _server.enum_declare(name, enums[name]):
			_enums[name] = enums[name]
		else:
			error = "Project Settings > Emerge > Names: " + _server.get_error()


func _move_homes() -> void:
	for id: String in _homes.keys():
		if _homes[id] in _reading:
			_homes.erase(id)
	_homes.merge(_defining)


# A world has one tree of each ID, so a second file's would replace the first's under its agents.
func _read(path: String) -> Variant:
	var bytes: Variant = drafts[path].to_utf8_buffer() if path in drafts else _bytes_of(path)
	_reading[path] = hash(bytes)
	for id: String in EmergeTree.get_ids(path) if bytes else PackedStringArray():
		var home: String = _homes.get(id, path)
		if home != path and id in EmergeTree.get_ids(home):
			error = '%s: %s has a tree "%s" too. Give each an ID of its own.' % [path, home, id]
			return null
		_defining[id] = path
	return bytes


static func _bytes_of(path: String) -> Variant:
	if not FileAccess.file_exists(path):
		return null
	return FileAccess.get_file_as_bytes(path)
