// Groot2 projects, the spellings that BehaviorTree.CPP takes, and slips that must not pass.
#include "support/brains.h"

#include <stdio.h>
#include <string.h>

#define SUB(text) "<BehaviorTree ID='U'>" text "</BehaviorTree>"
#define STEPS(text) TREES(MAIN("<Sequence>" text "</Sequence>"))
#define MODEL(ports) "<TreeNodesModel><SubTree ID='U'>" ports "</SubTree></TreeNodesModel>"
#define DEFAULT(value) MODEL("<input_port name='n' default='" value "'/>")
#define COPIES_N SUB("<Script code='@out := n'/>")

static void save(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0 && fclose(file) == 0);
}

static int64_t output_of(emerge_world *world, emerge_id tree) {
    emerge_id agent = add_agent(world, 0, 0, tree);
    run_ticks(world, 3, 0.1F);
    assert_int_equal(stats_of(world).faults, 0);
    return integer_of(world, agent, "out");
}

static int64_t run(emerge_world *world, const char *xml) {
    emerge_id tree;
    OK(try_tree(world, xml, &tree));
    return output_of(world, tree);
}

static void a_project_runs_the_tree_that_no_other_uses(void **state) {
    emerge_world *world = *state;
    emerge_id tree;
    save("farm_a.xml", TREES(COPIES_N DEFAULT("1")));
    save("farm_b.xml", TREES(MAIN("<SubTree ID='U'/>")));
    save("farm.btproj", "<root BTCPP_format='4' project_name='Farm'><include path='farm_a.xml'/>"
                        "<include path='farm_b.xml'/>" DEFAULT("2") "</root>");
    OK(emerge_tree_load_file(world, "farm.btproj", &tree));
    assert_int_equal(output_of(world, tree), 2);
}

static void defaults_come_from_any_loaded_model(void **state) {
    emerge_world *world = *state;
    emerge_id tree;
    OK(try_tree(world, TREES(DEFAULT("3")), NULL));
    OK(try_tree(world, TREES(COPIES_N), NULL));
    OK(try_tree(world, TREES(MAIN("<SubTree ID='U'/>")), &tree));
    assert_int_equal(output_of(world, tree), 3);
    OK(try_tree(world, TREES("<TreeNodeModel>" DEFAULT("4") "</TreeNodeModel>"), NULL));
    assert_int_equal(output_of(world, tree), 4);
    OK(try_tree(world, TREES(MODEL("<input_port name='gone'/><input_port name='n' default='5'/>")),
                NULL));
    assert_int_equal(output_of(world, tree), 5);
    REFUSED(try_tree(world, TREES(MODEL("<input_port name='n'/>")), NULL), EMERGE_ERROR_FORMAT,
            "U needs its port 'n'");
    assert_int_equal(output_of(world, tree), 5);
}

static void each_spelling_gives_seven(void **state) {
    static const char *const trees[] = {
        STEPS("<Script code='out := \"a\" == &apos;a&apos; ? 7 : 0'/>"),
        STEPS("<Script code='a := 9; b := 2; out := 0'/><SetBlackboard output_key='out' "
              "value='{a-b}'/>"),
        STEPS("<Script code='out := 0'/><SetBlackboard output_key='or' value='7'/>"
              "<SetBlackboard output_key='out' value='{or}'/>"),
        STEPS("<Script code='out := 0'/><SetBlackboard output_key='my key.x' value='7'/>"
              "<SetBlackboard output_key='out' value=' {my key.x} '/>"),
        STEPS("<Script code='out := 0; a := 1; b := 1'/><ForceSuccess>"
              "<SetBlackboard output_key='out' value='{a-b}'/></ForceSuccess>"
              "<SetBlackboard output_key='a-b' value='7'/><ScriptCondition code='out == 7'/>"
              "<Stop/>"),
        STEPS("<SetBlackboard output_key='num_cycles' value='2'/><Script code='out := 1'/>"
              "<Repeat num_cycles='='><Script code='out += 3'/></Repeat><Stop/>"),
        STEPS("<Script code='out := 0'/><SetBlackboard output_key='{out}' value='7'/>"),
        STEPS("<SetBlackboard output_key='at' value='0; 0.1'/><MoveTo goal='{at}'/>"
              "<Script code='out := 7'/>"),
        STEPS("<Script code='out := 7' _pos='1' _description='' _height='2' _uid='3'/>"),
        "<root BTCPP_format='4' by='me'><BehaviorTree name='Hen' x='1'><Script code='out := 7'/>"
        "</BehaviorTree></root>",
        "<root>" MAIN("<Sequence><SubTree ID='U' n='1' _autoremap='true'/><SubTree ID='U' n='7'/>"
                      "</Sequence>") COPIES_N "</root>",
        "<root BTCPP_format='3'>" MAIN("<Parallel threshold='1'><AlwaysFailure/>"
                                       "<Script code='out := 7'/></Parallel>") "</root>",
        "<!DOCTYPE root SYSTEM 'x.dtd'>" MAIN("<Script code='out := 1 &lt; 2 ? &#55; : 0'/>"),
    };
    (void)state;
    for (uint32_t i = 0; i < COUNT_OF(trees); i++) {
        emerge_world *world = new_world(0, 1);
        assert_int_equal(run(world, trees[i]), 7);
        emerge_world_destroy(world);
    }
}

static uint32_t double_it(void *context, emerge_world *world, emerge_call *call) {
    int64_t *read = context;
    OK(emerge_get_integer(world, call->id, "n-or", read));
    return emerge_set_integer(world, call->id, "n-or", *read * 2) == EMERGE_OK ? EMERGE_SUCCESS
                                                                               : EMERGE_FAILURE;
}

static void a_literal_on_an_in_out_port_is_read_and_not_written(void **state) {
    emerge_world *world = *state;
    const emerge_port port = {"n-or", NULL, EMERGE_TYPE_INTEGER, EMERGE_PORT_IN_OUT};
    int64_t read = 0;
    emerge_node_desc desc;
    OK(emerge_node_desc_init(&desc, sizeof desc));
    desc.ports = &port;
    desc.port_size = sizeof port;
    desc.port_count = 1;
    desc.context = &read;
    desc.tick = double_it;
    OK(emerge_node_declare(world, "Cooldown", &desc));
    assert_int_equal(run(world, STEPS("<Script code='out := 2'/><Cooldown n-or='{out}'/>"
                                      "<Cooldown n-or='5'/><Script code='out := 0'/>")),
                     4);
    assert_int_equal(read, 5);
}

static void slips_are_refused(void **state) {
    static const char *const cases[][2] = {
        {MAIN("<Stop _skipif='true'/>"), "'_skipif' would be ignored; did you mean '_skipIf'?"},
        {MAIN("<Stop _on_success='a := 1'/>"), "'_onSuccess'"},
        {MAIN("<Stop _onHalt='a := 1'/>"), "'_onHalted'"},
        {TREES(MAIN("<SubTree ID='U' _autsoremap='true'/>") SUB("<Stop/>")), "'_autoremap'"},
        {TREES(MAIN("<SubTree ID='U' skipIf='true'/>") SUB("<Stop/>")), "'_skipIf'"},
        {"<root BTCPP_Format='4'>" MAIN("<Stop/>") "</root>", "'BTCPP_format'"},
        {"<BehaviorTree id='T'><Stop/></BehaviorTree>", "'ID'"},
        {"<BehaviorTree ID='T' _while='false'><Stop/></BehaviorTree>", "does not run '_while'"},
        {"<StateTree ID='T'><State name='A' _skipIf='true'/></StateTree>", "does not run"},
        {"<StateTree ID='T'><Transition if='k = 1' to='T'/></StateTree>", "write == to compare"},
        {"<StateTree ID='T'><State name='A' if='j and (k = 1)'/></StateTree>", "write == to"},
        {MAIN("<Stop _while='k = 1'/>"), "write == to compare"},
        {MAIN("<ScriptCondition code='k := 0; k = 1'/>"), "write == to compare"},
        {MAIN("<Script code='k := 0; k == 1'/>"), "write = to assign"},
        {STEPS("<Script code='k := \"j\"'/><SetBlackboard output_key='{k}' value='1'/>"),
         "leave the braces out"},
        {STEPS("<UnsetBlackboard key='{k}'/><SetBlackboard output_key='k' value='j'/>"),
         "leave the braces out"},
        {MAIN("<ClaimLeaf spot='{none}'><Stop/></ClaimLeaf>"), "but Claim can"},
        {MAIN("<StopLeaf/>"), "is no node"},
        {"<!DOCTYPE r SYSTEM 'x.dtd'>" MAIN("<Wait seconds='1&half;'/>"), "undefined entity"},
        {"<!DOCTYPE r SYSTEM 'x.dtd'>" MAIN("&more;<Stop/>"), "undefined entity"},
    };
    emerge_world *world = *state;
    for (uint32_t i = 0; i < COUNT_OF(cases); i++) {
        REFUSED(try_tree(world, cases[i][0], NULL), EMERGE_ERROR_FORMAT, cases[i][1]);
    }
}

static void a_name_that_the_host_puts_in_a_braced_key_is_a_fault(void **state) {
    emerge_world *world = *state;
    emerge_id tree;
    char held[8];
    OK(try_tree(world, STEPS("<Script code='j := 1'/><SetBlackboard output_key='{k}' value='2'/>"),
                &tree));
    emerge_id agent = add_agent(world, 0, 0, tree);
    OK(emerge_set_string(world, agent, "k", "j"));
    OK(emerge_tick(world, 0.1F));
    assert_non_null(strstr(event_texts(world, EMERGE_EVENT_FAULT).text, "holds the name 'j'"));
    OK(emerge_get_string(world, agent, "k", held, sizeof held));
    assert_string_equal(held, "j");
}

static void note_line(void *context, const char *message) {
    char *lines = ((journal *)context)->text;
    const char *line = strchr(message, ':') + 1;
    (void)snprintf(lines + strlen(lines), 8, "%.*s ", (int)strcspn(line, ":"), line);
}

static void expect_faults(const char *xml, const char *lines) {
    journal log = {""};
    emerge_world_desc desc;
    emerge_world *world = NULL;
    emerge_id tree;
    OK(emerge_world_desc_init(&desc, sizeof desc));
    desc.log = note_line;
    desc.log_context = &log;
    assert_int_equal(emerge_world_create(&desc, &world), EMERGE_OK);
    assert_int_equal(try_tree(world, xml, &tree), EMERGE_ERROR_FORMAT);
    assert_string_equal(log.text, lines);
    assert_int_equal(emerge_last_error(world)[strlen("t.xml:")], lines[0]);
    emerge_world_destroy(world);
}

static void the_log_hears_of_each_mistake_once_and_of_no_echo(void **state) {
    (void)state;
    expect_faults(
        TREES(MAIN("<Sequence>\n<Juggle balls='{n}'>\n<Wait second='{n}'/></Juggle>\n"
                   "<MoveTo goal='1' speed='x' _while='+'/>\n<SubTree ID='V' a='{m}'/>\n"
                   "<Wait seconds='{m + lost + gone}'/><SubTree ID='U'/><SubTree ID='U'/>\n"
                   "<FindPlace><Hiden/><Stop/></FindPlace></Sequence>\n") SUB("<Stpo/>")),
        "2 3 4 4 4 5 8 7 6 6 ");
    expect_faults("<StateTree ID='T'>\n<Entry name='n' type='int'/>\n<State name='A' if='n >'>\n"
                  "<Transition if='n' to='C'/>\n<Transition if='('/></State>\n<Link ID='V'/>\n"
                  "<State name='A'/></StateTree>",
                  "2 3 5 5 6 4 7 ");
}

static void the_model_describes_each_form_of_a_node(void **state) {
    static const char *const expected[] = {
        "<Decorator ID=\"Claim\">",
        "<Action ID=\"ClaimLeaf\">",
        "<Condition ID=\"IsFlanked\">",
        "<Condition ID=\"TestLeaf\">",
        ">The stance to hold. One of: stand, crouch, prone. Required.<",
        "<Metadata description=\"Asks to stand still, for ever, and makes way for nobody."};
    static char model[131072];
    emerge_world *world = *state;
    uint32_t size;
    OK(emerge_get_node_model(world, model, sizeof model, &size));
    for (uint32_t i = 0; i < COUNT_OF(expected); i++) {
        assert_non_null(strstr(model, expected[i]));
    }
    assert_int_equal(run(world, STEPS("<Inverter><Action ID='ClaimLeaf' spot='{none}'/></Inverter>"
                                      "<Script code='out := 1'/>")),
                     1);
}

TESTS(WORLD_TEST(a_project_runs_the_tree_that_no_other_uses),
      WORLD_TEST(defaults_come_from_any_loaded_model), cmocka_unit_test(each_spelling_gives_seven),
      WORLD_TEST(a_literal_on_an_in_out_port_is_read_and_not_written),
      WORLD_TEST(slips_are_refused),
      WORLD_TEST(a_name_that_the_host_puts_in_a_braced_key_is_a_fault),
      cmocka_unit_test(the_log_hears_of_each_mistake_once_and_of_no_echo),
      WORLD_TEST(the_model_describes_each_form_of_a_node))
