#include "sense/proximity/proximity.h"

#include "base/rules.h"
#include "sense/proximity/k_nearest.h"

enum {
    LARGEST_K = 64
};

const char *emg_validate_proximity_desc(const emerge_proximity_desc *desc) {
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
        emg_stream_check(stream, !emg_validate_proximity_desc(desc), "proximity");
    }
}

// One agent's turn at feeling.
typedef struct feeler {
    const emerge_proximity_desc *desc;
    const emg_observer *observer;
    const emg_scene *scene;
    emg_neighbours *neighbours;
    float reach; // from its middle
} feeler;

static bool can_be_felt(const feeler *agent, uint32_t slot) {
    const emg_bodies *bodies = agent->scene->bodies;
    const emg_body *self = agent->observer->body;
    const emg_body *other = &bodies->items[slot];
    if (other == self || (other->hidden_from & EMERGE_SENSE_PROXIMITY) ||
        other->position.z > self->position.z + emg_body_height(self) ||
        self->position.z > other->position.z + emg_body_height(other)) {
        return false;
    }
    if (agent->desc->feels_unnoticed_foes ||
        emg_apparent_attitude(agent->observer, agent->scene, slot) != EMERGE_ATTITUDE_FOE) {
        return true;
    }
    const emg_belief *belief =
        emg_beliefs_find(&agent->observer->knowledge->beliefs, bodies->pool.ids.items[slot]);
    return belief && belief->noticed;
}

static uint32_t places_left(const feeler *agent) {
    return agent->desc->max_neighbours - agent->neighbours->count;
}

static void add_neighbour(const feeler *agent, uint32_t slot) {
    const emg_body *body = &agent->scene->bodies->items[slot];
    agent->neighbours->items[agent->neighbours->count++] =
        (emg_neighbour){body->position, body->velocity, body->radius, body->avoidance};
}

// Walls.

static emg_vec3 waist_of(const emg_body *body) {
    return emg_raised(body->position, emg_body_height(body) / 2);
}

static void feel_by_rays(const feeler *agent, const uint32_t *slots, uint32_t count) {
    const emg_observer *observer = agent->observer;
    const emg_bodies *bodies = agent->scene->bodies;
    emerge_ray rays[EMERGE_MAX_NEIGHBOURS];
    emerge_hit hits[EMERGE_MAX_NEIGHBOURS];
    if (count == 0) {
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        rays[i] = emg_ray_between(waist_of(observer->body), waist_of(&bodies->items[slots[i]]));
        rays[i].source = observer->learner.agent;
        rays[i].target = bodies->pool.ids.items[slots[i]];
        rays[i].channel = EMERGE_CHANNEL_MOVEMENT;
    }
    emg_terrain_cast_for(agent->scene->terrain, observer->lane, observer->learner.agent, rays, hits,
                         count);
    for (uint32_t i = 0; i < count; i++) {
        if (hits[i].distance >= rays[i].length) {
            add_neighbour(agent, slots[i]);
        }
    }
}

// Every ray from there is blocked, so a heap of agents in a wall would each try all the others.
static bool is_in_wall(const feeler *agent) {
    const emg_grid *level = emg_terrain_level(agent->scene->terrain);
    return level && emg_grid_height_at(level, agent->observer->body->position) > 0;
}

static bool are_in_the_open(const feeler *agent, const uint32_t *slots, uint32_t count) {
    const emg_grid *level = emg_terrain_level(agent->scene->terrain);
    emg_vec3 low = agent->observer->body->position;
    emg_vec3 high = low;
    for (uint32_t i = 0; i < count; i++) {
        low = emg_least_of(low, agent->scene->bodies->items[slots[i]].position);
        high = emg_greatest_of(high, agent->scene->bodies->items[slots[i]].position);
    }
    return level ? emg_grid_is_open(level, low, high) : !agent->scene->terrain->backend.cast;
}

// Tries no more than there are places for, so a body behind a wall takes the place of none.
static void feel_next(const feeler *agent, emg_ranks *found) {
    uint32_t slots[EMERGE_MAX_NEIGHBOURS];
    uint32_t count = 0;
    while (found->count > 0 && count < places_left(agent)) {
        slots[count] = emg_rank_item(emg_ranks_take(found));
        count += can_be_felt(agent, slots[count]);
    }
    if (!are_in_the_open(agent, slots, count)) {
        feel_by_rays(agent, slots, count);
        return;
    }
    agent->observer->lane->rays += count;
    for (uint32_t i = 0; i < count; i++) {
        add_neighbour(agent, slots[i]);
    }
}

static void feel_nearest_first(const feeler *agent, emg_ranks *found) {
    while (found->count > 0 && places_left(agent) > 0) {
        feel_next(agent, found);
    }
}

// In a throng.

static void offer_by_id(const feeler *agent, emerge_id body, emg_k_nearest *list) {
    if (emg_pool_has(&list->bodies->pool, body) && can_be_felt(agent, emg_id_index(body))) {
        emg_k_nearest_offer(list, emg_id_index(body));
    }
}

// Of a team of foes it can feel only those whom it has noticed, or has a rule of its own about.
static void offer_known_foes(const feeler *agent, emg_k_nearest *list) {
    const emg_knowledge *knowledge = agent->observer->knowledge;
    for (uint32_t i = 0; i < knowledge->beliefs.count; i++) {
        offer_by_id(agent, knowledge->beliefs.items[i].body, list);
    }
    for (uint32_t i = 0; i < knowledge->attitudes.count; i++) {
        offer_by_id(agent, knowledge->attitudes.items[i].subject, list);
    }
}

static void draw_up(const feeler *agent, const emg_kd_forest *forest, emg_k_nearest *list) {
    const emg_knowledge *knowledge = agent->observer->knowledge;
    bool has_foes = false;
    list->count = 0;
    for (const emg_team_tree *tree = forest->trees; tree < forest->trees + forest->tree_count;
         tree++) {
        uint32_t attitude =
            emg_attitude_toward(knowledge, agent->scene->teams, EMERGE_NONE, tree->team);
        if (attitude != EMERGE_ATTITUDE_FOE || agent->desc->feels_unnoticed_foes) {
            emg_k_nearest_offer_tree(list, forest, tree->root);
        } else {
            has_foes = true;
        }
    }
    if (has_foes) {
        offer_known_foes(agent, list);
    }
}

// A first shortlist does, unless walls hide some on it. Longer ones then follow. False if even
// those did not do, and `from` is then the least rank that has not been tried.
static bool feel_by_kd_trees(const feeler *agent, const emg_kd_forest *forest, emg_rank *from) {
    const emg_body *self = agent->observer->body;
    emg_rank ranks[LARGEST_K];
    emg_k_nearest list = {.bodies = agent->scene->bodies,
                          .centre = self->position,
                          .reach = agent->reach,
                          .top = self->position.z + emg_body_height(self),
                          .ranks = ranks};
    // One place goes to the agent itself.
    for (list.room = places_left(agent) + 1; list.room <= LARGEST_K; list.room *= 3) {
        list.from = *from;
        draw_up(agent, forest, &list);
        *from = list.count > 0 ? ranks[list.count - 1] + 1 : *from;
        feel_nearest_first(agent, &(emg_ranks){ranks, list.count, list.room});
        if (list.count < list.room || places_left(agent) == 0) {
            return true;
        }
    }
    return false;
}

static void drop_ranks_below(emg_ranks *found, emg_rank from) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < found->count; i++) {
        found->items[kept] = found->items[i];
        kept += found->items[i] >= from;
    }
    found->count = kept;
}

// False if memory ran out.
static bool feel(const feeler *agent, const emg_sense_workspace *workspace) {
    const emg_observer *observer = agent->observer;
    emg_nearby *nearby = &workspace->lanes.items[observer->lane->index]->nearby;
    emg_rank from = 0;
    if (is_in_wall(agent)) {
        return true;
    }
    if (workspace->forest.tree_count > 0 && feel_by_kd_trees(agent, &workspace->forest, &from)) {
        return true;
    }
    if (!emg_index_find(&workspace->index, agent->scene->memory, observer->body->position,
                        agent->reach, nearby)) {
        return false;
    }
    drop_ranks_below(&nearby->found, from);
    emg_ranks_order(&nearby->found);
    feel_nearest_first(agent, &nearby->found);
    return true;
}

void emg_feel_neighbours(const emerge_proximity_desc *desc, const emg_observer *observer,
                         const emg_sense_workspace *workspace, const emg_scene *scene) {
    const feeler agent = {desc, observer, scene, &observer->knowledge->neighbours,
                          desc->range + observer->body->radius};
    if (!EMG_RESERVE(scene->memory, agent.neighbours, desc->max_neighbours) ||
        !feel(&agent, workspace)) {
        EMG_FAULT(observer->learner.events, observer->learner.agent, "out of memory for proximity");
    }
}
