-- Generated from include/emerge by bindings/generator/lua.py. Do not edit.
local ffi = require("ffi")
local buffer = require("emerge.buffer")
local invoke = require("emerge.invoke")
local constants = require("emerge.generated.constants")
local values = require("emerge.values")
local read, write = values.read, values.write
local NOT_FOUND, SHORT_BUFFER = constants.ERROR_NOT_FOUND, constants.ERROR_SHORT_BUFFER

local World = {}

function World:body_create(desc)
    local body = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_body_create", values.record("emerge_body_desc", desc, "desc"), body)
    return read.emerge_id(body[0])
end

function World:body_destroy(body)
    invoke(self, nil, "emerge_body_destroy", write.emerge_id(body, "body"))
end

function World:bodies_destroy(bodies)
    local given = buffer(self, "emerge_id"):write(bodies, "bodies")
    invoke(self, nil, "emerge_bodies_destroy", given.items, #bodies)
end

function World:body_get(body, into)
    local found = buffer(self, "emerge_body_desc")
    invoke(self, nil, "emerge_body_get", write.emerge_id(body, "body"), found.items, found.size)
    return read.emerge_body_desc(found.items[0], into)
end

function World:body_set(body, desc)
    invoke(self, nil, "emerge_body_set", write.emerge_id(body, "body"), values.record("emerge_body_desc", desc, "desc"))
end

function World:body_set_tags(body, tags)
    invoke(self, nil, "emerge_body_set_tags", write.emerge_id(body, "body"), write.uint64_t(tags, "tags"))
end

function World:set_poses(poses)
    local given = buffer(self, "emerge_pose"):write(poses, "poses")
    invoke(self, nil, "emerge_set_poses", given.items, given.size, #poses)
end

function World:get_pose(body, into)
    local found = buffer(self, "emerge_pose")
    invoke(self, nil, "emerge_get_pose", write.emerge_id(body, "body"), found.items, found.size)
    return read.emerge_pose(found.items[0], into)
end

function World:find_bodies(areas, into)
    local given = buffer(self, "emerge_area"):write(areas, "areas")
    local found = buffer(self, "emerge_find")
    while not invoke(self, SHORT_BUFFER, "emerge_find_bodies", given.items, given.size, #areas, found.items, found.size, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:get_bodies(into)
    local found = buffer(self, "emerge_id")
    while not invoke(self, SHORT_BUFFER, "emerge_get_bodies", found.items, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:agent_create(desc)
    local agent = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_agent_create", values.record("emerge_agent_desc", desc, "desc"), agent)
    return read.emerge_id(agent[0])
end

function World:agent_get(agent, into)
    local found = buffer(self, "emerge_agent_desc")
    invoke(self, nil, "emerge_agent_get", write.emerge_id(agent, "agent"), found.items, found.size)
    return read.emerge_agent_desc(found.items[0], into)
end

function World:agent_set_abilities(agent, abilities)
    invoke(self, nil, "emerge_agent_set_abilities", write.emerge_id(agent, "agent"), write.uint64_t(abilities, "abilities"))
end

function World:agent_set(agent, desc)
    invoke(self, nil, "emerge_agent_set", write.emerge_id(agent, "agent"), values.record("emerge_agent_desc", desc, "desc"))
end

function World:agent_set_max_speed(agent, max_speed)
    invoke(self, nil, "emerge_agent_set_max_speed", write.emerge_id(agent, "agent"), write.float(max_speed, "max_speed"))
end

function World:agent_set_think_period(agent, ticks)
    invoke(self, nil, "emerge_agent_set_think_period", write.emerge_id(agent, "agent"), write.uint32_t(ticks, "ticks"))
end

function World:agent_set_think_interval(agent, seconds)
    invoke(self, nil, "emerge_agent_set_think_interval", write.emerge_id(agent, "agent"), write.float(seconds, "seconds"))
end

function World:agent_set_move_action(agent, action)
    invoke(self, nil, "emerge_agent_set_move_action", write.emerge_id(agent, "agent"), write.emerge_id(action, "action"))
end

function World:agent_suspend(agent, suspended)
    invoke(self, nil, "emerge_agent_suspend", write.emerge_id(agent, "agent"), write.uint32_t(suspended, "suspended"))
end

function World:agent_is_suspended(agent)
    local suspended = ffi.new("uint32_t[1]")
    invoke(self, nil, "emerge_agent_is_suspended", write.emerge_id(agent, "agent"), suspended)
    return suspended[0] ~= 0
end

function World:agent_teleport(agent, position, forward)
    invoke(self, nil, "emerge_agent_teleport", write.emerge_id(agent, "agent"), values.record("emerge_vec3", position, "position"), values.record("emerge_vec3", forward, "forward"))
end

function World:agent_set_brain(agent, tree)
    invoke(self, nil, "emerge_agent_set_brain", write.emerge_id(agent, "agent"), write.emerge_id(tree, "tree"))
end

function World:agent_get_brain(agent)
    local tree = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_agent_get_brain", write.emerge_id(agent, "agent"), tree)
    return read.emerge_id(tree[0])
end

function World:agent_spawn(archetype, desc)
    local agent = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_agent_spawn", write.char(archetype, "archetype"), values.record("emerge_spawn_desc", desc, "desc"), agent)
    return read.emerge_id(agent[0])
end

function World:agents_spawn(archetype, descs, into)
    local given = buffer(self, "emerge_spawn_desc"):write(descs, "descs")
    local found = buffer(self, "emerge_id"):reserve(#descs)
    invoke(self, nil, "emerge_agents_spawn", write.char(archetype, "archetype"), given.items, given.size, #descs, found.items)
    return found:read(#descs, into)
end

function World:agent_set_archetype(agent, archetype)
    invoke(self, nil, "emerge_agent_set_archetype", write.emerge_id(agent, "agent"), write.char(archetype, "archetype"))
end

function World:agent_get_archetype(agent)
    local found = buffer(self, "char")
    while not invoke(self, SHORT_BUFFER, "emerge_agent_get_archetype", write.emerge_id(agent, "agent"), found.items, found.capacity) do
        found:grow()
    end
    return ffi.string(found.items)
end

function World:hivemind_spawn(archetype)
    local hivemind = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_hivemind_spawn", write.char(archetype, "archetype"), hivemind)
    return read.emerge_id(hivemind[0])
end

function World:hivemind_find(archetype)
    local hivemind = ffi.new("emerge_id[1]")
    if not invoke(self, NOT_FOUND, "emerge_hivemind_find", write.char(archetype, "archetype"), hivemind) then
        return nil
    end
    return read.emerge_id(hivemind[0])
end

function World:set_area_cost(walker_kind, area, cost)
    invoke(self, nil, "emerge_set_area_cost", write.uint32_t(walker_kind, "walker_kind"), write.uint32_t(area, "area"), write.float(cost, "cost"))
end

function World:get_area_cost(walker_kind, area)
    local cost = ffi.new("float[1]")
    invoke(self, nil, "emerge_get_area_cost", write.uint32_t(walker_kind, "walker_kind"), write.uint32_t(area, "area"), cost)
    return read.float(cost[0])
end

function World:level_paint(column, row, columns, rows, area)
    invoke(self, nil, "emerge_level_paint", write.uint32_t(column, "column"), write.uint32_t(row, "row"), write.uint32_t(columns, "columns"), write.uint32_t(rows, "rows"), write.uint32_t(area, "area"))
end

function World:level_get_area(column, row)
    local area = ffi.new("uint32_t[1]")
    invoke(self, nil, "emerge_level_get_area", write.uint32_t(column, "column"), write.uint32_t(row, "row"), area)
    return read.uint32_t(area[0])
end

function World:volume_create(desc)
    local volume = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_volume_create", values.record("emerge_volume_desc", desc, "desc"), volume)
    return read.emerge_id(volume[0])
end

function World:volume_destroy(volume)
    invoke(self, nil, "emerge_volume_destroy", write.emerge_id(volume, "volume"))
end

function World:volume_get(volume, into)
    local found = buffer(self, "emerge_volume_desc")
    invoke(self, nil, "emerge_volume_get", write.emerge_id(volume, "volume"), found.items, found.size)
    return read.emerge_volume_desc(found.items[0], into)
end

function World:volume_set(volume, desc)
    invoke(self, nil, "emerge_volume_set", write.emerge_id(volume, "volume"), values.record("emerge_volume_desc", desc, "desc"))
end

function World:get_volumes(into)
    local found = buffer(self, "emerge_id")
    while not invoke(self, SHORT_BUFFER, "emerge_get_volumes", found.items, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:get_beliefs(agent, into)
    local found = buffer(self, "emerge_belief")
    while not invoke(self, SHORT_BUFFER, "emerge_get_beliefs", write.emerge_id(agent, "agent"), found.items, found.size, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:gather_beliefs(agents, into)
    local given = buffer(self, "emerge_id"):write(agents, "agents")
    local found = buffer(self, "uint32_t"):reserve(#agents)
    local found_beliefs = buffer(self, "emerge_belief")
    while not invoke(self, SHORT_BUFFER, "emerge_gather_beliefs", given.items, #agents, found.items, found_beliefs.items, found_beliefs.size, found_beliefs.capacity, found_beliefs.count) do
        found_beliefs:grow()
    end
    return found:read(#agents, into), found_beliefs:read(found_beliefs.count[0])
end

function World:get_belief(agent, body, into)
    local found = buffer(self, "emerge_belief")
    if not invoke(self, NOT_FOUND, "emerge_get_belief", write.emerge_id(agent, "agent"), write.emerge_id(body, "body"), found.items, found.size) then
        return nil
    end
    return read.emerge_belief(found.items[0], into)
end

function World:belief_plant(agent, belief)
    invoke(self, nil, "emerge_belief_plant", write.emerge_id(agent, "agent"), values.record("emerge_belief", belief, "belief"), ffi.sizeof("emerge_belief"))
end

function World:belief_erase(agent, body)
    invoke(self, nil, "emerge_belief_erase", write.emerge_id(agent, "agent"), write.emerge_id(body, "body"))
end

function World:agent_set_always_known(agent, body, known)
    invoke(self, nil, "emerge_agent_set_always_known", write.emerge_id(agent, "agent"), write.emerge_id(body, "body"), write.uint32_t(known, "known"))
end

function World:set_team_attitude(team, toward, attitude)
    invoke(self, nil, "emerge_set_team_attitude", write.uint32_t(team, "team"), write.uint32_t(toward, "toward"), write.uint32_t(attitude, "attitude"))
end

function World:agent_set_team_attitude(agent, toward, attitude)
    invoke(self, nil, "emerge_agent_set_team_attitude", write.emerge_id(agent, "agent"), write.uint32_t(toward, "toward"), write.uint32_t(attitude, "attitude"))
end

function World:agent_set_attitude(agent, body, attitude)
    invoke(self, nil, "emerge_agent_set_attitude", write.emerge_id(agent, "agent"), write.emerge_id(body, "body"), write.uint32_t(attitude, "attitude"))
end

function World:entry_declare(name, type)
    invoke(self, nil, "emerge_entry_declare", write.char(name, "name"), write.uint32_t(type, "type"))
end

function World:enum_declare(name, value)
    invoke(self, nil, "emerge_enum_declare", write.char(name, "name"), write.int64_t(value, "value"))
end

function World:enum_find(name)
    local value = ffi.new("int64_t[1]")
    if not invoke(self, NOT_FOUND, "emerge_enum_find", write.char(name, "name"), value) then
        return nil
    end
    return read.int64_t(value[0])
end

function World:set_boolean(holder, name, value)
    invoke(self, nil, "emerge_set_boolean", write.emerge_id(holder, "holder"), write.char(name, "name"), write.uint32_t(value, "value"))
end

function World:set_integer(holder, name, value)
    invoke(self, nil, "emerge_set_integer", write.emerge_id(holder, "holder"), write.char(name, "name"), write.int64_t(value, "value"))
end

function World:set_real(holder, name, value)
    invoke(self, nil, "emerge_set_real", write.emerge_id(holder, "holder"), write.char(name, "name"), write.double(value, "value"))
end

function World:set_string(holder, name, value)
    invoke(self, nil, "emerge_set_string", write.emerge_id(holder, "holder"), write.char(name, "name"), write.char(value, "value"))
end

function World:set_position(holder, name, value)
    invoke(self, nil, "emerge_set_position", write.emerge_id(holder, "holder"), write.char(name, "name"), values.record("emerge_vec3", value, "value"))
end

function World:set_direction(holder, name, value)
    invoke(self, nil, "emerge_set_direction", write.emerge_id(holder, "holder"), write.char(name, "name"), values.record("emerge_vec3", value, "value"))
end

function World:set_handle(holder, name, value)
    invoke(self, nil, "emerge_set_handle", write.emerge_id(holder, "holder"), write.char(name, "name"), write.emerge_id(value, "value"))
end

function World:unset(holder, name)
    invoke(self, nil, "emerge_unset", write.emerge_id(holder, "holder"), write.char(name, "name"))
end

function World:get_type(holder, name)
    local type = ffi.new("uint32_t[1]")
    local item_type = ffi.new("uint32_t[1]")
    invoke(self, nil, "emerge_get_type", write.emerge_id(holder, "holder"), write.char(name, "name"), type, item_type)
    return read.uint32_t(type[0]), read.uint32_t(item_type[0])
end

function World:get_boolean(holder, name)
    local value = ffi.new("uint32_t[1]")
    if not invoke(self, NOT_FOUND, "emerge_get_boolean", write.emerge_id(holder, "holder"), write.char(name, "name"), value) then
        return nil
    end
    return value[0] ~= 0
end

function World:get_integer(holder, name)
    local value = ffi.new("int64_t[1]")
    if not invoke(self, NOT_FOUND, "emerge_get_integer", write.emerge_id(holder, "holder"), write.char(name, "name"), value) then
        return nil
    end
    return read.int64_t(value[0])
end

function World:get_real(holder, name)
    local value = ffi.new("double[1]")
    if not invoke(self, NOT_FOUND, "emerge_get_real", write.emerge_id(holder, "holder"), write.char(name, "name"), value) then
        return nil
    end
    return read.double(value[0])
end

function World:get_position(holder, name)
    local value = ffi.new("emerge_vec3[1]")
    if not invoke(self, NOT_FOUND, "emerge_get_position", write.emerge_id(holder, "holder"), write.char(name, "name"), value) then
        return nil
    end
    return read.emerge_vec3(value[0])
end

function World:get_direction(holder, name)
    local value = ffi.new("emerge_vec3[1]")
    if not invoke(self, NOT_FOUND, "emerge_get_direction", write.emerge_id(holder, "holder"), write.char(name, "name"), value) then
        return nil
    end
    return read.emerge_vec3(value[0])
end

function World:get_handle(holder, name)
    local value = ffi.new("emerge_id[1]")
    if not invoke(self, NOT_FOUND, "emerge_get_handle", write.emerge_id(holder, "holder"), write.char(name, "name"), value) then
        return nil
    end
    return read.emerge_id(value[0])
end

function World:get_entry_count(holder)
    local count = ffi.new("uint32_t[1]")
    invoke(self, nil, "emerge_get_entry_count", write.emerge_id(holder, "holder"), count)
    return read.uint32_t(count[0])
end

function World:get_entry_name(holder, index)
    local found = buffer(self, "char")
    while not invoke(self, SHORT_BUFFER, "emerge_get_entry_name", write.emerge_id(holder, "holder"), write.uint32_t(index, "index"), found.items, found.capacity) do
        found:grow()
    end
    return ffi.string(found.items)
end

function World:builder_create()
    local builder = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_builder_create", builder)
    return read.emerge_id(builder[0])
end

function World:builder_destroy(builder)
    invoke(self, nil, "emerge_builder_destroy", write.emerge_id(builder, "builder"))
end

function World:builder_begin(builder, element)
    invoke(self, nil, "emerge_builder_begin", write.emerge_id(builder, "builder"), write.char(element, "element"))
end

function World:builder_set(builder, name, value)
    invoke(self, nil, "emerge_builder_set", write.emerge_id(builder, "builder"), write.char(name, "name"), write.char(value, "value"))
end

function World:builder_end(builder)
    invoke(self, nil, "emerge_builder_end", write.emerge_id(builder, "builder"))
end

function World:builder_locate(builder, file, line)
    invoke(self, nil, "emerge_builder_locate", write.emerge_id(builder, "builder"), write.char(file, "file"), write.uint32_t(line, "line"))
end

function World:builder_finish(builder)
    local tree = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_builder_finish", write.emerge_id(builder, "builder"), tree)
    return read.emerge_id(tree[0])
end

function World:bodies_get(bodies, into)
    local given = buffer(self, "emerge_id"):write(bodies, "bodies")
    local found = buffer(self, "emerge_body_desc"):reserve(#bodies)
    invoke(self, nil, "emerge_bodies_get", given.items, found.items, found.size, #bodies)
    return found:read(#bodies, into)
end

function World:gather_entries(holders, into)
    local given = buffer(self, "emerge_id"):write(holders, "holders")
    local found = buffer(self, "uint32_t"):reserve(#holders)
    local found_entries = buffer(self, "emerge_entry")
    while not invoke(self, SHORT_BUFFER, "emerge_gather_entries", given.items, #holders, found.items, found_entries.items, found_entries.size, found_entries.capacity, found_entries.count) do
        found_entries:grow()
    end
    return found:read(#holders, into), found_entries:read(found_entries.count[0])
end

function World:cone_create(agent, desc)
    local cone = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_cone_create", write.emerge_id(agent, "agent"), values.record("emerge_cone_desc", desc, "desc"), cone)
    return read.emerge_id(cone[0])
end

function World:cones_create(agents, descs)
    local given = buffer(self, "emerge_id"):write(agents, "agents")
    local given_descs = buffer(self, "emerge_cone_desc"):write(descs, "descs")
    if #agents ~= #descs then error("agents and descs differ in length", 2) end
    invoke(self, nil, "emerge_cones_create", given.items, given_descs.items, given_descs.size, #descs)
end

function World:cone_destroy(cone)
    invoke(self, nil, "emerge_cone_destroy", write.emerge_id(cone, "cone"))
end

function World:cone_get(cone, into)
    local found = buffer(self, "emerge_cone_desc")
    invoke(self, nil, "emerge_cone_get", write.emerge_id(cone, "cone"), found.items, found.size)
    return read.emerge_cone_desc(found.items[0], into)
end

function World:cone_set(cone, desc)
    invoke(self, nil, "emerge_cone_set", write.emerge_id(cone, "cone"), values.record("emerge_cone_desc", desc, "desc"))
end

function World:get_cone_rays(cone, into)
    local found = buffer(self, "emerge_cone_ray")
    while not invoke(self, SHORT_BUFFER, "emerge_get_cone_rays", write.emerge_id(cone, "cone"), found.items, found.size, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:gather_cone_rays(agents, into)
    local given = buffer(self, "emerge_id"):write(agents, "agents")
    local found = buffer(self, "uint32_t"):reserve(#agents)
    local found_rays = buffer(self, "emerge_cone_ray")
    while not invoke(self, SHORT_BUFFER, "emerge_gather_cone_rays", given.items, #agents, found.items, found_rays.items, found_rays.size, found_rays.capacity, found_rays.count) do
        found_rays:grow()
    end
    return found:read(#agents, into), found_rays:read(found_rays.count[0])
end

function World:link_create(desc)
    local link = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_link_create", values.record("emerge_link_desc", desc, "desc"), link)
    return read.emerge_id(link[0])
end

function World:link_destroy(link)
    invoke(self, nil, "emerge_link_destroy", write.emerge_id(link, "link"))
end

function World:link_get(link, into)
    local found = buffer(self, "emerge_link_desc")
    invoke(self, nil, "emerge_link_get", write.emerge_id(link, "link"), found.items, found.size)
    return read.emerge_link_desc(found.items[0], into)
end

function World:link_set(link, desc)
    invoke(self, nil, "emerge_link_set", write.emerge_id(link, "link"), values.record("emerge_link_desc", desc, "desc"))
end

function World:get_links(into)
    local found = buffer(self, "emerge_id")
    while not invoke(self, SHORT_BUFFER, "emerge_get_links", found.items, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:generate_cover(survey)
    local count = ffi.new("uint32_t[1]")
    invoke(self, nil, "emerge_generate_cover", values.record("emerge_cover_survey", survey, "survey"), count)
    return read.uint32_t(count[0])
end

function World:generate_vaults(survey, like)
    local count = ffi.new("uint32_t[1]")
    invoke(self, nil, "emerge_generate_vaults", values.record("emerge_cover_survey", survey, "survey"), values.record("emerge_link_desc", like, "like"), count)
    return read.uint32_t(count[0])
end

function World:body_set_cover(body, cover)
    invoke(self, nil, "emerge_body_set_cover", write.emerge_id(body, "body"), write.emerge_id(cover, "cover"))
end

function World:body_get_cover(body)
    local cover = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_body_get_cover", write.emerge_id(body, "body"), cover)
    return read.emerge_id(cover[0])
end

function World:get_occupant(cover)
    local body = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_get_occupant", write.emerge_id(cover, "cover"), body)
    return read.emerge_id(body[0])
end

function World:agent_set_cover_policy(agent, policy)
    invoke(self, nil, "emerge_agent_set_cover_policy", write.emerge_id(agent, "agent"), values.record("emerge_cover_policy", policy, "policy"))
end

function World:agent_get_cover_policy(agent, into)
    local found = buffer(self, "emerge_cover_policy")
    invoke(self, nil, "emerge_agent_get_cover_policy", write.emerge_id(agent, "agent"), found.items, found.size)
    return read.emerge_cover_policy(found.items[0], into)
end

function World:get_cover_candidates(agent, into)
    local found = buffer(self, "emerge_cover_candidate")
    while not invoke(self, SHORT_BUFFER, "emerge_get_cover_candidates", write.emerge_id(agent, "agent"), found.items, found.size, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:agent_watch(agent, watched)
    invoke(self, nil, "emerge_agent_watch", write.emerge_id(agent, "agent"), write.uint32_t(watched, "watched"))
end

function World:watch_node(agent, name, watched)
    invoke(self, nil, "emerge_watch_node", write.emerge_id(agent, "agent"), write.char(name, "name"), write.uint32_t(watched, "watched"))
end

function World:get_shapes(body, layers, into)
    local found = buffer(self, "emerge_shape")
    while not invoke(self, SHORT_BUFFER, "emerge_get_shapes", write.emerge_id(body, "body"), write.uint32_t(layers, "layers"), found.items, found.size, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:door_create(desc)
    local door = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_door_create", values.record("emerge_door_desc", desc, "desc"), door)
    return read.emerge_id(door[0])
end

function World:door_destroy(door)
    invoke(self, nil, "emerge_door_destroy", write.emerge_id(door, "door"))
end

function World:door_get(door, into)
    local found = buffer(self, "emerge_door_desc")
    invoke(self, nil, "emerge_door_get", write.emerge_id(door, "door"), found.items, found.size)
    return read.emerge_door_desc(found.items[0], into)
end

function World:door_set(door, desc)
    invoke(self, nil, "emerge_door_set", write.emerge_id(door, "door"), values.record("emerge_door_desc", desc, "desc"))
end

function World:get_doors(into)
    local found = buffer(self, "emerge_id")
    while not invoke(self, SHORT_BUFFER, "emerge_get_doors", found.items, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:door_set_state(door, state)
    invoke(self, nil, "emerge_door_set_state", write.emerge_id(door, "door"), write.uint32_t(state, "state"))
end

function World:get_door_belief(agent, door)
    local state = ffi.new("uint32_t[1]")
    invoke(self, nil, "emerge_get_door_belief", write.emerge_id(agent, "agent"), write.emerge_id(door, "door"), state)
    return read.uint32_t(state[0])
end

function World:door_belief_plant(agent, door, state)
    invoke(self, nil, "emerge_door_belief_plant", write.emerge_id(agent, "agent"), write.emerge_id(door, "door"), write.uint32_t(state, "state"))
end

function World:cast_fans(desc, agents, into)
    local given = buffer(self, "emerge_id"):write(agents, "agents")
    local found = buffer(self, "emerge_fan_ray")
    while not invoke(self, SHORT_BUFFER, "emerge_cast_fans", values.record("emerge_fan_desc", desc, "desc"), given.items, #agents, found.items, found.size, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:agent_set_affinities(agent, rows)
    local given = buffer(self, "emerge_affinity"):write(rows, "rows")
    invoke(self, nil, "emerge_agent_set_affinities", write.emerge_id(agent, "agent"), given.items, given.size, #rows)
end

function World:get_affinities(agent, into)
    local found = buffer(self, "emerge_affinity")
    while not invoke(self, SHORT_BUFFER, "emerge_get_affinities", write.emerge_id(agent, "agent"), found.items, found.size, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:get_appraisals(agent, into)
    local found = buffer(self, "emerge_appraisal")
    while not invoke(self, SHORT_BUFFER, "emerge_get_appraisals", write.emerge_id(agent, "agent"), found.items, found.size, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:appraisal_erase(agent, body)
    invoke(self, nil, "emerge_appraisal_erase", write.emerge_id(agent, "agent"), write.emerge_id(body, "body"))
end

function World:get_heading_memory(agent, into)
    local found = buffer(self, "float")
    while not invoke(self, SHORT_BUFFER, "emerge_get_heading_memory", write.emerge_id(agent, "agent"), found.items, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:get_best_heading(agent, into)
    local found = buffer(self, "emerge_heading")
    invoke(self, nil, "emerge_get_best_heading", write.emerge_id(agent, "agent"), found.items, found.size)
    return read.emerge_heading(found.items[0], into)
end

function World:hearing_create(agent, desc)
    local hearing = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_hearing_create", write.emerge_id(agent, "agent"), values.record("emerge_hearing_desc", desc, "desc"), hearing)
    return read.emerge_id(hearing[0])
end

function World:hearings_create(agents, descs)
    local given = buffer(self, "emerge_id"):write(agents, "agents")
    local given_descs = buffer(self, "emerge_hearing_desc"):write(descs, "descs")
    if #agents ~= #descs then error("agents and descs differ in length", 2) end
    invoke(self, nil, "emerge_hearings_create", given.items, given_descs.items, given_descs.size, #descs)
end

function World:hearing_destroy(hearing)
    invoke(self, nil, "emerge_hearing_destroy", write.emerge_id(hearing, "hearing"))
end

function World:hearing_get(hearing, into)
    local found = buffer(self, "emerge_hearing_desc")
    invoke(self, nil, "emerge_hearing_get", write.emerge_id(hearing, "hearing"), found.items, found.size)
    return read.emerge_hearing_desc(found.items[0], into)
end

function World:hearing_set(hearing, desc)
    invoke(self, nil, "emerge_hearing_set", write.emerge_id(hearing, "hearing"), values.record("emerge_hearing_desc", desc, "desc"))
end

function World:emit_sounds(sounds)
    local given = buffer(self, "emerge_sound"):write(sounds, "sounds")
    invoke(self, nil, "emerge_emit_sounds", given.items, given.size, #sounds)
end

function World:report_damage(agent, blow)
    invoke(self, nil, "emerge_report_damage", write.emerge_id(agent, "agent"), values.record("emerge_sound", blow, "blow"), ffi.sizeof("emerge_sound"))
end

function World:get_noises(agent, into)
    local found = buffer(self, "emerge_noise")
    while not invoke(self, SHORT_BUFFER, "emerge_get_noises", write.emerge_id(agent, "agent"), found.items, found.size, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:gather_noises(agents, into)
    local given = buffer(self, "emerge_id"):write(agents, "agents")
    local found = buffer(self, "uint32_t"):reserve(#agents)
    local found_noises = buffer(self, "emerge_noise")
    while not invoke(self, SHORT_BUFFER, "emerge_gather_noises", given.items, #agents, found.items, found_noises.items, found_noises.size, found_noises.capacity, found_noises.count) do
        found_noises:grow()
    end
    return found:read(#agents, into), found_noises:read(found_noises.count[0])
end

function World:hivemind_create(desc)
    local hivemind = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_hivemind_create", values.record("emerge_hivemind_desc", desc, "desc"), hivemind)
    return read.emerge_id(hivemind[0])
end

function World:hivemind_destroy(hivemind)
    invoke(self, nil, "emerge_hivemind_destroy", write.emerge_id(hivemind, "hivemind"))
end

function World:hivemind_get(hivemind, into)
    local found = buffer(self, "emerge_hivemind_desc")
    invoke(self, nil, "emerge_hivemind_get", write.emerge_id(hivemind, "hivemind"), found.items, found.size)
    return read.emerge_hivemind_desc(found.items[0], into)
end

function World:hivemind_set(hivemind, desc)
    invoke(self, nil, "emerge_hivemind_set", write.emerge_id(hivemind, "hivemind"), values.record("emerge_hivemind_desc", desc, "desc"))
end

function World:agent_set_hivemind(agent, hivemind)
    invoke(self, nil, "emerge_agent_set_hivemind", write.emerge_id(agent, "agent"), write.emerge_id(hivemind, "hivemind"))
end

function World:agent_get_hivemind(agent)
    local hivemind = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_agent_get_hivemind", write.emerge_id(agent, "agent"), hivemind)
    return read.emerge_id(hivemind[0])
end

function World:get_hiveminds(into)
    local found = buffer(self, "emerge_id")
    while not invoke(self, SHORT_BUFFER, "emerge_get_hiveminds", found.items, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:get_members(hivemind, into)
    local found = buffer(self, "emerge_id")
    while not invoke(self, SHORT_BUFFER, "emerge_get_members", write.emerge_id(hivemind, "hivemind"), found.items, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:get_hivemind_state(hivemind, into)
    local found = buffer(self, "emerge_hivemind_state")
    invoke(self, nil, "emerge_get_hivemind_state", write.emerge_id(hivemind, "hivemind"), found.items, found.size)
    return read.emerge_hivemind_state(found.items[0], into)
end

function World:get_targets(hivemind, into)
    local found = buffer(self, "emerge_target")
    while not invoke(self, SHORT_BUFFER, "emerge_get_targets", write.emerge_id(hivemind, "hivemind"), found.items, found.size, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:agent_get_own_target(agent)
    local target = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_agent_get_own_target", write.emerge_id(agent, "agent"), target)
    return read.emerge_id(target[0])
end

function World:get_search(hivemind, into)
    local found = buffer(self, "emerge_search_place")
    while not invoke(self, SHORT_BUFFER, "emerge_get_search", write.emerge_id(hivemind, "hivemind"), found.items, found.size, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:hivemind_set_alert(hivemind, alert, position)
    invoke(self, nil, "emerge_hivemind_set_alert", write.emerge_id(hivemind, "hivemind"), write.uint32_t(alert, "alert"), values.record("emerge_vec3", position, "position"))
end

function World:hivemind_forget(hivemind, body)
    invoke(self, nil, "emerge_hivemind_forget", write.emerge_id(hivemind, "hivemind"), write.emerge_id(body, "body"))
end

function World:hivemind_connect(hivemind, listener, delay)
    invoke(self, nil, "emerge_hivemind_connect", write.emerge_id(hivemind, "hivemind"), write.emerge_id(listener, "listener"), write.float(delay, "delay"))
end

function World:hivemind_disconnect(hivemind, listener)
    invoke(self, nil, "emerge_hivemind_disconnect", write.emerge_id(hivemind, "hivemind"), write.emerge_id(listener, "listener"))
end

function World:get_radios(hivemind, into)
    local found = buffer(self, "emerge_radio")
    while not invoke(self, SHORT_BUFFER, "emerge_get_radios", write.emerge_id(hivemind, "hivemind"), found.items, found.size, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:get_intents(into)
    local found = buffer(self, "emerge_intent")
    while not invoke(self, SHORT_BUFFER, "emerge_get_intents", found.items, found.size, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:take_changed_intents(into)
    local found = buffer(self, "emerge_intent")
    while not invoke(self, SHORT_BUFFER, "emerge_take_changed_intents", found.items, found.size, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:get_intent(agent, into)
    local found = buffer(self, "emerge_intent")
    invoke(self, nil, "emerge_get_intent", write.emerge_id(agent, "agent"), found.items, found.size)
    return read.emerge_intent(found.items[0], into)
end

function World:level_load_text(desc, text)
    invoke(self, nil, "emerge_level_load_text", values.record("emerge_level_desc", desc, "desc"), values.text(text, "text"), #text)
end

function World:level_load_file(desc, path)
    invoke(self, nil, "emerge_level_load_file", values.record("emerge_level_desc", desc, "desc"), write.char(path, "path"))
end

function World:level_clear()
    invoke(self, nil, "emerge_level_clear")
end

function World:level_get(into)
    local found = buffer(self, "emerge_level_desc")
    invoke(self, nil, "emerge_level_get", found.items, found.size)
    return read.emerge_level_desc(found.items[0], into)
end

function World:level_get_heights(into)
    local found = buffer(self, "float")
    while not invoke(self, SHORT_BUFFER, "emerge_level_get_heights", found.items, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:level_get_cell(position)
    local column = ffi.new("uint32_t[1]")
    local row = ffi.new("uint32_t[1]")
    invoke(self, nil, "emerge_level_get_cell", values.record("emerge_vec3", position, "position"), column, row)
    return read.uint32_t(column[0]), read.uint32_t(row[0])
end

function World:level_get_height(column, row)
    local height = ffi.new("float[1]")
    invoke(self, nil, "emerge_level_get_height", write.uint32_t(column, "column"), write.uint32_t(row, "row"), height)
    return read.float(height[0])
end

function World:level_set_height(column, row, height)
    invoke(self, nil, "emerge_level_set_height", write.uint32_t(column, "column"), write.uint32_t(row, "row"), write.float(height, "height"))
end

function World:agent_mark(agent, body, tags, seconds, share)
    invoke(self, nil, "emerge_agent_mark", write.emerge_id(agent, "agent"), write.emerge_id(body, "body"), write.uint64_t(tags, "tags"), write.float(seconds, "seconds"), write.uint32_t(share, "share"))
end

function World:agent_unmark(agent, body, tags, share)
    invoke(self, nil, "emerge_agent_unmark", write.emerge_id(agent, "agent"), write.emerge_id(body, "body"), write.uint64_t(tags, "tags"), write.uint32_t(share, "share"))
end

function World:get_marks(agent, into)
    local found = buffer(self, "emerge_mark")
    while not invoke(self, SHORT_BUFFER, "emerge_get_marks", write.emerge_id(agent, "agent"), found.items, found.size, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:get_recollections(agent, into)
    local found = buffer(self, "emerge_recollection")
    while not invoke(self, SHORT_BUFFER, "emerge_get_recollections", write.emerge_id(agent, "agent"), found.items, found.size, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:move_agents(desc, dt)
    invoke(self, nil, "emerge_move_agents", values.record("emerge_motion_desc", desc, "desc"), write.float(dt, "dt"))
end

function World:move_bodies(desc, bodies, velocities, solid_tags, dt)
    local given = buffer(self, "emerge_id"):write(bodies, "bodies")
    local given_velocities = buffer(self, "emerge_vec3"):write(velocities, "velocities")
    if #bodies ~= #velocities then error("bodies and velocities differ in length", 2) end
    invoke(self, nil, "emerge_move_bodies", values.record("emerge_motion_desc", desc, "desc"), given.items, given_velocities.items, #velocities, write.uint64_t(solid_tags, "solid_tags"), write.float(dt, "dt"))
end

function World:navigation_changed()
    invoke(self, nil, "emerge_navigation_changed")
end

function World:get_step_cost(query)
    local cost = ffi.new("float[1]")
    invoke(self, nil, "emerge_get_step_cost", values.record("emerge_navigation_query", query, "query"), cost)
    return read.float(cost[0])
end

function World:get_link_cost(query, link)
    local cost = ffi.new("float[1]")
    invoke(self, nil, "emerge_get_link_cost", values.record("emerge_navigation_query", query, "query"), write.emerge_id(link, "link"), cost)
    return read.float(cost[0])
end

function World:find_ground(query, into)
    local found = buffer(self, "emerge_navigation_answer")
    invoke(self, nil, "emerge_find_ground", values.record("emerge_navigation_query", query, "query"), found.items, found.size)
    return read.emerge_navigation_answer(found.items[0], into)
end

function World:walk(query, into)
    local found = buffer(self, "emerge_navigation_answer")
    invoke(self, nil, "emerge_walk", values.record("emerge_navigation_query", query, "query"), found.items, found.size)
    return read.emerge_navigation_answer(found.items[0], into)
end

function World:get_path(agent, into)
    local found = buffer(self, "emerge_vec3")
    while not invoke(self, SHORT_BUFFER, "emerge_get_path", write.emerge_id(agent, "agent"), found.items, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:tree_load_file(path)
    local tree = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_tree_load_file", write.char(path, "path"), tree)
    return read.emerge_id(tree[0])
end

function World:tree_load_text(text, name)
    local tree = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_tree_load_text", values.text(text, "text"), #text, write.char(name, "name"), tree)
    return read.emerge_id(tree[0])
end

function World:set_include_folder(path)
    invoke(self, nil, "emerge_set_include_folder", write.char(path, "path"))
end

function World:tree_find(name)
    local tree = ffi.new("emerge_id[1]")
    if not invoke(self, NOT_FOUND, "emerge_tree_find", write.char(name, "name"), tree) then
        return nil
    end
    return read.emerge_id(tree[0])
end

function World:get_nodes(tree_or_agent, into)
    local found = buffer(self, "emerge_node")
    while not invoke(self, SHORT_BUFFER, "emerge_get_nodes", write.emerge_id(tree_or_agent, "tree_or_agent"), found.items, found.size, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:get_node_name(tree_or_agent, number)
    local found = buffer(self, "char")
    while not invoke(self, SHORT_BUFFER, "emerge_get_node_name", write.emerge_id(tree_or_agent, "tree_or_agent"), write.uint32_t(number, "number"), found.items, found.capacity) do
        found:grow()
    end
    return ffi.string(found.items)
end

function World:get_state_path(agent)
    local found = buffer(self, "char")
    while not invoke(self, SHORT_BUFFER, "emerge_get_state_path", write.emerge_id(agent, "agent"), found.items, found.capacity) do
        found:grow()
    end
    return ffi.string(found.items)
end

function World:action_declare(name, ports)
    local given = buffer(self, "emerge_port"):write(ports, "ports")
    local action = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_action_declare", write.char(name, "name"), given.items, given.size, #ports, action)
    return read.emerge_id(action[0])
end

function World:action_find(name)
    local action = ffi.new("emerge_id[1]")
    if not invoke(self, NOT_FOUND, "emerge_action_find", write.char(name, "name"), action) then
        return nil
    end
    return read.emerge_id(action[0])
end

function World:call_tick_child(call, child)
    local result = ffi.new("uint32_t[1]")
    invoke(self, nil, "emerge_call_tick_child", write.emerge_id(call, "call"), write.uint32_t(child, "child"), result)
    return read.uint32_t(result[0])
end

function World:call_halt_child(call, child)
    invoke(self, nil, "emerge_call_halt_child", write.emerge_id(call, "call"), write.uint32_t(child, "child"))
end

function World:call_move(call, velocity)
    invoke(self, nil, "emerge_call_move", write.emerge_id(call, "call"), values.record("emerge_vec3", velocity, "velocity"))
end

function World:call_move_to(call, destination, speed, radius)
    local result = ffi.new("uint32_t[1]")
    invoke(self, nil, "emerge_call_move_to", write.emerge_id(call, "call"), values.record("emerge_vec3", destination, "destination"), write.float(speed, "speed"), write.float(radius, "radius"), result)
    return read.uint32_t(result[0])
end

function World:call_look_at(call, position)
    invoke(self, nil, "emerge_call_look_at", write.emerge_id(call, "call"), values.record("emerge_vec3", position, "position"))
end

function World:call_take_stance(call, stance)
    invoke(self, nil, "emerge_call_take_stance", write.emerge_id(call, "call"), write.uint32_t(stance, "stance"))
end

function World:call_random(call)
    local value = ffi.new("float[1]")
    invoke(self, nil, "emerge_call_random", write.emerge_id(call, "call"), value)
    return read.float(value[0])
end

function World:find_place(agent, tree, into)
    local found = buffer(self, "emerge_place_candidate")
    invoke(self, nil, "emerge_find_place", write.emerge_id(agent, "agent"), write.emerge_id(tree, "tree"), found.items, found.size)
    return read.emerge_place_candidate(found.items[0], into)
end

function World:get_place_candidates(agent, into)
    local found = buffer(self, "emerge_place_candidate")
    while not invoke(self, SHORT_BUFFER, "emerge_get_place_candidates", write.emerge_id(agent, "agent"), found.items, found.size, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:get_place_terms(agent, candidate, into)
    local found = buffer(self, "emerge_place_term")
    while not invoke(self, SHORT_BUFFER, "emerge_get_place_terms", write.emerge_id(agent, "agent"), write.uint32_t(candidate, "candidate"), found.items, found.size, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:proximity_create(agent, desc)
    local proximity = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_proximity_create", write.emerge_id(agent, "agent"), values.record("emerge_proximity_desc", desc, "desc"), proximity)
    return read.emerge_id(proximity[0])
end

function World:proximities_create(agents, descs)
    local given = buffer(self, "emerge_id"):write(agents, "agents")
    local given_descs = buffer(self, "emerge_proximity_desc"):write(descs, "descs")
    if #agents ~= #descs then error("agents and descs differ in length", 2) end
    invoke(self, nil, "emerge_proximities_create", given.items, given_descs.items, given_descs.size, #descs)
end

function World:proximity_destroy(proximity)
    invoke(self, nil, "emerge_proximity_destroy", write.emerge_id(proximity, "proximity"))
end

function World:proximity_get(proximity, into)
    local found = buffer(self, "emerge_proximity_desc")
    invoke(self, nil, "emerge_proximity_get", write.emerge_id(proximity, "proximity"), found.items, found.size)
    return read.emerge_proximity_desc(found.items[0], into)
end

function World:proximity_set(proximity, desc)
    invoke(self, nil, "emerge_proximity_set", write.emerge_id(proximity, "proximity"), values.record("emerge_proximity_desc", desc, "desc"))
end

function World:get_neighbours(proximity, into)
    local found = buffer(self, "emerge_neighbour")
    while not invoke(self, SHORT_BUFFER, "emerge_get_neighbours", write.emerge_id(proximity, "proximity"), found.items, found.size, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:gather_neighbours(agents, into)
    local given = buffer(self, "emerge_id"):write(agents, "agents")
    local found = buffer(self, "uint32_t"):reserve(#agents)
    local found_neighbours = buffer(self, "emerge_neighbour")
    while not invoke(self, SHORT_BUFFER, "emerge_gather_neighbours", given.items, #agents, found.items, found_neighbours.items, found_neighbours.size, found_neighbours.capacity, found_neighbours.count) do
        found_neighbours:grow()
    end
    return found:read(#agents, into), found_neighbours:read(found_neighbours.count[0])
end

function World:recording_start_file(desc, path)
    invoke(self, nil, "emerge_recording_start_file", values.record("emerge_recording_desc", desc, "desc"), write.char(path, "path"))
end

function World:recording_start_in_memory(desc)
    invoke(self, nil, "emerge_recording_start_in_memory", values.record("emerge_recording_desc", desc, "desc"))
end

function World:recording_write_file(path)
    invoke(self, nil, "emerge_recording_write_file", write.char(path, "path"))
end

function World:recording_stop()
    invoke(self, nil, "emerge_recording_stop")
end

function World:recording_set_name(subject, name)
    invoke(self, nil, "emerge_recording_set_name", write.emerge_id(subject, "subject"), write.char(name, "name"))
end

function World:recording_set_outline(points)
    local given = buffer(self, "emerge_vec3"):write(points, "points")
    invoke(self, nil, "emerge_recording_set_outline", given.items, #points)
end

function World:recording_note(body, text)
    invoke(self, nil, "emerge_recording_note", write.emerge_id(body, "body"), write.char(text, "text"))
end

function World:sight_create(agent, desc)
    local sight = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_sight_create", write.emerge_id(agent, "agent"), values.record("emerge_sight_desc", desc, "desc"), sight)
    return read.emerge_id(sight[0])
end

function World:sights_create(agents, descs)
    local given = buffer(self, "emerge_id"):write(agents, "agents")
    local given_descs = buffer(self, "emerge_sight_desc"):write(descs, "descs")
    if #agents ~= #descs then error("agents and descs differ in length", 2) end
    invoke(self, nil, "emerge_sights_create", given.items, given_descs.items, given_descs.size, #descs)
end

function World:sight_destroy(sight)
    invoke(self, nil, "emerge_sight_destroy", write.emerge_id(sight, "sight"))
end

function World:sight_get(sight, into)
    local found = buffer(self, "emerge_sight_desc")
    invoke(self, nil, "emerge_sight_get", write.emerge_id(sight, "sight"), found.items, found.size)
    return read.emerge_sight_desc(found.items[0], into)
end

function World:sight_set(sight, desc)
    invoke(self, nil, "emerge_sight_set", write.emerge_id(sight, "sight"), values.record("emerge_sight_desc", desc, "desc"))
end

function World:get_in_sight(sight, into)
    local found = buffer(self, "emerge_id")
    while not invoke(self, SHORT_BUFFER, "emerge_get_in_sight", write.emerge_id(sight, "sight"), found.items, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:gather_in_sight(agents, into)
    local given = buffer(self, "emerge_id"):write(agents, "agents")
    local found = buffer(self, "uint32_t"):reserve(#agents)
    local found_bodies = buffer({ buffers = {}, depth = 0 }, "emerge_id")
    while not invoke(self, SHORT_BUFFER, "emerge_gather_in_sight", given.items, #agents, found.items, found_bodies.items, found_bodies.capacity, found_bodies.count) do
        found_bodies:grow()
    end
    return found:read(#agents, into), found_bodies:read(found_bodies.count[0])
end

function World:explain_sight(sight, body, into)
    local found = buffer(self, "emerge_sight_report")
    invoke(self, nil, "emerge_explain_sight", write.emerge_id(sight, "sight"), write.emerge_id(body, "body"), found.items, found.size)
    return read.emerge_sight_report(found.items[0], into)
end

function World:save_file(path)
    invoke(self, nil, "emerge_save_file", write.char(path, "path"))
end

function World:restore_file(path)
    invoke(self, nil, "emerge_restore_file", write.char(path, "path"))
end

function World:get_handles(into)
    local found = buffer(self, "emerge_id")
    while not invoke(self, SHORT_BUFFER, "emerge_get_handles", found.items, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:hash()
    local hash = ffi.new("uint64_t[1]")
    invoke(self, nil, "emerge_hash", hash)
    return read.uint64_t(hash[0])
end

function World:spot_create(desc)
    local spot = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_spot_create", values.record("emerge_spot_desc", desc, "desc"), spot)
    return read.emerge_id(spot[0])
end

function World:spot_destroy(spot)
    invoke(self, nil, "emerge_spot_destroy", write.emerge_id(spot, "spot"))
end

function World:spot_get(spot, into)
    local found = buffer(self, "emerge_spot_desc")
    invoke(self, nil, "emerge_spot_get", write.emerge_id(spot, "spot"), found.items, found.size)
    return read.emerge_spot_desc(found.items[0], into)
end

function World:spot_set(spot, desc)
    invoke(self, nil, "emerge_spot_set", write.emerge_id(spot, "spot"), values.record("emerge_spot_desc", desc, "desc"))
end

function World:get_spots(into)
    local found = buffer(self, "emerge_id")
    while not invoke(self, SHORT_BUFFER, "emerge_get_spots", found.items, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:get_claims(spot_or_agent, into)
    local found = buffer(self, "emerge_claim")
    while not invoke(self, SHORT_BUFFER, "emerge_get_claims", write.emerge_id(spot_or_agent, "spot_or_agent"), found.items, found.size, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:agent_get_sensor(agent, sense)
    local sensor = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_agent_get_sensor", write.emerge_id(agent, "agent"), write.uint32_t(sense, "sense"), sensor)
    return read.emerge_id(sensor[0])
end

function World:agent_reserve()
    local agent = ffi.new("emerge_id[1]")
    invoke(self, nil, "emerge_agent_reserve", agent)
    return read.emerge_id(agent[0])
end

function World:agent_abandon(reserved)
    invoke(self, nil, "emerge_agent_abandon", write.emerge_id(reserved, "reserved"))
end

function World:ticket_finish(ticket, succeeded)
    invoke(self, nil, "emerge_ticket_finish", write.emerge_id(ticket, "ticket"), write.uint32_t(succeeded, "succeeded"))
end

function World:tickets_finish(results)
    local given = buffer(self, "emerge_ticket_result"):write(results, "results")
    invoke(self, nil, "emerge_tickets_finish", given.items, given.size, #results)
end

function World:ticket_lock(ticket, locked)
    invoke(self, nil, "emerge_ticket_lock", write.emerge_id(ticket, "ticket"), write.uint32_t(locked, "locked"))
end

function World:get_tickets(agent, into)
    local found = buffer(self, "emerge_ticket")
    while not invoke(self, SHORT_BUFFER, "emerge_get_tickets", write.emerge_id(agent, "agent"), found.items, found.size, found.capacity, found.count) do
        found:grow()
    end
    return found:read(found.count[0], into)
end

function World:set_seed(seed)
    invoke(self, nil, "emerge_set_seed", write.uint64_t(seed, "seed"))
end

function World:set_budget(budget)
    invoke(self, nil, "emerge_set_budget", values.record("emerge_budget", budget, "budget"))
end

function World:get_budget(into)
    local found = buffer(self, "emerge_budget")
    invoke(self, nil, "emerge_get_budget", found.items, found.size)
    return read.emerge_budget(found.items[0], into)
end

function World:get_stats(into)
    local found = buffer(self, "emerge_stats")
    invoke(self, nil, "emerge_get_stats", found.items, found.size)
    return read.emerge_stats(found.items[0], into)
end

function World:shift_origin(origin)
    invoke(self, nil, "emerge_shift_origin", values.record("emerge_vec3", origin, "origin"))
end

return World
