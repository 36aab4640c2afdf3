extends Node3D
# The level as a game, which takes the checks' orders through the debugger.


func _ready():
	EngineDebugger.register_message_capture("check", _obey)
	# It must not outlive an editor that was killed.
	get_tree().create_timer(120).timeout.connect(_quit)


func _exit_tree():
	EngineDebugger.unregister_message_capture("check")


func _obey(order, data):
	callv.call_deferred("_" + order, data)
	return true


func _write(key, value):
	$Squad/Ada/Agent.blackboard[key] = value


func _find_place(query):
	var file = FileAccess.open("user://query.xml", FileAccess.WRITE)
	file.store_string(
		'<root BTCPP_format="4"><BehaviorTree ID="Query">%s</BehaviorTree></root>' % query
	)
	file.close()
	$Squad/Ada/Agent.watched = true
	$Squad/Ada/Agent.find_place(load("user://query.xml"))


func _pause(is_paused):
	get_tree().paused = is_paused


func _remove(path):
	get_node(path).queue_free()


func _reload():
	get_tree().reload_current_scene()


func _quit():
	get_tree().quit()
