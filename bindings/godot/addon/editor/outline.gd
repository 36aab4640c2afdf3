@tool
extends RefCounted
# An outline is the lines that show a node in the editor, in global space. It is drawn in 3D, and
# the 2D editor looks at that from above. A node that is not in focus gets only a few.

const SceneNodes := preload("scene_nodes.gd")

const COLORS: Dictionary[String, Color] = {
	"agent": Color("ff8a70"),
	"body": Color("f2f2f2"),
	"sight": Color("ffd84d"),
	"cone": Color("9be564"),
	"hearing": Color("5ec8ff"),
	"proximity": Color("d79bff"),
	"spot": Color("ff9ed2"),
	"cover": Color("3fe8b8"),
	"door": Color("ffab40"),
}
# Hearing is drawn for a sound that carries so many metres in the open.
const LOUDNESS: float = 10.0
const _EYE_SHARE: float = 0.9
const _DOOR_HEIGHT: float = 2.0
const _ARC_STEP: float = TAU / 64.0

# Each pair of points is a line.
var lines: PackedVector3Array = []

var _node: Node
var _is_in_focus: bool
var _is_flat: bool
var _metre: float
# Lines are given in this frame, whose X is ahead, Y up and Z to the right.
var _frame: Transform3D


func _init(node: Node, is_in_focus: bool) -> void:
	_node = node
	_is_in_focus = is_in_focus
	_is_flat = node is Node2D
	_metre = EmergeNode2D.Space.METRE if _is_flat else EmergeNode3D.Space.METRE
	var kind: String = SceneNodes.kind_of(node)
	if kind in ["body", "agent"]:
		_draw_body()
	elif kind in ["spot", "cover", "door"]:
		_stand(node.get(&"global_position"), node)
		call("_draw_" + kind)
	elif kind in COLORS and SceneNodes.kind_of(node.get_parent()) == "agent":
		_draw_sense(kind, node.get_parent())


func _draw_body() -> void:
	var radius: float = _size_of(_node, "radius")
	var top: Vector3 = Vector3.UP * _height_of(_node)
	_stand(_node.call(&"get_feet"), _node)
	_circle(Vector3.ZERO, radius)
	_arrow(radius, radius + 0.5 * _metre)
	if _is_in_focus and top:
		_circle(top, radius)
		for side: Vector3 in [Vector3.LEFT, Vector3.RIGHT, Vector3.FORWARD, Vector3.BACK]:
			_path([side * radius, side * radius + top])


func _draw_sense(kind: String, agent: Node) -> void:
	var eyes: Node = agent.get(&"eyes")
	var eye: Vector3 = Vector3.UP * _height_of(agent) * _EYE_SHARE
	_stand(agent.call(&"get_feet"), eyes if eyes else agent)
	if not _node.get(&"enabled"):
		return
	if not _is_in_focus:
		if kind in ["sight", "cone"]:
			_fan(eye, minf(_metre, _number(&"range")), _angle(&"field_of_view"))
	elif kind == "sight":
		_draw_sight(eye)
	elif kind == "cone":
		_draw_cone(eye)
	elif kind == "hearing":
		_circle(Vector3.ZERO, LOUDNESS * _metre * _number(&"sensitivity"), true)
	else:
		_circle(Vector3.ZERO, _size_of(agent, "radius") + _number(&"range"), true)


func _draw_sight(eye: Vector3) -> void:
	var reach: float = _number(&"range")
	var field: float = _angle(&"field_of_view")
	_fan(eye, reach, field)
	_arc(eye, reach + _number(&"lose_margin"), field, true)
	_circle(eye, _number(&"near_range"))
	if not _is_flat:
		_frame = _frame.translated_local(eye).rotated_local(Vector3.RIGHT, PI / 2.0)
		_fan(Vector3.ZERO, minf(reach, 2.0), _angle(&"vertical_field_of_view"))


func _draw_cone(eye: Vector3) -> void:
	var reach: float = _number(&"range")
	var field: float = _angle(&"field_of_view")
	_fan(eye, reach, field)
	_arc(eye, minf(reach, _number(&"wall_distance")), field, true)
	for share: float in [-0.25, 0.0, 0.25]:
		_path([eye, eye + _toward(field * share) * reach])


func _draw_spot() -> void:
	var size: float = 0.25 * _metre
	_path([0, 1, 2, 3, 4].map(func(turn: int) -> Vector3: return _toward(turn * PI / 2.0) * size))
	if _node.get(&"sets_facing"):
		_arrow(size, 3.0 * size)
	if not _is_flat:
		_path([Vector3.ZERO, Vector3.UP * (1.0 if _is_in_focus else size)])


# The obstacle's face is drawn a little ahead of where its user stands.
func _draw_cover() -> void:
	var ahead: Vector3 = Vector3.RIGHT * 0.3 * _metre
	var half: Vector3 = Vector3.BACK * maxf(_number(&"length"), 0.3 * _metre) / 2.0
	_path([-half, half])
	_arrow(0.0, ahead.x)
	if _is_in_focus:
		_path([-half, ahead - half, ahead + half, half])
		_upright(ahead - half, ahead + half, _number(&"height"))


# A shut door has one diagonal, and a locked one has two.
func _draw_door() -> void:
	var pose: Variant = _node.get(&"global_transform")
	_frame.basis = Basis.IDENTITY
	var post: Vector3 = _in_3d(pose.x if _is_flat else pose.basis.x) * _number(&"width") / 2.0
	var depth: Vector3 = post.cross(Vector3.UP).normalized() * 0.15 * _metre
	_path([post + depth, post - depth, -post - depth, -post + depth, post + depth])
	var rise: Vector3 = depth * 2.0 if _is_flat else Vector3.UP * _DOOR_HEIGHT
	var low: Vector3 = -depth if _is_flat else Vector3.ZERO
	_upright(-post, post, _DOOR_HEIGHT)
	if _is_in_focus and _node.get(&"state") != EmergeServer.DOOR_OPEN:
		_path([low - post, low + post + rise])
	if _is_in_focus and _node.get(&"state") == EmergeServer.DOOR_LOCKED:
		_path([low + post, low - post + rise])


# The library's bodies stand upright, however their nodes lean.
func _stand(place: Variant, facing: Node) -> void:
	var pose: Variant = facing.get(&"global_transform")
	var ahead: Vector3 = _in_3d(pose.x if _is_flat else -pose.basis.z)
	_frame = Transform3D(Basis(Vector3.UP, atan2(-ahead.z, ahead.x)), _in_3d(place))


func _upright(from: Vector3, to: Vector3, height: float) -> void:
	if not _is_flat:
		_path([from, from + Vector3.UP * height, to + Vector3.UP * height, to])


func _arrow(from: float, to: float) -> void:
	var barb: float = (to - from) * 0.35
	var tip: Vector3 = Vector3.RIGHT * to
	_path([Vector3.RIGHT * from, tip])
	_path([tip - Vector3(barb, 0.0, barb), tip, tip - Vector3(barb, 0.0, -barb)])


func _fan(middle: Vector3, radius: float, angle: float) -> void:
	_arc(middle, radius, angle)
	if angle < TAU - 0.01:
		var edge: float = angle / 2.0
		_path([middle + _toward(-edge) * radius, middle, middle + _toward(edge) * radius])


func _circle(middle: Vector3, radius: float, is_dashed: bool = false) -> void:
	_arc(middle, radius, TAU, is_dashed)


func _arc(middle: Vector3, radius: float, angle: float, is_dashed: bool = false) -> void:
	var steps: int = ceili(angle / _ARC_STEP) if radius > 0.0 else 0
	for step: int in steps:
		var from: float = angle * (float(step) / steps - 0.5)
		var to: float = from + angle / steps * (0.6 if is_dashed else 1.0)
		_path([middle + _toward(from) * radius, middle + _toward(to) * radius])


func _path(points: PackedVector3Array) -> void:
	for index: int in points.size() - 1:
		lines.append(_frame * points[index])
		lines.append(_frame * points[index + 1])


func _number(property: StringName) -> float:
	return _node.get(property) if property in _node else 0.0


func _angle(property: StringName) -> float:
	return deg_to_rad(clampf(_number(property), 0.0, 360.0))


func _height_of(body: Node) -> float:
	if _is_flat:
		return 0.0
	var shares: Dictionary = {EmergeServer.STANCE_CROUCH: 0.5, EmergeServer.STANCE_PRONE: 0.2}
	return _size_of(body, "height") * shares.get(body.get(&"stance"), 1.0)


static func _size_of(body: Node, dimension: String) -> float:
	var fit: Dictionary = body.call(&"_fitted")
	return fit.get(dimension, body.get(dimension))


static func _toward(angle: float) -> Vector3:
	return Vector3(cos(angle), 0.0, sin(angle))


static func _in_3d(vector: Variant) -> Vector3:
	if vector is Vector2:
		var flat: Vector2 = vector
		return Vector3(flat.x, 0.0, flat.y)
	return vector
