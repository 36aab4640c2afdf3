#include "api/sensor.h"

#include "base/assert.h"
#include "sense/sensors.h"

emerge_status emg_api_sensor(emerge_world *world, emerge_id id, emg_sense sense, uint32_t *slot) {
    const emg_kind kind = (emg_kind)emg_senses[sense].kind;
    if (emg_id_kind(id) == EMG_KIND_AGENT) {
        EMG_TRY(emg_api_agent(world, id, slot));
        return emg_sensors_of(world, *slot)->of[sense]
                   ? EMERGE_OK
                   : EMG_FAIL(&world->error, EMERGE_ERROR_NOT_FOUND,
                              "the agent has no such sensor");
    }
    *slot = emg_id_index(id);
    if (emg_id_kind(id) != kind || *slot >= world->state.roster.agents.count ||
        emg_id_generation(id) == 0 ||
        emg_id_generation(id) != emg_sensors_of(world, *slot)->serials[sense]) {
        return EMG_BAD_ID(&world->error, id, kind);
    }
    return EMERGE_OK;
}

emerge_status emg_api_init_sensor_desc(emg_sensor_api api, void *desc, uint32_t size) {
    return emg_api_init_desc(api.layout, emg_senses[api.sense].type->defaults, desc, size);
}

typedef struct any_desc {
    _Alignas(uint64_t) unsigned char bytes[EMG_LARGEST_SENSOR_DESC];
} any_desc;

static emerge_status read_desc(emerge_world *world, emg_sensor_api api, const void *given,
                               any_desc *desc) {
    const emg_sense_type *type = emg_senses[api.sense].type;
    EMG_ASSERT(type->desc_size == api.layout.size && type->desc_size <= sizeof *desc);
    memcpy(desc, type->defaults, type->desc_size);
    EMG_TRY(emg_api_read_desc(&world->error, api.layout, given, desc));
    EMG_TRY(emg_api_refuse(world, type->validate(desc)));
    return emg_api_refuse(world, type->validate_use ? type->validate_use(desc) : NULL);
}

static emerge_status add(emerge_world *world, emg_sense sense, emerge_id agent,
                         const any_desc *desc, emerge_id *id) {
    uint32_t slot;
    EMG_TRY(emg_api_agent(world, agent, &slot));
    if (emg_sensors_of(world, slot)->of[sense]) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_EXISTS,
                        "the agent already has a sensor of this kind");
    }
    emg_scene scene = emg_world_scene(world, world->state.now);
    emg_observer observer = emg_observer_between_ticks(world, &scene, slot);
    if (!emg_sensor_add(&observer, sense, desc)) {
        return EMG_NO_MEMORY(&world->error);
    }
    emg_api_give(id, emg_sensor_id(observer.sensors, slot, sense));
    return EMERGE_OK;
}

emerge_status emg_api_create_sensor(emerge_world *world, emg_sensor_api api, emerge_id agent,
                                    const void *desc, emerge_id *id) {
    any_desc whole;
    EMG_TRY(read_desc(world, api, desc, &whole));
    EMG_TRY(add(world, api.sense, agent, &whole, id));
    world->state.senses |= emg_senses[api.sense].bit;
    return EMERGE_OK;
}

// Every description has `enabled` after its size.
static emerge_status add_switched_off(emerge_world *world, emg_sensor_api api, emerge_id agent,
                                      const void *desc) {
    any_desc whole;
    EMG_TRY(read_desc(world, api, desc, &whole));
    memset(whole.bytes + sizeof(uint32_t), 0, sizeof(uint32_t));
    return add(world, api.sense, agent, &whole, NULL);
}

// Adds all, or none. `serials` is room for the one that each agent had before.
static emerge_status add_all_switched_off(emerge_world *world, emg_sensor_api api,
                                          const emerge_id *agents, const char *descs,
                                          uint32_t element_size, uint32_t count,
                                          uint32_t *serials) {
    for (size_t i = 0; i < count; i++) {
        uint32_t slot;
        emerge_status status = emg_api_agent(world, agents[i], &slot);
        if (status == EMERGE_OK) {
            serials[i] = emg_sensors_of(world, slot)->last_serial;
            status = add_switched_off(world, api, agents[i], descs + i * element_size);
        }
        if (status != EMERGE_OK) {
            while (i-- > 0) {
                (void)emg_api_destroy_sensor(world, api, agents[i]);
                emg_sensors_of(world, emg_slot_of(world, agents[i]))->last_serial = serials[i];
            }
            return status;
        }
    }
    return EMERGE_OK;
}

// A sensor has no effect until it is switched on, so until then all can be taken back.
emerge_status emg_api_create_sensors(emerge_world *world, emg_sensor_api api,
                                     const emerge_id *agents, const void *descs,
                                     uint32_t element_size, uint32_t count) {
    EMG_TRY(emg_api_check_descs(world, api.layout, descs, element_size, count));
    EMG_REQUIRE(world, agents || count == 0, "agents is NULL");
    const char *bytes = descs;
    uint32_t *serials = emg_alloc(&world->memory, (size_t)count + 1, sizeof *serials);
    if (!serials) {
        return EMG_NO_MEMORY(&world->error);
    }
    const emerge_status status =
        add_all_switched_off(world, api, agents, bytes, element_size, count, serials);
    emg_free(&world->memory, serials);
    EMG_TRY(status);
    for (size_t i = 0; i < count; i++) {
        emg_world_rouse(world, agents[i]);
        world->state.senses |= emg_senses[api.sense].bit;
        EMG_TRY(emg_api_set_sensor(world, api, agents[i], bytes + i * element_size));
    }
    return EMERGE_OK;
}

emerge_status emg_api_destroy_sensor(emerge_world *world, emg_sensor_api api, emerge_id id) {
    uint32_t slot;
    EMG_TRY(emg_api_sensor(world, id, api.sense, &slot));
    emg_scene scene = emg_world_scene(world, world->state.now);
    emg_observer observer = emg_observer_between_ticks(world, &scene, slot);
    emg_sensor_remove(&observer, api.sense);
    return EMERGE_OK;
}

emerge_status emg_api_get_sensor(emerge_world *world, emg_sensor_api api, emerge_id id, void *desc,
                                 uint32_t size) {
    uint32_t slot;
    EMG_TRY(emg_api_sensor(world, id, api.sense, &slot));
    return emg_api_write_desc(world, api.layout, emg_sensors_of(world, slot)->of[api.sense], desc,
                              size);
}

emerge_status emg_api_set_sensor(emerge_world *world, emg_sensor_api api, emerge_id id,
                                 const void *desc) {
    EMG_NOT_NULL(world, desc);
    any_desc whole;
    uint32_t slot;
    EMG_TRY(emg_api_sensor(world, id, api.sense, &slot));
    EMG_TRY(read_desc(world, api, desc, &whole));
    emg_scene scene = emg_world_scene(world, world->state.now);
    emg_observer observer = emg_observer_between_ticks(world, &scene, slot);
    return emg_sensor_set(&observer, api.sense, &whole) ? EMERGE_OK : EMG_NO_MEMORY(&world->error);
}
