class_name Thief
extends CharacterBody2D
## The player of the 2D level. Lengths here are pixels.

const SPEED: float = 170.0
const WHISTLE_LOUDNESS: float = 420.0
const REACH: float = 60.0

var is_caught: bool = false

@onready var _body: EmergeBody2D = $Body
@onready var _badge: Badge = $Badge


func _physics_process(delta: float) -> void:
	velocity = Input.get_vector(&"left", &"right", &"up", &"down") * SPEED
	move_and_slide()
	if velocity:
		rotation = rotate_toward(rotation, velocity.angle(), 12 * delta)
	_badge.position = position
	if Input.is_action_just_pressed(&"whistle"):
		_body.emit_sound(WHISTLE_LOUDNESS)
		_badge.say("Fweet!")
	if Input.is_action_just_pressed(&"use"):
		_work_doors()


func _work_doors() -> void:
	for door: EmergeDoor2D in get_tree().get_nodes_in_group(&"doors"):
		if position.distance_to(door.global_position) < REACH:
			var is_open: bool = door.state == EmergeServer.DOOR_OPEN
			door.state = EmergeServer.DOOR_SHUT if is_open else EmergeServer.DOOR_OPEN
