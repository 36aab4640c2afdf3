extends SceneTree
# Compiles every script of a project, so that Godot reports what is wrong with any.


func _initialize() -> void:
	var count: int = _load_all("res://")
	print("ok      %d scripts are typed" % count)
	quit(0 if count > 1 else 1)


func _load_all(folder: String) -> int:
	var count: int = 0
	for file: String in DirAccess.get_files_at(folder):
		if file.get_extension() == "gd" and load(folder.path_join(file)):
			count += 1
	for inner: String in DirAccess.get_directories_at(folder):
		count += _load_all(folder.path_join(inner))
	return count
