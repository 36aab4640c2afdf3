@tool
extends EditorPlugin
# Runs each test_ function of the suites that are named after `--`, in order, and then quits.
# It names none of the add-on's classes, since the add-on may come while the editor is open.

var _quiet_frames = 0


# The first scan reloads this script, which would cancel a function that awaits.
func _process(_delta):
	var is_busy = EditorInterface.get_resource_filesystem().is_scanning() or _shows_progress()
	_quiet_frames = 0 if is_busy else _quiet_frames + 1
	if _quiet_frames == 20 and DirAccess.dir_exists_absolute("res://.unzipped"):
		DirAccess.rename_absolute("res://.unzipped", "res://addons/emerge")
		DirAccess.rename_absolute("res://.guard.gd", "res://guard.gd")
		EditorInterface.get_resource_filesystem().scan()
		_quiet_frames = 0
	elif _quiet_frames == 30:
		set_process(false)
		_run_suites()


func _shows_progress():
	var dialogs = get_tree().root.find_children("*", "ProgressDialog", true, false)
	return dialogs.any(func(dialog): return dialog.visible)


func _run_suites():
	get_window().size = Vector2i(1600, 1000)
	var passed = 0
	var failed = 0
	for suite in OS.get_cmdline_user_args():
		var case = load("res://addons/checks/suites/%s.gd" % suite).new()
		add_child(case)
		for method in case.get_script().get_script_method_list():
			if method.name.begins_with("test_"):
				var faults = await _run(case, method.name)
				print(
					"FAILED  " if faults else "ok      ", suite, "/", method.name.substr(5), faults
				)
				failed += int(faults != "")
				passed += int(faults == "")
		case.queue_free()
	print("%d passed, %d failed" % [passed, failed])
	while EditorInterface.close_scene() == OK:
		pass
	await get_tree().process_frame
	var editor = EditorInterface.get_base_control().get_parent()
	editor.notification.call_deferred(NOTIFICATION_WM_CLOSE_REQUEST)


func _run(case, method):
	case.checks = 0
	case.faults = []
	await case.call(method)
	var faults = case.faults + ([] if case.checks else ["nothing was checked"])
	return "".join(faults.map(func(fault): return "\n          " + fault))
