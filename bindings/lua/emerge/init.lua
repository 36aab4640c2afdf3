-- libemerge for LuaJIT and LÖVE. docs/lua.md is the manual, and the C headers are the reference.
local values = require("emerge.values")

local emerge = {
    world = require("emerge.world"),
    id = values.read.emerge_id,
    C = require("emerge.library"),
}

function emerge.phase_name(phase)
    return values.read.char(emerge.C.emerge_phase_name(values.write.uint32_t(phase, "phase")))
end

function emerge.place_test_name(test)
    return values.read.char(emerge.C.emerge_place_test_name(values.write.uint32_t(test, "test")))
end

for name, value in pairs(require("emerge.generated.constants")) do
    emerge[name] = value
end

-- A misspelt constant would be nil, and a comparison with it would quietly never hold.
return setmetatable(emerge, {
    __index = function(_, name)
        error(("emerge has no '%s'"):format(tostring(name)), 2)
    end,
})
