// Random trees of states and event transitions, against a reference that keeps a plain path.
#include "support/brains.h"

#include <stdio.h>
#include <string.h>

enum {
    STATES = 12,
    TRANSITIONS = 2
};

typedef struct model_transition {
    int event;
    int target;
    int priority;
} model_transition;

// State 0 is the root. State i can be entered while bit i of the entry `open` is set.
typedef struct model {
    int parents[STATES];
    model_transition transitions[STATES][TRANSITIONS];
    int open;
    int leaf;
    journal log;
} model;

#define APPEND(journal, ...)                                                                       \
    snprintf((journal)->text + strlen((journal)->text),                                            \
             sizeof(journal)->text - strlen((journal)->text), __VA_ARGS__)

static void write_state(const model *tree, int state, journal *xml) {
    APPEND(xml, "<State name='S%d' if='open &amp; %d'><Log id='%d'/>", state, 1 << state, state);
    for (const model_transition *t = tree->transitions[state];
         t < tree->transitions[state] + TRANSITIONS; t++) {
        APPEND(xml, "<Transition event='e%d' to='S%d' priority='%d'/>", t->event, t->target,
               t->priority);
    }
    for (int child = state + 1; child < STATES; child++) {
        if (tree->parents[child] == state) {
            write_state(tree, child, xml);
        }
    }
    APPEND(xml, "</State>");
}

static int select_from(const model *tree, int state) {
    bool has_children = false;
    for (int child = state + 1; child < STATES && (tree->open >> state & 1); child++) {
        has_children |= tree->parents[child] == state;
        if (tree->parents[child] == state && select_from(tree, child) >= 0) {
            return select_from(tree, child);
        }
    }
    return (tree->open >> state & 1) && !has_children ? state : -1;
}

static bool is_above(const model *tree, int state, int other) {
    return other >= 0 &&
           (tree->parents[other] == state || is_above(tree, state, tree->parents[other]));
}

static void log_path(model *tree, int from, int to, const char *mark) {
    if (to != from) {
        log_path(tree, from, tree->parents[to], mark);
        APPEND(&tree->log, "%s%s%d", tree->log.text[0] ? " " : "", mark, to);
    }
}

static void take_event(model *tree, int event) {
    int best = -1;
    int best_priority = -1;
    for (int state = tree->leaf; state >= 0; state = tree->parents[state]) {
        for (const model_transition *t = tree->transitions[state];
             t < tree->transitions[state] + TRANSITIONS; t++) {
            if (t->event == event && t->priority > best_priority &&
                select_from(tree, t->target) >= 0) {
                best = select_from(tree, t->target);
                best_priority = t->priority;
            }
        }
    }
    for (; best >= 0 && !is_above(tree, tree->leaf, best); tree->leaf = tree->parents[tree->leaf]) {
        APPEND(&tree->log, " -%d", tree->leaf);
    }
    log_path(tree, tree->leaf, best >= 0 ? best : tree->leaf, "+");
    tree->leaf = best >= 0 ? best : tree->leaf;
}

static void deal_tree(model *tree, uint64_t *seed) {
    *tree = (model){.parents = {-1}, .open = -1};
    for (int state = 0; state < STATES; state++) {
        tree->parents[state] = state ? (int)random_below(seed, (uint32_t)state) : -1;
        for (int i = 0; i < TRANSITIONS; i++) {
            tree->transitions[state][i].event = (int)random_below(seed, 3);
            tree->transitions[state][i].target = (int)random_below(seed, STATES);
            tree->transitions[state][i].priority = (int)random_below(seed, 3);
        }
    }
}

static void the_library_does_what_the_reference_does(void **state) {
    logged_world *test = *state;
    emerge_world *world = test->world;
    uint32_t exits = 0;
    OK(emerge_entry_declare(world, "open", EMERGE_TYPE_INTEGER));
    for (uint64_t seed = 0, stream = 0; seed < 150; seed++) {
        model tree;
        journal xml = {""};
        deal_tree(&tree, &stream);
        write_state(&tree, 0, &xml);
        emerge_id agent = add_thinker(world, xml.text);
        tree.leaf = select_from(&tree, 0);
        for (int tick = 0; tick < 30; tick++) {
            char event[] = {'e', (char)('0' + random_below(&stream, 3)), '\0'};
            OK(emerge_set_integer(world, agent, "open", tree.open));
            send_event(world, agent, event);
            tree.log.text[0] = test->log.text[0] = '\0';
            run_ticks(world, 1, 0.1F);
            log_path(&tree, -1, tree.leaf, tick == 0 ? "+" : "");
            take_event(&tree, event[1] - '0');
            assert_string_equal(test->log.text, tree.log.text);
            exits += strchr(tree.log.text, '-') != NULL;
            tree.open = (int)random_below(&stream, 1 << STATES);
            tree.open |= (int)random_below(&stream, 1 << STATES);
        }
        OK(emerge_body_destroy(world, agent));
    }
    assert_in_range(exits, 1000, 4400);
}

TESTS(LOGGED_TEST(the_library_does_what_the_reference_does))
