#include "scenarios/replay.h"

#include "common/options.h"

#include <stdlib.h>

extern const demo_game battle_game;
extern const demo_game ecosystem_game;
extern const demo_game voyage_game;

const replay_demo replay_demos[] = {
    {"predators", &ecosystem_game, {"--set=size=80", "--set=predator_density=0.002"}, 60},
    {"deduction", &voyage_game, {NULL}, 300},
    {"shooter", &battle_game, {"--set=player=sneak"}, 60},
    {"arena", &battle_game, {"--set=opponent=arena"}, 30},
};
const uint32_t replay_demo_count = DEMO_COUNT(replay_demos);

enum {
    ROLLBACK = 8
};

typedef struct match {
    void *game;
    uint32_t steps;
    uint64_t hash; // of the world after each step so far
} match;

typedef struct save {
    match host; // a bare game, which holds the host's half
    snapshot world;
} save;

replay replay_of(const replay_demo *demo, uint64_t seed) {
    replay plan = {.name = demo->name,
                   .rules = demo->rules,
                   .steps = demo->seconds * demo->rules->steps_per_second};
    demo_options options;
    demo_options_parse(&options, demo->rules, demo->flags, &plan.error);
    plan.setup = options.setup;
    plan.setup.seed = seed;
    return plan;
}

static uint64_t mix(uint64_t hash, uint64_t value) {
    hash ^= value;
    return random_bits(&hash);
}

// A world that ignored them would agree with every other for no good reason.
static void check_threads_and_path(replay *plan, emerge_world *world) {
    const demo_setup *setup = &plan->setup;
    emerge_stats stats;
    if (demo_check(world, emerge_get_stats(world, &stats, sizeof stats), &plan->error) &&
        (stats.threads != setup->threads ||
         (setup->vector_path != EMERGE_VECTOR_BEST && stats.vector_path != setup->vector_path))) {
        demo_fail(&plan->error, "the world has other threads or another vector path than asked");
    }
}

static match begin(replay *plan, bool bare) {
    demo_setup setup = plan->setup;
    setup.bare = bare;
    // All chance must come back from the save.
    setup.seed = bare ? ~setup.seed : setup.seed;
    match begun = {.game = plan->rules->create(&setup, &plan->error)};
    if (!demo_failed(&plan->error)) {
        check_threads_and_path(plan, plan->rules->world(begun.game));
    }
    return begun;
}

static void drop(const replay *plan, const match *played) {
    if (played->game) {
        plan->rules->destroy(played->game);
    }
}

static bool goes_on(const replay *plan, const match *played, uint32_t last_step) {
    const demo_ending *ending = plan->rules->ending;
    return !demo_failed(&plan->error) && played->steps < last_step &&
           !(ending && ending->is_over(played->game));
}

static void play(replay *plan, match *played, uint32_t last_step) {
    while (goes_on(plan, played, last_step)) {
        emerge_world *world = plan->rules->world(played->game);
        uint64_t hash = 0;
        plan->rules->step(played->game);
        demo_check(world, emerge_hash(world, &hash), &plan->error);
        played->hash = mix(played->hash, hash);
        played->steps++;
    }
}

static void report(replay *plan, const void *game, demo_record *result) {
    const demo_ending *ending = plan->rules->ending;
    if (!ending) {
        plan->rules->report(game, result);
        return;
    }
    void *totals = calloc(1, ending->totals_size);
    if (!totals) {
        demo_fail(&plan->error, "out of memory");
        return;
    }
    ending->add_up(totals, game);
    ending->report(totals, result);
    free(totals);
}

// Plays to the end, frees the game, and returns the hash with its result mixed in.
static uint64_t finish(replay *plan, match *played) {
    demo_record result = {.count = 0};
    play(plan, played, plan->steps);
    if (!demo_failed(&plan->error)) {
        report(plan, played->game, &result);
    }
    drop(plan, played);
    uint64_t hash = played->hash;
    for (int i = 0; i < result.count; i++) {
        for (const char *letter = result.fields[i].value; *letter; letter++) {
            hash = mix(hash, (uint8_t)*letter);
        }
    }
    return hash;
}

static void copy_host(const replay *plan, match *to, const match *from) {
    if (!demo_failed(&plan->error)) {
        plan->rules->copy(to->game, from->game);
        to->steps = from->steps;
        to->hash = from->hash;
    }
}

static void save_world(replay *plan, const match *played, snapshot *saved) {
    if (demo_failed(&plan->error)) {
        return;
    }
    emerge_world *world = plan->rules->world(played->game);
    uint64_t size = 0;
    if (demo_check(world, emerge_save(world, NULL, 0, &size), &plan->error) &&
        demo_reserve(&saved->bytes, &saved->capacity, (size_t)size, 1, &plan->error)) {
        demo_check(world, emerge_save(world, saved->bytes, size, &size), &plan->error);
        saved->size = (uint32_t)size;
    }
}

static void restore(replay *plan, match *played, const match *host, const snapshot *saved) {
    copy_host(plan, played, host);
    if (!demo_failed(&plan->error)) {
        emerge_world *world = plan->rules->world(played->game);
        demo_check(world, emerge_restore(world, saved->bytes, saved->size), &plan->error);
    }
}

uint64_t replay_straight(replay *plan) {
    match played = begin(plan, false);
    uint64_t hash = finish(plan, &played);
    plan->steps = played.steps;
    return hash;
}

snapshot replay_until(replay *plan, uint32_t step) {
    snapshot saved = {0};
    match played = begin(plan, false);
    play(plan, &played, step);
    save_world(plan, &played, &saved);
    drop(plan, &played);
    return saved;
}

uint64_t replay_resumed(replay *plan, uint32_t step, const snapshot *foreign) {
    snapshot own = {0};
    match first = begin(plan, false);
    play(plan, &first, step);
    save_world(plan, &first, &own);
    match second = begin(plan, true);
    restore(plan, &second, &first, foreign ? foreign : &own);
    drop(plan, &first);
    free(own.bytes);
    return finish(plan, &second);
}

static void take_again(replay *plan, match *played, const save *past) {
    match before = *played;
    restore(plan, played, &past->host, &past->world);
    play(plan, played, before.steps);
    if (played->hash != before.hash) {
        demo_fail(&plan->error, "the steps from %u to %u differ after a rollback",
                  (unsigned)past->host.steps, (unsigned)before.steps);
    }
}

uint64_t replay_rolled_back(replay *plan) {
    save ring[ROLLBACK];
    for (uint32_t i = 0; i < ROLLBACK; i++) {
        ring[i] = (save){.host = begin(plan, true)};
    }
    match played = begin(plan, false);
    while (goes_on(plan, &played, plan->steps)) {
        save *now = &ring[played.steps % ROLLBACK];
        copy_host(plan, &now->host, &played);
        save_world(plan, &played, &now->world);
        play(plan, &played, played.steps + 1);
        take_again(plan, &played, &ring[played.steps < ROLLBACK ? 0 : played.steps % ROLLBACK]);
    }
    for (uint32_t i = 0; i < ROLLBACK; i++) {
        drop(plan, &ring[i].host);
        free(ring[i].world.bytes);
    }
    return finish(plan, &played);
}

bool replay_agrees(replay *plan) {
    uint64_t hash = replay_straight(plan);
    uint64_t random = plan->setup.seed;
    uint32_t step = random_below(&random, plan->steps);
    if (replay_resumed(plan, step, NULL) != hash) {
        return demo_fail(&plan->error, "it differs in a new world from step %u", (unsigned)step);
    }
    if (replay_rolled_back(plan) != hash) {
        return demo_fail(&plan->error, "it differs with rollbacks");
    }
    return !demo_failed(&plan->error);
}
