#include "api/sensor.h"

static const emerge_cone_desc defaults = {.enabled = 1,
                                          .tags = UINT64_MAX,
                                          .range = 20,
                                          .field_of_view = (float)(EMG_TAU / 3),
                                          .vertical_range = 4,
                                          .wall_distance = 4,
                                          .keep_rays = 1,
                                          .backend_stride = 1};

emerge_status emerge_cone_desc_init(emerge_cone_desc *desc, uint32_t size) {
    return emg_api_init_desc(EMG_LAYOUT(emerge_cone_desc), &defaults, desc, size);
}

static emerge_status read_desc(emerge_world *world, const void *given, emerge_cone_desc *desc) {
    *desc = defaults;
    EMG_TRY(emg_api_read_desc(&world->error, EMG_LAYOUT(emerge_cone_desc), given, desc));
    return emg_api_refuse(world, emg_validate_cone_desc(desc));
}

static bool configure(emerge_world *world, uint32_t slot, const emerge_cone_desc *desc) {
    return emg_cone_configure(&emg_sensors_of(world, slot)->cone, &world->memory,
                              emg_knowledge_of(world, slot)->headings.bins, desc);
}

emerge_status emerge_cone_create(emerge_world *world, emerge_id agent, const emerge_cone_desc *desc,
                                 emerge_id *cone) {
    EMG_CHANGES(world);
    emerge_cone_desc whole;
    emg_knowledge *knowledge;
    uint32_t slot;
    EMG_TRY(read_desc(world, desc, &whole));
    EMG_TRY(emg_api_knowledge(world, agent, &knowledge));
    bool had_memory = knowledge->headings.values != NULL;
    EMG_TRY(emg_api_make_way_for_sensor(world, agent, EMG_KIND_CONE, &slot));
    if (!configure(world, slot, &whole)) {
        if (!had_memory) {
            emg_heading_memory_free(&knowledge->headings, &world->memory);
        }
        return EMG_NO_MEMORY(&world->error);
    }
    emg_api_name_sensor(world, slot, EMG_KIND_CONE, cone);
    return EMERGE_OK;
}

emerge_status emerge_cone_destroy(emerge_world *world, emerge_id cone) {
    EMG_CHANGES(world);
    uint32_t slot;
    EMG_TRY(emg_api_sensor(world, cone, EMG_KIND_CONE, &slot));
    emg_cone_free(&emg_sensors_of(world, slot)->cone, &world->memory);
    return EMERGE_OK;
}

emerge_status emerge_cone_get(emerge_world *world, emerge_id cone, emerge_cone_desc *desc,
                              uint32_t size) {
    EMG_READS(world);
    uint32_t slot;
    EMG_TRY(emg_api_sensor(world, cone, EMG_KIND_CONE, &slot));
    const emerge_cone_desc *whole = &emg_sensors_of(world, slot)->cone.desc;
    return emg_api_write_desc(world, EMG_LAYOUT(emerge_cone_desc), whole, desc, size);
}

emerge_status emerge_cone_set(emerge_world *world, emerge_id cone, const emerge_cone_desc *desc) {
    EMG_CHANGES(world);
    EMG_NOT_NULL(world, desc);
    emerge_cone_desc whole;
    uint32_t slot;
    EMG_TRY(emg_api_sensor(world, cone, EMG_KIND_CONE, &slot));
    EMG_TRY(read_desc(world, desc, &whole));
    return configure(world, slot, &whole) ? EMERGE_OK : EMG_NO_MEMORY(&world->error);
}

emerge_status emerge_get_cone_rays(emerge_world *world, emerge_id cone, emerge_cone_ray *rays,
                                   uint32_t element_size, uint32_t capacity, uint32_t *count) {
    EMG_READS(world);
    emg_records records = {rays, element_size, capacity, 0};
    uint32_t slot;
    EMG_TRY(emg_api_sensor(world, cone, EMG_KIND_CONE, &slot));
    EMG_TRY(emg_api_open_records(world, EMG_LAYOUT(emerge_cone_ray), &records, count));
    const emg_cone *found = &emg_sensors_of(world, slot)->cone;
    for (uint32_t i = 0; i < found->kept.count; i++) {
        emerge_cone_ray ray = emg_cone_ray(found, emg_knowledge_of(world, slot)->headings.bins, i);
        emg_records_add(&records, &ray, sizeof ray);
    }
    return emg_api_close_records(world, &records, count);
}
