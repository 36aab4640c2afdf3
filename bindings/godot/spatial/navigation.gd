@tool
extends RefCounted
# This lends Godot's navigation map to a server: its ground, its links and its paths.

const Registry := preload("../core/registry.gd")
const Doorways := preload("doorways.gd")
const Ground := preload("ground.gd")
const Links := preload("links.gd")
const Physics := preload("physics.gd")

# Godot builds a new level's map on another thread. This is the longest that a world waits for it.
const MOST_WAIT_MSEC: int = 2000
const ALL_LAYERS: int = 0xffffffff

var ground: Ground = Ground.new()

var _registry: Registry
var _map: RID
var _links: Links = Links.new()
var _doorways: Doorways
var _iteration: int = -1
var _is_ready: bool = false
var _first_frame: int = Engine.get_physics_frames()
var _first_msec: int = -1
var _query: NavigationPathQueryParameters3D = NavigationPathQueryParameters3D.new()
var _result: NavigationPathQueryResult3D = NavigationPathQueryResult3D.new()


func _init(registry: Registry, map: RID) -> void:
	_registry = registry
	_map = map
	_doorways = Doorways.new(registry.server, map)
	_query.map = map
	_query.metadata_flags = NavigationPathQueryParameters3D.PATH_METADATA_INCLUDE_RIDS
	_query.path_search_max_polygons = 0


# Until the map holds the level, agents would walk through its walls, and then find no way through
# its doors.
func get_ready(world: EmergeWorld3D, physics: Physics) -> bool:
	if not _is_ready and Engine.get_physics_frames() > _first_frame + 1:
		_first_msec = Time.get_ticks_msec() if _first_msec < 0 else _first_msec
		if _holds_its_regions():
			update(world, physics, false)
			_is_ready = _doorways.by_link.values().all(_is_joined)
		_is_ready = _is_ready or Time.get_ticks_msec() > _first_msec + MOST_WAIT_MSEC
	return _is_ready


func update(world: EmergeWorld3D, physics: Physics, have_doors_changed: bool) -> void:
	var iteration: int = NavigationServer3D.map_get_iteration_id(_map)
	if iteration == _iteration and not have_doors_changed:
		return
	var server: EmergeServer = _registry.server
	if ground.copy(world, physics, _map) or have_doors_changed or _iteration < 0:
		server.set_ground(ground.pieces)
		server.use_navigation(_route if ground.pieces else Callable())
		var bridges: Array[Array] = _doorways.bridge(world._metre())
		if bridges:
			server.set_ground(ground.pieces + bridges)
	_iteration = iteration
	if server.action_find("CrossLink") != null:
		_links.mirror(_registry, NavigationServer3D.map_get_links(_map).filter(_is_games_link))
	server.set_straight_best(_has_even_costs())
	_doorways.set_aside(ground.layers | _links.layers)
	server.navigation_changed()


# A restore has replaced the library's links and doors.
func forget() -> void:
	_links.mirrored = {}
	_iteration = -1


func _holds_its_regions() -> bool:
	var regions: Array[RID] = NavigationServer3D.map_get_regions(_map)
	var last: RID = RID()
	for region: RID in regions.filter(NavigationServer3D.region_get_enabled):
		if NavigationServer3D.region_get_iteration_id(region) == 0:
			return false
		last = region if NavigationServer3D.region_get_bounds(region).size else last
	if not last or NavigationServer3D.map_get_iteration_id(_map) == 0:
		return not last
	var point: Vector3 = NavigationServer3D.region_get_closest_point(last, Vector3.ZERO)
	var owner: RID = NavigationServer3D.map_get_closest_point_owner(_map, point)
	return (
		owner in regions
		and NavigationServer3D.map_get_closest_point(_map, point).is_equal_approx(point)
	)


# The way between its ends is straight once the map has its link.
func _is_joined(doorway: Doorways.Doorway) -> bool:
	_query.navigation_layers = ALL_LAYERS
	_query.start_position = doorway.from
	_query.target_position = doorway.to
	_query.path_search_max_distance = 0.0
	NavigationServer3D.query_path(_query, _result)
	var straight: float = doorway.from.distance_to(doorway.to)
	return not doorway.has_two_sides or absf(_result.path_length - straight) < straight / 4.0


func _has_even_costs() -> bool:
	for region: RID in NavigationServer3D.map_get_regions(_map):
		if (
			NavigationServer3D.region_get_travel_cost(region) != 1.0
			or NavigationServer3D.region_get_enter_cost(region) != 0.0
		):
			return false
	for link: RID in NavigationServer3D.map_get_links(_map):
		if NavigationServer3D.link_get_travel_cost(link) < 1.0:
			return false
	return true


func _is_games_link(link: RID) -> bool:
	return link not in _doorways.by_link


# Each barred doorway that the path goes through is left out of another try.
func _route(query: Dictionary) -> Array:
	var is_sound: bool = query.flags & EmergeServer.NAVIGATION_SOUND
	var own: int = query.abilities & ALL_LAYERS
	var layers: int = own if own and not is_sound else ground.layers
	_query.navigation_layers = layers | _doorways.layers
	_query.start_position = query.from
	_query.target_position = query.to
	_query.path_search_max_distance = query.max_length
	while true:
		NavigationServer3D.query_path(_query, _result)
		var barred: Doorways.Doorway = null if is_sound else _first_barred(query)
		if barred == null:
			break
		var layer: int = _doorways.own_layer(barred)
		if _query.navigation_layers & layer == 0:
			return []
		_query.navigation_layers &= ~layer
	return [_result.path, {}] if is_sound else _with_links(query)


func _first_barred(query: Dictionary) -> Doorways.Doorway:
	if _doorways.by_link:
		for rid: RID in _result.path_rids:
			if rid in _doorways.by_link and _doorways.is_barred(_doorways.by_link[rid], query):
				return _doorways.by_link[rid]
	return null


# Godot starts a path from inside a doorway at its mouth, which would turn the walker back.
func _with_links(query: Dictionary) -> Array:
	var rids: Array[RID] = _result.path_rids
	var from: Vector3 = query.from
	var first: int = 0
	for index: int in mini(rids.size() - 1, 3) if _doorways.by_link else 0:
		if rids[index] in _doorways.by_link and _doorways.by_link[rids[index]].holds(from):
			first = index + 1
	var links: Dictionary = {}
	for index: int in range(first, rids.size()) if _links.mirrored else []:
		if rids[index] in _links.mirrored:
			links[index - first] = _links.mirrored[rids[index]]
	return [_result.path.slice(first), links]
