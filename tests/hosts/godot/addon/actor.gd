extends CharacterBody3D
# An actor whose leaves write down what happens to them.

signal bell

var notes = []
var is_hungry = false
var mischief: Callable


func action_work(action: EmergeAction, seconds: float = 1.0) -> bool:
	notes.append("start")
	action.halted.connect(func(): notes.append("halt " + action.name))
	if not await action.wait(seconds - action.head_start):
		return false
	notes.append("end")
	return true


func action_note(
	_action: EmergeAction, text: String, target: Node = null, at := Vector3.INF
) -> bool:
	notes.append([text, target, at] if target else text)
	return true


func action_listen(action: EmergeAction) -> bool:
	notes.append("rung" if await action.until(bell) else "unrung")
	return true


func action_doze(_action: EmergeAction) -> bool:
	await get_tree().create_timer(0.5).timeout
	return true


func action_heave(action: EmergeAction) -> bool:
	action.locked = true
	return await action_work(action)


func action_pace(action: EmergeAction) -> bool:
	return await action.wait() and await action_aim(action, Vector3.ZERO)


func action_aim(action: EmergeAction, at: Vector3) -> bool:
	notes.append(at)
	while await action.wait():
		notes[-1] = action.ports.get("at")
	return true


func action_drone(action: EmergeAction) -> bool:
	while true:
		await action.wait()
		notes.append("hum")
	return true


func action_trip(action: EmergeAction, after: float) -> bool:
	if after > 0:
		await action.wait(after)
	var nobody = null
	nobody.fall()
	return true


func action_meddle(_action: EmergeAction) -> bool:
	mischief.call()
	return true


func condition_is_hungry(expected: bool = true) -> bool:
	return is_hungry == expected


func condition_is_broken() -> bool:
	return [][0]


func condition_is_meddling() -> bool:
	mischief.call()
	return true


# This is no leaf, since it takes no action.
func action_pressed(_name: String) -> void:
	pass
