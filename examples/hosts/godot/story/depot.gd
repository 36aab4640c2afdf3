extends Node
## The chapters of the 3D level.

const LEVEL: String = "res://depot/depot.tscn"
const YARD_LIGHT: Vector3 = Vector3(-6, 0, 6)
const VAULT: Vector3 = Vector3(13, 0, 11)

var _level: Node
var _player: Player
var _sentry: Soldier
var _squad: EmergeHivemind3D
var _gate: EmergeDoor3D
var _hud: Hud
var _soldiers: Array[Soldier] = []

@onready var _story: Story = get_parent()


func chapter_patrol() -> void:
	await _open()
	var unvisited: Array[Node] = _level.get_node("Patrol").get_children()
	var post: Vector3 = _sentry.position
	await _story.claim(
		"soldiers patrol every spot", await _story.within(40, _visit.bind(unvisited))
	)
	await _story.claim("the sentry keeps his station", _sentry.position.distance_to(post) < 0.5)
	await _story.claim("the squad stays calm", _is_alert(EmergeServer.ALERT_LOW))


func chapter_light() -> void:
	await _open()
	var sees: Callable = _sentry.agent.sees.bind(_player)
	_player.position = Vector3(6.3, 0, 4)
	var distance: float = _player.position.distance_to(_sentry.position)
	await _story.claim("the player is unseen in shadow", not await _story.within(9, sees))
	_player.position = Vector3(8.5, 0, 7)
	await _story.claim(
		"further off, in light, he fills the sentry's meter",
		(
			_player.position.distance_to(_sentry.position) > distance
			and await _story.within(9, func() -> bool: return _sentry.badge.awareness > 0.4)
			and not sees.call()
		)
	)
	await _story.claim("he is then seen", await _story.within(3, sees))


func chapter_footsteps() -> void:
	await _open()
	var heard: Array[Array] = _story.record(_sentry.agent.heard)
	_player.position = Vector3(10, 0, -3.5)
	_story.hold(KEY_SHIFT, true)
	await _walk([Vector3(13, 0, -3)])
	await _story.claim("a crouching player is not heard", heard.is_empty())
	_story.hold(KEY_SHIFT, false)
	await _walk([Vector3(10, 0, -3.5)])
	await _story.claim("a running one is", not heard.is_empty())


func chapter_bottle() -> void:
	await _open()
	var place: Vector3 = Vector3(-4, 0, 7)
	_player.throw_bottle(place)
	await _story.claim("a bottle is heard", await _story.within(2, _says.bind("What was that?")))
	await _story.claim("it draws a soldier", await _story.within(7, _is_anyone_at.bind(place, 2.5)))
	await _story.claim("it raises no alarm", _is_alert(EmergeServer.ALERT_LOW))


func chapter_door() -> void:
	await _open()
	for soldier: Soldier in _soldiers.slice(0, -1):
		soldier.queue_free()
	var noticed: Array[Array] = _story.record(_sentry.agent.door_noticed)
	_player.position = VAULT
	_squad.set_alert(EmergeServer.ALERT_HIGH, Vector3(-2, 0, 4))
	await _story.claim(
		"the sentry tries the locked gate",
		await _story.within(10, func() -> bool: return [_gate, EmergeServer.DOOR_LOCKED] in noticed)
	)
	await _story.claim("he goes round, and takes the ladder", await _story.within(25, _is_climbing))
	await _story.tap(KEY_F5)
	await _story.wait(2)
	await _story.tap(KEY_F9)
	await _story.claim("a save puts him back on it", _sentry.position.y > 0.5)
	await _story.claim(
		"he reaches the yard with the gate still locked",
		(
			await _story.within(3, func() -> bool: return _sentry.position.y < 0.1)
			and _gate.state == EmergeServer.DOOR_LOCKED
		)
	)


func chapter_fight() -> void:
	await _start_fight()
	await _story.claim(
		"a soldier calls the contact", await _story.within(9, _says.bind("Contact!"))
	)
	await _story.claim("a mate replies", await _story.within(2, _says.bind("I'm on it!")))
	await _story.claim("a soldier crouches in cover", await _story.within(15, _is_anyone_hiding))
	var shots: Array[Soldier] = []
	for soldier: Soldier in _soldiers:
		soldier.fired.connect(
			func() -> void: shots.assign([soldier] if _has_cover(soldier) else [])
		)
	await _story.claim(
		"one fires from cover", await _story.within(15, func() -> bool: return not shots.is_empty())
	)
	await _story.claim(
		"the player is hurt",
		await _story.within(9, func() -> bool: return _player.health < _player.max_health)
	)
	await _story.claim("he fells a soldier", await _story.within(20, _return_fire))
	_player.health = 1
	await _story.claim("he is shot dead", await _story.within(30, _hud.banner.is_visible))
	await _story.tap(KEY_R)
	_find_nodes()
	await _story.claim("R restarts", _player.health == _player.max_health and not get_tree().paused)


func chapter_search() -> void:
	await _start_fight()
	await _story.within(9, _is_alert.bind(EmergeServer.ALERT_COMBAT))
	_player.position = Vector3(-15.5, 0, 8)
	await _story.claim("the squad loses him", await _story.within(9, _says.bind("Lost him!")))
	_player.position = VAULT
	await _story.claim(
		"it calls a search", await _story.within(9, _says.bind("Spread out. Find him."))
	)
	var places: Array = _soldiers.map(func(soldier: Soldier) -> Vector3: return soldier.position)
	await _story.claim("soldiers fan out", await _story.within(15, _have_left.bind(places)))
	await _story.claim("it calms down", await _story.within(40, _says.bind("He's gone.")))


func chapter_save() -> void:
	await _start_fight()
	await _story.within(20, _is_anyone_hiding)
	await _story.within(20, _return_fire)
	_player.items = ["key"]
	_gate.state = EmergeServer.DOOR_OPEN
	var saved: Array = _act_and_describe(&"quick_save")
	await _story.tap(KEY_R)
	_find_nodes()
	await _story.claim("a new game differs from the saved fight", _describe() != saved)
	await _story.claim("loading brings that back", _act_and_describe(&"quick_load") == saved)
	var health: int = _player.health
	await _story.claim(
		"the fight goes on", await _story.within(9, func() -> bool: return _player.health < health)
	)


func chapter_heist() -> void:
	await _open()
	for soldier: Soldier in _soldiers:
		soldier.queue_free()
	await _walk([Vector3(-4, 0, 11.3), Vector3(-4, 0, 2), Vector3(4, 0, 2)])
	await _story.tap(KEY_E)
	await _story.claim("the gate needs the key", _gate.state == EmergeServer.DOOR_LOCKED)
	await _walk([Vector3(-5.5, 0, 2), Vector3(-5.5, 0, -5), Vector3(-8, 0, -6.5)])
	await _story.tap(KEY_E)
	await _story.wait(2.5)
	await _walk([Vector3(-8, 3, -10), Vector3(2.5, 3, -10)])
	await _story.claim("the player climbs to the key", "key" in _player.items)
	await _walk([Vector3(15.5, 3, -10), Vector3(15.5, 0, 4), Vector3(9.5, 0, 4), Vector3(10, 0, 9)])
	await _story.tap(KEY_E)
	await _walk([Vector3(15, 0, 9.5), Vector3(10, 0, 9), Vector3(6, 0, 2)])
	await _story.tap(KEY_E)
	await _walk([Vector3(-4, 0, 2), Vector3(-4, 0, 11.3), Vector3(-14.8, 0, 10.8)])
	await _story.claim("he wins with the gold", "got away" in _hud.banner.text)


func _open() -> void:
	await _story.open(LEVEL)
	_find_nodes()


func _find_nodes() -> void:
	_level = get_tree().current_scene
	_player = _level.get_node("Player")
	_sentry = _level.get_node("Squad/Sentry")
	_squad = _level.get_node("Squad")
	_gate = _level.get_node("Level/Gate")
	_hud = _level.get_node("Hud")
	_soldiers.assign(_squad.get_children())


# The player stands in the open, so he gets the health to last.
func _start_fight() -> void:
	await _open()
	_player.max_health = 200
	_player.health = 200
	_player.position = YARD_LIGHT


func _walk(places: PackedVector3Array) -> void:
	for place: Vector3 in places:
		await _story.walk(_seen_from_above.bind(place), 0.3)


func _seen_from_above(place: Vector3) -> Vector2:
	var controls: Node3D = _level.get_node("Controls")
	var way: Vector3 = (place - _player.position) * controls.basis
	return Vector2(way.x, way.z)


# Shoots at whoever sees him, and returns whether a soldier is dead.
func _return_fire() -> bool:
	for soldier: Soldier in _soldiers:
		if soldier.agent.sees(_player):
			_player.shoot(soldier.get_muzzle())
	return _soldiers.any(func(soldier: Soldier) -> bool: return soldier.health == 0)


# The action is handled at once, so no frame passes before the level is described.
func _act_and_describe(action: StringName) -> Array:
	var event: InputEventAction = InputEventAction.new()
	event.action = action
	event.pressed = true
	get_viewport().push_input(event)
	return _describe()


func _describe() -> Array:
	var facts: Array = [_squad.get_alert(), _gate.state, _player.health, str(_player.items)]
	for soldier: Soldier in _soldiers:
		var agent: EmergeAgent3D = soldier.agent
		facts += [soldier.position, soldier.health, agent.stance, agent.suspended]
		facts += [agent.get_awareness(_player), agent.blackboard.get(&"ammo")]
	return facts


func _visit(spots: Array[Node]) -> bool:
	for spot: Node3D in spots.duplicate():
		if _is_anyone_at(spot.position, 1.5):
			spots.erase(spot)
	return spots.is_empty()


# Returns whether most soldiers are far from their own places.
func _have_left(places: Array) -> bool:
	var gone: int = 0
	for index: int in places.size():
		var place: Vector3 = places[index]
		gone += int(_soldiers[index].position.distance_to(place) > 5)
	return gone * 2 > places.size()


func _is_alert(alert: EmergeServer.Alert) -> bool:
	return _squad.get_alert() == alert


func _is_anyone_at(place: Vector3, near: float) -> bool:
	return _soldiers.any(func(one: Soldier) -> bool: return one.position.distance_to(place) < near)


func _is_anyone_hiding() -> bool:
	for soldier: Soldier in _soldiers:
		if _has_cover(soldier) and soldier.agent.stance == EmergeServer.STANCE_CROUCH:
			return true
	return false


func _is_climbing() -> bool:
	var ladder: Ladder = _level.get_node("Level/Gallery/Ladder")
	return _sentry.position.distance_to(ladder.get_global_start_position() + Vector3.UP * 1.5) < 0.1


func _has_cover(soldier: Soldier) -> bool:
	return soldier.agent.get_intent().cover is EmergeCover3D


func _says(words: String) -> bool:
	for soldier: Soldier in _soldiers:
		if soldier.badge.bubble.is_visible_in_tree() and soldier.badge.words.text == words:
			return true
	return false
