@tool
extends RefCounted
# A leaf is a script's function that trees can name: action_NAME or condition_NAME.

const PORT_TYPES: Dictionary[int, int] = {
	TYPE_NIL: EmergeServer.TYPE_ANY,
	TYPE_BOOL: EmergeServer.TYPE_BOOLEAN,
	TYPE_INT: EmergeServer.TYPE_INTEGER,
	TYPE_FLOAT: EmergeServer.TYPE_REAL,
	TYPE_STRING: EmergeServer.TYPE_STRING,
	TYPE_STRING_NAME: EmergeServer.TYPE_STRING,
	TYPE_VECTOR2: EmergeServer.TYPE_POSITION,
	TYPE_VECTOR3: EmergeServer.TYPE_POSITION,
	TYPE_OBJECT: EmergeServer.TYPE_HANDLE,
	TYPE_ARRAY: EmergeServer.TYPE_LIST,
}

var name: String
var function: StringName
var is_action: bool
# The type of each port, in the order of the parameters.
var ports: Dictionary[String, int] = {}
var defaults: Dictionary[String, Variant] = {}
# Why it cannot be used, if it cannot.
var problem: String = ""


# `method` is as Script.get_script_method_list() describes it.
func _init(method: Dictionary) -> void:
	var written: String = method.name
	var parameters: Array = method.args
	var last_values: Array = method.default_args
	function = written
	is_action = written.begins_with("action_")
	name = written.substr(written.find("_") + 1).to_pascal_case()
	for index: int in range(int(is_action), parameters.size()):
		var parameter: Dictionary = parameters[index]
		_add_port(parameter)
		if index >= parameters.size() - last_values.size():
			defaults[parameter.name] = last_values[index - parameters.size()]
	# An error makes a function return nothing, so nothing cannot stand for success.
	if method.return.type != TYPE_BOOL:
		problem = "%s() must be declared with -> bool, and return true for success." % function


# Other functions may have such names by chance, so an action must also take an EmergeAction.
static func is_leaf(method: Dictionary) -> bool:
	var written: String = method.name
	var parameters: Array = method.args
	if not written.begins_with("action_") or parameters.is_empty():
		return written.begins_with("condition_")
	var first: Dictionary = parameters[0]
	return (
		first.class_name == &"EmergeAction" or (first.type == TYPE_NIL and first.name == "action")
	)


# Every action has the port `target` without being told.
func declared_ports() -> Dictionary:
	var declared: Dictionary = {}
	declared.merge(ports)
	if is_action:
		declared.erase("target")
	return declared


func _add_port(parameter: Dictionary) -> void:
	var port: String = parameter.name
	port = port.trim_prefix("_")
	parameter.name = port
	ports[port] = PORT_TYPES.get(parameter.type, EmergeServer.TYPE_ANY)
	if parameter.type not in PORT_TYPES:
		problem = "%s(): no port has the type of '%s'." % [function, port]
	elif ports[port] == EmergeServer.TYPE_POSITION:
		if port.ends_with("direction") or port.ends_with("velocity"):
			ports[port] = EmergeServer.TYPE_DIRECTION
