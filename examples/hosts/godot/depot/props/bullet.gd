class_name Bullet
extends RayCast3D
## A tracer, which flies slowly enough to be seen.

const SPEED: float = 36.0

var shooter: Fighter


func _ready() -> void:
	add_exception(shooter)


func _physics_process(delta: float) -> void:
	target_position = Vector3.FORWARD * SPEED * delta
	force_raycast_update()
	if not is_colliding():
		translate(target_position)
		return
	var victim: Fighter = get_collider() as Fighter
	if victim and victim.body.team != shooter.body.team:
		victim.hurt(shooter)
	queue_free()
