extends Node
## The game's own save file. The library's part of it is one array of bytes.
##
## That part holds the minds, and the Emerge nodes' properties, such as stances and doors' states.
## The game adds the SAVED properties of each node in the group "saved".

const PATH: String = "user://quick.save"

@export var world: EmergeWorld3D
@export var hud: Hud


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"quick_save") and not get_tree().paused:
		hud.notify("Saved." if _save() else "The game could not be saved.")
	elif event.is_action_pressed(&"quick_load"):
		hud.notify("Loaded." if _load() else "There is no save to load.")


func _save() -> bool:
	var file: ConfigFile = ConfigFile.new()
	file.set_value("emerge", "world", world.save())
	for node: Node in get_tree().get_nodes_in_group(&"saved"):
		for property: String in node.get(&"SAVED"):
			file.set_value(str(owner.get_path_to(node)), property, node.get(property))
	return file.save(PATH) == OK


func _load() -> bool:
	var file: ConfigFile = ConfigFile.new()
	if file.load(PATH) != OK:
		return false
	var minds: PackedByteArray = file.get_value("emerge", "world", PackedByteArray())
	if world.restore(minds) != OK:
		return false
	for node: Node in get_tree().get_nodes_in_group(&"saved"):
		for property: String in node.get(&"SAVED"):
			node.set(property, file.get_value(str(owner.get_path_to(node)), property))
	get_tree().call_group(&"missiles", &"queue_free")
	hud.show_ending("")
	return true
