@tool
extends RefCounted
# This finds cover with a server of its own, so that it works in the editor and leaves a game alone.

const Registry := preload("../core/registry.gd")
const Ground := preload("ground.gd")
const Navigation := preload("navigation.gd")
const Physics := preload("physics.gd")
const Space := preload("space.gd")


static func find_cover(world: EmergeWorld3D, options: Dictionary) -> Array[EmergeCover3D]:
	var registry: Registry = world._new_registry()
	var navigation: Navigation = Navigation.new(registry, world.get_world_3d().navigation_map)
	var physics: Physics = Physics.new()
	physics.let_pass(RID(), _moving_colliders(world))
	physics.lend(world, registry.server)
	navigation.update(world, physics, false)
	var covers: Array[EmergeCover3D] = []
	var ground: Ground = navigation.ground
	if ground.pieces.is_empty():
		push_error("Cover is found along a navigation region, and none is baked and ready.")
		return covers
	var box: AABB = ground.bounds.grow(world._metre())
	var whole: Dictionary = {"low": box.position, "high": box.end}
	registry.server.generate_cover(options.merged(whole))
	for rid: RID in registry.server.get_spots():
		covers.append(_to_node(registry.server.spot_get(rid)))
	return covers


static func _moving_colliders(world: EmergeWorld3D) -> Array[RID]:
	var rids: Array[RID] = []
	var scene: Node = world.get_tree().edited_scene_root
	scene = scene if scene else world.get_tree().root
	for node: Node in scene.find_children("*", "Node3D", true, false):
		if node is EmergeDoor3D or node is CharacterBody3D or node is RigidBody3D:
			rids.append_array(Physics.colliders_of(node))
	return rids


static func _to_node(spot: Dictionary) -> EmergeCover3D:
	var cover: EmergeCover3D = EmergeCover3D.new()
	var place: Vector3 = spot.position
	var facing: Vector3 = spot.forward
	cover.name = "Cover"
	cover.transform = Space.pose(place, facing)
	cover.length = spot.length
	cover.height = spot.height  # 3D
	return cover
