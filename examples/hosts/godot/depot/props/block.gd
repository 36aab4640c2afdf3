@tool
extends StaticBody3D
## A solid box or wedge. The level is built of these.

@export var size: Vector3 = Vector3.ONE:
	set(value):
		size = value
		_build()
## A wedge slopes down along its X axis.
@export var is_wedge: bool = false:
	set(value):
		is_wedge = value
		_build()
@export var material: Material:
	set(value):
		material = value
		_model.material_override = value

var _model: MeshInstance3D = MeshInstance3D.new()
var _collider: CollisionShape3D = CollisionShape3D.new()


func _init() -> void:
	_build()
	add_child(_model, false, INTERNAL_MODE_BACK)
	add_child(_collider, false, INTERNAL_MODE_BACK)


func _build() -> void:
	if is_wedge:
		var wedge: PrismMesh = PrismMesh.new()
		wedge.size = size
		wedge.left_to_right = 0
		_model.mesh = wedge
		_collider.shape = wedge.create_convex_shape()
	else:
		_model.mesh = BoxMesh.new()
		_collider.shape = BoxShape3D.new()
		(_model.mesh as BoxMesh).size = size
		(_collider.shape as BoxShape3D).size = size
