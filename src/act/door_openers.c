#include "act/door_openers.h"

void emg_add_door_opener(emg_door_openers *openers, const emg_mover *mover, emerge_id door) {
    emg_door_opener *added = EMG_PUSH(mover->learner.memory, &openers->list);
    if (added) {
        *added = (emg_door_opener){door, &mover->knowledge->self};
    } else {
        EMG_FAULT(mover->learner.events, mover->learner.agent, "out of memory for a door");
    }
}

// Neighbours have no names, so one is told by its place.
static bool perceives(const emg_knowledge *knowledge, const emg_self *other) {
    const emg_belief *belief = emg_beliefs_find(&knowledge->beliefs, other->id);
    bool is_perceived = belief && belief->noticed && emg_belief_is_seen(belief);
    for (uint32_t i = 0; i < knowledge->neighbours.count && !is_perceived; i++) {
        is_perceived = emg_distance(knowledge->neighbours.items[i].position, other->position) == 0;
    }
    return is_perceived;
}

bool emg_is_being_opened(const emg_door_openers *openers, const emg_knowledge *knowledge,
                         emerge_id door) {
    for (uint32_t i = 0; i < openers->list.count; i++) {
        const emg_self *other = openers->list.items[i].self;
        if (openers->list.items[i].door == door && other != &knowledge->self &&
            (emg_team_attitude(openers->teams, knowledge->self.team, other->team) ==
                 EMERGE_ATTITUDE_FRIEND ||
             perceives(knowledge, other))) {
            return true;
        }
    }
    return false;
}
