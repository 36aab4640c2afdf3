extends RefCounted
# This shows a world's counts in the debugger's Monitors tab.

const STATS: Dictionary[String, String] = {
	"think_msec": "Think time (ms)",
	"drive_msec": "Drive time (ms)",
	"agents": "Agents",
	"agents_visited": "Agents awake",
	"rays": "Rays",
	"events": "Events",
	"faults": "Faults",
	"path_delay": "Longest wait for a path (s)",
	"bytes": "Memory (bytes)",
}

var _ids: PackedStringArray = []


func _init(get_stats: Callable) -> void:
	var category: String = "Emerge"
	while Performance.has_custom_monitor(category + "/" + STATS.agents):
		category += "+"
	for key: String in STATS:
		_ids.append(category + "/" + STATS[key])
		Performance.add_custom_monitor(_ids[-1], _read.bind(get_stats, key))


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for id: String in _ids:
			Performance.remove_custom_monitor(id)


static func _read(get_stats: Callable, key: String) -> float:
	return get_stats.call()[key]
