#include "sense/tracking.h"

// What stops a line this near the cover point is taken to be the obstacle itself.
#define THICKEST_OBSTACLE 2.5F

static bool reaches(const emg_eyes *eyes, emg_vec3 point, float leeway) {
    emerge_ray ray = emg_ray_between(eyes->position, point);
    emerge_hit hit;
    ray.source = eyes->observer->learner.agent;
    emg_terrain_cast_for(eyes->scene->terrain, eyes->observer->lane, ray.source, &ray, &hit, 1);
    return hit.distance >= ray.length - leeway &&
           ray.length <= (eyes->desc->range + eyes->desc->lose_margin) * hit.transmission;
}

bool emg_sees_cover_of(const emg_eyes *eyes, const emg_spots *spots, const emg_body *body) {
    const emg_spot *cover = emg_cover_in_use(spots, body->cover);
    if (!cover || !eyes->desc->enabled || (body->hidden_from & EMERGE_SENSE_SIGHT)) {
        return false;
    }
    emg_vec3 offset = emg_flat(emg_sub(cover->position, eyes->position));
    if (emg_dot(offset, eyes->facing) < eyes->least_cosine * emg_length(offset)) {
        return false;
    }
    float top = emg_min(cover->height, body->height);
    float past_end = cover->length / 2 + emg_peek_step(body->radius);
    return reaches(eyes, emg_raised(cover->position, top), THICKEST_OBSTACLE) ||
           reaches(eyes, emg_raised(emg_cover_point(cover, past_end), top), 0) ||
           reaches(eyes, emg_raised(emg_cover_point(cover, -past_end), top), 0);
}

void emg_reveal(emg_belief *belief, const emg_body *body, uint32_t source, emg_time now) {
    belief->position = body->position;
    belief->velocity = body->velocity;
    belief->point = emg_body_eye(body);
    belief->perceived_at = now;
    belief->awareness = 1;
    belief->source = (uint8_t)source;
}
