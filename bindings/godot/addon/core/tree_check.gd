@tool
extends RefCounted
# This loads a tree file as a game would, in a world of its own, to say what is wrong with it.

const Registry := preload("registry.gd")
const Leaves := preload("leaves.gd")
const TreeFiles := preload("tree_files.gd")


static func problems(
	path: String,
	scripts: Array[Script],
	entries: PackedStringArray,
	drafts: Dictionary[String, String] = {}
) -> PackedStringArray:
	var registry: Registry = Registry.new(0.0)
	var leaves: Leaves = Leaves.new(registry)
	var files: TreeFiles = TreeFiles.new(registry.server)
	var found: PackedStringArray = []
	for script: Script in scripts:
		found.append_array(leaves.declare_script(script))
	for entry: String in entries:
		leaves.declare_entry(entry)
	files.drafts = drafts
	files.get_tree_rid(path)
	if files.error:
		found.append(files.error)
	return found
