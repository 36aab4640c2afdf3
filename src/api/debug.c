#include "api/api.h"

#include "know/heading/best_heading.h"

emerge_status emerge_agent_watch(emerge_world *world, emerge_id agent, uint32_t watched) {
    EMG_CHANGES(world);
    uint32_t slot;
    EMG_TRY(emg_api_agent(world, agent, &slot));
    emg_agent_at(world, slot)->watched = watched != 0;
    return EMERGE_OK;
}

// Points the pen at a layer, and says whether that layer is wanted.
static bool take_up(emg_pen *pen, uint32_t layer, uint32_t layers) {
    pen->layer = layer;
    return (layers & layer) != 0;
}

static void draw_sight(emerge_world *world, uint32_t slot, const emg_pen *pen) {
    const emerge_sight_desc *desc = &emg_sensors_of(world, slot)->sight.desc;
    emg_scene scene = emg_world_scene(world, world->state.now);
    emg_observer observer = emg_observer_of(world, slot, world->lanes.items);
    if (desc->enabled) {
        emg_eyes eyes = emg_eyes_open(desc, &observer, &scene);
        emg_eyes_draw(&eyes, pen);
    }
}

static void draw_mind(emerge_world *world, uint32_t slot, uint32_t layers, emg_pen *pen) {
    const emg_knowledge *knowledge = emg_knowledge_of(world, slot);
    emg_time now = world->state.now;
    if (emg_agent_at(world, slot)->suspended) {
        layers &= ~(uint32_t)(EMERGE_LAYER_CONE | EMERGE_LAYER_SIGHT);
    }
    if (take_up(pen, EMERGE_LAYER_CONE, layers)) {
        emg_cone_draw(&emg_sensors_of(world, slot)->cone, knowledge->headings.bins, pen);
    }
    if (take_up(pen, EMERGE_LAYER_HEADING_MEMORY, layers)) {
        emg_heading_memory_draw(&knowledge->headings, knowledge->self.position, now, pen);
        emg_best_heading_draw(knowledge, &world->compasses, now, pen);
    }
    if (take_up(pen, EMERGE_LAYER_SIGHT, layers)) {
        draw_sight(world, slot, pen);
    }
    if (take_up(pen, EMERGE_LAYER_PATH, layers)) {
        emg_route_draw(&emg_actor_of(world, slot)->route, knowledge->self.position, pen);
    }
    if (take_up(pen, EMERGE_LAYER_BELIEFS, layers)) {
        emg_beliefs_draw(&knowledge->beliefs, now, pen);
    }
    if (take_up(pen, EMERGE_LAYER_NOISES, layers)) {
        emg_noises_draw(&knowledge->noises, now, pen);
    }
    if (take_up(pen, EMERGE_LAYER_INTENT, layers)) {
        emg_actor_draw(emg_actor_of(world, slot), &knowledge->self, pen);
    }
}

static void draw(emerge_world *world, emerge_id id, uint32_t layers, emg_records *shapes) {
    const emg_body *body = emg_bodies_find(&world->state.bodies, id);
    emg_pen pen = {.shapes = shapes, .about = id};
    if (body && take_up(&pen, EMERGE_LAYER_BODY, layers)) {
        emg_body_draw(body, &pen);
    }
    if (body && body->mind != EMG_NO_MIND) {
        draw_mind(world, body->mind, layers, &pen);
    }
}

emerge_status emerge_get_shapes(emerge_world *world, emerge_id body, uint32_t layers,
                                emerge_shape *shapes, uint32_t element_size, uint32_t capacity,
                                uint32_t *count) {
    EMG_CHANGES(world);
    emg_records records = {shapes, element_size, capacity, 0};
    EMG_TRY(emg_api_open_records(world, EMG_LAYOUT(emerge_shape), &records, count));
    if (body != EMERGE_NONE) {
        emg_body *found;
        EMG_TRY(emg_api_body(world, body, &found));
        draw(world, body, layers, &records);
    }
    emg_pen pen = {.shapes = &records};
    if (body == EMERGE_NONE && take_up(&pen, EMERGE_LAYER_SPOTS, layers)) {
        emg_spots_draw(&world->state.spots, &pen);
    }
    if (body == EMERGE_NONE && take_up(&pen, EMERGE_LAYER_HIVEMINDS, layers)) {
        emg_hiveminds_draw(&world->state.hiveminds, &pen);
    }
    const emg_pool *pool = &world->state.bodies.pool;
    for (uint32_t i = 0; body == EMERGE_NONE && i < pool->ids.count; i++) {
        draw(world, emg_pool_at(pool, i), layers, &records);
    }
    return emg_api_close_records(world, &records, count);
}
