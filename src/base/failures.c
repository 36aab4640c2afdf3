#include "base/failures.h"

#include "base/timer.h"

#define SHORTEST_WAIT (EMG_SECOND / 4) // between two requests in the background
#define JUMP 1.0F                      // metres from one tick to the next that make a new question
#define NUDGE 0.1F                     // the same, for a node that has not asked on every tick
#define DRIFT 0.5F                     // metres in all, after which it is worth asking again

// Its `asked_at` is when the question was last put, and its places are those last asked about.
typedef struct failure {
    emg_request request;
    emg_time lapses_at;
    uint64_t terms;
    emg_vec3 from;
    emg_vec3 about;
    float drift;
    uint8_t kind; // the id of the type that failed
    bool is_outdated;
    bool is_met;  // in this tick of the brain
    bool was_met; // in the last one
} failure;

static failure *find(const emg_requests *requests, const emg_request_type *type, emg_owner owner) {
    EMG_EACH_REQUEST (failure, each, requests, &emg_failure_request) {
        if (each->request.owner == owner && each->kind == type->id) {
            return each;
        }
    }
    return NULL;
}

static void renew(failure *known, const emg_question *question, emg_time now) {
    *known = (failure){.request = known->request,
                       .lapses_at = now + question->type->retry_period,
                       .terms = question->terms,
                       .from = question->from,
                       .about = question->about,
                       .kind = question->type->id,
                       .is_met = true};
    known->request.asked_at = now;
    known->request.state = EMG_FAILED;
    known->request.is_kept = true;
}

void emg_failures_add(emg_requests *requests, emg_memory *memory, const emg_question *question,
                      emg_time now) {
    failure *known = find(requests, question->type, question->owner);
    if (!known && emg_requests_have_room(requests, &emg_failure_request)) {
        known = emg_requests_add(requests, memory, &emg_failure_request, question->owner, now);
    }
    if (known) {
        renew(known, question, now);
    }
}

bool emg_failures_has(const emg_requests *requests, const emg_request_type *type, emg_owner owner) {
    return find(requests, type, owner) != NULL;
}

bool emg_failures_has_any(const emg_requests *requests, const emg_request_type *type) {
    EMG_EACH_REQUEST (const failure, each, requests, &emg_failure_request) {
        if (each->kind == type->id) {
            return true;
        }
    }
    return false;
}

bool emg_failures_is_fresh(const emg_requests *requests, const emg_request_type *type,
                           emg_owner owner, emg_time now) {
    const failure *known = find(requests, type, owner);
    return known && !emg_is_due(known->lapses_at, now);
}

bool emg_failures_were_met(const emg_requests *requests, emg_owner lowest, emg_owner highest) {
    EMG_EACH_REQUEST (const failure, each, requests, &emg_failure_request) {
        if (each->is_met && each->request.owner >= lowest && each->request.owner <= highest) {
            return true;
        }
    }
    return false;
}

static void follow(failure *known, const emg_question *question) {
    float step = emg_max(emg_distance(known->from, question->from),
                         emg_distance(known->about, question->about));
    known->is_outdated |= known->terms != question->terms || step > (known->was_met ? JUMP : NUDGE);
    known->drift = emg_min(known->drift + step, DRIFT);
    known->terms = question->terms;
    known->from = question->from;
    known->about = question->about;
    known->is_met = true;
}

// What was granted in the background becomes the node's own.
static emg_advice go_ahead(emg_requests *requests, failure *known) {
    const emg_owner owner = known->request.owner;
    emg_requests_end(requests, known);
    for (emg_request *request = requests->first; request; request = request->next) {
        request->is_kept &= request->owner != owner || request->type == &emg_failure_request;
    }
    return EMG_GO_AHEAD;
}

static bool is_worth_asking(const failure *known, emg_time now) {
    bool has_changed = known->is_outdated || known->drift >= DRIFT;
    return emg_is_due(known->lapses_at, now) ||
           (has_changed && emg_is_due(known->request.asked_at + SHORTEST_WAIT, now));
}

emg_advice emg_failures_consult(emg_requests *requests, const emg_question *question,
                                bool would_interrupt, emg_time now) {
    failure *known = find(requests, question->type, question->owner);
    if (!known) {
        return EMG_GO_AHEAD;
    }
    emg_request *retry = emg_requests_find(requests, question->type, question->owner);
    follow(known, question);
    bool is_new = known->is_outdated && !would_interrupt;
    if (retry && (!retry->is_kept || (retry->state == EMG_ANSWERED && !is_new))) {
        return go_ahead(requests, known);
    }
    if (is_new || (question->must_be_tried && emg_is_due(known->lapses_at, now))) {
        emg_requests_end(requests, retry);
        return go_ahead(requests, known);
    }
    if (retry && emg_is_pending(retry)) {
        return EMG_FAIL_AT_ONCE;
    }
    emg_requests_end(requests, retry);
    if (question->must_be_tried || !is_worth_asking(known, now) ||
        !emg_requests_have_room(requests, question->type)) {
        return EMG_FAIL_AT_ONCE;
    }
    renew(known, question, now);
    return EMG_ASK_IN_BACKGROUND;
}

static bool is_in_background(const emg_request *request) {
    return request->is_kept && request->type != &emg_failure_request;
}

// Failures come last in the list, so their marks are read before they are cleared.
void emg_failures_age(emg_requests *requests, emg_time now) {
    for (emg_request *request = requests->first, *next; request; request = next) {
        next = request->next;
        if (request->type == &emg_failure_request) {
            failure *known = (failure *)request;
            known->was_met = known->is_met;
            known->is_met = false;
            emg_requests_end(requests,
                             !known->was_met && emg_is_due(known->lapses_at, now) ? known : NULL);
        } else if (request->is_kept &&
                   !emg_failures_were_met(requests, request->owner, request->owner)) {
            emg_requests_end(requests, request);
        }
    }
}

void emg_failures_pause(emg_requests *requests) {
    for (emg_request *request = requests->first, *next; request; request = next) {
        next = request->next;
        emg_requests_end(requests, is_in_background(request) ? request : NULL);
    }
}

void emg_failures_outdate(emg_requests *requests) {
    EMG_EACH_REQUEST (failure, each, requests, &emg_failure_request) {
        each->is_outdated = true;
    }
}

static void transfer(void *request, emg_stream *stream) {
    failure *known = request;
    emg_stream_time(stream, &known->lapses_at);
    emg_stream_u64(stream, &known->terms);
    emg_stream_vec3(stream, &known->from);
    emg_stream_vec3(stream, &known->about);
    emg_stream_float(stream, &known->drift);
    emg_stream_u8(stream, &known->kind);
    emg_stream_bool(stream, &known->is_outdated);
    emg_stream_bool(stream, &known->was_met);
}

static void shift(void *request, emg_vec3 origin) {
    failure *known = request;
    known->from = emg_shifted(known->from, origin);
    known->about = emg_shifted(known->about, origin);
}

const emg_request_type emg_failure_request = {
    .id = 200,
    .queue = EMG_QUEUE_NONE,
    .size = sizeof(failure),
    .max_count = EMG_MAX_FAILURES,
    .retry_period = EMG_SECOND,
    .transfer = transfer,
    .shift = shift,
};
