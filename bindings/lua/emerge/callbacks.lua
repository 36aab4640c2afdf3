-- The methods that hand Lua functions to the library.
--
-- LuaJIT has few callbacks and never collects them, so each kind has one, shared by all worlds. Its
-- context is a number that finds the Lua function.
local ffi = require("ffi")
local batches = require("emerge.batches")
local buffer = require("emerge.buffer")
local invoke = require("emerge.invoke")
local constants = require("emerge.generated.constants")
local values = require("emerge.values")
local World = require("emerge.generated.methods")
local read, write = values.read, values.write

local OK, FAILED = constants.OK, constants.ERROR_ARGUMENT

-- Each world holds its own handlers, so that they do not keep it from being collected.
local handlers = setmetatable({}, { __mode = "v" })
local last_number = 0

local function register(world, handler)
    last_number = last_number + 1
    handler.world = world
    handlers[last_number] = handler
    return ffi.cast("void *", last_number)
end

local function keep_error(problem)
    return { error = type(problem) == "string" and debug.traceback(problem, 2) or problem }
end

-- No error may unwind through the library. The first is kept, and raised once the call is over.
local function callback(signature, on_error, answer)
    return ffi.cast(signature, function(context, ...)
        local handler = handlers[tonumber(ffi.cast("uintptr_t", context))]
        local world = handler.world
        world.depth = world.depth + 1
        local answered, result = xpcall(answer, keep_error, handler, ...)
        world.depth = world.depth - 1
        if answered then
            return result
        end
        world.failure = world.failure or type(result) == "table" and result or { error = result }
        return on_error
    end)
end

--- Gives the library a sized table of callbacks, or takes it away if there is no handler.
local function install(world, kind, handler, callbacks)
    local struct = nil
    if handler then
        struct = ffi.new("emerge_" .. kind, callbacks)
        struct.size = ffi.sizeof(struct)
        struct.context = register(world, handler)
    end
    invoke(world, nil, "emerge_set_" .. kind, struct)
    world.handlers[kind] = handler
end

local ray_pointer, hit_pointer = ffi.typeof("const emerge_ray *"), ffi.typeof("emerge_hit *")

local cast_rays = callback(
    "emerge_status (*)(void *, const char *, uint32_t, char *, uint32_t, uint32_t)",
    FAILED,
    function(handler, rays, ray_size, hits, hit_size, count)
        for i = 0, count - 1 do
            local ray = read.emerge_ray(ffi.cast(ray_pointer, rays + i * ray_size), handler.ray)
            local distance, transmission = handler.cast(ray)
            local hit = ffi.cast(hit_pointer, hits + i * hit_size)
            hit.distance = write.float(distance or hit.distance, "a ray's distance")
            hit.transmission = write.float(transmission or 1, "a ray's transmission")
        end
        return OK
    end
)

function World:set_raycast_backend(cast)
    local handler = cast and { cast = values.expect(cast, "function", "cast"), ray = {} }
    install(self, "raycast_backend", handler, { cast = ffi.cast("void *", cast_rays) })
end

local find_path = callback(
    "emerge_status (*)(void *, const emerge_navigation_query *, emerge_vec3 *, uint32_t, "
        .. "emerge_navigation_answer *)",
    FAILED,
    function(handler, query, corners, capacity, answer)
        local outcome, path = handler.find_path(read.emerge_navigation_query(query))
        path = values.expect(path or {}, "table", "a path")
        answer.outcome = #path > capacity and constants.PATH_PARTIAL
            or write.uint32_t(outcome, "a path's outcome")
        answer.count = math.min(#path, capacity)
        for i = 1, answer.count do
            values.put(corners, i - 1, "emerge_vec3", path[i], "a corner")
        end
        return OK
    end
)

local corner_pointer = ffi.typeof("emerge_corner *")

local find_route = callback(
    "emerge_status (*)(void *, emerge_world *, const emerge_navigation_query *, emerge_corner *, "
        .. "uint32_t, uint32_t, emerge_navigation_answer *)",
    FAILED,
    function(handler, _, query, corners, corner_size, capacity, answer)
        local outcome, route = handler.find_route(read.emerge_navigation_query(query))
        route = values.expect(route or {}, "table", "a route")
        answer.outcome = #route > capacity and constants.PATH_PARTIAL
            or write.uint32_t(outcome, "a route's outcome")
        answer.count = math.min(#route, capacity)
        for i = 1, answer.count do
            local corner = ffi.cast("char *", corners) + (i - 1) * corner_size
            values.put(ffi.cast(corner_pointer, corner), 0, "emerge_corner", route[i], "a corner")
        end
        return OK
    end
)

local QUESTION = "emerge_status (*)(void *, const emerge_navigation_query *, "
    .. "emerge_navigation_answer *)"

local find_ground = callback(QUESTION, FAILED, function(handler, query, answer)
    local ground = handler.find_ground(read.emerge_navigation_query(query))
    if ground then
        answer.outcome = constants.PATH_WHOLE
        values.put(answer, "point", "emerge_vec3", ground, "the ground")
    end
    return OK
end)

local walk = callback(QUESTION, FAILED, function(handler, query, answer)
    local stop, normal = handler.walk(read.emerge_navigation_query(query))
    answer.outcome = stop and constants.PATH_PARTIAL or constants.PATH_WHOLE
    values.put(answer, "point", "emerge_vec3", stop or read.emerge_vec3(query.to), "a walk's end")
    values.put(answer, "normal", "emerge_vec3", normal or { 0, 0 }, "a walk's normal")
    return OK
end)

function World:set_navigation_backend(backend)
    local callbacks = { find_path = find_path, find_ground = find_ground, walk = walk }
    local handler = nil
    if backend then
        handler = {}
        if backend.find_route then
            callbacks.find_path, callbacks.find_route = nil, find_route
        end
        if backend.walk == nil then
            callbacks.walk = nil
        end
        for name in pairs(callbacks) do
            handler[name] = values.expect(backend[name], "function", name)
        end
    end
    install(self, "navigation_backend", handler, callbacks)
end

local appraise = callback(
    "float (*)(void *, emerge_world *, emerge_id, emerge_id)",
    0,
    function(handler, _, agent, body)
        return write.float(handler.rate(read.emerge_id(agent), read.emerge_id(body)), "a rating")
    end
)

function World:set_appraiser(rate)
    local handler = rate and { rate = values.expect(rate, "function", "rate") }
    install(self, "appraiser", handler, { appraise = appraise })
end

local function phase_mark(edge)
    return callback("void (*)(void *, uint32_t)", nil, function(handler, phase)
        handler[edge](phase)
    end)
end

local phase_marks = { begin = phase_mark("begin"), ["end"] = phase_mark("finish") }

function World:set_profiler(begin, finish)
    local handler = (begin or finish) and {
        begin = values.expect(begin, "function", "begin"),
        finish = values.expect(finish, "function", "finish"),
    }
    install(self, "profiler", handler, phase_marks)
end

-- The library asks for the size and then for the bytes, and one call of `read` answers both.
local read_file = callback(
    "emerge_status (*)(void *, const char *, void *, uint64_t, uint64_t *)",
    FAILED,
    function(handler, path, bytes, capacity, size)
        if bytes == nil then
            handler.file = handler.read(ffi.string(path))
        end
        if not handler.file then
            return constants.ERROR_NOT_FOUND
        end
        size[0] = #values.expect(handler.file, "string", "a file")
        if bytes ~= nil and capacity >= size[0] then
            ffi.copy(bytes, handler.file, size[0])
            handler.file = nil
        end
        return OK
    end
)

function World:set_file_reader(reader)
    local handler = reader and { read = values.expect(reader, "function", "reader") }
    install(self, "file_reader", handler, { read = read_file })
end

local tick_node = callback("emerge_tick_fn", constants.FAILURE, function(handler, _, raw)
    local told = read.emerge_call(raw)
    local result = handler.tick(told)
    raw.memory = write.uint64_t(told.memory, "memory")
    if type(result) == "boolean" then
        return result and constants.SUCCESS or constants.FAILURE
    end
    return write.uint32_t(result, handler.result_name)
end)

local halt_node = callback("emerge_halt_fn", nil, function(handler, _, raw)
    handler.halt(read.emerge_call(raw))
end)

local tick_batch = callback("emerge_batch_fn", nil, function(handler, _, raw, size, count)
    batches.answer(handler.tick_batch, handler.ports, raw, size, count)
end)

local after_batch = callback("emerge_batch_fn", nil, function(handler, _, raw, size, count)
    handler.after_batch(batches.read(handler.ports, raw, size, count))
end)

local NODE_CALLBACKS =
    { tick = tick_node, halt = halt_node, tick_batch = tick_batch, after_batch = after_batch }

function World:node_declare(name, node)
    local handler = { result_name = "the result of " .. values.text(name, "name") }
    local settings = {}
    for key, value in pairs(values.expect(node, "table", "node")) do
        if NODE_CALLBACKS[key] then
            handler[key] = values.expect(value, "function", key)
        elseif key ~= "ports" then
            settings[key] = value
        end
    end
    local ports = node.ports or {}
    local desc = values.record("emerge_node_desc", settings, "node")
    desc.ports = buffer(self, "emerge_port"):write(ports, "ports").items
    desc.port_size = ffi.sizeof("emerge_port")
    desc.port_count = #ports
    desc.context = register(self, handler)
    for key, own in pairs(NODE_CALLBACKS) do
        desc[key] = handler[key] and own
    end
    invoke(self, nil, "emerge_node_declare", write.char(name, "name"), desc)
    handler.ports = handler.tick_batch and batches.layout(ports)
    table.insert(self.handlers, handler)
end
