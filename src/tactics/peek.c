#include "tactics/peek.h"

#include "base/failures.h"
#include "tactics/line_of_fire.h"

static bool can_fire_from(const emg_tactician *agent, emg_vec3 place, emg_vec3 target) {
    return emg_is_clear(&agent->caster, EMERGE_CHANNEL_FIRE,
                        emg_muzzle_at(agent, place, EMERGE_STANCE_STAND),
                        emg_head_over(&agent->knowledge->self, target), EMERGE_NONE);
}

static bool peek_over(const emg_tactician *agent, const emg_spot *cover, float offset,
                      emg_vec3 target, emg_vec3 *place) {
    *place = emg_cover_point(cover, offset);
    return can_fire_from(agent, *place, target);
}

static bool peek_round(const emg_tactician *agent, const emg_spot *cover, float side,
                       emg_vec3 target, emg_vec3 *place) {
    emg_walker walker = emg_tactician_walker(agent);
    float end = side * cover->length / 2;
    *place = emg_cover_point(cover, end + side * emg_peek_step(agent->knowledge->self.radius));
    return can_fire_from(agent, *place, target) &&
           emg_can_walk(&walker, emg_cover_point(cover, end), *place);
}

bool emg_find_peek(const emg_tactician *agent, const emg_spot *cover, float offset, emg_vec3 target,
                   emg_vec3 *place) {
    float side =
        emg_cross_z(emg_cover_facing(cover), emg_sub(target, cover->position)) < 0 ? -1 : 1;
    if (emg_muzzle_at(agent, (emg_vec3){0, 0, 0}, EMERGE_STANCE_STAND).z <= cover->height) {
        return peek_round(agent, cover, side, target, place) ||
               peek_round(agent, cover, -side, target, place);
    }
    float end = side * cover->length / 2;
    return peek_over(agent, cover, offset, target, place) ||
           (end != 0 && (peek_over(agent, cover, end, target, place) ||
                         peek_over(agent, cover, -end, target, place)));
}

static bool serve(void *tactician, void *request, int64_t *budget) {
    const emg_tactician *agent = tactician;
    emg_peek *peek = request;
    const emg_spot *cover = emg_cover_in_use(agent->spots, peek->cover);
    float offset = cover ? emg_cover_offset(cover, agent->knowledge->self.position) : 0;
    (void)budget;
    emg_request_answer(&peek->request,
                       cover && emg_find_peek(agent, cover, offset, peek->target, &peek->place));
    return true;
}

static void transfer(void *request, emg_stream *stream) {
    emg_peek *peek = request;
    emg_stream_handle(stream, &peek->cover);
    emg_stream_vec3(stream, &peek->target);
    emg_stream_vec3(stream, &peek->place);
    emg_stream_bool(stream, &peek->is_out);
}

static void shift(void *request, emg_vec3 origin) {
    emg_peek *peek = request;
    peek->target = emg_shifted(peek->target, origin);
    peek->place = emg_shifted(peek->place, origin);
}

const emg_request_type emg_peek_request = {
    .id = 20,
    .queue = EMG_QUEUE_TACTICS,
    .size = sizeof(emg_peek),
    .max_count = EMERGE_MAX_CLAIMS + EMG_MAX_FAILURES,
    .retry_period = EMG_SECOND / 2,
    .serve = serve,
    .transfer = transfer,
    .shift = shift,
};
