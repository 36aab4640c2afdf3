// This turns and moves nodes as their agents intend.
#include "engine/binds.h"
#include "scene/bodies.h"

static emerge_vec3 wanted_facing(const gd_body *body) {
    const emerge_intent *intent = &body->intent;
    const emerge_vec3 way = gd_between(body->pose.position, intent->look_at);
    return intent->flags & EMERGE_INTENT_LOOK && gd_flat_length(way) > 0.05F ? way
                                                                             : intent->velocity;
}

static void turn(gd_space space, const gd_body *body, GDExtensionObjectPtr node, float dt) {
    const emerge_vec3 from = body->pose.forward, to = wanted_facing(body);
    const float off = atan2f(from.x * to.y - from.y * to.x, from.x * to.x + from.y * to.y);
    if (gd_flat_length(to) < 0.05F || fabsf(off) < 1e-3F) {
        return;
    }
    const double angle = (double)copysignf(fminf(fabsf(off), body->turn_rate * dt), off);
    const double clockwise = -angle;
    const gd_vector up = {0, 1, 0};
    if (space.is_2d) {
        gd.object_method_bind_ptrcall(GD_BIND(Node2D, rotate), node, GD_ARGUMENTS(&clockwise),
                                      NULL);
    } else {
        gd.object_method_bind_ptrcall(GD_BIND(Node3D, global_rotate), node,
                                      GD_ARGUMENTS(&up, &angle), NULL);
    }
}

// It starts from the node's own velocity, so that a script's shove or jump wears off.
static gd_vector accelerated(gd_space space, const gd_body *body, gd_vector now, float dt) {
    const emerge_vec3 velocity = gd_to_library(space, now);
    emerge_vec3 change = gd_between(velocity, body->intent.velocity);
    change.z = 0;
    const float length = gd_flat_length(change), most = body->acceleration * dt;
    return gd_to_engine(space, gd_along(velocity, change, length > most ? most / length : 1));
}

static void move_2d(gd_space space, const gd_body *body, GDExtensionObjectPtr node, float dt) {
    gd_vector velocity = {0, 0, 0};
    GDExtensionBool has_hit;
    gd.object_method_bind_ptrcall(GD_BIND(CharacterBody2D, get_velocity), node, NULL, &velocity);
    velocity = accelerated(space, body, velocity, dt);
    gd.object_method_bind_ptrcall(GD_BIND(CharacterBody2D, set_velocity), node,
                                  GD_ARGUMENTS(&velocity), NULL);
    gd.object_method_bind_ptrcall(GD_BIND(CharacterBody2D, move_and_slide), node, NULL, &has_hit);
}

static void move_3d(gd_space space, const gd_body *body, GDExtensionObjectPtr node, float dt) {
    gd_vector velocity, gravity;
    GDExtensionBool is_on_floor, has_hit;
    gd.object_method_bind_ptrcall(GD_BIND(CharacterBody3D, get_velocity), node, NULL, &velocity);
    gd.object_method_bind_ptrcall(GD_BIND(CharacterBody3D, is_on_floor), node, NULL, &is_on_floor);
    velocity = accelerated(space, body, velocity, dt);
    if (!is_on_floor) {
        gd.object_method_bind_ptrcall(GD_BIND(PhysicsBody3D, get_gravity), node, NULL, &gravity);
        velocity.y += gravity.y * dt;
    }
    gd.object_method_bind_ptrcall(GD_BIND(CharacterBody3D, set_velocity), node,
                                  GD_ARGUMENTS(&velocity), NULL);
    gd.object_method_bind_ptrcall(GD_BIND(CharacterBody3D, move_and_slide), node, NULL, &has_hit);
}

static GDExtensionObjectPtr node_of(GDObjectInstanceID id) {
    return id ? gd.object_get_instance_from_id(id) : NULL;
}

// A script that a node's change calls may free other nodes, so each works on a copy of its body.
static void drive(gd_space space, gd_body body, float dt) {
    GDExtensionObjectPtr node = node_of(body.turned);
    if (node) {
        turn(space, &body, node, dt);
    }
    if ((node = node_of(body.moved)) != NULL) {
        (space.is_2d ? move_2d : move_3d)(space, &body, node, dt);
    }
}

/// drive(delta: float) -> void
/// Turns and moves the nodes that [method track] named, by the intents last taken.
GD_METHOD(drive) {
    const float dt = (float)gd_to_float(&arguments[0]);
    for (uint32_t i = 0; dt > 0 && server->bodies && i < server->bodies->count; i++) {
        drive(server->space, server->bodies->items[i], dt);
    }
    return GD_NULL;
}

/// take_intents() -> Dictionary
/// Reads the tracked agents' intents for [method drive]. It returns each agent that has come to
/// want another stance, with that stance.
GD_METHOD(take_intents) {
    (void)arguments;
    gd_variant stances = gd_empty(GD(DICTIONARY));
    for (uint32_t i = 0; server->bodies && i < server->bodies->count; i++) {
        gd_body *body = &server->bodies->items[i];
        const uint32_t before = body->intent.stance;
        if (emerge_kind_of(body->pose.body) == EMERGE_KIND_AGENT) {
            emerge_get_intent(server->world, body->pose.body, &body->intent, sizeof body->intent);
        }
        if (body->intent.stance != before) {
            gd_put(&stances, gd_rid(body->pose.body), gd_int(body->intent.stance));
        }
    }
    return stances;
}

/// get_velocity(agent: RID) -> Variant
/// The velocity of an agent's intent, which is quicker than [method get_intent].
GD_METHOD(get_velocity) {
    emerge_intent intent = {0};
    gd_check(server,
             emerge_get_intent(server->world, gd_to_rid(&arguments[0]), &intent, sizeof intent));
    return gd_wrap_vector(server->space, intent.velocity);
}
