#include "decide/nodes/cover_nodes.h"

#include "base/random.h"
#include "decide/nodes/body_control.h"
#include "decide/nodes/scopes.h"
#include "decide/nodes/threat_leaves.h"
#include "decide/runtime/timers.h"
#include "tactics/cover_use.h"

#define IN_PLACE 0.2F // metres

enum {
    COVER,
    TARGET,
    SPEED,
    SECONDS
};

// FindCover chooses cover.

enum {
    DISTANCE = TARGET + 1,
    MAX_DISTANCE,
    TAGS,
    EXCEPT,
    LINE_OF_FIRE
};

static const emg_port find_ports[] = {
    [COVER] = {"cover", EMERGE_TYPE_HANDLE, .direction = EMERGE_PORT_OUT},
    [TARGET] = {"target", .type = EMG_TYPE_PLACE},
    [DISTANCE] = {"distance", EMERGE_TYPE_REAL, .default_value = "10"},
    [MAX_DISTANCE] = {"max_distance", EMERGE_TYPE_REAL, .default_value = "20"},
    [TAGS] = {"tags", .type = EMERGE_TYPE_INTEGER},
    [EXCEPT] = {"except", .type = EMERGE_TYPE_HANDLE},
    [LINE_OF_FIRE] = {"line_of_fire", EMERGE_TYPE_BOOLEAN, .default_value = "true"},
};

// Returns false if the agent knows of no target.
static bool read_query(emg_call *call, emg_cover_query *query) {
    emg_text buffer;
    emg_fire_target target;
    if (!emg_port_target(call, TARGET, &target)) {
        return false;
    }
    query->target = target.body;
    query->place = target.place;
    query->except = emg_port_peek(call, EXCEPT, &buffer).handle;
    query->tags = emg_port_handle(call, TAGS);
    query->distance = emg_port_size(call, DISTANCE);
    query->max_distance = emg_port_size(call, MAX_DISTANCE);
    query->needs_line_of_fire = emg_port_integer(call, LINE_OF_FIRE);
    return true;
}

static emg_question question_about(const emg_call *call, emg_cover_query query) {
    const emg_tick_context *context = call->context;
    const emg_vec3 place = query.place;
    emg_stream terms = {
        .mode = EMG_HASHING, .version = EMG_SNAPSHOT_VERSION, .hash = emg_situation_hash(call)};
    query.place = (emg_vec3){0, 0, 0};
    emg_cover_request.transfer(&query, &terms);
    emg_tactics_transfer(context->tactics, &terms);
    emg_question question = emg_call_question(call, &emg_cover_request, terms.hash);
    question.about = place;
    return question;
}

// It succeeds once the node has a claim on the cover that was chosen.
static emg_result ask_for_cover(emg_call *call) {
    const emg_requests *requests = call->context->requests;
    const emg_request *asked = emg_requests_find(requests, &emg_cover_request, call->owner);
    if (asked && !asked->is_kept && emg_is_pending(asked)) {
        return EMERGE_RUNNING;
    }
    emg_cover_query wanted = {0};
    if (emg_call_is_held_back(call) || !read_query(call, &wanted)) {
        return EMERGE_FAILURE;
    }
    emg_question question = question_about(call, wanted);
    emg_advice advice = emg_call_consult(call, &question);
    asked = emg_requests_find(requests, &emg_cover_request, call->owner);
    if (advice == EMG_GO_AHEAD && asked) {
        return emg_call_answer(call, &question, asked);
    }
    emg_cover_query *query = emg_call_request(call, &emg_cover_request, advice);
    if (query) {
        wanted.request = query->request;
        *query = wanted;
    }
    return query && advice == EMG_GO_AHEAD ? EMERGE_RUNNING : EMERGE_FAILURE;
}

static emg_result find_cover(emg_call *call) {
    if (!emg_call_tactics(call)) {
        return EMERGE_FAILURE;
    }
    const emg_requests *requests = call->context->requests;
    const emg_claim *claim = emg_requests_find(requests, &emg_claim_request, call->owner);
    emg_result asking = claim && !claim->request.is_kept ? EMERGE_SUCCESS : ask_for_cover(call);
    claim = emg_requests_find(requests, &emg_claim_request, call->owner);
    if (asking != EMERGE_SUCCESS || !claim) {
        return asking == EMERGE_RUNNING ? EMERGE_RUNNING : EMERGE_FAILURE;
    }

    emerge_id cover = claim->spot;
    if (*call->memory == 0) {
        *call->memory = 1;
        emg_port_write(call, COVER, emg_handle(cover));
    }
    emg_result standing = emg_hold_spot(call, cover);
    return call->node->children ? emg_run_within(call, standing) : standing;
}

// The other nodes use cover that has been chosen.

typedef struct user {
    emg_call *call;
    emg_tactics *tactics;
    emerge_id id;
    const emg_spot *cover;
    emg_fire_target target;
    bool has_target;
} user;

// A node uses cover before its claim is granted. This fails if the cover is gone, or is an ally's.
static bool open_use(emg_call *call, user *use) {
    *use =
        (user){.call = call, .tactics = emg_call_tactics(call), .id = emg_port_handle(call, COVER)};
    use->cover = emg_cover_in_use(call->context->spots, use->id);
    if (!use->cover || emg_hold_spot(call, use->id) == EMERGE_FAILURE) {
        return false;
    }
    use->has_target = emg_port_target(call, TARGET, &use->target);
    return !call->failed;
}

static float sheltered(const user *use, float offset) {
    return use->has_target ? emg_cover_shelter(use->cover, offset, use->target.place,
                                               emg_call_self(use->call)->radius)
                           : offset;
}

static float own_offset(const user *use) {
    return emg_cover_offset(use->cover, emg_call_self(use->call)->position);
}

static void occupy(const user *use) {
    uint32_t stance = emg_cover_stance(use->cover, emg_call_self(use->call)->height);
    use->tactics->cover = use->id;
    use->tactics->hiding_stance =
        (uint8_t)(stance < EMERGE_STANCE_PRONE ? stance : EMERGE_STANCE_PRONE);
}

static emg_result step_to(const user *use, emg_vec3 place) {
    emg_call *call = use->call;
    emg_result result = EMERGE_SUCCESS;
    if (emg_flat_distance(place, emg_call_self(call)->position) <= IN_PLACE &&
        fabsf(place.z - emg_call_self(call)->position.z) < emg_call_self(call)->height) {
        emg_actor_move_along(call->context->actor, call->owner, (emg_vec3){0, 0, 0});
    } else {
        result = emg_go(call, (emg_move){call->owner, EMG_MOVE_TO, place,
                                         emg_port_speed(call, SPEED), IN_PLACE / 2, false});
    }
    if (result == EMERGE_SUCCESS) {
        occupy(use);
    }
    return result;
}

static void watch(const user *use) {
    if (use->has_target) {
        emg_actor_look_at(use->call->context->actor, use->call->owner, use->target.aim);
    } else {
        emg_look_along(use->call, emg_cover_facing(use->cover));
    }
}

// An offset is kept in millimetres.
static emg_result step_to_kept_offset(const user *use) {
    float half = use->cover->length / 2;
    float offset = emg_clamp((float)(int64_t)*use->call->memory / 1000, -half, half);
    return step_to(use, emg_cover_point(use->cover, offset));
}

static void keep_offset(const user *use, float offset) {
    *use->call->memory = (uint64_t)(int64_t)(sheltered(use, offset) * 1000);
}

#define USE_PORTS                                                                                  \
    [COVER] = {"cover", EMERGE_TYPE_HANDLE, .flags = EMG_PORT_REQUIRED},                           \
    [TARGET] = {"target", .type = EMG_TYPE_PLACE}, [SPEED] = {"speed", .type = EMERGE_TYPE_REAL}

static const emg_port move_ports[] = {USE_PORTS};
static const emg_port timed_ports[] = {
    USE_PORTS, [SECONDS] = {"seconds", .type = EMERGE_TYPE_REAL}};

static emg_result move_to_cover(emg_call *call) {
    user use;
    if (!open_use(call, &use)) {
        return EMERGE_FAILURE;
    }
    if (call->starting) {
        keep_offset(&use, own_offset(&use));
    }
    if (use.tactics->cover != use.id) {
        use.tactics->cover = EMERGE_NONE;
    }
    return step_to_kept_offset(&use);
}

enum {
    TO = SPEED + 1
};

static const char *const ends[] = {"random", "left", "middle", "right", NULL};
static const emg_port along_ports[] = {USE_PORTS, [TO] = {.name = "to", .choices = ends}};

// A random move goes to the other half, so that the agent never shows again where it was.
static float choose_offset(const user *use) {
    float half = use->cover->length / 2;
    int64_t end = emg_port_integer(use->call, TO);
    if (end > 0) {
        return half * (float)(2 - end);
    }
    float share = emg_random_between(&use->call->context->knowledge->random, 0.3F, 1);
    return (own_offset(use) > 0 ? -half : half) * share;
}

static emg_result move_along_cover(emg_call *call) {
    user use;
    if (!open_use(call, &use)) {
        return EMERGE_FAILURE;
    }
    if (call->starting) {
        keep_offset(&use, choose_offset(&use));
    }
    watch(&use);
    return step_to_kept_offset(&use);
}

enum {
    BEGAN_AT,
    DEADLINE
};

// This starts the node's timer unless that has begun, and returns false in the tick that it begins.
static bool has_begun(emg_call *call) {
    if (call->memory[BEGAN_AT] != 0) {
        return true;
    }
    call->memory[BEGAN_AT] = (uint64_t)call->context->now + 1;
    call->memory[DEADLINE] = emg_port_deadline(call, SECONDS);
    return false;
}

// Once the agent has arrived, shuffling to stay hidden does not interrupt the child.
static emg_result hide_in_cover(emg_call *call) {
    user use;
    if (!open_use(call, &use)) {
        return EMERGE_FAILURE;
    }
    watch(&use);
    emg_result standing =
        step_to(&use, emg_cover_point(use.cover, sheltered(&use, own_offset(&use))));
    if (standing == EMERGE_FAILURE || (standing == EMERGE_RUNNING && !call->memory[BEGAN_AT])) {
        return standing;
    }
    has_begun(call);
    return emg_run_until(call, SECONDS, call->memory[DEADLINE]);
}

// It succeeds once `peek` has the place from which to fire.
static emg_result ask_for_peek(const user *use, emg_peek **peek) {
    emg_call *call = use->call;
    emg_question question = emg_call_question(
        call, &emg_peek_request, emg_hash_add(emg_obstacles_hash(call->context), use->id));
    question.about = use->target.place;
    emg_advice advice = emg_call_consult(call, &question);
    *peek = emg_requests_find(call->context->requests, &emg_peek_request, call->owner);
    if (advice == EMG_GO_AHEAD && *peek && (*peek)->cover == use->id) {
        return emg_call_answer(call, &question, &(*peek)->request);
    }
    *peek = emg_call_request(call, &emg_peek_request, advice);
    if (*peek) {
        (*peek)->cover = use->id;
        (*peek)->target = use->target.place;
    }
    return *peek && advice == EMG_GO_AHEAD ? EMERGE_RUNNING : EMERGE_FAILURE;
}

// The child starts once the body has risen, and its line of fire from there has been checked.
static emg_result peek_from_cover(emg_call *call) {
    user use;
    if (!open_use(call, &use) || !use.has_target) {
        return EMERGE_FAILURE;
    }
    emg_peek *peek;
    emg_result standing = ask_for_peek(&use, &peek);
    if (standing != EMERGE_FAILURE) {
        watch(&use);
    }
    if (standing != EMERGE_SUCCESS) {
        return emg_run_within(call, standing);
    }

    standing = emg_call_pass_on(call, step_to(&use, peek->place));
    if (standing == EMERGE_FAILURE || (standing == EMERGE_RUNNING && !peek->is_out)) {
        return standing;
    }
    peek->is_out = true;
    emg_actor_take_stance(call->context->actor, call->owner, EMERGE_STANCE_STAND);
    emg_watch_target(call, &use.target);
    bool is_ready = emg_call_self(call)->stance == EMERGE_STANCE_STAND && has_begun(call);
    return is_ready ? emg_run_until(call, SECONDS, call->memory[DEADLINE]) : EMERGE_RUNNING;
}

static emg_result leave_cover(emg_call *call) {
    emg_tactics *tactics = *call->context->tactics;
    if (tactics && tactics->cover) {
        emg_leave_cover(tactics, call->context->requests);
    }
    return EMERGE_SUCCESS;
}

emg_node_types emg_cover_nodes(void) {
    static const emg_node_type types[] = {
        {"FindCover", EMG_PORTS(find_ports), .tick = find_cover,
         .note_interests = emg_note_spot_interest, .words = 1, EMG_SCOPE},
        {"MoveToCover", EMG_PORTS(move_ports), .tick = move_to_cover, .words = 1,
         EMG_REQUESTING_LEAF},
        {"HideInCover", EMG_PORTS(timed_ports), .tick = hide_in_cover, .words = 2,
         .time_words = 1 << DEADLINE, EMG_SCOPE},
        {"PeekFromCover", EMG_PORTS(timed_ports), .tick = peek_from_cover, .words = 2,
         .time_words = 1 << DEADLINE, EMG_SCOPE},
        {"MoveAlongCover", EMG_PORTS(along_ports), .tick = move_along_cover, .words = 1,
         EMG_REQUESTING_LEAF},
        {"LeaveCover", .tick = leave_cover, .kind = EMERGE_NODE_LEAF},
    };
    return (emg_node_types){types, EMG_COUNT_OF(types)};
}
