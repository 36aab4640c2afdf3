extends Node3D
## The rules of the 3D level: take the key, take the gold from the vault, and get back out.

@onready var _player: Player = $Player
@onready var _squad: EmergeHivemind3D = $Squad
@onready var _exit: Node3D = $Exit
@onready var _hud: Hud = $Hud


func _process(_delta: float) -> void:
	_hud.show_alert(_squad.get_alert())
	_hud.health.value = float(_player.health) / _player.max_health
	_hud.light.value = _player.body.visibility
	_hud.objective.text = _objective()
	if _player.health == 0:
		_hud.show_ending("You were shot.\nR restarts, and F9 loads.")
	elif "gold" in _player.items and _player.position.distance_to(_exit.position) < 1.3:
		_hud.show_ending("You got away with the gold!\nR restarts.")


func _objective() -> String:
	if "gold" in _player.items:
		return "Get back to the green ring."
	if "key" in _player.items:
		return "Take the gold from the vault, behind the wall."
	return "Climb to the gallery and take the key. Keep out of the light."
