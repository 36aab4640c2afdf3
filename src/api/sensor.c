#include "api/sensor.h"

static uint32_t *serial_of(const emerge_world *world, uint32_t slot, emg_kind kind) {
    emg_sensors *sensors = emg_sensors_of(world, slot);
    return kind == EMG_KIND_CONE ? &sensors->cone.serial : &sensors->hearing.serial;
}

emerge_status emg_api_sensor(emerge_world *world, emerge_id id, emg_kind kind, uint32_t *slot) {
    if (emg_id_kind(id) == EMG_KIND_AGENT) {
        EMG_TRY(emg_api_agent(world, id, slot));
        return *serial_of(world, *slot, kind) ? EMERGE_OK
                                              : EMG_FAIL(&world->error, EMERGE_ERROR_NOT_FOUND,
                                                         "the agent has no such sensor");
    }
    *slot = emg_id_index(id);
    if (emg_id_kind(id) != kind || *slot >= world->state.roster.seats.count ||
        emg_id_generation(id) == 0 || emg_id_generation(id) != *serial_of(world, *slot, kind)) {
        return EMG_BAD_ID(&world->error, id, kind);
    }
    return EMERGE_OK;
}

emerge_status emg_api_make_way_for_sensor(emerge_world *world, emerge_id agent, emg_kind kind,
                                          uint32_t *slot) {
    EMG_TRY(emg_api_agent(world, agent, slot));
    if (*serial_of(world, *slot, kind)) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_EXISTS,
                        "the agent already has a sensor of this kind");
    }
    emg_heading_memory *headings = &emg_knowledge_of(world, *slot)->headings;
    return emg_heading_memory_open(headings, &world->compasses, &world->memory)
               ? EMERGE_OK
               : EMG_NO_MEMORY(&world->error);
}

void emg_api_name_sensor(emerge_world *world, uint32_t slot, emg_kind kind, emerge_id *id) {
    uint32_t serial = ++emg_sensors_of(world, slot)->serial;
    *serial_of(world, slot, kind) = serial;
    if (id) {
        *id = emg_id_make(kind, slot, serial);
    }
}
