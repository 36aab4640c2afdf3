local emerge = require("emerge")
local expect = require("expect")

local TREE = [[<BehaviorTree ID="T">
    <Sequence><Rarely/><Wander range="5"/></Sequence>
</BehaviorTree>]]

local function populate(world, count)
    world:node_declare("Rarely", {
        tick = function(call)
            return world:call_random(call.id) < 0.01
        end,
    })
    world:set_raycast_backend(function(ray)
        return ray.origin.x * (ray.origin.x + ray.direction.x * ray.length) < 0 and 0 or nil
    end)
    local brain, poses = world:tree_load_text(TREE), {}
    for i = 1, count do
        local agent = world:agent_create({ brain = brain, team = i % 2 })
        world:sight_create(agent)
        poses[i] = { body = agent, position = { x = i - count / 2, y = i % 3 } }
    end
    return poses
end

local function hash_after(ticks, threads)
    local world = emerge.world({ threads = threads })
    local poses, pose_of, intents = populate(world, 8), {}, {}
    for _, pose in ipairs(poses) do
        pose_of[pose.body] = pose
    end
    for _ = 1, ticks do
        world:set_poses(poses)
        world:tick(0.05)
        for _, intent in ipairs(world:get_intents(intents)) do
            local position = pose_of[intent.agent].position
            position.x = position.x + intent.velocity.x * 0.05
            position.y = position.y + intent.velocity.y * 0.05
        end
    end
    return world:hash()
end

local tests = {}

function tests.compiled_interpreted_and_threaded_runs_agree()
    expect.equal(jit.status(), true)
    local compiled = hash_after(10000, 1)
    expect.equal(hash_after(10000, 3), compiled)
    jit.off()
    jit.flush()
    local interpreted = hash_after(10000, 1)
    jit.on()
    expect.equal(interpreted, compiled)
end

-- LuaJIT guards itself against a call that calls back while it is being compiled, but not against
-- one that first does so later.
function tests.a_hot_call_may_start_to_call_back(world)
    local rays = 0
    world:set_raycast_backend(function()
        rays = rays + 1
    end)
    world:sight_create(world:agent_create(), { notice_time = 0 })
    local function run()
        for _ = 1, 5000 do
            world:tick(0.01)
        end
    end
    jit.flush()
    run()
    expect.equal(rays, 0)
    world:body_create({ position = { 3, 0 } })
    run()
    expect.equal(rays >= 5000, true)
end

function tests.ids_that_lua_has_dropped_take_no_memory(world)
    local function kilobytes_after_churn()
        for _ = 1, 50000 do
            world:body_destroy(world:body_create())
        end
        collectgarbage()
        collectgarbage()
        return collectgarbage("count")
    end
    local before = kilobytes_after_churn()
    expect.equal(kilobytes_after_churn() - before < 1000, true)
end

return tests
