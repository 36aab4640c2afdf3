@tool
extends RefCounted
# This is what differs in 2D, for the scripts that are written once for 2D and 3D.

const METRE: float = 32.0
const UP: Vector2 = Vector2.ZERO


static func forward(node: Node2D) -> Vector2:
	return node.global_transform.x


static func pose(position: Vector2, facing: Vector2) -> Transform2D:
	return Transform2D(facing.angle(), position)


# Turns a vector a quarter round.
static func across(way: Vector2) -> Vector2:
	return way.orthogonal()


# Returns the `base` and `radius` of an actor's collision shapes, or nothing.
static func fit(actor: Node) -> Dictionary:
	var bounds: Rect2 = Rect2()
	for child: Node in actor.get_children():
		var collider: CollisionShape2D = child as CollisionShape2D
		if collider and collider.shape:
			var size: Vector2 = collider.shape.get_rect().size * collider.global_scale.abs()
			var middle: Vector2 = collider.to_global(collider.shape.get_rect().get_center())
			var box: Rect2 = Rect2(middle - size / 2.0, size)
			bounds = bounds.merge(box) if bounds.has_area() else box
	if not bounds.has_area():
		return {}
	var width: float = maxf(bounds.size.x, bounds.size.y)
	return {"base": bounds.get_center(), "radius": snappedf(width / 2.0, 0.01)}


static func motion_problems(actor: Node) -> PackedStringArray:
	if (actor as CharacterBody2D).motion_mode == CharacterBody2D.MOTION_MODE_FLOATING:
		return []
	return ["It walks as seen from above, so set its actor's Motion Mode to Floating."]


static func mesh_of(region: NavigationRegion2D) -> NavigationPolygon:
	return region.navigation_polygon


static func on_floor(point: Vector2, _state: PhysicsDirectSpaceState2D, _query: Object) -> Vector2:
	return point


# The outline of what a door cuts out of a baked mesh.
static func shape_gap(obstacle: NavigationObstacle2D, half_width: float) -> void:
	var corner: Vector2 = Vector2(half_width, 2.0)
	var other: Vector2 = Vector2(-half_width, 2.0)
	obstacle.vertices = [corner, other, -corner, -other]
