class_name Hud
extends CanvasLayer
## The text and the bars over a level, and the keys that both levels share.

const ALERTS: Dictionary[int, String] = {
	EmergeServer.ALERT_LOW: "[color=pale_green]CALM",
	EmergeServer.ALERT_HIGH: "[color=gold]SEARCHING",
	EmergeServer.ALERT_COMBAT: "[color=tomato]ALARM",
}
## Intents, beliefs, noises, sight, paths, spots, hiveminds, links and doors.
const OVERLAY: int = 0b111_1110_0110

## An EmergeWorld3D or an EmergeWorld2D.
@export var world: Node
@export_file("*.tscn") var other_level: String

@onready var objective: Label = $Objective
@onready var banner: Label = $Banner
@onready var health: ProgressBar = $Bars/Health
@onready var light: ProgressBar = $Bars/Light
@onready var _alert: RichTextLabel = $Alert
@onready var _notice: Label = $Notice
@onready var _notice_timer: Timer = $Notice/Timer


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"overlay"):
		world.set(&"overlay", 0 if world.get(&"overlay") else OVERLAY)
	elif event.is_action_pressed(&"restart"):
		_open(owner.scene_file_path)
	elif event.is_action_pressed(&"other_level"):
		_open(other_level)


func show_alert(alert: EmergeServer.Alert) -> void:
	_alert.text = ALERTS[alert]


## Shows a line for a moment.
func notify(text: String) -> void:
	_notice.text = text
	_notice.show()
	_notice_timer.start()


## Stops the game under a banner. With no text, the game goes on.
func show_ending(text: String) -> void:
	banner.text = text
	banner.visible = not text.is_empty()
	get_tree().paused = banner.visible


func _open(level: String) -> void:
	get_tree().paused = false
	get_tree().change_scene_to_file(level)
