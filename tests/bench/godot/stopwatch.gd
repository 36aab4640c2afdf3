extends RefCounted
# A stopwatch adds up this thread's time. Where Linux tells how long the thread has waited for a
# core, that is left out, so other programs do not count.

const SCHEDULE: String = "/proc/thread-self/schedstat"

var _usec: int = 0
var _started: int
var _waited: int


func start() -> void:
	_waited = _usec_waited()
	_started = Time.get_ticks_usec()


func stop() -> void:
	var passed: int = Time.get_ticks_usec() - _started
	var waited: int = _usec_waited() - _waited
	# A longer wait came just before the start, or just after the stop.
	_usec += passed - waited if waited < passed else passed


# Returns the milliseconds so far, and goes back to zero.
func take() -> float:
	var msec: float = _usec / 1e3
	_usec = 0
	return msec


static func _usec_waited() -> int:
	var file: FileAccess = FileAccess.open(SCHEDULE, FileAccess.READ)
	return roundi(file.get_line().get_slice(" ", 1).to_int() / 1e3) if file else 0
