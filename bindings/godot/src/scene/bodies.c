#include "scene/bodies.h"

#include "engine/binds.h"

#include <stdlib.h>
#include <string.h>

#define FASTEST 100 // A node that moves more metres a second was put there, and has no velocity.

// These are a node's origin and axes, in the library's space.
typedef struct frame {
    emerge_vec3 origin, x, y, z, forward;
} frame;

static frame frame_2d(gd_space space, GDExtensionObjectPtr node) {
    float m[6];
    gd.object_method_bind_ptrcall(GD_BIND(CanvasItem, get_global_transform), node, NULL, m);
    return (frame){.origin = gd_to_library(space, (gd_vector){m[4], m[5], 0}),
                   .x = {m[0], -m[1], 0},
                   .y = {-m[2], m[3], 0},
                   .forward = {m[0], -m[1], 0}};
}

// A Transform3D is three rows, and then the origin.
static frame frame_3d(gd_space space, GDExtensionObjectPtr node) {
    float m[12];
    gd.object_method_bind_ptrcall(GD_BIND(Node3D, get_global_transform), node, NULL, m);
    const emerge_vec3 forward = gd_to_library(space, (gd_vector){-m[2], -m[5], -m[8]});
    return (frame){.origin = gd_read_vector(space, m, 3),
                   .x = gd_to_library(space, (gd_vector){m[0], m[3], m[6]}),
                   .y = forward,
                   .z = gd_to_library(space, (gd_vector){m[1], m[4], m[7]}),
                   .forward = forward};
}

static bool find_frame(gd_space space, GDObjectInstanceID id, frame *found) {
    GDExtensionObjectPtr node = id ? gd.object_get_instance_from_id(id) : NULL;
    if (node) {
        *found = space.is_2d ? frame_2d(space, node) : frame_3d(space, node);
    }
    return node != NULL;
}

// With no node for its eyes, a body looks where it faces, and up or down at what it attends to.
static emerge_vec3 gaze_of(gd_space space, const gd_body *body, const emerge_pose *pose) {
    frame eyes;
    if (find_frame(space, body->eyes, &eyes)) {
        return eyes.forward;
    }
    if (space.is_2d || !(body->intent.flags & EMERGE_INTENT_LOOK)) {
        return (emerge_vec3){0, 0, 0};
    }
    const emerge_vec3 way = gd_between(pose->position, body->intent.look_at);
    const float rise = way.z > body->height ? way.z - body->height : fminf(way.z, 0);
    const float run = fmaxf(gd_flat_length(way), 0.1F);
    return (emerge_vec3){pose->forward.x, pose->forward.y,
                         gd_flat_length(pose->forward) * rise / run};
}

// A node that has fallen out of the world keeps its last pose, and does not hold up the others.
static bool find_pose(gd_space space, const gd_body *body, float dt, emerge_pose *pose) {
    frame node;
    if (!find_frame(space, body->node, &node)) {
        return false;
    }
    *pose = body->pose;
    pose->position = gd_along(node.origin, node.x, body->base.x);
    pose->position = gd_along(gd_along(pose->position, node.y, body->base.y), node.z, body->base.z);
    pose->forward = node.forward;
    pose->gaze = gaze_of(space, body, pose);
    pose->stance = body->stance;
    const emerge_vec3 step = gd_between(body->pose.position, pose->position);
    const bool has_jumped = body->is_new || gd_length(step) > FASTEST * dt;
    if (dt > 0 || has_jumped) {
        pose->velocity = has_jumped ? (emerge_vec3){0, 0, 0} : gd_scaled(step, 1 / dt);
    }
    return gd_length(pose->position) < EMERGE_MAX_COORDINATE &&
           gd_length(pose->forward) + gd_length(pose->gaze) < EMERGE_MAX_COORDINATE;
}

static bool write_poses(gd_server *server, float dt) {
    gd_bodies *bodies = server->bodies;
    uint32_t changed = 0;
    for (uint32_t i = 0; bodies && i < bodies->count; i++) {
        gd_body *body = &bodies->items[i];
        emerge_pose *pose = &bodies->poses[changed];
        if (find_pose(server->space, body, bodies->last_dt, pose) &&
            (body->is_new || memcmp(pose, &body->pose, sizeof *pose) != 0)) {
            body->pose = *pose;
            body->is_new = false;
            changed++;
        }
    }
    if (bodies) {
        bodies->last_dt = dt;
    }
    return changed == 0 || gd_check(server, emerge_set_poses(server->world, bodies->poses,
                                                             sizeof(emerge_pose), changed));
}

static gd_body *find_body(const gd_bodies *bodies, emerge_id id) {
    const gd_variant place = bodies ? gd_get(&bodies->places, gd_rid(id)) : GD_NULL;
    return bodies && gd_to_int(&place) > 0 ? &bodies->items[gd_to_int(&place) - 1] : NULL;
}

static gd_body *add_body(gd_server *server, emerge_id id) {
    if (!server->bodies && (server->bodies = calloc(1, sizeof(gd_bodies))) != NULL) {
        server->bodies->places = gd_empty(GD(DICTIONARY));
    }
    gd_bodies *all = server->bodies;
    if (!all) {
        return NULL;
    }
    gd_body *items = gd_reserve(all->items, &all->capacity, all->count + 1, sizeof *items);
    emerge_pose *poses = gd_reserve(all->poses, &all->pose_capacity, all->count + 1, sizeof *poses);
    all->items = items ? items : all->items;
    all->poses = poses ? poses : all->poses;
    if (!items || !poses) {
        return NULL;
    }
    items[all->count] = (gd_body){.pose.body = id, .is_new = true};
    gd_put(&all->places, gd_rid(id), gd_int(++all->count));
    return &items[all->count - 1];
}

static GDObjectInstanceID node_at(const gd_variant *how, const char *key, const char *type) {
    const gd_variant node = gd_get(how, gd_text(key));
    const GDObjectInstanceID id = gd_is_a(&node, type) ? gd_to_object_id(&node) : 0;
    gd_drop(node);
    return id;
}

static float number_at(const gd_variant *how, const char *key) {
    const gd_variant number = gd_get(how, gd_text(key));
    const float value = (float)gd_to_float(&number);
    gd_drop(number);
    return value;
}

/// track(body: RID, how: Dictionary) -> bool
/// Takes a body's pose from a node on each [method step]. The keys are [code]node[/code],
/// [code]base[/code] and [code]eyes[/code]. For [method drive] they are [code]turned[/code],
/// [code]turn_rate[/code], [code]moved[/code] and [code]acceleration[/code].
GD_METHOD(track) {
    const emerge_id id = gd_to_rid(&arguments[0]);
    const gd_variant *how = &arguments[1];
    const gd_space space = server->space;
    emerge_body_desc desc;
    if (!gd_check(server, emerge_body_get(server->world, id, &desc, sizeof desc))) {
        return gd_bool(false);
    }
    gd_body *body = find_body(server->bodies, id);
    if (!body && !(body = add_body(server, id))) {
        return gd_bool(gd_fail(server, "out of memory"));
    }
    const gd_variant base = gd_get(how, gd_text("base"));
    gd_to_vector(space, &base, &body->base);
    gd_drop(base);
    body->height = desc.height;
    body->stance = desc.stance;
    body->node = node_at(how, "node", space.is_2d ? "Node2D" : "Node3D");
    body->eyes = node_at(how, "eyes", space.is_2d ? "Node2D" : "Node3D");
    body->turned = node_at(how, "turned", space.is_2d ? "Node2D" : "Node3D");
    body->moved = node_at(how, "moved", space.is_2d ? "CharacterBody2D" : "CharacterBody3D");
    body->turn_rate = number_at(how, "turn_rate") * (float)GD_DEGREE;
    body->acceleration = number_at(how, "acceleration") / space.metre;
    return gd_bool(true);
}

/// untrack(body: RID) -> void
/// Ends what [method track] began.
GD_METHOD(untrack) {
    gd_bodies *bodies = server->bodies;
    gd_body *body = find_body(bodies, gd_to_rid(&arguments[0]));
    if (body) {
        *body = bodies->items[--bodies->count];
        gd_put(&bodies->places, gd_rid(body->pose.body), gd_int(body - bodies->items + 1));
        GD_CALL(&bodies->places, "erase", gd_copy(&arguments[0]));
    }
    return GD_NULL;
}

/// step(delta: float) -> bool
/// Writes the poses of the tracked bodies, and ticks.
GD_METHOD(step) {
    const float dt = fminf((float)gd_to_float(&arguments[0]), EMERGE_MAX_DT);
    write_poses(server, dt);
    return gd_bool(gd_check(server, emerge_tick(server->world, dt)));
}

void gd_bodies_free(gd_bodies *bodies) {
    if (bodies) {
        gd_drop(bodies->places);
        free(bodies->items);
        free(bodies->poses);
        free(bodies);
    }
}
