// A squad learns that a mate has fallen no sooner than its reports could tell it.
#include "support/brains.h"
#include "support/soldiers.h"

#define COUNT "<Script code='size := squad_size()'/>"

typedef struct pair {
    emerge_id victim;
    emerge_id survivor;
    emerge_id hivemind;
} pair;

// The survivor is at the origin, and sees 30 m. Reports take a second.
static pair add_pair(emerge_world *world, float apart, float range, const char *nodes) {
    emerge_hivemind_desc desc = hivemind_desc();
    desc.share_delay = 1;
    desc.share_range = range;
    desc.search_time = 5;
    desc.max_attackers = 1;
    pair two = {.victim = add_soldier(world, apart, 0, nodes)};
    two.survivor = add_soldier(world, 0, 0, nodes);
    two.hivemind = add_hivemind(world, desc, (emerge_id[]){two.victim, two.survivor, 0});
    return two;
}

static void fell(emerge_world *world, pair two) {
    play(world, 0.5F);
    OK(emerge_body_destroy(world, two.victim));
}

static int64_t size_after(emerge_world *world, pair two, float seconds) {
    play(world, seconds);
    return integer_of(world, two.survivor, "size");
}

static void a_mate_is_missed_when_its_report_is_overdue(void **state) {
    emerge_world *world = *state;
    pair two = add_pair(world, 50, 0, COUNT);
    fell(world, two);
    copy_world(world, world);
    assert_int_equal(size_after(world, two, 0.9F), 2);
    assert_int_equal(size_after(world, two, 0.2F), 1);
}

static void one_out_of_range_is_missed_once_a_member_comes_near(void **state) {
    emerge_world *world = *state;
    pair two = add_pair(world, 50, 10, COUNT);
    fell(world, two);
    assert_int_equal(size_after(world, two, 20), 2);
    OK(emerge_shift_origin(world, &(emerge_vec3){100, 0, 0}));
    place(world, two.survivor, -55, 0);
    assert_int_equal(size_after(world, two, 0.9F), 2);
    assert_int_equal(size_after(world, two, 0.3F), 1);
}

static void one_that_falls_in_view_is_missed_at_any_range(void **state) {
    emerge_world *world = *state;
    pair two = add_pair(world, 20, 10, COUNT);
    fell(world, two);
    assert_int_equal(size_after(world, two, 1.1F), 1);
}

static void the_host_can_break_the_news(void **state) {
    emerge_world *world = *state;
    pair two = add_pair(world, 50, 10, COUNT);
    fell(world, two);
    OK(emerge_hivemind_forget(world, two.hivemind, two.victim));
    assert_int_equal(size_after(world, two, 0.1F), 1);
}

#define ATTACK                                                                                     \
    "<Permit to='attack' wait='true'><Sequence><Script code='holds := 1'/><Wait seconds='99'/>"    \
    "</Sequence></Permit>"

static bool holds_after(emerge_world *world, pair two, float seconds) {
    int64_t holds = 0;
    play(world, seconds);
    emerge_get_integer(world, two.survivor, "holds", &holds);
    return holds != 0;
}

static void a_permit_is_kept_until_its_holder_is_missed(void **state) {
    emerge_world *world = *state;
    pair two = add_pair(world, 50, 0, ATTACK);
    play(world, 0.5F);
    OK(emerge_agent_suspend(world, two.victim, 1));
    assert_false(holds_after(world, two, 0.9F));
    assert_true(holds_after(world, two, 0.4F));
}

static void the_permit_of_one_that_is_never_missed_lapses(void **state) {
    emerge_world *world = *state;
    pair two = add_pair(world, 50, 10, ATTACK);
    fell(world, two);
    assert_false(holds_after(world, two, 5.9F));
    assert_true(holds_after(world, two, 0.4F));
}

static void a_spot_is_kept_until_its_holder_is_missed(void **state) {
    emerge_world *world = *state;
    emerge_id post = add_spot(world, 50, 0, 0);
    OK(emerge_entry_declare(world, "post", EMERGE_TYPE_HANDLE));
    pair two = add_pair(world, 50, 0, "<UseSpot spot='{post}'><Wait seconds='99'/></UseSpot>");
    OK(emerge_set_handle(world, two.victim, "post", post));
    OK(emerge_set_handle(world, two.survivor, "post", post));
    fell(world, two);
    play(world, 0.9F);
    assert_int_equal(holder_of(world, post, 1), EMERGE_NONE);
    play(world, 0.5F);
    assert_int_equal(holder_of(world, post, 1), two.survivor);
}

// Returns where a blind survivor goes, which starts to search just after its mate has fallen.
static float place_searched(bool mate_falls, bool is_told) {
    emerge_world *world = new_world(1, 1);
    pair two = add_pair(world, 1, 0, "<Search speed='0.01' place='{place}'/>");
    emerge_vec3 place;
    OK(emerge_sight_destroy(world, two.survivor));
    OK(emerge_sight_destroy(world, two.victim));
    OK(emerge_agent_suspend(world, two.survivor, 1));
    OK(emerge_agent_suspend(world, two.victim, 1));
    OK(emerge_hivemind_set_alert(world, two.hivemind, EMERGE_ALERT_HIGH, &(emerge_vec3){20, 0, 0}));
    play(world, 3);
    OK(emerge_agent_suspend(world, two.victim, 0));
    play(world, 0.2F);
    OK(mate_falls ? emerge_body_destroy(world, two.victim) : EMERGE_OK);
    OK(is_told ? emerge_hivemind_forget(world, two.hivemind, two.victim) : EMERGE_OK);
    OK(emerge_agent_suspend(world, two.survivor, 0));
    play(world, 0.3F);
    OK(emerge_get_position(world, two.survivor, "place", &place));
    emerge_world_destroy(world);
    return place.x + 100 * place.y;
}

static void a_place_in_the_search_is_kept_too(void **state) {
    (void)state;
    assert_near(place_searched(true, false), place_searched(false, false), 0);
    assert_true(place_searched(true, false) != place_searched(true, true));
}

static bool has_clear_shot(float range, float seconds_after_death) {
    emerge_world *world = new_world(1, 1);
    pair two = add_pair(world, 15, range,
                        "<IsLineOfFireClear target='25;0;0' _onSuccess='clear := 1' "
                        "_onFailure='clear := 0'/>");
    OK(emerge_sight_destroy(world, two.survivor));
    fell(world, two);
    play(world, seconds_after_death);
    bool is_clear = integer_of(world, two.survivor, "clear") != 0;
    emerge_world_destroy(world);
    return is_clear;
}

static void a_line_of_fire_spares_the_mates_that_it_was_told_of(void **state) {
    (void)state;
    assert_true(has_clear_shot(10, 0));
    assert_false(has_clear_shot(20, 0.9F));
    assert_true(has_clear_shot(20, 1.3F));
}

TESTS(WORLD_TEST(a_mate_is_missed_when_its_report_is_overdue),
      WORLD_TEST(one_out_of_range_is_missed_once_a_member_comes_near),
      WORLD_TEST(one_that_falls_in_view_is_missed_at_any_range),
      WORLD_TEST(the_host_can_break_the_news),
      WORLD_TEST(a_permit_is_kept_until_its_holder_is_missed),
      WORLD_TEST(the_permit_of_one_that_is_never_missed_lapses),
      WORLD_TEST(a_spot_is_kept_until_its_holder_is_missed),
      cmocka_unit_test(a_place_in_the_search_is_kept_too),
      cmocka_unit_test(a_line_of_fire_spares_the_mates_that_it_was_told_of))
