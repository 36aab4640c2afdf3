extends Node3D
## Animates a fighter's model: his stride, his crouch, his fall and his gun's flash.

var _stride: float = 0.0

@onready var _fighter: Fighter = get_parent()
@onready var _last_position: Vector3 = global_position
@onready var _trunk: Node3D = $Trunk
@onready var _legs: Array[Node3D] = [$LeftLeg, $RightLeg]
@onready var _flash: Node3D = $Trunk/Flash


func _physics_process(delta: float) -> void:
	var moved: float = global_position.distance_to(_last_position)
	_last_position = global_position
	_stride += moved * 3.5
	var swing: float = sin(_stride) * minf(moved / delta / 3, 0.8)
	var crouch: float = float(_fighter.body.stance == EmergeServer.STANCE_CROUCH)
	var blend: float = 1 - exp(-14 * delta)
	_trunk.position.y = lerpf(_trunk.position.y, 0.75 - 0.55 * crouch, blend)
	_trunk.rotation.x = lerpf(_trunk.rotation.x, -0.45 * crouch, blend)
	for leg: Node3D in _legs:
		leg.position.y = _trunk.position.y
		leg.rotation.x = lerpf(leg.rotation.x, swing * signf(leg.position.x) + 1.2 * crouch, blend)
	rotation.x = lerpf(rotation.x, 0.0 if _fighter.health > 0 else 1.45, blend)


func _on_fired() -> void:
	_flash.show()
	create_tween().tween_callback(_flash.hide).set_delay(0.07)
