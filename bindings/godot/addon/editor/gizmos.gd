@tool
extends Timer
# This draws the nodes' outlines in the 3D and the 2D editor. A node is in focus while it, its agent
# or its actor is selected. Such a one also follows what it is not told of, such as a collider.

const Outline := preload("outline.gd")
const SceneNodes := preload("scene_nodes.gd")

const _QUIET_ALPHA: float = 0.75
# A line that lies exactly in a floor would flicker.
const _LIFT: Vector3 = Vector3(0.0, 0.02, 0.0)

var _plugin: EditorPlugin
var _scene: SceneNodes
var _spatial: Spatial = Spatial.new()
# The lines of each node that is in focus, by its instance id.
var _focus: Dictionary[int, PackedVector3Array] = {}


func _init(plugin: EditorPlugin, scene: SceneNodes) -> void:
	_plugin = plugin
	_scene = scene
	_spatial.draw = _draw_3d
	wait_time = 0.1
	timeout.connect(_follow_focus)


func _ready() -> void:
	_plugin.add_node_3d_gizmo_plugin(_spatial)
	_scene.found.connect(_adopt)
	for node: Node in _scene.nodes:
		# Godot offers a node to the gizmo plugins once, and again only after this.
		if node is Node3D:
			(node as Node3D).clear_gizmos()
		_adopt(node)
	EditorInterface.get_selection().selection_changed.connect(_follow_focus)


func _exit_tree() -> void:
	_plugin.remove_node_3d_gizmo_plugin(_spatial)
	for node: Node in _scene.nodes:
		if node is Node2D:
			(node as Node2D).draw.disconnect(_draw_2d)
			_redraw(node)


func _adopt(node: Node) -> void:
	var flat: Node2D = node as Node2D
	if flat and not flat.draw.is_connected(_draw_2d):
		flat.draw.connect(_draw_2d, CONNECT_APPEND_SOURCE_OBJECT)
	_redraw(node)


func _follow_focus() -> void:
	var before: Dictionary[int, PackedVector3Array] = _focus
	_focus = {}
	for selected: Node in EditorInterface.get_selection().get_selected_nodes():
		for node: Node in _shown_with(selected):
			_focus[node.get_instance_id()] = Outline.new(node, true).lines
	for id: int in before.merged(_focus):
		if before.get(id) != _focus.get(id) and is_instance_id_valid(id):
			_redraw(instance_from_id(id) as Node)
	if _focus:
		start()
	else:
		stop()


func _shown_with(selected: Node) -> Array[Node]:
	var nodes: Array[Node] = []
	if selected in _scene.nodes:
		nodes.append(selected)
	for child: Node in selected.get_children():
		var is_body: bool = SceneNodes.kind_of(child) in ["body", "agent"]
		if is_body or SceneNodes.kind_of(selected) == "agent":
			nodes.append_array(_shown_with(child))
	return nodes


func _draw_3d(gizmo: EditorNode3DGizmo) -> void:
	var node: Node3D = gizmo.get_node_3d()
	var lines: PackedVector3Array = _lines_of(node)
	gizmo.clear()
	if lines and node.global_basis.determinant() != 0.0:
		lines = node.global_transform.affine_inverse().translated_local(_LIFT) * lines
		gizmo.add_lines(lines, _spatial.paint(_color_of(node)))
		if SceneNodes.kind_of(node) in ["spot", "cover", "door"]:
			gizmo.add_collision_segments(lines)


func _draw_2d(node: Node2D) -> void:
	var points: PackedVector2Array = []
	for point: Vector3 in _lines_of(node):
		points.append(node.to_local(Vector2(point.x, point.z)))
	if points:
		node.draw_multiline(points, _color_of(node))


func _lines_of(node: Node) -> PackedVector3Array:
	return Outline.new(node, node.get_instance_id() in _focus).lines


func _color_of(node: Node) -> Color:
	var alpha: float = 1.0 if node.get_instance_id() in _focus else _QUIET_ALPHA
	var color: Color = Outline.COLORS[SceneNodes.kind_of(node)]
	return Color(color, alpha)


static func _redraw(node: Node) -> void:
	node.call(&"update_gizmos" if node is Node3D else &"queue_redraw")


class Spatial:
	extends EditorNode3DGizmoPlugin

	var draw: Callable
	var _paints: Dictionary[Color, StandardMaterial3D] = {}

	func _get_gizmo_name() -> String:
		return "Emerge"

	func _has_gizmo(node: Node3D) -> bool:
		return SceneNodes.kind_of(node) in Outline.COLORS

	func _redraw(gizmo: EditorNode3DGizmo) -> void:
		draw.call(gizmo)

	# What is in focus shows through walls.
	func paint(color: Color) -> StandardMaterial3D:
		if color not in _paints:
			var material: StandardMaterial3D = StandardMaterial3D.new()
			material.albedo_color = color
			material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
			material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
			material.disable_fog = true
			material.no_depth_test = color.a == 1.0
			material.render_priority = 1
			_paints[color] = material
		return _paints[color]
