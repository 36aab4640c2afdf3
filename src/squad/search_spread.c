#include "squad/search_spread.h"

#define HEAD_START 2.0F // metres that the target is taken to have got unseen
#define STOREY 1.5F     // places this far above each other are apart
#define LINK_REACH 1.0F // metres from a link's end to its ground
// This bounds the work of spreading, by the time that has passed.
#define TIME_FOR_A_PLACE (EMG_SECOND / 4000)

enum {
    MOST_REACHED_AT_ONCE = 200,
    LONGEST_DETOUR = 6 // steps of the grid
};

// Opposite steps are four apart.
static const int8_t steps[EMG_SEARCH_STEPS][2] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                                  {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

// The walker is thin, so that a grid which misses the middle of a door still passes it. It
// stands for the target, who may have any ability, and it knows nothing of how the doors stand.
static emg_walker walker_of(const emg_search *search, const emg_search_party *party) {
    const emg_searcher *first = party->searchers;
    emg_walker walker = emg_walker_of(party->terrain, &party->lane->events, first->agent, 0.1F,
                                      2 * first->crouched);
    static const emg_navigator stranger = {.abilities = UINT64_MAX};
    walker.query.reach = search->spacing;
    return emg_with_navigator(walker, &stranger);
}

// Finds a place in the same square of the grid and on the same storey, that can be walked to
// straight. This function and the next return a place's index plus 1, or 0.
static uint32_t find_place(const emg_search *search, emg_walker *walker,
                           const emg_search_place *like) {
    uint32_t number = *emg_search_bucket(search, like->column, like->row);
    for (; number; number = search->places.items[number - 1].next) {
        const emg_search_place *place = &search->places.items[number - 1];
        if (place->column == like->column && place->row == like->row &&
            fabsf(place->position.z - like->position.z) < STOREY &&
            emg_can_walk(walker, like->position, place->position)) {
            break;
        }
    }
    return number;
}

static uint32_t add_place(emg_search *search, const emg_search_party *party,
                          emg_search_place place) {
    if (search->places.count >= party->most_places) {
        return 0;
    }
    if (!emg_occupancy_map_open(search, party->memory) ||
        !EMG_RESERVE(party->memory, &search->places, search->places.count + 1)) {
        EMG_FAULT(&party->lane->events, party->searchers->agent, "out of memory for a search");
        return 0;
    }
    search->places.items[search->places.count++] = place;
    emg_occupancy_map_insert(search, search->places.count - 1);
    return search->places.count;
}

// On the built-in level the grid runs through the middles of cells.
static bool add_first_place(emg_search *search, const emg_search_party *party) {
    const emg_grid *grid = party->terrain->grid;
    emg_walker walker = walker_of(search, party);
    walker.query.reach += 3;
    emerge_navigation_answer ground = emg_find_ground(&walker, search->start);
    if (ground.outcome != EMERGE_PATH_WHOLE) {
        return false;
    }
    search->anchor = ground.point;
    if (grid->heights && !emg_has_navigation_backend(party->terrain)) {
        emg_vec3 offset = emg_sub(ground.point, grid->origin);
        search->anchor = emg_square_middle(
            grid, (emg_square){emg_grid_cell(grid, offset.x), emg_grid_cell(grid, offset.y)}, 1);
    }
    add_place(search, party, (emg_search_place){.position = search->anchor});
    return true;
}

static bool is_in_square(const emg_search *search, emg_vec3 point, emg_vec3 middle) {
    return emg_max(fabsf(point.x - middle.x), fabsf(point.y - middle.y)) <= search->spacing / 2;
}

static bool has_short_way(const emg_search *search, emg_walker walker, emg_vec3 from, emg_vec3 to) {
    emg_vec3 corners[LONGEST_DETOUR];
    emg_path_request request = {.corners = corners, .capacity = LONGEST_DETOUR};
    walker.query.max_length = LONGEST_DETOUR * search->spacing;
    return emg_find_path(&walker, from, to, request).outcome == EMERGE_PATH_WHOLE;
}

static bool find_ground_in_square(const emg_search *search, emg_walker *walker, emg_vec3 middle,
                                  emg_vec3 *point) {
    emerge_navigation_answer ground = emg_find_ground(walker, middle);
    *point = ground.point;
    return ground.outcome == EMERGE_PATH_WHOLE && is_in_square(search, ground.point, middle);
}

// Moves a place from its neighbour's position onto the ground of its own square. A backend's doors
// and stairs lie anywhere between the grid's lines, so new ground there is worth a detour.
static bool find_way(const emg_search *search, emg_walker *walker, emg_search_place *next) {
    const bool has_backend = emg_has_navigation_backend(walker->terrain);
    const emg_vec3 from = next->position;
    const emg_vec3 middle = {search->anchor.x + (float)next->column * search->spacing,
                             search->anchor.y + (float)next->row * search->spacing, from.z};
    bool has_ground =
        emg_in_bounds(emg_raised(middle, STOREY)) &&
        (find_ground_in_square(search, walker, middle, &next->position) ||
         (has_backend &&
          find_ground_in_square(search, walker, emg_raised(middle, STOREY / 2), &next->position)));
    return has_ground && (emg_can_walk(walker, from, next->position) ||
                          (has_backend && !find_place(search, walker, next) &&
                           has_short_way(search, *walker, from, next->position)));
}

// Returns the index plus 1 of the place one step on, or 0. A new place is added if one can walk
// there.
static uint32_t walk_on(emg_search *search, const emg_search_party *party, emg_search_place from,
                        int step) {
    emg_search_place next = {.position = from.position,
                             .distance = EMERGE_MAX_COORDINATE,
                             .column = (int16_t)(from.column + steps[step][0]),
                             .row = (int16_t)(from.row + steps[step][1])};
    emg_walker walker = walker_of(search, party);
    uint32_t known = find_place(search, &walker, &next);
    if (known || !find_way(search, &walker, &next)) {
        return known;
    }
    known = find_place(search, &walker, &next);
    return known ? known : add_place(search, party, next);
}

// Links.

typedef struct link_search {
    emerge_id last; // Links come in no useful order, so they are taken by their handles.
    const emg_feature *next;
    emg_vec3 point;
    float radius;
} link_search;

static bool is_near(const link_search *links, emg_vec3 end) {
    return emg_flat_distance(links->point, end) <= links->radius &&
           fabsf(links->point.z - end.z) < STOREY;
}

static void keep_next(void *context, const emg_feature *feature) {
    link_search *links = context;
    const emerge_link_desc *link = &feature->link;
    if (link->enabled && feature->id > links->last &&
        (!links->next || feature->id < links->next->id) &&
        (is_near(links, link->from) || is_near(links, link->to))) {
        links->next = feature;
    }
}

static bool find_ground_at(emg_walker *walker, emg_vec3 *end) {
    const emerge_navigation_answer ground = emg_find_ground(walker, *end);
    *end = ground.point;
    return ground.outcome == EMERGE_PATH_WHOLE;
}

// Returns the index plus 1 of the place at some ground, which is added if it is new, or 0.
static uint32_t land(emg_search *search, const emg_search_party *party, emg_walker *walker,
                     emg_vec3 ground) {
    const float column = floorf((ground.x - search->anchor.x) / search->spacing + 0.5F);
    const float row = floorf((ground.y - search->anchor.y) / search->spacing + 0.5F);
    if (emg_max(fabsf(column), fabsf(row)) > INT16_MAX - EMERGE_MAX_SEARCH_PLACES) {
        return 0;
    }
    const emg_search_place place = {.position = ground,
                                    .distance = EMERGE_MAX_COORDINATE,
                                    .column = (int16_t)column,
                                    .row = (int16_t)row};
    const uint32_t known = find_place(search, walker, &place);
    return known ? known : add_place(search, party, place);
}

static void cross(emg_search *search, const emg_search_party *party, uint32_t index,
                  const emg_feature *link, emg_vec3 start, emg_vec3 end) {
    const emg_search_place from = search->places.items[index];
    emg_walker walker = walker_of(search, party);
    walker.query.reach = LINK_REACH + walker.query.radius;
    const bool leads_on = find_ground_at(&walker, &start) &&
                          emg_can_walk(&walker, from.position, start) &&
                          find_ground_at(&walker, &end);
    const uint32_t number = leads_on ? land(search, party, &walker, end) : 0;
    if (number && number != index + 1) {
        emg_search_place *to = &search->places.items[number - 1];
        const float way = emg_distance(from.position, start) + emg_distance(start, end);
        to->distance = emg_min(to->distance, from.distance + way + link->link.cost);
        if (!to->link) {
            to->link = link->id;
            to->across = (uint16_t)(index + 1);
        }
    }
}

static void cross_links(emg_search *search, const emg_search_party *party, uint32_t index) {
    link_search links = {.point = search->places.items[index].position,
                         .radius = search->spacing + LINK_REACH};
    for (;; links.last = links.next->id) {
        links.next = NULL;
        emg_visit_features(party->terrain->features, EMG_KIND_LINK, links.point, links.radius,
                           keep_next, &links);
        if (!links.next) {
            return;
        }
        const emerge_link_desc *link = &links.next->link;
        if (is_near(&links, link->from)) {
            cross(search, party, index, links.next, link->from, link->to);
        }
        if (link->both_ways && is_near(&links, link->to)) {
            cross(search, party, index, links.next, link->to, link->from);
        }
    }
}

// The front.

static void reach(emg_search *search, const emg_search_party *party, uint32_t index) {
    emg_search_place place = search->places.items[index];
    place.is_reached = true;
    place.likelihood = place.distance <= HEAD_START
                           ? 1
                           : emg_max(emg_occupancy_map_inflow(search, &place), EMG_MIN_LIKELIHOOD);
    for (int step = 0; step < EMG_SEARCH_STEPS; step++) {
        uint32_t number = place.beside[step] ? 0 : walk_on(search, party, place, step);
        if (number) {
            emg_search_place *other = &search->places.items[number - 1];
            place.beside[step] = (uint16_t)number;
            other->beside[(step + 4) % EMG_SEARCH_STEPS] = (uint16_t)(index + 1);
            other->distance = emg_min(
                other->distance, place.distance + emg_distance(place.position, other->position));
        }
    }
    search->places.items[index] = place;
    if (emg_feature_count(party->terrain->features, EMG_KIND_LINK) > 0) {
        cross_links(search, party, index);
    }
}

// Lists up to `most` places that the front has passed and that are not yet reached, nearest first.
static uint32_t list_passed(const emg_search *search, float front, uint16_t *list, uint32_t most) {
    const emg_search_place *places = search->places.items;
    uint32_t count = 0;
    for (uint32_t i = 0; i < search->places.count && count < most; i++) {
        if (places[i].is_reached || places[i].distance > front) {
            continue;
        }
        uint32_t at = count++;
        for (; at > 0 && places[list[at - 1]].distance > places[i].distance; at--) {
            list[at] = list[at - 1];
        }
        list[at] = (uint16_t)i;
    }
    return count;
}

// Places are reached in the order of their distance, so the map does not depend on how many of
// them fall into one tick.
bool emg_search_spread(emg_search *search, const emg_search_party *party) {
    if (search->places.count == 0 && !add_first_place(search, party)) {
        return false;
    }
    float front = HEAD_START + party->speed * emg_seconds(party->now - search->since);
    int64_t beats = emg_beats_within(party->dt, party->now, TIME_FOR_A_PLACE * party->search_count);
    uint32_t left = beats < MOST_REACHED_AT_ONCE ? (uint32_t)beats : MOST_REACHED_AT_ONCE;
    uint16_t list[MOST_REACHED_AT_ONCE];
    for (uint32_t count = 1; count > 0; left -= count) {
        count = list_passed(search, front, list, left);
        for (uint32_t i = 0; i < count; i++) {
            reach(search, party, list[i]);
        }
    }
    return true;
}
