extends "case.gd"

const WEST = Vector3(-6, 0, 0)
const EAST = Vector3(6, 0, 0)


class Climber:
	extends CharacterBody3D

	var links = []

	func action_cross_link(action: EmergeAction, target: Node, destination: Vector3) -> bool:
		links.append(target)
		await action.wait(0.5)
		global_position = destination + Vector3.UP
		return true


func add_balcony() -> NavigationLink3D:
	add_box(Vector3(12, 2.8, 0), Vector3(10, 0.2, 10))
	var ladder = NavigationLink3D.new()
	ladder.start_position = Vector3(6, 0, 0)
	ladder.end_position = Vector3(8, 3, 0)
	ladder.navigation_layers = 2
	add_child(ladder)
	return ladder


func two_doors(state) -> EmergeDoor3D:
	open_level()
	add_wall(-20, -0.75)
	add_wall(0.75, 9.25)
	add_wall(10.75, 20)
	var near = add_door(0, state)
	add_door(10, EmergeServer.DOOR_SHUT)
	bake()
	return near


func test_a_walker_goes_round_a_wall_at_any_tick_rate():
	open_level()
	add_wall(-20, 8)
	bake()
	for rate in [20, 60, 240]:
		Engine.physics_ticks_per_second = rate
		var walker = add_walker(WEST, EAST)
		var setbacks = record(walker.found_no_way)
		check(await arrives(walker, EAST, 6), "he arrives at %d Hz" % rate)
		check_equal(setbacks, [])
		check(
			(-walker.actor.basis.z).dot(Vector3(1, 0, -1.5).normalized()) > 0.9, "he faces his way"
		)
		walker.actor.queue_free()


func test_the_ground_does_not_depend_on_what_was_asked_before():
	open_level()
	add_balcony()
	bake()
	await seconds(0.1)
	var random = RandomNumberGenerator.new()
	random.seed = 1
	var differences = 0
	for i in 300:
		var point = Vector3(random.randf_range(5, 19), 3, random.randf_range(-7, 7))
		var answers = []
		for before in [point * Vector3(1, 0, 1), point, Vector3(-15, 0, 15)]:
			world.server.find_ground({"to": before, "height": 1})
			answers.append(world.server.find_ground({"to": point, "height": 4}).point)
		differences += int(answers.count(answers[0]) < answers.size())
	check(differences == 0, "one who is tall enough for both storeys always gets the same")


func test_open_ground_ends_at_walls_doors_and_storeys():
	two_doors(EmergeServer.DOOR_OPEN)
	add_balcony()
	bake()
	await seconds(0.1)
	var is_open = world.server.is_open_ground
	check(is_open.call(Vector3(-3, 0, -15), Vector3(-15, 0, 15), 1), "the yard is open")
	check(is_open.call(Vector3(3, 0, 0), Vector3(15, 0, 1), 1), "so is the floor under the balcony")
	check(not is_open.call(Vector3(-3, 0, -15), Vector3(-15, 0, 15), 2), "not to another layer")
	check(not is_open.call(Vector3(-3, 0, -5), Vector3(3, 0, -5), 1), "a wall is not")
	check(not is_open.call(WEST, EAST, 1), "a doorway is not")
	check(not is_open.call(Vector3(12, 3, 0), Vector3(13, 0, 0), 1), "nor is a drop")


func test_a_walker_goes_round_a_dear_region():
	open_level()
	for cell in 9:
		var tile = NavigationRegion3D.new()
		tile.navigation_mesh = NavigationMesh.new()
		tile.navigation_mesh.vertices = [
			Vector3(-2, 0, -2), Vector3(2, 0, -2), Vector3(2, 0, 2), Vector3(-2, 0, 2)
		]
		tile.navigation_mesh.add_polygon([0, 1, 2, 3])
		tile.position = Vector3(cell % 3 - 1, 0, floori(cell / 3.0) - 1) * 4
		tile.travel_cost = 50 if cell == 4 else 1
		add_child(tile)
	var walker = add_walker(Vector3(-5, 0, 0), Vector3(5, 0, 0))
	check(await until(func(): return walker.get_feet().x > 0), "he gets half way")
	check(absf(walker.get_feet().z) > 1.5, "he keeps out of the middle")


func test_a_script_can_move_the_actor():
	open_level()
	bake()
	var walker = add_walker(WEST, EAST)
	walker.moves_actor = false
	await seconds(0.5)
	check_near(walker.get_feet(), WEST, 0.001)
	check_near(walker.get_velocity(), Vector3(5, 0, 0), 0.01)
	check_near(walker.get_intent().destination, EAST, 0.01)


func test_no_way_is_a_signal():
	open_level()
	add_wall(-20, 20)
	bake()
	var walker = add_walker(WEST, EAST)
	var setbacks = record(walker.found_no_way)
	await seconds(0.5)
	check_equal(setbacks, [[EAST]])
	check_near(walker.get_feet(), WEST, 0.05)


func test_a_link_takes_those_who_have_its_layer():
	open_level()
	add_balcony()
	bake()
	var goal = Vector3(12, 3, 0)
	var climber = add_walker(WEST, goal)
	var other = add_walker(WEST + Vector3.BACK * 3, goal)
	climber.navigation_layers = 3
	check(await arrives(climber, goal), "the climber gets up")
	check(other.get_feet().y < 0.1, "the other stays down")


func test_a_script_crosses_a_link_and_is_told_which():
	open_level()
	var ladder = add_balcony()
	bake()
	var climber = add_walker(Vector3(12, 3, 0), Vector3(12, 0, 0), Climber)
	climber.navigation_layers = 3
	check(await arrives(climber, Vector3(12, 0, 0)), "he gets under the balcony")
	check_equal(climber.actor.links, [ladder])


func test_a_link_that_is_enabled_later_is_used():
	open_level()
	var ladder = add_balcony()
	ladder.navigation_layers = 1
	ladder.enabled = false
	bake()
	var climber = add_walker(WEST, Vector3(12, 3, 0))
	await seconds(3)
	check(climber.get_feet().y < 0.1, "he stays down")
	ladder.enabled = true
	check(await arrives(climber, Vector3(12, 3, 0), 60), "he gets up")


func test_a_shut_door_hides_and_is_opened():
	var door = two_doors(EmergeServer.DOOR_SHUT)
	var changes = record(door.state_changed)
	var watcher = add_guard(Vector3(-9, 0, 0))
	watcher.actor.rotation.y = -PI / 2
	var player = add_player(Vector3(10, 0, 0))
	await seconds(3)
	check(not watcher.sees(player), "the door hides the player")
	check(await arrives(add_walker(WEST, EAST), EAST, 5), "the walker goes through")
	check_equal(changes, [[EmergeServer.DOOR_OPEN]])
	check(await until(watcher.sees.bind(player), 4), "the open door shows the player")


func test_a_locked_door_is_tried_and_then_gone_round():
	var door = two_doors(EmergeServer.DOOR_LOCKED)
	var walker = add_walker(WEST, EAST)
	var noticed = record(walker.door_noticed)
	check(await arrives(walker, EAST, 60), "he arrives")
	check_equal(noticed[0], [door, EmergeServer.DOOR_LOCKED])
	check_equal(door.state, EmergeServer.DOOR_LOCKED)
	check_equal($Region/Door10.state, EmergeServer.DOOR_OPEN)


func test_a_key_opens_a_locked_door():
	var door = two_doors(EmergeServer.DOOR_LOCKED)
	door.keys = ["iron"]
	var walker = add_walker(WEST, EAST)
	var setbacks = record(walker.found_no_way)
	walker.keys = ["iron"]
	check(await arrives(walker, EAST, 5), "he goes straight through")
	check_equal(setbacks, [], "the doors are joined before his first path")
	check_equal(door.state, EmergeServer.DOOR_OPEN)


func test_solid_bodies_pass_a_door_both_ways():
	open_level()
	add_wall(-20, -0.75)
	add_wall(0.75, 20)
	add_door(0, EmergeServer.DOOR_SHUT)
	bake()
	var walkers = []
	for number in 12:
		var start = Vector3(8 if number % 2 else -8, 0, number * 1.5 - 8)
		walkers.append(add_walker(start, start * Vector3(-1.5, 1, 1)))
	for walker in walkers:
		check(await arrives(walker, walker.entries.goal, 40), "%s arrives" % walker.actor.name)


func test_regions_are_joined_across_a_gap():
	open_level()
	for x in [-10.1, 0.1]:
		var part = NavigationRegion3D.new()
		var mesh = NavigationMesh.new()
		mesh.vertices = [Vector3(0, 0, -5), Vector3(10, 0, -5), Vector3(10, 0, 5), Vector3(0, 0, 5)]
		mesh.add_polygon([0, 1, 2, 3])
		part.navigation_mesh = mesh
		part.position.x = x
		add_child(part)
	var walker = add_walker(WEST, EAST)
	walker.max_speed = 1.5
	check(await arrives(walker, EAST, 9), "he crosses the seam")


func test_the_ground_is_the_navigation_servers():
	open_level()
	var random = RandomNumberGenerator.new()
	random.seed = 1
	for number in 30:
		var place = Vector3(random.randf_range(-18, 18), 0, random.randf_range(-18, 18))
		add_box(place, Vector3(random.randf_range(0.3, 1), 9, 3)).rotation.y = random.randf() * PI
	bake()
	await seconds(0.1)
	var map = get_world_3d().navigation_map
	var worst = 0.0
	for number in 500:
		var point = Vector3(random.randf_range(-20, 20), 0, random.randf_range(-20, 20))
		var ours = world.server.find_ground({"to": point, "reach": 5}).point
		var godots = NavigationServer3D.map_get_closest_point(map, point) * Vector3(1, 0, 1)
		worst = maxf(worst, absf(ours.distance_to(point) - godots.distance_to(point)))
	check_near(worst, 0.0, 0.01)


func test_generated_cover_is_found_and_used():
	open_level()
	add_box(Vector3(0, 0, 0), Vector3(3, 1.2, 0.6))
	bake()
	await seconds(0.1)
	for cover in world.generate_cover():
		add_child(cover, true)
	var hide = '<FindCover cover="{c}"><Sequence><MoveToCover cover="{c}"/><HideInCover cover="{c}"/>'
	var guard = add_guard(Vector3(4, 0, 4), hide + "</Sequence></FindCover>")
	var player = add_player(Vector3(0, 0, -10))
	guard.set_always_known(player)
	await seconds(4)
	check(guard.blackboard.c is EmergeCover3D, "he holds a cover node")
	check_near(guard.blackboard.c.height, 1.2, 0.15)
	check_near(guard.get_feet(), Vector3(0, 0, 0.9), 1.5)
	check_equal(guard.stance, EmergeServer.STANCE_CROUCH)


func test_a_wall_beside_a_ramp_gives_each_cover_once():
	open_level()
	add_box(Vector3(0, 1.35, 0), Vector3(4, 0.2, 8)).rotation.x = asin(3.0 / 8)
	add_box(Vector3(0, 2.8, -7.7), Vector3(4, 0.2, 8))
	add_box(Vector3(2.2, 0, -3), Vector3(0.4, 4.2, 18))
	bake()
	await seconds(0.1)
	var places = []
	for cover in world.generate_cover():
		var ground = world.server.find_ground({"to": cover.position}).point
		check_near(cover.position, ground, 0.1, "it is on the ground")
		places.append(cover.position.snappedf(0.2) + cover.basis.z.snappedf(1) * 100)
		cover.free()
	check(places.all(func(place): return places.count(place) == 1), "no two are alike")


func test_a_patrol_follows_its_spots_when_they_move():
	open_level()
	bake()
	var spot = EmergeSpot3D.new()
	spot.tags = ["PATROL"]
	add_child(spot)
	spot.position = EAST
	var patrol = '<Sequence><PickSpot tags="PATROL" spot="{s}"/><UseSpot spot="{s}"/></Sequence>'
	var guard = add_guard(Vector3.ZERO, patrol)
	check(await arrives(guard, EAST), "he goes there")
	spot.position = WEST
	check(await arrives(guard, WEST), "he follows")
