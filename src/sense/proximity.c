#include "sense/proximity.h"

#include "base/rules.h"

const char *emg_proximity_desc_flaw(const emerge_proximity_desc *desc) {
    const emg_rule rules[] = {
        {desc->range >= 0 && desc->range <= 100, "range must be from 0 to 100"},
        {emg_is_share(desc->squeeze), "squeeze must be from 0 to 1"},
        {desc->max_neighbours >= 1 && desc->max_neighbours <= EMERGE_MAX_NEIGHBOURS,
         "max_neighbours must be from 1 to EMERGE_MAX_NEIGHBOURS"},
    };
    return EMG_FIRST_BROKEN(rules);
}

void emg_proximity_transfer(emg_proximity *proximity, emg_stream *stream) {
    emg_stream_u32(stream, &proximity->serial);
    if (proximity->serial) {
        emerge_proximity_desc *desc = &proximity->desc;
        emg_stream_u32(stream, &desc->enabled);
        emg_stream_float(stream, &desc->range);
        emg_stream_u32(stream, &desc->max_neighbours);
        emg_stream_u32(stream, &desc->feels_unnoticed_foes);
        emg_stream_u32(stream, &desc->makes_way);
        emg_stream_float(stream, &desc->squeeze);
        emg_stream_check(stream, !emg_proximity_desc_flaw(desc), "proximity");
    }
}

static bool can_be_felt(const emerge_proximity_desc *desc, const emg_observer *observer,
                        const emg_scene *scene, uint32_t index) {
    const emg_body *self = observer->body;
    const emg_body *other = &scene->bodies->items[index];
    if (other == self || (other->hidden_from & EMERGE_SENSE_PROXIMITY) ||
        other->position.z > self->position.z + emg_body_height(self) ||
        self->position.z > other->position.z + emg_body_height(other)) {
        return false;
    }
    if (desc->feels_unnoticed_foes ||
        emg_apparent_attitude(observer, scene, index) != EMERGE_ATTITUDE_FOE) {
        return true;
    }
    const emg_belief *belief =
        emg_beliefs_find(&observer->knowledge->beliefs, scene->bodies->pool.ids.items[index]);
    return belief && belief->noticed;
}

static emg_vec3 waist_of(const emg_body *body) {
    return (emg_vec3){body->position.x, body->position.y,
                      body->position.z + emg_body_height(body) / 2};
}

// Tries no more than there are places for, so a body behind a wall takes the place of none.
static void feel_next(const emerge_proximity_desc *desc, const emg_observer *observer,
                      const emg_scene *scene, emg_ranks *found) {
    emg_neighbours *neighbours = &observer->knowledge->neighbours;
    emerge_ray rays[EMERGE_MAX_NEIGHBOURS];
    emerge_hit hits[EMERGE_MAX_NEIGHBOURS];
    uint32_t count = 0;
    while (found->count > 0 && neighbours->count + count < desc->max_neighbours) {
        uint32_t index = emg_rank_item(emg_ranks_take(found));
        if (can_be_felt(desc, observer, scene, index)) {
            emerge_ray *ray = &rays[count++];
            *ray =
                emg_ray_between(waist_of(observer->body), waist_of(&scene->bodies->items[index]));
            ray->source = observer->learner.agent;
            ray->target = scene->bodies->pool.ids.items[index];
            ray->channel = EMERGE_CHANNEL_MOVEMENT;
        }
    }
    emg_terrain_cast_for(scene->terrain, observer->lane, observer->learner.agent, rays, hits,
                         count);
    for (uint32_t i = 0; i < count; i++) {
        const emg_body *body = &scene->bodies->items[emg_id_index(rays[i].target)];
        if (hits[i].distance >= rays[i].length) {
            neighbours->items[neighbours->count++] =
                (emg_neighbour){body->position, body->velocity, body->radius, body->bearing};
        }
    }
}

void emg_feel_neighbours(const emerge_proximity_desc *desc, const emg_observer *observer,
                         const emg_sense_workspace *workspace, const emg_scene *scene) {
    emg_neighbours *neighbours = &observer->knowledge->neighbours;
    emg_nearby *nearby = &workspace->lanes.items[observer->lane->index]->nearby;
    if (!EMG_RESERVE(scene->memory, neighbours, desc->max_neighbours) ||
        !emg_index_find(&workspace->index, scene->memory, observer->body->position,
                        desc->range + observer->body->radius, nearby)) {
        EMG_FAULT(observer->learner.events, observer->learner.agent, "out of memory for proximity");
        return;
    }
    emg_ranks_order(&nearby->found);
    while (nearby->found.count > 0 && neighbours->count < desc->max_neighbours) {
        feel_next(desc, observer, scene, &nearby->found);
    }
}
