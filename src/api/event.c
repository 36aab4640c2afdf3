#include "api/api.h"

emerge_status emerge_get_events(emerge_world *world, emerge_event *events, uint32_t element_size,
                                uint32_t capacity, uint32_t *count) {
    EMG_READS(world);
    emg_records records = {events, element_size, capacity, 0};
    EMG_TRY(emg_api_open_records(world, EMG_LAYOUT(emerge_event), &records, count));
    for (uint32_t i = 0; i < world->events.records.count; i++) {
        emerge_event event = world->events.records.items[i];
        event.user_data = emg_api_user_data(world, event.agent);
        emg_records_add(&records, &event, sizeof event);
    }
    return emg_api_close_records(world, &records, count);
}

const char *emerge_event_text(const emerge_world *world, const emerge_event *event) {
    return world && event ? emg_events_text(&world->events, event) : "";
}
