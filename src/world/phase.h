// Running a phase of a tick over the agents or the hiveminds, a run of them to each lane.
#ifndef EMG_WORLD_PHASE_H
#define EMG_WORLD_PHASE_H

#include "world/world.h"

typedef struct emg_tick emg_tick;

// Does a phase's work for the slots from `first` up to `end`.
typedef void emg_phase(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end);

struct emg_tick {
    emerge_world *world;
    emg_scene scene;
    emg_time dt;
    emg_phase *phase;
    uint32_t slots;
    uint32_t lane_count;
};

void emg_run_phase_over(emg_tick *tick, uint32_t slots, emg_phase *phase, bool parallel);

// Over the agents.
static inline void emg_run_phase(emg_tick *tick, emg_phase *phase, bool parallel) {
    emg_run_phase_over(tick, tick->world->state.roster.agents.count, phase, parallel);
}

// Keeps the longest wait of one that asked at `since`, and is left waiting by this tick.
static inline void emg_note_wait(const emg_tick *tick, emg_time since, emg_time *longest) {
    emg_time wait = tick->world->state.now - since + tick->dt;
    *longest = wait > *longest ? wait : *longest;
}

// The slot so many turns after `first`, going round.
static inline uint32_t emg_slot_after(const emerge_world *world, uint32_t first, uint32_t turns) {
    return (uint32_t)(((uint64_t)first + turns) % world->state.roster.agents.count);
}

// The place in the list of unsettled slots of the first at or after `slot`, going round.
uint32_t emg_unsettled_from(const emerge_world *world, uint32_t slot);

// The unsettled slot so many turns after the place `first` in their list, going round.
static inline uint32_t emg_unsettled_after(const emerge_world *world, uint32_t first,
                                           uint32_t turns) {
    uint32_t count = world->unsettled.count;
    return world->unsettled.items[first + turns < count ? first + turns : first + turns - count];
}

// NULL unless the agent minds its neighbours.
static inline const emerge_proximity_desc *emg_proximity_of(const emg_tick *tick, uint32_t slot) {
    const emerge_proximity_desc *proximity = &emg_sensors_of(tick->world, slot)->proximity.desc;
    return (tick->scene.senses & EMERGE_SENSE_PROXIMITY) && proximity->enabled ? proximity : NULL;
}

#endif
