// Proximity lists the bodies right beside an agent, for it to steer round.
#include "base/rules.h"
#include "base/timer.h"
#include "sense/proximity/k_nearest.h"
#include "sense/sense_type.h"
#include "sense/surroundings.h"
#include "sense/touch.h"
#include "sense/workspace.h"
#include "terrain/doors.h"

#include <emerge/proximity.h>

#define LINE_LIFE (EMG_SECOND / 10)

enum {
    LARGEST_K = 64
};

// A backend's ray is dear, and friends walk side by side for long. So the lines that were found
// open to them are trusted for a while. They all lapse together.
typedef struct open_lines {
    emg_time lapse_at;
    uint32_t count;
    emerge_id friends[EMERGE_MAX_NEIGHBOURS];
} open_lines;

typedef struct proximity {
    emerge_proximity_desc desc;
    emg_moment felt_at; // The neighbours hold for as long as all near stays as it was then.
    open_lines lines;
} proximity;

static const emerge_proximity_desc defaults = {
    .enabled = 1, .range = 2, .max_neighbours = 6, .makes_way = 1};

static const char *validate(const void *given) {
    const emerge_proximity_desc *desc = given;
    const emg_rule rules[] = {
        {desc->range >= 0 && desc->range <= 100, "range must be from 0 to 100"},
        {emg_is_share(desc->squeeze), "squeeze must be from 0 to 1"},
        {desc->max_neighbours >= 1 && desc->max_neighbours <= EMERGE_MAX_NEIGHBOURS,
         "max_neighbours must be from 1 to EMERGE_MAX_NEIGHBOURS"},
    };
    return EMG_FIRST_BROKEN(rules);
}

static void transfer_lines(open_lines *lines, emg_stream *stream) {
    emg_stream_count(stream, &lines->count, EMERGE_MAX_NEIGHBOURS);
    if (lines->count > 0) {
        emg_stream_time(stream, &lines->lapse_at);
    }
    for (uint32_t i = 0; i < lines->count; i++) {
        emg_stream_u64(stream, &lines->friends[i]);
    }
}

static void transfer(void *sensor, const emg_knowledge *knowledge, emg_stream *stream) {
    emerge_proximity_desc *desc = sensor;
    (void)knowledge;
    emg_stream_u32(stream, &desc->enabled);
    emg_stream_float(stream, &desc->range);
    emg_stream_u32(stream, &desc->max_neighbours);
    emg_stream_u32(stream, &desc->feels_unnoticed_foes);
    emg_stream_u32(stream, &desc->makes_way);
    emg_stream_float(stream, &desc->squeeze);
    if (stream->version >= 2) {
        transfer_lines(&((proximity *)sensor)->lines, stream);
    }
}

// A query holds one agent's search for its neighbours.
typedef struct neighbour_query {
    const emerge_proximity_desc *desc;
    const emg_observer *observer;
    const emg_scene *scene;
    emg_neighbours *neighbours;
    float reach;       // from its middle
    bool *is_fleeting; // The result rests on beliefs, or on a backend, which may change unseen.
    const open_lines *trusted;
    open_lines *noted; // NULL in a dry run
} neighbour_query;

// Litter and the fallen lie below the knee. What steers is left its room, however low it is.
static bool is_stepped_over(const emg_body *self, const emg_body *other) {
    return other->avoidance.mode == EMG_AVOIDANCE_FIXED &&
           other->position.z + emg_body_height(other) < self->position.z + self->height / 4;
}

static bool minds_litter(const emg_observer *observer) {
    return emg_minds_litter(observer->knowledge, observer->learner.now);
}

static bool can_be_felt(const neighbour_query *query, uint32_t slot) {
    const emg_bodies *bodies = query->scene->bodies;
    const emg_body *self = query->observer->body;
    const emg_body *other = &bodies->items[slot];
    if (other == self || emg_is_hidden_from(other, EMERGE_SENSE_PROXIMITY) ||
        (is_stepped_over(self, other) && !minds_litter(query->observer)) ||
        other->position.z > self->position.z + emg_body_height(self) ||
        self->position.z > other->position.z + emg_body_height(other)) {
        return false;
    }
    if (query->desc->feels_unnoticed_foes ||
        emg_apparent_attitude(query->observer, query->scene, slot) != EMERGE_ATTITUDE_FOE) {
        return true;
    }
    *query->is_fleeting = true;
    // A belief that is out of view says where the foe was, and gives no right to where it is.
    const emg_belief *belief =
        emg_beliefs_find(&query->observer->knowledge->beliefs, bodies->pool.ids.items[slot]);
    return belief && belief->in_view;
}

static uint32_t places_left(const neighbour_query *query) {
    return query->desc->max_neighbours - query->neighbours->count;
}

// The host moves such a body, as it does the player's, or it is an agent that avoids no one.
static bool goes_regardless(const emg_body *body) {
    const float least_speed = 0.2F;
    return body->avoidance.mode == EMG_AVOIDANCE_FIXED &&
           emg_length(emg_flat(body->velocity)) > least_speed;
}

static void add_neighbour(const neighbour_query *query, uint32_t slot) {
    const emg_body *body = &query->scene->bodies->items[slot];
    emg_neighbour *added = &query->neighbours->items[query->neighbours->count++];
    *added = (emg_neighbour){body->position, body->velocity, body->radius, body->avoidance};
    if (goes_regardless(body)) {
        *query->is_fleeting = true;
        if (emg_apparent_attitude(query->observer, query->scene, slot) != EMERGE_ATTITUDE_FOE) {
            added->avoidance = (emg_avoidance){.priority = EMG_HOSTS_PRIORITY,
                                               .preferred_velocity = emg_flat(body->velocity)};
        }
    }
}

// Walls.

static bool is_friend(const neighbour_query *query, uint32_t slot) {
    return emg_apparent_attitude(query->observer, query->scene, slot) == EMERGE_ATTITUDE_FRIEND;
}

static bool is_trusted(const neighbour_query *query, uint32_t slot) {
    const open_lines *lines = query->trusted;
    for (uint32_t i = 0; query->scene->terrain->backend.cast && i < lines->count; i++) {
        if (lines->friends[i] == query->scene->bodies->pool.ids.items[slot]) {
            return !emg_is_due(lines->lapse_at, query->scene->now) && is_friend(query, slot);
        }
    }
    return false;
}

static void note_open_line(const neighbour_query *query, uint32_t slot) {
    open_lines *lines = query->noted;
    if (!lines || !query->scene->terrain->backend.cast || !is_friend(query, slot)) {
        return;
    }
    if (lines->count == 0 || emg_is_due(lines->lapse_at, query->scene->now)) {
        lines->lapse_at = query->scene->now + LINE_LIFE;
        lines->count = 0;
    }
    if (lines->count < EMERGE_MAX_NEIGHBOURS) {
        lines->friends[lines->count++] = query->scene->bodies->pool.ids.items[slot];
    }
}

static void feel_by_rays(const neighbour_query *query, const uint32_t *slots, uint32_t count) {
    const emg_observer *observer = query->observer;
    emerge_ray rays[EMERGE_MAX_NEIGHBOURS];
    emerge_hit hits[EMERGE_MAX_NEIGHBOURS];
    uint32_t trusted = 0; // a bit for each of the slots
    uint32_t ray = 0;
    *query->is_fleeting |= query->scene->terrain->backend.cast != NULL;
    for (uint32_t i = 0; i < count; i++) {
        if (is_trusted(query, slots[i])) {
            trusted |= 1U << i;
        } else {
            rays[ray++] = emg_ray_to_neighbour(observer, slots[i]);
        }
    }
    if (ray > 0) {
        emg_terrain_cast_for(query->scene->terrain, observer->lane, observer->learner.agent, rays,
                             hits, ray);
    }
    ray = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (trusted >> i & 1) {
            add_neighbour(query, slots[i]);
            continue;
        }
        if (hits[ray].distance >= rays[ray].length) {
            add_neighbour(query, slots[i]);
            note_open_line(query, slots[i]);
        }
        ray++;
    }
}

// Every ray from inside a wall is blocked, so a heap of agents there would each try all the others.
static bool is_in_wall(const neighbour_query *query) {
    const emg_grid *level = emg_terrain_level(query->scene->terrain);
    return level && emg_grid_height_at(level, query->observer->body->position) > 0;
}

static bool are_in_the_open(const neighbour_query *query, const uint32_t *slots, uint32_t count) {
    const emg_grid *level = emg_terrain_level(query->scene->terrain);
    emg_vec3 low = query->observer->body->position;
    emg_vec3 high = low;
    for (uint32_t i = 0; i < count; i++) {
        low = emg_least_of(low, query->scene->bodies->items[slots[i]].position);
        high = emg_greatest_of(high, query->scene->bodies->items[slots[i]].position);
    }
    const emg_features *features = query->scene->terrain->features;
    if (features->closed_digest &&
        emg_may_be_near_closed_door(features, emg_scale(emg_add(low, high), 0.5F),
                                    emg_flat_distance(low, high) / 2)) {
        return false;
    }
    return level ? emg_grid_is_open(level, low, high) : !query->scene->terrain->backend.cast;
}

// Tries no more bodies than there are places for, so a body behind a wall takes the place of none.
static void feel_next(const neighbour_query *query, emg_ranks *found) {
    uint32_t slots[EMERGE_MAX_NEIGHBOURS];
    uint32_t count = 0;
    while (found->count > 0 && count < places_left(query)) {
        slots[count] = emg_rank_item(emg_ranks_take(found));
        count += can_be_felt(query, slots[count]);
    }
    if (count > 0 && !are_in_the_open(query, slots, count)) {
        feel_by_rays(query, slots, count);
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        add_neighbour(query, slots[i]);
    }
}

static void feel_nearest_first(const neighbour_query *query, emg_ranks *found) {
    while (found->count > 0 && places_left(query) > 0) {
        feel_next(query, found);
    }
}

// Crowds.

static void offer_by_id(const neighbour_query *query, emerge_id body, emg_k_nearest *list) {
    if (emg_pool_has(&list->bodies->pool, body) && can_be_felt(query, emg_id_index(body))) {
        emg_k_nearest_offer(list, emg_id_index(body));
    }
}

// Of a team of foes, an agent can feel only those that it has in view or has an attitude of its own
// toward.
static void offer_known_foes(const neighbour_query *query, emg_k_nearest *list) {
    const emg_knowledge *knowledge = query->observer->knowledge;
    for (uint32_t i = 0; i < knowledge->beliefs.count; i++) {
        offer_by_id(query, knowledge->beliefs.items[i].body, list);
    }
    for (uint32_t i = 0; i < knowledge->attitudes.count; i++) {
        offer_by_id(query, knowledge->attitudes.items[i].subject, list);
    }
}

static void find_k_nearest(const neighbour_query *query, const emg_kd_forest *forest,
                           emg_k_nearest *list) {
    const emg_knowledge *knowledge = query->observer->knowledge;
    bool has_foes = false;
    list->count = 0;
    for (const emg_team_tree *tree = forest->trees; tree < forest->trees + forest->tree_count;
         tree++) {
        uint32_t attitude =
            emg_attitude_toward(knowledge, query->scene->teams, EMERGE_NONE, tree->team);
        if (attitude != EMERGE_ATTITUDE_FOE || query->desc->feels_unnoticed_foes) {
            emg_k_nearest_offer_tree(list, forest, tree->root);
        } else {
            has_foes = true;
        }
    }
    if (has_foes) {
        *query->is_fleeting = true;
        offer_known_foes(query, list);
    }
}

// One k-nearest search is enough, unless walls hide some of its bodies. Searches with a larger k
// then follow. Returns false if even those fell short, and `from` is then the least rank that has
// not been tried.
static bool feel_by_kd_trees(const neighbour_query *query, const emg_kd_forest *forest,
                             emg_rank *from) {
    const emg_body *self = query->observer->body;
    emg_rank ranks[LARGEST_K];
    emg_k_nearest list = {.bodies = query->scene->bodies,
                          .centre = self->position,
                          .reach = query->reach,
                          .top = self->position.z + emg_body_height(self),
                          .ranks = ranks};
    // One place goes to the agent itself.
    for (list.room = places_left(query) + 1; list.room <= LARGEST_K; list.room *= 3) {
        list.from = *from;
        find_k_nearest(query, forest, &list);
        *from = list.count > 0 ? ranks[list.count - 1] + 1 : *from;
        feel_nearest_first(query, &(emg_ranks){ranks, list.count, list.room});
        if (list.count < list.room || places_left(query) == 0) {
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

// Returns false if memory ran out.
static inline bool feel(const neighbour_query *query, const emg_sense_workspace *workspace) {
    const emg_observer *observer = query->observer;

    emg_rank from = 0;
    if (is_in_wall(query)) {
        return true;
    }
    if (workspace->forest.tree_count > 0 && feel_by_kd_trees(query, &workspace->forest, &from)) {
        return true;
    }
    emg_ranks *found = emg_find_surrounding(observer, query->reach);
    if (!found) {
        return false;
    }
    drop_ranks_below(found, from);
    emg_ranks_order(found);
    feel_nearest_first(query, found);
    return true;
}

static void drop_neighbours(const emg_observer *observer) {
    observer->knowledge->neighbours.count = 0;
}

EMG_NOINLINE static void feel_afresh(proximity *own, const emg_observer *observer, float reach) {
    const emg_scene *scene = observer->scene;
    bool is_fleeting = minds_litter(observer);
    const neighbour_query query = {
        &own->desc, observer,     scene,       &observer->knowledge->neighbours,
        reach,      &is_fleeting, &own->lines, &own->lines};
    drop_neighbours(observer);
    own->felt_at = EMG_NEVER;
    if (!EMG_RESERVE(scene->memory, query.neighbours, own->desc.max_neighbours) ||
        !feel(&query, scene->workspace)) {
        EMG_FAULT(observer->learner.events, observer->learner.agent, "out of memory for proximity");
    } else if (!is_fleeting) {
        own->felt_at = emg_stillness_mark(&scene->workspace->stillness, observer);
    }
}

static void sense(void *sensor, const emg_observer *observer) {
    proximity *own = sensor;
    const float reach = own->desc.range + observer->body->radius;
    if (minds_litter(observer) ||
        !emg_is_still(&observer->scene->workspace->stillness, observer, reach, own->felt_at)) {
        feel_afresh(own, observer, reach);
    }
}

static void foresee(void *sensor, const emg_observer *observer, uint32_t spare) {
    proximity *own = sensor;
    const emg_scene *scene = observer->scene;
    const float reach = own->desc.range + observer->body->radius;
    if (emg_is_still(&scene->workspace->stillness, observer, reach, own->felt_at)) {
        return;
    }
    emerge_proximity_desc desc = own->desc;
    desc.max_neighbours = emg_at_most(desc.max_neighbours + spare, EMERGE_MAX_NEIGHBOURS);
    emg_neighbour room[EMERGE_MAX_NEIGHBOURS];
    emg_neighbours neighbours = {room, 0, EMERGE_MAX_NEIGHBOURS};
    bool is_fleeting = false;
    const neighbour_query query = {&desc, observer,     scene,       &neighbours,
                                   reach, &is_fleeting, &own->lines, NULL};
    // One who was alone, and still is, leaves the real run nothing to do.
    if (feel(&query, scene->workspace) && !is_fleeting && neighbours.count == 0 &&
        own->felt_at != EMG_NEVER && observer->knowledge->neighbours.count == 0) {
        own->felt_at = emg_stillness_mark(&scene->workspace->stillness, observer);
    }
}

static void foretell(void *sensor, const emg_observer *observer, emg_quiet *quiet) {
    const proximity *own = sensor;
    emg_feel_in_quiet(quiet, own->desc.range + observer->body->radius, own->felt_at);
}

static bool configure(void *sensor, const void *desc, const emg_observer *observer) {
    (void)observer;
    *(proximity *)sensor =
        (proximity){.desc = *(const emerge_proximity_desc *)desc, .felt_at = EMG_NEVER};
    return true;
}

static void restart(void *sensor, const emg_observer *observer) {
    (void)observer;
    ((proximity *)sensor)->felt_at = EMG_NEVER;
    ((proximity *)sensor)->lines.count = 0;
}

const emg_sense_type emg_proximity_sense = {
    .size = sizeof(proximity),
    .desc_size = sizeof defaults,
    .defaults = &defaults,
    .validate = validate,
    .sense = sense,
    .transfer = transfer,
    .idle = drop_neighbours,
    .foresee = foresee,
    .configure = configure,
    .foretell = foretell,
    .restart = restart,
};
