extends "case.gd"
# These are in 2D, at 50 pixels to the metre.

var flat: EmergeWorld2D


func open_flat():
	flat = EmergeWorld2D.new()
	flat.pixels_per_metre = 50
	add_child(flat)


func wait_for(holds, most):
	var passed = 0.0
	while passed < most and not holds.call():
		passed += await flat.ticked
	return holds.call()


func add_solid(body, place, shape, parent = self):
	var collider = CollisionShape2D.new()
	collider.shape = shape
	body.add_child(collider)
	body.position = place
	parent.add_child(body)
	return body


func add_block(rect, parent = self):
	var shape = RectangleShape2D.new()
	shape.size = rect.size
	return add_solid(StaticBody2D.new(), rect.get_center(), shape, parent)


func add_figure(node, place):
	var actor = CharacterBody2D.new()
	actor.motion_mode = CharacterBody2D.MOTION_MODE_FLOATING
	actor.add_child(node)
	add_solid(actor, place, CircleShape2D.new())
	return node


func add_runner(place, goal):
	var agent = EmergeAgent2D.new()
	agent.tree = tree_of(
		'<Sequence><MoveTo goal="{goal}" speed="2" radius="0.2"/><Stop/></Sequence>'
	)
	agent.entries = {"goal": goal}
	return add_figure(agent, place)


func reaches(agent, most):
	var goal = agent.entries.goal
	return await wait_for(func(): return agent.get_feet().distance_to(goal) < 15, most)


func test_sight_and_hearing_are_in_pixels():
	open_flat()
	add_block(Rect2(100, 60, 10, 200))
	var guard = add_figure(EmergeAgent2D.new(), Vector2.ZERO)
	guard.add_child(EmergeSight2D.new())
	guard.add_child(EmergeHearing2D.new())
	guard.get_child(0).range = 300
	var places = [Vector2(280, -60), Vector2(320, 0), Vector2(200, 170), Vector2(-100, 0)]
	var bodies = places.map(func(place): return add_figure(EmergeBody2D.new(), place))
	var heard = record(guard.heard)
	var felt = record(guard.felt_damage)
	bodies[3].emit_sound(90)
	bodies[3].emit_sound(200)
	guard.report_damage(7, Vector2.ONE)
	await wait_for(func(): return false, 3)
	check_equal(bodies.map(guard.sees), [true, false, false, false])
	check_near(guard.get_belief(bodies[0]).position, places[0], 0.01)
	check_equal(heard.size(), 1)
	check_near(heard[0][1], 0.5, 0.05)
	check_near(felt[0][0], 7.0, 1e-4)


func test_a_baked_region_with_a_door():
	open_flat()
	var ground = NavigationRegion2D.new()
	var polygon = NavigationPolygon.new()
	polygon.add_outline([Vector2(0, 0), Vector2(600, 0), Vector2(600, 400), Vector2(0, 400)])
	ground.navigation_polygon = polygon
	add_child(ground)
	add_block(Rect2(290, -10, 20, 280), ground)
	add_block(Rect2(290, 330, 20, 80), ground)
	var door = EmergeDoor2D.new()
	door.width = 60
	door.position = Vector2(300, 300)
	door.rotation = PI / 2
	ground.add_child(door)
	ground.bake_navigation_polygon(false)
	var runner = add_runner(Vector2(100, 100), Vector2(500, 100))
	await wait_for(func(): return false, 1)
	check_near(runner.get_velocity().length(), 100.0, 1, "a tree's speed is in metres")
	check(
		runner.actor.transform.x.dot(runner.get_velocity().normalized()) > 0.99, "he faces his way"
	)
	check(await reaches(runner, 8), "he arrives")
	check_equal(door.state, EmergeServer.DOOR_OPEN)


func test_a_tile_map_is_ground():
	open_flat()
	var tiles = TileSet.new()
	tiles.tile_size = Vector2i(32, 32)
	tiles.add_navigation_layer()
	var source = TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create(32, 32, false, Image.FORMAT_L8))
	tiles.add_source(source)
	source.create_tile(Vector2i.ZERO)
	var square = NavigationPolygon.new()
	square.vertices = [Vector2(-16, -16), Vector2(16, -16), Vector2(16, 16), Vector2(-16, 16)]
	square.add_polygon([0, 1, 2, 3])
	source.get_tile_data(Vector2i.ZERO, 0).set_navigation_polygon(0, square)
	var layer = TileMapLayer.new()
	layer.tile_set = tiles
	for cell in 200:
		if cell % 20 != 10 or cell >= 140:
			@warning_ignore("integer_division")
			layer.set_cell(Vector2i(cell % 20, cell / 20), 0, Vector2i.ZERO)
	add_child(layer)
	var runner = add_runner(Vector2(100, 50), Vector2(550, 50))
	var places = []
	flat.ticked.connect(func(_delta): places.append(runner.get_feet().y))
	check(await reaches(runner, 9), "he arrives")
	check(places.max() > 7 * 32 - 5, "he goes round the missing tiles")


func test_a_runner_is_taken_out_and_runs_on():
	open_flat()
	var runner = add_runner(Vector2.ZERO, Vector2(200, 0))
	await wait_for(func(): return runner.get_feet().x > 50, 3)
	var bytes = flat.take_out(runner)
	var fresh = add_figure(EmergeAgent2D.new(), runner.get_feet())
	runner.actor.free()
	check_equal(flat.put_back(fresh, bytes), OK)
	check(await wait_for(func(): return fresh.get_feet().x > 185, 3), "it arrives")
