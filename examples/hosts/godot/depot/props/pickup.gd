extends Area3D
## A thing to take. It is hidden and not freed, so that a save can bring it back.

const SAVED: PackedStringArray = ["visible"]

@export var item: String


func _process(delta: float) -> void:
	rotate_y(2 * delta)


func _on_body_entered(body: Node3D) -> void:
	if visible and body is Player:
		(body as Player).items.append(item)
		hide()
