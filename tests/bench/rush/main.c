// bench_rush: 1,000 soldiers in a fight, who all want cover in one tick, or a path across the map.
// The budgets are the defaults. A run is repeated, and each tick counts with its median time.
#include "bench/common/timing.h"
#include "bench/common/war.h"
#include "support/walks.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    SOLDIERS = 1000,
    WARM_UP = 60, // ticks between the opening and those that are timed again
    BEFORE = 30,  // ticks that are timed before the order
    AFTER = 60,
    TICKS = BEFORE + AFTER,
    RUNS = 7
};

#define THREAT_DISTANCE 12.0F

typedef enum wish {
    COVER,
    PATH
} wish;

// Each sets `answer` to 1 once it has cover or has arrived, and to -1 if it is turned down.
static const char *const orders[] = {
    [COVER] = TREES("<BehaviorTree ID='Cover'><Sequence><Fallback>"
                    "<FindCover target='{place}' cover='{post}'><Sequence>"
                    "<Script code='answer = 1'/><MoveToCover cover='{post}' target='{place}'/>"
                    "<HideInCover cover='{post}' target='{place}'/></Sequence></FindCover>"
                    "<Script code='answer = -1'/>"
                    "</Fallback><Wait seconds='100'/></Sequence></BehaviorTree>"),
    [PATH] = TREES("<BehaviorTree ID='Path'><Sequence><Fallback>"
                   "<MoveTo goal='{place}' _onSuccess='answer = 1'/><Script code='answer = -1'/>"
                   "</Fallback><Wait seconds='100'/></Sequence></BehaviorTree>")};

typedef struct rush {
    wish wanted;
    emerge_world *world;
    emerge_id tree;
    emerge_id soldiers[SOLDIERS];
    bool is_answered[SOLDIERS];
    double opening[TICKS][RUNS]; // when all pick a point to patrol, and a path to it
    double times[TICKS][RUNS];
    uint32_t granted;
    uint32_t waiting;
    uint32_t ticks_waited; // by the last to be answered
} rush;

static emerge_vec3 threat_near(emerge_vec3 soldier, uint64_t *seed) {
    float angle = random_between(seed, 0, 6.2831853F);
    return (emerge_vec3){soldier.x + THREAT_DISTANCE * cosf(angle),
                         soldier.y + THREAT_DISTANCE * sinf(angle), 0};
}

static void give_order(rush *all) {
    emerge_world *world = all->world;
    floor_plan plan = plan_of(world);
    uint64_t seed = 1;
    for (uint32_t i = 0; i < SOLDIERS; i++) {
        emerge_id soldier = all->soldiers[i];
        emerge_vec3 place = all->wanted == COVER
                                ? threat_near(pose_of(world, soldier).position, &seed)
                                : random_floor(&plan, &seed);
        OK(emerge_agent_set_brain(world, soldier, all->tree));
        OK(emerge_set_position(world, soldier, "place", &place));
        OK(emerge_set_integer(world, soldier, "answer", 0));
        all->is_answered[i] = false;
    }
    free(plan.heights);
    all->granted = 0;
    all->waiting = SOLDIERS;
    all->ticks_waited = 0;
}

static int64_t answer_of(const rush *all, emerge_id soldier) {
    emerge_world *world = all->world;
    int64_t answer;
    uint32_t corners;
    OK(emerge_get_integer(world, soldier, "answer", &answer));
    OK(emerge_get_path(world, soldier, NULL, 0, &corners));
    return all->wanted == PATH && corners > 0 ? 1 : answer;
}

static void count_answers(rush *all) {
    all->ticks_waited += all->waiting > 0;
    for (uint32_t i = 0; i < SOLDIERS; i++) {
        int64_t answer = all->is_answered[i] ? 0 : answer_of(all, all->soldiers[i]);
        all->is_answered[i] |= answer != 0;
        all->waiting -= answer != 0;
        all->granted += answer > 0;
    }
}

static double time_tick(emerge_world *world) {
    double start = thread_milliseconds();
    OK(emerge_tick(world, WAR_STEP));
    double time = thread_milliseconds() - start;
    war_obey(world);
    return time;
}

static void time_ticks(emerge_world *world, double (*times)[RUNS], int count, int run) {
    for (int tick = 0; tick < count; tick++) {
        times[tick][run] = time_tick(world);
    }
}

// Returns the hash at its end.
static uint64_t run_once(rush *all, int run) {
    emerge_world *world = war_create((war_plan){.fighters = SOLDIERS}, war_default_kit(), 1);
    uint32_t count;
    all->world = world;
    OK(emerge_entry_declare(world, "place", EMERGE_TYPE_POSITION));
    OK(emerge_entry_declare(world, "answer", EMERGE_TYPE_INTEGER));
    OK(try_tree(world, orders[all->wanted], &all->tree));
    OK(emerge_get_bodies(world, all->soldiers, SOLDIERS, &count));
    time_ticks(world, all->opening, TICKS, run);
    time_ticks(world, all->times, WARM_UP, run);
    time_ticks(world, all->times, BEFORE, run);
    give_order(all);
    for (int tick = BEFORE; tick < TICKS; tick++) {
        all->times[tick][run] = time_tick(world);
        count_answers(all);
    }
    uint64_t hash = hash_of(world);
    emerge_world_destroy(world);
    return hash;
}

static void print_times(const char *name, double (*times)[RUNS]) {
    double ticks[TICKS];
    for (int tick = 0; tick < TICKS; tick++) {
        ticks[tick] = median(times[tick], RUNS);
    }
    double usual = median(ticks, TICKS);
    printf("\"%s\": {\"median_ms\": %.2f, \"worst_ms\": %.2f, \"spike\": %.2f", name, usual,
           ticks[TICKS - 1], ticks[TICKS - 1] / usual);
}

static void print_rush(const char *name, rush *all) {
    print_times(name, all->times);
    printf(", \"longest_wait\": %.2f, \"granted\": %u, \"unanswered\": %u}, ",
           all->ticks_waited * (double)WAR_STEP, (unsigned)all->granted, (unsigned)all->waiting);
}

int main(void) {
    static rush cover = {.wanted = COVER};
    static rush path = {.wanted = PATH};
    uint64_t first[2] = {0};
    bool agree = true;
    for (int run = 0; run < RUNS; run++) {
        const uint64_t hashes[] = {run_once(&cover, run), run_once(&path, run)};
        for (uint32_t i = 0; i < COUNT_OF(hashes); i++) {
            first[i] = run == 0 ? hashes[i] : first[i];
            agree &= hashes[i] == first[i];
        }
    }
    agree &= cover.waiting == 0 && path.waiting == 0;
    printf("{\"name\": \"rush\", ");
    print_rush("cover", &cover);
    print_rush("path", &path);
    print_times("opening", cover.opening);
    printf("}, \"agree\": %s, \"hash\": \"%016llx\"}\n", agree ? "true" : "false",
           (unsigned long long)(first[COVER] ^ first[PATH]));
    return agree ? EXIT_SUCCESS : EXIT_FAILURE;
}
