#include "world/state.h"

bool emg_state_reserve_minds(emg_state *state, emg_memory *memory, uint32_t slots) {
    return EMG_RESERVE(memory, &state->knowledge, slots) &&
           EMG_RESERVE(memory, &state->sensors, slots) &&
           EMG_RESERVE(memory, &state->actors, slots) && EMG_RESERVE(memory, &state->brains, slots);
}

void emg_state_clear_mind(emg_state *state, emg_memory *memory, uint32_t slot) {
    emg_sensors_reset(&state->sensors.items[slot], memory);
    emg_brain_free(&state->brains.items[slot], memory);
    emg_actor_reset(&state->actors.items[slot], memory);
    emg_knowledge_free(&state->knowledge.items[slot], memory);
    memset(&state->brains.items[slot], 0, sizeof(emg_brain));
    memset(&state->knowledge.items[slot], 0, sizeof(emg_knowledge));
}

void emg_state_free(emg_state *state, emg_memory *memory) {
    // A load that failed may have seats with no room for minds. Brains get theirs last.
    for (uint32_t slot = 0; slot < state->roster.agents.count && slot < state->brains.capacity;
         slot++) {
        emg_state_clear_mind(state, memory, slot);
    }
    emg_free(memory, state->brains.items);
    emg_free(memory, state->actors.items);
    emg_free(memory, state->knowledge.items);
    emg_roster_free(&state->roster, memory);
    emg_free(memory, state->sensors.items);
    for (uint32_t i = 0; i < state->spot_boards.capacity; i++) {
        emg_board_free(&state->spot_boards.items[i], memory);
    }
    emg_free(memory, state->spot_boards.items);
    emg_spots_free(&state->spots, memory);
    emg_hiveminds_free(&state->hiveminds, memory);
    emg_free(memory, state->sounds.items);
    emg_free(memory, state->teams.items);
    emg_bodies_free(&state->bodies, memory);
    emg_grid_free(&state->grid, memory);
}

void emg_state_shift(emg_state *state, emg_vec3 origin) {
    emg_grid_shift(&state->grid, origin);
    emg_bodies_shift(&state->bodies, origin);
    emg_sounds_shift(&state->sounds, origin);
    emg_spots_shift(&state->spots, origin);
    emg_hiveminds_shift(&state->hiveminds, origin);
    for (uint32_t i = 0; i < state->spot_boards.capacity; i++) {
        emg_board_shift(&state->spot_boards.items[i], origin);
    }
    for (uint32_t slot = 0; slot < state->roster.agents.count; slot++) {
        if (state->roster.agents.items[slot].id) {
            emg_knowledge_shift(&state->knowledge.items[slot], origin);
            emg_cone_shift(&state->sensors.items[slot].cone, origin);
            emg_actor_shift(&state->actors.items[slot], origin);
            emg_brain_shift(&state->brains.items[slot], origin);
        }
    }
}

const char *emg_validate_budget(const emerge_budget *budget) {
    bool can_look = budget->sight_rays == 0 || budget->sight_rays >= EMERGE_MAX_SIGHT_POINTS;
    return can_look ? NULL : "sight_rays must be 0, or at least EMERGE_MAX_SIGHT_POINTS";
}

int64_t emg_state_allowance(const emg_state *state, uint32_t limit) {
    const int64_t per = EMERGE_BUDGET_AGENTS;
    int64_t agents = emg_roster_living(&state->roster);
    return limit == 0 ? INT64_MAX / 4 : limit * (agents > per ? agents : per) / per;
}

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
