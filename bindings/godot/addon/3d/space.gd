@tool
extends RefCounted
# This is what differs in 3D, for the scripts that are written once for 2D and 3D.

const METRE: float = 1.0
const UP: Vector3 = Vector3.UP
# A baked mesh floats up to this far above the floor.
const FLOAT: float = 1.0


static func forward(node: Node3D) -> Vector3:
	return -node.global_basis.z


static func pose(position: Vector3, facing: Vector3) -> Transform3D:
	return Transform3D(Basis.looking_at(facing), position)


# Turns a level vector a quarter round.
static func across(way: Vector3) -> Vector3:
	return way.cross(Vector3.UP)


# Returns the `base`, `radius` and `height` of an actor's collision shapes, or nothing. Unless it
# has tipped over, they do not change as it turns.
static func fit(actor: Node) -> Dictionary:
	var bounds: AABB = AABB()
	for child: Node in actor.get_children():
		var collider: CollisionShape3D = child as CollisionShape3D
		if collider and collider.shape:
			var box: AABB = collider.global_transform * collider.shape.get_debug_mesh().get_aabb()
			var upright: AABB = collider.transform * collider.shape.get_debug_mesh().get_aabb()
			upright.size *= (actor as Node3D).global_basis.get_scale().abs()
			if absf((actor as Node3D).global_basis.y.normalized().y) > 0.9:
				box = AABB(box.get_center() - upright.size / 2.0, upright.size)
			bounds = bounds.merge(box) if bounds.has_surface() else box
	if not bounds.has_volume():
		return {}
	return {
		"base": bounds.get_center() + Vector3.DOWN * bounds.size.y / 2.0,
		"radius": snappedf(maxf(bounds.size.x, bounds.size.z) / 2.0, 0.001),
		"height": snappedf(bounds.size.y, 0.001),
	}


static func motion_problems(actor: Node) -> PackedStringArray:
	if (actor as CharacterBody3D).motion_mode == CharacterBody3D.MOTION_MODE_GROUNDED:
		return []
	return ["It walks on the ground, so set its actor's Motion Mode to Grounded."]


static func mesh_of(region: NavigationRegion3D) -> NavigationMesh:
	return region.navigation_mesh


static func on_floor(point: Vector3, state: PhysicsDirectSpaceState3D, query: Object) -> Vector3:
	var ray: PhysicsRayQueryParameters3D = query
	ray.from = point + UP * FLOAT / 4.0
	ray.to = point - UP * FLOAT
	return state.intersect_ray(ray).get("position", point)


# The outline and the height of what a door cuts out of a baked mesh. One that is thinner than a
# cell of the bake, 0.25 m by default, can fall between two and cut nothing.
static func shape_gap(obstacle: NavigationObstacle3D, half_width: float) -> void:
	var corner: Vector3 = Vector3(half_width, 0.0, 0.15)
	var other: Vector3 = Vector3(-half_width, 0.0, 0.15)
	obstacle.vertices = [corner, other, -corner, -other]
	obstacle.position.y = -0.25
	obstacle.height = 1.5
