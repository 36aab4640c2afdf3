extends Node2D
# This draws the library's debug lines over the game.

var _points: PackedVector2Array = []
var _colors: PackedColorArray = []


func _init() -> void:
	top_level = true
	z_index = RenderingServer.CANVAS_ITEM_Z_MAX


func _draw() -> void:
	if _points:
		draw_multiline_colors(_points, _colors)


func show_lines(points: PackedVector2Array, colors: PackedColorArray) -> void:
	_points = points
	_colors = colors
	queue_redraw()
