extends "case.gd"

const Actor = preload("actor.gd")
const SHIFT = """<Sequence><Note text="on duty"/><Work seconds="2"/>
<MoveTo goal="{post}"/><Stop/></Sequence>"""

var brain


func open_town():
	open_level()
	add_player(Vector3(0, 0, -5))
	brain = brain if brain else tree_of(SHIFT)


# A squad of two, of whom the guard stands behind his mate, with a post of its own.
func load_chunk() -> EmergeAgent3D:
	var chunk = EmergeHivemind3D.new()
	chunk.name = "Chunk"
	add_child(chunk)
	var post = Marker3D.new()
	post.name = "Post"
	post.position = Vector3(6, 0, 0)
	chunk.add_child(post)
	var guard = add_guard(Vector3.ZERO, brain, Actor, chunk)
	guard.entries = {"post": Vector3.ZERO}
	add_guard(Vector3(-2, 0, -3), "<Stop/>", null, chunk)
	return guard


# Gives the guard things that a fresh one lacks.
func season(guard):
	guard.blackboard.post = $Chunk/Post
	guard.blackboard.foe = $Player
	guard.blackboard.mate = $Chunk/Guard2
	$Chunk/Guard2/Agent.blackboard.mate = guard.actor
	guard.keys = ["gold"]
	guard.get_child(0).range = 17.0
	await seconds(1.5)
	guard.mark($Player, ["PATROL"])


func unload_chunk():
	var minds = [world.take_out($Chunk/Guard/Agent), world.take_out($Chunk/Guard2/Agent)]
	$Chunk.free()
	return minds


func check_goes_on(minds):
	var guard = load_chunk()
	check_equal(
		[world.put_back(guard, minds[0]), world.put_back($Chunk/Guard2/Agent, minds[1])], [OK, OK]
	)
	var board = guard.blackboard
	check_equal([board.post, board.foe, board.mate], [$Chunk/Post, $Player, $Chunk/Guard2])
	check_equal($Chunk/Guard2/Agent.blackboard.mate, guard.actor)
	check_equal([guard.keys, guard.get_child(0).range], [PackedStringArray(["gold"]), 17.0])
	check(guard.sees($Player), "he still sees the player")
	check("PATROL" in guard.get_belief($Player).tags, "his mark stays")
	check($Chunk.get_members().size() == 2 and guard.actor in $Chunk.get_members(), "the squad")
	await seconds(0.6)
	check_equal(guard.actor.notes, ["start", "end"], "the action has half a second left")
	check(await arrives(guard, $Chunk/Post.position), "he walks to the new post")
	guard.get_child(0).range = 9.0
	check_near(world.server.sight_get(guard.get_child(0).get_rid()).range, 9.0, 0.01)


func clear():
	for child in get_children():
		remove_child(child)
		child.queue_free()


func test_a_chunk_is_unloaded_and_loaded_again():
	open_town()
	var watcher = add_guard(Vector3(3, 0, 5))
	var guard = load_chunk()
	watcher.blackboard.friend = guard.actor
	await season(guard)
	watcher.mark(guard.actor, ["PATROL"])
	var notes = guard.actor.notes
	var minds = unload_chunk()
	check_equal(notes, ["on duty", "start", "halt Work"])
	await seconds(1)
	check(world.get_stats().agents == 1 and watcher.blackboard.friend == null, "they are gone")
	await check_goes_on(minds)
	check_equal(watcher.blackboard.friend, $Chunk/Guard)
	check("PATROL" in watcher.get_belief($Chunk/Guard).tags, "the watcher's belief holds again")
	check_equal(world.get_stats().agents, 3)


func test_a_chunk_replaces_one_that_is_yet_to_be_freed():
	open_town()
	var guard = load_chunk()
	await season(guard)
	var minds = [world.take_out(guard), world.take_out($Chunk/Guard2/Agent)]
	$Chunk.queue_free()
	remove_child($Chunk)
	await check_goes_on(minds)


func test_an_action_that_ends_at_once_is_called_once():
	open_town()
	var guard = add_guard(Vector3.ZERO, "<Sequence><Meddle/><Work/></Sequence>", Actor)
	var minds = []
	guard.actor.mischief = func(): minds.append(null if minds else world.take_out(guard))
	await until(func(): return minds.size() == 1)
	check_equal(world.put_back(guard, minds[0]), OK)
	await seconds(0.5)
	check_equal([minds.size(), guard.actor.notes], [2, ["start"]])


func test_a_chunk_goes_on_in_another_world():
	open_town()
	await season(load_chunk())
	var minds = unload_chunk()
	clear()
	open_level()
	add_guard(Vector3(9, 0, 9)).get_rid()
	add_player(Vector3(0, 0, -5))
	await check_goes_on(minds)


func test_a_world_is_saved_and_restored_while_agents_are_out():
	open_town()
	var watcher = add_guard(Vector3(3, 0, 5))
	await season(load_chunk())
	watcher.blackboard.friend = $Chunk/Guard
	var minds = unload_chunk()
	var bytes = world.save()
	clear()
	open_town()
	watcher = add_guard(Vector3(3, 0, 5))
	check_equal(world.restore(bytes), OK)
	await seconds(0.2)
	await check_goes_on(minds)
	check_equal(watcher.blackboard.friend, $Chunk/Guard)


func test_one_who_returns_from_another_world_is_known_again():
	open_town()
	var watcher = add_guard(Vector3(3, 0, 5))
	var guard = load_chunk()
	watcher.blackboard.friend = guard.actor
	var mind = unload_chunk()[0]
	var town = world.save()
	clear()
	open_town()
	guard = load_chunk()
	world.put_back(guard, mind)
	guard.blackboard.trophies = 3
	mind = world.take_out(guard)
	clear()
	open_town()
	watcher = add_guard(Vector3(3, 0, 5))
	world.restore(town)
	guard = load_chunk()
	check_equal(world.put_back(guard, mind), OK)
	check_equal([guard.blackboard.trophies, watcher.blackboard.friend], [3, guard.actor])


func test_a_node_that_stays_waits_for_its_mind_or_an_older_save():
	open_town()
	var guard = load_chunk()
	await season(guard)
	var spot = world.server.spot_create({})
	world.server.set_entry(guard.get_rid(), "spot", spot)
	var before = world.save()
	var mind = world.take_out(guard)
	check_equal(world.restore(world.save()), OK)
	await seconds(1)
	check_equal([world.get_agents().size(), guard.actor.notes.size()], [1, 3])
	check_equal(world.take_out(guard), PackedByteArray())
	check_error("cannot be taken out")
	check_equal(world.put_back(guard, mind), OK)
	check_equal(world.server.get_entry(guard.get_rid(), "spot"), spot)
	await seconds(0.6)
	check_equal(guard.actor.notes.slice(3), ["start", "end"])
	world.take_out(guard)
	check_equal(world.restore(before), OK)
	check(await arrives(guard, $Chunk/Post.position), "the older save brings him back")


func test_a_signal_may_take_out_and_a_condition_may_not():
	open_town()
	var guard = add_guard(Vector3.ZERO, "<Sequence><IsMeddling/><Work/></Sequence>", Actor)
	var minds = []
	guard.actor.mischief = func(): minds.append(world.take_out(guard))
	guard.saw.connect(func(_other): minds.append(world.take_out(guard)))
	await until(func(): return minds.size() == 2)
	check_error("not from a condition")
	check_equal([minds[0].is_empty(), world.put_back(guard, minds[1])], [true, OK])
	check(guard.sees($Player), "he has seen the player")


func test_bad_bytes_change_nothing():
	open_town()
	var stranger = add_guard(Vector3(9, 0, 9))
	var path = stranger.tree.resource_path
	var mind = world.take_out(stranger)
	clear()
	write(path, document("<Stop/>", "Renamed"))
	open_town()
	var guard = load_chunk()
	await seconds(1)
	var before = world.save()
	var damaged = mind.duplicate()
	damaged[-9] ^= 1
	for bad in [PackedByteArray(), mind.slice(0, 99), damaged, before]:
		check_equal(world.put_back(guard, bad), ERR_INVALID_DATA)
		check_error("no save of an EmergeAgent3D")
	check_equal(world.restore(mind), ERR_INVALID_DATA)
	check_error("no save of a world")
	check_equal(world.save(), before)
	var rid = guard.get_rid()
	check_equal(world.put_back(guard, mind), ERR_INVALID_DATA)
	check_error("Tree")
	await seconds(1.1)
	check_equal([guard.get_rid(), guard.actor.notes], [rid, ["on duty", "start", "end"]])
