// Callbacks in behavior trees: their arguments, their requests, and the memory that they share.
#include "support/brains.h"

#include <stdio.h>
#include <string.h>

typedef struct arguments {
    int64_t flag;
    int64_t count;
    double amount;
    emerge_id target;
} arguments;

typedef struct witness {
    arguments last;
    uint32_t ticks;
    uint32_t halts;
} witness;

static uint32_t note_arguments(void *context, emerge_world *world, emerge_call *call) {
    witness *seen = context;
    (void)world;
    memcpy(&seen->last, call->arguments, sizeof seen->last);
    seen->ticks++;
    return EMERGE_RUNNING;
}

static void note_halt(void *context, emerge_world *world, emerge_call *call) {
    (void)world;
    (void)call;
    ((witness *)context)->halts++;
}

static emerge_node_desc describe_taker(witness *seen) {
    static const emerge_port ports[] = {{"flag", NULL, EMERGE_TYPE_BOOLEAN, EMERGE_PORT_IN},
                                        {"count", "7", EMERGE_TYPE_INTEGER, EMERGE_PORT_IN},
                                        {"amount", NULL, EMERGE_TYPE_REAL, EMERGE_PORT_IN},
                                        {"target", NULL, EMERGE_TYPE_HANDLE, EMERGE_PORT_IN_OUT},
                                        {"label", NULL, EMERGE_TYPE_STRING, EMERGE_PORT_IN}};
    emerge_node_desc desc;
    emerge_node_desc_init(&desc, sizeof desc);
    desc.ports = ports;
    desc.port_size = sizeof(emerge_port);
    desc.port_count = COUNT_OF(ports);
    desc.argument_count = 4;
    desc.context = seen;
    desc.tick = note_arguments;
    desc.halt = note_halt;
    return desc;
}

static void declare_taker(emerge_world *world, witness *seen) {
    emerge_node_desc desc = describe_taker(seen);
    OK(emerge_node_declare(world, "Take", &desc));
    OK(emerge_entry_declare(world, "x", EMERGE_TYPE_ANY));
    OK(emerge_entry_declare(world, "who", EMERGE_TYPE_HANDLE));
}

static emerge_id add_runner(emerge_world *world, const char *xml) {
    emerge_id tree;
    OK(try_tree(world, xml, &tree));
    return add_agent(world, 0, 0, tree);
}

static void arguments_are_literals_entries_or_expressions(void **state) {
    static const struct {
        const char *xml;
        arguments expected;
    } cases[] = {
        {TREES(MAIN("<Take/>")), {0, 7, 0, 0}},
        {TREES(MAIN("<Take flag='true' count='-2' amount='3'/>")), {1, -2, 3, 0}},
        {TREES(MAIN("<Take count='{x}' amount='0.5' target='{who}'/>")), {0, 1, 0.5, 1}},
        {TREES(MAIN("<Take flag='{x}' amount='{x}'/>")), {1, 7, 1, 0}},
        {TREES(MAIN("<Take count='{x + 2}' target='{who}'/>")), {0, 3, 0, 1}},
        {"<StateTree ID='T'><State name='A'><Take count='{x}'/></State></StateTree>", {0, 1, 0, 0}},
    };
    emerge_world *world = *state;
    witness seen = {0};
    declare_taker(world, &seen);
    for (uint32_t i = 0; i < COUNT_OF(cases); i++) {
        emerge_id agent = add_runner(world, cases[i].xml);
        arguments expected = cases[i].expected;
        expected.target = expected.target ? agent : EMERGE_NONE;
        OK(emerge_set_integer(world, agent, "x", 1));
        OK(emerge_set_handle(world, agent, "who", agent));
        run_ticks(world, 1, 0.1F);
        assert_memory_equal(&seen.last, &expected, sizeof expected);
        OK(emerge_body_destroy(world, agent));
    }
}

static void an_argument_that_cannot_be_read_halts_its_node(void **state) {
    static const char *const trees[] = {TREES(MAIN("<Take count='{x}'/>")),
                                        TREES(MAIN("<Take count='{x}' _skipIf='false'/>"))};
    emerge_world *world = *state;
    witness seen;
    declare_taker(world, &seen);
    for (uint32_t i = 0; i < COUNT_OF(trees); i++) {
        emerge_id agent = add_runner(world, trees[i]);
        seen = (witness){0};
        OK(emerge_set_real(world, agent, "x", 2));
        run_ticks(world, 1, 0.1F);
        OK(emerge_set_real(world, agent, "x", 2.5));
        OK(emerge_tick(world, 0.1F));
        assert_string_equal(event_texts(world, EMERGE_EVENT_FAULT).text,
                            "t.xml:1: Take: 'count' needs integer, but is given the real 2.5");
        OK(emerge_unset(world, agent, "x"));
        OK(emerge_tick(world, 0.1F));
        assert_string_equal(event_texts(world, EMERGE_EVENT_FAULT).text,
                            "t.xml:1: Take: 'x' is not set");
        assert_true(seen.ticks == 1 && seen.halts == 1);
        OK(emerge_body_destroy(world, agent));
    }
}

static void only_words_that_a_node_reads_are_arguments(void **state) {
    emerge_world *world = *state;
    emerge_node_desc desc = describe_taker(NULL);
    desc.argument_count = 5;
    REFUSED(emerge_node_declare(world, "Take", &desc), EMERGE_ERROR_ARGUMENT,
            "port 4: an argument");
    desc.argument_count = 6;
    REFUSED(emerge_node_declare(world, "Take", &desc), EMERGE_ERROR_ARGUMENT, "argument_count");
    desc.port_count = EMERGE_MAX_PORTS;
    desc.argument_count = EMERGE_MAX_ARGUMENTS + 1;
    REFUSED(emerge_node_declare(world, "Take", &desc), EMERGE_ERROR_ARGUMENT, "argument_count");
    desc.ports = &(emerge_port){"out", NULL, EMERGE_TYPE_REAL, EMERGE_PORT_OUT};
    desc.port_count = desc.argument_count = 1;
    REFUSED(emerge_node_declare(world, "Take", &desc), EMERGE_ERROR_ARGUMENT,
            "port 0: an argument");
    desc.port_size = 0;
    REFUSED(emerge_node_declare(world, "Take", &desc), EMERGE_ERROR_ARGUMENT, "set port_size");
}

static uint32_t dart(void *context, emerge_world *world, emerge_call *call) {
    (void)context;
    OK(emerge_call_move(world, call->id, &(emerge_vec3){1, 0, 0}));
    OK(emerge_call_take_stance(world, call->id, EMERGE_STANCE_PRONE));
    return EMERGE_SUCCESS;
}

static void a_callback_that_ends_at_once_leaves_no_request(void **state) {
    emerge_world *world = *state;
    emerge_node_desc desc;
    OK(emerge_node_desc_init(&desc, sizeof desc));
    desc.tick = dart;
    OK(emerge_node_declare(world, "Dart", &desc));
    emerge_id agent =
        add_runner(world, TREES(MAIN("<Sequence><Dart/><Wait seconds='1'/></Sequence>")));
    run_ticks(world, 1, 0.1F);
    assert_int_equal(intent_of(world, agent).flags, 0);
    assert_int_equal(intent_of(world, agent).stance, EMERGE_STANCE_STAND);
}

// A world whose Roll leaves give random results, and the sum of all that they were told.
typedef struct dice {
    emerge_world *world;
    emerge_id agent;
    uint64_t digest;
} dice;

static void digest(dice *game, const emerge_call *call, uint64_t what) {
    const uint64_t facts[] = {what, call->node, call->starting, call->memory};
    for (uint32_t i = 0; i < COUNT_OF(facts); i++) {
        game->digest = game->digest * 1000003 + facts[i];
    }
}

static uint32_t roll(void *context, emerge_world *world, emerge_call *call) {
    float share;
    OK(emerge_call_random(world, call->id, &share));
    digest(context, call, 1);
    call->memory += call->node;
    return EMERGE_RUNNING + (uint32_t)(4 * share);
}

static void halt_roll(void *context, emerge_world *world, emerge_call *call) {
    (void)world;
    digest(context, call, 2);
}

static void append(char *xml, size_t size, const char *format, const char *a, const char *b) {
    size_t used = strlen(xml);
    assert_true((size_t)snprintf(xml + used, size - used, format, a, b) < size - used);
}

// A guard, even one that never applies, makes the tree run its node apart from the others.
static void grow(char *xml, size_t size, uint64_t *random, uint32_t depth, bool guards_all) {
    static const char *const controls[] = {"Sequence",         "Fallback",
                                           "ReactiveSequence", "ReactiveFallback",
                                           "ReactiveFallback", "ParallelAll"};
    const char *guard = random_below(random, 8) == 0 || guards_all ? " _skipIf='false'" : "";
    if (depth == 0 || random_below(random, 4) == 0) {
        append(xml, size, "<%s%s/>", "Roll", guard);
        return;
    }
    const char *control = controls[random_below(random, COUNT_OF(controls))];
    append(xml, size, "<%s%s>", control, guard);
    for (uint32_t children = 1 + random_below(random, 3); children > 0; children--) {
        grow(xml, size, random, depth - 1, guards_all);
    }
    append(xml, size, "</%s%s>", control, "");
}

static void open_dice(dice *game, uint64_t seed, bool guards_all) {
    char xml[16384] = "<root BTCPP_format='4'><BehaviorTree ID='T'>";
    emerge_world *world = new_world(seed, 1);
    emerge_node_desc desc;
    OK(emerge_node_desc_init(&desc, sizeof desc));
    desc.context = game;
    desc.tick = roll;
    desc.halt = halt_roll;
    OK(emerge_node_declare(world, "Roll", &desc));
    grow(xml, sizeof xml, &seed, 4, guards_all);
    append(xml, sizeof xml, "%s%s", "</BehaviorTree>", "</root>");
    *game = (dice){world, add_runner(world, xml), 0};
}

static void digest_results(dice *game) {
    emerge_world *world = game->world;
    emerge_node nodes[128];
    uint32_t count;
    OK(emerge_get_nodes(world, game->agent, nodes, sizeof *nodes, COUNT_OF(nodes), &count));
    for (uint32_t i = 0; i < count; i++) {
        game->digest = game->digest * 1000003 + nodes[i].result;
    }
}

static void nested_controls_run_as_they_do_apart_and_survive_restores(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 150; seed++) {
        dice nested;
        dice apart;
        open_dice(&nested, seed, false);
        open_dice(&apart, seed, true);
        for (int tick = 0; tick < 40; tick++) {
            run_ticks(nested.world, 1, 0.1F);
            run_ticks(apart.world, 1, 0.1F);
            if (tick % 4 == 0) {
                copy_world(nested.world, nested.world);
            }
            digest_results(&nested);
            digest_results(&apart);
            assert_int_equal(nested.digest, apart.digest);
        }
        emerge_world_destroy(nested.world);
        emerge_world_destroy(apart.world);
    }
}

static void a_reload_restarts_a_tree_whose_node_the_host_has_shadowed(void **state) {
    emerge_world *world = *state;
    const char *xml =
        "<BehaviorTree ID='T'><Sequence><Wait seconds='9'/></Sequence></BehaviorTree>";
    const emerge_port seconds = {"seconds", NULL, EMERGE_TYPE_REAL, EMERGE_PORT_IN};
    witness seen = {0};
    emerge_node_desc desc = describe_taker(&seen);
    emerge_id tree;
    OK(try_tree(world, xml, &tree));
    add_agent(world, 0, 0, tree);
    run_ticks(world, 1, 0.1F);
    desc.ports = &seconds;
    desc.port_count = 1;
    desc.argument_count = 1;
    OK(emerge_node_declare(world, "Wait", &desc));
    OK(try_tree(world, xml, &tree));
    run_ticks(world, 1, 0.1F);
    assert_int_equal(find_events(world, EMERGE_EVENT_TREE_RESTARTED, NULL), 1);
    assert_int_equal(seen.ticks, 1);
}

TESTS(WORLD_TEST(a_reload_restarts_a_tree_whose_node_the_host_has_shadowed),
      WORLD_TEST(arguments_are_literals_entries_or_expressions),
      WORLD_TEST(an_argument_that_cannot_be_read_halts_its_node),
      WORLD_TEST(only_words_that_a_node_reads_are_arguments),
      WORLD_TEST(a_callback_that_ends_at_once_leaves_no_request),
      cmocka_unit_test(nested_controls_run_as_they_do_apart_and_survive_restores))
