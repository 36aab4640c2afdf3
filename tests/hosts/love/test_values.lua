local emerge = require("emerge")
local expect = require("expect")
local ffi = require("ffi")

local tests = {}

function tests.every_call_on_a_world_is_a_method(world)
    local cdef = io.open(package.searchpath("emerge.generated.cdef", package.path)):read("*a")
    local missing = {}
    for name in cdef:gmatch(" emerge_([%w_]+)%(emerge_world %*world") do
        missing[#missing + 1] = not world[name] and name or nil
    end
    local raw_only = "recording_start recording_write world_destroy worlds_reset worlds_step"
    expect.equal(table.concat(missing, " "), raw_only)
end

function tests.a_desc_keeps_the_defaults_that_its_table_leaves_out(world)
    local agent = world:agent_create({ team = 3, position = { 1, 2 }, forward = { x = 0, y = 1 } })
    local body = world:body_get(agent)
    expect.equal(body.team, 3)
    expect.equal(body.position.y, 2)
    expect.equal(body.forward.y, 1)
    expect.equal(body.visibility, 1)
    body.team = 4
    world:body_set(agent, body)
    expect.equal(world:body_get(agent).team, 4)
    expect.equal(world:body_get(agent).position.x, 1)
end

function tests.an_archetype_makes_agents_singly_or_in_a_batch(world)
    world:tree_load_text([[<root><Tag name="FOX" bit="2"/>
        <Archetype ID="Fox" tags="FOX"><Sight range="7"/></Archetype></root>]])
    local fox = world:agent_spawn("Fox", { position = { 1, 2 } })
    local pack = world:agents_spawn("Fox", { { user_data = 1 }, { position = { 5, 0 } } })
    expect.equal(world:agent_get_archetype(fox), "Fox")
    expect.equal(world:body_get(fox).tags, world:enum_find("FOX"))
    expect.equal(world:sight_get(pack[1]).range, 7)
    expect.equal(world:body_get(pack[2]).position.x, 5)
end

function tests.flags_are_booleans(world)
    local agent = world:agent_create()
    world:sight_create(agent, { enabled = false })
    expect.equal(world:sight_get(agent).enabled, false)
    world:agent_suspend(agent, true)
    expect.equal(world:agent_is_suspended(agent), true)
end

function tests.ids_are_table_keys_across_collections(world)
    local numbers = {}
    for i = 1, 2000 do
        numbers[world:agent_create({ user_data = i })] = i
    end
    collectgarbage()
    local intents = world:get_intents()
    expect.equal(#intents, 2000)
    for _, intent in ipairs(intents) do
        expect.equal(numbers[intent.agent], intent.user_data)
        expect.equal(numbers[emerge.id(intent.agent + 0)], intent.user_data)
        expect.equal(intent.ticket, nil)
    end
end

function tests.all_64_bits_survive(world)
    local body = world:body_create({ tags = 0x8000000000000001ULL, user_data = 2 ^ 53 })
    expect.equal(world:body_get(body).tags, 0x8000000000000001ULL)
    expect.equal(type(world:body_get(body).user_data), "number")
    local agent = world:agent_create()
    world:set_integer(agent, "debt", -9007199254740993LL)
    expect.equal(world:get_integer(agent, "debt"), -9007199254740993LL)
end

function tests.a_list_is_reused_and_shrinks(world)
    local agents = world:agents_create({ {}, { team = 1 }, {} })
    local intents = world:get_intents()
    local first, velocity = intents[1], intents[1].velocity
    world:bodies_destroy({ agents[1], agents[3] })
    expect.equal(world:get_intents(intents), intents)
    expect.equal(#intents, 1)
    expect.equal(intents[1], first)
    expect.equal(first.velocity, velocity)
    expect.equal(first.agent, agents[2])
end

function tests.a_reused_buffer_keeps_nothing_of_an_earlier_record(world)
    local bodies = world:bodies_create({ {}, {} })
    world:set_poses({ { body = bodies[1], stance = emerge.STANCE_PRONE } })
    world:set_poses({ { body = bodies[2], position = { 1, 2, 3 } } })
    local poses = world:get_poses(bodies)
    expect.equal(poses[1].stance, emerge.STANCE_PRONE)
    expect.equal(poses[2].stance, emerge.STANCE_STAND)
    expect.equal(poses[2].position.z, 3)
end

function tests.visibilities_are_set_in_a_batch(world)
    local bodies = world:bodies_create({ {}, {} })
    world:set_visibilities(bodies, { 0.5, 0.25 })
    expect.equal(world:body_get(bodies[2]).visibility, 0.25)
    expect.error("do not fit 2", world.set_visibilities, world, bodies, { 1 })
end

function tests.blackboards_hold_text_lists_and_columns(world)
    local agents = world:agents_create({ {}, {} })
    expect.equal(world:get_real(agents[1], "health"), nil)
    expect.equal(world:get_string(agents[1], "name"), nil)
    world:set_string(agents[1], "name", ("é"):rep(127))
    expect.equal(world:get_string(agents[1], "name"), ("é"):rep(127))
    world:set_list(agents[1], "route", emerge.TYPE_POSITION, { { 1, 2 }, { 3, 4 } })
    expect.equal(world:get_list(agents[1], "route", emerge.TYPE_POSITION)[2].y, 4)
    world:set_column(agents, "mate", emerge.TYPE_HANDLE, { false, agents[1] })
    local mates = world:get_column(agents, "mate", emerge.TYPE_HANDLE)
    expect.equal(mates[1], false)
    expect.equal(mates[2], agents[1])
    world:set_column(agents, "armed", emerge.TYPE_BOOLEAN, { true, false })
    expect.equal(world:get_boolean(agents[2], "armed"), false)
end

function tests.events_and_long_names_cross_as_text(world)
    local state = ("Far"):rep(40)
    local brain = world:tree_load_text(([[<StateTree ID="T">
        <State name="Idle"><Transition event="go" payload="{pace}" to="%s"/></State>
        <State name="%s"><RaiseEvent event="off" value="{pace}"/><Stop/></State>
    </StateTree>]]):format(state, state))
    local agent = world:agent_create({ brain = brain })
    world:tick(0.1)
    expect.equal(world:get_state_path(agent), "T/Idle")
    world:agent_send_event(agent, "go", emerge.TYPE_REAL, 2.5)
    world:tick(0.1)
    local event = world:get_events()[1]
    expect.equal(event.text, "off")
    expect.equal(event.value, 2.5)
    expect.equal(world:get_node_name(agent, #world:get_nodes(agent) - 3), state)
    expect.equal(world:get_node_model():match("</root>%s*$") ~= nil, true)
end

function tests.a_path_goes_round_a_wall(world)
    world:level_load({ columns = 3, rows = 2 }, { 0, emerge.FULL_WALL, 0, 0, 0, 0 })
    local answer, corners = world:find_path({ from = { 0.5, 0.5 }, to = { 2.5, 0.5 } })
    expect.equal(answer.outcome, emerge.PATH_WHOLE)
    expect.equal(corners[1].y > 1, true)
    expect.equal(corners[#corners].x, 2.5)
end

function tests.a_snapshot_restores_into_another_world(world)
    local body = world:body_create({ team = 7 })
    local other = emerge.world()
    other:restore(world:save())
    expect.equal(other:hash(), world:hash())
    expect.equal(other:body_get(body).team, 7)
end

function tests.marks_travel_with_their_agent(world)
    local agent, corpse, other = world:agent_create(), world:body_create(), emerge.world()
    local body = other:body_create()
    world:agent_mark(agent, corpse, 2, 0, false)
    expect.equal(world:agent_put_back(world:agent_take_out(agent)), agent)
    local copy = other:agent_import(world:agent_save(agent), { [corpse] = body }, { 3, 0, 0 })
    expect.equal(other:get_marks(copy)[1].body, body)
    expect.equal(other:body_get(copy).position.x, 3)
    expect.equal(#other:get_marks(other:agent_import(world:agent_save(agent))), 1)
end

function tests.the_terms_of_a_candidate_name_their_tests(world)
    local agent = world:agent_create()
    local query = "<BehaviorTree ID='Q'><FindPlace radius='0'><Height weight='1'/></FindPlace>"
    world:agent_watch(agent, true)
    world:find_place(agent, world:tree_load_text(query .. "</BehaviorTree>"))
    local names = {}
    for _, term in ipairs(world:get_place_terms(agent, 0)) do
        names[emerge.place_test_name(term.test)] = term.measured
    end
    expect.equal(names.Height, true)
end

function tests.the_raw_calls_take_a_worlds_pointer(world)
    local count = ffi.new("uint32_t[1]")
    world:body_create()
    expect.equal(emerge.C.emerge_get_bodies(world.pointer, nil, 0, count), emerge.OK)
    expect.equal(count[0], 1)
end

return tests
