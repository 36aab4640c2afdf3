#include "world/state.h"

#include "sense/sensors.h"

emerge_status emg_state_reserve_spots(emg_state *state, emg_memory *memory, uint32_t extra,
                                      emg_error *error) {
    EMG_TRY(emg_spots_reserve(&state->spots, memory, extra, error));
    uint32_t slots = emg_pool_slots_with(&state->spots.pool, extra);
    return EMG_RESERVE(memory, &state->spot_boards, slots) ? EMERGE_OK : EMG_NO_MEMORY(error);
}

void emg_state_remove_spot(emg_state *state, emg_memory *memory, emerge_id spot) {
    emg_board *board = &state->spot_boards.items[emg_id_index(spot)];
    emg_board_free(board, memory);
    *board = (emg_board){0};
    emg_spots_remove(&state->spots, spot);
}

static bool has_sensor_for(const emg_sensors *sensors, const emg_request_type *type) {
    for (emg_sense sense = 0; sense < EMG_SENSE_COUNT; sense++) {
        if (emg_senses[sense].type->request == type) {
            return emg_enabled_sensor(sensors, sense) != NULL;
        }
    }
    return false;
}

bool emg_state_can_serve(const emg_state *state, uint32_t slot) {
    for (const emg_request *request = state->requests.items[slot].first; request;
         request = request->next) {
        emg_queue_id queue = request->type->queue;
        if ((queue == EMG_QUEUE_SENSES &&
             !has_sensor_for(&state->sensors.items[slot], request->type)) ||
            (queue == EMG_QUEUE_TACTICS && !state->tactics.items[slot]) ||
            (request->type->id == EMG_ROUTE_REQUEST_ID &&
             !emg_move_has_place(state->actors.items[slot].route.kind))) {
            return false;
        }
    }
    return true;
}
