extends Node2D
## The rules of the 2D level: take the gem and get back out, without being grabbed.

const REACH: float = 30.0

@onready var _thief: Thief = $Thief
@onready var _watch: EmergeHivemind2D = $Watch
@onready var _gem: Node2D = $Gem
@onready var _exit: Node2D = $Exit
@onready var _hud: Hud = $Hud


func _process(_delta: float) -> void:
	if _thief.position.distance_to(_gem.position) < REACH:
		_gem.hide()
	_hud.show_alert(_watch.get_alert())
	_hud.objective.text = "Take the gem." if _gem.visible else "Get back to the green mat."
	if _thief.is_caught:
		_hud.show_ending("You were caught.\nR restarts.")
	elif not _gem.visible and _thief.position.distance_to(_exit.position) < REACH:
		_hud.show_ending("You got away with the gem!\nR restarts.")
