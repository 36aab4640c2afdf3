// An agent can mark a body, tell its mates, and filter by the mark.
#include "support/brains.h"
#include "support/soldiers.h"

enum {
    CORPSE = 1,
    DEALT = 2,
    COLD = 4
};

#define FINDER(marking)                                                                            \
    "<Sequence><PickTarget tags='1' without='2' target='{corpse}'/>"                               \
    "<Script code='finds += 1'/>" marking "</Sequence>"

static emerge_id add_finder(emerge_world *world, float x, const char *nodes) {
    OK(emerge_entry_declare(world, "finds", EMERGE_TYPE_INTEGER));
    emerge_id guard = add_soldier(world, x, 0, nodes);
    OK(emerge_agent_watch(world, guard, 0));
    OK(emerge_set_integer(world, guard, "finds", 0));
    return guard;
}

static uint32_t count_marks(emerge_world *world, emerge_id agent) {
    uint32_t count;
    OK(emerge_get_marks(world, agent, NULL, sizeof(emerge_mark), 0, &count));
    return count;
}

static void each_corpse_is_found_once_although_its_belief_fades(void **state) {
    emerge_world *world = *state;
    emerge_id guard = add_finder(world, 0, FINDER("<Mark target='{corpse}' tags='2'/>"));
    emerge_id corpse = add_body(world, 5, 0, CORPSE);
    add_body(world, 0, 5, CORPSE);
    play(world, 3);
    place(world, guard, 500, 0);
    run_ticks(world, 60, 1);
    assert_false(belief_of(world, guard, corpse).body);
    copy_world(world, world);
    place(world, guard, 0, 0);
    play(world, 3);
    assert_int_equal(belief_of(world, guard, corpse).tags, CORPSE | DEALT);
    assert_int_equal(integer_of(world, guard, "finds"), 2);
}

// The marked corpses are the nearest, and there are more of them than he has beliefs.
static void marked_bodies_make_room_for_the_others(void **state) {
    emerge_world *world = *state;
    emerge_id guard = add_finder(world, 0, FINDER("<Mark target='{corpse}' tags='2'/>"));
    for (int i = 0; i < 200; i++) {
        add_body(world, (float)(i % 15) + 2, (float)(i - i % 15) / 15, CORPSE);
    }
    play(world, 45);
    assert_int_equal(integer_of(world, guard, "finds"), 200);
    play(world, 3);
    for (int tick = 0; tick < 10; tick++) {
        play(world, 0.1F);
        assert_int_equal(find_events(world, EMERGE_EVENT_FORGOTTEN, NULL), 0);
    }
}

static void a_mark_lapses_on_time_while_its_agent_is_dormant(void **state) {
    emerge_world *world = *state;
    emerge_id guard = add_agent(world, 0, 0, EMERGE_NONE);
    OK(emerge_proximity_create(world, guard, NULL, NULL));
    OK(emerge_agent_mark(world, guard, add_body(world, 50, 0, CORPSE), DEALT, 2, 0));
    play(world, 1.9F);
    assert_int_equal(stats_of(world).agents_visited, 0);
    assert_int_equal(count_marks(world, guard), 1);
    play(world, 0.1F);
    assert_int_equal(count_marks(world, guard), 0);
}

static void a_lapsed_mark_wakes_the_tree(void **state) {
    emerge_world *world = *state;
    emerge_id guard =
        add_finder(world, 0, FINDER("<Mark target='{corpse}' tags='2' seconds='2'/>"));
    OK(emerge_agent_set_think_interval(world, guard, 10));
    add_body(world, 5, 0, CORPSE);
    play(world, 5);
    assert_int_equal(integer_of(world, guard, "finds"), 3);
}

static void every_filter_sees_marks(void **state) {
    emerge_world *world = *state;
    OK(emerge_entry_declare(world, "it", EMERGE_TYPE_HANDLE));
    emerge_id guard = add_soldier(
        world, 0, 0,
        "<Sequence><Script code='sum := (has(it, 2) ? 1 : 0) + (nearest(2) == it ? 1 : 0)"
        " + count(2) + (since_seen(2) &lt; 1 ? 1 : 0) + 1 - count(1, 99, 2)'/>"
        "<ForceSuccess><CountTargets tags='2' count='{counted}'/></ForceSuccess></Sequence>");
    emerge_id corpse = add_body(world, 5, 0, CORPSE);
    OK(emerge_set_handle(world, guard, "it", corpse));
    play(world, 1);
    assert_int_equal(integer_of(world, guard, "sum") + integer_of(world, guard, "counted"), 0);
    OK(emerge_agent_mark(world, guard, corpse, DEALT, 0, 0));
    play(world, 1);
    assert_int_equal(integer_of(world, guard, "sum") + integer_of(world, guard, "counted"), 6);
}

static void affinities_see_marks(void **state) {
    emerge_world *world = *state;
    emerge_id crow = add_thinker(world, "<GlobalTasks><Affinity tags='1' without='2' value='1'/>"
                                        "</GlobalTasks><Evaluators><Script code='drawn := "
                                        "attraction() > 0.05 ? 1 : 0'/></Evaluators>"
                                        "<State name='Sit'><Wait seconds='99'/></State>");
    emerge_id corpse = add_body(world, 3, 0, CORPSE);
    OK(emerge_cone_create(world, crow, NULL, NULL));
    play(world, 1);
    assert_int_equal(integer_of(world, crow, "drawn"), 1);
    OK(emerge_agent_mark(world, crow, corpse, DEALT, 0, 0));
    run_ticks(world, 30, 1);
    assert_int_equal(integer_of(world, crow, "drawn"), 0);
}

// A mark may have a tag that the body shows too, so the model keeps the two apart.
static void believed_tags_are_those_perceived_and_those_marked(void **state) {
    emerge_world *world = *state;
    emerge_id guard = add_soldier(world, 0, 0, NULL);
    emerge_id body = add_body(world, 5, 0, 0);
    uint64_t seed = 1;
    uint64_t marked = 0;
    play(world, 1);
    for (int step = 0; step < 300; step++) {
        const uint64_t tags = random_below(&seed, 16);
        const uint32_t deed = random_below(&seed, 3);
        emerge_body_desc desc = body_of(world, body);
        if (deed == 0) {
            OK(emerge_agent_mark(world, guard, body, tags, 0, 0));
            marked |= tags;
        } else if (deed == 1) {
            OK(emerge_agent_unmark(world, guard, step % 2 ? body : EMERGE_NONE, tags, 0));
            marked &= ~tags;
        } else {
            desc.tags = tags;
            OK(emerge_body_set(world, body, &desc));
            run_ticks(world, 1, 0.3F);
        }
        assert_int_equal(belief_of(world, guard, body).tags, desc.tags | marked);
    }
}

static void the_oldest_mark_makes_way(void **state) {
    emerge_world *world = *state;
    emerge_id guard = add_agent(world, 0, 0, EMERGE_NONE);
    emerge_id low = add_body(world, 9, 9, 0);
    emerge_id oldest = add_body(world, 9, 9, 0);
    emerge_mark marks[EMERGE_MAX_MARKS];
    uint32_t count;
    OK(emerge_agent_mark(world, guard, oldest, DEALT, 0, 0));
    play(world, 1);
    OK(emerge_agent_mark(world, guard, low, DEALT, 5, 0));
    for (int i = 1; i < EMERGE_MAX_MARKS; i++) {
        OK(emerge_agent_mark(world, guard, add_body(world, 9, 9, 0), DEALT, 0, 0));
    }
    OK(emerge_get_marks(world, guard, marks, sizeof *marks, COUNT_OF(marks), &count));
    assert_true(count == EMERGE_MAX_MARKS && marks[0].body == low && marks[1].body != oldest);
    assert_true(marks[0].seconds_left == 5 && marks[1].seconds_left == -1);
    REFUSED(emerge_agent_mark(world, guard, guard, DEALT, 0, 0), EMERGE_ERROR_ARGUMENT, "another");
    REFUSED(emerge_agent_mark(world, guard, low, DEALT, -1, 0), EMERGE_ERROR_ARGUMENT, "seconds");
}

static void a_shared_mark_takes_its_time_and_carries_only_so_far(void **state) {
    emerge_world *world = *state;
    emerge_id finder =
        add_finder(world, 0, FINDER("<Mark target='{corpse}' tags='2' share='true'/>"));
    emerge_id near = add_agent(world, -8, 0, EMERGE_NONE);
    emerge_id far = add_agent(world, -12, 0, EMERGE_NONE);
    emerge_hivemind_desc desc = hivemind_desc();
    desc.share_delay = 0.5F;
    desc.share_range = 10;
    add_hivemind(world, desc, (emerge_id[]){finder, near, far, 0});
    emerge_id corpse = add_body(world, 5, 0, CORPSE);
    OK(emerge_agent_mark(world, finder, corpse, COLD, 0, 0));
    play(world, 0.5F);
    assert_int_equal(count_marks(world, near), 0);
    copy_world(world, world);
    play(world, 0.1F);
    assert_int_equal(count_marks(world, near), 1);
    play(world, 2);
    assert_int_equal(count_marks(world, far), 0);
    assert_int_equal(belief_of(world, near, corpse).tags, CORPSE | DEALT);

    OK(emerge_agent_unmark(world, near, corpse, DEALT, 1));
    play(world, 0.4F);
    assert_int_equal(integer_of(world, finder, "finds"), 1);
    play(world, 0.1F);
    assert_int_equal(integer_of(world, finder, "finds"), 2);
}

static void a_tree_unmarks_one_body_or_all(void **state) {
    emerge_world *world = *state;
    emerge_id guard = add_soldier(world, 0, 0,
                                  "<Sequence><Unmark target='{nearest()}' tags='2'/>"
                                  "<Wait seconds='1'/><Unmark tags='2'/></Sequence>");
    OK(emerge_agent_mark(world, guard, add_body(world, 5, 0, 0), DEALT, 0, 0));
    OK(emerge_agent_mark(world, guard, add_body(world, 9, 0, 0), DEALT, 0, 0));
    play(world, 0.5F);
    assert_int_equal(count_marks(world, guard), 1);
    play(world, 1);
    assert_int_equal(count_marks(world, guard), 0);
}

TESTS(WORLD_TEST(each_corpse_is_found_once_although_its_belief_fades),
      WORLD_TEST(marked_bodies_make_room_for_the_others),
      WORLD_TEST(a_mark_lapses_on_time_while_its_agent_is_dormant),
      WORLD_TEST(a_lapsed_mark_wakes_the_tree), WORLD_TEST(every_filter_sees_marks),
      WORLD_TEST(affinities_see_marks),
      WORLD_TEST(believed_tags_are_those_perceived_and_those_marked),
      WORLD_TEST(the_oldest_mark_makes_way),
      WORLD_TEST(a_shared_mark_takes_its_time_and_carries_only_so_far),
      WORLD_TEST(a_tree_unmarks_one_body_or_all))
