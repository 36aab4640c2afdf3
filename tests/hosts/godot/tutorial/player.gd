extends CharacterBody3D


func _physics_process(_delta: float) -> void:
	var way: Vector2 = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	velocity = Vector3(way.x, 0, way.y) * 4
	move_and_slide()
	if Input.is_action_just_pressed("ui_accept"):
		$EmergeBody3D.emit_sound(30)
