@tool
extends EditorPlugin

const Names := preload("core/names.gd")


func _enter_tree() -> void:
	Names.add_settings()
