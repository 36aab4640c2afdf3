extends Node
## The chapters of the 2D level.

const LEVEL: String = "res://museum/museum.tscn"

var _level: Node
var _thief: Thief
var _door: EmergeDoor2D
var _hud: Hud
var _watchmen: Array[Watchman] = []

@onready var _story: Story = get_parent()


func chapter_keys() -> void:
	await _story.open("res://depot/depot.tscn")
	for level: String in [LEVEL, "res://depot/depot.tscn"]:
		await _story.tap(KEY_TAB)
		await _story.claim(
			"Tab leads to " + level, get_tree().current_scene.scene_file_path == level
		)
		await _story.tap(KEY_F3)
		var world: Node = get_tree().current_scene.get_node("World")
		await _story.claim("F3 turns its overlay on", world.get(&"overlay") != 0)


func chapter_rounds() -> void:
	await _open()
	var unvisited: Array[Node] = _level.get_node("Patrol").get_children()
	await _story.claim(
		"watchmen patrol every room", await _story.within(60, _visit.bind(unvisited))
	)
	var doors: Array[Node] = get_tree().get_nodes_in_group(&"doors")
	await _story.claim(
		"they open a door on the way",
		doors.any(func(door: EmergeDoor2D) -> bool: return door.state == EmergeServer.DOOR_OPEN)
	)


func chapter_whistle() -> void:
	await _open()
	var dora: Watchman = _watchmen[0]
	dora.agent.max_speed = 0
	_thief.position = Vector2(350, 290)
	dora.position = Vector2(480, 290)
	dora.rotation = PI
	dora.agent.turn_rate = 1
	await _story.claim(
		"a wall hides the thief", not await _story.within(3, dora.agent.sees.bind(_thief))
	)
	await _open()
	_thief.position = Vector2(340, 300)
	await _story.tap(KEY_SPACE)
	await _story.claim("his whistle starts a search", await _story.within(1, _is_in.bind("Search")))
	await _story.claim(
		"a watchman finds and chases him", await _story.within(12, _is_in.bind("Chase"))
	)
	await _story.claim(
		"he is caught", await _story.within(9, func() -> bool: return "caught" in _hud.banner.text)
	)


func chapter_gem() -> void:
	await _open()
	for watchman: Watchman in _watchmen:
		watchman.queue_free()
	var way: PackedVector2Array = [
		Vector2(125, 600),
		Vector2(430, 520),
		Vector2(430, 270),
		Vector2(800, 270),
		Vector2(860, 210)
	]
	await _walk(way)
	await _story.tap(KEY_E)
	await _story.claim("the thief opens a door", _door.state == EmergeServer.DOOR_OPEN)
	await _walk([Vector2(1060, 210)])
	way.reverse()
	await _walk(way)
	await _story.claim("he wins with the gem", "got away" in _hud.banner.text)


func _open() -> void:
	_level = await _story.open(LEVEL)
	_thief = _level.get_node("Thief")
	_door = _level.get_node("Level/WestDoor")
	_hud = _level.get_node("Hud")
	_watchmen.assign(_level.get_node("Watch").get_children())


func _walk(places: PackedVector2Array) -> void:
	for place: Vector2 in places:
		await _story.walk(func() -> Vector2: return place - _thief.position, 6)


func _visit(spots: Array[Node]) -> bool:
	for watchman: Watchman in _watchmen:
		for spot: Node2D in spots.duplicate():
			if watchman.position.distance_to(spot.position) < 40:
				spots.erase(spot)
	return spots.is_empty()


func _is_in(state: String) -> bool:
	return _watchmen.any(func(one: Watchman) -> bool: return state in one.agent.get_state_path())
