-- Turns the rows of a batched leaf into tables, and writes their answers back.
local ffi = require("ffi")
local constants = require("emerge.generated.constants")
local values = require("emerge.values")
local read, write = values.read, values.write

local row_pointer, byte_pointer = ffi.typeof("emerge_batch_row *"), ffi.typeof("char *")
local RESULTS = { [true] = constants.SUCCESS, [false] = constants.FAILURE }

local batches = {}

--- Says by name where each port lies, counted back from the end of a row.
function batches.layout(ports)
    local layout = {}
    for i, port in ipairs(ports) do
        local kind = values.C_TYPES[port.type]
        layout[port.name] = {
            kind = kind,
            pointer = ffi.typeof(kind .. " *"),
            from_end = (#ports - i + 1) * constants.BATCH_PORT_SIZE,
            bit = 2 ^ (i - 1),
        }
    end
    return layout
end

local function row_at(raw, size, index)
    return ffi.cast(row_pointer, ffi.cast(byte_pointer, raw) + (index - 1) * size)
end

local function port_at(row, size, port)
    return ffi.cast(port.pointer, ffi.cast(byte_pointer, row) + size - port.from_end)
end

function batches.read(layout, raw, size, count)
    local rows = {}
    for i = 1, count do
        local row = row_at(raw, size, i)
        rows[i] = read.emerge_batch_row(row, { ports = {}, writes = {} })
        for name, port in pairs(layout) do
            rows[i].ports[name] = read[port.kind](port_at(row, size, port)[0])
        end
    end
    return rows
end

local function write_row(layout, row, size, told)
    for name, value in pairs(told.writes) do
        local port = layout[name] or error(("there is no port '%s'"):format(name), 0)
        values.put(port_at(row, size, port), 0, port.kind, value, name)
        row.written = row.written + port.bit
    end
    row.memory = write.uint64_t(told.memory, "memory")
    row.random_used = write.uint32_t(told.random_used, "random_used")
    row.result = RESULTS[told.result] or write.uint32_t(told.result, "a row's result")
end

--- The rows that an error leaves unanswered fail.
function batches.answer(tick, layout, raw, size, count)
    local rows = batches.read(layout, raw, size, count)
    for i = 1, count do
        row_at(raw, size, i).result = constants.FAILURE
    end
    tick(rows)
    for i = 1, count do
        write_row(layout, row_at(raw, size, i), size, rows[i])
    end
end

return batches
