extends StaticBody2D
## Swings as its EmergeDoor2D says, whether the thief or a watchman has changed that.


func _on_state_changed(state: EmergeServer.DoorState) -> void:
	var is_open: bool = state == EmergeServer.DOOR_OPEN
	set_collision_layer_value(3, not is_open)
	create_tween().tween_property(self, ^"rotation", PI / 2 if is_open else 0.0, 0.3)
