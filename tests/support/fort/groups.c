#include "support/fort/fort.h"

static void add_companions(emerge_world *world, const char *tree, emerge_id anchor,
                           uint32_t count) {
    const emerge_vec3 at = pose_of(world, anchor).position;
    for (uint32_t i = 0; i < count; i++) {
        emerge_id agent = add_due(world, tree, at.x - 3, at.y - 1 + 2 * (float)i, 4.1);
        OK(emerge_agent_set_always_known(world, set_handle(world, agent, "body", anchor), anchor,
                                         1));
    }
}

static void add_flock(emerge_world *world) {
    for (uint32_t i = 0; i < 2; i++) {
        emerge_id boid = add_due(world, "Swarm", 35 + (float)i, GROUPS + 11 + (float)i, 4.1);
        add_sight(world, set_goal(world, boid, 39, GROUPS + 20), 0);
    }
}

void cue_groups(emerge_world *world, uint32_t moment, emerge_id *cast) {
    (void)cast;
    if (moment == LAST_SECOND) {
        emerge_id leader = set_goal(world, add_busy(world, "Amble", 6, GROUPS + 7), 16, GROUPS + 9);
        add_companions(world, "Escort", leader, 2);
        add_companions(world, "Tail", leader, 1);
        add_companions(world, "Encircle", add_intruder(world, 26, GROUPS + 5), 2);
        add_flock(world);
    } else if (moment == SAVING) {
        OK(emerge_navigation_changed(world));
    }
}
