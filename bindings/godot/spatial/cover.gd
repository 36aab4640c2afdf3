@tool
@icon("icons/cover.svg")
class_name EmergeCover3D
extends EmergeSpot3D
## A place to hide behind an obstacle, which this node faces.
##
## Put it where its user stands. Trees choose among them with [code]FindCover[/code].
## [method EmergeWorld3D.generate_cover] and the world's button in the editor make them for a level.

## The obstacle's height in metres. Its user crouches behind a low one, and peeks over it.  # 3D
@export_range(0.1, 4, 0.01, "or_greater", "suffix:m") var height: float = 1.1:  # 3D
	set(value):  # 3D
		height = value  # 3D
		_changed()  # 3D
## The metres that its user can move along the obstacle, half to each side.
@export_range(0, 10, 0.01, "or_greater", "suffix:m") var length: float = 0.0:
	set(value):
		length = value
		_changed()


func _validate_property(property: Dictionary) -> void:
	if property.name == "sets_facing":
		property.usage = PROPERTY_USAGE_NONE


func _describe() -> Dictionary:
	var description: Dictionary = super()
	description.forward = Space.forward(self)
	description.length = length
	description.height = height  # 3D
	# 2D: description.height = EmergeServer.FULL_WALL
	return description
