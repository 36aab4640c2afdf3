class_name Ladder
extends NavigationLink3D
## A plain navigation link, which starts at the ladder's foot. Agents need nothing more of it.

const SPEED: float = 2.5


## Its two ends, with the one that is nearer to a point first.
func get_ends_from(point: Vector3) -> PackedVector3Array:
	var foot: Vector3 = get_global_start_position()
	var top: Vector3 = get_global_end_position()
	return [foot, top] if point.distance_to(foot) < point.distance_to(top) else [top, foot]


## Moves a climber for one frame, and returns whether he has arrived. It keeps no state, so a climb
## goes on from a save.
func carry(climber: Node3D, goal: Vector3) -> bool:
	var at: Vector3 = climber.global_position
	var next: Vector3 = goal
	if absf(goal.y - at.y) > 0.01:
		var rungs: Vector3 = get_global_start_position()
		var is_on_rungs: bool = Vector2(at.x - rungs.x, at.z - rungs.z).length() < 0.01
		next = Vector3(rungs.x, goal.y if is_on_rungs else at.y, rungs.z)
	climber.global_position = at.move_toward(next, SPEED * get_physics_process_delta_time())
	climber.global_basis = global_basis
	return climber.global_position.is_equal_approx(goal)
