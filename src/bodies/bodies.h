// The bodies are the truth about who is where. Minds learn of them only through the senses.
#ifndef EMG_BODIES_BODIES_H
#define EMG_BODIES_BODIES_H

#include "base/id.h"
#include "base/pen.h"
#include "base/sense_list.h"
#include "base/stance.h"
#include "know/neighbours.h"

#include <emerge/body.h>

#define EMG_NO_MIND UINT32_MAX
#define EMG_PERSON_RADIUS 0.4F
#define EMG_PERSON_HEIGHT 1.8F

typedef struct emg_body {
    emg_vec3 position;
    float radius;
    uint64_t tags;
    float height; // standing
    uint8_t stance;
    uint8_t hidden_from;
    uint8_t team;
    uint8_t apparent_team; // or EMERGE_OWN_TEAM
    emg_vec3 forward;      // of length 1
    emg_vec3 gaze;         // of length 1
    emg_vec3 velocity;
    float visibility;
    uint64_t user_data;
    emerge_id cover; // the one that it is using, which may since have gone
    uint32_t mind;   // an agent's slot in the arrays of minds, or EMG_NO_MIND
    emg_avoidance avoidance;
} emg_body;

typedef struct emg_bodies {
    emg_pool pool;
    emg_body *items; // by the index of the id
    uint32_t capacity;
    bool is_indexed; // derived: the host has searched, and no tick has run or body changed since
} emg_bodies;

void emg_bodies_free(emg_bodies *bodies, emg_memory *memory);
// A load leaves each body's `mind` for the caller to set.
void emg_bodies_transfer(emg_bodies *bodies, emg_stream *stream);
void emg_body_transfer(emg_body *body, bool is_agent, emg_stream *stream);
void emg_bodies_shift(emg_bodies *bodies, emg_vec3 origin);

// Returns whether every body would stay in bounds after the shift.
bool emg_bodies_can_shift(const emg_bodies *bodies, emg_vec3 origin);

// After this, adding `extra` bodies cannot fail.
emerge_status emg_bodies_reserve(emg_bodies *bodies, emg_memory *memory, uint32_t extra,
                                 emg_error *error);
emerge_id emg_bodies_add(emg_bodies *bodies, const emerge_body_desc *desc, uint32_t mind);

// Removes a body, but reserves its handle. The stamp, which is kept in the place of its user data,
// tells which snapshot may bring it back.
void emg_bodies_park(emg_bodies *bodies, emerge_id id, uint64_t stamp);

static inline uint64_t emg_stamp_of(const emg_bodies *bodies, emerge_id parked) {
    return bodies->items[emg_id_index(parked)].user_data;
}

// These two take input that has been validated.
void emg_body_apply(emg_body *body, const emerge_body_desc *desc);
void emg_body_apply_pose(emg_body *body, const emerge_pose *pose);
emerge_body_desc emg_body_describe(const emg_body *body);
emerge_pose emg_body_pose(const emg_body *body);
// Returns a message that names the first field that is out of range, and its range, or NULL.
const char *emg_validate_body_desc(const emerge_body_desc *desc, bool is_agent);

void emg_body_draw(const emg_body *body, const emg_pen *pen);

static inline emg_body *emg_bodies_find(const emg_bodies *bodies, emerge_id id) {
    return emg_pool_has(&bodies->pool, id) ? &bodies->items[emg_id_index(id)] : NULL;
}

// Returns the body's height in its present stance.
static inline float emg_body_height(const emg_body *body) {
    return emg_stance_height(body->height, body->stance);
}

static inline emg_vec3 emg_body_eye(const emg_body *body) {
    return emg_eye(body->position, body->height, body->stance);
}

// A body's core is the cylinder of places at which a person could stand within it. Distances go to
// the core, which is just the middle of the base unless the body is larger than a person.
static inline float emg_core_radius(const emg_body *body) {
    return emg_max(body->radius - EMG_PERSON_RADIUS, 0);
}

static inline float emg_core_height(const emg_body *body) {
    return emg_max(emg_body_height(body) - EMG_PERSON_HEIGHT, 0);
}

// Returns the point of a body's core that is nearest to another point.
static inline emg_vec3 emg_nearest_in_core(const emg_body *body, emg_vec3 point) {
    emg_vec3 offset = emg_sub(point, body->position);
    return emg_raised(emg_add(body->position, emg_limit(emg_flat(offset), emg_core_radius(body))),
                      emg_clamp(offset.z, 0, emg_core_height(body)));
}

static inline uint8_t emg_body_apparent_team(const emg_body *body) {
    return body->apparent_team == EMERGE_OWN_TEAM ? body->team : body->apparent_team;
}

static inline bool emg_is_hidden_from(const emg_body *body, uint32_t sense_bit) {
    return emg_mask_has_sense(body->hidden_from, sense_bit);
}

#endif
