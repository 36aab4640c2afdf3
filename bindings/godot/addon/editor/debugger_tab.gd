@tool
extends HSplitContainer
# This tab lists a running game's agents, and shows the mind of the chosen one. It asks the game
# only while it is visible, and keeps the last answer when none comes.

const LiveTable := preload("live_table.gd")

const _PERIOD: float = 0.1
const _PERIODS_PER_LIST: int = 5
const _RESULTS: Dictionary[int, Array] = {
	EmergeServer.IDLE: ["", &"font_placeholder_color"],
	EmergeServer.RUNNING: ["running", &"warning_color"],
	EmergeServer.SUCCESS: ["success", &"success_color"],
	EmergeServer.FAILURE: ["failure", &"error_color"],
	EmergeServer.SKIPPED: ["skipped", &"font_placeholder_color"],
}
const _ATTITUDES: Dictionary[int, Array] = {
	EmergeServer.ATTITUDE_FRIEND: ["friend", &"success_color"],
	EmergeServer.ATTITUDE_NEUTRAL: ["neutral", &"font_color"],
	EmergeServer.ATTITUDE_FOE: ["foe", &"error_color"],
}
const _VERDICTS: Dictionary[int, Array] = {
	EmergeServer.PLACE_CHOSEN: ["chosen", &"success_color"],
	EmergeServer.PLACE_OUTSCORED: ["outscored", &"font_color"],
	EmergeServer.PLACE_UNTESTED: ["untested", &"font_placeholder_color"],
	EmergeServer.PLACE_REJECTED: ["rejected", &"error_color"],
}

var _session: EditorDebuggerSession
# The path of each agent's actor, by the agent's instance id in the game.
var _agents: Dictionary = {}
var _version: int = 0
var _chosen: int = 0
# An agent at this path is chosen again in a new run or a new scene.
var _chosen_path: String = ""
var _periods: int = 0

var _filter: LineEdit = LineEdit.new()
var _list: ItemList = ItemList.new()
var _heading: Label = Label.new()
var _nodes: LiveTable = LiveTable.new({"Tree": 3, "Status": 1})
var _entries: LiveTable = LiveTable.new({"Blackboard": 1, "Value": 1})
var _beliefs: LiveTable = LiveTable.new({"Belief": 3, "As": 1, "Aware": 1, "Known": 3, "At": 7})
var _places: LiveTable = LiveTable.new({"Place": 6, "Result": 5, "Score": 2})


func _init(session: EditorDebuggerSession) -> void:
	name = "Emerge"
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	_session = session
	_session.started.connect(show_agents.bind(0, {}))
	_session.stopped.connect(show_agents.bind(0, {}))
	_filter.placeholder_text = "Filter agents"
	_filter.clear_button_enabled = true
	_filter.text_changed.connect(_fill_list.unbind(1))
	_list.custom_minimum_size = Vector2(150.0, 220.0) * EditorInterface.get_editor_scale()
	_list.size_flags_vertical = SIZE_EXPAND_FILL
	_list.item_selected.connect(_choose)
	_heading.text = "Run the game, and choose an agent."
	_heading.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	_places.hide()
	var facts: Control = _group(VSplitContainer.new(), [_entries, _beliefs])
	facts.size_flags_stretch_ratio = 1.3
	var choices: Control = _group(VSplitContainer.new(), [_nodes, _places])
	var mind: Control = _group(HSplitContainer.new(), [choices, facts])
	var agents: Control = _group(VBoxContainer.new(), [_filter, _list])
	agents.size_flags_horizontal = SIZE_FILL
	var timer: Timer = Timer.new()
	timer.wait_time = _PERIOD
	timer.ready.connect(timer.start)
	timer.timeout.connect(_ask)
	_group(self, [agents, _group(VBoxContainer.new(), [_heading, mind]), timer])


func show_agents(version: int, agents: Dictionary) -> void:
	_version = version
	_agents = agents
	if _chosen not in agents:
		_chosen = agents.find_key(_chosen_path) if _chosen_path in agents.values() else 0
	if _chosen_path and not _chosen:
		_heading.text = "%s is gone. This is its last state." % _chosen_path
	_fill_list()


func show_mind(id: int, mind: Dictionary) -> void:
	if id != _chosen:
		return
	_heading.text = _chosen_path + ("  ·  %s" % mind.state if mind.state else "")
	var nodes: Array = mind.nodes
	var beliefs: Array = mind.beliefs
	var entries: Array = _entry_rows(mind.entries as Dictionary, 0)
	if mind.squad:
		entries.append([0, ["squad", mind.squad], &"accent_color"])
		entries.append_array(_entry_rows(mind.squad_entries as Dictionary, 1))
	_nodes.show_rows(nodes.map(_node_row))
	_entries.show_rows(entries)
	_beliefs.show_rows(beliefs.map(_belief_row))
	if mind.places != null:
		var rows: Array = []
		for candidate: Dictionary in mind.places:
			rows.append_array(_place_rows(candidate))
		_places.show_rows(rows)
		_places.visible = not rows.is_empty()


func _ask() -> void:
	if not is_visible_in_tree() or not _session.is_active() or _session.is_breaked():
		return
	if _periods % _PERIODS_PER_LIST == 0:
		_session.send_message("emerge:list", [_version])
	if _chosen:
		_session.send_message("emerge:show", [_chosen])
	_periods += 1


func _choose(index: int) -> void:
	_chosen = _list.get_item_metadata(index)
	_chosen_path = _agents[_chosen]
	_heading.text = _chosen_path
	for table: LiveTable in [_nodes, _entries, _beliefs]:
		table.show_rows([])


func _fill_list() -> void:
	var ids: Array = _agents.keys()
	ids.sort_custom(
		func(a: int, b: int) -> bool: return _agents[a].naturalnocasecmp_to(_agents[b]) < 0
	)
	_list.clear()
	for id: int in ids:
		var path: String = _agents[id]
		if _filter.text.is_empty() or path.containsn(_filter.text):
			var index: int = _list.add_item(path)
			_list.set_item_metadata(index, id)
			if id == _chosen:
				_list.select(index)


static func _group(container: Control, parts: Array[Node]) -> Control:
	container.size_flags_horizontal = SIZE_EXPAND_FILL
	container.size_flags_vertical = SIZE_EXPAND_FILL
	for part: Node in parts:
		container.add_child(part)
	return container


static func _node_row(node: Array) -> Array:
	var look: Array = _RESULTS[node[2]]
	return [node[0], [node[1], look[0]], look[1]]


static func _entry_rows(entries: Dictionary, depth: int) -> Array:
	var keys: Array = entries.keys()
	keys.sort()
	return keys.map(func(key: String) -> Array: return [depth, [key, entries[key]], &"font_color"])


static func _belief_row(belief: Dictionary) -> Array:
	var look: Array = _ATTITUDES[belief.attitude]
	var seen: String = "in view" if belief.noticed else "glimpsed"
	var known: String = seen if belief.in_view else "%.1f s ago" % belief.age
	return [
		0, [belief.body, look[0], "%d%%" % (belief.awareness * 100.0), known, belief.at], look[1]
	]


# A candidate has a row for its verdict, and under that one for each term that has scored.
static func _place_rows(candidate: Dictionary) -> Array:
	var look: Array = _VERDICTS[candidate.verdict]
	var cells: Array = [candidate.found, look[0], "%.2f" % candidate.score]
	if candidate.verdict == EmergeServer.PLACE_REJECTED:
		var reason: String = (
			"failed %s %s" % [candidate.terms[candidate.passed].test, candidate.other]
		)
		return [[0, [candidate.found, reason, ""], look[1]]]
	var rows: Array = [[0, cells, look[1]]]
	for term: Dictionary in candidate.terms:
		if term.measured and term.score != 0.0:
			rows.append([1, [term.test, "%.2f" % term.measure, "%.2f" % term.score], &"font_color"])
	return rows
