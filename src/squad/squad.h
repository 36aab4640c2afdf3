// A squad is a hivemind and those of its members that are not suspended, for the length of one
// phase.
#ifndef EMG_SQUAD_SQUAD_H
#define EMG_SQUAD_SQUAD_H

#include "base/queue.h"
#include "know/attention.h"
#include "squad/hivemind.h"
#include "terrain/terrain.h"

typedef struct emg_member {
    emg_knowledge *knowledge;
    emg_requests *requests;
    struct emg_squad *squad;
} emg_member;

typedef struct emg_squad {
    emerge_id id;
    emg_hivemind *hive;
    emg_member members[EMERGE_MAX_MEMBERS];
    uint32_t slots[EMERGE_MAX_MEMBERS]; // of the members
    uint32_t count;
    emg_requests *requests; // by slot
    const emg_attitudes *teams;
    emg_minds minds;
    const emg_terrain *terrain;
    const struct emg_scene *scene;
    emg_memory *memory;
    emg_lane *lane;
    emg_events *events;
    emg_time now;

    // These two hold while one kind of permit is being handed out.
    emg_permit permit;
    uint32_t permits_left;
} emg_squad;

static inline const emg_self *emg_member_self(const emg_squad *squad, uint32_t index) {
    return &squad->members[index].knowledge->self;
}

// Returns NULL unless the agent is among the members.
static inline const emg_member *emg_find_member(const emg_squad *squad, emerge_id agent) {
    for (uint32_t i = 0; i < squad->count; i++) {
        if (emg_member_self(squad, i)->id == agent) {
            return &squad->members[i];
        }
    }
    return NULL;
}

// Sends a message by all the hivemind's radios.
static inline void emg_broadcast(const emg_squad *squad, emg_message message) {
    const emg_learner sender = {squad->id, squad->now, squad->memory, squad->events};
    emg_radios_send(&squad->hive->radios, &sender, message);
}

static inline void *emg_open_member(void *squad, uint32_t index) {
    return &((emg_squad *)squad)->members[index];
}

// Returns a queue, with no budget, of the members' requests.
static inline emg_queue emg_squad_queue(emg_squad *squad, emg_queue_id id) {
    return (emg_queue){id,
                       squad->requests,
                       squad->slots,
                       squad->count,
                       .open = emg_open_member,
                       .context = squad,
                       .budget = EMG_UNLIMITED};
}

#endif
