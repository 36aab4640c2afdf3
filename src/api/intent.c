#include "api/api.h"

static emerge_intent intent_of(const emerge_world *world, uint32_t slot) {
    emerge_id agent = emg_seat_of(world, slot)->agent;
    emerge_intent intent = emg_actor_intent(emg_actor_of(world, slot), agent);
    intent.user_data = emg_body_of(world, slot)->user_data;
    return intent;
}

emerge_status emerge_get_intents(emerge_world *world, emerge_intent *intents, uint32_t element_size,
                                 uint32_t capacity, uint32_t *count) {
    EMG_CHANGES(world);
    emg_records records = {intents, element_size, capacity, 0};
    EMG_TRY(emg_api_open_records(world, EMG_LAYOUT(emerge_intent), &records, count));
    for (uint32_t slot = 0; slot < world->state.roster.seats.count; slot++) {
        if (emg_seat_of(world, slot)->agent) {
            emerge_intent intent = intent_of(world, slot);
            emg_records_add(&records, &intent, sizeof intent);
        }
    }
    return emg_api_close_records(world, &records, count);
}

emerge_status emerge_get_intent(emerge_world *world, emerge_id agent, emerge_intent *intent,
                                uint32_t size) {
    EMG_READS(world);
    uint32_t slot;
    EMG_TRY(emg_api_agent(world, agent, &slot));
    emerge_intent whole = intent_of(world, slot);
    return emg_api_write_record(world, EMG_LAYOUT(emerge_intent), &whole, intent, size);
}
