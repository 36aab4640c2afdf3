// These are the calls for one agent's snapshot, whose bytes the generator cannot convert.
#include "server.h"

#include <stdlib.h>

typedef emerge_status writer(emerge_world *world, emerge_id agent, void *buffer, uint64_t capacity,
                             uint64_t *size);

static gd_variant write_agent(gd_server *server, writer *write, emerge_id agent) {
    uint64_t size = 0;
    if (!gd_check(server, write(server->world, agent, NULL, 0, &size))) {
        return GD_NULL;
    }
    const gd_variant bytes = gd_packed(GD(PACKED_BYTE_ARRAY), size);
    if (!gd_check(server,
                  write(server->world, agent, gd_packed_items(&bytes), gd_size(&bytes), &size))) {
        gd_drop(bytes);
        return GD_NULL;
    }
    return bytes;
}

/// agent_save(agent: RID) -> PackedByteArray
/// Writes a snapshot of one agent, which stays, for [method agent_import].
GD_METHOD(agent_save) {
    return write_agent(server, emerge_agent_save, gd_to_rid(&arguments[0]));
}

/// agent_take_out(agent: RID) -> PackedByteArray
/// Saves an agent and takes it out. Its handle stays reserved. A game calls the world node's method
/// instead.
GD_METHOD(agent_take_out) {
    return write_agent(server, emerge_agent_take_out, gd_to_rid(&arguments[0]));
}

/// agent_put_back(snapshot: PackedByteArray) -> RID
/// Puts an agent back into the world that it was taken out of, with the handle that it had.
GD_METHOD(agent_put_back) {
    const gd_variant *bytes = &arguments[0];
    emerge_id agent = EMERGE_NONE;
    gd_check(server,
             emerge_agent_put_back(server->world, gd_packed_items(bytes), gd_size(bytes), &agent));
    return gd_rid(agent);
}

/// agent_import(snapshot: PackedByteArray, handles: Dictionary) -> RID
/// Makes an agent from a snapshot of one in any world. The dictionary gives the new RID for each
/// old one. Any other that the agent holds becomes stale.
GD_METHOD(agent_import) {
    const gd_variant *bytes = &arguments[0];
    const uint32_t count = gd_size(&arguments[1]);
    emerge_id *handles = calloc(2 * (size_t)count + 1, sizeof *handles);
    if (!handles) {
        gd_fail(server, "out of memory");
        return GD_NULL;
    }
    const gd_variant from = gd_call(&arguments[1], "keys", 0, NULL);
    const gd_variant to = gd_call(&arguments[1], "values", 0, NULL);
    for (uint32_t i = 0; i < count; i++) {
        handles[i] = gd_to_rid(gd_item(&from, i));
        handles[count + i] = gd_to_rid(gd_item(&to, i));
    }
    gd_drop(from);
    gd_drop(to);
    emerge_id agent = EMERGE_NONE;
    gd_check(server, emerge_agent_import(server->world, gd_packed_items(bytes), gd_size(bytes),
                                         handles, handles + count, count, NULL, &agent));
    free(handles);
    return gd_rid(agent);
}
