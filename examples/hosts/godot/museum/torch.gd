extends Node2D
## Draws a watchman's field of view, as far as the walls let it reach.

const RAYS: int = 48
const WALLS_AND_DOORS: int = 0b101
const NEAR: Color = Color(1.0, 0.85, 0.45, 0.45)
const FAR: Color = Color(1.0, 0.85, 0.45, 0.06)

@export var sight: EmergeSight2D

var _rim: PackedVector2Array = []


func _physics_process(_delta: float) -> void:
	var space: PhysicsDirectSpaceState2D = get_world_2d().direct_space_state
	_rim.clear()
	for index: int in RAYS + 1:
		var angle: float = deg_to_rad(sight.field_of_view) * (float(index) / RAYS - 0.5)
		var end: Vector2 = to_global(Vector2.from_angle(angle) * sight.range)
		var hit: Dictionary = space.intersect_ray(
			PhysicsRayQueryParameters2D.create(global_position, end, WALLS_AND_DOORS)
		)
		end = hit.get("position", end)
		_rim.append(to_local(end))
	queue_redraw()


func _draw() -> void:
	for index: int in range(1, _rim.size()):
		var corners: PackedVector2Array = [Vector2.ZERO, _rim[index - 1], _rim[index]]
		draw_primitive(corners, [NEAR, _shade(corners[1]), _shade(corners[2])], [])


func _shade(point: Vector2) -> Color:
	return NEAR.lerp(FAR, point.length() / sight.range)
