// All that changes in a world: what a snapshot holds. All zero is valid and empty.
#ifndef EMG_WORLD_STATE_H
#define EMG_WORLD_STATE_H

#include "decide/data/tick_context.h"
#include "sense/senses.h"
#include "world/roster.h"

typedef struct emg_state {
    emg_time now;
    uint64_t ticks;
    uint64_t seed;
    emg_grid grid;
    emg_bodies bodies;
    emg_attitudes teams;
    emg_sounds sounds;
    emg_roster roster;
    emg_spots spots;
    EMG_ARRAY(emg_board) spot_boards; // by spot, up to its capacity

    emg_hiveminds hiveminds;

    emerge_budget budget;
    uint32_t next_looker; // the slots whose turn it is
    uint32_t next_planner;
    uint32_t next_chooser;
    bool navigation_changed;
    uint32_t senses; // the emerge_sense bits that any agent has had; derived
    // By agent slot, and zero where it is vacant. Their counts are unused: see the roster's.
    EMG_ARRAY(emg_knowledge) knowledge;
    EMG_ARRAY(emg_sensors) sensors;
    EMG_ARRAY(emg_actor) actors;
    EMG_ARRAY(emg_brain) brains;
} emg_state;

void emg_state_free(emg_state *state, emg_memory *memory);
void emg_state_shift(emg_state *state, emg_vec3 origin);

// Makes room in the arrays by agent slot.
bool emg_state_reserve_minds(emg_state *state, emg_memory *memory, uint32_t slots);
// Frees what a slot holds, calling no leaf.
void emg_state_clear_mind(emg_state *state, emg_memory *memory, uint32_t slot);

#define EMG_DEFAULT_BUDGET                                                                         \
    { .path_nodes = 50000, .cover_tests = 64 }

// The first rule that a budget breaks, or NULL.
const char *emg_validate_budget(const emerge_budget *budget);
// What a tick may spend under one of the limits that grow with the population.
int64_t emg_state_allowance(const emg_state *state, uint32_t limit);

// After this, `extra` spots can be added.
emerge_status emg_state_reserve_spots(emg_state *state, emg_memory *memory, uint32_t extra,
                                      emg_error *error);
void emg_state_remove_spot(emg_state *state, emg_memory *memory, emerge_id spot);

#endif
