#include "tactics/places/request.h"

#include "base/failures.h"
#include "base/queue.h"
#include "tactics/places/allies.h"
#include "tactics/places/evaluation.h"
#include "tactics/places/report.h"

#define PATIENCE (5 * EMG_SECOND) // with a backend that answers no path

enum {
    LEAST_SLICE = 8, // tests of the budget
    MOST_INSTANCES = EMERGE_MAX_CLAIMS + EMG_MAX_FAILURES
};

static bool is_awaited(const emg_query_instance *instance, const emg_requests *requests) {
    const emg_request *request = emg_requests_find(requests, &emg_place_request, instance->owner);
    return request && emg_is_pending(request);
}

static emg_query_instance *instance_of(const emg_tactics *tactics, emg_owner owner) {
    for (uint32_t i = 0; i < tactics->instances.count; i++) {
        if (tactics->instances.items[i].owner == owner) {
            return &tactics->instances.items[i];
        }
    }
    return NULL;
}

// An instance that nothing waits for is used again, so that a steady tick allocates nothing.
emg_query_instance *emg_open_instance(emg_tactics *tactics, emg_memory *memory,
                                      const emg_requests *requests, emg_owner owner) {
    emg_query_instance *instance = instance_of(tactics, owner);
    for (uint32_t i = 0; !instance && i < tactics->instances.count; i++) {
        instance = is_awaited(&tactics->instances.items[i], requests)
                       ? NULL
                       : &tactics->instances.items[i];
    }
    instance = instance ? instance : EMG_PUSH(memory, &tactics->instances);
    if (instance) {
        instance->owner = owner;
        emg_instance_restart(instance);
    }
    return instance;
}

// They are saved in the order of the requests, which does not depend on what was used again.
void emg_instances_transfer(emg_tactics *tactics, const emg_requests *requests,
                            emg_stream *stream) {
    if (emg_stream_loading(stream)) {
        EMG_STREAM_ARRAY(stream, &tactics->instances, MOST_INSTANCES);
        for (uint32_t i = 0; i < tactics->instances.count; i++) {
            emg_instance_transfer(&tactics->instances.items[i], stream);
        }
        return;
    }
    emg_query_instance *awaited[MOST_INSTANCES];
    uint32_t count = 0;
    EMG_EACH_REQUEST (const emg_place_answer, answer, requests, &emg_place_request) {
        awaited[count] = instance_of(tactics, answer->request.owner);
        count += awaited[count] && emg_is_pending(&answer->request);
    }
    emg_stream_count(stream, &(uint32_t){count}, MOST_INSTANCES);
    for (uint32_t i = 0; i < count; i++) {
        emg_instance_transfer(awaited[i], stream);
    }
}

bool emg_take_spot(const emg_tactician *agent, const emg_request *request, emerge_id spot) {
    const emg_claimant claimant = {agent->knowledge->self.id, agent->knowledge->self.team};
    emg_claim *claim = emg_claims_ask(agent->requests, agent->memory, &emg_claim_request,
                                      request->owner, spot, agent->now);
    if (!claim || !emg_reservations_add(agent->reservations, agent->memory, claimant, spot)) {
        EMG_FAULT(&agent->caster.lane->events, claimant.agent,
                  "the agent holds %d claims already, or memory ran out", EMERGE_MAX_CLAIMS);
        return false;
    }
    claim->request.state = EMG_ANSWERED;
    claim->request.is_kept = request->is_kept;
    claim->is_given_up = false;
    return true;
}

static bool take(const emg_tactician *agent, const emg_place_query *query, emg_place_answer *answer,
                 const emerge_place_candidate *winner) {
    const emg_claimant claimant = {agent->knowledge->self.id, agent->knowledge->self.team};
    answer->place = winner->position;
    answer->found = winner->found;
    answer->holds_ground = query->claims && emg_is_on_bare_ground(query);
    if (answer->holds_ground) {
        return emg_reserve_ground(agent->reservations, agent->memory, claimant, answer->place);
    }
    return !query->claims || !emg_is_among_spots(query) ||
           emg_take_spot(agent, &answer->request, winner->found);
}

// An agent that has been out of the world asks only whether its ground is still free.
static void confirm_claim(const emg_tactician *agent, emg_place_answer *answer) {
    emg_place_run run;
    emg_open_run(&run, agent, NULL);
    answer->holds_ground = answer->holds_ground && !emg_is_claimed(&run, answer->place);
    emg_request_answer(&answer->request, answer->holds_ground);
}

// An instance takes at most half of what is left, so that a long one holds up no other. With a
// host's rays it goes only as far as was foreseen, so that they are cast together.
static bool serve(void *tactician, void *request, int64_t *budget) {
    const emg_tactician *agent = tactician;
    emg_place_answer *answer = request;
    emg_query_instance *instance = instance_of(agent->tactics, answer->request.owner);
    if (*budget <= 0) {
        return false;
    }
    if (!instance) {
        confirm_claim(agent, answer);
        return true;
    }
    if (answer->request.state == EMG_ASKED) {
        answer->progress_at = agent->now;
    }
    answer->request.state = EMG_WORKING;
    const int64_t share =
        *budget > 2 * LEAST_SLICE ? *budget / 2 : emg_at_most((uint32_t)*budget, LEAST_SLICE);
    const bool pauses = agent->caster.terrain->backend.cast && instance->stage < EMG_TESTING;
    emg_place_run run;
    emg_open_run(&run, agent, &instance->query);
    run.can_wait = !emg_is_due(answer->progress_at + PATIENCE, agent->now);
    run.most_tests = agent->caster.terrain->backend.cast ? emg_most_foreseen(instance) : UINT32_MAX;
    emg_evaluate_until(&run, instance, pauses ? EMG_TESTING : EMG_FINISHED,
                       emg_is_unlimited(*budget) ? UINT64_MAX
                                                 : (uint64_t)share * EMG_WORK_OF_A_TEST);
    if (run.has_path || (run.can_wait && !run.is_waiting)) {
        answer->progress_at = agent->now;
    }
    *budget -= (int64_t)(1 + run.work / EMG_WORK_OF_A_TEST);
    agent->chooser->tests += run.tests;
    if (instance->stage == EMG_FINISHED) {
        const emerge_place_candidate *winner = emg_winner_of(instance);
        answer->holds_ground = false;
        emg_request_answer(&answer->request,
                           winner && take(agent, &instance->query, answer, winner));
        if (agent->is_watched) {
            emg_report_keep(agent->tactics, agent->memory, instance, false);
        }
    }
    return true;
}

uint32_t emg_foresee_instances(const emg_tactician *agent, bool counts_only) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < agent->tactics->instances.count; i++) {
        emg_query_instance *instance = &agent->tactics->instances.items[i];
        if (instance->stage >= EMG_TESTING && is_awaited(instance, agent->requests)) {
            emg_place_run run;
            emg_open_run(&run, agent, &instance->query);
            count +=
                counts_only ? emg_count_foreseen(instance) : emg_foresee_instance(&run, instance);
        }
    }
    return count;
}

static void transfer(void *request, emg_stream *stream) {
    emg_place_answer *answer = request;
    emg_stream_handle(stream, &answer->found);
    emg_stream_vec3(stream, &answer->place);
    emg_stream_time(stream, &answer->progress_at);
    emg_stream_bool(stream, &answer->holds_ground);
}

static void shift(void *request, emg_vec3 origin) {
    emg_place_answer *answer = request;
    answer->place = emg_shifted(answer->place, origin);
}

const emg_request_type emg_place_request = {
    .id = 24,
    .queue = EMG_QUEUE_TACTICS,
    .size = sizeof(emg_place_answer),
    .max_count = MOST_INSTANCES,
    .retry_period = EMG_SECOND / 2,
    .is_charged = true,
    .serve = serve,
    .transfer = transfer,
    .shift = shift,
};
