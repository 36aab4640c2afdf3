@tool
extends RefCounted
# A save is the library's snapshot, with what finds its nodes, trees and leaves again. It holds
# plain values only, so loading one runs no code of its own.

const Names := preload("../core/names.gd")
const Roster := preload("roster.gd")

const FORMAT: int = 1
const DIGEST_BYTES: int = 16
const HELD: String = "held"
const WORLD: String = "a world"

# This tells whether a save is from this run of the game, whose instance ids still hold.
static var _run: PackedByteArray = Crypto.new().generate_random_bytes(8)


static func write(roster: Roster) -> PackedByteArray:
	var things: Dictionary = {}
	var instances: Dictionary = {}
	var keys: Dictionary = keys_of(roster, {})
	for node: EmergeNode3D in roster.members:
		var key: String = keys[node]
		instances[node.get_instance_id()] = key
		if key in things:
			roster.registry.report(node, 'Nothing was saved: another node has the key "%s".' % key)
			return []
		if node._rid:
			things[key] = [node._rid.get_id(), node._kind()]
	for rid: RID in roster.held:
		var thing: Array = by_path(roster, rid, HELD)
		things["%s %d %s" % [HELD, rid.get_id(), thing[2]]] = thing
	var content: Dictionary = {
		"snapshot": roster.registry.server.save(),
		"things": things,
		"instances": instances,
		"away": roster.away,
		"trees": roster.trees.loaded.keys(),
	}
	return pack(roster, WORLD, content)


# Returns why it was refused, or nothing.
static func read(roster: Roster, save: PackedByteArray) -> String:
	var content: Dictionary = unpack(WORLD, save)
	if "problem" in content:
		return content.problem
	set_up(roster, content)
	var server: EmergeServer = roster.registry.server
	var snapshot: PackedByteArray = content.snapshot
	server.set_quiet(true)
	var is_restored: bool = server.restore(snapshot)
	server.set_quiet(false)
	if not is_restored:
		return server.get_error()
	_rebind(roster, content)
	return ""


# Adds what every save needs. `subject` says what it is a save of.
static func pack(roster: Roster, subject: String, own: Dictionary) -> PackedByteArray:
	var names: Dictionary = {}
	for list: String in Names.DEFAULTS:
		names[list] = Names.listed(list)
	var common: Dictionary = {
		"format": FORMAT,
		"subject": subject,
		"run": _run,
		"names": names,
		"leaves": roster.leaves.declared,
		"entries": roster.leaves.entries.keys(),
	}
	var bytes: PackedByteArray = var_to_bytes(common.merged(own))
	return digest(bytes) + bytes


# Returns a save's content, or else only the `problem` with it.
static func unpack(subject: String, save: PackedByteArray) -> Dictionary:
	var bytes: PackedByteArray = save.slice(mini(DIGEST_BYTES, save.size()))
	var is_whole: bool = not bytes.is_empty() and save.slice(0, DIGEST_BYTES) == digest(bytes)
	var content: Dictionary = bytes_to_var(bytes) if is_whole else {}
	if not is_whole or content.get("subject", WORLD) != subject:
		return {"problem": "These bytes are no save of %s, or are damaged." % subject}
	if content.format > FORMAT:
		return {"problem": "The save is from a newer version of the add-on."}
	for list: String in Names.DEFAULTS:
		var saved: PackedStringArray = content.names[list]
		if Names.listed(list).slice(0, saved.size()) != saved:
			return {"problem": "The save needs the project's %s to start with %s." % [list, saved]}
	content.is_this_run = content.run == _run
	return content


# An agent that is gone may have run a tree that no present one does.
static func set_up(roster: Roster, content: Dictionary) -> void:
	for name: String in content.leaves:
		roster.leaves.callv(&"declare", [name] + content.leaves[name])
	for name: String in content.entries:
		roster.leaves.declare_entry(name)
	for path: String in content.trees:
		roster.trees.get_tree_rid(path)


static func _rebind(roster: Roster, content: Dictionary) -> void:
	var things: Dictionary = content.things
	var is_this_run: bool = content.is_this_run
	var keys: Dictionary = keys_of(roster, content.instances as Dictionary if is_this_run else {})
	for rid: RID in roster.registry.nodes.keys():
		roster.registry.server.untrack(rid)
		roster.registry.unbind(rid)
		roster.physics.let_pass(rid, [])
	roster.held.clear()
	roster.away = content.get("away", {})
	for node: EmergeNode3D in roster.members:
		var key: String = keys[node]
		var is_saved: bool = key in things and things[key][1] == node._kind()
		var id: int = things[key][0] if is_saved else 0
		roster.assign(node, rid_from_int64(id))
		if is_saved:
			things.erase(key)
			roster.registry.bind(node._rid, node, node._stands_for())
	for thing: Array in things.values():
		_hold_or_destroy(roster, thing, is_this_run)
	roster.leaves.halt_all()
	for node: EmergeNode3D in roster.members.keys():
		if is_instance_valid(node) and node._rid:
			roster.read_back(node)
	roster.touch_all()


static func _hold_or_destroy(roster: Roster, thing: Array, is_this_run: bool) -> void:
	var id: int = thing[0]
	var kind: String = thing[1]
	var node: Node = find_by_path(roster, thing, is_this_run) if kind == HELD else null
	if node:
		roster.held[rid_from_int64(id)] = Vector3.INF
		roster.registry.bind(rid_from_int64(id), node, node)
	else:
		roster.destroy(rid_from_int64(id), "spot" if kind == HELD else kind)


# Describes a node that is no member: its handle, its kind, its path and its instance.
static func by_path(roster: Roster, rid: RID, kind: String) -> Array:
	var node: Node = roster.registry.node_of(rid)
	var path: String = str(roster.world.get_path_to(node)) if node.is_inside_tree() else ""
	return [rid.get_id(), kind, path, node.get_instance_id()]


static func find_by_path(roster: Roster, thing: Array, is_this_run: bool) -> Node:
	var path: String = thing[2]
	if "@" in path:
		return instance_from_id(thing[3] as int) if is_this_run else null
	return roster.world.get_node_or_null(path) if path else null


# `saved` has the keys that instances had in a save of this run.
static func keys_of(roster: Roster, saved: Dictionary) -> Dictionary:
	var keys: Dictionary = {}
	var counts: Dictionary = {}
	var senses: Array[EmergeNode3D] = []
	for node: EmergeNode3D in roster.members:
		var path: String = str(roster.world.get_path_to(node))
		if node.save_key:
			keys[node] = node.save_key
		elif (
			node is EmergeSense3D
			and node.get_parent() is EmergeAgent3D
			and node.get_parent() in roster.members
		):
			senses.append(node)
		elif "@" not in path:
			keys[node] = path
		else:
			keys[node] = saved.get(node.get_instance_id(), _key_by_place(node, counts))
	for sense: EmergeNode3D in senses:
		keys[sense] = "%s:%s" % [keys[sense.get_parent()], sense._kind()]
	return keys


# A name with @ is one that Godot made up, and another run gives it to another node.
static func _key_by_place(node: EmergeNode3D, counts: Dictionary) -> String:
	var key: String = (
		"%s at %.2v" % [node._kind(), node.global_position.snappedf(0.01) + Vector3.ZERO]
	)
	counts[key] = counts.get(key, 0) + 1
	return "%s, %d" % [key, counts[key]]


static func digest(bytes: PackedByteArray) -> PackedByteArray:
	var hashing: HashingContext = HashingContext.new()
	hashing.start(HashingContext.HASH_MD5)
	hashing.update(bytes)
	return hashing.finish()
