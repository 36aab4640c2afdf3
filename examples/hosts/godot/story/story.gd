class_name Story
extends Node
## Plays both levels with a scripted player, and checks what happens. It stops at a false claim.
##
## Each child has chapters: functions named chapter_NAME. A pattern after `--` chooses among them.

## This is not emitted, so awaiting it stops a chapter.
signal never

const STICK: Dictionary[StringName, Vector2] = {
	&"left": Vector2.LEFT, &"right": Vector2.RIGHT, &"up": Vector2.UP, &"down": Vector2.DOWN
}

var _claims: int = 0


func _ready() -> void:
	await get_tree().process_frame
	# This node is then no level, and outlives each change of scene.
	get_tree().current_scene = null
	var pattern: RegEx = RegEx.create_from_string("|".join(OS.get_cmdline_user_args()))
	for part: Node in get_children():
		for method: Dictionary in part.get_method_list():
			var title: String = method.name
			if title.begins_with("chapter_") and pattern.search(title):
				await part.call(title)
	print("The story ended, and %d claims held." % _claims)
	get_tree().quit(0 if _claims else 1)


## Await this: after a false claim it never returns.
func claim(words: String, holds: bool) -> void:
	print("ok      " if holds else "FAILED  ", words)
	_claims += 1
	if not holds:
		get_tree().quit(1)
		await never


## Starts a level afresh, and returns it.
func open(path: String) -> Node:
	seed(1)
	steer(Vector2.ZERO)
	get_tree().paused = false
	get_tree().change_scene_to_file(path)
	await get_tree().scene_changed
	await wait(0.1)
	return get_tree().current_scene


## Returns whether something comes to hold within so many seconds.
func within(seconds: float, holds: Callable) -> bool:
	for frame: int in roundi(seconds * Engine.physics_ticks_per_second):
		if holds.call():
			return true
		await get_tree().physics_frame
	return false


func wait(seconds: float) -> void:
	await within(seconds, func() -> bool: return false)


## Returns a list that gains the arguments of each emission of a signal.
func record(event: Signal) -> Array[Array]:
	var emissions: Array[Array] = []
	event.connect(func(...arguments: Array) -> void: emissions.append(arguments))
	return emissions


func hold(key: Key, is_down: bool) -> void:
	var event: InputEventKey = InputEventKey.new()
	event.physical_keycode = key
	event.pressed = is_down
	Input.parse_input_event(event)


func tap(key: Key) -> void:
	for is_down: bool in [true, false]:
		hold(key, is_down)
		await wait(0.05)


func steer(way: Vector2) -> void:
	for action: StringName in STICK:
		if way.dot(STICK[action]) > 0:
			Input.action_press(action, way.dot(STICK[action]))
		else:
			Input.action_release(action)


## Steers by the offset that a function gives, until that is short or the game has ended.
func walk(offset: Callable, near: float) -> void:
	await within(15, _step.bind(offset, near))
	steer(Vector2.ZERO)


func _step(offset: Callable, near: float) -> bool:
	var way: Vector2 = offset.call()
	steer(way.normalized())
	return way.length() < near or get_tree().paused
