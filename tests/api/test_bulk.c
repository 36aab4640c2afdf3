#include "support/brains.h"

static void bodies_and_beliefs_come_in_the_order_of_the_handles(void **state) {
    emerge_world *world = *state;
    emerge_id agents[3];
    for (int i = 0; i < 3; i++) {
        agents[2 - i] = add_agent(world, (float)i, 0, EMERGE_NONE);
    }
    const int holders[] = {0, 0, 2};
    const int subjects[] = {1, 2, 0};
    for (int i = 0; i < 3; i++) {
        const emerge_belief told = {.body = agents[subjects[i]], .awareness = 1};
        OK(emerge_belief_plant(world, agents[holders[i]], &told, sizeof told));
    }
    emerge_body_desc descs[3];
    emerge_belief beliefs[3];
    uint32_t lengths[3];
    uint32_t count;
    OK(emerge_bodies_get(world, agents, descs, sizeof *descs, 3));
    assert_int_equal(
        emerge_gather_beliefs(world, agents, 3, lengths, beliefs, sizeof *beliefs, 2, &count),
        EMERGE_ERROR_SHORT_BUFFER);
    assert_true(count == 3 && lengths[0] == 2 && lengths[1] == 0 && lengths[2] == 1);
    OK(emerge_gather_beliefs(world, agents, 3, lengths, beliefs, sizeof *beliefs, 3, &count));
    for (int i = 0; i < 3; i++) {
        assert_true(descs[i].position.x == (float)(2 - i));
        assert_true(beliefs[i].body == agents[subjects[i]]);
    }

    OK(emerge_body_destroy(world, agents[2]));
    lengths[0] = 9;
    assert_int_equal(
        emerge_gather_beliefs(world, agents, 3, lengths, beliefs, sizeof *beliefs, 3, &count),
        EMERGE_ERROR_STALE_HANDLE);
    assert_int_equal(lengths[0], 9);
}

static void entries_have_a_record_for_each_value_and_item(void **state) {
    emerge_world *world = *state;
    const emerge_id agents[] = {add_agent(world, 0, 0, EMERGE_NONE),
                                add_agent(world, 1, 0, EMERGE_NONE)};
    const int64_t items[] = {4, -5};
    OK(emerge_set_real(world, agents[0], "a", 2.5));
    OK(emerge_set_list(world, agents[1], "a", EMERGE_TYPE_INTEGER, items, 2));
    OK(emerge_set_real(world, agents[1], "b", 1));
    OK(emerge_unset(world, agents[1], "b"));
    emerge_entry got[4];
    uint32_t lengths[2];
    uint32_t count;
    OK(emerge_gather_entries(world, agents, 2, lengths, got, sizeof *got, 4, &count));
    assert_true(count == 3 && lengths[0] == 1 && lengths[1] == 2);
    assert_true(got[0].item == -1 && got[0].real == 2.5);
    assert_true(got[2].item == 1 && got[2].integer == -5);
    assert_true(got[2].type == EMERGE_TYPE_INTEGER && got[2].key == got[0].key);
}

static void a_column_of_text_is_read_whole_or_not_at_all(void **state) {
    emerge_world *world = *state;
    const emerge_id agents[] = {add_agent(world, 0, 0, EMERGE_NONE),
                                add_agent(world, 1, 0, EMERGE_NONE)};
    char texts[2][EMERGE_MAX_STRING + 1] = {"old"};
    OK(emerge_set_string(world, agents[0], "mood", "calm"));
    REFUSED(emerge_get_column(world, agents, "mood", EMERGE_TYPE_STRING, texts, sizeof *texts, 2),
            EMERGE_ERROR_NOT_FOUND, "not set");
    assert_string_equal(texts[0], "old");
    OK(emerge_set_string(world, agents[1], "mood", "cross"));
    REFUSED(emerge_get_column(world, agents, "mood", EMERGE_TYPE_STRING, texts, 8, 2),
            EMERGE_ERROR_ARGUMENT, "stride");
    OK(emerge_get_column(world, agents, "mood", EMERGE_TYPE_STRING, texts, sizeof *texts, 2));
    assert_string_equal(texts[0], "calm");
    assert_string_equal(texts[1], "cross");
}

TESTS(WORLD_TEST(bodies_and_beliefs_come_in_the_order_of_the_handles),
      WORLD_TEST(entries_have_a_record_for_each_value_and_item),
      WORLD_TEST(a_column_of_text_is_read_whole_or_not_at_all))
