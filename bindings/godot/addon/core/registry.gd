@tool
extends RefCounted
# A registry holds a server, and knows which node each of its RIDs stands for. It keeps instance
# ids, so a node that has been freed reads as null.

var server: EmergeServer = EmergeServer.new()
var is_ticking: bool = false
# The node that emits an RID's signals, and the game's node that it stands for.
var nodes: Dictionary[RID, int] = {}
var actors: Dictionary[RID, int] = {}
# Takes any node, and gives it an RID if it has none.
var hold: Callable

var _rids: Dictionary[int, RID] = {}
var _put_off: Array[Callable] = []


func _init(pixels_per_metre: float, random_seed: int = 0) -> void:
	server.open(random_seed, pixels_per_metre)


func bind(rid: RID, node: Object, actor: Object) -> void:
	unbind(rid)
	nodes[rid] = node.get_instance_id()
	actors[rid] = actor.get_instance_id()
	_rids[nodes[rid]] = rid
	_rids[actors[rid]] = rid


func unbind(rid: RID) -> void:
	for id: int in [nodes.get(rid, 0), actors.get(rid, 0)]:
		if _rids.get(id) == rid:
			_rids.erase(id)
	nodes.erase(rid)
	actors.erase(rid)


func node_of(rid: RID) -> Object:
	var id: int = nodes.get(rid, 0)
	return instance_from_id(id)


func rid_of(node: Object) -> RID:
	return _rids.get(node.get_instance_id(), RID())


func to_library(value: Variant) -> Variant:
	if value is Array or typeof(value) >= TYPE_PACKED_BYTE_ARRAY:
		var items: Array = []
		for item: Variant in value:
			items.append(to_library(item))
		return items
	if typeof(value) != TYPE_OBJECT:
		return value
	if not is_instance_valid(value):
		return RID()
	return hold.call(value) if value is Node else value


func to_nodes(value: Variant) -> Variant:
	match typeof(value):
		TYPE_RID:
			var id: int = actors.get(value, 0)
			return instance_from_id(id)
		TYPE_ARRAY:
			var items: Array = value
			return items.map(to_nodes)
		TYPE_DICTIONARY:
			for key: Variant in value:
				value[key] = to_nodes(value[key])
	return value


# Makes a call whose refusal is logged under the name of the node that it was for.
func attempt(node: Node, method: StringName, arguments: Array) -> Variant:
	server.set_quiet(true)
	var result: Variant = server.callv(method, arguments)
	server.set_quiet(false)
	if not result:
		report(node, server.get_error())
	return result


func report(node: Node, message: String) -> void:
	var where: String = str(node.get_path()) if node.is_inside_tree() else str(node.name)
	push_error("%s: %s" % [where, message])


# A condition runs inside the tick, where nothing may change. What it causes waits for the end.
func when_idle(change: Callable) -> void:
	if is_ticking:
		_put_off.append(change)
	else:
		change.call()


func tick(delta: float) -> bool:
	is_ticking = true
	var has_ticked: bool = server.step(delta)
	is_ticking = false
	while _put_off:
		var change: Callable = _put_off.pop_front()
		if change.is_valid():
			change.call()
	return has_ticked
