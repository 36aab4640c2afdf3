// Running a phase of a tick over the agents, a run of them to each lane.
#ifndef EMG_WORLD_PHASE_H
#define EMG_WORLD_PHASE_H

#include "world/world.h"

typedef struct emg_tick emg_tick;

// Does a phase's work for the agent slots from `first` up to `end`.
typedef void emg_phase(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end);

struct emg_tick {
    emerge_world *world;
    emg_scene scene;
    emg_time dt;
    emg_phase *phase;
    uint32_t lane_count;
};

void emg_run_phase(emg_tick *tick, emg_phase *phase, bool parallel);

// The slot so many turns after `first`, going round.
static inline uint32_t emg_slot_after(const emerge_world *world, uint32_t first, uint32_t turns) {
    return (uint32_t)(((uint64_t)first + turns) % world->state.roster.seats.count);
}

#endif
