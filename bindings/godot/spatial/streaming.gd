@tool
extends RefCounted
# This takes one agent out of a world, and puts it back there or into another. Its save has the
# library's snapshot, and what finds the node of each handle in that again.

const Roster := preload("roster.gd")
const Saves := preload("saves.gd")

const SUBJECT: String = "an EmergeAgent3D"
const LINK: String = "link"
const SENSES: Dictionary[String, int] = {
	"cone": EmergeServer.SENSE_CONE,
	"sight": EmergeServer.SENSE_SIGHT,
	"hearing": EmergeServer.SENSE_HEARING,
	"proximity": EmergeServer.SENSE_PROXIMITY,
}


static func take_out(agent: EmergeAgent3D) -> PackedByteArray:
	var roster: Roster = agent._roster
	var rid: RID = agent._rid
	# Its actions go first, since they may clean up through the agent.
	roster.leaves.halt_agent(rid)
	roster.flush()
	if not is_instance_valid(agent) or not agent._rid or agent not in roster.members:
		push_error("An agent that is out of its world cannot be taken out.")
		return []
	var snapshot: PackedByteArray = _withdraw(agent)
	if snapshot.is_empty():
		return []
	agent._is_out = true
	var keys: Dictionary = Saves.keys_of(roster, {})
	var content: Dictionary = {
		"snapshot": snapshot,
		"agent": rid.get_id(),
		"things": _things_in(snapshot, roster, keys),
		"trees": [agent.tree.resource_path] if agent.tree else [],
	}
	roster.away[rid.get_id()] = [keys[agent], Saves.digest(snapshot), agent.get_instance_id()]
	return Saves.pack(roster, SUBJECT, content)


# Returns why it was refused, or nothing.
static func put_back(agent: EmergeAgent3D, save: PackedByteArray) -> String:
	var roster: Roster = agent._roster
	var content: Dictionary = Saves.unpack(SUBJECT, save)
	if "problem" in content:
		return content.problem
	Saves.set_up(roster, content)
	var server: EmergeServer = roster.registry.server
	if not _can_import(server, content.snapshot as PackedByteArray):
		return server.get_error()
	roster.leaves.halt_agent(agent._rid)
	if not is_instance_valid(agent) or agent not in roster.members:
		return "The agent left the world as its actions were halted."
	roster.release_departed()
	var rid: RID = _replace_mind(agent, content)
	if not rid:
		roster.touch_all()
		return server.get_error()
	_adopt(agent, rid)
	for kind: String in SENSES:
		_adopt_sensor(agent, kind)
	for sense: EmergeNode3D in _senses_of(agent):
		sense._changed()
	return ""


# A trial, so that the node keeps the mind that it has if the library refuses.
static func _can_import(server: EmergeServer, snapshot: PackedByteArray) -> bool:
	server.set_quiet(true)
	var trial: RID = server.agent_import(snapshot, {})
	server.set_quiet(false)
	return trial.is_valid() and server.body_destroy(trial)


# The node loses its mind, whose handle stays reserved.
static func _withdraw(agent: EmergeAgent3D) -> PackedByteArray:
	var roster: Roster = agent._roster
	var snapshot: PackedByteArray = roster.registry.server.agent_take_out(agent._rid)
	if snapshot:
		roster.registry.server.untrack(agent._rid)
		roster.physics.let_pass(agent._rid, [])
		for node: EmergeNode3D in _senses_of(agent) + [agent]:
			roster.registry.unbind(node._rid)
			roster.assign(node, RID())
	return snapshot


static func _senses_of(agent: EmergeAgent3D) -> Array:
	return agent.get_children().filter(func(child: Node) -> bool: return child is EmergeSense3D)


# Each is a handle, a kind, a key or a path, and an instance.
static func _things_in(snapshot: PackedByteArray, roster: Roster, keys: Dictionary) -> Array:
	var things: Array = []
	for node: EmergeNode3D in roster.members:
		if node._rid:
			things.append([node._rid.get_id(), node._kind(), keys[node], node.get_instance_id()])
	for id: int in roster.away:
		things.append([id, "agent", roster.away[id][0], roster.away[id][2]])
	for rid: RID in roster.held.keys().filter(roster.registry.node_of):
		things.append(Saves.by_path(roster, rid, Saves.HELD))
	for rid: RID in roster.registry.server.get_links().filter(roster.registry.node_of):
		things.append(Saves.by_path(roster, rid, LINK))
	# A snapshot has each handle as its eight bytes. One that matches by chance does no harm.
	var digits: String = snapshot.hex_encode()
	return things.filter(
		func(thing: Array) -> bool:
			return PackedInt64Array([thing[0]]).to_byte_array().hex_encode() in digits
	)


# It takes the handle that others know it by: the one that awaits it, or else the node's own.
static func _replace_mind(agent: EmergeAgent3D, content: Dictionary) -> RID:
	var roster: Roster = agent._roster
	var server: EmergeServer = roster.registry.server
	var snapshot: PackedByteArray = content.snapshot
	var old: RID = rid_from_int64(content.agent as int)
	var is_home: bool = (
		content.agent in roster.away and roster.away[content.agent][1] == Saves.digest(snapshot)
	)
	var known: Dictionary = _handles_by_key(roster, content)
	var fresh: RID = agent._rid
	var own: RID = old if is_home else _awaited(roster, Saves.keys_of(roster, {})[agent] as String)
	own = own if own else fresh
	if fresh and _withdraw(agent) and fresh != own:
		server.agent_abandon(fresh)
	var pairs: Dictionary = {old: own}
	for thing: Array in content.things:
		var was: RID = rid_from_int64(thing[0] as int)
		var stays: bool = is_home and _is_unchanged(roster, thing)
		var now: RID = was if stays else _find(roster, thing, known, content.is_this_run as bool)
		pairs[was] = now if now not in pairs.values() else RID()
	roster.away.erase(own.get_id())
	# Only this call keeps the handles of what a script has made through the server.
	if is_home and pairs.keys().all(func(was: RID) -> bool: return pairs[was] in [was, RID()]):
		return server.agent_put_back(snapshot)
	return server.agent_import(snapshot, pairs)


# A node that has left the scene since may be about to be freed, and have a successor.
static func _is_unchanged(roster: Roster, thing: Array) -> bool:
	var node: Node = roster.registry.node_of(rid_from_int64(thing[0] as int))
	return node.is_inside_tree() or not thing[2] if node else thing[0] in roster.away


static func _awaited(roster: Roster, key: String) -> RID:
	for id: int in roster.away:
		if roster.away[id][0] == key:
			return rid_from_int64(id)
	return RID()


# The handle for each kind and key. An agent that is out goes before the node that is to get it.
static func _handles_by_key(roster: Roster, content: Dictionary) -> Dictionary:
	var instances: Dictionary = {}
	for thing: Array in content.things if content.is_this_run else []:
		instances[thing[3]] = thing[2]
	var keys: Dictionary = Saves.keys_of(roster, instances)
	var handles: Dictionary = {}
	for node: EmergeNode3D in roster.members:
		if node._rid:
			handles[[node._kind(), keys[node]]] = node._rid
	for id: int in roster.away:
		handles[["agent", roster.away[id][0]]] = rid_from_int64(id)
	return handles


static func _find(roster: Roster, thing: Array, known: Dictionary, is_this_run: bool) -> RID:
	if thing[1] not in [Saves.HELD, LINK]:
		return known.get([thing[1], thing[2]], RID())
	var node: Node = Saves.find_by_path(roster, thing, is_this_run)
	if node == null:
		return RID()
	if thing[1] == LINK:
		var link: RID = roster.registry.rid_of(node)
		return link if link in roster.registry.server.get_links() else RID()
	var spot: RID = roster.registry.hold.call(node)
	return spot if spot in roster.held else RID()


static func _adopt(node: EmergeNode3D, rid: RID) -> void:
	node._roster.assign(node, rid)
	node._roster.registry.bind(rid, node, node._stands_for())
	node._roster.read_back(node)
	node._roster.world._name_in_recording(node)
	node._changed()


# As in a restore, a sense that has no node is gone, and a node that was not saved starts afresh.
static func _adopt_sensor(agent: EmergeAgent3D, kind: String) -> void:
	var sensor: RID = agent._roster.registry.server.agent_get_sensor(agent._rid, SENSES[kind])
	if not sensor:
		return
	for sense: EmergeNode3D in _senses_of(agent):
		if sense._kind() == kind:
			_adopt(sense, sensor)
			return
	agent._roster.destroy(sensor, kind)
