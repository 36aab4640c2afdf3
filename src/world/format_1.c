#include "world/format_1.h"

#include "act/path_planning.h"
#include "base/rules.h"
#include "sense/sight.h"
#include "squad/requests.h"
#include "world/part.h"

// This is room to read a request into before it is known to stand.
typedef union any_request {
    emg_request request;
    emg_scan scan;
    emg_claim claim;
    emg_cover_query cover;
    emg_peek peek;
    emg_line_of_fire line;
    emg_assignment assignment;
    emg_route_query route;
} any_request;

static void keep(const emg_part_context *at, const emg_request_type *type, const any_request *read,
                 emg_stream *stream) {
    emg_request *kept = emg_requests_add(&at->state->requests.items[at->slot], stream->memory, type,
                                         read->request.owner, read->request.asked_at);
    if (emg_stream_allocated(stream, kept != NULL) && kept) {
        kept->state = read->request.state;
        memcpy(kept + 1, (const char *)read + sizeof *kept, type->size - sizeof *kept);
    }
}

// The parts that have kept their bytes load themselves.
static void load_part(const emg_part_context *at, const char *tag, emg_stream *stream) {
    EMG_EACH_PART (part, emg_agent_parts) {
        if (strcmp(part->tag, tag) == 0 && emg_stream_ok(stream)) {
            part->transfer(at, stream);
        }
    }
}

static void load_scan(const emg_part_context *at, emg_stream *stream) {
    emg_sight *sight = at->state->sensors.items[at->slot].of[EMG_SIGHT];
    any_request read = {.scan = {.request.state = EMG_ASKED}};
    uint32_t done = 0; // A scan that was under way begins again.
    emg_time looked_at = 0;
    bool is_due = false;
    if (sight) {
        emg_stream_u32(stream, &done);
        emg_stream_time(stream, &looked_at);
        emg_schedule_restart(&sight->schedule, looked_at);
        emg_stream_time(stream, &read.request.asked_at);
        emg_stream_bool(stream, &is_due);
    }
    if (is_due) {
        keep(at, &emg_scan_request, &read, stream);
    }
}

// A stage is asked, granted, denied or, for a claim, given up. This returns whether it is given up.
static bool load_question(emg_request *request, emg_stream *stream) {
    static const uint8_t states[] = {EMG_ASKED, EMG_ANSWERED, EMG_FAILED, EMG_ANSWERED};
    uint8_t stage = 0;
    emg_stream_u32(stream, &request->owner);
    emg_stream_u8(stream, &stage);
    request->state = states[emg_stream_check(stream, stage < sizeof states, "request") ? stage : 0];
    return stage == sizeof states - 1;
}

static void load_claims(const emg_part_context *at, emg_stream *stream) {
    uint32_t count = 0;
    emg_stream_count(stream, &count, EMERGE_MAX_CLAIMS);
    for (uint32_t i = 0; i < count; i++) {
        any_request read = {.claim = {.spot = EMERGE_NONE}};
        emg_stream_u64(stream, &read.claim.spot);
        read.claim.is_given_up = load_question(&read.request, stream);
        bool is_permit = emg_id_kind(read.claim.spot) == EMG_KIND_PERMIT;
        keep(at, is_permit ? &emg_permit_request : &emg_claim_request, &read, stream);
    }
}

static void load_cover_query(const emg_part_context *at, emg_stream *stream) {
    any_request read = {.cover = {.target = EMERGE_NONE}};
    load_question(&read.request, stream);
    if (read.request.owner) {
        emg_stream_time(stream, &read.request.asked_at);
        emg_cover_request.transfer(&read, stream);
        keep(at, &emg_cover_request, &read, stream);
    }
}

static void load_peek(const emg_part_context *at, emg_stream *stream) {
    any_request read = {.peek = {.cover = EMERGE_NONE}};
    load_question(&read.request, stream);
    if (read.request.owner) {
        emg_peek_request.transfer(&read, stream);
        keep(at, &emg_peek_request, &read, stream);
    }
}

static void load_lines_of_fire(const emg_part_context *at, emg_stream *stream) {
    uint32_t count = 0;
    emg_stream_count(stream, &count, emg_line_of_fire_request.max_count);
    for (uint32_t i = 0; i < count; i++) {
        any_request read = {
            .line = {.standing.request = {.owner = EMG_OWNER_TREE, .state = EMG_ANSWERED}}};
        emg_line_of_fire_request.transfer(&read, stream);
        keep(at, &emg_line_of_fire_request, &read, stream);
    }
}

// A searched place and a bark are served in the tick that asks, so no snapshot has either pending.
static void load_fight(const emg_part_context *at, emg_stream *stream) {
    any_request read = {.assignment = {.search = 0}};
    emg_bark_order bark = {0};
    load_cover_query(at, stream);
    load_peek(at, stream);
    load_question(&read.request, stream);
    emg_assignment_request.transfer(&read, stream);
    emg_stream_bool(stream, &(bool){false});
    if (read.request.owner) {
        keep(at, &emg_assignment_request, &read, stream);
    }
    load_lines_of_fire(at, stream);
    emg_bark_request.transfer(&bark, stream);
}

static void load_plan(const emg_part_context *at, emg_route *route, emg_stream *stream) {
    any_request read = {.route = {.request.owner = route->owner}};
    uint8_t asking = 0; // not, soon or still
    emg_stream_u8(stream, &route->progress);
    emg_stream_u8(stream, &asking);
    emg_stream_u8(stream, &route->attempt);
    emg_stream_bool(stream, &route->is_handed_over);
    emg_stream_bool(stream, &route->is_partial);
    emg_stream_bool(stream, &route->ends_at_goal);
    emg_stream_vec3(stream, &route->goal);
    route->last_goal = route->goal;
    emg_stream_vec3(stream, &read.route.from);
    emg_stream_vec3(stream, &route->to);
    emg_stream_vec3(stream, &route->last_position);
    emg_stream_float(stream, &route->headway);
    emg_stream_float(stream, &route->lag);
    emg_stream_u64(stream, &(uint64_t){0}); // A search that was under way starts again.
    emg_stream_time(stream, &read.request.asked_at);
    emg_stream_time(stream, &route->checked_at);
    emg_stream_time(stream, &route->headway_at);
    EMG_STREAM_ARRAY(stream, &route->corners, EMERGE_MAX_PATH);
    for (uint32_t i = 0; i < route->corners.count; i++) {
        emg_stream_vec3(stream, &route->corners.items[i]);
    }
    bool valid = route->progress <= EMG_GAVE_UP && asking <= 2 && emg_is_size(route->lag);
    if (emg_stream_check(stream, valid, "route") && asking > 0) {
        read.request.state = asking == 1 ? EMG_ASKED : EMG_WORKING;
        keep(at, &emg_route_request, &read, stream);
    }
}

static void load_actor(const emg_part_context *at, emg_stream *stream) {
    emg_actor *actor = &at->state->actors.items[at->slot];
    emg_route *route = &actor->route;
    emg_actor_transfer_orders(actor, stream, at->slot);
    load_claims(at, stream);
    load_part(at, "TACT", stream);
    if (at->state->tactics.items[at->slot]) {
        load_fight(at, stream);
    }
    emg_stream_name(stream, &actor->move_action);
    emg_stream_time(stream, &actor->patience);
    emg_stream_time(stream, &actor->held_up_for);
    emg_stream_u32(stream, &route->owner);
    emg_stream_u8(stream, &route->kind);
    emg_stream_time(stream, &route->waiting_since);
    if (emg_stream_check(stream, route->kind <= EMG_MOVE_ABOUT, "route") &&
        emg_move_has_place(route->kind)) {
        load_plan(at, route, stream);
    }
}

void emg_load_format_1_agents(emerge_world *world, emg_state *state, emg_stream *stream) {
    emg_part_context at = {world, state, 0};
    for (; at.slot < state->roster.agents.count && emg_stream_ok(stream); at.slot++) {
        emg_stream_u32(stream, &state->actors.items[at.slot].tickets.serial);
        emg_stream_u32(stream, &state->sensors.items[at.slot].last_serial);
        if (state->roster.agents.items[at.slot].id) {
            load_part(&at, "KNOW", stream);
            load_part(&at, "SENS", stream);
            load_scan(&at, stream);
            load_actor(&at, stream);
            emg_stream_check(stream, emg_state_can_serve(state, at.slot), "request");
            load_part(&at, "BRAN", stream);
        }
    }
}
