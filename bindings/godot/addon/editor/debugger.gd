@tool
extends EditorDebuggerPlugin
# This gives each debugger session a tab, and hands it what core/debug_feed.gd sends from the game.

const DebuggerTab := preload("debugger_tab.gd")

var _tabs: Dictionary[int, DebuggerTab] = {}


func _setup_session(session_id: int) -> void:
	_tabs[session_id] = DebuggerTab.new(get_session(session_id))
	get_session(session_id).add_session_tab(_tabs[session_id])


func _has_capture(capture: String) -> bool:
	return capture == "emerge"


func _capture(message: String, data: Array, session_id: int) -> bool:
	match message:
		"emerge:agents":
			_tabs[session_id].show_agents.callv(data)
		"emerge:mind":
			_tabs[session_id].show_mind.callv(data)
		_:
			return false
	return true


# Godot frees the tabs a frame after it has cut them off from their sessions.
func stop() -> void:
	for tab: Variant in _tabs.values():
		if is_instance_valid(tab):
			tab.process_mode = Node.PROCESS_MODE_DISABLED
