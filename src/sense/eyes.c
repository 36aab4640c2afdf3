#include "sense/eyes.h"

emg_eyes emg_eyes_open(const emerge_sight_desc *desc, const emg_observer *observer) {
    const emg_body *body = observer->body;
    emg_vec3 ahead = emg_unit_or(emg_flat(body->forward), (emg_vec3){1, 0, 0});
    emg_eyes eyes = {.desc = desc,
                     .observer = observer,
                     .scene = observer->scene,
                     .position = emg_body_eye(body),
                     .facing = emg_unit_or(emg_flat(body->gaze), ahead)};
    double half = (double)desc->field_of_view / 2;
    eyes.least_cosine = half < EMG_PI - 1e-3 ? (float)emg_cos(half) : -2;
    double pitch = emg_atan2((double)body->gaze.z, (double)emg_length(emg_flat(body->gaze)));
    double tilt = (double)desc->vertical_field_of_view / 2;
    eyes.lowest_sine = pitch - tilt > 1e-3 - EMG_PI / 2 ? (float)emg_sin(pitch - tilt) : -2;
    eyes.highest_sine = pitch + tilt < EMG_PI / 2 - 1e-3 ? (float)emg_sin(pitch + tilt) : 2;
    return eyes;
}

static bool is_ahead(const emg_eyes *eyes, const emg_body *body) {
    emg_vec3 base = emg_sub(body->position, eyes->position);
    return emg_dot(base, eyes->facing) >= eyes->least_cosine * emg_length(emg_flat(base));
}

// A body's middle must be within the view from side to side, and any of it from top to bottom.
static bool is_in_view(const emg_eyes *eyes, const emg_body *body) {
    emg_vec3 base = emg_sub(body->position, eyes->position);
    emg_vec3 top = {base.x, base.y, base.z + emg_body_height(body)};
    return is_ahead(eyes, body) && top.z >= eyes->lowest_sine * emg_length(top) &&
           base.z <= eyes->highest_sine * emg_length(base);
}

// The points are numbered from the chest, through the head, to each side as the eyes see it.
static emg_vec3 point_on(const emg_eyes *eyes, const emg_body *body, uint32_t number) {
    if (number == 1) {
        return emg_body_eye(body);
    }
    emg_vec3 chest = emg_chest(body->position, body->height, body->stance);
    if (number == 0) {
        return chest;
    }
    emg_vec3 line = emg_unit_or(emg_flat(emg_sub(chest, eyes->position)), eyes->facing);
    return emg_along(chest, emg_left_of(line), (number == 2 ? 0.8F : -0.8F) * body->radius);
}

static bool is_ignored(const emg_eyes *eyes, uint32_t index) {
    const emg_body *body = &eyes->scene->bodies->items[index];
    const emerge_sight_desc *desc = eyes->desc;
    return body == eyes->observer->body ||
           !emg_tags_fit(body->tags & desc->tags, desc->sought_tags, 0) ||
           (desc->ignores_friends &&
            emg_apparent_attitude(eyes->observer, eyes->scene, index) == EMERGE_ATTITUDE_FRIEND);
}

static bool is_in_sight(const emg_eyes *eyes, uint32_t index) {
    const emg_belief *belief = emg_beliefs_find(&eyes->observer->knowledge->beliefs,
                                                eyes->scene->bodies->pool.ids.items[index]);
    return belief && (belief->in_view & EMERGE_SENSE_SIGHT);
}

// Only within the margin does it matter whether the body is in sight, which takes a search.
static bool is_clear_enough(const emg_eyes *eyes, const emg_sight_test *test, float clarity) {
    const emerge_sight_desc *desc = eyes->desc;
    return clarity > 0 && (test->distance <= desc->range * clarity ||
                           (test->distance <= (desc->range + desc->lose_margin) * clarity &&
                            is_in_sight(eyes, test->body)));
}

static uint32_t judge(const emg_eyes *eyes, const emg_sight_test *test) {
    const emg_body *body = &eyes->scene->bodies->items[test->body];
    if (emg_is_hidden_from(body, EMERGE_SENSE_SIGHT) || body->visibility == 0) {
        return EMERGE_SIGHT_HIDDEN;
    }
    if (is_ignored(eyes, test->body)) {
        return EMERGE_SIGHT_IGNORED;
    }
    if (!is_clear_enough(eyes, test, 1)) {
        return EMERGE_SIGHT_OUT_OF_RANGE;
    }
    if (test->distance >= eyes->desc->near_range && !is_in_view(eyes, body)) {
        return EMERGE_SIGHT_OUTSIDE_VIEW;
    }
    return is_clear_enough(eyes, test, body->visibility) ? EMERGE_SIGHT_UNNOTICED
                                                         : EMERGE_SIGHT_HIDDEN;
}

// The loop has no branch that depends on a body.
void emg_eyes_cull(const emg_eyes *eyes, emg_ranks *bodies) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < bodies->count; i++) {
        const emg_body *body = &eyes->scene->bodies->items[emg_rank_item(bodies->items[i])];
        float distance = emg_distance(body->position, eyes->observer->body->position);
        uint32_t is_near = distance < eyes->desc->near_range;
        bodies->items[kept] = bodies->items[i];
        kept += is_near | (uint32_t)is_ahead(eyes, body);
    }
    bodies->count = kept;
}

emg_sight_test emg_eyes_test(const emg_eyes *eyes, uint32_t body) {
    const emg_body *seen = &eyes->scene->bodies->items[body];
    emg_sight_test test = {.body = body,
                           .distance = emg_distance(seen->position, eyes->observer->body->position),
                           .point = point_on(eyes, seen, 0)};
    test.verdict = judge(eyes, &test);
    return test;
}

// A batch holds rays that are cast together, each to a point on the body of a test.
typedef struct ray_batch {
    emerge_ray rays[EMG_SIGHT_BATCH * (EMERGE_MAX_SIGHT_POINTS - 1)];
    emerge_hit hits[EMG_SIGHT_BATCH * (EMERGE_MAX_SIGHT_POINTS - 1)];
    emg_sight_test *tests[EMG_SIGHT_BATCH * (EMERGE_MAX_SIGHT_POINTS - 1)];
    uint32_t count;
} ray_batch;

static void aim(const emg_eyes *eyes, ray_batch *batch, emg_sight_test *test, uint32_t point) {
    const emg_bodies *bodies = eyes->scene->bodies;
    emerge_ray *ray = &batch->rays[batch->count];
    *ray = emg_ray_between(eyes->position, point_on(eyes, &bodies->items[test->body], point));
    ray->source = eyes->observer->learner.agent;
    ray->target = bodies->pool.ids.items[test->body];
    batch->tests[batch->count++] = test;
}

static void take_in(const emg_eyes *eyes, emg_sight_test *test, const emerge_ray *ray,
                    emerge_hit hit, bool is_chest) {
    float clarity = eyes->scene->bodies->items[test->body].visibility * emg_hit_share(ray, hit);
    bool shows = is_clear_enough(eyes, test, clarity);
    if (!shows && !is_chest) {
        return;
    }
    test->point = emg_along(ray->origin, ray->direction, hit.distance);
    test->clarity = clarity;
    test->is_whole = is_chest;
    uint32_t failure = hit.distance < ray->length ? EMERGE_SIGHT_BLOCKED : EMERGE_SIGHT_HIDDEN;
    test->verdict = shows ? EMERGE_SIGHT_UNNOTICED : failure;
}

static void cast_batch(const emg_eyes *eyes, ray_batch *batch, bool at_chests) {
    emg_terrain_cast_for(eyes->scene->terrain, eyes->observer->lane, eyes->observer->learner.agent,
                         batch->rays, batch->hits, batch->count);
    for (uint32_t i = 0; i < batch->count; i++) {
        if (at_chests || batch->tests[i]->verdict != EMERGE_SIGHT_UNNOTICED) {
            take_in(eyes, batch->tests[i], &batch->rays[i], batch->hits[i], at_chests);
        }
    }
    batch->count = 0;
}

void emg_eyes_trace(const emg_eyes *eyes, emg_sight_test *tests, uint32_t count) {
    ray_batch batch;
    batch.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        aim(eyes, &batch, &tests[i], 0);
    }
    cast_batch(eyes, &batch, true);
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t point = 1;
             tests[i].verdict != EMERGE_SIGHT_UNNOTICED && point < eyes->desc->points; point++) {
            aim(eyes, &batch, &tests[i], point);
        }
    }
    cast_batch(eyes, &batch, false);
}

void emg_eyes_draw(const emg_eyes *eyes, const emg_pen *pen) {
    const int pieces = 24;
    const uint32_t faint = 0xffe06650;
    emg_vec3 last = eyes->position;
    for (int i = 0; i <= pieces; i++) {
        double angle = (double)eyes->desc->field_of_view * ((double)i / pieces - 0.5);
        emg_vec3 next = emg_along(eyes->position, emg_turn(eyes->facing, angle), eyes->desc->range);
        emg_draw_line(pen, last, next, faint);
        last = next;
    }
    emg_draw_line(pen, last, eyes->position, faint);
    const emg_beliefs *beliefs = &eyes->observer->knowledge->beliefs;
    for (uint32_t i = 0; i < beliefs->count; i++) {
        const emg_belief *belief = &beliefs->items[i];
        if (belief->shows) {
            emg_draw_line(pen, eyes->position, belief->point,
                          emg_faded(0xffe066c0, belief->awareness));
        }
    }
}
