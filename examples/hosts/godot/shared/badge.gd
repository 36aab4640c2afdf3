class_name Badge
extends Node2D
## What floats over a guard: his awareness meter and his speech bubble.

## The library names a call, and the game chooses its words: the caller's, and those of the reply.
const LINES: Dictionary[String, Array] = {
	"suspicious": ["What was that?", "Check it out."],
	"contact": ["Contact!", "I'm on it!"],
	"under_fire": ["Taking fire!", "Get to cover!"],
	"flanked": ["I'm flanked!", "Get out of there!"],
	"reloading": ["Reloading!", "Got you covered!"],
	"moving": ["Moving!", "Go, go!"],
	"lost": ["Lost him!", "Close in!"],
	"search": ["Spread out. Find him.", "Searching."],
	"calm": ["He's gone.", "Back to patrol."],
}
const RADIUS: float = 11.0

## How aware he is of the player, from 0 to 1.
var awareness: float = 0.0:
	set(value):
		if value != awareness:
			awareness = value
			queue_redraw()

@onready var bubble: Control = $Bubble
@onready var words: Label = $Bubble/Words
@onready var _timer: Timer = $Timer


func _draw() -> void:
	if awareness < 0.01:
		return
	var color: Color = Color.GOLD.lerp(Color.ORANGE, awareness) if awareness < 1 else Color.TOMATO
	draw_circle(Vector2.ZERO, RADIUS + 4, Color(0.05, 0.06, 0.1, 0.85), true, -1, true)
	draw_arc(Vector2.ZERO, RADIUS, -PI / 2, TAU * awareness - PI / 2, 32, color, 3, true)
	var mark: String = "?" if awareness < 1 else "!"
	draw_string(
		ThemeDB.fallback_font, Vector2(-10, 6), mark, HORIZONTAL_ALIGNMENT_CENTER, 20, 16, color
	)


func say(text: String) -> void:
	words.text = text
	bubble.show()
	_timer.start()


func _on_barked(call_name: String) -> void:
	say(str(LINES[call_name][0]))


func _on_replied(call_name: String, _caller: Node) -> void:
	say(str(LINES[call_name][1]))
