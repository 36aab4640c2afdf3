extends Node
# This plays a seed on both sides, which take turns of half a second, and prints a line of JSON.
# Its arguments are the seed, the guards and the seconds.

const Contender := preload("contender.gd")
const Level := preload("level.gd")
const Ours := preload("ours.gd")
const Peer := preload("peer.gd")

const RATE: int = 60
const TURN_TICKS: int = 30
# In the first seconds all guards ask for a path. Those count only toward `worst_start_ms`.
const START_TICKS: int = 2 * RATE

var _stopwatch: Contender.Stopwatch


func _ready() -> void:
	process_physics_priority = 1
	var arguments: PackedStringArray = OS.get_cmdline_user_args()
	var report: Dictionary = await _compare(
		arguments[0].to_int(), arguments[1].to_int(), arguments[2].to_int()
	)
	print(JSON.stringify(report, "", false))
	var faults: PackedStringArray = _faults_in(report)
	for fault: String in faults:
		printerr(fault)
	get_tree().quit(1 if faults else 0)


# This comes after every NavigationAgent3D has handed its place and its velocity to the server.
func _physics_process(_delta: float) -> void:
	if _stopwatch:
		_stopwatch.stop()
		get_tree().queue_delete(ServerTimer.new(_stopwatch))
		_stopwatch = null


func _compare(level_seed: int, guards: int, seconds: int) -> Dictionary:
	var level: Level = Level.new(level_seed, guards)
	var ours: Contender = Ours.new(level)
	var peer: Contender = Peer.new(level)
	var times: Dictionary[Contender, Times] = {ours: Times.new(), peer: Times.new()}
	for side: Contender in times:
		add_child(side)
		await _await_map(side.world_3d.navigation_map, level.routes[0])
	level.lay_tracks(peer.world_3d.navigation_map, seconds)
	for side: Contender in times:
		side.populate()
		side.set_playing(false)
	for turn: int in ceili((seconds * RATE + START_TICKS) / float(TURN_TICKS)):
		for side: Contender in times:
			await _play_turn(side, times[side])
	return {
		"build": "editor" if OS.is_debug_build() else "release",
		"seed": level_seed,
		"guards": guards,
		"seconds": seconds,
		"polygons": level.count_polygons(),
		"ratio": snappedf(times[peer].mean() / times[ours].mean(), 0.01),
		"ours": times[ours].summary().merged(_work_of(ours)),
		"peer": times[peer].summary().merged(_work_of(peer)),
	}


func _await_map(map: RID, route: PackedVector3Array) -> void:
	while (
		NavigationServer3D.map_get_iteration_id(map) == 0
		or NavigationServer3D.map_get_path(map, route[0], route[1], true).is_empty()
	):
		await get_tree().process_frame


func _play_turn(side: Contender, times: Times) -> void:
	side.set_playing(true)
	for tick: int in TURN_TICKS:
		await get_tree().physics_frame
		side.play(1.0 / RATE)
		var in_scripts: float = side.stopwatch.take()
		_stopwatch = side.stopwatch
		_stopwatch.start()
		await get_tree().process_frame
		times.add(in_scripts, side.stopwatch.take())
	side.set_playing(false)


static func _work_of(side: Contender) -> Dictionary:
	return {
		"reaction_s": snappedf(_median(side.referee.reactions), 0.01),
		"reactions": side.referee.reactions.size(),
		"posts": side.referee.posts,
		"chases": side.referee.chases,
		"metres": roundi(side.referee.metres),
		"rays": side.rays,
		"paths": side.paths,
		"overlaps": side.referee.overlaps,
		"stuck": side.referee.stuck,
	}


static func _faults_in(report: Dictionary) -> PackedStringArray:
	var faults: PackedStringArray = []
	var guard_seconds: float = report.guards * report.seconds
	var least: Dictionary[String, float] = {
		"posts": guard_seconds / 40, "chases": guard_seconds / 200, "metres": guard_seconds
	}
	for side: String in ["ours", "peer"]:
		var other: Dictionary = report["peer" if side == "ours" else "ours"]
		for key: String in least:
			if report[side][key] < maxf(least[key], 0.8 * other[key]):
				faults.append("Too few %s: %s." % [key, side])
		if report[side].stuck > guard_seconds / 500:
			faults.append("Too many guards are stuck: %s." % side)
		if report[side].reactions == 0 or report[side].reaction_s > 1.1 * other.reaction_s:
			faults.append("The reactions are too slow: %s." % side)
	return faults


static func _median(values: Array[float]) -> float:
	var sorted: Array[float] = values.duplicate()
	sorted.sort()
	return sorted[sorted.size() >> 1] if sorted else 0.0


# Godot frees queued objects at the very end of the scene's physics frame. Then the navigation
# server avoids and calls back, and then deferred calls run.
class ServerTimer:
	extends Object

	var _stopwatch: Contender.Stopwatch

	func _init(stopwatch: Contender.Stopwatch) -> void:
		_stopwatch = stopwatch

	func _notification(what: int) -> void:
		if what == NOTIFICATION_PREDELETE:
			_stopwatch.stop.call_deferred()
			_stopwatch.start()


class Times:
	var _start: Array[float] = []
	var _ticks: Array[float] = []
	var _total: float = 0.0
	var _in_engine: float = 0.0

	func add(in_scripts: float, in_engine: float) -> void:
		if _start.size() < START_TICKS:
			_start.append(in_scripts + in_engine)
			return
		_ticks.append(in_scripts + in_engine)
		_total += in_scripts + in_engine
		_in_engine += in_engine

	func mean() -> float:
		return _total / _ticks.size()

	func summary() -> Dictionary:
		_ticks.sort()
		_start.sort()
		return {
			"mean_ms": snappedf(mean(), 0.001),
			"avoidance_ms": snappedf(_in_engine / _ticks.size(), 0.001),
			"median_ms": snappedf(_ticks[_ticks.size() >> 1], 0.001),
			"p99_ms": snappedf(_ticks[floori(0.99 * _ticks.size())], 0.01),
			"worst_ms": snappedf(_ticks[-1], 0.01),
			"worst_start_ms": snappedf(_start[-1], 0.01),
		}
