@tool
extends RefCounted
# This lends Godot's physics to a server. Rays pass through the colliders of bodies and of doors,
# since the library knows those by itself.

const Space := preload("space.gd")

var is_outdated: bool = true

var _query: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.new()
var _passed: Dictionary[RID, Array] = {}
# How many owners let rays pass each collider.
var _owners: Dictionary[RID, int] = {}
var _have_passed_changed: bool = false


static func colliders_of(node: Node) -> Array[RID]:
	var rids: Array[RID] = []
	for each: Node in [node] + node.find_children("*", "PhysicsBody3D", true, false):
		if each is PhysicsBody3D:
			rids.append((each as PhysicsBody3D).get_rid())
	return rids


func let_pass(owner: RID, colliders: Array[RID]) -> void:
	if _passed.get(owner, []) == colliders:
		return
	_have_passed_changed = true
	for collider: RID in _passed.get(owner, []):
		_owners[collider] -= 1
		if _owners[collider] == 0:
			_owners.erase(collider)
	for collider: RID in colliders:
		_owners[collider] = _owners.get(collider, 0) + 1
	_passed.erase(owner)
	if colliders:
		_passed[owner] = colliders


func lend(world: EmergeWorld3D, server: EmergeServer) -> void:
	if _have_passed_changed:
		_query.exclude = _owners.keys()
	if is_outdated:
		var masks: Array = [
			world.sight_mask, world.sound_mask, world.fire_mask, world.movement_mask
		]
		var state: PhysicsDirectSpaceState3D = world.get_world_3d().direct_space_state
		server.use_physics(state, _query, masks, world.sound_through_walls)
	_have_passed_changed = false
	is_outdated = false


func on_floor(world: EmergeWorld3D, points: PackedVector3Array) -> PackedVector3Array:
	var state: PhysicsDirectSpaceState3D = world.get_world_3d().direct_space_state
	_query.collision_mask = world.movement_mask
	for index: int in points.size():
		points[index] = Space.on_floor(points[index], state, _query)
	return points
