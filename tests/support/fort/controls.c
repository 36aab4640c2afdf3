#include "support/fort/fort.h"

enum role {
    ROUNDSMAN
};

static void set_route(emerge_world *world, emerge_id agent, uint32_t stops) {
    const emerge_vec3 route[] = {{1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {4, 0, 0}};
    OK(emerge_set_list(world, agent, "route", EMERGE_TYPE_POSITION, route, stops));
}

void cue_controls(emerge_world *world, uint32_t moment, emerge_id *cast) {
    static const char *const trees[] = {"CleanUps", "Interrupted", "CleanUpOfState", "Yielding",
                                        "Watchers", "Overshoot",   "Reentered"};
    if (moment == LAST_SECOND) {
        for (uint32_t i = 0; i < COUNT_OF(trees); i++) {
            add_due(world, trees[i], 2 + 2 * (float)i, CONTROLS + 2, 4.1);
        }
        add_agent(world, 6, CONTROLS + 6, tree_named(world, "Metronome"));
        add_due(world, "Loops", 4, CONTROLS + 6, 3.8);
        cast[ROUNDSMAN] = add_due(world, "Rounds", 2, CONTROLS + 6, 3.8);
        set_route(world, cast[ROUNDSMAN], 4);
    } else if (moment == SAVING) {
        set_route(world, cast[ROUNDSMAN], 1); // Only the loop's own copy has the other stops now.
    }
}
