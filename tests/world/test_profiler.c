#include "support/brains.h"
#include "support/village.h"

#include <stdio.h>
#include <string.h>

typedef struct marks {
    emerge_world *world;
    char text[512];
    uint32_t open;
    uint32_t phase_of_leaf;
} marks;

static void begin(void *context, uint32_t phase) {
    marks *seen = context;
    assert_int_equal(seen->open, 0);
    assert_int_equal(emerge_tick(seen->world, 0), EMERGE_ERROR_IN_TICK);
    seen->open = phase;
}

static void end(void *context, uint32_t phase) {
    marks *seen = context;
    size_t length = phase == EMERGE_PHASE_INDEX ? 0 : strlen(seen->text);
    assert_int_equal(seen->open, phase);
    seen->open = 0;
    snprintf(seen->text + length, sizeof seen->text - length, "%s ", emerge_phase_name(phase));
}

static uint32_t note_phase(void *context, emerge_world *world, emerge_call *call) {
    marks *seen = context;
    (void)world;
    (void)call;
    seen->phase_of_leaf = seen->open;
    return EMERGE_SUCCESS;
}

static void profile(emerge_world *world, marks *seen) {
    *seen = (marks){.world = world};
    OK(emerge_set_profiler(world, &(emerge_profiler){sizeof(emerge_profiler), seen, begin, end}));
}

static void each_phase_is_marked_round_its_work(void **state) {
    emerge_world *world = *state;
    marks seen;
    emerge_node_desc desc;
    OK(emerge_node_desc_init(&desc, sizeof desc));
    desc.tick = note_phase;
    desc.context = &seen;
    OK(emerge_node_declare(world, "Note", &desc));
    add_thinker(world, "<State name='A'><Note/></State>");
    profile(world, &seen);
    run_ticks(world, 1, 0.1F);
    assert_string_equal(seen.text, "index sense look appraise share decide settle steer report ");
    assert_int_equal(seen.phase_of_leaf, EMERGE_PHASE_DECIDE);

    seen.text[0] = '\0';
    OK(emerge_set_profiler(world, NULL));
    run_ticks(world, 1, 0.1F);
    assert_string_equal(seen.text, "");
    REFUSED(
        emerge_set_profiler(world, &(emerge_profiler){sizeof(emerge_profiler), &seen, begin, NULL}),
        EMERGE_ERROR_ARGUMENT, "begin and end");
}

static void a_profiler_changes_no_result(void **state) {
    (void)state;
    marks seen;
    emerge_world *plain = new_village(5, 1, 12);
    emerge_world *profiled = new_village(5, 2, 12);
    profile(profiled, &seen);
    run_village(plain, 50);
    run_village(profiled, 50);
    assert_int_equal(hash_of(plain), hash_of(profiled));
    emerge_world_destroy(plain);
    emerge_world_destroy(profiled);
}

TESTS(WORLD_TEST(each_phase_is_marked_round_its_work),
      cmocka_unit_test(a_profiler_changes_no_result))
