@tool
extends EditorPlugin

const Names := preload("core/names.gd")
const FileTypes := preload("editor/file_types.gd")


func _enter_tree() -> void:
	Names.add_settings()
	add_child(FileTypes.new())
