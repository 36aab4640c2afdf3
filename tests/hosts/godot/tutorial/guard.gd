extends CharacterBody3D


func _ready() -> void:
	$EmergeAgent3D.saw.connect(func(other: Node) -> void: print("Halt, ", other.name, "!"))


func action_grab(action: EmergeAction, target: Node3D) -> bool:
	if not await action.wait(0.5) or position.distance_to(target.position) > 2:
		return false
	print("Caught!")
	target.position = Vector3(0, 1, 13)
	return true
