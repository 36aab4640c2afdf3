@tool
extends CollisionPolygon2D
## A wall or an exhibit, which draws its own outline.

@export var color: Color = Color(0.42, 0.47, 0.62)


func _draw() -> void:
	draw_colored_polygon(Transform2D(0, Vector2(4, 6)) * polygon, Color(0, 0, 0, 0.3))
	draw_colored_polygon(polygon, color)
	draw_polyline(polygon + polygon.slice(0, 1), color.lightened(0.25), 1.5, true)
