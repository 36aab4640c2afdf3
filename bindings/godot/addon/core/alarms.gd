@tool
extends RefCounted
# These are the waits of actions, by the world's time. A tick looks only at the first that is due.

const SLACK: float = 1e-6

var _now: float = 0.0
var _dues: PackedFloat64Array = []
var _ids: PackedInt64Array = []


func set_alarm(alarm: Alarm, seconds: float) -> void:
	var due: float = _now + maxf(seconds, 2.0 * SLACK)
	var place: int = _dues.bsearch(due, false)
	_dues.insert(place, due)
	_ids.insert(place, alarm.get_instance_id())


func pass_time(delta: float) -> void:
	_now += delta


func ring_due() -> void:
	var count: int = _dues.bsearch(_now + SLACK, false)
	if count == 0:
		return
	var due: PackedInt64Array = _ids.slice(0, count)
	_dues = _dues.slice(count)
	_ids = _ids.slice(count)
	for id: int in due:
		var alarm: Alarm = instance_from_id(id)
		if alarm:
			alarm.ring()


class Alarm:
	signal rang(is_due: bool)

	var has_rung: bool = false
	var _stranded: Array = []

	# Godot frees a waiting function's variables only if that is still held when its node goes.
	func strand() -> void:
		_stranded = rang.get_connections()

	func ring(..._arguments: Array) -> void:
		end(true)

	func end(is_due: bool) -> void:
		# What it wakes may drop the last other reference to it.
		var kept: Alarm = self
		if not has_rung:
			has_rung = true
			kept.rang.emit(is_due)
