extends RefCounted
# A level is a seed's plan, which both sides play: walls, patrol routes and the intruders' tracks.
# It is a grid of yards, and half of the yards' sides have a wall. Its area follows the guards.

const YARD: float = 12.0
const WALL: float = 8.0
const GUARDS_A_YARD: float = 2.0
const GUARDS_AN_INTRUDER: float = 62.5
const POSTS: int = 4
const INTRUDER_SPEED: float = 4.0

var routes: Array[PackedVector3Array] = []
var tracks: Array[Curve3D] = []

var _random: RandomNumberGenerator = RandomNumberGenerator.new()
var _yards: int
var _boxes: Array[AABB] = []
var _mesh: NavigationMesh


func _init(level_seed: int, guards: int) -> void:
	_random.seed = level_seed
	_yards = ceili(sqrt(guards / GUARDS_A_YARD))
	_boxes.append(AABB(Vector3(-4, -1, -4), Vector3(_yards * YARD + 8, 1, _yards * YARD + 8)))
	for yard: int in _yards * _yards:
		for size: Vector3 in [Vector3(WALL, 3, 0.5), Vector3(0.5, 3, WALL)]:
			if _random.randf() < 0.5:
				_boxes.append(AABB(_corner_of(yard), size))
	for guard: int in guards:
		routes.append(_new_route(guard))


# Adds the floor, the walls and their navigation mesh, which is baked once.
func build(parent: Node) -> void:
	var region: NavigationRegion3D = NavigationRegion3D.new()
	for box: AABB in _boxes:
		region.add_child(_new_box(box))
	region.navigation_mesh = _mesh
	parent.add_child(region)
	if _mesh == null:
		_mesh = NavigationMesh.new()
		_mesh.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
		region.navigation_mesh = _mesh
		region.bake_navigation_mesh(false)


func count_polygons() -> int:
	return _mesh.get_polygon_count()


# Each intruder runs from one random place to the next, round the walls.
func lay_tracks(map: RID, seconds: float) -> void:
	for intruder: int in ceili(routes.size() / GUARDS_AN_INTRUDER):
		var track: Curve3D = Curve3D.new()
		var from: Vector3 = _place_in(_random.randi_range(0, _yards * _yards - 1))
		for leg: int in ceili(seconds * INTRUDER_SPEED / YARD):
			var to: Vector3 = _place_in(_yard_near(from, 4))
			for corner: Vector3 in NavigationServer3D.map_get_path(map, from, to, true).slice(1):
				track.add_point(Vector3(corner.x, 0, corner.z))
			from = to
		tracks.append(track)


# Guards who start in one yard start in different rows of it.
func _new_route(guard: int) -> PackedVector3Array:
	var home: int = guard % (_yards * _yards)
	var start: Vector3 = _place_in(home)
	start.z = _corner_of(home).z + 3 + 5 * floori(guard / float(_yards * _yards))
	var route: PackedVector3Array = []
	for post: int in POSTS - 1:
		route.append(_place_in(_yard_near(start, 1)))
	route.append(start)
	return route


func _yard_near(place: Vector3, reach: int) -> int:
	var x: int = floori(place.x / YARD) + _random.randi_range(-reach, reach)
	var z: int = floori(place.z / YARD) + _random.randi_range(-reach, reach)
	return clampi(x, 0, _yards - 1) + _yards * clampi(z, 0, _yards - 1)


func _corner_of(yard: int) -> Vector3:
	return Vector3(yard % _yards, 0, floori(yard / float(_yards))) * YARD


func _place_in(yard: int) -> Vector3:
	var x: float = _random.randf_range(2, YARD - 2)
	return _corner_of(yard) + Vector3(x, 0, _random.randf_range(2, YARD - 2))


static func _new_box(box: AABB) -> StaticBody3D:
	var shape: BoxShape3D = BoxShape3D.new()
	shape.size = box.size
	var collider: CollisionShape3D = CollisionShape3D.new()
	collider.shape = shape
	var body: StaticBody3D = StaticBody3D.new()
	body.position = box.get_center()
	body.add_child(collider)
	return body
