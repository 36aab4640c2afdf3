#include "sense/sightings.h"

// The order of the index depends on bodies that were not seen, so it must not show.
static bool comes_before(const emg_sighting *a, const emg_sighting *b) {
    return a->rank < b->rank || (a->rank == b->rank && a->body < b->body);
}

// Sorts the foremost `limit` to the front, and returns how many those are.
static uint32_t sort_foremost(emg_sighting *sightings, uint32_t count, uint32_t limit) {
    uint32_t sorted = 0;
    for (uint32_t i = 0; i < count && limit > 0; i++) {
        emg_sighting next = sightings[i];
        if (sorted == limit && !comes_before(&next, &sightings[limit - 1])) {
            continue;
        }
        sorted += sorted < limit;
        uint32_t at = sorted - 1;
        sightings[i] = sightings[at];
        for (; at > 0 && comes_before(&next, &sightings[at - 1]); at--) {
            sightings[at] = sightings[at - 1];
        }
        sightings[at] = next;
    }
    return sorted;
}

static emerge_id id_of(const emg_scene *scene, const emg_sighting *sighting) {
    return scene->bodies->pool.ids.items[sighting->body];
}

static void believe(emg_belief *belief, const emg_sighting *sighting, uint64_t told_tags,
                    const emg_scene *scene) {
    const emg_body *body = &scene->bodies->items[sighting->body];
    belief->tags = body->tags & told_tags;
    belief->perceived_at = scene->now;
    belief->position = body->position;
    belief->velocity = body->velocity;
    belief->point = (emg_vec3){body->position.x, body->position.y, sighting->height};
    belief->awareness = 1;
    belief->team = emg_body_apparent_team(body);
    belief->source = EMERGE_SOURCE_CONE;
    belief->in_view |= EMERGE_SENSE_CONE;
    belief->noticed = true;
}

// Old beliefs go first, so that no newcomer pushes out one that is still in view.
static void form_beliefs(const emerge_cone_desc *cone, emg_sighting *sightings, uint32_t count,
                         const emg_scene *scene, const emg_observer *observer) {
    emg_beliefs *beliefs = &observer->knowledge->beliefs;
    count = count <= beliefs->limit ? count : sort_foremost(sightings, count, beliefs->limit);
    uint32_t newcomers = 0;
    for (uint32_t i = 0; i < count; i++) {
        emg_sighting sighting = sightings[i];
        emg_belief *belief = emg_beliefs_find(beliefs, id_of(scene, &sighting));
        if (belief) {
            believe(belief, &sighting, cone->tags, scene);
        } else {
            sightings[i] = sightings[newcomers];
            sightings[newcomers++] = sighting;
        }
    }
    sort_foremost(sightings, newcomers, newcomers);
    for (uint32_t i = 0; i < newcomers; i++) {
        emerge_id body = id_of(scene, &sightings[i]);
        emg_belief *belief = emg_beliefs_admit(beliefs, &observer->learner, body);
        if (belief) {
            believe(belief, &sightings[i], cone->tags, scene);
        }
    }
}

static void list_for_appraisal(const emerge_cone_desc *cone, emg_sighting *sightings,
                               uint32_t count, const emg_scene *scene,
                               const emg_observer *observer) {
    emg_appraisals *appraisals = &observer->knowledge->appraisals;
    uint32_t strangers = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (scene->bodies->items[sightings[i].body].tags & cone->tags & cone->appraised_tags) {
            emg_appraisal *known = emg_appraisals_find(appraisals, id_of(scene, &sightings[i]));
            if (known) {
                known->seen_at = scene->now;
            } else {
                sightings[strangers++] = sightings[i];
            }
        }
    }
    strangers = sort_foremost(sightings, strangers, EMERGE_MAX_APPRAISALS);
    for (uint32_t i = 0; i < strangers; i++) {
        if (!emg_appraisals_add(appraisals, scene->memory, id_of(scene, &sightings[i]),
                                scene->now)) {
            EMG_FAULT(observer->learner.events, observer->learner.agent,
                      "out of memory for appraisals");
            return;
        }
    }
}

void emg_learn_sightings(const emerge_cone_desc *cone, emg_sighting *sightings, uint32_t count,
                         const emg_scene *scene, const emg_observer *observer) {
    form_beliefs(cone, sightings, count, scene, observer);
    if (cone->appraised_tags && scene->has_appraiser) {
        list_for_appraisal(cone, sightings, count, scene, observer);
    }
}
