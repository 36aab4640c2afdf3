@tool
extends RefCounted
# This gives the library a link for each of the navigation map's.

const Registry := preload("../core/registry.gd")

# The library's link for each of Godot's.
var mirrored: Dictionary[RID, RID] = {}
# The layers that any of them has.
var layers: int = 0


# One that is not yet known takes a link of the library's with the same ends, as after a restore.
func mirror(registry: Registry, links: Array[RID]) -> void:
	var server: EmergeServer = registry.server
	var action: RID = server.action_find("CrossLink")
	var unclaimed: Dictionary[RID, Dictionary] = {}
	for rid: RID in server.get_links():
		if server.link_get(rid).action == action:
			unclaimed[rid] = server.link_get(rid)
	var before: Dictionary[RID, RID] = mirrored
	mirrored = {}
	layers = 0
	for link: RID in links:
		var owner: Object = instance_from_id(NavigationServer3D.link_get_owner_id(link))
		var description: Dictionary = _describe(server, link, owner).merged({"action": action})
		var rid: RID = before.get(link, RID())
		rid = rid if rid in unclaimed else _twin(unclaimed, description)
		if not rid:
			rid = server.link_create(description)
		elif unclaimed[rid] != unclaimed[rid].merged(description, true):
			server.link_set(rid, description)
		unclaimed.erase(rid)
		mirrored[link] = rid
		layers |= NavigationServer3D.link_get_navigation_layers(link)
		if owner and rid:
			registry.bind(rid, owner, owner)
	for rid: RID in unclaimed:
		registry.unbind(rid)
		server.link_destroy(rid)


static func _describe(server: EmergeServer, link: RID, owner: Object) -> Dictionary:
	return {
		"enabled": NavigationServer3D.link_get_enabled(link),
		"from": _grounded(server, NavigationServer3D.link_get_start_position(link)),
		"to": _grounded(server, NavigationServer3D.link_get_end_position(link)),
		"both_ways": NavigationServer3D.link_is_bidirectional(link),
		"cost": NavigationServer3D.link_get_enter_cost(link),
		"capacity": owner.get_meta(&"capacity", 1) if owner else 1,
	}


static func _grounded(server: EmergeServer, point: Vector3) -> Vector3:
	var found: Dictionary = server.find_ground({"to": point})
	return found.point if found.outcome else point


static func _twin(links: Dictionary[RID, Dictionary], description: Dictionary) -> RID:
	var from: Vector3 = description.from
	var to: Vector3 = description.to
	for rid: RID in links:
		var other_from: Vector3 = links[rid].from
		var other_to: Vector3 = links[rid].to
		if from.is_equal_approx(other_from) and to.is_equal_approx(other_to):
			return rid
	return RID()
