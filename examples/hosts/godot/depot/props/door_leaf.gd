extends StaticBody3D
## Swings as its EmergeDoor3D says, whether the player, an agent or a loaded save has changed that.


func _on_state_changed(state: EmergeServer.DoorState) -> void:
	var is_open: bool = state == EmergeServer.DOOR_OPEN
	set_collision_layer_value(3, not is_open)
	create_tween().tween_property(self, ^"rotation:y", 1.7 if is_open else 0.0, 0.3)
