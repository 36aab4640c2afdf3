extends SceneTree
# Plays the manual's level with the keys that it names.

var level


func expect(claim, holds, seconds):
	var passed = 0.0
	while not holds.call() and passed < seconds:
		passed += await level.get_node("EmergeWorld3D").ticked
	if holds.call():
		print("ok      ", claim)
	else:
		push_error("FAILED  " + claim)


func _initialize():
	level = load("res://level.tscn").instantiate()
	var guard = level.get_node("Guard")
	var player = level.get_node("Player")
	root.add_child(level)
	await expect("the guard walks to one spot", func(): return guard.position.x < -4, 12)
	await expect("and to the other", func(): return guard.position.x > 4, 12)
	Input.action_press("ui_up")
	await expect("the player reaches the wall", func(): return player.position.z < 5.5, 3)
	Input.action_release("ui_up")
	var agent = guard.get_node("EmergeAgent3D")
	await expect("the wall hides him", func(): return agent.get_beliefs().is_empty(), 0)
	Input.action_press("ui_accept")
	await expect("a whistle brings the guard to its end", func(): return guard.position.z > 1, 8)
	Input.action_press("ui_right")
	await expect("the player steps out", func(): return player.position.x > 9, 3)
	Input.action_release("ui_right")
	await expect("the guard catches him", func(): return player.position.z > 12, 8)
	quit()
