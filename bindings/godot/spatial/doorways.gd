@tool
extends RefCounted
# A door cuts a gap in the baked mesh, and a link of Godot's bridges it. Godot can leave a link out
# of one query only by its layers. So doorways share a layer that the game does not use, and one
# that is barred to somebody is lent a layer of its own.

const Ground := preload("ground.gd")

var by_link: Dictionary[RID, Doorway] = {}
# All the layers that are set aside for doorways.
var layers: int = 0

var _server: EmergeServer
var _map: RID
var _shared: int = 0
var _by_door: Dictionary[RID, Doorway] = {}
# The doorways that have a layer of their own. The one that was barred longest ago is first.
var _borrowers: Array[Doorway] = []


func _init(server: EmergeServer, map: RID) -> void:
	_server = server
	_map = map


# The low half of the layers is left to the game, as is any that it uses.
func set_aside(used: int) -> void:
	if layers == 0xffff0000 & ~used:
		return
	layers = 0xffff0000 & ~used
	_shared = layers & -layers
	_borrowers.clear()
	for doorway: Doorway in by_link.values():
		doorway.set_layer(_shared)


# Bridges each door between the ground on its two sides, and returns the pieces of ground for that.
func bridge(metre: float) -> Array[Array]:
	var pieces: Array[Array] = []
	var before: Dictionary[RID, Doorway] = _by_door
	_by_door = {}
	by_link = {}
	for door: RID in _server.get_doors():
		var doorway: Doorway = before[door] if door in before else Doorway.new(_map, _shared)
		var posts: Dictionary = _server.door_get(door)
		var left: Vector3 = posts.left
		var right: Vector3 = posts.right
		var through: Vector3 = Ground.Space.across(right - left).normalized() * metre
		var middle: Vector3 = (left + right) / 2.0
		doorway.set_ends(_grounded(middle - through, middle), _grounded(middle + through, middle))
		doorway.has_two_sides = (doorway.to - doorway.from).dot(through) > metre * metre * 1.5
		_by_door[door] = doorway
		by_link[doorway.link] = doorway
		var room: float = maxf(left.distance_to(right) / 2.0 - 0.5 * metre, 0.05 * metre)
		pieces.append([-1, Ground.band(doorway.from, doorway.to, room), RID()])
	_borrowers = _borrowers.filter(func(each: Doorway) -> bool: return each.link in by_link)
	return pieces


func is_barred(doorway: Doorway, query: Dictionary) -> bool:
	var step: Dictionary = query.merged({"from": doorway.from, "to": doorway.to}, true)
	return _server.get_step_cost(step) >= EmergeServer.IMPASSABLE


# Returns the doorway's own layer. Godot heeds a new one after a frame or two.
func own_layer(doorway: Doorway) -> int:
	if doorway not in _borrowers:
		var spare: int = layers & ~_shared
		for each: Doorway in _borrowers:
			spare &= ~each.layer
		if spare == 0 and _borrowers:
			var oldest: Doorway = _borrowers.pop_front()
			spare = oldest.layer
			oldest.set_layer(_shared)
		doorway.set_layer(spare & -spare if spare else _shared)
	_borrowers.erase(doorway)
	_borrowers.append(doorway)
	return doorway.layer


func _grounded(point: Vector3, otherwise: Vector3) -> Vector3:
	var found: Dictionary = _server.find_ground({"to": point})
	return found.point if found.outcome else otherwise


class Doorway:
	var link: RID = NavigationServer3D.link_create()
	var from: Vector3
	var to: Vector3
	var has_two_sides: bool
	var layer: int

	func _init(map: RID, first_layer: int) -> void:
		NavigationServer3D.link_set_map(link, map)
		set_layer(first_layer)

	func _notification(what: int) -> void:
		if what == NOTIFICATION_PREDELETE:
			NavigationServer3D.free_rid(link)

	func set_ends(start: Vector3, end: Vector3) -> void:
		from = start
		to = end
		NavigationServer3D.link_set_start_position(link, start)
		NavigationServer3D.link_set_end_position(link, end)

	func set_layer(bit: int) -> void:
		layer = bit
		NavigationServer3D.link_set_navigation_layers(link, bit)

	func holds(point: Vector3) -> bool:
		var half: float = from.distance_to(to) / 2.0
		return point.distance_to((from + to) / 2.0) < half
