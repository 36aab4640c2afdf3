extends RefCounted
# This answers the editor's debugger tab. It works only when asked, so a game that nobody looks into
# pays nothing. Only plain values are sent, and a node goes by its name.

const _CAPTURE: StringName = &"emerge"
const _MOST_PLACES: int = 1000

# The worlds that are in the scene, 2D and 3D.
static var _worlds: Array[Node] = []
static var _places_sent: int = 0


static func serve(world: Node) -> void:
	if not EngineDebugger.is_active():
		return
	if _worlds.is_empty():
		EngineDebugger.register_message_capture(_CAPTURE, _receive)
	_worlds.append(world)
	world.tree_exiting.connect(func() -> void: _leave(world), CONNECT_ONE_SHOT)


static func _leave(world: Node) -> void:
	_worlds.erase(world)
	if _worlds.is_empty():
		EngineDebugger.unregister_message_capture(_CAPTURE)
		EngineDebugger.send_message("emerge:agents", [0, {}])


# Godot also delivers messages between two lines of a script, so the answer waits for a safe time.
static func _receive(message: String, data: Array) -> bool:
	match message:
		"list":
			_send_agents.call_deferred(data[0])
		"show":
			_send_mind.call_deferred(data[0])
		_:
			return false
	return true


# The editor sends back the version that it has, so that a list is made only when it has changed.
static func _send_agents(known_version: int) -> void:
	var version: int = _worlds.map(_members_of).hash()
	if version == known_version:
		return
	var paths: Dictionary = {}
	for world: Node in _worlds:
		for agent: Node in world.call(&"get_agents"):
			var actor: Node = agent.call(&"_stands_for")
			paths[agent.get_instance_id()] = _path_of(actor)
	EngineDebugger.send_message("emerge:agents", [version, paths])


static func _members_of(world: Node) -> Dictionary:
	return world.call(&"_get_roster").registry.nodes


static func _send_mind(id: int) -> void:
	var agent: Node = instance_from_id(id) as Node
	if agent == null or not agent.is_inside_tree() or not agent.call(&"get_rid"):
		return
	var squad: Node = agent.call(&"_find_hivemind")
	var beliefs: Array = agent.call(&"get_beliefs")
	var mind: Dictionary = {
		"nodes": _nodes_of(agent),
		"state": agent.call(&"get_state_path"),
		"entries": _entries_of(agent),
		"squad": _text_of(squad) if squad else "",
		"squad_entries": _entries_of(squad) if squad else {},
		"beliefs": beliefs.map(_with_body_named),
		"places": _places_of(agent),
	}
	EngineDebugger.send_message("emerge:mind", [id, mind])


# Each is a depth, a name and a result.
static func _nodes_of(agent: Node) -> Array[Array]:
	var server: EmergeServer = agent.call(&"get_emerge_world").server
	var rid: RID = agent.call(&"get_rid")
	var rows: Array[Array] = []
	for node: Dictionary in server.get_nodes(rid) if server.agent_get(rid).brain else []:
		rows.append([node.depth, server.get_node_name(rid, rows.size()), node.result])
	return rows


# The best candidates come first. They are many, so null is sent until they change.
static func _places_of(agent: Node) -> Variant:
	var server: EmergeServer = agent.call(&"get_emerge_world").server
	var digest: int = [agent, server.get_place_candidates(agent.call(&"get_rid") as RID)].hash()
	if digest == _places_sent:
		return null
	_places_sent = digest
	var candidates: Array = agent.call(&"get_place_candidates")
	candidates.sort_custom(
		func(a: Dictionary, b: Dictionary) -> bool:
			return [a.verdict, b.score] < [b.verdict, a.score]
	)
	return candidates.slice(0, _MOST_PLACES).map(_with_place_named)


static func _with_place_named(candidate: Dictionary) -> Dictionary:
	var at: String = _text_of(candidate.found if candidate.found is Node else candidate.position)
	var other: String = _text_of(candidate.other) if candidate.other else ""
	return candidate.merged({"found": at, "other": other}, true)


static func _entries_of(holder: Node) -> Dictionary:
	var blackboard: EmergeBlackboard = holder.get(&"blackboard")
	var entries: Dictionary = blackboard.to_dictionary()
	for key: String in entries:
		entries[key] = _text_of(entries[key])
	return entries


static func _with_body_named(belief: Dictionary) -> Dictionary:
	return belief.merged({"body": _text_of(belief.body), "at": _text_of(belief.position)}, true)


static func _text_of(value: Variant) -> String:
	match typeof(value):
		TYPE_NIL, TYPE_OBJECT:
			return str(value.name) if is_instance_valid(value) else "none"
		TYPE_STRING:
			return '"%s"' % value
		TYPE_FLOAT:
			var real: float = value
			return String.num(real, 3)
		TYPE_VECTOR2, TYPE_VECTOR3:
			return "%.2v" % value
		TYPE_ARRAY:
			var items: Array = value
			return "[%s]" % ", ".join(items.map(_text_of))
	return str(value)


static func _path_of(node: Node) -> String:
	if not node.is_inside_tree():
		return node.name
	var scene: Node = node.get_tree().current_scene
	return str(scene.get_path_to(node) if scene and scene.is_ancestor_of(node) else node.get_path())
