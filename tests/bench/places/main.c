// A query for the nearest place that hides from three threats, beside a host that tests every
// candidate. Then many agents ask it in one tick, under the default budget.
#include "bench/common/timing.h"
#include "support/places.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define QUERY(spacing)                                                                             \
    "<FindPlace spacing='" spacing "' claim='false' place='{goal}'><Hidden margin='0'/>"           \
    "<PathCost weight='-1'/></FindPlace>"

enum {
    LEVELS = 100
};

static const emerge_vec3 middle = {20, 20, 0};

static emerge_id add_threatened(emerge_world *world, emerge_id tree, const emerge_vec3 *threats) {
    const emerge_id agent = add_agent(world, middle.x, middle.y, tree);
    for (int i = 0; i < 3; i++) {
        add_known_foe(world, agent, threats[i].x, threats[i].y);
    }
    return agent;
}

static emerge_world *open_ruins(uint64_t seed, emerge_vec3 *threats) {
    emerge_world *world = new_world(seed, 1);
    load_ruins(world, &seed);
    for (int i = 0; i < 3; i++) {
        do {
            threats[i].x = random_between(&seed, 1, 39);
            threats[i].y = random_between(&seed, 1, 39);
            threats[i].z = 0.9F * 1.8F;
        } while (!is_in_sight(world, (emerge_vec3){20, 20, threats[i].z}, threats[i]));
    }
    return world;
}

// The peer is given the candidates, stops at the first threat who sees, and seeks a path only then.
static float test_all(emerge_world *world, const place_report *report, const emerge_vec3 *threats) {
    float best = -INFINITY;
    for (uint32_t i = 0; i < report->count; i++) {
        const emerge_vec3 place = report->candidates[i].position;
        const emerge_vec3 head = {place.x, place.y, threats->z};
        if (!is_in_sight(world, head, threats[0]) && !is_in_sight(world, head, threats[1]) &&
            !is_in_sight(world, head, threats[2])) {
            const emerge_navigation_query query = query_between(middle, place, 0.4F);
            emerge_navigation_answer way;
            emerge_vec3 corners[EMERGE_MAX_PATH];
            OK(emerge_find_path(world, &query, corners, EMERGE_MAX_PATH, &way, sizeof way));
            best = way.outcome == EMERGE_PATH_WHOLE ? fmaxf(best, -way.cost) : best;
        }
    }
    return best;
}

static void compare(const char *name, const char *query) {
    double own = 0;
    double peer = 0;
    uint32_t candidates = 0;
    for (uint64_t seed = 1; seed <= LEVELS; seed++) {
        emerge_vec3 threats[3];
        emerge_world *world = open_ruins(seed, threats);
        const emerge_id agent = add_threatened(world, EMERGE_NONE, threats);
        emerge_id tree;
        run_ticks(world, 1, 0.01F);
        OK(emerge_agent_watch(world, agent, 1));
        emerge_place_candidate winner = run_query(world, agent, query);
        const place_report *report = report_of(world, agent);
        OK(emerge_agent_watch(world, agent, 0));
        OK(emerge_tree_find(world, "Query", &tree));
        const double start = thread_milliseconds();
        OK(emerge_find_place(world, agent, tree, &winner, sizeof winner));
        const double between = thread_milliseconds();
        const float best = test_all(world, report, threats);
        own += between - start;
        peer += thread_milliseconds() - between;
        candidates += report->count;
        assert_true(winner.verdict ? fabsf(winner.score - best) < 1e-3F : best == -INFINITY);
        emerge_world_destroy(world);
    }
    printf("\"%s\": {\"candidates\": %u, \"us\": %.0f, \"peer_us\": %.0f, \"ratio\": %.2f}, ", name,
           (unsigned)(candidates / LEVELS), 1000 * own / LEVELS, 1000 * peer / LEVELS, peer / own);
}

static void rush(uint32_t agents, const char *ending) {
    emerge_vec3 threats[3];
    emerge_world *world = open_ruins(1, threats);
    emerge_id *askers = calloc(agents, sizeof *askers);
    emerge_id tree;
    OK(try_tree(world, TREES(MAIN("<RunOnce>" QUERY("1.5") "</RunOnce>")), &tree));
    for (uint32_t i = 0; i < agents; i++) {
        askers[i] = add_threatened(world, tree, threats);
    }
    double worst = 0;
    uint32_t ticks = 0;
    for (uint32_t answered = 0; answered < agents; ticks++) {
        const double start = thread_milliseconds();
        run_ticks(world, 1, 1 / 60.0F);
        worst = fmax(worst, thread_milliseconds() - start);
        while (answered < agents && position_entry(world, askers[answered], "goal").x > 0) {
            answered++;
        }
    }
    printf("\"rush_of_%u\": {\"ticks\": %u, \"worst_ms\": %.2f}%s", (unsigned)agents,
           (unsigned)ticks, worst, ending);
    free(askers);
    emerge_world_destroy(world);
}

int main(void) {
    printf("{");
    compare("usual", QUERY("1.5"));
    compare("tenfold", QUERY("0.47"));
    rush(20, ", ");
    rush(200, "}\n");
    return 0;
}
