@tool
extends Timer
# Godot asks for a node's warnings only when told to. This tells it when something outside the node
# has changed: a tree file, a script, the project's names or the navigation map. It compares stamps,
# since Godot has no signal for a file that another program writes.

signal refreshed

const Names := preload("../core/names.gd")
const SceneNodes := preload("scene_nodes.gd")
const TreeLint := preload("tree_lint.gd")

var _scene: SceneNodes
var _stamps: Dictionary[int, int] = {}
var _names: Array = []
# The stamps of files and scripts, which many agents share, during one pass.
var _shared: Dictionary = {}


func _init(scene: SceneNodes) -> void:
	_scene = scene
	wait_time = 0.5
	timeout.connect(_refresh)
	ready.connect(start)


func _refresh() -> void:
	var names: Array = Names.DEFAULTS.keys().map(Names.listed)
	var common: int = [names, _scene.of_kind("world").is_empty()].hash()
	var stamps: Dictionary[int, int] = {}
	for node: Node in _scene.nodes:
		var id: int = node.get_instance_id()
		stamps[id] = [common, _depends_on(node)].hash()
		if stamps[id] != _stamps.get(id):
			node.update_configuration_warnings()
		if _names and names != _names:
			node.notify_property_list_changed()
	if stamps != _stamps or names != _names:
		refreshed.emit()
	_stamps = stamps
	_names = names
	_shared.clear()


func _depends_on(node: Node) -> Array:
	match SceneNodes.kind_of(node):
		"agent":
			var tree: EmergeTree = node.get(&"tree")
			var scripts: Array = node.call(&"_scripts")
			var actor: Node = node.call(&"_stands_for")
			return [
				_stamp_of_file(tree.resource_path) if tree else 0,
				scripts.map(_stamp_of_script),
				node.call(&"_entry_names"),
				actor.get(&"motion_mode"),
			]
		"world", "door":
			if node is Node3D:
				var map: RID = (node as Node3D).get_world_3d().navigation_map
				return [NavigationServer3D.map_get_iteration_id(map)]
			var flat_map: RID = (node as Node2D).get_world_2d().navigation_map
			return [NavigationServer2D.map_get_iteration_id(flat_map)]
	return []


func _stamp_of_file(path: String) -> int:
	if path not in _shared:
		_shared[path] = TreeLint.files_of(path).map(FileAccess.get_file_as_bytes).hash()
	return _shared[path]


func _stamp_of_script(script: Script) -> int:
	if script and script not in _shared:
		_shared[script] = script.get_script_method_list().hash()
	return _shared.get(script, 0)
