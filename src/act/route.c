#include "act/route.h"

#include "base/rules.h"

#include <emerge/navigation.h>

void emg_move_transfer(emg_move *move, emg_stream *stream) {
    emg_stream_u32(stream, &move->owner);
    emg_stream_u8(stream, &move->kind);
    EMG_STREAM_SINCE(stream, 2, bool, &move->takes_nearest, false);
    emg_stream_vec3(stream, &move->goal);
    emg_stream_float(stream, &move->speed);
    emg_stream_float(stream, &move->radius);
    emg_stream_check(stream,
                     move->kind <= EMG_MOVE_ABOUT && emg_is_size(move->speed) &&
                         emg_is_size(move->radius),
                     "move");
}

static void transfer_crossing(emg_route *route, emg_stream *stream) {
    emg_crossing *crossing = &route->crossing;
    emg_stream_handle(stream, &crossing->link);
    emg_stream_handle(stream, &crossing->door);
    emg_stream_time(stream, &crossing->queued_at);
    emg_stream_u8(stream, &crossing->corners_left);
    emg_stream_u8(stream, &crossing->stage);
    emg_stream_u8(stream, &crossing->turns_lost);

    const bool has_link = crossing->link && crossing->corners_left >= 2 &&
                          crossing->corners_left <= route->corners.count;
    emg_stream_check(
        stream,
        crossing->stage <= EMG_AWAITING_DOOR && (has_link || !crossing->link) &&
            (has_link || crossing->stage == EMG_APPROACHING || crossing->stage >= EMG_AT_DOOR),
        "crossing");
}

// The anchor matters only once the agent has turned.
static void transfer_passing(emg_passing *passing, emg_stream *stream) {
    EMG_STREAM_SINCE(stream, 2, bool, &passing->is_under_way, false);
    EMG_STREAM_SINCE(stream, 2, u8, &passing->side, EMG_PASSES_NOBODY);
    EMG_STREAM_SINCE(stream, 2, u8, &passing->quarter_turns, 0);
    EMG_STREAM_SINCE(stream, 2, u8, &passing->shut_sides, 0);
    if (passing->quarter_turns > 0) {
        emg_stream_vec3(stream, &passing->anchor);
    }
}

static void transfer_plan(emg_route *route, emg_stream *stream) {
    emg_stream_u8(stream, &route->progress);
    emg_stream_u8(stream, &route->attempt);
    emg_stream_bool(stream, &route->is_handed_over);
    emg_stream_bool(stream, &route->is_partial);
    emg_stream_bool(stream, &route->ends_at_goal);
    emg_stream_vec3(stream, &route->goal);
    emg_stream_vec3(stream, &route->to);
    EMG_STREAM_SINCE(stream, 2, u32, &route->via, 0);
    emg_stream_vec3(stream, &route->last_position);
    EMG_STREAM_SINCE(stream, 2, vec3, &route->last_goal, route->goal);
    EMG_STREAM_SINCE(stream, 2, float, &route->goal_speed, 0);
    emg_stream_float(stream, &route->headway);
    emg_stream_float(stream, &route->lag);
    EMG_STREAM_SINCE(stream, 2, optional_time, &route->review_at, 0);
    transfer_passing(&route->passing, stream);
    EMG_STREAM_SINCE(stream, 2, u8, &route->detours, 0);
    EMG_STREAM_SINCE(stream, 2, float, &route->goal_distance, 0);
    EMG_STREAM_SINCE(stream, 2, float, &route->blocked_for, 0);
    EMG_STREAM_SINCE(stream, 2, float, &route->snagged_for, 0);
    emg_stream_time(stream, &route->checked_at);
    emg_stream_time(stream, &route->headway_at);
    EMG_STREAM_ARRAY(stream, &route->corners, EMERGE_MAX_PATH);
    for (uint32_t i = 0; i < route->corners.count; i++) {
        emg_stream_vec3(stream, &route->corners.items[i]);
    }
    if (stream->version >= 2) {
        transfer_crossing(route, stream);
    }
    emg_stream_check(stream,
                     route->progress <= EMG_GAVE_UP && emg_is_size(route->lag) &&
                         emg_is_size(route->goal_speed),
                     "route");
}

void emg_route_transfer(emg_route *route, emg_stream *stream) {
    emg_stream_u32(stream, &route->owner);
    emg_stream_u8(stream, &route->kind);
    // An agent with no move has no right of way, so its wait changes nothing.
    if (route->kind != EMG_MOVE_NONE || stream->mode != EMG_HASHING) {
        emg_stream_optional_time(stream, &route->waiting_since);
    }
    if (emg_stream_check(stream, route->kind <= EMG_MOVE_ABOUT, "route") &&
        emg_move_has_place(route->kind)) {
        transfer_plan(route, stream);
    }
}

void emg_route_shift(emg_route *route, emg_vec3 origin) {
    if (!emg_move_has_place(route->kind)) {
        return;
    }
    route->goal = emg_shifted(route->goal, origin);
    route->to = emg_shifted(route->to, origin);
    route->last_position = emg_shifted(route->last_position, origin);
    route->last_goal = emg_shifted(route->last_goal, origin);
    route->passing.anchor = emg_shifted(route->passing.anchor, origin);
    for (uint32_t i = 0; i < route->corners.count; i++) {
        route->corners.items[i] = emg_shifted(route->corners.items[i], origin);
    }
}

void emg_route_draw(const emg_route *route, emg_vec3 from, const emg_pen *pen) {
    for (uint32_t i = route->corners.count; i-- > 0;) {
        emg_draw_line(pen, from, route->corners.items[i], 0x74c0fca0);
        from = route->corners.items[i];
    }
}

void emg_route_forget_path(emg_route *route) {
    route->corners.count = 0;
    route->crossing = (emg_crossing){0};
}

void emg_route_drop(emg_route *route) {
    *route = (emg_route){.corners = {route->corners.items, 0, route->corners.capacity}};
}

emg_request *emg_route_request_of(const emg_requests *requests) {
    emg_request *request = requests->first;
    while (request && request->type->id != EMG_ROUTE_REQUEST_ID) {
        request = request->next;
    }
    return request;
}

// The leeway grows with the distance, since a rough idea of a far goal will do.
bool emg_route_is_outdated(const emg_route *route, const emg_move *move, emg_vec3 position) {
    float leeway = emg_max(0.15F * emg_distance(position, move->goal), 0.5F);
    return move->kind != EMG_MOVE_ABOUT && emg_distance(route->goal, move->goal) > leeway;
}

float emg_route_length(const emg_route *route, emg_vec3 from) {
    float length = 0;
    for (uint32_t i = route->corners.count; i-- > 0; from = route->corners.items[i]) {
        length += emg_flat_distance(from, route->corners.items[i]);
    }
    return length;
}
