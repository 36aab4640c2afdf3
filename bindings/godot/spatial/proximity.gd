@tool
@icon("icons/proximity.svg")
class_name EmergeProximity3D
extends EmergeSense3D
## Lets its parent agent feel the nearest bodies, and steer round them.
##
## Without it, agents walk into each other. It takes the place of Godot's own avoidance.

# settings: proximity_desc


func _kind() -> String:
	return "proximity"


func _settings() -> PackedStringArray:
	return _PROXIMITY_DESC
