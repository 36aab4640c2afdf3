#include "sense/recollecting.h"

#include "sense/cone/cone.h"
#include "sense/sensors.h"

#include <emerge/sight.h>

// A tag that only one sense can tell would seem to come and go.
static uint64_t told_by_all(const emg_sensors *sensors) {
    const emerge_sight_desc *sight = emg_enabled_sensor(sensors, EMG_SIGHT);
    const emerge_cone_desc *cone = emg_enabled_sensor(sensors, EMG_CONE);
    return (sight ? sight->tags : UINT64_MAX) & (cone ? cone->tags : UINT64_MAX);
}

static bool is_just_seen(const emg_belief *belief, emg_time now) {
    return belief->perceived_at == now && (belief->in_view & ~EMG_COVER_IN_VIEW);
}

// The body is being perceived, so its height and its lighting are no secret.
static void note(const emg_observer *observer, const emg_belief *belief, const emg_body *body) {
    emg_beliefs *beliefs = &observer->knowledge->beliefs;
    const emg_recollection seen = {.body = belief->body,
                                   .tags = emg_perceived_tags(beliefs, belief),
                                   .seen_at = belief->perceived_at,
                                   .position = belief->position,
                                   .chest = emg_chest(belief->position, body->height, body->stance),
                                   .visibility = body->visibility,
                                   .team = belief->team};
    if (!emg_recollections_note(&beliefs->recollections, observer->learner.memory, &seen,
                                told_by_all(observer->sensors))) {
        EMG_FAULT(observer->learner.events, observer->learner.agent,
                  "out of memory for recollections");
    }
}

void emg_recollect(const emg_observer *observer, uint64_t tags) {
    const emg_beliefs *beliefs = &observer->knowledge->beliefs;
    for (uint32_t i = 0; i < beliefs->count; i++) {
        const emg_belief *belief = &beliefs->items[i];
        const emg_body *body = is_just_seen(belief, observer->learner.now)
                                   ? emg_bodies_find(observer->scene->bodies, belief->body)
                                   : NULL;
        if (body && (emg_tags_fit(belief->tags, tags, 0) ||
                     emg_recollections_find(&beliefs->recollections, belief->body))) {
            note(observer, belief, body);
        }
    }
}
