@tool
extends EditorPlugin
# This adds the editor's side of the add-on. A game loads nothing of it.

const Names := preload("core/names.gd")
const Debugger := preload("editor/debugger.gd")
const FileTypes := preload("editor/file_types.gd")
const Gizmos := preload("editor/gizmos.gd")
const Inspector := preload("editor/inspector.gd")
const SceneNodes := preload("editor/scene_nodes.gd")
const TreeDock := preload("editor/tree_dock.gd")
const Warnings := preload("editor/warnings.gd")

var _debugger: Debugger
var _inspector: Inspector
var _dock: TreeDock


func _enter_tree() -> void:
	Names.add_settings()
	var scene: SceneNodes = SceneNodes.new()
	var warnings: Warnings = Warnings.new(scene)
	for part: Node in [scene, warnings, Gizmos.new(self, scene), FileTypes.new()]:
		add_child(part)
	_debugger = Debugger.new()
	_inspector = Inspector.new()
	_dock = TreeDock.new(scene)
	warnings.refreshed.connect(_dock.check)
	add_debugger_plugin(_debugger)
	add_inspector_plugin(_inspector)
	add_dock(_dock)
	_dock.open_drafts()


func _exit_tree() -> void:
	remove_dock(_dock)
	_dock.free()
	remove_inspector_plugin(_inspector)
	_debugger.stop()
	remove_debugger_plugin(_debugger)
	for part: Node in get_children():
		part.queue_free()


func _disable_plugin() -> void:
	_dock.keep_drafts()


func _get_plugin_name() -> String:
	return "Emerge"


func _handles(object: Object) -> bool:
	return object is EmergeTree and not (object as EmergeTree).is_built_in()


func _edit(object: Object) -> void:
	if object:
		_dock.open_file((object as EmergeTree).resource_path)
		_dock.make_visible()


func _get_unsaved_status(for_scene: String) -> String:
	var paths: PackedStringArray = _dock.get_unsaved()
	if for_scene or paths.is_empty():
		return ""
	return "Save the changes to these tree files?\n" + "\n".join(paths)


func _save_external_data() -> void:
	_dock.save_all()
