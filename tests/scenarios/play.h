// Plays a demo headless. The test defines GAME as its demo_game.
#ifndef TESTS_SCENARIOS_PLAY_H
#define TESTS_SCENARIOS_PLAY_H

#include "common/run.h"
#include "support/support.h"

// Plays with flags as on a command line, up to a NULL. `watch` is called after each step.
static inline demo_record play(const demo_game *rules, void (*watch)(void *, const void *),
                               const char *const *flags) {
    demo_run run = {.rules = rules, .observe = watch};
    demo_record result = {.count = 0};
    assert_true(demo_options_parse(&run.options, run.rules, flags, &run.error));
    demo_run_play(&run, NULL, &result);
    assert_string_equal(run.error.text, "");
    return result;
}

#define WATCH(watch, ...)                                                                          \
    play(&GAME, watch, (const char *const[]){"--headless", "--json", __VA_ARGS__, NULL})
#define PLAY(...) WATCH(NULL, __VA_ARGS__)
#define FIGURE(name) demo_record_get(&result, name)

static inline const char *hash_in(const demo_record *result) {
    assert_string_equal(result->fields[result->count - 1].name, "hash");
    return result->fields[result->count - 1].value;
}

#endif
