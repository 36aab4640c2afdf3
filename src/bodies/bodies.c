#include "bodies/bodies.h"

#include "base/rules.h"

_Static_assert(EMERGE_NO_TEAM == EMERGE_UNKNOWN_TEAM, "senses pass a body's team on as it is");

void emg_bodies_free(emg_bodies *bodies, emg_memory *memory) {
    emg_pool_free(&bodies->pool, memory);
    emg_free(memory, bodies->items);
}

static bool make_room(emg_bodies *bodies, emg_memory *memory, uint32_t slots) {
    return emg_grow(memory, &bodies->items, &bodies->capacity, slots, sizeof *bodies->items);
}

void emg_body_transfer(emg_body *body, bool is_agent, emg_stream *stream) {
    emg_stream_vec3(stream, &body->position);
    emg_stream_vec3(stream, &body->forward);
    emg_stream_vec3(stream, &body->gaze);
    emg_stream_vec3(stream, &body->velocity);
    emg_stream_float(stream, &body->radius);
    emg_stream_float(stream, &body->height);
    emg_stream_float(stream, &body->visibility);
    emg_stream_u64(stream, &body->tags);
    emg_stream_u8(stream, &body->stance);
    emg_stream_u8(stream, &body->hidden_from);
    emg_stream_u8(stream, &body->team);
    emg_stream_u8(stream, &body->apparent_team);
    emg_stream_handle(stream, &body->cover);
    emg_avoidance_transfer(&body->avoidance, stream);
    if (stream->mode != EMG_HASHING) {
        emg_stream_u64(stream, &body->user_data);
    }
    if (emg_stream_loading(stream)) {
        emerge_body_desc desc = emg_body_describe(body);
        bool in_bounds = emg_in_bounds(body->gaze) && emg_in_bounds(body->velocity);
        emg_stream_check(stream, in_bounds && !emg_validate_body_desc(&desc, is_agent), "body");
        body->mind = EMG_NO_MIND;
    }
}

void emg_bodies_transfer(emg_bodies *bodies, emg_stream *stream) {
    emg_pool_transfer(&bodies->pool, stream);
    emg_stream_allocated(stream, make_room(bodies, stream->memory, bodies->pool.ids.count));
    for (uint32_t i = 0; i < bodies->pool.ids.count && emg_stream_ok(stream); i++) {
        emerge_id id = emg_pool_at(&bodies->pool, i);
        if (id && emg_stream_check(stream, emg_id_is_body(id), "body handle")) {
            emg_body_transfer(&bodies->items[i], emg_id_kind(id) == EMG_KIND_AGENT, stream);
        } else if (emg_pool_is_parked_at(&bodies->pool, i) && stream->mode != EMG_HASHING) {
            emg_stream_u64(stream, &bodies->items[i].user_data);
        }
    }
}

void emg_bodies_park(emg_bodies *bodies, emerge_id id, uint64_t stamp) {
    emg_pool_park(&bodies->pool, id);
    bodies->items[emg_id_index(id)].user_data = stamp;
    bodies->is_indexed = false;
}

void emg_bodies_shift(emg_bodies *bodies, emg_vec3 origin) {
    for (uint32_t i = 0; i < bodies->pool.ids.count; i++) {
        bodies->items[i].position = emg_shifted(bodies->items[i].position, origin);
    }
}

bool emg_bodies_can_shift(const emg_bodies *bodies, emg_vec3 origin) {
    for (uint32_t i = 0; i < bodies->pool.ids.count; i++) {
        if (emg_pool_at(&bodies->pool, i) &&
            !emg_in_bounds(emg_sub(bodies->items[i].position, origin))) {
            return false;
        }
    }
    return true;
}

emerge_status emg_bodies_reserve(emg_bodies *bodies, emg_memory *memory, uint32_t extra,
                                 emg_error *error) {
    EMG_TRY(emg_pool_reserve(&bodies->pool, memory, extra, error));
    if (!make_room(bodies, memory, emg_pool_slots_with(&bodies->pool, extra))) {
        return EMG_NO_MEMORY(error);
    }
    return EMERGE_OK;
}

emerge_id emg_bodies_add(emg_bodies *bodies, const emerge_body_desc *desc, uint32_t mind) {
    emerge_id id =
        emg_pool_take(&bodies->pool, mind == EMG_NO_MIND ? EMG_KIND_BODY : EMG_KIND_AGENT);
    emg_body *body = &bodies->items[emg_id_index(id)];
    *body = (emg_body){.mind = mind};
    emg_body_apply(body, desc);
    return id;
}

static bool same_vector(emg_vec3 a, emg_vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

// Normalising a unit vector can change its last bit, so one that was read back is left alone.
static emg_vec3 updated_direction(emg_vec3 old, emg_vec3 given, emg_vec3 fallback) {
    return same_vector(old, given) ? old : emg_unit_or(given, fallback);
}

void emg_body_apply(emg_body *body, const emerge_body_desc *desc) {
    if (!same_vector(body->forward, desc->forward)) {
        body->forward = emg_unit_or(desc->forward, (emg_vec3){1, 0, 0});
        body->gaze = body->forward;
    }
    body->position = desc->position;
    body->radius = desc->radius;
    body->height = desc->height;
    body->visibility = desc->visibility;
    body->tags = desc->tags;
    body->user_data = desc->user_data;
    body->team = (uint8_t)desc->team;
    body->apparent_team = (uint8_t)desc->apparent_team;
    body->hidden_from = (uint8_t)desc->hidden_from;
    body->stance = (uint8_t)desc->stance;
}

void emg_body_apply_pose(emg_body *body, const emerge_pose *pose) {
    body->position = pose->position;
    body->forward = updated_direction(body->forward, pose->forward, body->forward);
    body->gaze = updated_direction(body->gaze, pose->gaze, body->forward);
    body->velocity = pose->velocity;
    body->stance = (uint8_t)pose->stance;
}

emerge_body_desc emg_body_describe(const emg_body *body) {
    return (emerge_body_desc){
        .size = sizeof(emerge_body_desc),
        .team = body->team,
        .tags = body->tags,
        .user_data = body->user_data,
        .position = body->position,
        .forward = body->forward,
        .radius = body->radius,
        .height = body->height,
        .visibility = body->visibility,
        .apparent_team = body->apparent_team,
        .hidden_from = body->hidden_from,
        .stance = body->stance,
    };
}

// A gaze along the facing is given as zero, so that a host can turn the pose and write it back.
emerge_pose emg_body_pose(const emg_body *body) {
    return (emerge_pose){
        .position = body->position,
        .forward = body->forward,
        .velocity = body->velocity,
        .gaze = same_vector(body->gaze, body->forward) ? (emg_vec3){0, 0, 0} : body->gaze,
        .stance = body->stance,
    };
}

const char *emg_validate_body_desc(const emerge_body_desc *desc, bool is_agent) {
    const emg_rule rules[] = {
        {emg_in_bounds(desc->position), "position must be finite and within EMERGE_MAX_COORDINATE"},
        {emg_in_bounds(desc->forward) && emg_length(desc->forward) > 0,
         "forward must be finite and not zero"},
        {desc->radius >= 0 && desc->radius <= EMERGE_MAX_RADIUS,
         "radius must be from 0 to EMERGE_MAX_RADIUS"},
        {emg_is_size(desc->height), "height must be from 0 to EMERGE_MAX_COORDINATE"},
        {emg_is_share(desc->visibility), "visibility must be from 0 to 1"},
        {desc->team < EMERGE_MAX_TEAMS || (desc->team == EMERGE_NO_TEAM && !is_agent),
         "team must be below EMERGE_MAX_TEAMS, or EMERGE_NO_TEAM for a body that is no agent"},
        {desc->apparent_team < EMERGE_MAX_TEAMS || desc->apparent_team == EMERGE_OWN_TEAM ||
             desc->apparent_team == EMERGE_UNKNOWN_TEAM,
         "apparent_team must be a team, EMERGE_OWN_TEAM or EMERGE_UNKNOWN_TEAM"},
        {emg_is_sense_mask(desc->hidden_from), "hidden_from must be emerge_sense bits"},
        {desc->stance <= EMERGE_STANCE_PRONE, "stance must be an emerge_stance"},
    };
    return EMG_FIRST_BROKEN(rules);
}

void emg_body_draw(const emg_body *body, const emg_pen *pen) {
    const uint32_t white = 0xffffffff;
    emg_draw_circle(pen, body->position, body->radius, white);
    emg_draw_line(pen, body->position, emg_along(body->position, body->forward, body->radius),
                  white);
}
