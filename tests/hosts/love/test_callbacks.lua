local emerge = require("emerge")
local expect = require("expect")

local RAY = { direction = { 1, 0 }, length = 10 }

local function agent_running(world, node)
    local brain = world:tree_load_text(('<BehaviorTree ID="T">%s</BehaviorTree>'):format(node))
    return world:agent_create({ brain = brain })
end

local tests = {}

function tests.a_backend_answers_rays_until_it_is_removed(world)
    world:set_raycast_backend(function(ray)
        return ray.length / 2, 0.25
    end)
    collectgarbage()
    local hits = world:cast_rays({ RAY, { direction = { 0, 1 }, length = 4 } })
    expect.equal(hits[1].transmission, 0.25)
    expect.equal(hits[2].distance, 2)
    world:set_raycast_backend(nil)
    expect.equal(world:cast_rays({ RAY })[1].distance >= 10, true)
end

function tests.a_batched_leaf_answers_for_all_its_agents(world)
    local asked, ran = {}, {}
    world:node_declare("Aim", {
        ports = {
            { name = "x", type = emerge.TYPE_INTEGER },
            { name = "goal", type = emerge.TYPE_POSITION, direction = emerge.PORT_OUT },
        },
        tick_batch = function(rows)
            table.insert(asked, #rows)
            for _, row in ipairs(rows) do
                row.writes.goal, row.result = { row.ports.x, 1 }, row.ports.x > 2
            end
        end,
        after_batch = function(rows)
            ran = rows
        end,
    })
    local aims = ('<Aim x="%d" goal="{goal}"/>'):rep(3):format(2, 3, 4)
    local agent = agent_running(world, "<Fallback>" .. aims .. "</Fallback>")
    world:tick(0.1)
    expect.equal(table.concat(asked, " "), "3")
    expect.equal(#ran, 2)
    expect.equal(world:get_position(agent, "goal").x, 3)
end

function tests.a_fan_meets_a_body_before_a_backends_wall(world)
    local agent, body = world:agent_create(), world:body_create({ position = { 4, 3 } })
    world:move_bodies(nil, { body }, { { 0, -3 } }, 0, 1)
    world:set_raycast_backend(function(ray)
        return math.min(ray.length, 6)
    end)
    local ray = world:cast_fans({ rays = 1 }, { agent })[1]
    expect.equal(ray.depth, 6)
    expect.equal(ray.body, body)
end

function tests.a_backend_answers_questions_about_walking(world)
    world:set_navigation_backend({
        find_path = function(query)
            return emerge.PATH_WHOLE, { { 0, 5 }, query.to }
        end,
        find_ground = function(query)
            return query.to.x > 0 and { query.to.x, 0, 1 } or nil
        end,
        walk = function(query)
            if query.to.x > 1 then
                return { 1, 0 }, { -1, 0 }
            end
        end,
    })
    local _, corners = world:find_path({ to = { 5, 5 } })
    expect.equal(corners[1].y, 5)
    expect.equal(corners[2].x, 5)
    expect.equal(world:find_path({ to = { 5, 5 } }, 1).outcome, emerge.PATH_PARTIAL)
    expect.equal(world:find_ground({ to = { 2, 0 } }).point.z, 1)
    expect.equal(world:find_ground({ to = { -2, 0 } }).outcome, emerge.PATH_NONE)
    expect.equal(world:walk({ to = { 3, 0 } }).normal.x, -1)
    expect.equal(world:walk({ to = { 0.5, 0 } }).outcome, emerge.PATH_WHOLE)
end

function tests.a_backend_plans_over_links(world)
    local row = world:action_declare("Row", {})
    local link = world:link_create({ action = row, from = { 1, 0 }, to = { 5, 0 }, cost = 3 })
    world:set_navigation_backend({
        find_route = function(query)
            local start = { position = { 1, 0 }, link = link }
            return emerge.PATH_WHOLE, { start, { position = query.to } }
        end,
        find_ground = function(query)
            return query.to
        end,
    })
    local answer, corners = world:find_route({ to = { 5, 0 } })
    expect.equal(answer.cost, 8)
    expect.equal(corners[1].link, link)
    expect.equal(corners[2].position.x, 5)
    expect.equal(world:find_route({ to = { 5, 0 } }, 1).outcome, emerge.PATH_PARTIAL)
end

function tests.an_appraiser_rates_what_a_cone_meets(world)
    local agent, prey = world:agent_create(), world:body_create({ tags = 1, position = { 3, 0 } })
    world:cone_create(agent, { appraised_tags = 1 })
    world:set_appraiser(function(rater, body)
        return rawequal(rater, agent) and rawequal(body, prey) and 7 or 0
    end)
    world:tick(0.1)
    expect.equal(world:get_appraisals(agent)[1].value, 7)
end

function tests.a_profiler_hears_each_phase_until_it_is_removed(world)
    local heard = ""
    world:set_profiler(function(phase)
        heard = heard .. emerge.phase_name(phase)
    end, function(phase)
        heard = heard .. phase .. " "
    end)
    collectgarbage()
    world:tick(0.1)
    world:set_profiler(nil)
    world:tick(0.1)
    expect.equal(heard, "index1 sense2 look3 appraise4 share5 decide6 settle7 steer8 report9 ")
    expect.error("finish must be a function", world.set_profiler, world, print)
end

function tests.a_profilers_first_error_is_raised_once_the_tick_is_whole(world)
    local last
    world:set_profiler(function(phase)
        error("tripped in " .. emerge.phase_name(phase))
    end, function(phase)
        last = phase
    end)
    expect.error("tripped in index", world.tick, world, 0.1)
    expect.equal(last, emerge.PHASE_REPORT)
    expect.equal(world:get_stats().ticks, 1)
end

function tests.a_file_reader_is_asked_once_for_each_file_until_it_is_removed(world)
    local files = {
        ["res://ai/main.xml"] = "<root BTCPP_format='4'><include path='../part.xml'/></root>",
        ["res://part.xml"] = "<BehaviorTree ID='P'><Stop/></BehaviorTree>",
    }
    local asked = ""
    world:set_include_folder("res://")
    world:set_file_reader(function(path)
        asked = asked .. path .. " "
        return files[path]
    end)
    collectgarbage()
    expect.equal(world:tree_load_file("res://ai/./main.xml"), world:tree_find("P"))
    expect.equal(asked, "res://ai/main.xml res://part.xml ")
    expect.error("res://none: the file reader", world.tree_load_file, world, "res://none")
    world:set_file_reader(nil)
    expect.error("no such file", world.tree_load_file, world, "res://part.xml")
end

function tests.a_file_readers_error_comes_out_of_the_load(world)
    world:set_file_reader(function()
        return 7
    end)
    expect.error("a file must be a string", world.tree_load_file, world, "a")
    expect.error("reader must be a function", world.set_file_reader, world, 7)
end

function tests.a_node_has_ports_memory_and_a_halt(world)
    local halted_after
    world:node_declare("Creep", {
        ports = { { name = "speed", type = emerge.TYPE_REAL, default_value = "1.5" } },
        tick = function(call)
            call.memory = call.memory + 1
            world:call_move(call.id, { world:get_real(call.id, "speed"), 0 })
            return emerge.RUNNING
        end,
        halt = function(call)
            halted_after = call.memory
        end,
    })
    collectgarbage()
    local agent = agent_running(world, "<Creep/>")
    for _ = 1, 3 do
        world:tick(0.1)
    end
    expect.equal(world:get_intent(agent).velocity.x, 1.5)
    world:body_destroy(agent)
    expect.equal(halted_after, 3)
end

function tests.an_error_in_a_callback_is_raised_once_the_tick_is_whole(world)
    local ticked = 0
    world:node_declare("Trip", {
        tick = function(call)
            ticked = ticked + 1
            assert(ticked > 1, "tripped")
            world:call_move(call.id, { 1, 0 })
            return emerge.RUNNING
        end,
    })
    agent_running(world, "<Trip/>")
    local second = world:agent_create({ brain = world:tree_find("T") })
    local message = expect.error("tripped", world.tick, world, 0.1)
    expect.equal(message:match("stack traceback"), "stack traceback")
    expect.equal(world:get_intent(second).velocity.x, 1)
    world:tick(0.1)
    expect.equal(world:get_stats().ticks, 2)
end

function tests.a_thrown_table_arrives_as_it_is(world)
    local thrown = {}
    world:set_raycast_backend(function()
        error(thrown)
    end)
    expect.equal(select(2, pcall(world.cast_rays, world, { RAY })), thrown)
end

function tests.a_callback_that_misbehaves_is_an_error(world)
    local deed
    world:node_declare("Act", {
        tick = function()
            return deed()
        end,
    })
    agent_running(world, "<Act/>")
    local function refused(part, action)
        deed = action
        expect.error(part, coroutine.wrap(world.tick), world, 0.1)
    end
    refused("the result of Act must be", function() end)
    refused("yield across", coroutine.yield)
    refused("emerge_world_destroy: ", function()
        world:destroy()
    end)
    expect.equal(world:get_stats().ticks, 3)
end

function tests.a_callback_leaves_the_buffers_of_its_caller_alone(world)
    local other = world:body_create()
    local doomed = {}
    world:node_declare("Stay", {
        tick = function()
            return emerge.RUNNING
        end,
        halt = function()
            world:get_poses({ other, other })
        end,
    })
    doomed[1] = agent_running(world, "<Stay/>")
    doomed[2] = world:agent_create({ brain = world:tree_find("T") })
    world:tick(0.1)
    world:bodies_destroy(doomed)
    expect.equal(#world:get_bodies(), 1)
    expect.equal(world:get_bodies()[1], other)
end

function tests.worlds_with_callbacks_are_collected_and_use_up_no_slots()
    local alive = setmetatable({}, { __mode = "k" })
    for _ = 1, 5000 do
        local world = emerge.world()
        world:set_raycast_backend(function()
            return world.depth
        end)
        alive[world] = true
    end
    jit.flush() -- Compiled code holds on to the closures that it has met.
    collectgarbage()
    expect.equal(next(alive), nil)
end

return tests
