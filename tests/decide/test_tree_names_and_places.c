// The host and a tree mean the same by the name of an entry, and by a position.
#include "support/brains.h"
#include "support/soldiers.h"

static void expect_x(emerge_world *world, emerge_id holder, const char *name, float x) {
    emerge_vec3 position;
    OK(emerge_get_position(world, holder, name, &position));
    assert_near(position.x, x, 1e-4);
}

static void an_entry_is_spelled_as_in_a_tree(void **state) {
    emerge_world *world = *state;
    OK(emerge_entry_declare(world, "squad.p", EMERGE_TYPE_POSITION));
    OK(emerge_entry_declare(world, "@p", EMERGE_TYPE_REAL));
    emerge_id agent = add_soldier(world, 0, 0, "<Script code='seen := squad.p; own := p'/>");
    emerge_id hivemind = add_hivemind(world, hivemind_desc(), (emerge_id[]){agent, EMERGE_NONE});
    const emerge_id holders[] = {hivemind, hivemind, agent};
    const char *const names[] = {"p", "squad.p", "squad.p"};
    OK(emerge_set_real(world, agent, "@p", 7));
    for (uint32_t i = 0; i < COUNT_OF(names); i++) {
        OK(emerge_set_position(world, holders[i], names[i], &(emerge_vec3){(float)i + 1, 0, 0}));
        REFUSED(emerge_set_real(world, holders[i], names[i], 1), EMERGE_ERROR_WRONG_TYPE,
                "position");
        expect_x(world, holders[i], names[i], (float)i + 1);
        run_ticks(world, 1, 0.1F);
        expect_x(world, agent, "seen", (float)i + 1);
    }
    assert_int_equal(integer_of(world, agent, "own"), 7);
}

static const char places[] =
    "<root><StateTree ID='T'><Entry name='home' type='position' default='10;0'/>"
    "<Entry name='squad.camp' type='position' default='10;0'/>"
    "<Entry name='way' type='direction' default='10;0'/>"
    "<State name='Go'><Link ID='Inner' to='10;0'/></State></StateTree>"
    "<StateTree ID='Inner'><Parameter name='to' type='position'/>"
    "<MoveTo goal='10;0'/><Mark at='10;0' made='{point(10, 0)}' given='{to}'/></StateTree></root>";

static emerge_id load_places(emerge_world *world) {
    const emerge_port ports[] = {{"at", NULL, EMERGE_TYPE_POSITION, EMERGE_PORT_IN},
                                 {"made", NULL, EMERGE_TYPE_POSITION, EMERGE_PORT_IN},
                                 {"given", NULL, EMERGE_TYPE_POSITION, EMERGE_PORT_IN},
                                 {"usual", "10;0", EMERGE_TYPE_POSITION, EMERGE_PORT_IN}};
    emerge_id tree;
    OK(emerge_action_declare(world, "Mark", ports, sizeof *ports, COUNT_OF(ports), NULL));
    OK(try_tree(world, places, NULL));
    OK(emerge_tree_find(world, "T", &tree));
    return tree;
}

static void expect_places(emerge_world *world, emerge_id agent, float x) {
    static const char *const ports[] = {"at", "made", "given", "usual"};
    emerge_vec3 way;
    run_ticks(world, 1, 0.1F);
    emerge_intent intent = intent_of(world, agent);
    assert_near(intent.destination.x, x, 1e-4);
    for (uint32_t i = 0; i < COUNT_OF(ports); i++) {
        expect_x(world, intent.ticket, ports[i], x);
    }
    expect_x(world, agent, "home", x);
    expect_x(world, agent, "squad.camp", x);
    OK(emerge_get_direction(world, agent, "way", &way));
    assert_near(way.x, 10, 0);
}

static void written_positions_move_with_the_origin(void **state) {
    emerge_world *world = *state;
    OK(emerge_shift_origin(world, &(emerge_vec3){100, 0, 0}));
    emerge_id agent = add_agent(world, 0, 0, load_places(world));
    add_hivemind(world, hivemind_desc(), (emerge_id[]){agent, EMERGE_NONE});
    expect_places(world, agent, -90);
    OK(emerge_shift_origin(world, &(emerge_vec3){-30, 0, 0}));
    expect_places(world, agent, -60);

    emerge_world *copy = new_world(1, 1);
    emerge_id tree = load_places(copy);
    copy_world(world, copy);
    expect_places(copy, agent, -60);
    expect_places(copy, add_agent(copy, 0, 0, tree), -60);
    emerge_world_destroy(copy);
}

TESTS(WORLD_TEST(an_entry_is_spelled_as_in_a_tree),
      WORLD_TEST(written_positions_move_with_the_origin))
