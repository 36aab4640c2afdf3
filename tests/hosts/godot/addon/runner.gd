extends Node
# Runs each test_ function of each script in SUITES, or those that match the pattern after `--`.
# A test fails if it checks nothing, or logs an error that it did not expect.

const SUITES = [
	"senses", "moves", "leaves", "trees", "lifetime", "saves", "streaming", "flat", "server"
]


func _ready():
	var log = Log.new()
	OS.add_logger(log)
	var pattern = RegEx.create_from_string(" ".join(OS.get_cmdline_user_args()))
	var passed = 0
	var failed = 0
	for suite in SUITES:
		var script = load("res://test_%s.gd" % suite)
		for method in script.get_script_method_list():
			var title = "%s/%s" % [suite, method.name.trim_prefix("test_")]
			if method.name.begins_with("test_") and pattern.search(title):
				var faults = await _run(script, method.name, log)
				print("FAILED  " if faults else "ok      ", title, "".join(faults))
				failed += int(not faults.is_empty())
				passed += int(faults.is_empty())
	OS.remove_logger(log)
	print("%d passed, %d failed" % [passed, failed])
	get_tree().quit(int(failed > 0 or passed == 0))


func _run(script, method, log):
	var case = script.new()
	case.name = "Case"
	case.errors = log.errors
	add_child(case)
	await case.call(method)
	var faults = case.faults + ([] if case.checks else ["nothing was checked"])
	get_tree().paused = false
	Engine.time_scale = 1.0
	Engine.physics_ticks_per_second = 60
	case.queue_free()
	await get_tree().process_frame
	await get_tree().process_frame
	faults += log.errors
	log.errors.clear()
	return faults.map(func(fault): return "\n          " + fault)


class Log:
	extends Logger

	var errors = []

	func _log_error(_function, _file, _line, code, rationale, _notify, _type, _backtraces):
		errors.append(rationale if rationale else code)
