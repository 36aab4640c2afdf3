// Release 1.0 saved two agents in mid-action, in trees that name every built-in node and port. They
// must go on where they were, both today and after every node has gained a word and a port.
#include "decide/data/call.h"
#include "decide/nodes/catalog.h"
#include "support/brains.h"
#include "world/world.h"

#include <stdio.h>
#include <string.h>

#define FOLDER EMERGE_SOURCE_DIR "/tests/decide/saved_nodes"
#define FRAME 0.125F

enum {
    ENTRIES = 127, // that the trees name
    MAX_TYPES = 256
};

// A grown type is a built-in one as a later release might have it.
typedef struct grown_type {
    emg_node_type type; // first, so that a node's type leads here
    const emg_node_type *original;
    emg_port ports[EMERGE_MAX_PORTS];
} grown_type;

static uint64_t ticks_waited;

// The new word of a Wait counts its ticks.
static emg_result wait_and_count(emg_call *call) {
    const emg_node_type *original = ((const grown_type *)call->node->type)->original;
    ticks_waited = ++call->memory[original->words];
    return original->tick(call);
}

static void grow(grown_type *grown, const emg_node_type *original) {
    *grown = (grown_type){.type = *original, .original = original};
    emg_node_type *type = &grown->type;
    for (uint32_t i = 0; i < original->port_count; i++) {
        grown->ports[i] = original->ports[i];
    }
    grown->ports[type->port_count++] = (emg_port){"new", EMERGE_TYPE_REAL, .default_value = "1"};
    type->ports = grown->ports;
    type->words++;
    type->new_words[EMG_SNAPSHOT_VERSION]++;
    type->tick = strcmp(type->name, "Wait") == 0 ? wait_and_count : type->tick;
}

// Declared types take the place of built-in ones of the same name.
static void grow_every_type(emerge_world *world) {
    static grown_type grown[MAX_TYPES];
    const emg_library nothing_declared = {0};
    emg_library *library = &world->library;
    assert_true(EMG_RESERVE(library->memory, &library->declared, MAX_TYPES));
    for (uint32_t i = 0; emg_library_type_at(&nothing_declared, i); i++) {
        assert_true(i < MAX_TYPES);
        grow(&grown[i], emg_library_type_at(&nothing_declared, i));
        library->declared.items[library->declared.count++] = &grown[i].type;
    }
}

static void load_trees(emerge_world *world) {
    for (int i = 0; i < ENTRIES; i++) {
        char name[16];
        snprintf(name, sizeof name, "e%d", i);
        OK(emerge_entry_declare(world, name, EMERGE_TYPE_ANY));
    }
    OK(emerge_tree_load_file(world, FOLDER "/trees.xml", NULL));
}

// Under 1.0, the state tree raised its event 2 ticks after the save, and the behavior tree 10.
static void expect_the_ticks_of_1_0(emerge_world *world, int first, int last) {
    for (int tick = first; tick <= last; tick++) {
        run_ticks(world, 1, FRAME);
        assert_int_equal(find_events(world, EMERGE_EVENT_TREE_RESTARTED, NULL), 0);
        assert_int_equal(find_events(world, EMERGE_EVENT_RAISED, NULL), tick == 2 || tick == 10);
    }
}

static void the_agents_of_1_0_go_on(void **state) {
    emerge_world *world = *state;
    load_trees(world);
    OK(emerge_restore_file(world, FOLDER "/format-1.bin"));
    expect_the_ticks_of_1_0(world, 1, 30);
}

static void a_new_word_starts_at_zero_and_is_saved_from_then_on(void **state) {
    emerge_world *world = *state;
    grow_every_type(world);
    load_trees(world);
    OK(emerge_restore_file(world, FOLDER "/format-1.bin"));
    expect_the_ticks_of_1_0(world, 1, 1);
    assert_int_equal(ticks_waited, 1);
    copy_world(world, world);
    expect_the_ticks_of_1_0(world, 2, 2);
    assert_int_equal(ticks_waited, 2);
    expect_the_ticks_of_1_0(world, 3, 30);
}

static void only_a_tree_that_the_user_changed_restarts(void **state) {
    emerge_world *world = *state;
    grow_every_type(world);
    load_trees(world);
    OK(try_tree(world, TREES("<BehaviorTree ID='Part'><Script code='own := 3'/></BehaviorTree>"),
                NULL));
    OK(emerge_restore_file(world, FOLDER "/format-1.bin"));
    run_ticks(world, 1, FRAME);
    assert_string_equal(event_texts(world, EMERGE_EVENT_TREE_RESTARTED).text, "Behaviors");
    run_ticks(world, 1, FRAME);
    assert_int_equal(find_events(world, EMERGE_EVENT_RAISED, NULL), 1);
}

// Each LookAround has three words, so the Wait's word lies just where 16 bits would wrap round to
// the Sequence's.
static void a_tree_may_have_more_than_65536_words(void **state) {
    emerge_world *world = *state;
    static char xml[1 << 20];
    char *end = xml + sprintf(xml, "<root><BehaviorTree ID='T'><Sequence>");
    for (int i = 0; i < 65535 / 3; i++) {
        end += sprintf(end, "<LookAround seconds='0'/>");
    }
    sprintf(end, "<Wait seconds='0.25'/><RaiseEvent event='x'/></Sequence></BehaviorTree></root>");
    emerge_id tree;
    OK(try_tree(world, xml, &tree));
    add_agent(world, 0, 0, tree);
    run_ticks(world, 1, FRAME);
    copy_world(world, world);
    run_ticks(world, 1, FRAME);
    assert_int_equal(find_events(world, EMERGE_EVENT_RAISED, NULL), 0);
    run_ticks(world, 1, FRAME);
    assert_int_equal(find_events(world, EMERGE_EVENT_RAISED, NULL), 1);
}

TESTS(WORLD_TEST(the_agents_of_1_0_go_on),
      WORLD_TEST(a_new_word_starts_at_zero_and_is_saved_from_then_on),
      WORLD_TEST(only_a_tree_that_the_user_changed_restarts),
      WORLD_TEST(a_tree_may_have_more_than_65536_words))
