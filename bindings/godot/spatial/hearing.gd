@tool
@icon("icons/hearing.svg")
class_name EmergeHearing3D
extends EmergeSense3D
## Lets its parent agent hear what [method EmergeWorld3D.emit_sound] makes.
##
## Walls muffle a sound, and it also comes round corners, along the navigation map.

# settings: hearing_desc


## What the agent remembers hearing. Each has a [code]position[/code], [code]strength[/code],
## [code]age[/code], [code]tags[/code] and [code]maker[/code].
func get_noises() -> Array:
	var agent: EmergeAgent3D = get_parent() as EmergeAgent3D
	return agent._ask_list(&"get_noises").map(_with_names) if agent else []


func _kind() -> String:
	return "hearing"


func _settings() -> PackedStringArray:
	return _HEARING_DESC
