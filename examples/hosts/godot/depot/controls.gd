extends Node3D
## Turns the keys and the mouse into the player's moves, and keeps the camera over him.

## The camera looks no further out than this, so that the level fills the window.
const VIEW_LIMIT: Vector3 = Vector3(5, 3, 2.5)

@export var player: Player

@onready var _camera: Camera3D = $Camera


func _physics_process(delta: float) -> void:
	position = position.lerp(player.position.clamp(-VIEW_LIMIT, VIEW_LIMIT), 1 - exp(-5 * delta))
	var stick: Vector2 = Input.get_vector(&"left", &"right", &"up", &"down")
	player.heading = basis * Vector3(stick.x, 0, stick.y)
	player.crouch(Input.is_action_pressed(&"crouch"))
	if Input.is_action_pressed(&"shoot"):
		player.shoot(_pointed_at(1.2))
	if Input.is_action_just_pressed(&"throw"):
		player.throw_bottle(_pointed_at(0.0))
	if Input.is_action_just_pressed(&"use"):
		player.use()


# Returns the soldier under the mouse, or else the point there that is so high over the ground.
func _pointed_at(height: float) -> Vector3:
	var mouse: Vector2 = get_viewport().get_mouse_position()
	var from: Vector3 = _camera.project_ray_origin(mouse)
	var way: Vector3 = _camera.project_ray_normal(mouse)
	var ray: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.create(from, from + way * 99)
	var hit: Dictionary = get_world_3d().direct_space_state.intersect_ray(ray)
	if hit.get("collider") is Soldier:
		var soldier: Soldier = hit.collider
		return soldier.get_muzzle()
	var point: Vector3 = hit.get("position", from + way * from.distance_to(player.position))
	return point + way * height / way.y
