extends CharacterBody3D
# This is guard.xml in GDScript, with the add-on's default ranges and rates. It does no more than it
# must: it looks only for intruders, with one ray each, and counts time in ticks.

signal reported(event: String)

const RANGE: float = 20.0
const LOSE_RANGE: float = 23.0
const COS_HALF_VIEW: float = 0.5
const SCAN_TICKS: int = 12
const FOLLOW_TICKS: int = 6
const GLIMPSE_TICKS: int = 3
const NOTICE_TICKS: float = 60.0
const FADE_TICKS: float = 600.0
const GIVE_UP_TICKS: int = 120
const PAUSE_TICKS: int = 60
const WALK: float = 1.5
const RUN: float = 3.5
const REACH: float = 1.5
const ACCELERATION: float = 40.0
const TURN_SPEED: float = 3.0 * PI
const NOBODY: int = -1

var paths: int = 0

var _navigator: NavigationAgent3D = NavigationAgent3D.new()
var _lookout: Lookout
var _route: PackedVector3Array
var _leg: int = 0
var _goal: Vector3
var _is_moving: bool = false
var _speed: float = WALK
var _safe_velocity: Vector3
var _pause: int = 1
var _until_look: int
var _awareness: float = 0.0
var _has_glimpse: bool = false
var _quarry: int = NOBODY
var _unseen: int = 0


func _init(route: PackedVector3Array, lookout: Lookout, number: int) -> void:
	_route = route
	_lookout = lookout
	_until_look = 1 + number % SCAN_TICKS
	# Godot's defaults would heed ten neighbours within 50 m, which takes far longer.
	_navigator.neighbor_distance = 2.8
	_navigator.max_neighbors = 6
	_navigator.radius = 0.4
	_navigator.max_speed = RUN
	_navigator.avoidance_enabled = true
	_navigator.path_height_offset = 0.5
	_navigator.path_desired_distance = 0.5
	_navigator.target_desired_distance = 0.5
	_navigator.path_metadata_flags = NavigationPathQueryParameters3D.PATH_METADATA_INCLUDE_NONE
	_navigator.velocity_computed.connect(_on_velocity_computed)
	_navigator.navigation_finished.connect(_on_navigation_finished)
	_navigator.path_changed.connect(_on_path_changed)
	add_child(_navigator)


func think() -> void:
	_until_look -= 1
	if _until_look == 0:
		if _quarry == NOBODY:
			_scan()
		else:
			_follow()
	if _is_moving:
		var way: Vector3 = _navigator.get_next_path_position() - position
		way.y = 0.0
		_navigator.velocity = way.normalized() * _speed if _is_moving else Vector3.ZERO
	elif _quarry == NOBODY:
		_pause -= 1
		if _pause == 0:
			_go_to(_route[_leg], WALK)


# This turns, speeds up and falls as the add-on's agents do.
func move(delta: float) -> void:
	if _safe_velocity.length() > 0.05:
		var heading: float = atan2(-_safe_velocity.x, -_safe_velocity.z)
		rotation.y = rotate_toward(rotation.y, heading, TURN_SPEED * delta)
	var wanted: Vector3 = Vector3(_safe_velocity.x, velocity.y, _safe_velocity.z)
	velocity = velocity.move_toward(wanted, ACCELERATION * delta)
	if not is_on_floor():
		velocity += get_gravity() * delta
	move_and_slide()


func _scan() -> void:
	var here: Vector3 = position
	var index: int = 0
	for place: Vector3 in _lookout.places:
		if here.distance_squared_to(place) < RANGE * RANGE and _sees(here, place):
			_glimpse(index, here.distance_to(place))
			return
		index += 1
	_until_look = SCAN_TICKS
	_has_glimpse = false
	_awareness = maxf(_awareness - SCAN_TICKS / FADE_TICKS, 0.0)


# Noticing is four times as quick close by. A newcomer has shown for half a scan, on average.
func _glimpse(intruder: int, distance: float) -> void:
	var shown: float = GLIMPSE_TICKS if _has_glimpse else SCAN_TICKS / 2.0
	_awareness += shown / NOTICE_TICKS * lerpf(4.0, 1.0, distance / RANGE)
	_until_look = GLIMPSE_TICKS
	_has_glimpse = true
	if _awareness >= 1.0:
		_chase(intruder)


func _chase(intruder: int) -> void:
	_quarry = intruder
	_unseen = 0
	_until_look = FOLLOW_TICKS
	_go_to(_lookout.places[intruder], RUN)
	reported.emit("chases")


# It asks for a new path only when its quarry has moved by a good share of the distance.
func _follow() -> void:
	_until_look = FOLLOW_TICKS
	var place: Vector3 = _lookout.places[_quarry]
	var distance: float = position.distance_to(place)
	if distance < LOSE_RANGE and _sees(position, place):
		_unseen = 0
		if distance < REACH:
			_stop()
		elif place.distance_to(_goal) > maxf(0.15 * distance, 0.5):
			_go_to(place, RUN)
		return
	_unseen += FOLLOW_TICKS
	if _unseen > GIVE_UP_TICKS:
		_quarry = NOBODY
		_go_to(_route[_leg], WALK)
		reported.emit("gives up")


func _sees(here: Vector3, place: Vector3) -> bool:
	return basis.z.dot(place.direction_to(here)) > COS_HALF_VIEW and _lookout.is_clear(here, place)


func _go_to(goal: Vector3, speed: float) -> void:
	_goal = goal
	_speed = speed
	_is_moving = true
	_navigator.target_position = goal


func _stop() -> void:
	_is_moving = false
	_navigator.velocity = Vector3.ZERO


func _on_velocity_computed(safe_velocity: Vector3) -> void:
	_safe_velocity = safe_velocity


func _on_navigation_finished() -> void:
	_stop()
	if _quarry == NOBODY:
		_leg = (_leg + 1) % _route.size()
		_pause = PAUSE_TICKS
		reported.emit("arrived")


func _on_path_changed() -> void:
	paths += 1


# All guards share the intruders' places and one ray query.
class Lookout:
	const EYES: Vector3 = Vector3(0, 1.62, 0)
	const CHEST: Vector3 = Vector3(0, 1.3, 0)

	var places: PackedVector3Array = []
	var rays: int = 0

	var _space: PhysicsDirectSpaceState3D
	var _query: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.new()

	func _init(space: PhysicsDirectSpaceState3D, mask: int) -> void:
		_space = space
		_query.collision_mask = mask

	func is_clear(from: Vector3, to: Vector3) -> bool:
		rays += 1
		_query.from = from + EYES
		_query.to = to + CHEST
		return _space.intersect_ray(_query).is_empty()
