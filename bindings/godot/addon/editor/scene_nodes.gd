@tool
extends Node
# This knows the add-on's nodes in the scene that is being edited, so that nobody searches for them.

signal found(node: Node)

var nodes: Dictionary[Node, bool] = {}


func _ready() -> void:
	get_tree().node_added.connect(_add)
	get_tree().node_removed.connect(func(node: Node) -> void: nodes.erase(node))
	var root: Node = EditorInterface.get_edited_scene_root()
	for node: Node in [root] + root.find_children("*", "", true, false) if root else []:
		_add(node)


static func is_ours(node: Object) -> bool:
	return node is EmergeNode3D or node is EmergeNode2D or kind_of(node) == "world"


# Returns a word such as "agent" for 2D and 3D alike, or nothing for a node that is not ours.
static func kind_of(node: Object) -> String:
	if node is EmergeWorld3D or node is EmergeWorld2D:
		return "world"
	if node is EmergeCover3D or node is EmergeCover2D:
		return "cover"
	if node is EmergeNode3D or node is EmergeNode2D:
		return node.call(&"_kind") if is_alive(node) else ""
	return ""


# A game's script that extends one of ours runs in the editor only if it is a tool too.
static func is_alive(node: Object) -> bool:
	var script: Script = node.get_script()
	return script.is_tool()


func of_kind(kind: String) -> Array:
	return nodes.keys().filter(func(node: Node) -> bool: return kind_of(node) == kind)


func _add(node: Node) -> void:
	if kind_of(node) and node.is_part_of_edited_scene():
		nodes[node] = true
		found.emit(node)
