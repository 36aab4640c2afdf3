class_name Fighter
extends CharacterBody3D
## What the player and the soldiers share: health, a gun and crouching.

signal fired

const HEIGHT: float = 1.8
## A shot starts at this share of the height, which the agent's Cover > Muzzle must match.
const MUZZLE: float = 0.78
const SHOT_LOUDNESS: float = 22.0

## What agents perceive of it.
@export var body: EmergeBody3D
@export var max_health: int = 3
## How far a shot strays, in metres for each metre.
@export var spread: float = 0.0
@export var bullet_scene: PackedScene

var health: int:
	set(value):
		health = maxi(value, 0)
		set_collision_layer_value(2, health > 0)

@onready var _collider: CollisionShape3D = $Collider


func _ready() -> void:
	health = max_health
	body.stance_changed.connect(_fit_collider.unbind(1))


func get_height() -> float:
	return HEIGHT if body.stance == EmergeServer.STANCE_STAND else HEIGHT / 2


func get_muzzle() -> Vector3:
	return global_position + Vector3.UP * get_height() * MUZZLE


func fire(at: Vector3) -> void:
	var stray: Vector3 = Vector3(randfn(0, spread), randfn(0, spread), randfn(0, spread))
	var bullet: Bullet = bullet_scene.instantiate()
	bullet.shooter = self
	bullet.look_at_from_position(get_muzzle(), get_muzzle() + get_muzzle().direction_to(at) + stray)
	owner.add_child(bullet)
	body.emit_sound(SHOT_LOUDNESS, ["SHOT"], true)
	fired.emit()


func hurt(_shooter: Fighter) -> void:
	health -= 1
	if health == 0:
		# The squad's Harmless Tags has this one, so nobody fights a corpse.
		body.tags = ["DEAD"]
		body.stance = EmergeServer.STANCE_PRONE
		body.hidden_from = EmergeServer.SENSE_PROXIMITY


func _fit_collider() -> void:
	(_collider.shape as CapsuleShape3D).height = get_height()
	_collider.position.y = get_height() / 2
