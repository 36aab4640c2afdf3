# gdlint: disable=max-public-methods
# A script asks an agent everything through this one node, as it does a NavigationAgent3D.
@tool
@icon("icons/agent.svg")
class_name EmergeAgent3D
extends EmergeBody3D
## Gives its parent a mind, which runs a [member tree] on what its senses tell it.
##
## Add its senses as children: [EmergeSight3D], [EmergeHearing3D], [EmergeProximity3D] and
## [EmergeCone3D]. Under a [CharacterBody3D] it walks by itself.
## [br]The actor's script adds leaves to trees. A function [code]action_NAME[/code] is an
## [EmergeAction]. A function [code]condition_NAME[/code] returns a bool at once, and its parameters
## are its ports.
## [br]A node in a signal is null if it has been freed, or if the agent cannot tell.

## A body has come into sight, and been noticed.
signal saw(other: Node)
## A body has left its sight. The belief stays.
signal lost_sight(other: Node, last_position: Vector3)
## It heard a sound, with a strength from 0 at the end of its reach to 1.
signal heard(from: Vector3, strength: float, maker: Node)
## It felt what [method report_damage] told it of.
signal felt_damage(damage: float, from: Vector3, dealer: Node)
## Its belief about a body has faded.
signal forgot(other: Node)
## It has found a door not as it believed.
signal door_noticed(door: EmergeDoor3D, state: EmergeServer.DoorState)
## A move has failed, because there is no way.
signal found_no_way(goal: Vector3)
## A move has failed, because it made no headway.
signal got_stuck(goal: Vector3)
## Its tree's [code]Bark[/code] makes a call.
signal barked(words: String)
## It replies to a mate's call.
signal replied(words: String, caller: Node)
## Its tree has run [code]RaiseEvent[/code].
signal event_raised(event: String, other: Node, at: Vector3, value: float)
## A host action starts, and its function is about to be called.
signal action_started(action: EmergeAction)
## It has entered a state of a state tree. Only a [member watched] agent emits this.
signal state_entered(state: String)
## It has left a state. Only a [member watched] agent emits this.
signal state_exited(state: String)
## A node that [method watch_node] names has started.
signal node_started(node: String)
## That node has ended. The result is [constant EmergeServer.IDLE] if it was halted.
signal node_ended(node: String, result: EmergeServer.Result)
## Its tree file has changed, and it starts again.
signal tree_restarted

const TreeCheck := preload("../core/tree_check.gd")

# An agent's abilities are its navigation layers, and above those its keys.
const _FIRST_KEY: int = 32

## The file whose main tree it runs.
@export var tree: EmergeTree:
	set(value):
		tree = value
		_changed()
## The [code]ID[/code] of an [code]Archetype[/code] in the file of [member tree], or in one that it
## includes. It gives the agent its brain, senses, hivemind and entries, and the properties that are
## left at their defaults. A sense that is a child node replaces the archetype's.
@export var archetype: String = "":
	set(value):
		archetype = value
		_changed()
## The entries that scripts write and the tree reads, with their first values. A tree that reads any
## other, and never writes it, does not load. A [NodePath] stands for its node.
@export var entries: Dictionary = {}:
	set(value):
		entries = value
		_changed()
## The squad that it is in. By default that is the nearest one above it in the scene.
@export var hivemind: EmergeHivemind3D:
	set(value):
		hivemind = value
		_changed()
## While it is true the agent neither senses, decides nor walks, as in a cutscene. Others still
## perceive it. Its tree starts afresh afterwards.
@export var suspended: bool = false:
	set(value):
		suspended = value
		_changed()

@export_group("Movement")
## Moves an actor that is a [CharacterBody3D].
## That includes gravity.  # 3D
## Turn it off to apply [method get_velocity] from a script.
@export var moves_actor: bool = true:
	set(value):
		moves_actor = value
		_changed()
## What turns toward where the agent looks or goes. Its senses face as this node does.
@export_enum("Actor", "This node", "Nothing") var turns: int = 0:
	set(value):
		turns = value
		_changed()
## Degrees a second.
@export_range(1, 1440, 1, "or_greater", "suffix:°/s") var turn_rate: float = 540.0:
	set(value):
		turn_rate = value
		_changed()
## Metres a second squared.
@export_range(1, 100, 1, "or_greater", "suffix:m/s²") var acceleration: float = 40.0 * Space.METRE:
	set(value):
		acceleration = value
		_changed()
## A node, such as a head, whose facing its senses have in place of this one's.
@export var eyes: Node3D:
	set(value):
		eyes = value
		_changed()
## It uses the regions and links that have any of these layers.
@export_flags_3d_navigation var navigation_layers: int = 1:
	set(value):
		navigation_layers = value
		_changed()
## The keys that it has for locked doors, from Project Settings > Emerge > Names.
@export var keys: PackedStringArray:
	set(value):
		keys = value
		_changed()
	get:
		return _lent(keys)

@export_group("Mind")
# settings: agent_desc -team -tags -radius -height -visibility -apparent_team -walker_kind

@export_group("Cover", "cover_")
# settings: cover_policy cover_

## Its entries.
var blackboard: EmergeBlackboard:
	get:
		return _get_blackboard()
## While it is true, the agent records its reasons and emits the signals of states.
var watched: bool = false:
	set(value):
		watched = value
		_changed()

var _is_crossing: bool = false
var _is_out: bool = false
var _policy: Dictionary = {}
var _last_error: String = ""


func _notification(what: int) -> void:
	if what in [NOTIFICATION_PAUSED, NOTIFICATION_UNPAUSED]:
		_changed()


func _get_configuration_warnings() -> PackedStringArray:
	var warnings: PackedStringArray = super()
	if tree == null:
		warnings.append("It has no tree, so it decides nothing. Drag an XML file to Tree.")
	elif not tree.is_built_in():
		warnings.append_array(TreeCheck.problems(tree.resource_path, _scripts(), _entry_names()))
	if moves_actor and _stands_for() is not CharacterBody3D:
		warnings.append(
			"Its actor is no CharacterBody3D. Turn Moves Actor off, and move it yourself."
		)
	elif moves_actor:
		warnings.append_array(Space.motion_problems(_stands_for()))
	var is_sense: Callable = func(child: Node) -> bool: return child is EmergeSense3D
	if not (archetype or get_children().any(is_sense)):
		warnings.append("It has no sense. Add one as a child, such as an EmergeSight3D.")
	return warnings


## The velocity that it wants, for a script that moves the actor.
func get_velocity() -> Vector3:
	return _roster.registry.server.get_velocity(_rid) if _rid else Vector3.ZERO


## All that it wants: [code]velocity[/code], [code]destination[/code], [code]look_at[/code],
## [code]stance[/code] and [code]cover[/code]. The [code]flags[/code] say which it asks for.
func get_intent() -> Dictionary:
	return _ask(&"get_intent") if get_rid() else {}


## What it believes of others. Each has a [code]body[/code], [code]position[/code],
## [code]velocity[/code], [code]awareness[/code], [code]age[/code], [code]tags[/code],
## [code]team[/code], [code]attitude[/code], [code]in_view[/code] and [code]noticed[/code].
func get_beliefs() -> Array:
	return _ask_list(&"get_beliefs").map(_with_names)


## What it could see along a fan of level rays, for a learning policy. [param fan] may give
## [code]rays[/code], [code]range[/code] and [code]field_of_view[/code]. Each ray has the
## [code]depth[/code] of its wall, and the first [code]body[/code] that it meets, with its
## [code]distance[/code], [code]tags[/code] and [code]team[/code].
func cast_fan(fan: Dictionary = {}) -> Array:
	if not get_rid():
		return []
	var rays: Array = _roster.registry.to_nodes(_roster.registry.server.cast_fans(fan, [_rid]))
	return rays.map(_with_names)


## What it believes of one body, or nothing.
func get_belief(other: Node) -> Dictionary:
	var belief: Variant = _ask(&"get_belief", [other]) if _is_body(other) else null
	var known: Dictionary = belief if belief else {}
	return _with_names(known) if known else known


## How aware it is of a body, from 0 to 1.
func get_awareness(other: Node) -> float:
	return get_belief(other).get("awareness", 0.0)


## Whether it has noticed a body, and has it in view.
func sees(other: Node) -> bool:
	var belief: Dictionary = get_belief(other)
	return belief.get("in_view", false) and belief.noticed


## The foe that its hivemind has given it to fight or search for, or null.
func get_own_target() -> Node:
	return _ask(&"agent_get_own_target") if get_rid() else null


## The active states of its state tree, such as [code]Guard/Calm/Patrol[/code].
func get_state_path() -> String:
	return _ask(&"get_state_path") if get_rid() else ""


## Runs a position query at once: a file whose main tree holds one [code]FindPlace[/code]. Gives the
## winner's [code]position[/code], [code]score[/code] and the node that was [code]found[/code], or
## nothing.
func find_place(query: EmergeTree) -> Dictionary:
	var rid: RID = _roster.trees.get_tree_rid(query.resource_path) if get_rid() else RID()
	if get_rid() and not rid:
		_roster.registry.report(self, _roster.trees.error)
		return {}
	var winner: Variant = _ask(&"find_place", [rid])
	return winner if winner and winner.verdict == EmergeServer.PLACE_CHOSEN else {}


## The candidates of a [member watched] agent's last position query. Each has its
## [code]terms[/code], whose measures are in metres and radians. If it was rejected, the term
## numbered [code]passed[/code] did that.
func get_place_candidates() -> Array:
	var candidates: Array = _ask_list(&"get_place_candidates")
	for index: int in candidates.size():
		candidates[index].terms = _ask(&"get_place_terms", [index])
		for term: Dictionary in candidates[index].terms:
			term.test = _roster.registry.server.place_test_name(term.test as int)
	return candidates


## Has [signal node_started] and [signal node_ended] tell of the nodes and states of that name, so
## that a script can pause the game there.
func watch_node(node: String, is_watched: bool = true) -> void:
	_ask(&"watch_node", [node, is_watched])


## Sends its tree an event, for a transition or for [code]WaitForEvent[/code].
func send_event(event: String, payload: Variant = null) -> void:
	_ask(&"agent_send_event", [event, payload])


## Tells it that it was hurt from a place. With a [param dealer] it also learns who did that.
func report_damage(
	damage: float, from: Vector3, dealer: Node = null, kinds: PackedStringArray = []
) -> void:
	var world: EmergeWorld3D = get_emerge_world()
	if world:
		# The server takes a loudness for a length.
		var blow: Dictionary = world._describe_sound(from, damage * world._metre(), kinds, dealer)
		blow.names_maker = blow.maker != RID()
		_roster.registry.when_idle(_roster.registry.server.report_damage.bind(_rid, blow))


## Lets it always know where a body is, as a companion knows the player.
func set_always_known(other: Node, is_known: bool = true) -> void:
	_ask(&"agent_set_always_known", [other, is_known])


## Sets what it makes of one body, whatever the teams say.
func set_attitude(other: Node, attitude: EmergeServer.Attitude) -> void:
	_ask(&"agent_set_attitude", [other, attitude])


## Adds tags to what it believes of a body, as its tree's [code]Mark[/code] does. They stay for good
## if [param seconds] is 0.
func mark(other: Node, marks: PackedStringArray, seconds: float = 0.0, share: bool = false) -> void:
	_ask(&"agent_mark", [other, Names.mask("tags", marks), seconds, share])


## Takes tags out of its marks on a body, or on every body for null.
func unmark(other: Node, marks: PackedStringArray, share: bool = false) -> void:
	var body: Variant = other
	_ask(&"agent_unmark", [body if other else RID(), Names.mask("tags", marks), share])


## Makes it forget a body, or every body.
func forget(other: Node = null) -> void:
	var body: Variant = other
	_ask(&"belief_erase", [body if other else RID()])


## Takes the actor across a [NavigationLink3D], in a straight line at half of [member max_speed].
## To climb or jump instead, give the actor's script this function. The agent does not move the
## actor meanwhile.
func action_cross_link(action: EmergeAction, destination: Vector3) -> bool:
	var moved: Node3D = _stands_for()
	while get_feet().distance_to(destination) > 0.01 * Space.METRE:
		var step: float = get(&"max_speed") / 2.0 * get_physics_process_delta_time()
		moved.global_position += get_feet().move_toward(destination, step) - get_feet()
		if not await action.wait():
			return false
	return true


## Opens a door in its [member EmergeDoor3D.open_time]. To animate that instead, give the actor's
## script this function. The door is open when it returns true.
func action_open_door(action: EmergeAction, target: EmergeDoor3D) -> bool:
	return await action.wait(target.open_time - action.head_start if target else 0.0)


func _kind() -> String:
	return "agent"


func _settings() -> PackedStringArray:
	return super() + _AGENT_DESC


func _first_entries() -> Dictionary:
	var own: Dictionary = {}
	for key: String in entries:
		if not key.begins_with("squad."):
			own[key] = entries[key]
	return own


func _describe() -> Dictionary:
	var description: Dictionary = super()
	description.team = _number_of(team, 0)
	description.abilities = navigation_layers | (Names.mask("keys", keys) << _FIRST_KEY)
	var main: RID = _load_tree()
	description.brain = RID() if archetype else main
	return description


func _take(description: Dictionary) -> void:
	_is_out = false
	var server: EmergeServer = _roster.registry.server
	var path: Variant = _roster.trees.loaded.find_key(description.brain)
	archetype = server.agent_get_archetype(_rid)
	if not (archetype or description.brain):
		tree = null
	elif path and not (tree and (archetype or tree.resource_path == path)):
		tree = load(str(path))
	super(description)
	var key_bits: int = (description.abilities >> _FIRST_KEY) & 0xffffffff
	navigation_layers = description.abilities & 0xffffffff
	keys = Names.names_in("keys", key_bits)
	suspended = server.agent_is_suspended(_rid) and not _is_disabled()
	var squad: EmergeHivemind3D = _roster.registry.node_of(server.agent_get_hivemind(_rid))
	if squad != _find_hivemind():
		hivemind = squad
	_take_values(server.agent_get_cover_policy(_rid), _COVER_POLICY, "cover_")


func _create(description: Dictionary) -> RID:
	_policy = {}
	return RID() if _is_out else super(description)


func _settle() -> void:
	super()
	var server: EmergeServer = _roster.registry.server
	var squad: EmergeHivemind3D = _find_hivemind()
	var squad_rid: RID = squad.get_rid() if squad and not _roster.refuses(squad) else RID()
	var joined: RID = server.agent_get_hivemind(_rid)
	var is_in_archetypes: bool = archetype != "" and _roster.registry.node_of(joined) == null
	if joined != squad_rid and (squad or not is_in_archetypes):
		_roster.registry.attempt(self, &"agent_set_hivemind", [_rid, squad_rid])
	if server.agent_is_suspended(_rid) != (suspended or _is_disabled()):
		server.agent_suspend(_rid, suspended or _is_disabled())
	if _policy != _values_of(_COVER_POLICY, "cover_"):
		_policy = _values_of(_COVER_POLICY, "cover_")
		_roster.registry.attempt(self, &"agent_set_cover_policy", [_rid, _policy])
	server.agent_watch(_rid, watched)
	if server.agent_get_archetype(_rid) != archetype:
		_roster.registry.attempt(self, &"agent_set_archetype", [_rid, archetype])
		_read_retuned()


# The properties show what an archetype has set, so that a script's change to one is noticed.
func _read_retuned() -> void:
	if _rid and archetype and _roster.registry.server.agent_get_archetype(_rid) == archetype:
		_roster.read_back(self)


# A suspended agent's actor is the game's to move, as a ragdoll or in a cutscene.
func _tracking() -> Dictionary:
	var how: Dictionary = super()
	how.merge({"eyes": eyes, "turn_rate": turn_rate, "acceleration": acceleration})
	if not (suspended or _is_crossing or _is_disabled()):
		how.turned = [_stands_for(), self, null][turns]
		how.moved = _stands_for() if moves_actor else null
	return how


func _problems() -> PackedStringArray:
	var problems: PackedStringArray = super() + Names.problems("keys", keys)
	if tree and tree.is_built_in():
		problems.append("Its tree is no file. Drag an XML file to Tree.")
	if navigation_layers == 0:
		problems.append("It has no navigation layer.")
	return problems


func _is_body(other: Node) -> bool:
	if not get_rid() or other == null:
		return false
	return _roster.registry.node_of(_roster.registry.rid_of(other)) is EmergeBody3D


func _is_disabled() -> bool:
	return not can_process() and _roster.world.can_process()


func _find_hivemind() -> EmergeHivemind3D:
	var above: Node = hivemind if is_instance_valid(hivemind) else get_parent()
	while above and above is not EmergeHivemind3D:
		above = above.get_parent()
	return above


func _scripts() -> Array[Script]:
	return [_stands_for().get_script(), get_script()]


func _entry_names() -> PackedStringArray:
	var names: PackedStringArray = entries.keys()
	for key: String in _find_hivemind().entries if _find_hivemind() else {}:
		names.append("squad." + key)
	return names


func _declare() -> void:
	for script: Script in _scripts():
		for problem: String in _roster.leaves.declare_script(script):
			_roster.registry.report(self, problem)
	for entry: String in _entry_names():
		_roster.leaves.declare_entry(entry)


func _load_tree() -> RID:
	_declare()
	if tree == null or tree.is_built_in():
		return RID()
	var brain: RID = _roster.trees.get_tree_rid(tree.resource_path)
	if _roster.trees.error and _roster.trees.error != _last_error:
		_roster.registry.report(self, _roster.trees.error)
	_last_error = _roster.trees.error
	return brain


func _begin(action: EmergeAction) -> void:
	if action.name == "CrossLink":
		_set_crossing(true)
		action.ended.connect(_set_crossing.bind(false))
	elif action.name == "OpenDoor" and action.ports.get("target") is EmergeDoor3D:
		var door: EmergeDoor3D = action.ports.get("target")
		action.ended.connect(door._follow_library)
	action_started.emit(action)


func _set_crossing(is_crossing: bool) -> void:
	_is_crossing = is_crossing
	var character: CharacterBody3D = _stands_for() as CharacterBody3D
	if character and moves_actor:
		character.velocity = Vector3.ZERO
	if _rid and self in _roster.members:
		_roster.registry.server.track(_rid, _tracking())
