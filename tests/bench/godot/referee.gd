extends RefCounted
# A referee measures what a side's guards do, in the same way for both and outside their time.

const Guard := preload("peer_guard.gd")

const RADIUS: float = 0.4
# Two guards overlap if they are this much nearer than their radii allow.
const OVERLAP: float = 0.1
# A patrolling guard is stuck if he walks less than a metre in so many ticks.
const STUCK_TICKS: int = 300
# A reaction counts only if the guard had seen nothing for so many seconds before.
const CALM: float = 4.0

var guards: Array[CharacterBody3D] = []
var posts: int = 0
var chases: int = 0
var metres: float = 0.0
var overlaps: int = 0
var stuck: int = 0
# The seconds from an intruder's showing, without a break, to the chase.
var reactions: Array[float] = []

var _lookout: Guard.Lookout
var _intruders: Array[Node3D]
var _records: Array[Record] = []
var _time: float = 0.0
var _ticks: int = 0


func _init(space: PhysicsDirectSpaceState3D, intruders: Array[Node3D]) -> void:
	_lookout = Guard.Lookout.new(space, 1)
	_intruders = intruders


func watch(guard: CharacterBody3D) -> void:
	guards.append(guard)
	_records.append(Record.new())
	_records[-1].place = guard.position


func note(event: String, guard: int) -> void:
	var record: Record = _records[guard]
	if event == "arrived":
		posts += 1
		return
	record.is_chasing = event == "chases"
	record.has_chased = true
	if record.is_chasing:
		chases += 1
		if record.surprised_at >= 0.0:
			reactions.append(_time - record.surprised_at)
	record.surprised_at = -1.0
	record.shown_at = _time


func observe(delta: float) -> void:
	_time += delta
	_ticks += 1
	for index: int in _intruders.size():
		_lookout.places.resize(_intruders.size())
		_lookout.places[index] = _intruders[index].position
	for index: int in guards.size():
		_observe_guard(guards[index], _records[index])
	if _ticks % 60 == 0:
		_count_overlaps()


func _observe_guard(guard: CharacterBody3D, record: Record) -> void:
	var step: float = guard.position.distance_to(record.place)
	record.place = guard.position
	record.metres += step
	metres += step
	if _ticks % STUCK_TICKS == 0:
		stuck += int(record.metres < 1.0 and not record.has_chased)
		record.metres = 0.0
		record.has_chased = record.is_chasing
	if record.is_chasing or not _is_shown_intruder(guard):
		record.surprised_at = -1.0
		return
	if _time - record.shown_at > CALM:
		record.surprised_at = _time
	record.shown_at = _time


func _is_shown_intruder(guard: CharacterBody3D) -> bool:
	var here: Vector3 = guard.position
	for place: Vector3 in _lookout.places:
		if (
			here.distance_to(place) < Guard.RANGE
			and guard.basis.z.dot(place.direction_to(here)) > Guard.COS_HALF_VIEW
			and _lookout.is_clear(here, place)
		):
			return true
	return false


func _count_overlaps() -> void:
	var places: PackedVector3Array = []
	for record: Record in _records:
		places.append(record.place)
	places.sort()
	for first: int in places.size():
		for second: int in range(first + 1, places.size()):
			if places[second].x - places[first].x > 2 * RADIUS:
				break
			overlaps += int(places[first].distance_to(places[second]) < 2 * RADIUS - OVERLAP)


class Record:
	var place: Vector3
	var metres: float = 0.0
	var is_chasing: bool = false
	var has_chased: bool = false
	var shown_at: float = 0.0
	var surprised_at: float = -1.0
