#include "api/api.h"

static void write_intent(const emerge_world *world, uint32_t slot, emerge_intent *intent) {
    emg_intent_of(world, slot, intent);
    intent->user_data = emg_body_of(world, slot)->user_data;
}

static void add_intent(const emerge_world *world, uint32_t slot, emg_records *records) {
    if (records->element_size == sizeof(emerge_intent) && records->count < records->capacity) {
        write_intent(world, slot, (emerge_intent *)records->items + records->count++);
        return;
    }
    emerge_intent intent;
    write_intent(world, slot, &intent);
    emg_records_add(records, &intent, sizeof intent);
}

emerge_status emerge_get_intents(emerge_world *world, emerge_intent *intents, uint32_t element_size,
                                 uint32_t capacity, uint32_t *count) {
    EMG_READS(world);
    EMG_REQUIRE_STILL_MINDS(world, true);
    emg_records records = {intents, element_size, capacity, 0};
    EMG_TRY(emg_api_open_records(world, EMG_LAYOUT(emerge_intent), &records, count));
    for (uint32_t slot = 0; slot < world->state.roster.agents.count; slot++) {
        if (emg_agent_at(world, slot)->id) {
            add_intent(world, slot, &records);
        }
    }
    return emg_api_close_records(world, &records, count);
}

emerge_status emerge_get_intent(emerge_world *world, emerge_id agent, emerge_intent *intent,
                                uint32_t size) {
    EMG_READS(world);
    uint32_t slot;
    EMG_TRY(emg_api_agent(world, agent, &slot));
    emerge_intent whole;
    write_intent(world, slot, &whole);
    return emg_api_write_record(world, EMG_LAYOUT(emerge_intent), &whole, intent, size);
}
