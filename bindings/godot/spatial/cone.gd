@tool
@icon("icons/cone.svg")
class_name EmergeCone3D
extends EmergeSense3D
## Gives its parent agent a fan of level rays, for creatures that steer by what they like and fear.
##
## A tree uses it with [code]Affinity[/code] and [code]FollowHeading[/code]. It casts some 40 rays
## whenever the agent thinks, so a guard is better off with [EmergeSight3D].

# settings: cone_desc


func _kind() -> String:
	return "cone"


func _settings() -> PackedStringArray:
	return _CONE_DESC
