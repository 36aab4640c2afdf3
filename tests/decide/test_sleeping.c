// A tree that sleeps gives the results of its twin, which is watched and so is always ticked.
#include "support/soldiers.h"

#include <stdio.h>
#include <string.h>

#define ONE_OF(seed, texts) (texts)[random_below(seed, COUNT_OF(texts))]

enum {
    TREES_TRIED = 300,
    TICKS = 120,
    ALL_TICKS = TREES_TRIED * TICKS,
    MOST_EVENTS = 256
};

static const char *const conditions[] = {"a == 1",
                                         "b != 0",
                                         "a + b == 2",
                                         "squad.s == 1",
                                         "count(2) == 0",
                                         "nearest() != none",
                                         "heard()",
                                         "hurt()",
                                         "a == 0",
                                         "b == 0",
                                         "alert() != 0",
                                         "tracked() != none",
                                         "own_target() != none",
                                         "is_tracked(own_target())",
                                         "is_set(c)",
                                         "a != 2",
                                         "since_seen(2) > 1",
                                         "changed(0, 0.5) != none",
                                         "missing(0, 9, 2) != none",
                                         "moved() != none",
                                         "floor(time()) == 2",
                                         "random() > 0.9"};

static const char *const scripts[] = {"a = 1",     "a = 0",       "b = 1",  "b = a",
                                      "b = 2 - b", "squad.s = a", "c := 1", "a = a"};

static const char *const guards[] = {"_skipIf", "_failureIf", "_successIf", "_while"};
static const char *const afterwards[] = {"_onSuccess", "_onFailure", "_onHalted", "_post"};

static const char *const leaves[] = {"AlwaysSuccess",
                                     "AlwaysFailure",
                                     "Wait seconds='0.43'",
                                     "Wait seconds='{b}'",
                                     "Dig",
                                     "Stop",
                                     "Stance stance='crouch'",
                                     "WaitForEvent event='Bell'",
                                     "PickTarget attitude='foe' target='{t}'",
                                     "CountTargets tags='2'",
                                     "Mark target='{nearest()}' tags='2' seconds='0.6'",
                                     "CountTargets count='{n}'",
                                     "PickSpot tags='1' spot='{t}'",
                                     "PickSpot tags='1' prefer='random'",
                                     "PickSpot tags='1' max_distance='2'",
                                     "MoveTo goal='2;0;0' speed='2'",
                                     "MoveTo goal='-3;1;0'",
                                     "MoveTo goal='{goal}' speed='1'",
                                     "Flee from='1;1;0' distance='3'",
                                     "Wander range='2'",
                                     "Wander centre='1;0;0' range='2'",
                                     "UseSpot spot='{post}' speed='2'",
                                     "UseSpot spot='{post}' seconds='0.9'",
                                     "Claim spot='{post}'",
                                     "LookAround seconds='0.5'",
                                     "RaiseEvent event='Hey'",
                                     "UnsetBlackboard key='c'",
                                     "SetBlackboard value='1' output_key='b'",
                                     "Pure value='{a}'",
                                     "Pure value='{b}'",
                                     "Pure value='{a + b}'",
                                     "Count",
                                     "WasEntryUpdated entry='a'",
                                     "WasEntryUpdated entry='squad.s'",
                                     "Stop",
                                     "Dig"};

static const char *const decorators[] = {"Inverter",
                                         "ForceSuccess",
                                         "ForceFailure",
                                         "KeepRunningUntilFailure",
                                         "Repeat num_cycles='5'",
                                         "RetryUntilSuccessful num_attempts='4'",
                                         "RunOnce",
                                         "Precondition if='a == 1' else='RUNNING'",
                                         "Delay delay_msec='330'",
                                         "Timeout msec='710'",
                                         "Cooldown seconds='0.77'",
                                         "Claim spot='{post}'",
                                         "UseSpot spot='{post}'",
                                         "SkipUnlessUpdated entry='b'",
                                         "WaitValueUpdate entry='a'",
                                         "WaitValueUpdate entry='squad.s'",
                                         "LoopInt queue='1;0;2' value='{a}'",
                                         "LoopInt queue='{b}' if_empty='RUNNING'",
                                         "Chance probability='0.5'"};

static const char *const controls[] = {"ReactiveSequence",
                                       "ReactiveFallback",
                                       "ReactiveSequence",
                                       "ReactiveFallback",
                                       "Sequence",
                                       "Fallback",
                                       "Sequence",
                                       "Fallback",
                                       "SequenceWithMemory",
                                       "Parallel success_count='1'",
                                       "Parallel",
                                       "ParallelAll",
                                       "IfThenElse",
                                       "WhileDoElse",
                                       "UtilitySelector reactive='true'",
                                       "RandomSelector",
                                       "AsyncSequence",
                                       "AsyncFallback",
                                       "TryCatch catch_on_halt='true'",
                                       "Finally",
                                       "Finally",
                                       "Service interval='0.9'"};

static const char *const manners[] = {"",
                                      "",
                                      "complete='all'",
                                      "select='random'",
                                      "select='utility'",
                                      "utility='a'",
                                      "on_enter='b = a'",
                                      "on_exit='a = 0'"};

static const char *const triggers[] = {"on='success'",
                                       "on='failure'",
                                       "on='completion'",
                                       "on='completion' delay='0.6'",
                                       "event='Bell'",
                                       "event='Bell' delay='0.3'",
                                       "delay='1.1'",
                                       "if='a == 1'",
                                       "if='a == 2' restart='true'",
                                       "if='b == 1' delay='0.4'",
                                       "if='heard()'",
                                       "if='nearest() != none' priority='1'"};

static const char *const targets[] = {"A", "B", "C", "D", "E", "A", "B", "@success"};

typedef struct writer {
    uint64_t *seed;
    char xml[16384];
} writer;

static void add_text(writer *out, const char *before, const char *text, const char *after) {
    size_t length = strlen(out->xml);
    snprintf(out->xml + length, sizeof out->xml - length, "%s%s%s", before, text, after);
}

static void add_guards(writer *out) {
    if (random_below(out->seed, 6) == 0) {
        add_text(out, " ", ONE_OF(out->seed, guards), "=");
        add_text(out, "'", ONE_OF(out->seed, conditions), "'");
    }
    if (random_below(out->seed, 12) == 0) {
        add_text(out, " ", ONE_OF(out->seed, afterwards), "=");
        add_text(out, "'", ONE_OF(out->seed, scripts), "'");
    }
}

static void add_leaf(writer *out) {
    uint32_t sort = random_below(out->seed, 12);
    if (sort < 3) {
        add_text(out, "<ScriptCondition code='", ONE_OF(out->seed, conditions), "'");
    } else if (sort == 3) {
        add_text(out, "<Script code='", ONE_OF(out->seed, scripts), "'");
    } else {
        add_text(out, "<", ONE_OF(out->seed, leaves), "");
    }
    add_guards(out);
    add_text(out, "", "", "/>");
}

static void add_node(writer *out, uint32_t depth) {
    if (depth == 3 || (depth > 0 && random_below(out->seed, 3) == 0)) {
        add_leaf(out);
        return;
    }
    bool decorates = random_below(out->seed, 4) == 0;
    const char *head = decorates ? ONE_OF(out->seed, decorators) : ONE_OF(out->seed, controls);
    char tag[32];
    snprintf(tag, sizeof tag, "%.*s", (int)strcspn(head, " "), head);
    add_text(out, "<", head, "");
    add_guards(out);
    add_text(out, "", "", ">");
    bool is_pair = strcmp(tag, "Service") == 0 || strcmp(tag, "Finally") == 0;
    uint32_t children = is_pair ? 2 : 2 + random_below(out->seed, 2);
    for (uint32_t i = decorates ? 1 : children; i > 0; i--) {
        add_node(out, depth + 1);
    }
    add_text(out, "</", tag, ">");
}

static void add_group(writer *out, const char *tag) {
    if (random_below(out->seed, 4) == 0) {
        add_text(out, "<", tag, ">");
        add_node(out, 2);
        add_text(out, "</", tag, ">");
    }
}

static void open_state(writer *out, const char *name) {
    add_text(out, "<State name='", name, "' ");
    if (random_below(out->seed, 4) == 0) {
        add_text(out, "if='", ONE_OF(out->seed, conditions), "' ");
    }
    add_text(out, "", ONE_OF(out->seed, manners), ">");
    add_group(out, "Background");
    for (uint32_t tasks = random_below(out->seed, 3); tasks > 0; tasks--) {
        add_node(out, 2 + random_below(out->seed, 2));
    }
    for (uint32_t transitions = random_below(out->seed, 3); transitions > 0; transitions--) {
        add_text(out, "<Transition ", ONE_OF(out->seed, triggers), "");
        add_text(out, " to='", ONE_OF(out->seed, targets), "'/>");
    }
}

static void write_state_tree(writer *out) {
    add_text(out, "", "", "<StateTree ID='T'>");
    add_group(out, "Evaluators");
    add_group(out, "GlobalTasks");
    // A holds B and C, and D and E stand beside it.
    const char *const states[][2] = {{"A", ""},
                                     {"B", "</State>"},
                                     {"C", "</State></State>"},
                                     {"D", "</State>"},
                                     {"E", "</State></StateTree>"}};
    for (uint32_t i = 0; i < COUNT_OF(states); i++) {
        open_state(out, states[i][0]);
        add_text(out, "", "", states[i][1]);
    }
}

static void write_behavior_tree(writer *out) {
    add_text(out, "", "", "<BehaviorTree ID='T'>");
    add_node(out, 0);
    add_text(out, "", "", "</BehaviorTree>");
}

// It counts its calls in its context, which changes none of its results.
static uint32_t pure(void *context, emerge_world *world, emerge_call *call) {
    const uint32_t results[] = {EMERGE_FAILURE, EMERGE_SUCCESS, EMERGE_RUNNING, EMERGE_SKIPPED};
    int64_t value = 0;
    emerge_get_integer(world, call->id, "value", &value);
    ++*(uint32_t *)context;
    return results[value & 3];
}

static uint32_t count(void *context, emerge_world *world, emerge_call *call) {
    (void)world;
    (void)call;
    return ++*(uint32_t *)context % 7 ? EMERGE_RUNNING : EMERGE_SUCCESS;
}

typedef struct twin {
    emerge_world *world;
    emerge_id agent;
    emerge_id other;
    emerge_id hivemind;
    emerge_id spot;
    emerge_id post;
    uint32_t pure_calls;
    uint32_t other_calls;
} twin;

static void declare_nodes(twin *it) {
    emerge_world *world = it->world;
    const emerge_port value = {"value", NULL, EMERGE_TYPE_INTEGER, EMERGE_PORT_IN};
    emerge_node_desc desc;
    OK(emerge_node_desc_init(&desc, sizeof desc));
    desc.tick = count;
    desc.context = &it->other_calls;
    OK(emerge_node_declare(world, "Count", &desc));
    desc.tick = pure;
    desc.context = &it->pure_calls;
    desc.ports = &value;
    desc.port_size = sizeof value;
    desc.port_count = 1;
    desc.pure = 1;
    OK(emerge_node_declare(world, "Pure", &desc));
    OK(emerge_action_declare(world, "Dig", NULL, 0, 0, NULL));
}

static void open_twin(twin *it, const char *xml, bool is_watched) {
    emerge_world *world = new_world(1, 1);
    const char *const entries[] = {"a", "b", "squad.s", "c"};
    const emerge_sight_desc eyes = sight_of(10, 360);
    emerge_id tree;
    *it = (twin){.world = world};
    declare_nodes(it);
    for (uint32_t i = 0; i < COUNT_OF(entries); i++) {
        OK(emerge_entry_declare(world, entries[i], EMERGE_TYPE_INTEGER));
    }
    OK(emerge_entry_declare(world, "post", EMERGE_TYPE_HANDLE));
    OK(emerge_entry_declare(world, "goal", EMERGE_TYPE_HANDLE));
    OK(try_tree(world, xml, &tree));
    it->agent = add_agent(world, 0, 0, tree);
    it->other = add_body(world, 50, 0, 0);
    set_team(world, it->other, 0);
    it->hivemind = add_hivemind(world, hivemind_desc(), (emerge_id[]){it->agent, EMERGE_NONE});
    for (uint32_t i = 0; i < 3; i++) {
        OK(emerge_set_integer(world, it->agent, entries[i], 0));
    }
    it->post = add_spot(world, -2, -2, 8);
    OK(emerge_set_handle(world, it->agent, "post", it->post));
    OK(emerge_set_handle(world, it->agent, "goal", it->post));
    OK(emerge_sight_create(world, it->agent, &eyes, NULL));
    OK(emerge_hearing_create(world, it->agent, NULL, NULL));
    OK(emerge_agent_watch(world, it->agent, is_watched));
}

static emerge_status change_post(twin *it, uint32_t number) {
    emerge_world *world = it->world;
    emerge_spot_desc post;
    OK(emerge_spot_get(world, it->post, &post, sizeof post));
    post.position.x += 1;
    post.forward.y = (float)(number == 1);
    return emerge_spot_set(world, it->post, &post);
}

static emerge_status change_scene(twin *it, uint32_t sort, uint32_t number) {
    emerge_world *world = it->world;
    const emerge_sound sound = {.position = {1, 1, 0}, .loudness = 9, .tags = 1};
    switch (sort) {
    case 0:
        place(world, it->other, number ? 3 : 50, 0);
        return EMERGE_OK;
    case 1:
        set_team(world, it->other, number);
        return emerge_body_set_tags(world, it->other, number);
    case 2:
        return number ? emerge_emit_sounds(world, &sound, sizeof sound, 1)
                      : emerge_report_damage(world, it->agent, &sound, sizeof sound);
    case 3:
        return emerge_hivemind_set_alert(world, it->hivemind, number == 1, NULL);
    case 4:
        OK(it->spot ? emerge_spot_destroy(world, it->spot) : EMERGE_OK);
        it->spot = add_spot(world, 3, 0, number);
        return EMERGE_OK;
    case 5:
        return emerge_agent_set_attitude(world, it->agent, it->other, number + 1);
    case 6:
        return emerge_shift_origin(world, &(emerge_vec3){0.3F, 0, 0});
    case 7:
        return change_post(it, number);
    case 8:
        return emerge_agent_set_max_speed(world, it->agent, 1 + (float)number);
    case 9:
        return emerge_set_handle(world, it->agent, "goal", number ? it->other : it->post);
    default:
        return emerge_agent_set_hivemind(world, it->agent, number ? it->hivemind : EMERGE_NONE);
    }
}

static emerge_status meddle(twin *it, uint32_t sort, uint32_t number) {
    emerge_world *world = it->world;
    const emerge_id ticket = intent_of(world, it->agent).ticket;
    switch (sort) {
    case 0:
    case 1:
        return emerge_set_integer(world, it->agent, "a", number);
    case 2:
        return emerge_set_column(world, &it->agent, "b", EMERGE_TYPE_INTEGER, &(int64_t){number}, 8,
                                 1);
    case 3:
        return emerge_set_integer(world, it->hivemind, "s", number);
    case 4:
        return emerge_agent_send_event(world, it->agent, "Bell", EMERGE_TYPE_ANY, NULL);
    case 5:
        return ticket ? emerge_ticket_finish(world, ticket, number) : EMERGE_OK;
    case 6:
        return emerge_agent_suspend(world, it->agent, number == 0 && ticket);
    case 7:
        return emerge_agent_set_think_period(world, it->agent, number == 0 ? 2 : 1);
    default:
        return change_scene(it, sort - 8, number);
    }
}

// Only the watched twin has traces, and tells of its states.
static uint64_t digest_events(emerge_world *world) {
    static emerge_event events[MOST_EVENTS];
    uint32_t total;
    uint64_t digest = 0;
    OK(emerge_get_events(world, events, sizeof *events, MOST_EVENTS, &total));
    for (const emerge_event *event = events; event < events + total; event++) {
        if (event->type != EMERGE_EVENT_TRACE && event->type != EMERGE_EVENT_STATE_ENTERED &&
            event->type != EMERGE_EVENT_STATE_EXITED) {
            digest = 31 * digest + event->type + event->other + event->ticket;
        }
    }
    return digest;
}

static bool are_alike(const twin *one, const twin *other) {
    return hash_of(one->world) == hash_of(other->world) && one->other_calls == other->other_calls &&
           digest_events(one->world) == digest_events(other->world);
}

// Returns in how many ticks the twin that may sleep was less awake than the other.
static uint32_t compare_twins(const char *xml, float interval, uint64_t *seed) {
    const float steps[] = {0.05F, 0.05F, 0.016F, 0.13F, 0};
    twin twins[2];
    uint32_t slept = 0;
    for (twin *it = twins; it < twins + 2; it++) {
        open_twin(it, xml, it > twins);
        emerge_world *world = it->world;
        OK(emerge_agent_set_think_interval(world, it->agent, interval));
    }
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        const uint32_t sort = random_below(seed, 100);
        const uint32_t number = random_below(seed, 3);
        const float dt = ONE_OF(seed, steps);
        for (twin *it = twins; it < twins + 2; it++) {
            emerge_world *world = it->world;
            OK(sort < 19 ? meddle(it, sort, number) : EMERGE_OK);
            OK(emerge_tick(world, dt));
            OK(emerge_move_agents(world, NULL, dt));
        }
        if (!are_alike(&twins[0], &twins[1])) {
            fail_msg("the twins differ after tick %u of %s", tick, xml);
        }
        slept += stats_of(twins[1].world).trees_awake - stats_of(twins[0].world).trees_awake;
    }
    emerge_world_destroy(twins[0].world);
    emerge_world_destroy(twins[1].world);
    return slept;
}

static uint32_t compare_random_trees(void (*write_tree)(writer *out), float interval) {
    uint64_t seed = 1;
    uint32_t slept = 0;
    for (uint32_t i = 0; i < TREES_TRIED; i++) {
        writer out = {&seed, "<root BTCPP_format='4'>"};
        write_tree(&out);
        add_text(&out, "", "", "</root>");
        slept += compare_twins(out.xml, interval, &seed);
    }
    return slept;
}

static void sleeping_changes_no_result(void **state) {
    (void)state;
    assert_in_range(compare_random_trees(write_behavior_tree, 0), ALL_TICKS / 4, ALL_TICKS);
    assert_in_range(compare_random_trees(write_state_tree, 0), ALL_TICKS / 8, ALL_TICKS);
}

static void sleeping_changes_no_result_on_an_interval(void **state) {
    (void)state;
    assert_in_range(compare_random_trees(write_behavior_tree, 0.15F), ALL_TICKS / 20, ALL_TICKS);
    assert_in_range(compare_random_trees(write_state_tree, 0.15F), ALL_TICKS / 40, ALL_TICKS);
}

// A control whose last child is skipped ends by the children before it, even if they have slept.
static void sleeping_children_still_count(void **state) {
    (void)state;
    uint64_t seed = 1;
    compare_twins(TREES(MAIN("<ReactiveFallback><ReactiveSequence><AlwaysSuccess/>"
                             "<Stop _while='1 > time()'/></ReactiveSequence>"
                             "<RaiseEvent event='Hey'/></ReactiveFallback>")),
                  0, &seed);
}

static void a_selection_that_finds_nothing_still_draws(void **state) {
    (void)state;
    uint64_t seed = 1;
    compare_twins("<StateTree ID='T' select='random'><State name='A' if='a == 5'/></StateTree>", 0,
                  &seed);
}

static void only_a_pure_callback_is_spared(void **state) {
    (void)state;
    twin it;
    open_twin(&it, TREES(MAIN("<ReactiveFallback><Pure value='{a}'/><Count/></ReactiveFallback>")),
              false);
    emerge_world *world = it.world;
    run_ticks(world, 5, 0.1F);
    assert_true(it.pure_calls == 1 && it.other_calls == 5);
    OK(emerge_set_integer(world, it.agent, "a", 1));
    run_ticks(world, 20, 0.1F);
    assert_true(it.pure_calls == 3 && it.other_calls == 5);
    emerge_world_destroy(world);
}

static emerge_id load_soldier(emerge_world *world) {
    const emerge_port at = {"at", NULL, EMERGE_TYPE_POSITION, EMERGE_PORT_IN};
    emerge_id tree;
    OK(emerge_enum_declare(world, "PATROL", 1));
    OK(emerge_entry_declare(world, "ammo", EMERGE_TYPE_REAL));
    OK(emerge_action_declare(world, "Shoot", &at, sizeof at, 1, NULL));
    OK(emerge_action_declare(world, "Reload", NULL, 0, 0, NULL));
    OK(emerge_tree_load_file(world, EMERGE_SOURCE_DIR "/examples/shooter/trees/soldier.xml",
                             &tree));
    return tree;
}

static uint32_t wakings_in(emerge_world *world, uint32_t ticks) {
    uint32_t wakings = 0;
    for (; ticks > 0; ticks--) {
        run_ticks(world, 1, 0.05F);
        OK(emerge_move_agents(world, NULL, 0.05F));
        wakings += stats_of(world).trees_awake;
    }
    return wakings;
}

static void guards_sleep_until_a_foe_shows(void **state) {
    emerge_world *world = *state;
    const emerge_id tree = load_soldier(world);
    const emerge_sight_desc eyes = sight_of(30, 360);
    emerge_id sentries[3] = {add_agent(world, 0, 0, tree), add_agent(world, 2, 0, tree)};
    add_hivemind(world, hivemind_desc(), sentries);
    for (int i = 0; i < 2; i++) {
        OK(emerge_sight_create(world, sentries[i], &eyes, NULL));
        OK(emerge_set_real(world, sentries[i], "ammo", 1));
    }
    wakings_in(world, 5);
    assert_int_equal(wakings_in(world, 100), 0);

    add_spot(world, 0, 10, 1);
    add_spot(world, 10, 10, 1);
    add_spot(world, 10, 0, 1);
    assert_in_range(wakings_in(world, 400), 4, 40);
    assert_true(metres_between(world, sentries[0], (emerge_vec3){0, 0, 0}) > 3);

    add_foe(world, 5, 5);
    wakings_in(world, 20);
    assert_int_equal(wakings_in(world, 1), 2);
}

// Foes can hold one spot, but once they are allies one of them loses it.
static void a_sleeper_learns_of_a_lost_claim(void **state) {
    emerge_world *world = *state;
    emerge_id tree;
    OK(emerge_entry_declare(world, "post", EMERGE_TYPE_HANDLE));
    OK(try_tree(world,
                MAIN("<Fallback><Claim spot='{post}'/><RaiseEvent event='Lost'/></Fallback>"),
                &tree));
    const emerge_id post = add_spot(world, 0, 0, 1);
    const emerge_id rivals[] = {add_agent(world, 1, 0, tree), add_agent(world, 2, 0, tree)};
    for (uint32_t i = 0; i < COUNT_OF(rivals); i++) {
        set_team(world, rivals[i], i);
        OK(emerge_set_handle(world, rivals[i], "post", post));
    }
    wakings_in(world, 5);
    assert_int_equal(wakings_in(world, 20), 0);
    set_team(world, rivals[1], 0);
    wakings_in(world, 2);
    assert_int_equal(find_events(world, EMERGE_EVENT_RAISED, NULL), 1);
}

TESTS(cmocka_unit_test(sleeping_changes_no_result),
      cmocka_unit_test(sleeping_changes_no_result_on_an_interval),
      WORLD_TEST(a_sleeper_learns_of_a_lost_claim), cmocka_unit_test(sleeping_children_still_count),
      cmocka_unit_test(a_selection_that_finds_nothing_still_draws),
      cmocka_unit_test(only_a_pure_callback_is_spared), WORLD_TEST(guards_sleep_until_a_foe_shows))
