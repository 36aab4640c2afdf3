// These are the bodies whose poses come from nodes.
#ifndef GD_SCENE_BODIES_H
#define GD_SCENE_BODIES_H

#include "server.h"

// A node is held by its id, so one that has been freed is passed over.
typedef struct gd_body {
    emerge_pose pose; // as it was last written
    GDObjectInstanceID node, eyes;
    emerge_vec3 base; // the middle of its base, from the node and in the node's own axes
    float height;
    uint32_t stance;
    bool is_new;

    // The rest is for an agent.
    emerge_intent intent;
    GDObjectInstanceID turned, moved; // the nodes that it drives
    float turn_rate, acceleration;
} gd_body;

typedef struct gd_bodies {
    gd_body *items;
    emerge_pose *poses;
    uint32_t count, capacity, pose_capacity;
    gd_variant places; // a dictionary from a body to one more than its index
    float last_dt;
} gd_bodies;

void gd_bodies_free(gd_bodies *bodies);

#endif
