class_name Player
extends Fighter
## The player has no mind of the library's: only an EmergeBody3D, which soldiers see and hear.

signal refused(reason: String)

const SAVED: PackedStringArray = ["transform", "velocity", "health", "items", "climb_goal", "glare"]
const RUN_SPEED: float = 4.5
const SNEAK_SPEED: float = 2.2
const STEP_LOUDNESS: float = 4.0
const THROW_RANGE: float = 14.0
const REACH: float = 1.8
## In full shadow, a soldier sees him from only this share of the usual range.
const DARK_VISIBILITY: float = 0.25

@export var bottle_scene: PackedScene

## The way that he wants to walk.
var heading: Vector3
var items: PackedStringArray = []
## The end of the ladder that he is climbing to, if he is.
var climb_goal: Vector3 = Vector3.INF
## Seconds for which his last shot still gives him away.
var glare: float = 0.0

@onready var _gun_timer: Timer = $GunTimer
@onready var _throw_timer: Timer = $ThrowTimer


func _physics_process(delta: float) -> void:
	glare = maxf(glare - delta, 0)
	body.visibility = lerpf(DARK_VISIBILITY, 1, minf(_light() + glare, 1))
	if not climb_goal.is_finite():
		_walk(delta)
	elif (_nearest(&"ladders") as Ladder).carry(self, climb_goal):
		climb_goal = Vector3.INF


func crouch(is_down: bool) -> void:
	body.stance = EmergeServer.STANCE_CROUCH if is_down else EmergeServer.STANCE_STAND


func shoot(at: Vector3) -> void:
	if _gun_timer.is_stopped():
		_gun_timer.start()
		glare = 3.0
		rotation.y = atan2(position.x - at.x, position.z - at.z)
		fire(at)


func throw_bottle(at: Vector3) -> void:
	if _throw_timer.is_stopped():
		_throw_timer.start()
		var bottle: Bottle = bottle_scene.instantiate()
		bottle.position = get_muzzle()
		bottle.lob((at - bottle.position).limit_length(THROW_RANGE))
		owner.add_child(bottle)


## Climbs a ladder or works a door, if one is within reach.
func use() -> void:
	var ladder: Ladder = _nearest(&"ladders")
	var door: EmergeDoor3D = _nearest(&"doors")
	var ends: PackedVector3Array = ladder.get_ends_from(position)
	if position.distance_to(ends[0]) < REACH:
		climb_goal = ends[1]
		velocity = Vector3.ZERO
	elif position.distance_to(door.global_position) < REACH:
		_work(door)


# He locks a door behind him, which sends the soldiers the long way round.
func _work(door: EmergeDoor3D) -> void:
	if "key" not in items:
		refused.emit("It is locked.")
	elif door.state == EmergeServer.DOOR_OPEN:
		door.state = EmergeServer.DOOR_LOCKED
	else:
		door.state = EmergeServer.DOOR_OPEN


func _walk(delta: float) -> void:
	var speed: float = RUN_SPEED if body.stance == EmergeServer.STANCE_STAND else SNEAK_SPEED
	var wanted: Vector3 = heading * speed + Vector3.UP * velocity.y
	velocity = velocity.move_toward(wanted, 40 * delta) + get_gravity() * delta
	move_and_slide()
	if heading and _gun_timer.is_stopped():
		rotation.y = rotate_toward(rotation.y, atan2(-heading.x, -heading.z), 12 * delta)


func _light() -> float:
	var light: float = 0.0
	for lamp: Lamp in get_tree().get_nodes_in_group(&"lamps"):
		light += lamp.get_light_at(get_muzzle())
	return light


func _nearest(group: StringName) -> Node3D:
	var nearest: Node3D = null
	var least: float = INF
	for node: Node3D in get_tree().get_nodes_in_group(group):
		if position.distance_to(node.global_position) < least:
			least = position.distance_to(node.global_position)
			nearest = node
	return nearest


func _on_step_timer_timeout() -> void:
	if is_on_floor() and velocity.length() > SNEAK_SPEED + 0.5:
		body.emit_sound(STEP_LOUDNESS, ["STEP"])
