class_name Lamp
extends SpotLight3D
## A light that the rules know of, so that the shadows that are drawn are the ones that hide.

const LEVEL_AND_DOORS: int = 0b101


## How brightly it lights a point, from 0 to 1.
func get_light_at(point: Vector3) -> float:
	var way: Vector3 = to_local(point)
	var off_axis: float = rad_to_deg(way.angle_to(Vector3.FORWARD)) / spot_angle
	if off_axis > 1 or way.length() > spot_range:
		return 0.0
	var ray: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.create(
		global_position, point, LEVEL_AND_DOORS
	)
	if get_world_3d().direct_space_state.intersect_ray(ray):
		return 0.0
	return smoothstep(1.0, 0.8, off_axis)
