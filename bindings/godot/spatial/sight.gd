@tool
@icon("icons/sight.svg")
class_name EmergeSight3D
extends EmergeSense3D
## Lets its parent agent see bodies.
##
## A body that shows is first glimpsed. Awareness of it builds, and at 1 the agent emits
## [signal EmergeAgent3D.saw].

# settings: sight_desc


## Why a body is or is not seen, as one of [enum EmergeServer.SightVerdict].
func explain(other: Node) -> EmergeServer.SightVerdict:
	var report: Variant = _ask(&"explain_sight", [other])
	return report.verdict if report else EmergeServer.SIGHT_IGNORED


func _kind() -> String:
	return "sight"


func _settings() -> PackedStringArray:
	return _SIGHT_DESC
