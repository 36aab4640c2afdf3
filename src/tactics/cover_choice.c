#include "tactics/cover_choice.h"

#include "base/buckets.h"
#include "base/failures.h"
#include "base/rules.h"
#include "base/stance.h"
#include "tactics/line_of_fire.h"
#include "tactics/peek.h"
#include "tactics/threats.h"

#define FLANK_MARGIN 0.26F // radians, so that a step of the target does not undo a choice
#define SAME_SIDE 0.7F     // the cosine within which two covers lie the same way from the target
#define RECENTLY (10 * EMG_SECOND)

enum {
    MOST_ALLIES = 16,
    MOST_RIVALS = 256,     // reservations that are made between a draft and its turn
    NODES_TO_A_TEST = 1024 // of the searches for paths, in the budget
};

typedef struct choice {
    const emg_tactician *agent;
    const emg_cover_query *query;
    const emerge_cover_policy *policy;
    const emg_self *self;
    emg_reservations *reservations;
    emg_cover_chooser *chooser;
    emg_threats threats;
    emg_cover_arc arcs[2]; // for new cover, and for its own
    emg_vec3 ally_sides[MOST_ALLIES];
    uint32_t ally_count;
} choice;

void emg_cover_chooser_free(emg_cover_chooser *chooser, emg_memory *memory) {
    emg_near_covers_free(&chooser->nearby, memory);
    emg_free(memory, chooser->candidates.items);
    emg_free(memory, chooser->contenders.items);
    emg_pathfinder_free(&chooser->finder, memory);
}

static emg_claimant claimant_of(const choice *work) {
    return (emg_claimant){work->self->id, work->self->team};
}

static emg_vec3 side_of(const choice *work, const emg_spot *cover) {
    return emg_unit_or(emg_flat(emg_sub(cover->position, work->query->place)), (emg_vec3){0, 0, 0});
}

static float fighting_range(const emg_cover_query *query) {
    return query->distance + query->max_distance;
}

static bool is_ally_in_the_fight(const choice *work, const emg_reservation *entry) {
    const emg_spot *cover = emg_spots_find(work->reservations->spots, entry->spot);
    return entry->claimant.agent != work->self->id &&
           emg_distance(cover->position, work->query->place) < fighting_range(work->query) &&
           emg_team_attitude(work->reservations->teams, work->self->team, entry->claimant.team) ==
               EMERGE_ATTITUDE_FRIEND;
}

// Merges the allies on a cover point into `earliest`, the numbers of the earliest reservations so
// far, which are in order.
static void note_allies(choice *work, uint32_t cover, uint32_t *earliest) {
    const emg_reservations *reservations = work->reservations;
    for (uint32_t number = reservations->holders.items[cover].first; number > 0;) {
        const emg_reservation *entry = &reservations->entries.items[number - 1];
        if (is_ally_in_the_fight(work, entry)) {
            uint32_t at = work->ally_count;
            for (; at > 0 && earliest[at - 1] > number; at--) {
                earliest[at] = earliest[at - 1];
            }
            earliest[at] = number;
            work->ally_count += work->ally_count < MOST_ALLIES;
        }
        number = entry->next;
    }
}

static void find_allies(choice *work) {
    const emg_reservations *reservations = work->reservations;
    emg_near_covers *nearby = &work->chooser->nearby;
    uint32_t earliest[MOST_ALLIES + 1] = {0};
    emg_find_near_covers(&reservations->index, work->query->place, fighting_range(work->query),
                         nearby);
    for (uint32_t i = 0; i < nearby->found.count; i++) {
        note_allies(work, nearby->found.items[i], earliest);
    }
    for (uint32_t i = 0; i < work->ally_count; i++) {
        emerge_id cover = reservations->entries.items[earliest[i] - 1].spot;
        work->ally_sides[i] = side_of(work, emg_spots_find(reservations->spots, cover));
    }
}

static float crowding_at(const choice *work, const emg_spot *cover) {
    emg_vec3 side = side_of(work, cover);
    float crowding = 0;
    for (uint32_t i = 0; i < work->ally_count; i++) {
        crowding += emg_max(emg_dot(side, work->ally_sides[i]) - SAME_SIDE, 0) / (1 - SAME_SIDE);
    }
    return crowding;
}

// Returns the score that a cover point would have if the path to it were straight and safe.
static float best_score(const choice *work, emerge_id id, const emg_spot *cover) {
    const emerge_cover_policy *policy = work->policy;
    const emg_tactics *tactics = work->agent->tactics;
    bool is_return = id == tactics->choice_before &&
                     !emg_is_due(tactics->changed_at + RECENTLY, work->agent->now);
    float miss = fabsf(emg_distance(cover->position, work->query->place) - work->query->distance);
    return (id == tactics->last_choice ? policy->loyalty : 0) -
           (is_return ? policy->return_cost : 0) - policy->distance_weight * miss -
           policy->travel_weight * emg_distance(cover->position, work->self->position) -
           policy->spread_weight * crowding_at(work, cover);
}

static emerge_cover_candidate filter(const choice *work, emerge_id id, const emg_spot *cover) {
    emg_cover_arc arc = work->arcs[id == work->agent->tactics->cover];
    if (id == work->query->except || !emg_tags_fit(cover->tags, work->query->tags, 0)) {
        return (emerge_cover_candidate){id, .verdict = EMERGE_COVER_EXCLUDED};
    }
    if (emg_cover_stance(cover, work->self->height) > EMERGE_STANCE_PRONE) {
        return (emerge_cover_candidate){id, .verdict = EMERGE_COVER_TOO_LOW};
    }
    if (!emg_reservations_has_room(work->reservations, claimant_of(work), id)) {
        return (emerge_cover_candidate){id, .verdict = EMERGE_COVER_HELD};
    }
    if (emg_flanks(arc, cover, work->query->place)) {
        return (emerge_cover_candidate){id, work->query->target, EMERGE_COVER_FLANKED, 0};
    }
    const emg_belief *flanker = emg_find_flanker(&work->threats, arc, cover);
    if (flanker) {
        return (emerge_cover_candidate){id, flanker->body, EMERGE_COVER_FLANKED, 0};
    }
    return (emerge_cover_candidate){id, EMERGE_NONE, EMERGE_COVER_OUTSCORED,
                                    best_score(work, id, cover)};
}

// Filters and ranks the nearby cover, and leaves only what is in range in the chooser's list.
static void list_candidates(const choice *work) {
    const emg_spots *spots = work->reservations->spots;
    emg_cover_chooser *chooser = work->chooser;
    emg_spot_indices *found = &chooser->nearby.found;
    float range = work->query->max_distance;
    uint32_t kept = 0;
    emg_find_near_covers(&work->reservations->index, work->self->position, range, &chooser->nearby);
    for (uint32_t next = 0; next < found->count; next++) {
        uint32_t i = found->items[next];
        const emg_spot *cover = &spots->by_index.items[i];
        emg_vec3 offset = emg_sub(cover->position, work->self->position);
        if (emg_dot(offset, offset) > range * range) {
            continue;
        }
        emerge_cover_candidate candidate = filter(work, spots->pool.ids.items[i], cover);
        if (candidate.verdict == EMERGE_COVER_OUTSCORED) {
            chooser->contenders.items[chooser->contenders.count++] =
                emg_rank_of(work->policy->loyalty - candidate.score, i);
        }
        chooser->candidates.items[i] = candidate;
        found->items[kept++] = i;
    }
    found->count = kept;
    emg_ranks_order(&chooser->contenders);
}

// Finds what the real path costs beyond a straight and safe one. Returns false if there is no path.
static bool find_path_cost(const choice *work, const emg_spot *cover, float *cost) {
    emg_vec3 start = work->self->position;
    emg_vec3 corners[EMERGE_MAX_PATH];
    emg_walker walker = emg_tactician_walker(work->agent);
    walker.query.max_length = 2 * work->query->max_distance;
    emg_effort effort = {.allowed = UINT64_MAX};
    emg_path_request request = {.finder = &work->chooser->finder,
                                .effort = &effort,
                                .memory = work->agent->memory,
                                .corners = corners,
                                .capacity = EMERGE_MAX_PATH};
    emerge_navigation_answer way = emg_find_path(&walker, start, cover->position, request);
    work->chooser->path_nodes += effort.spent;
    *cost = 0;
    // A backend that cannot tell at once gets the benefit of the doubt.
    if (way.outcome == EMERGE_PATH_NONE || way.outcome == EMERGE_PATH_PENDING) {
        return way.outcome == EMERGE_PATH_PENDING;
    }
    emg_vec3 target = work->query->place;
    float safe = 0.8F * emg_min(emg_distance(start, target), emg_distance(cover->position, target));
    float nearest = safe;
    for (uint32_t i = 0; i < way.count; i++) {
        nearest = emg_min(
            nearest, emg_distance_to_segment(target, i > 0 ? corners[i - 1] : start, corners[i]));
    }
    *cost = work->policy->travel_weight *
                emg_max(way.length - emg_distance(start, cover->position), 0) +
            work->policy->danger_weight * (safe - nearest);
    return emg_distance(way.point, cover->position) <= work->self->radius + 0.5F;
}

static bool is_exposed(const choice *work, const emg_spot *cover, float offset) {
    emg_vec3 eye = emg_eye(emg_cover_point(cover, offset), work->self->height,
                           emg_cover_stance(cover, work->self->height));
    return emg_is_clear(&work->agent->caster, EMERGE_CHANNEL_FIRE, eye,
                        emg_head_over(work->self, work->query->place), work->query->target);
}

static void test(const choice *work, emerge_cover_candidate *candidate) {
    const emg_spot *cover = emg_spots_find(work->reservations->spots, candidate->cover);
    float offset = emg_cover_shelter(cover, 0, work->query->place, work->self->radius);
    emg_vec3 peek;
    float cost = 0;
    if (is_exposed(work, cover, offset)) {
        candidate->verdict = EMERGE_COVER_EXPOSED;
    } else if (work->query->needs_line_of_fire &&
               !emg_find_peek(work->agent, cover, offset, work->query->place, &peek)) {
        candidate->verdict = EMERGE_COVER_NO_LINE_OF_FIRE;
    } else if (!find_path_cost(work, cover, &cost)) {
        candidate->verdict = EMERGE_COVER_UNREACHABLE;
    }
    candidate->score = candidate->verdict == EMERGE_COVER_OUTSCORED ? candidate->score - cost : 0;
}

static emerge_cover_candidate *find_best(const choice *work, uint32_t *tests) {
    emg_cover_chooser *chooser = work->chooser;
    emerge_cover_candidate *best = NULL;
    while (chooser->contenders.count > 0) {
        emerge_cover_candidate *next =
            &chooser->candidates.items[emg_rank_item(emg_ranks_take(&chooser->contenders))];
        if (best && next->score <= best->score) {
            break;
        }
        if (*tests == work->policy->max_tests) {
            next->verdict = EMERGE_COVER_UNTESTED;
            continue;
        }
        ++*tests;
        test(work, next);
        best = next->verdict == EMERGE_COVER_OUTSCORED && (!best || next->score > best->score)
                   ? next
                   : best;
    }
    return best;
}

// The claim is reserved at once, so that no ally who chooses later in this tick can take the same
// cover.
static bool take(const emg_tactician *agent, const emg_cover_query *query, emerge_id cover) {
    const emg_claimant claimant = {agent->knowledge->self.id, agent->knowledge->self.team};
    emg_tactics *tactics = agent->tactics;
    emg_claim *claim = emg_claims_ask(agent->requests, agent->memory, &emg_claim_request,
                                      query->request.owner, cover, agent->now);
    if (!claim || !emg_reservations_add(agent->reservations, agent->memory, claimant, cover)) {
        EMG_FAULT(&agent->caster.lane->events, claimant.agent,
                  "the agent holds %d claims already, or memory ran out", EMERGE_MAX_CLAIMS);
        return false;
    }
    claim->request.state = EMG_ANSWERED;
    claim->request.is_kept = query->request.is_kept;
    claim->is_given_up = false;
    if (cover != tactics->last_choice) {
        tactics->choice_before = tactics->last_choice;
        tactics->last_choice = cover;
        tactics->changed_at = agent->now;
    }
    return true;
}

// Copies the candidates to a watched agent's tactics, in the order of their spots.
static void keep_reasons(const choice *work) {
    emg_tactics *tactics = work->agent->tactics;
    const emg_spot_indices *found = &work->chooser->nearby.found;
    emg_ranks *order = &work->chooser->contenders;
    order->count =
        EMG_RESERVE(work->agent->memory, &tactics->candidates, found->count) ? found->count : 0;
    for (uint32_t i = 0; i < order->count; i++) {
        order->items[i] = emg_rank_of(0, found->items[i]);
    }
    emg_ranks_order(order);
    tactics->candidates.count = order->count;
    for (uint32_t i = 0; i < tactics->candidates.count; i++) {
        tactics->candidates.items[i] =
            work->chooser->candidates.items[emg_rank_item(emg_ranks_take(order))];
    }
}

// Ranks the candidates. Returns false if memory ran out.
static bool open_choice(choice *work, const emg_tactician *agent, const emg_cover_query *query) {
    emg_reservations *reservations = agent->reservations;
    emg_cover_chooser *chooser = agent->chooser;
    const emerge_cover_policy *policy = &agent->tactics->policy;
    const uint32_t spots = reservations->spots->pool.ids.count;
    *work = (choice){.agent = agent,
                     .query = query,
                     .policy = policy,
                     .self = &agent->knowledge->self,
                     .reservations = reservations,
                     .chooser = chooser,
                     .arcs = {emg_cover_arc_of(policy, FLANK_MARGIN), emg_cover_arc_of(policy, 0)}};
    chooser->contenders.count = 0;
    chooser->path_nodes = 0;
    if (!emg_near_covers_reserve(&chooser->nearby, agent->memory, &reservations->index) ||
        !EMG_RESERVE(agent->memory, &chooser->candidates, spots) ||
        !EMG_RESERVE(agent->memory, &chooser->contenders, spots)) {
        return false;
    }
    emg_list_threats(agent->knowledge, agent->teams, policy, agent->now, &work->threats);
    find_allies(work);
    list_candidates(work);
    return true;
}

// A choice costs one more than its tests and their searches.
static int64_t cost_of(uint32_t tests, uint64_t path_nodes) {
    return (int64_t)(tests + 1 + path_nodes / NODES_TO_A_TEST);
}

// This and the next function answer a query, and return the cost.
static int64_t choose(const emg_tactician *agent, emg_cover_query *query) {
    choice work;
    uint32_t tests = 0;
    query->request.state = EMG_FAILED;
    if (!open_choice(&work, agent, query)) {
        EMG_FAULT(&agent->caster.lane->events, work.self->id, "out of memory for choosing cover");
        return cost_of(0, 0);
    }
    emerge_cover_candidate *best = find_best(&work, &tests);
    if (best && take(agent, query, best->cover)) {
        best->verdict = EMERGE_COVER_CHOSEN;
        query->request.state = EMG_ANSWERED;
    }
    if (agent->is_watched) {
        keep_reasons(&work);
    }
    agent->chooser->tests += tests;
    return cost_of(tests, agent->chooser->path_nodes);
}

static int64_t adopt_draft(const emg_tactician *agent, emg_cover_query *query) {
    const emg_cover_draft *draft = agent->draft;
    emg_request_answer(&query->request, draft->cover && take(agent, query, draft->cover));
    agent->chooser->tests += draft->tests;
    agent->caster.lane->rays += draft->rays;
    return cost_of(draft->tests, draft->path_nodes);
}

// A reservation made since could hold a candidate, or crowd one.
static bool is_draft_valid(const emg_tactician *agent, const emg_cover_query *query) {
    const float margin = 1;
    const emg_cover_draft *draft = agent->draft;
    const emg_reservations *reservations = agent->reservations;
    bool is_valid = draft && draft->query == query &&
                    reservations->entries.count <= draft->reservations + MOST_RIVALS;
    for (uint32_t i = is_valid ? draft->reservations : 0;
         is_valid && i < reservations->entries.count; i++) {
        const emg_vec3 taken =
            emg_spots_find(reservations->spots, reservations->entries.items[i].spot)->position;
        is_valid =
            emg_distance(taken, query->place) > fighting_range(query) + margin &&
            emg_distance(taken, agent->knowledge->self.position) > query->max_distance + margin;
    }
    return is_valid;
}

// A choice that has begun is finished.
static bool serve(void *agent, void *query, int64_t *budget) {
    if (*budget <= 0) {
        return false;
    }
    *budget -= is_draft_valid(agent, query) ? adopt_draft(agent, query) : choose(agent, query);
    return true;
}

// Those who choose earlier may take or crowd the best candidates, so this looks well beyond them.
static void foresee(const choice *work) {
    emg_cover_chooser *chooser = work->chooser;
    for (uint32_t i = 0; i < EMG_MOST_FORESEEN && chooser->contenders.count > 0; i++) {
        const uint32_t index = emg_rank_item(emg_ranks_take(&chooser->contenders));
        const emg_spot *cover = &work->reservations->spots->by_index.items[index];
        const float offset = emg_cover_shelter(cover, 0, work->query->place, work->self->radius);
        if (!is_exposed(work, cover, offset) && work->query->needs_line_of_fire) {
            emg_find_peek(work->agent, cover, offset, work->query->place, &(emg_vec3){0});
        }
    }
}

uint32_t emg_count_foreseen_covers(const emg_tactician *agent) {
    uint32_t count = 0;
    EMG_EACH_REQUEST (const emg_cover_query, query, agent->requests, &emg_cover_request) {
        choice work;
        if (emg_is_pending(&query->request) && open_choice(&work, agent, query)) {
            count += emg_at_most(agent->chooser->contenders.count, EMG_MOST_FORESEEN);
        }
    }
    return count;
}

void emg_foresee_cover_choices(const emg_tactician *agent) {
    EMG_EACH_REQUEST (const emg_cover_query, query, agent->requests, &emg_cover_request) {
        choice work;
        if (emg_is_pending(&query->request) && open_choice(&work, agent, query)) {
            foresee(&work);
        }
    }
}

// A watched agent chooses in its turn, which keeps its reasons. So does one that meets a fault.
int64_t emg_draft_cover_choice(const emg_tactician *agent, emg_cover_draft *draft) {
    const emg_cover_query *query = emg_requests_first(agent->requests, &emg_cover_request);
    while (!emg_is_pending(&query->request)) {
        query = emg_request_next(&query->request);
    }
    choice work;
    if (agent->is_watched || !open_choice(&work, agent, query)) {
        return 0;
    }
    const emerge_cover_candidate *best = find_best(&work, &draft->tests);
    draft->query = agent->caster.lane->events.faults == 0 ? query : NULL;
    draft->cover = best ? best->cover : EMERGE_NONE;
    draft->path_nodes = agent->chooser->path_nodes;
    draft->rays = agent->caster.lane->rays;
    draft->reservations = agent->reservations->entries.count;
    return cost_of(draft->tests, draft->path_nodes);
}

static void transfer(void *request, emg_stream *stream) {
    emg_cover_query *query = request;
    emg_stream_handle(stream, &query->target);
    emg_stream_handle(stream, &query->except);
    emg_stream_u64(stream, &query->tags);
    emg_stream_vec3(stream, &query->place);
    emg_stream_float(stream, &query->distance);
    emg_stream_float(stream, &query->max_distance);
    emg_stream_bool(stream, &query->needs_line_of_fire);
    emg_stream_check(stream, emg_is_size(query->distance) && emg_is_size(query->max_distance),
                     "query for cover");
}

static void shift(void *request, emg_vec3 origin) {
    emg_cover_query *query = request;
    query->place = emg_shifted(query->place, origin);
}

const emg_request_type emg_cover_request = {
    .id = 22,
    .queue = EMG_QUEUE_TACTICS,
    .size = sizeof(emg_cover_query),
    .max_count = EMERGE_MAX_CLAIMS + EMG_MAX_FAILURES,
    .retry_period = EMG_SECOND / 2,
    .is_charged = true,
    .serve = serve,
    .transfer = transfer,
    .shift = shift,
};
