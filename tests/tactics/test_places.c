// These test each generator and test of a position query, its claims, and its refusals.
#include "support/ground.h"
#include "support/places.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define assert_place(actual, wanted_x, wanted_y)                                                   \
    assert_near(hypotf((actual).x - (float)(wanted_x), (actual).y - (float)(wanted_y)), 0, 0.01)

// The agent stands at (10.5, 10.5), in a yard of 30 by 21 m.
static emerge_id open_yard(emerge_world *world) {
    load_heights(world, 30, 21, NULL);
    const emerge_id agent = add_soldier(world, 10.5F, 10.5F, NULL);
    run_ticks(world, 1, 0.01F);
    return agent;
}

static void build(emerge_world *world, uint32_t column, uint32_t first_row, uint32_t rows,
                  float height) {
    for (uint32_t row = first_row; row < first_row + rows; row++) {
        OK(emerge_level_set_height(world, column, row, height));
    }
}

static void candidates_lie_on_walkable_ground(void **state) {
    emerge_world *world = *state;
    const emerge_id agent = open_yard(world);
    build(world, 14, 0, 18, 3);
    floor_plan plan = plan_of(world);
    const struct {
        const char *query;
        uint32_t fewest, most;
    } cases[] = {
        {"<FindPlace radius='2' spacing='1'/>", 13, 13},
        {"<FindPlace radius='30'/>", 250, 340},
        {"<FindPlace among='rings' min_radius='2' radius='2' spacing='1'/>", 13, 13},
        {"<FindPlace among='rings' around='14.5;10.5' radius='6'/>", 55, 70},
        {"<FindPlace among='path' around='18.5;10.5' radius='99' spacing='1'><PathCost "
         "max='3'/></FindPlace>",
         18, 20},
    };
    for (uint32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(run_query(world, agent, cases[i].query).verdict, EMERGE_PLACE_CHOSEN);
        const place_report *report = report_of(world, agent);
        assert_in_range(report->count, cases[i].fewest, cases[i].most);
        for (uint32_t k = 0; k < report->count; k++) {
            assert_true(clearance_at(&plan, report->candidates[k].position) > 0.39F);
        }
    }
    free(plan.heights);
}

static void each_test_measures_what_the_manual_says(void **state) {
    emerge_world *world = *state;
    const emerge_id agent = open_yard(world);
    emerge_volume_desc mud;
    OK(emerge_volume_desc_init(&mud, sizeof mud));
    mud.area = 40;
    mud.position = (emerge_vec3){10.5F, 14.5F, 0};
    OK(emerge_volume_create(world, &mud, NULL));
    build(world, 12, 14, 1, 1.2F);
    set_team(world, add_body(world, 7.5F, 14.5F, 0), 0);
    add_foe(world, 20.5F, 14.5F);
    add_foe(world, 10.5F, 2.5F);
    run_ticks(world, 2, 0.1F);
    const struct {
        const char *name;
        const char *ports;
        float measure, score;
    } cases[] = {
        {"Distance", "weight='2'", 4, 8},
        {"Distance", "best='7'", 4, -3},
        {"Distance", "to='13.5;18.5' best='1' scale='2' curve='square'", 5, -4},
        {"Distance", "weight='-3' curve='root'", 4, -6},
        {"Distance", "weight='5' scale='2' curve='capped'", 4, 5},
        {"ThreatDistance", "weight='1'", 10, 10},
        {"AllyDistance", "min='2'", 3, 0},
        {"Direction", "max='2'", 1.5708F, 0},
        {"Direction", "from='6.5;10.5' max='2'", 0.7854F, 0},
        {"Height", "above='0;0;-2' weight='1'", 2, 2},
        {"InArea", "area='40'", 1, 0},
        {"InArea", "area='0' weight='1'", 0, 0},
        {"Seen", "", 1, 0},
        {"Seen", "stance='crouch' weight='4'", 0.5F, 2},
        {"Hidden", "stance='prone' margin='0' from='20.5;14.5'", 1, 0},
        {"Hidden", "stance='prone' from='20.5;14.5' weight='1'", 0, 0},
        {"LineOfFire", "target='20.5;14.5'", 1, 0},
        {"LineOfFire", "target='20.5;14.5' stance='prone' max='0'", 0, 0},
        {"PathCost", "weight='-1'", 4, -4},
        {"PathDanger", "target='10.5;12.5' weight='-1'", 1.6F, -1.6F},
        {"Test", "value='y(candidate()) * 2' weight='1'", 29, 29},
    };
    for (uint32_t i = 0; i < COUNT_OF(cases); i++) {
        char query[256];
        snprintf(query, sizeof query,
                 "<FindPlace around='10.5;14.5' radius='0'><%s %s/></FindPlace>", cases[i].name,
                 cases[i].ports);
        const emerge_place_candidate winner = run_query(world, agent, query);
        const emerge_place_term term = term_of(world, agent, 0, cases[i].name);
        assert_true(winner.verdict == EMERGE_PLACE_CHOSEN && term.measured && term.line == 1);
        assert_near(term.measure, cases[i].measure, 1e-3);
        assert_near(term.score, cases[i].score, 1e-3);
        assert_near(winner.score, cases[i].score, 1e-3);
    }
}

static void a_rejection_names_its_test_and_its_threat(void **state) {
    emerge_world *world = *state;
    const emerge_id agent = open_yard(world);
    const emerge_id foe = add_known_foe(world, agent, 20, 10);
    const char *query = "<FindPlace radius='0'><Hidden/><Distance weight='1'/></FindPlace>";
    emerge_place_term terms[8];
    uint32_t count;
    assert_int_equal(run_query(world, agent, query).verdict, EMERGE_PLACE_NONE);
    const emerge_place_candidate lost = report_of(world, agent)->candidates[0];
    OK(emerge_get_place_terms(world, agent, 0, terms, sizeof *terms, 8, &count));
    assert_true(lost.verdict == EMERGE_PLACE_REJECTED && lost.other == foe);
    assert_string_equal(emerge_place_test_name(terms[lost.passed].test), "Hidden");
    assert_false(term_of(world, agent, 0, "PathCost").measured);
    OK(emerge_get_shapes(world, agent, EMERGE_LAYER_PLACES, NULL, sizeof(emerge_shape), 0, &count));
    assert_int_equal(count, 2);
    OK(emerge_agent_watch(world, agent, 0));
    assert_int_equal(report_of(world, agent)->count, 0);
}

static void a_foe_that_is_not_known_changes_nothing(void **state) {
    emerge_world *world = *state;
    const emerge_id agent = open_yard(world);
    const char *hide = "<FindPlace><Hidden/><ThreatDistance weight='1'/></FindPlace>";
    const char *pick = "<FindPlace among='bodies' max_age='9' radius='30'/>";
    build(world, 14, 0, 21, 3);
    const emerge_id foe = add_foe(world, 16, 10);
    run_ticks(world, 2, 0.1F);
    assert_place(run_query(world, agent, hide).position, 10.5, 10.5);
    assert_int_equal(run_query(world, agent, pick).found, EMERGE_NONE);

    const emerge_belief rumour = {.body = foe, .position = {20, 3, 0}, .awareness = 1, .team = 1};
    OK(emerge_belief_plant(world, agent, &rumour, sizeof rumour));
    assert_true(run_query(world, agent, hide).position.y > 15);
    assert_place(run_query(world, agent, pick).position, 20, 3);
}

static void a_place_with_no_way_to_it_is_left_out(void **state) {
    emerge_world *world = *state;
    const emerge_id agent = open_yard(world);
    build(world, 14, 0, 21, 3);
    assert_true(run_query(world, agent, "<FindPlace><Distance to='25;10' weight='-1'/></FindPlace>")
                    .position.x < 14);
    assert_true(
        run_query(world, agent,
                  "<FindPlace reachable='false'><Distance to='25;10' weight='-1'/></FindPlace>")
            .position.x > 24);
}

static void mud_and_fire_do_not_put_places_out_of_reach(void **state) {
    emerge_world *world = *state;
    const emerge_id agent = open_yard(world);
    const char *way_out = "<FindPlace><InArea area='2' max='0'/></FindPlace>";
    emerge_volume_desc ground;
    OK(emerge_volume_desc_init(&ground, sizeof ground));
    ground.area = 2;
    ground.radius = 5;
    ground.position = (emerge_vec3){10.5F, 10.5F, 0};
    OK(emerge_volume_create(world, &ground, NULL));
    OK(emerge_set_area_cost(world, 0, 2, 30));
    assert_int_equal(run_query(world, agent, way_out).verdict, EMERGE_PLACE_CHOSEN);
    OK(emerge_set_area_cost(world, 0, 2, EMERGE_IMPASSABLE));
    assert_int_equal(run_query(world, agent, way_out).verdict, EMERGE_PLACE_CHOSEN);
}

static void a_query_waits_for_a_backends_path(void **state) {
    emerge_world *world = *state;
    lent_navigation navigation = {.level = new_world(1, 1), .delay = 2};
    load_heights(navigation.level, 30, 21, NULL);
    build(navigation.level, 14, 0, 21, 3);
    lend_navigation(world, &navigation);
    const emerge_id agent = add_soldier(
        world, 10.5F, 10.5F,
        "<FindPlace radius='6' spacing='3' place='{goal}'><Distance to='25;10.5' weight='-1'/>"
        "<Stop/></FindPlace>");
    run_ticks(world, 30, 0.02F);
    assert_place(position_entry(world, agent, "goal"), 13.5, 10.5);
    emerge_world_destroy(navigation.level);
}

// Some sixty better places are behind the wall, and each takes the backend 0.3 s.
static void a_query_waits_as_long_as_paths_keep_coming(void **state) {
    emerge_world *world = *state;
    lent_navigation navigation = {.level = new_world(1, 1), .delay = 3};
    load_heights(navigation.level, 30, 21, NULL);
    build(navigation.level, 14, 0, 21, 3);
    lend_navigation(world, &navigation);
    const emerge_id agent = add_soldier(
        world, 10.5F, 10.5F,
        "<FindPlace radius='9' spacing='1' place='{goal}'><Distance to='25;10.5' weight='-1'/>"
        "<Stop/></FindPlace>");
    run_ticks(world, 300, 0.1F);
    assert_near(position_entry(world, agent, "goal").x, 13.5, 0.2);
    emerge_world_destroy(navigation.level);
}

static void a_path_is_as_dangerous_as_its_worst_threat(void **state) {
    emerge_world *world = *state;
    const emerge_id agent = open_yard(world);
    const char *query =
        "<FindPlace around='24.5;10.5' radius='0'><PathDanger weight='-1'/></FindPlace>";
    const emerge_place_candidate alone = run_query(world, agent, query);
    assert_true(alone.verdict == EMERGE_PLACE_CHOSEN && alone.score == 0);
    add_known_foe(world, agent, 7.5F, 10.5F);
    add_known_foe(world, agent, 16.5F, 10.5F);
    assert_near(run_query(world, agent, query).score, -0.8 * 6, 1e-3);
}

// The agent and the place are on either side of a wall, in line with its door.
static void a_door_that_the_path_opens_hides_nothing(void **state) {
    emerge_world *world = *state;
    const emerge_id agent = open_yard(world);
    build(world, 14, 0, 10, 3);
    build(world, 14, 11, 10, 3);
    add_door(world, action_named(world, "Open"), (emerge_vec3){14.5F, 10, 0},
             (emerge_vec3){14.5F, 11, 0}, EMERGE_DOOR_SHUT);
    const struct {
        const char *ports, *test;
        bool passes;
    } cases[] = {
        {"around='16.5;10.5'", "Hidden from='2.5;10.5'", false},
        {"around='16.5;10.5'", "Seen from='2.5;10.5'", true},
        {"around='16.5;10.5'", "LineOfFire target='2.5;10.5'", true},
        {"around='16.5;11.3'", "Hidden from='2.5;10.5'", false},
        {"around='16.5;14.5'", "Hidden from='2.5;10.5'", true},
        {"around='16.5;10.5' reachable='false'", "Hidden from='2.5;10.5'", true},
        {"around='12.5;10.5'", "Hidden from='22.5;10.5'", true},
    };
    for (uint32_t i = 0; i < COUNT_OF(cases); i++) {
        char query[256];
        snprintf(query, sizeof query, "<FindPlace %s radius='0'><%s/></FindPlace>", cases[i].ports,
                 cases[i].test);
        assert_int_equal(run_query(world, agent, query).verdict == EMERGE_PLACE_CHOSEN,
                         cases[i].passes);
    }
}

// Each answer is drawn anew, so the answers that differ count the queries.
static emerge_id add_drawer(emerge_world *world, const char *test) {
    char text[256];
    snprintf(text, sizeof text,
             "<FindPlace spacing='0.5' radius='8' random='0' interval='60' place='{goal}'>%s<Stop/>"
             "</FindPlace>",
             test);
    const emerge_id agent = add_soldier(world, 10.5F, 10.5F, text);
    run_ticks(world, 25, 0.02F);
    return agent;
}

static uint32_t answers_within(emerge_world *world, emerge_id agent, uint32_t ticks) {
    uint32_t answers = 0;
    for (; ticks > 0; ticks--) {
        const emerge_vec3 before = position_entry(world, agent, "goal");
        run_ticks(world, 1, 0.02F);
        const emerge_vec3 after = position_entry(world, agent, "goal");
        answers += before.x != after.x || before.y != after.y;
    }
    return answers;
}

static void a_new_threat_makes_a_query_ask_again(void **state) {
    emerge_world *world = *state;
    const emerge_id agent = add_drawer(world, "<ThreatDistance min='1'/>");
    const emerge_id first = add_known_foe(world, agent, 60, 10);
    assert_int_equal(answers_within(world, agent, 4), 1);
    assert_int_equal(answers_within(world, agent, 50), 0);
    OK(emerge_belief_erase(world, agent, first));
    add_known_foe(world, agent, 60, 20);
    assert_int_equal(answers_within(world, agent, 4), 1);
    assert_int_equal(answers_within(world, agent, 400), 0); // The threat lapses meanwhile.

    const emerge_id heedless = add_drawer(world, "<Distance min='1'/>");
    add_known_foe(world, heedless, 60, 30);
    assert_int_equal(answers_within(world, heedless, 50), 0);
}

static void threats_that_come_and_go_cause_few_queries(void **state) {
    emerge_world *world = *state;
    const emerge_id agent = add_drawer(world, "<ThreatDistance min='1'/>");
    uint32_t answers = 0;
    for (int i = 0; i < 25; i++) {
        const emerge_id foe = add_known_foe(world, agent, 60, 10);
        answers += answers_within(world, agent, 3);
        OK(emerge_belief_erase(world, agent, foe));
        answers += answers_within(world, agent, 1);
    }
    assert_in_range(answers, 1, 8);
}

// The way leads round a wall, so only a point of the true path is far from the straight line.
static void a_query_along_a_path_waits_for_it(void **state) {
    emerge_world *world = *state;
    static const char query[] =
        "<FindPlace among='path' around='20.5;10.5' radius='30' reachable='false' place='{goal}'>"
        "<Distance to='14.5;20' weight='-1'/>%s</FindPlace>";
    char text[256];
    lent_navigation navigation = {.level = new_world(1, 1), .delay = 3};
    load_heights(navigation.level, 30, 21, NULL);
    build(navigation.level, 14, 0, 17, 3);
    lend_navigation(world, &navigation);
    snprintf(text, sizeof text, query, "<Stop/>");
    const emerge_id agent = add_soldier(world, 10.5F, 10.5F, text);
    run_ticks(world, 6, 0.02F);
    assert_near(position_entry(world, agent, "goal").y, 17, 1.5);

    // The host cannot wait, and a node waits for 5 s. Then the way counts as straight.
    navigation.delay = UINT32_MAX;
    snprintf(text, sizeof text, query, "");
    assert_near(run_query(world, add_soldier(world, 5.5F, 10.5F, NULL), text).position.y, 10.5,
                0.6);
    const emerge_id patient = add_soldier(world, 7.5F, 10.5F, text);
    run_ticks(world, 49, 0.1F);
    assert_true(fabsf(position_entry(world, patient, "goal").y) > 100);
    run_ticks(world, 4, 0.1F);
    assert_near(position_entry(world, patient, "goal").y, 10.5, 0.6);
    emerge_world_destroy(navigation.level);
}

static void ground_that_was_taken_while_an_agent_was_out_is_given_up(void **state) {
    emerge_world *world = *state;
    const char *nodes = "<FindPlace around='5;5' radius='4' place='{goal}'>"
                        "<Distance to='5;5' weight='-1'/><Stop/></FindPlace>";
    static char bytes[65536];
    uint64_t size;
    const emerge_id first = add_soldier(world, 0, 0, nodes);
    for (int has_rival = 0; has_rival < 2; has_rival++) {
        play(world, 0.3F);
        OK(emerge_agent_take_out(world, first, bytes, sizeof bytes, &size));
        if (has_rival) {
            add_soldier(world, 0, 2, nodes);
        }
        play(world, 0.3F);
        OK(emerge_agent_put_back(world, bytes, size, NULL));
        play(world, 0.5F);
        const emerge_vec3 goal = position_entry(world, first, "goal");
        assert_near(hypotf(goal.x - 5, goal.y - 5), has_rival ? 2.12 : 0, 0.01);
    }
}

static uint32_t read_light(void *calls, emerge_world *world, emerge_call *call) {
    emerge_vec3 at;
    ++*(uint32_t *)calls;
    OK(emerge_get_position(world, call->id, "at", &at));
    OK(emerge_set_real(world, call->id, "level", (double)at.x));
    REFUSED(emerge_call_move(world, call->id, &at), EMERGE_ERROR_ARGUMENT, "cannot give orders");
    return at.y > 11 ? EMERGE_SUCCESS : EMERGE_FAILURE;
}

static void a_callback_judges_only_those_that_could_win(void **state) {
    emerge_world *world = *state;
    const emerge_port ports[] = {{"at", NULL, EMERGE_TYPE_POSITION, EMERGE_PORT_IN},
                                 {"level", NULL, EMERGE_TYPE_REAL, EMERGE_PORT_OUT}};
    uint32_t calls = 0;
    emerge_node_desc desc;
    OK(emerge_node_desc_init(&desc, sizeof desc));
    desc.ports = ports;
    desc.port_count = 2;
    desc.port_size = sizeof *ports;
    desc.context = &calls;
    desc.tick = read_light;
    OK(emerge_node_declare(world, "ReadLight", &desc));
    load_heights(world, 30, 21, NULL);
#define DARK                                                                                       \
    "<FindPlace spacing='1' place='{goal}'><Test value='glare' max='9'>"                           \
    "<ReadLight at='{candidate()}' level='{glare}'/></Test></FindPlace>"
    const emerge_id agent = add_soldier(world, 10.5F, 10.5F, "<RunOnce>" DARK "</RunOnce>");
    run_ticks(world, 4, 0.01F);
    assert_place(position_entry(world, agent, "goal"), 8.5, 11.5);
    assert_in_range(calls, 10, 25);

    OK(emerge_set_real(world, agent, "glare", -1));
    const uint64_t before = hash_of(world);
    assert_place(run_query(world, agent, DARK).position, 8.5, 11.5);
    assert_int_equal(hash_of(world), before);
}

static void spots_are_scored_by_their_properties_and_claimed(void **state) {
    emerge_world *world = *state;
    const char *nodes =
        "<FindPlace among='spots' tags='1' found='{chest}'>"
        "<Test value=\"property(candidate(), 'gold')\" weight='1'/><Stop/></FindPlace>";
    const emerge_id chests[] = {add_spot(world, 1, 0, 1), add_spot(world, 5, 0, 1),
                                add_spot(world, 9, 0, 1), add_spot(world, 2, 0, 2)};
    const double gold[] = {1, 9, 5, 99};
    for (int i = 0; i < 4; i++) {
        OK(emerge_set_real(world, chests[i], "gold", gold[i]));
    }
    const emerge_id thieves[] = {add_soldier(world, 0, 0, nodes), add_soldier(world, 0, 2, nodes)};
    play(world, 0.5F);
    assert_int_equal(holder_of(world, chests[1], 1), thieves[0]);
    assert_int_equal(handle_of(world, thieves[1], "chest"), chests[2]);
}

static void allies_keep_off_claimed_ground_until_it_is_given_up(void **state) {
    emerge_world *world = *state;
    const char *nodes = "<FindPlace around='5;5' radius='4' interval='0.2' place='{goal}'>"
                        "<Distance to='5;5' weight='-1'/><Stop/></FindPlace>";
    const emerge_id agents[] = {add_soldier(world, 0, 0, nodes), add_soldier(world, 0, 2, nodes),
                                add_soldier(world, 0, 4, nodes)};
    set_team(world, agents[2], 1);
    for (int tick = 0; tick < 10; tick++) {
        play(world, tick ? 0.1F : 0.2F);
        const emerge_vec3 second = position_entry(world, agents[1], "goal");
        assert_place(position_entry(world, agents[0], "goal"), 5, 5);
        assert_near(hypotf(second.x - 5, second.y - 5), 2.12, 0.01);
        assert_place(position_entry(world, agents[2], "goal"), 5, 5);
    }
    OK(emerge_body_destroy(world, agents[0]));
    play(world, 0.6F);
    assert_place(position_entry(world, agents[1], "goal"), 5, 5);
}

static int64_t count_restarts(emerge_world *world, const char *loyalty, float sway) {
    char nodes[512];
    snprintf(nodes, sizeof nodes,
             "<FindPlace interval='0.1' claim='false' %s place='{goal}'><Distance to='{lure}' "
             "weight='-1'/>"
             "<Sequence><Script code='starts += 1'/><Stop/></Sequence></FindPlace>",
             loyalty);
    const emerge_id agent = add_soldier(world, 0, 0, nodes);
    OK(emerge_set_integer(world, agent, "starts", 0));
    for (int turn = 0; turn < 6; turn++) {
        OK(emerge_set_position(world, agent, "lure",
                               &(emerge_vec3){0.75F + (turn % 2 ? sway : -sway), 3, 0}));
        play(world, 0.5F);
    }
    const int64_t starts = integer_of(world, agent, "starts");
    OK(emerge_body_destroy(world, agent));
    return starts - 1;
}

static void an_answer_is_kept_until_another_is_clearly_better(void **state) {
    emerge_world *world = *state;
    OK(emerge_entry_declare(world, "lure", EMERGE_TYPE_POSITION));
    OK(emerge_entry_declare(world, "starts", EMERGE_TYPE_INTEGER));
    assert_int_equal(count_restarts(world, "", 0.3F), 0);
    assert_int_equal(count_restarts(world, "loyalty='0'", 0.3F), 5);
    assert_int_equal(count_restarts(world, "", 2), 5);
}

static void a_draw_is_even_among_the_best(void **state) {
    emerge_world *world = *state;
    const emerge_id agent = add_soldier(world, 0, 0, NULL);
    const emerge_id spots[] = {add_spot(world, 1, 0, 0), add_spot(world, 2, 0, 0),
                               add_spot(world, 0, 2.5F, 0), add_spot(world, 4, 0, 0)};
    uint32_t wins[4] = {0};
    for (int draw = 0; draw < 300; draw++) {
        run_ticks(world, 1, 0.01F);
        const emerge_id won =
            run_query(world, agent,
                      "<FindPlace among='spots' random='2'><PathCost weight='-1'/></FindPlace>")
                .found;
        for (int i = 0; i < 4; i++) {
            wins[i] += won == spots[i];
        }
    }
    for (int i = 0; i < 3; i++) {
        assert_in_range(wins[i], 70, 130);
    }
    assert_int_equal(wins[3], 0);
}

static void a_query_that_fails_lets_the_next_branch_run_on(void **state) {
    emerge_world *world = *state;
    load_heights(world, 30, 21, NULL);
    OK(emerge_entry_declare(world, "starts", EMERGE_TYPE_INTEGER));
    const emerge_id agent = add_soldier(
        world, 10.5F, 10.5F,
        "<ReactiveFallback><FindPlace radius='5' place='{goal}'><Hidden from='25;10.5'/><Stop/>"
        "</FindPlace><Sequence><Script code='starts += 1'/><Stop/></Sequence>"
        "</ReactiveFallback>");
    OK(emerge_set_integer(world, agent, "starts", 0));
    play(world, 3);
    assert_int_equal(integer_of(world, agent, "starts"), 1);
    build(world, 14, 8, 5, 3);
    play(world, 1);
    assert_place(position_entry(world, agent, "goal"), 10.5, 10.5);
}

static void mistakes_are_refused_with_their_cause(void **state) {
    emerge_world *world = *state;
    const emerge_id agent = open_yard(world);
    emerge_place_candidate winner;
    const char *const at_load[][2] = {
        {"<FindPlace around='{candidate()}'/>", "candidate() has a value only"},
        {"<FindPlace><Test if='true' _skipIf='has(candidate(), 1)'/></FindPlace>",
         "has a value only"},
        {"<Sequence><Hidden/></Sequence>", "belongs directly in a FindPlace"},
        {"<FindPlace><Distance/></FindPlace>", "would do nothing"},
        {"<FindPlace><Stop/><Hidden/></FindPlace>", "at most one node"},
        {"<FindPlace tags='1'/>", "only among spots"},
        {"<FindPlace><Test value='1'/></FindPlace>", "together with"},
        {"<FindPlace><Test><Stop/></Test></FindPlace>", "host's callback"},
        {"<FindPlace><Hidden _while='true'/></FindPlace>", "only _skipIf"},
        {"<FindPlace radius='1000'/>", "at most 64 times"},
        {"<FindPlace spacing='0'/>", "'spacing'"},
        {"<FindPlace min_radius='20'/>", "'min_radius'"},
        {"<FindPlace><Distance min='3' max='2'/></FindPlace>", "above its 'max'"},
        {"<FindPlace><InArea area='64'/></FindPlace>", "'area'"},
        {"<FindPlace><Direction max='90'/></FindPlace>", "radians"},
        {"<FindPlace><Hidden min='50'/></FindPlace>", "from 0 to 1"},
        {"<FindPlace><Height min='1' curve='root'/></FindPlace>", "'curve'"},
        {"<FindPlace interval='1'/>", "needs one"},
    };
    const char *const at_run[][2] = {
        {"<FindPlace radius='{time() + 1000}'/>", "at most 64 times"},
        {"<FindPlace><Distance min='{time() + 3}' max='2'/></FindPlace>", "above 'max'"},
        {"<FindPlace><Test if='sees(candidate())'/></FindPlace>", "position"},
        {"<Stop/>", "must hold one FindPlace"},
    };
    for (uint32_t i = 0; i < COUNT_OF(at_load); i++) {
        REFUSED(try_query(world, agent, at_load[i][0], &winner), EMERGE_ERROR_FORMAT,
                at_load[i][1]);
    }
    for (uint32_t i = 0; i < COUNT_OF(at_run); i++) {
        REFUSED(try_query(world, agent, at_run[i][0], &winner), EMERGE_ERROR_ARGUMENT,
                at_run[i][1]);
    }
}

static void a_pick_of_a_spot_is_explained_too(void **state) {
    emerge_world *world = *state;
    add_spot(world, 3, 0, 1);
    add_spot(world, 1, 0, 2);
    const emerge_id agent = add_soldier(world, 0, 0, "<PickSpot tags='1'/>");
    run_ticks(world, 1, 0.1F);
    const place_report *report = report_of(world, agent);
    assert_int_equal(report->count, 2);
    for (uint32_t i = 0; i < 2; i++) {
        const bool fits = report->candidates[i].position.x == 3;
        assert_int_equal(report->candidates[i].verdict,
                         fits ? EMERGE_PLACE_CHOSEN : EMERGE_PLACE_REJECTED);
        assert_near(term_of(world, agent, i, "Distance").score, fits ? -3 : 0, 0);
    }
}

#define HOLD                                                                                       \
    "<FindCover target='25.5;10.5' distance='12' line_of_fire='false' "                            \
    "cover='{post}'><ReactiveSequence>"                                                            \
    "<Inverter><IsFlanked cover='{post}' by='{flanker}'/></Inverter>"                              \
    "<HideInCover cover='{post}' target='25.5;10.5'/></ReactiveSequence></FindCover>"

static void cover_hides_from_all_threats_where_it_can(void **state) {
    emerge_world *world = *state;
    load_heights(world, 30, 21, NULL);
    build(world, 14, 10, 1, 3);
    build(world, 8, 0, 12, 3);
    const emerge_id pillar = add_cover(world, 13.5F, 10.5F, 3, 0);
    const emerge_id wall = add_cover(world, 7.5F, 6.5F, 3, 0);
    const emerge_id soldier = add_soldier(world, 11.5F, 10.5F, HOLD);
    add_known_foe(world, soldier, 20.5F, 2.5F);
    add_known_foe(world, soldier, 20.5F, 18.5F);
    play(world, 0.2F);
    assert_int_equal(handle_of(world, soldier, "post"), wall);
    OK(emerge_spot_destroy(world, wall));
    play(world, 0.5F);
    assert_int_equal(handle_of(world, soldier, "post"), pillar);
}

static void a_threat_behind_a_wall_does_not_flank(void **state) {
    emerge_world *world = *state;
    load_heights(world, 30, 21, NULL);
    build(world, 14, 9, 3, 1);
    build(world, 6, 0, 21, 3);
    const emerge_id cover = add_cover(world, 13.5F, 10.5F, 1, 2);
    const emerge_id soldier = add_soldier(world, 11.5F, 10.5F, HOLD);
    const emerge_id foe = add_known_foe(world, soldier, 2.5F, 10.5F);
    play(world, 1.5F);
    assert_int_equal(holder_of(world, cover, 1), soldier);
    assert_int_equal(handle_of(world, soldier, "flanker"), EMERGE_NONE);
    build(world, 6, 9, 3, 0);
    play(world, 0.3F);
    assert_int_equal(handle_of(world, soldier, "flanker"), foe);
}

static void a_threat_flanks_one_who_rises_into_its_view(void **state) {
    emerge_world *world = *state;
    load_heights(world, 30, 21, NULL);
    build(world, 14, 9, 3, 1);
    build(world, 12, 9, 3, 1.2F);
    add_cover(world, 13.5F, 10.5F, 1, 2);
    const emerge_id soldier = add_soldier(world, 13.5F, 10.5F, HOLD);
    set_stance(world, soldier, EMERGE_STANCE_CROUCH);
    const emerge_id foe = add_known_foe(world, soldier, 2.5F, 10.5F);
    run_ticks(world, 10, 0.1F);
    assert_int_equal(handle_of(world, soldier, "flanker"), EMERGE_NONE);
    set_stance(world, soldier, EMERGE_STANCE_STAND);
    run_ticks(world, 3, 0.1F);
    assert_int_equal(handle_of(world, soldier, "flanker"), foe);
}

TESTS(WORLD_TEST(a_threat_flanks_one_who_rises_into_its_view),
      WORLD_TEST(a_query_waits_as_long_as_paths_keep_coming),
      WORLD_TEST(a_path_is_as_dangerous_as_its_worst_threat),
      WORLD_TEST(a_door_that_the_path_opens_hides_nothing),
      WORLD_TEST(a_new_threat_makes_a_query_ask_again),
      WORLD_TEST(threats_that_come_and_go_cause_few_queries),
      WORLD_TEST(mud_and_fire_do_not_put_places_out_of_reach),
      WORLD_TEST(a_query_waits_for_a_backends_path), WORLD_TEST(a_query_along_a_path_waits_for_it),
      WORLD_TEST(ground_that_was_taken_while_an_agent_was_out_is_given_up),
      WORLD_TEST(candidates_lie_on_walkable_ground),
      WORLD_TEST(each_test_measures_what_the_manual_says),
      WORLD_TEST(a_rejection_names_its_test_and_its_threat),
      WORLD_TEST(a_foe_that_is_not_known_changes_nothing),
      WORLD_TEST(a_place_with_no_way_to_it_is_left_out),
      WORLD_TEST(a_callback_judges_only_those_that_could_win),
      WORLD_TEST(spots_are_scored_by_their_properties_and_claimed),
      WORLD_TEST(allies_keep_off_claimed_ground_until_it_is_given_up),
      WORLD_TEST(an_answer_is_kept_until_another_is_clearly_better),
      WORLD_TEST(a_draw_is_even_among_the_best),
      WORLD_TEST(a_query_that_fails_lets_the_next_branch_run_on),
      WORLD_TEST(mistakes_are_refused_with_their_cause),
      WORLD_TEST(a_pick_of_a_spot_is_explained_too),
      WORLD_TEST(cover_hides_from_all_threats_where_it_can),
      WORLD_TEST(a_threat_behind_a_wall_does_not_flank))
