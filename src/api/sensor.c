#include "api/sensor.h"

#include "world/staging.h"

typedef struct parts {
    uint32_t *serial;
    void *desc;
} parts;

static parts parts_of(const emerge_world *world, uint32_t slot, emg_kind kind) {
    emg_sensors *sensors = emg_sensors_of(world, slot);
    switch (kind) {
    case EMG_KIND_CONE:
        return (parts){&sensors->cone.serial, &sensors->cone.desc};
    case EMG_KIND_HEARING:
        return (parts){&sensors->hearing.serial, &sensors->hearing.desc};
    case EMG_KIND_SIGHT:
        return (parts){&sensors->sight.serial, &sensors->sight.desc};
    default:
        return (parts){&sensors->proximity.serial, &sensors->proximity.desc};
    }
}

static uint32_t *serial_of(const emerge_world *world, uint32_t slot, emg_kind kind) {
    return parts_of(world, slot, kind).serial;
}

emerge_status emg_api_sensor(emerge_world *world, emerge_id id, emg_kind kind, uint32_t *slot) {
    if (emg_id_kind(id) == EMG_KIND_AGENT) {
        EMG_TRY(emg_api_agent(world, id, slot));
        return *serial_of(world, *slot, kind) ? EMERGE_OK
                                              : EMG_FAIL(&world->error, EMERGE_ERROR_NOT_FOUND,
                                                         "the agent has no such sensor");
    }
    *slot = emg_id_index(id);
    if (emg_id_kind(id) != kind || *slot >= world->state.roster.agents.count ||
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
    bool marks_headings = kind == EMG_KIND_CONE || kind == EMG_KIND_HEARING;
    return !marks_headings || emg_heading_memory_open(headings, &world->compasses, &world->memory)
               ? EMERGE_OK
               : EMG_NO_MEMORY(&world->error);
}

void emg_api_name_sensor(emerge_world *world, uint32_t slot, emg_kind kind, emerge_id *id) {
    uint32_t serial = ++emg_sensors_of(world, slot)->serial;
    *serial_of(world, slot, kind) = serial;
    world->state.senses |= emg_sensors_senses(emg_sensors_of(world, slot));
    emg_api_give(id, emg_id_make(kind, slot, serial));
}

typedef union any_desc {
    emerge_hearing_desc hearing;
    emerge_sight_desc sight;
    emerge_proximity_desc proximity;
} any_desc;

static emerge_status read_desc(emerge_world *world, emg_sensor_type type, const void *given,
                               any_desc *desc) {
    memcpy(desc, type.defaults, type.layout.size);
    EMG_TRY(emg_api_read_desc(&world->error, type.layout, given, desc));
    return emg_api_refuse(world, type.validate(desc));
}

// Sight that is switched on or off starts from nothing in view.
static void store_desc(emerge_world *world, emg_sensor_type type, uint32_t slot,
                       const any_desc *desc) {
    const emerge_sight_desc *sight = &emg_sensors_of(world, slot)->sight.desc;
    bool was_looking = sight->enabled != 0;
    memcpy(parts_of(world, slot, type.kind).desc, desc, type.layout.size);
    if (was_looking != (sight->enabled != 0)) {
        emg_world_blink(world, slot);
    }
}

emerge_status emg_api_create_sensor(emerge_world *world, emg_sensor_type type, emerge_id agent,
                                    const void *desc, emerge_id *id) {
    any_desc whole;
    uint32_t slot;
    EMG_TRY(read_desc(world, type, desc, &whole));
    EMG_TRY(emg_api_make_way_for_sensor(world, agent, type.kind, &slot));
    store_desc(world, type, slot, &whole);
    emg_api_name_sensor(world, slot, type.kind, id);
    return EMERGE_OK;
}

emerge_status emg_api_destroy_sensor(emerge_world *world, emg_sensor_type type, emerge_id id) {
    any_desc nothing;
    uint32_t slot;
    memset(&nothing, 0, sizeof nothing);
    EMG_TRY(emg_api_sensor(world, id, type.kind, &slot));
    store_desc(world, type, slot, &nothing);
    *serial_of(world, slot, type.kind) = 0;
    return EMERGE_OK;
}

emerge_status emg_api_get_sensor(emerge_world *world, emg_sensor_type type, emerge_id id,
                                 void *desc, uint32_t size) {
    uint32_t slot;
    EMG_TRY(emg_api_sensor(world, id, type.kind, &slot));
    return emg_api_write_desc(world, type.layout, parts_of(world, slot, type.kind).desc, desc,
                              size);
}

emerge_status emg_api_set_sensor(emerge_world *world, emg_sensor_type type, emerge_id id,
                                 const void *desc) {
    EMG_NOT_NULL(world, desc);
    any_desc whole;
    uint32_t slot;
    EMG_TRY(emg_api_sensor(world, id, type.kind, &slot));
    EMG_TRY(read_desc(world, type, desc, &whole));
    store_desc(world, type, slot, &whole);
    return EMERGE_OK;
}
