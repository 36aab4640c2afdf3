@tool
extends RefCounted
# This declares scripts' leaves and entries to a server, and calls those functions for its agents.

signal started(agent: RID, action: EmergeAction)

const Registry := preload("registry.gd")
const Alarms := preload("alarms.gd")
const Leaf := preload("leaf.gd")

var alarms: Alarms = Alarms.new()
# For each leaf's name, whether it is an action and its ports. Saves hold this and the next.
var declared: Dictionary[String, Array] = {}
var entries: Dictionary[String, bool] = {}

var _registry: Registry
var _of_script: Dictionary[Script, Dictionary] = {}
# For each agent, its running actions by their tickets.
var _running: Dictionary[RID, Dictionary] = {}


func _init(registry: Registry) -> void:
	_registry = registry


# Returns what is wrong with the script's leaves, the first time that it is given.
func declare_script(script: Script) -> PackedStringArray:
	var problems: PackedStringArray = []
	if script == null or script in _of_script:
		return problems
	_of_script[script] = {}
	for method: Dictionary in script.get_script_method_list().filter(Leaf.is_leaf):
		var leaf: Leaf = Leaf.new(method)
		if leaf.name in _of_script[script]:
			continue
		var problem: String = leaf.problem
		problem = problem if problem else declare(leaf.name, leaf.is_action, leaf.declared_ports())
		if problem:
			problems.append(problem)
		else:
			_of_script[script][leaf.name] = leaf
	return problems


# Returns why it cannot be declared, or nothing.
func declare(name: String, is_action: bool, ports: Dictionary) -> String:
	if name in declared:
		var clash: String = "The leaf %s has other ports elsewhere: %s. Match them, or rename it."
		var other: Dictionary = declared[name][1]
		return "" if declared[name] == [is_action, ports] else clash % [name, other.keys()]
	var server: EmergeServer = _registry.server
	server.set_quiet(true)
	var is_declared: bool = (
		server.action_declare(name, ports).is_valid()
		if is_action
		else server.condition_declare(name, ports, _test.bind(name))
	)
	server.set_quiet(false)
	if is_declared:
		declared[name] = [is_action, ports]
	return "" if is_declared else server.get_error()


func declare_entry(name: String) -> void:
	if name not in entries:
		entries[name] = _registry.server.entry_declare(name, EmergeServer.TYPE_ANY)


# The tick announces the tickets of an agent that was put back, though they have been resumed.
func start(agent: RID, ticket: RID, name: String, head_start: float = 0.0) -> void:
	if not _registry.node_of(agent) or ticket in _running.get(agent, {}):
		return
	var action: EmergeAction = EmergeAction.new()
	action.name = name
	action.head_start = head_start
	action.ports._open(_registry, ticket)
	action._registry = _registry
	action._ticket = ticket
	action._alarms = alarms
	var running: Dictionary = _running.get_or_add(agent, {})
	running[ticket] = action
	action.ended.connect(func() -> void: running.erase(ticket))
	started.emit(agent, action)
	var found: Array = _find(agent, ticket, name) if action.is_running else []
	if found:
		var function: Callable = found[0]
		action._run(function, found.slice(1))
	else:
		action.finish(false)


func halt(agent: RID, ticket: RID) -> void:
	var running: Dictionary = _running.get(agent, {})
	var action: EmergeAction = running.get(ticket)
	if action:
		action._end(true)


# Returns the tickets of the actions that it halted.
func halt_agent(agent: RID) -> Array:
	var running: Dictionary = _running.get(agent, {})
	var tickets: Array = running.keys()
	for ticket: RID in tickets:
		halt(agent, ticket)
	_running.erase(agent)
	return tickets


func halt_all() -> void:
	for agent: RID in _running.keys():
		halt_agent(agent)


# Calls the function of each open ticket that has none running, as after a restore.
func resume() -> void:
	var server: EmergeServer = _registry.server
	var names: Dictionary[RID, String] = {}
	for name: String in declared:
		if declared[name][0]:
			names[server.action_find(name)] = name
	for ticket: Dictionary in server.get_tickets(RID()):
		if ticket.id not in _running.get(ticket.agent, {}):
			callv(&"start", [ticket.agent, ticket.id, names[ticket.action], ticket.age])


func _test(agent: RID, holder: RID, name: String) -> bool:
	var found: Array = _find(agent, holder, name)
	if found.is_empty():
		return false
	var function: Callable = found[0]
	var result: Variant = function.callv(found.slice(1))
	return result is bool and result


# Returns the function and its arguments, or nothing. The actor's script goes before the agent's.
func _find(agent: RID, holder: RID, name: String) -> Array:
	var node: Node = _registry.node_of(agent)
	if node == null:
		return []
	for owner: Object in [_registry.to_nodes(agent), node]:
		var leaves: Dictionary = _of_script.get(owner.get_script(), {}) if owner else {}
		if name in leaves:
			var leaf: Leaf = leaves[name]
			return _with_arguments(node, Callable(owner, leaf.function), leaf, holder)
	_registry.report(node, "Its actor's script has no function for the leaf %s." % name)
	return []


func _with_arguments(node: Node, function: Callable, leaf: Leaf, holder: RID) -> Array:
	var found: Array = [function]
	for port: String in leaf.ports:
		var value: Variant = _registry.server.get_entry(holder, port)
		if typeof(value) == TYPE_NIL and port not in leaf.defaults:
			_registry.report(
				node, "%s failed, since its port '%s' has no value." % [leaf.name, port]
			)
			return []
		found.append(
			leaf.defaults[port] if typeof(value) == TYPE_NIL else _registry.to_nodes(value)
		)
	return found
