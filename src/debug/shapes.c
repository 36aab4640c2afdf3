#include "debug/shapes.h"

#include "debug/squad_shapes.h"
#include "world/part.h"

static void draw_layer(const emg_part *table, const emg_part_context *at, emg_pen pen) {
    EMG_EACH_PART (part, table) {
        if (part->draw) {
            part->draw(at, &pen);
        }
    }
}

// The layers that cover much ground come first, so that a host paints the others over them.
static void draw_layers(const emg_part *table, const emg_part_context *at, uint32_t layers,
                        emg_pen pen) {
    static const uint32_t from_below[] = {
        EMERGE_LAYER_GROUND, EMERGE_LAYER_SPOTS, EMERGE_LAYER_HIVEMINDS,
        EMERGE_LAYER_PLACES, EMERGE_LAYER_CONE,  EMERGE_LAYER_HEADING_MEMORY,
        EMERGE_LAYER_SIGHT,  EMERGE_LAYER_PATH,  EMERGE_LAYER_BELIEFS,
        EMERGE_LAYER_NOISES, EMERGE_LAYER_INTENT};
    for (uint32_t i = 0; i < EMG_COUNT_OF(from_below); i++) {
        pen.layer = from_below[i];
        if (layers & pen.layer) {
            draw_layer(table, at, pen);
        }
    }
}

static void draw_body(emerge_world *world, emerge_id id, uint32_t layers, emg_records *shapes) {
    const emg_body *body = emg_bodies_find(&world->state.bodies, id);
    const emg_pen pen = {shapes, EMERGE_LAYER_BODY, id};
    if (body && (layers & EMERGE_LAYER_BODY)) {
        emg_body_draw(body, &pen);
    }
    if (body && body->mind != EMG_NO_MIND) {
        draw_layers(emg_agent_parts, &(emg_part_context){world, &world->state, body->mind}, layers,
                    pen);
    }
}

void emg_draw_shapes(emerge_world *world, emerge_id body, uint32_t layers, emg_records *shapes) {
    const emg_pool *pool = &world->state.bodies.pool;
    if (body != EMERGE_NONE) {
        draw_body(world, body, layers, shapes);
        return;
    }
    draw_layers(emg_world_parts, &(emg_part_context){world, &world->state, 0}, layers,
                (emg_pen){.shapes = shapes});
    if (layers & EMERGE_LAYER_HIVEMINDS) {
        emg_draw_squads(world, shapes);
    }
    for (uint32_t i = 0; i < pool->ids.count; i++) {
        draw_body(world, emg_pool_at(pool, i), layers, shapes);
    }
}
