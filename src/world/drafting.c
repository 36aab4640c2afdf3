#include "world/drafting.h"

#include "act/path_planning.h"
#include "tactics/places/request.h"
#include "world/queues.h"

enum {
    MOST_PATHS = 256,
    FORESEEN_PER_TEST = 6 // candidates, for each test that the budget allows
};

static bool waits_for(const emg_requests *requests, const emg_request_type *type) {
    const emg_request *request = emg_requests_first(requests, type);
    while (request && !(emg_is_pending(request) && request->tier == 0)) {
        request = emg_request_next(request);
    }
    return request != NULL;
}

static bool waits_for_a_place(const emg_requests *requests) {
    return waits_for(requests, &emg_cover_request) || waits_for(requests, &emg_place_request);
}

static bool waits_for_a_route(const emg_requests *requests) {
    return waits_for(requests, &emg_route_request);
}

// Lists the first agents whose turn will come, going round from a slot. The list must be empty.
static void list_waiting(emerge_world *world, bool (*is_waiting)(const emg_requests *),
                         uint32_t first_slot, uint32_t most) {
    const emg_queue line = {.line = world->line.items, .count = world->line.count};
    const uint32_t first = emg_queue_place_from(&line, first_slot);
    emg_drafts *drafts = &world->drafts;
    if (!EMG_RESERVE(&world->memory, &drafts->slots, most)) {
        return;
    }
    for (uint32_t turn = 0; turn < line.count && drafts->slots.count < most; turn++) {
        const uint32_t slot = line.line[(first + turn) % line.count];
        if (is_waiting(emg_requests_of(world, slot))) {
            drafts->slots.items[drafts->slots.count++] = slot;
        }
    }
}

static int64_t allowance_of(const emerge_world *world, emg_budget_limit limit) {
    return emg_budget_allowance(&world->state.budget, limit,
                                emg_roster_living(&world->state.roster));
}

static uint32_t at_most_all(const emerge_world *world, int64_t agents) {
    const uint32_t all = world->state.roster.agents.capacity;
    return agents < all ? (uint32_t)agents : all;
}

// A dry run or a draft may be thrown away, so its rays and faults are only counted.
static emg_lane muted(const emg_lane *lane) {
    return (emg_lane){.index = lane->index, .ray_cache = lane->ray_cache};
}

// Tactics.

// A peek, a line of fire or a flank check changes only its own request, so serving a copy is a dry
// run.
static void foresee_fire(emerge_world *world, emg_lane *lane, uint32_t slot) {
    for (const emg_request *request = emg_requests_of(world, slot)->first; request;
         request = request->next) {
        const emg_request_type *type = request->type;
        if (type->queue == EMG_QUEUE_TACTICS && !type->is_charged && emg_is_pending(request)) {
            const emg_self *mates[EMG_MAX_MATES];
            emg_tactician agent = emg_tactician_of(world, slot, lane, mates);
            union {
                emg_peek peek;
                emg_line_of_fire line;
                emg_flank_check flanks;
                char any[EMG_REQUEST_SIZE];
            } copy;
            memcpy(&copy, request, type->size);
            type->serve(&agent, &copy, &(int64_t){0});
        }
    }
}

// The lanes are dealt the drafts in turn, since the budget may reach only the first few.
static void foresee_tactics(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end) {
    emerge_world *world = tick->world;
    emg_lane dry = muted(lane);
    for (uint32_t place = first; place < end; place++) {
        foresee_fire(world, &dry, world->line.items[place]);
    }
    for (uint32_t i = lane->index; i < world->drafts.slots.count; i += tick->lane_count) {
        emg_tactician agent = emg_tactician_of(world, world->drafts.slots.items[i], &dry, NULL);
        agent.chooser = &world->scratch.items[lane->index].chooser;
        emg_foresee_covers(&agent, false);
        emg_foresee_instances(&agent, false);
    }
}

static void draft_covers(const emg_tick *tick, const emg_lane *lane) {
    emerge_world *world = tick->world;
    const emg_drafts *drafts = &world->drafts;
    int64_t budget = tick->lane_count > 1 ? allowance_of(world, EMG_LIMIT_COVER) : 0;
    for (uint32_t i = lane->index; i < drafts->slots.count; i += tick->lane_count) {
        drafts->covers.items[i] = (emg_cover_draft){.ray_cache = lane->ray_cache};
        if (budget > 0) {
            emg_lane own = muted(lane);
            emg_tactician agent = emg_tactician_of(world, drafts->slots.items[i], &own, NULL);
            agent.chooser = &world->scratch.items[lane->index].chooser;
            budget -= tick->lane_count * emg_draft_cover_choice(&agent, &drafts->covers.items[i]);
        }
    }
}

// The items are lanes, since one may have drafts to make and no run of the line.
static void draft_tactics(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end) {
    const uint64_t count = tick->world->line.count;
    first = (uint32_t)(count * first / tick->items);
    end = (uint32_t)(count * end / tick->items);
    emg_cast_ahead(tick, lane, first, end, foresee_tactics, EMG_GUESS_BLOCKED);
    emg_serve_uncharged(tick, lane, first, end, EMG_QUEUE_TACTICS);
    draft_covers(tick, lane);
}

// Where cover is dense the budget reaches only the first choices, and rays for the rest are wasted.
static void drop_late_choices(emerge_world *world, int64_t tests) {
    emg_drafts *drafts = &world->drafts;
    int64_t candidates = tests * FORESEEN_PER_TEST;
    if (candidates >= (int64_t)drafts->slots.count * EMG_MOST_FORESEEN) {
        return;
    }
    uint32_t kept = 0;
    while (kept < drafts->slots.count && candidates > 0) {
        const emg_tactician agent =
            emg_tactician_of(world, drafts->slots.items[kept++], world->lanes.items, NULL);
        candidates -= emg_foresee_covers(&agent, true) + emg_foresee_instances(&agent, true);
    }
    drafts->slots.count = kept;
}

// It also runs for a navigation backend alone, whose faults then have one order for any threads.
void emg_draft_tactics(emg_tick *tick) {
    emerge_world *world = tick->world;
    const emg_terrain *terrain = &world->terrain;
    const bool is_of_use =
        world->lanes.count > 1 || terrain->backend.cast || emg_has_navigation_backend(terrain);
    if (!is_of_use || world->line.count == 0) {
        return;
    }
    const int64_t tests = allowance_of(world, EMG_LIMIT_COVER);
    const uint32_t most = at_most_all(world, tests); // Each choice costs at least 1.
    if (EMG_RESERVE(&world->memory, &world->drafts.covers, most)) {
        list_waiting(world, waits_for_a_place, world->state.budget.turns[EMG_LIMIT_COVER], most);
    }
    if (terrain->backend.cast && !emg_is_unlimited(tests)) {
        drop_late_choices(world, tests);
    }
    emg_run_phase(tick, world->lanes.count, draft_tactics, emg_terrain_is_thread_safe(terrain));
}

// Paths.

static void draft_paths(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end) {
    emerge_world *world = tick->world;
    const emg_drafts *drafts = &world->drafts;
    emg_pathfinder *finder = &world->scratch.items[lane->index].chooser.finder;
    int64_t budget = allowance_of(world, EMG_LIMIT_PATHS) / tick->lane_count;
    (void)first;
    (void)end;
    for (uint32_t i = lane->index; i < drafts->slots.count; i += tick->lane_count) {
        drafts->paths.items[i].is_ready = false;
        if (budget > 0) {
            const emg_mover mover = emg_mover_of(world, drafts->slots.items[i], NULL);
            budget -= emg_draft_path(&mover, finder, &drafts->paths.items[i]);
        }
    }
}

void emg_draft_paths(emg_tick *tick) {
    emerge_world *world = tick->world;
    const uint32_t most = at_most_all(world, MOST_PATHS);
    if (world->lanes.count == 1 || !emg_terrain_has_paths(&world->terrain) ||
        !emg_navigation_is_thread_safe(&world->terrain) ||
        !EMG_RESERVE(&world->memory, &world->drafts.paths, most)) {
        return;
    }
    list_waiting(world, waits_for_a_route, world->state.budget.path_turns[0], most);
    if (world->drafts.slots.count > 1) {
        emg_run_phase(tick, world->lanes.count, draft_paths, true);
    } else {
        world->drafts.slots.count = 0;
    }
}
