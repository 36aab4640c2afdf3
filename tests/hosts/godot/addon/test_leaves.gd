extends "case.gd"

const Actor = preload("actor.gd")
const UNTIL_HUNGRY = """<ReactiveFallback>
<Sequence><IsHungry/><Stop/></Sequence>%s</ReactiveFallback>"""
const OR_NOTE = '<Sequence><Fallback>%s<Note text="failed"/></Fallback><Stop/></Sequence>'


class Careless:
	extends CharacterBody3D

	func action_shrug(_action: EmergeAction) -> void:
		pass

	func action_work(_action: EmergeAction, _minutes: float) -> bool:
		return true


func add_worker(body) -> EmergeAgent3D:
	return add_guard(Vector3.ZERO, body, Actor)


func test_an_action_awaits_and_then_succeeds():
	open_level()
	var notes = add_worker('<Sequence><Work/><Note text="next"/><Stop/></Sequence>').actor.notes
	await seconds(0.9)
	check_equal(notes, ["start"])
	await seconds(0.2)
	check_equal(notes, ["start", "end", "next"])


func test_a_halted_action_is_told_at_once():
	open_level()
	var actor = add_worker(UNTIL_HUNGRY % "<Parallel><Work/><Listen/></Parallel>").actor
	await seconds(0.5)
	actor.is_hungry = true
	await seconds(1)
	actor.bell.emit()
	check_equal(actor.notes, ["start", "halt Work", "unrung"])


func test_a_function_that_ignores_its_halt_is_stopped():
	open_level()
	var notes = add_worker(OR_NOTE % '<Timeout msec="100"><Drone/></Timeout>').actor.notes
	await seconds(1)
	check_equal(notes[-1], "failed")
	check_error("Drone waits again after its halt")


func test_halted_functions_are_freed():
	open_level()
	add_worker('<Timeout msec="100"><Parallel><Work/><Pace/></Parallel></Timeout>')
	await seconds(1)
	var objects = Performance.get_monitor(Performance.OBJECT_COUNT)
	await seconds(10)
	check_near(Performance.get_monitor(Performance.OBJECT_COUNT), objects, 15)


func test_a_locked_action_is_not_cut():
	open_level()
	var actor = add_worker(UNTIL_HUNGRY % "<Heave/>").actor
	await seconds(0.5)
	actor.is_hungry = true
	await seconds(1)
	check_equal(actor.notes, ["start", "end"])


func test_any_signal_can_be_awaited():
	open_level()
	var actor = add_worker('<Sequence><Listen/><Doze/><Note text="up"/><Stop/></Sequence>').actor
	await seconds(0.5)
	actor.bell.emit()
	await seconds(1)
	check_equal(actor.notes, ["rung", "up"])


func test_ports_are_arguments_and_follow_their_entries():
	open_level()
	var player = add_player(Vector3(0, 0, -5))
	var note = '<Note text="hi" target="{foe}" at="{place}"/>'
	var agent = add_worker('<Sequence>%s<Aim at="{place}"/></Sequence>' % note)
	agent.entries = {"foe": player.actor.get_path(), "place": Vector3(1, 2, 3)}
	await seconds(0.2)
	agent.blackboard.place = Vector3.UP
	await seconds(0.2)
	check_equal(agent.actor.notes, [["hi", player.actor, Vector3(1, 2, 3)], Vector3.UP])


func test_a_scripts_error_fails_its_leaf():
	if not OS.is_debug_build():
		check(true, "a release build does not check scripts as they run")
		return
	open_level()
	for leaf in ['<Trip after="0"/>', '<Trip after="0.1"/>', "<IsBroken/>"]:
		var actor = add_worker(OR_NOTE % leaf).actor
		await seconds(0.5)
		check_equal(actor.notes, ["failed"], leaf)
		actor.queue_free()
	check_error("'fall'")
	check_error("Out of bounds")


func test_mistakes_in_leaves_are_named():
	open_level()
	var actor = add_worker(OR_NOTE % "<Trip/>").actor
	add_guard(
		Vector3(3, 0, 0),
		"<Sequence><ForceSuccess><Listen/></ForceSuccess><Stop/></Sequence>",
		Careless
	)
	await seconds(0.2)
	check_equal(actor.notes, ["failed"])
	check_error("Trip failed, since its port 'after' has no value")
	check_error("action_shrug() must be declared with -> bool")
	check_error('The leaf Work has other ports elsewhere: ["seconds"]')
	check_error("no function for the leaf Listen")


func test_a_blackboard_reads_like_a_dictionary():
	open_level()
	var agent = add_guard(Vector3.ZERO)
	var player = add_player(Vector3(0, 0, -5)).actor
	var values = {"a": true, "b": 2, "c": 0.1, "d": "größe", "e": Vector3(1, 2, 3), "f": player}
	values.merge({"g": [1.5, 2.5], "h": [player, region], "i": self})
	for key in values:
		agent.blackboard[key] = values[key]
	check_equal(agent.blackboard.to_dictionary(), values)
	agent.blackboard.f = null
	agent.blackboard.erase("a")
	check(agent.blackboard.f == null and agent.blackboard.has("f"), "an entry can hold nothing")
	check(agent.blackboard.get("a") == null and not agent.blackboard.has("a"), "it is erased")
	agent.blackboard.j = Color.RED
	check_error("j: a value is")


func test_entries_can_be_written_before_the_node_is_in_a_world():
	var agent = EmergeAgent3D.new()
	agent.entries = {"ammo": 1.0, "foe": null}
	agent.blackboard.ammo = 0.5
	check_equal(agent.blackboard.ammo, 0.5)
	open_level()
	add_actor("Guard", Vector3.ZERO).add_child(agent)
	check_equal(world.server.get_entry(agent.get_rid(), "ammo"), 0.5)
	check(agent.blackboard.foe == null, "an entry starts as nothing")


func test_any_node_is_a_place_until_it_is_freed():
	open_level()
	var marker = Marker3D.new()
	add_child(marker)
	var agent = add_guard(Vector3.ZERO, '<MoveTo goal="{home}"/>')
	agent.entries = {"home": marker}
	for place in [Vector3(5, 0, 0), Vector3(0, 0, 5)]:
		marker.position = place
		check(await arrives(agent, place, 3), "he follows the marker")
	marker.free()
	await seconds(0.1)
	check(agent.blackboard.home == null, "it reads as null")


func test_events_go_both_ways():
	open_level()
	var player = add_player(Vector3(0, 0, 5))
	var wait = '<WaitForEvent event="poke" payload="{by}"/>'
	var agent = add_worker(
		'<Sequence>%s<RaiseEvent event="ouch" other="{by}" value="2"/></Sequence>' % wait
	)
	var raised = record(agent.event_raised)
	await seconds(0.1)
	agent.send_event("poke", player.actor)
	await seconds(0.1)
	check_equal(
		raised.map(func(each): return [each[0], each[1], each[3]]), [["ouch", player.actor, 2.0]]
	)
