#include "sense/touch.h"

#include "sense/surroundings.h"
#include "sense/workspace.h"

#include <emerge/sight.h>

// A physics engine keeps colliding capsules up to this many metres apart.
#define SKIN 0.08F

enum {
    MOST_TOUCHES = 4
};

// A touch tells no more of a body than the agent's eyes would.
typedef struct touch_filter {
    uint32_t sense; // the bit of the sense that stands for the eyes
    uint64_t tags;
    uint64_t sought_tags;
} touch_filter;

static touch_filter filter_of(const emg_sensors *sensors) {
    const emerge_sight_desc *sight = emg_enabled_sensor(sensors, EMG_SIGHT);
    const emerge_cone_desc *cone = emg_enabled_sensor(sensors, EMG_CONE);
    if (sight) {
        return (touch_filter){EMERGE_SENSE_SIGHT, sight->tags, sight->sought_tags};
    }
    // A cone alone suits creatures by the thousand, which should not pay for a second search.
    bool feels = cone && emg_enabled_sensor(sensors, EMG_PROXIMITY);
    return feels ? (touch_filter){EMERGE_SENSE_CONE, cone->tags, 0} : (touch_filter){0};
}

static emg_vec3 waist_of(const emg_body *body) {
    return emg_raised(body->position, emg_body_height(body) / 2);
}

emerge_ray emg_ray_to_neighbour(const emg_observer *observer, uint32_t slot) {
    const emg_bodies *bodies = observer->scene->bodies;
    emerge_ray ray = emg_ray_between(waist_of(observer->body), waist_of(&bodies->items[slot]));
    ray.source = observer->learner.agent;
    ray.target = bodies->pool.ids.items[slot];
    ray.channel = EMERGE_CHANNEL_MOVEMENT;
    return ray;
}

static bool is_heeded(const emg_observer *observer, const touch_filter *filter, uint32_t slot) {
    const emg_body *self = observer->body;
    const emg_body *other = &observer->scene->bodies->items[slot];
    return !emg_is_hidden_from(other, EMERGE_SENSE_PROXIMITY) &&
           !emg_is_hidden_from(other, filter->sense) &&
           other->position.z < self->position.z + emg_body_height(self) &&
           self->position.z < other->position.z + emg_body_height(other) &&
           emg_tags_fit(other->tags & filter->tags, filter->sought_tags, 0);
}

// Friends rub shoulders all the time, so their touch is no news. Foes come first, so that litter
// underfoot does not mask one. Returns whether all were friends.
static inline bool rank_heeded(const emg_observer *observer, const touch_filter *filter,
                               emg_ranks *found) {
    uint32_t kept = 0;
    bool are_friends = true;
    for (uint32_t i = 0; i < found->count; i++) {
        uint32_t slot = emg_rank_item(found->items[i]);
        uint32_t attitude = slot == emg_id_index(observer->learner.agent)
                                ? EMERGE_ATTITUDE_FRIEND
                                : emg_apparent_attitude(observer, observer->scene, slot);
        are_friends &= attitude == EMERGE_ATTITUDE_FRIEND;
        if (attitude != EMERGE_ATTITUDE_FRIEND && is_heeded(observer, filter, slot)) {
            uint64_t tags = observer->scene->bodies->items[slot].tags & filter->tags;
            bool is_foe =
                !(tags & observer->knowledge->harmless_tags) && attitude == EMERGE_ATTITUDE_FOE;
            found->items[kept++] = emg_rank_of(is_foe ? 0 : 1, slot);
        }
    }
    found->count = kept;
    emg_ranks_order(found);
    return are_friends;
}

static bool is_behind_wall(const emg_observer *observer, uint32_t slot) {
    emerge_ray ray = emg_ray_to_neighbour(observer, slot);
    emerge_hit hit;
    emg_terrain_cast_for(observer->scene->terrain, observer->lane, ray.source, &ray, &hit, 1);
    return hit.distance < ray.length;
}

static void believe(const emg_observer *observer, const touch_filter *filter, uint32_t slot) {
    const emg_bodies *bodies = observer->scene->bodies;
    const emg_body *body = &bodies->items[slot];
    const emg_belief facts = {.body = bodies->pool.ids.items[slot],
                              .tags = body->tags & filter->tags,
                              .perceived_at = observer->learner.now,
                              .position = body->position,
                              .awareness = 1,
                              .team = emg_body_apparent_team(body),
                              .in_view = EMG_IN_TOUCH,
                              .noticed = true};
    emg_attention attention;
    emg_attention_open(&attention, observer->knowledge, &observer->scene->minds,
                       &observer->learner);
    emg_belief *belief = emg_attention_admit(&attention, &facts);
    if (belief) {
        emg_perceive_tags(&observer->knowledge->beliefs, belief, facts.tags);
        belief->perceived_at = observer->learner.now;
        belief->position = body->position;
        belief->velocity = body->velocity;
        belief->point = emg_chest(body->position, body->height, body->stance);
        belief->awareness = 1;
        belief->team = emg_body_apparent_team(body);
        belief->source = EMERGE_SOURCE_TOUCH;
        belief->in_view |= EMG_IN_TOUCH;
        belief->noticed = true;
    }
}

EMG_NOINLINE static void feel(const emg_observer *observer, float reach) {
    const touch_filter filter = filter_of(observer->sensors);
    if (!filter.sense || observer->knowledge->beliefs.limit == 0) {
        return;
    }
    const emg_sense_workspace *workspace = observer->scene->workspace;
    emg_ranks *found = emg_find_surrounding(observer, reach);
    emg_beliefs_lose_view(&observer->knowledge->beliefs, EMG_IN_TOUCH);
    observer->sensors->untouched_at = EMG_NEVER;
    if (!found) {
        EMG_FAULT(observer->learner.events, observer->learner.agent, "out of memory for touch");
        return;
    }
    if (rank_heeded(observer, &filter, found)) {
        observer->sensors->untouched_at = emg_stillness_mark(&workspace->stillness, observer);
    }
    for (uint32_t felt = 0; found->count > 0 && felt < MOST_TOUCHES;) {
        uint32_t slot = emg_rank_item(emg_ranks_take(found));
        if (!is_behind_wall(observer, slot)) {
            believe(observer, &filter, slot);
            felt++;
        }
    }
}

static float reach_of(const emg_observer *observer) {
    return observer->body->radius + SKIN;
}

static bool is_still_untouched(const emg_observer *observer) {
    return emg_is_still(&observer->scene->workspace->stillness, observer, reach_of(observer),
                        observer->sensors->untouched_at);
}

void emg_sense_touch(const emg_observer *observer) {
    if (!is_still_untouched(observer)) {
        feel(observer, reach_of(observer));
    }
}

void emg_foresee_touch(const emg_observer *observer, uint32_t spare) {
    const touch_filter filter = filter_of(observer->sensors);
    const bool feels =
        filter.sense && observer->knowledge->beliefs.limit > 0 && !is_still_untouched(observer);
    emg_ranks *found = feels ? emg_find_surrounding(observer, reach_of(observer)) : NULL;
    if (!found) {
        return;
    }
    // With no touch to end and none to begin, the real run has nothing left to do.
    emg_moment *untouched_at = &observer->sensors->untouched_at;
    if (rank_heeded(observer, &filter, found) && *untouched_at != EMG_NEVER) {
        *untouched_at = emg_stillness_mark(&observer->scene->workspace->stillness, observer);
    }
    for (uint32_t felt = 0; found->count > 0 && felt < MOST_TOUCHES + spare;) {
        felt += !is_behind_wall(observer, emg_rank_item(emg_ranks_take(found)));
    }
}

void emg_foretell_touch(const emg_observer *observer, emg_quiet *quiet) {
    if (filter_of(observer->sensors).sense && observer->knowledge->beliefs.limit > 0) {
        emg_feel_in_quiet(quiet, reach_of(observer), observer->sensors->untouched_at);
    }
}
