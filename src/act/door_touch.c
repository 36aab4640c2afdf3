#include "act/door_touch.h"

#include "act/path_planning.h"
#include "base/failures.h"
#include "know/door_beliefs.h"
#include "terrain/doors.h"

#define REACH 0.75F       // metres from the body
#define HAND_RADIUS 0.05F // metres
#define LEAF_DEPTH 0.2F   // metres before a door, within which a backend may find it solid

typedef struct door_touch {
    const emg_mover *mover;
    bool tries_locks;
    const emg_feature *first; // by its handle, since doors come in no useful order
} door_touch;

static uint32_t felt_state(const door_touch *touch, const emg_feature *door) {
    const emg_navigator *navigator = &touch->mover->knowledge->navigator;
    const uint32_t apparent = emg_apparent_state(navigator, door);
    const emg_ground_note *note = emg_find_note(navigator, door->id);
    const bool was_locked =
        apparent == EMERGE_DOOR_LOCKED || (note && note->state == EMERGE_DOOR_UNKNOWN);
    return touch->tries_locks && was_locked ? door->door.state : apparent;
}

static bool is_clear(const emg_mover *mover, emg_vec3 offset) {
    const emg_self *self = &mover->knowledge->self;
    const float length = emg_length(offset) - LEAF_DEPTH;
    const emg_vec3 direction = emg_unit_or(offset, offset);
    emg_walker hand = emg_mover_walker(mover);
    hand.query.radius = HAND_RADIUS;
    return length <= 0 ||
           (emg_room_before_doors(mover->terrain->features, self->position, self->height, direction,
                                  length) >= length &&
            emg_can_walk(&hand, self->position, emg_along(self->position, direction, length)));
}

static void keep_first(void *context, const emg_feature *door) {
    door_touch *touch = context;
    const emg_knowledge *knowledge = touch->mover->knowledge;
    const emg_self *self = &knowledge->self;
    const emg_vec3 offset = emg_sub(
        emg_nearest_on_segment(self->position, door->door.left, door->door.right), self->position);
    if (emg_length(emg_flat(offset)) <= self->radius + REACH && offset.z < self->height &&
        -offset.z < emg_min(door->door.height, self->height) &&
        (!touch->first || door->id < touch->first->id) &&
        felt_state(touch, door) != emg_believed_state(&knowledge->navigator, door) &&
        is_clear(touch->mover, emg_flat(offset))) {
        touch->first = door;
    }
}

void emg_touch_doors(const emg_mover *mover) {
    const emg_features *features = mover->terrain->features;
    emg_knowledge *knowledge = mover->knowledge;
    const bool has_no_way = emg_failures_has_any(mover->requests, &emg_path_probe_request);
    door_touch touch = {mover, has_no_way, NULL};
    if (has_no_way) {
        emg_doubt_locks(&knowledge->navigator, features, knowledge->self.position,
                        mover->learner.now);
    } else if (!emg_move_has_place(mover->actor->move.kind)) {
        return;
    }
    emg_visit_features(features, EMG_KIND_DOOR, knowledge->self.position,
                       knowledge->self.radius + REACH, keep_first, &touch);
    if (touch.first) {
        const uint32_t state = felt_state(&touch, touch.first);
        const bool is_awaited =
            state == EMERGE_DOOR_OPEN && touch.first->id == mover->actor->route.crossing.door;
        emg_learn_of_door(knowledge, &mover->learner, touch.first, state,
                          is_awaited ? EMG_DOOR_WORKED : EMG_DOOR_FOUND);
    }
}
