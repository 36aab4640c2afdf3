#include "api/sensor.h"

static const emerge_proximity_desc defaults = {
    .enabled = 1, .range = 2, .max_neighbours = 6, .makes_way = 1, .squeeze = 0.5F};

static const char *validate(const void *desc) {
    return emg_validate_proximity_desc(desc);
}

static emg_sensor_type type(void) {
    return (emg_sensor_type){EMG_KIND_PROXIMITY, EMG_LAYOUT(emerge_proximity_desc), &defaults,
                             validate};
}

emerge_status emerge_proximity_desc_init(emerge_proximity_desc *desc, uint32_t size) {
    return emg_api_init_desc(type().layout, &defaults, desc, size);
}

emerge_status emerge_proximity_create(emerge_world *world, emerge_id agent,
                                      const emerge_proximity_desc *desc, emerge_id *proximity) {
    EMG_CHANGES(world);
    return emg_api_create_sensor(world, type(), agent, desc, proximity);
}

emerge_status emerge_proximity_destroy(emerge_world *world, emerge_id proximity) {
    EMG_CHANGES(world);
    return emg_api_destroy_sensor(world, type(), proximity);
}

emerge_status emerge_proximity_get(emerge_world *world, emerge_id proximity,
                                   emerge_proximity_desc *desc, uint32_t size) {
    EMG_READS(world);
    return emg_api_get_sensor(world, type(), proximity, desc, size);
}

emerge_status emerge_proximity_set(emerge_world *world, emerge_id proximity,
                                   const emerge_proximity_desc *desc) {
    EMG_CHANGES(world);
    return emg_api_set_sensor(world, type(), proximity, desc);
}

emerge_status emerge_get_neighbours(emerge_world *world, emerge_id proximity,
                                    emerge_neighbour *neighbours, uint32_t element_size,
                                    uint32_t capacity, uint32_t *count) {
    EMG_READS(world);
    emg_records records = {neighbours, element_size, capacity, 0};
    uint32_t slot;
    EMG_TRY(emg_api_sensor(world, proximity, EMG_KIND_PROXIMITY, &slot));
    EMG_TRY(emg_api_open_records(world, EMG_LAYOUT(emerge_neighbour), &records, count));
    const emg_neighbours *felt = &emg_knowledge_of(world, slot)->neighbours;
    for (uint32_t i = 0; i < felt->count; i++) {
        emerge_neighbour record = {felt->items[i].position, felt->items[i].velocity,
                                   felt->items[i].radius};
        emg_records_add(&records, &record, sizeof record);
    }
    return emg_api_close_records(world, &records, count);
}
