class_name Bottle
extends RigidBody3D
## A distraction. Its tag is not among the squad's Alarming Tags, so it draws only those who hear.

const FLIGHT_SECONDS: float = 1.2
const LOUDNESS: float = 12.0

@onready var _body: EmergeBody3D = $Body
@onready var _glass: Node3D = $Glass
@onready var _ripple: Node3D = $Ripple


## Throws it so that it comes down at this offset from where it is.
func lob(offset: Vector3) -> void:
	var gravity: float = ProjectSettings.get_setting("physics/3d/default_gravity") * gravity_scale
	linear_velocity = offset / FLIGHT_SECONDS + Vector3.UP * gravity * FLIGHT_SECONDS / 2


func _on_body_entered(_other: Node) -> void:
	_body.emit_sound(LOUDNESS, ["BOTTLE"])
	set_deferred(&"freeze", true)
	_glass.hide()
	_ripple.show()
	var tween: Tween = create_tween()
	tween.tween_property(_ripple, ^"scale", Vector3(LOUDNESS, 1, LOUDNESS), 0.6)
	tween.tween_callback(queue_free)
