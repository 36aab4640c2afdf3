#include "sense/sight/absences.h"

enum {
    PLACES_AT_ONCE = 8
};

// At the very edge of its range, an agent cannot be sure that it would see a body.
#define SURE_SHARE 0.95F

typedef struct places {
    emg_recollection *items[PLACES_AT_ONCE]; // the longest unchecked first
    uint32_t count;
} places;

static bool is_within_reach(const emg_eyes *eyes, const emg_recollection *one, float clarity) {
    return emg_distance(eyes->position, one->chest) <=
           SURE_SHARE * eyes->desc->range * emg_min(one->visibility * clarity, 1);
}

static bool is_in_view(const emg_eyes *eyes, emg_vec3 point) {
    const emg_vec3 offset = emg_sub(point, eyes->position);
    const float distance = emg_length(offset);
    return emg_dot(offset, eyes->facing) >=
               eyes->lens.least_cosine * emg_length(emg_flat(offset)) &&
           offset.z >= eyes->lowest_sine * distance && offset.z <= eyes->highest_sine * distance;
}

// The cone and touch can show a body that sight is set to ignore.
static bool is_looked_for(const emg_eyes *eyes, const emg_recollection *one) {
    const emerge_sight_desc *desc = eyes->desc;
    return emg_tags_fit(one->tags & desc->tags, desc->sought_tags, 0) &&
           !(desc->ignores_friends &&
             emg_attitude_toward(eyes->observer->knowledge, eyes->scene->teams, one->body,
                                 one->team) == EMERGE_ATTITUDE_FRIEND);
}

static bool needs_check(const emg_eyes *eyes, const emg_recollection *one) {
    if (emg_has_surprised(one, EMG_MISSING) || !is_within_reach(eyes, one, 1) ||
        !is_in_view(eyes, one->chest) || !is_looked_for(eyes, one)) {
        return false;
    }
    const emg_belief *belief = emg_beliefs_find(&eyes->observer->knowledge->beliefs, one->body);
    return !belief || !emg_belief_is_live(belief);
}

static void offer(places *due, emg_recollection *one) {
    uint32_t at = due->count;
    due->count += due->count < PLACES_AT_ONCE;
    for (; at > 0 && due->items[at - 1]->checked_at > one->checked_at; at--) {
        if (at < PLACES_AT_ONCE) {
            due->items[at] = due->items[at - 1];
        }
    }
    if (at < PLACES_AT_ONCE) {
        due->items[at] = one;
    }
}

// A body can be in plain view and yet have no belief, for want of room or of a look. This is the
// test that sight makes of any body, so a hidden one gives the same answer wherever it is.
static bool shows(const emg_eyes *eyes, emerge_id body, int64_t *budget) {
    if (!emg_bodies_find(eyes->scene->bodies, body)) {
        return false;
    }
    emg_sight_test test = emg_eyes_test(eyes, emg_id_index(body));
    if (emg_test_shows(&test)) {
        emg_eyes_trace(eyes, &test);
        *budget -= emg_test_shows(&test) ? test.number + 1U : eyes->desc->points;
    }
    return emg_test_shows(&test);
}

static void check(const emg_eyes *eyes, const places *due, int64_t *budget) {
    const emg_observer *observer = eyes->observer;
    emerge_ray rays[PLACES_AT_ONCE];
    emerge_hit hits[PLACES_AT_ONCE];
    for (uint32_t i = 0; i < due->count; i++) {
        rays[i] = emg_ray_between(eyes->position, due->items[i]->chest);
        rays[i].source = observer->learner.agent;
        rays[i].target = due->items[i]->body;
    }
    emg_terrain_cast_for(eyes->scene->terrain, observer->lane, observer->learner.agent, rays, hits,
                         due->count);
    *budget -= due->count;
    for (uint32_t i = 0; i < due->count; i++) {
        emg_recollection *one = due->items[i];
        const float clarity = emg_hit_share(&rays[i], hits[i]);
        one->checked_at = observer->learner.now;
        if (clarity > 0 && is_within_reach(eyes, one, clarity) && !shows(eyes, one->body, budget)) {
            emg_note_surprise(&observer->knowledge->beliefs.recollections, one, EMG_MISSING,
                              observer->learner.now);
        }
    }
}

// Even the least budget checks one place, though that may take a ray more than it has.
void emg_look_for_absences(emg_eyes *eyes, emg_sight_batch *batch, int64_t *budget) {
    const emg_recollections *all = &eyes->observer->knowledge->beliefs.recollections;
    const int64_t most_for_each = 1 + (int64_t)eyes->desc->points;
    places due = {.count = 0};
    emg_eyes_focus(eyes);
    for (uint32_t i = 0; i < all->count; i++) {
        if (needs_check(eyes, &all->items[i])) {
            offer(&due, &all->items[i]);
        }
    }
    if (*budget < due.count * most_for_each) {
        emg_batch_flush(batch, budget);
    }
    while (due.count > 1 && *budget < due.count * most_for_each) {
        due.count--;
    }
    if (due.count > 0) {
        check(eyes, &due, budget);
    }
}
