@tool
class_name EmergeBlackboard
extends RefCounted
## The entries that a script and a tree share. It reads like a dictionary.
##
## [codeblock]
## agent.blackboard.ammo = 1.0
## agent.blackboard["post"] = $Post
## print(agent.blackboard.get("foe"))
## [/codeblock]
## An entry holds a bool, a number, a string, a vector, any node, or an array of one such type but
## strings. A node that has been freed reads as null. To a tree, a node that has no Emerge body is a
## place that it always knows.
## [br]Reading an entry that is not set is an error, and [method Object.get] gives null for it.

## For the add-on's own use.
const Registry := preload("registry.gd")

var _registry: Registry
var _holder: RID
# Brings the holder into its world, if it can be.
var _wake: Callable
# These were written while it was in none.
var _waiting: Dictionary[String, Variant] = {}


func _get(key: StringName) -> Variant:
	var value: Variant = _read(key)
	return _registry.to_nodes(value) if _holder else value


func _set(key: StringName, value: Variant) -> bool:
	if _is_open():
		_registry.when_idle(_write.bind(key, value))
	else:
		# Godot takes a plain null from _get() for a missing key, but not a null object.
		_waiting[key] = instance_from_id(0) if typeof(value) == TYPE_NIL else value
	return true


func _to_string() -> String:
	return str(to_dictionary())


## Whether an entry is set.
func has(key: String) -> bool:
	return typeof(_read(key)) != TYPE_NIL


## Empties an entry.
func erase(key: String) -> void:
	_waiting.erase(key)
	if _is_open():
		_registry.when_idle(_registry.server.unset.bind(_holder, key))


## Writes a vector that is no position, such as a velocity. The entry stays a direction from then
## on.
func set_direction(key: String, vector: Variant) -> void:
	if _is_open():
		_registry.when_idle(_registry.server.set_direction.bind(_holder, key, vector))
	else:
		push_error("Set the direction '%s' once its node is in a world." % key)


## A copy of all entries that are set.
func to_dictionary() -> Dictionary:
	if not _is_open():
		return _waiting.duplicate()
	var entries: Dictionary = {}
	for index: int in _registry.server.get_entry_count(_holder):
		var key: String = _registry.server.get_entry_name(_holder, index)
		if has(key):
			entries[key] = _get(key)
	return entries


func _open(registry: Registry, holder: RID) -> void:
	_registry = registry
	_holder = holder
	for key: String in _waiting.keys() if holder else []:
		_write(key, _waiting[key])
		_waiting.erase(key)


func _is_open() -> bool:
	if not _holder and _wake.is_valid():
		_wake.call()
	return _holder.is_valid()


func _read(key: String) -> Variant:
	return _registry.server.get_entry(_holder, key) if _is_open() else _waiting.get(key)


func _write(key: String, value: Variant) -> void:
	if _holder:
		_registry.server.set_entry(_holder, key, _registry.to_library(value))
