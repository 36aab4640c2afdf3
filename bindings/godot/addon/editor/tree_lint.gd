@tool
extends RefCounted
# This finds the first mistake in a tree file's text, saved or not. It checks as each agent that
# uses the file would. With no such agent, what only a game could declare is taken on trust.

const Leaves := preload("../core/leaves.gd")
const Registry := preload("../core/registry.gd")
const TreeCheck := preload("../core/tree_check.gd")
const TreeFiles := preload("../core/tree_files.gd")

# The mistake, or nothing.
var message: String = ""
# Its line in this file, counted from 1. It is 0 for a mistake that lies elsewhere.
var line: int = 0
var users: int = 0
# The leaves and entries that were taken on trust.
var trusted: PackedStringArray = []

var _drafts: Dictionary[String, String]


func _init(path: String, drafts: Dictionary[String, String], agents: Array) -> void:
	_drafts = drafts
	var checked: Dictionary[Array, bool] = {}
	for agent: Node in agents:
		var tree: EmergeTree = agent.get(&"tree")
		var case: Array = [tree, agent.call(&"_scripts"), agent.call(&"_entry_names")]
		if case not in checked:
			checked[case] = tree != null and path in files_of(tree.resource_path)
			if checked[case] and not message:
				_check_as(agent, tree.resource_path)
		users += int(checked[case])
	if users == 0:
		_check_alone(path)
	var place: RegExMatch = RegEx.create_from_string("^:(\\d+):(?:\\d+:)? *").search(
		message.trim_prefix(path)
	)
	if place:
		line = place.get_string(1).to_int()
		message = message.trim_prefix(path + place.get_string())


# Returns a file and all that it includes, at any depth.
static func files_of(path: String) -> Array:
	var paths: Array = [path]
	for file: String in paths:
		for included: String in EmergeTree.get_includes(file):
			if included not in paths:
				paths.append(included)
	return paths


func _check_as(agent: Node, main: String) -> void:
	var scripts: Array[Script] = agent.call(&"_scripts")
	var entries: PackedStringArray = agent.call(&"_entry_names")
	var problems: PackedStringArray = TreeCheck.problems(main, scripts, entries, _drafts)
	message = problems[-1] if problems else ""


# The library stops at the first name that it lacks, so this declares that and tries again.
func _check_alone(path: String) -> void:
	var registry: Registry = Registry.new(0.0)
	var leaves: Leaves = Leaves.new(registry)
	var files: TreeFiles = TreeFiles.new(registry.server)
	var lack: RegEx = RegEx.create_from_string("'([^']+)' is (no node|read, but)")
	var ports: Dictionary[String, Dictionary] = _leaves_in(path)
	leaves.declare_script(EmergeAgent3D)
	files.drafts = _drafts
	while not files.get_tree_rid(path):
		var found: RegExMatch = lack.search(files.error)
		var name: String = found.get_string(1) if found else ""
		if not name or name in trusted:
			break
		if found.get_string(2) != "no node":
			leaves.declare_entry(name)
		elif name not in ports or leaves.declare(name, true, ports[name]):
			break
		trusted.append(name)
	message = files.error


# Returns the ports that are written for each element that has no children.
func _leaves_in(path: String) -> Dictionary[String, Dictionary]:
	var comment: RegEx = RegEx.create_from_string("(?s)<!--.*?-->")
	var attribute: RegEx = RegEx.create_from_string("(\\w+)\\s*=\\s*(?|\"([^\"]*)\"|'([^']*)')")
	var leaf: RegEx = RegEx.create_from_string(
		"<(\\w+)((?:\\s+\\w+\\s*=\\s*(?:\"[^\"]*\"|'[^']*'))*)\\s*(?:/>|>\\s*</\\1)"
	)
	var found: Dictionary[String, Dictionary] = {}
	for file: String in files_of(path):
		var text: String = _drafts[file] if file in _drafts else EmergeTree._markup_of(file)
		for element: RegExMatch in leaf.search_all(comment.sub(text, "", true)):
			var name: String = element.get_string(1)
			var ports: Dictionary = {}
			for each: RegExMatch in attribute.search_all(element.get_string(2)):
				var port: String = each.get_string(1)
				if port == "ID":
					name = each.get_string(2)
				elif port not in ["name", "target"] and not port.begins_with("_"):
					ports[port] = EmergeServer.TYPE_ANY
			found[name] = ports.merged(found.get(name, {}) as Dictionary)
	return found
