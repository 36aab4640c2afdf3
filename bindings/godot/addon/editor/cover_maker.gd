@tool
extends RefCounted
# This puts a world's generated cover into the edited scene, as one step of its history.

const SceneNodes := preload("scene_nodes.gd")

# The container bears this mark, so that it is found again whatever it is called and wherever it is.
const _MARK: StringName = &"_emerge_generated_cover"


# Returns a sentence that says what came of it.
static func generate(world: Node) -> String:
	if not SceneNodes.is_alive(world):
		return "Add @tool to the world's script, so that it runs in the editor."
	var scene: Node = EditorInterface.get_edited_scene_root()
	var nodes: Array[Node] = scene.find_children("*", "", true, false)
	if not nodes.any(_is_baked) and not _is_baked(scene):
		return "Bake a navigation region first. Cover is found along its edges."
	var covers: Array = world.call(&"generate_cover", _largest_agent(world, nodes))
	if covers.is_empty():
		return "No cover was found. Walls need colliders on a layer of the fire mask."
	var is_old: Callable = func(node: Node) -> bool:
		return node.has_meta(_MARK) and node.owner == scene
	_replace(scene, nodes.filter(is_old), _contain(covers))
	return "Made %d cover points." % covers.size()


static func _is_baked(node: Node) -> bool:
	var mesh: Resource = node.get(&"navigation_mesh" if node is Node3D else &"navigation_polygon")
	var is_tiled: bool = node is TileMapLayer or node is GridMap
	return is_tiled or (mesh and mesh.call(&"get_polygon_count") > 0)


static func _largest_agent(world: Node, nodes: Array[Node]) -> Dictionary:
	var size: Dictionary = {}
	for node: Node in nodes:
		if SceneNodes.kind_of(node) == "agent" and (node is Node3D) == (world is Node3D):
			var fit: Dictionary = node.call(&"_fitted")
			for key: String in ["radius", "height"] if node is Node3D else ["radius"]:
				size[key] = max(size.get(key, 0.0), fit.get(key, node.get(key)))
	return size


static func _contain(covers: Array) -> Node:
	var container: Node = Node3D.new() as Node if covers[0] is Node3D else Node2D.new()
	container.name = "GeneratedCover"
	container.set_meta(_MARK, true)
	container.set_display_folded(true)
	for cover: Node in covers:
		cover.name = "Cover%d" % (container.get_child_count() + 1)
		container.add_child(cover)
	return container


static func _replace(scene: Node, old: Array, container: Node) -> void:
	var history: EditorUndoRedoManager = EditorInterface.get_editor_undo_redo()
	var parent: Node = old[0].get_parent() if old else scene
	var place: int = old[0].get_index() if old else -1
	if old:
		container.name = old[0].name
	# The points are global, so the container cancels its parent's transform.
	if parent.is_class(container.get_class()):
		container.set(&"transform", parent.get(&"global_transform").affine_inverse())
	history.create_action("Generate Cover", UndoRedo.MERGE_DISABLE, scene)
	history.add_undo_method(parent, &"remove_child", container)
	for each: Node in old:
		history.add_do_method(each.get_parent(), &"remove_child", each)
		history.add_undo_method(each.get_parent(), &"add_child", each, true)
		history.add_undo_method(each.get_parent(), &"move_child", each, each.get_index())
		for node: Node in [each] + each.find_children("*"):
			history.add_undo_method(node, &"set_owner", node.owner)
		history.add_undo_reference(each)
	history.add_do_method(parent, &"add_child", container, true)
	history.add_do_method(parent, &"move_child", container, place)
	for node: Node in [container] + container.get_children():
		history.add_do_method(node, &"set_owner", scene)
	history.add_do_reference(container)
	history.commit_action()
