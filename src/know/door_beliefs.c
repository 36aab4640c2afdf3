#include "know/door_beliefs.h"

// A lock makes no difference to one who has its key.
static bool belies(const emg_navigator *navigator, const emerge_door_desc *door, uint32_t found,
                   uint32_t expected) {
    return found != expected && !(found == EMERGE_DOOR_LOCKED && expected == EMERGE_DOOR_SHUT &&
                                  emg_can_pass_door(door, found, navigator->abilities));
}

// A door that is back as it usually stands is no surprise, and nor is a lock that is still there.
static bool is_surprising(const emg_navigator *navigator, const emg_feature *door, uint32_t found) {
    const emg_ground_note *old = emg_find_note(navigator, door->id);
    return belies(navigator, &door->door, found, emg_believed_state(navigator, door)) &&
           belies(navigator, &door->door, found, door->door.presumed) &&
           !(old && old->state == EMERGE_DOOR_UNKNOWN && found == EMERGE_DOOR_LOCKED);
}

void emg_learn_of_door(emg_knowledge *knowledge, const emg_learner *learner,
                       const emg_feature *door, uint32_t state, emg_door_news news) {
    if (emg_believed_state(&knowledge->navigator, door) == state) {
        return;
    }
    const emg_ground_note note = {.subject = door->id,
                                  .noted_at = learner->now,
                                  .position = emg_door_middle(&door->door),
                                  .state = (uint8_t)state,
                                  .is_surprise = news == EMG_DOOR_FOUND &&
                                                 is_surprising(&knowledge->navigator, door, state),
                                  .is_unreported = news != EMG_DOOR_TOLD};
    if (!emg_take_note(&knowledge->navigator, learner->memory, &note)) {
        EMG_FAULT(learner->events, learner->agent, "out of memory for a door");
    } else if (note.is_surprise) {
        const emerge_event event = {.type = EMERGE_EVENT_DOOR_NOTICED,
                                    .agent = learner->agent,
                                    .other = door->id,
                                    .position = note.position,
                                    .value = (float)state};
        emg_events_raise(learner->events, &event, NULL);
    }
}

uint32_t emg_apparent_state(const emg_navigator *navigator, const emg_feature *door) {
    const uint32_t believed = emg_believed_state(navigator, door);
    if (door->door.state == EMERGE_DOOR_OPEN) {
        return EMERGE_DOOR_OPEN;
    }
    return believed == EMERGE_DOOR_OPEN ? EMERGE_DOOR_SHUT : believed;
}
