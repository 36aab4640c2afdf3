#include "support/places.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

void load_ruins(emerge_world *world, uint64_t *seed) {
    static float heights[40][40];
    memset(heights, 0, sizeof heights);
    for (int wall = 0; wall < 14; wall++) {
        const uint32_t column = 2 + random_below(seed, 32);
        const uint32_t row = 2 + random_below(seed, 32);
        const bool runs_east = random_below(seed, 2);
        for (uint32_t i = 3 + random_below(seed, 4); i-- > 0;) {
            heights[row + (runs_east ? 0 : i)][column + (runs_east ? i : 0)] = 3;
        }
    }
    heights[19][19] = heights[19][20] = heights[20][19] = heights[20][20] = 0;
    load_heights(world, 40, 40, &heights[0][0]);
}

emerge_id add_known_foe(emerge_world *world, emerge_id agent, float x, float y) {
    const emerge_id foe = add_foe(world, x, y);
    const emerge_belief told = {
        .body = foe, .position = {x, y, 0}, .point = {x, y, 1.2F}, .awareness = 1, .team = 1};
    OK(emerge_belief_plant(world, agent, &told, sizeof told));
    return foe;
}

bool is_in_sight(emerge_world *world, emerge_vec3 from, emerge_vec3 to) {
    const emerge_vec3 way = {to.x - from.x, to.y - from.y, to.z - from.z};
    const float length = sqrtf(way.x * way.x + way.y * way.y + way.z * way.z);
    if (length == 0) {
        return true;
    }
    const emerge_ray ray = {.origin = from,
                            .direction = {way.x / length, way.y / length, way.z / length},
                            .length = length};
    emerge_hit hit;
    OK(emerge_cast_rays(world, &ray, sizeof ray, &hit, sizeof hit, 1));
    return hit.distance >= length;
}

emerge_status try_query(emerge_world *world, emerge_id agent, const char *element,
                        emerge_place_candidate *winner) {
    char xml[2048];
    emerge_id tree;
    snprintf(xml, sizeof xml, TREES("<BehaviorTree ID='Query'>%s</BehaviorTree>"), element);
    const emerge_status status = try_tree(world, xml, &tree);
    return status ? status : emerge_find_place(world, agent, tree, winner, sizeof *winner);
}

emerge_place_candidate run_query(emerge_world *world, emerge_id agent, const char *element) {
    emerge_place_candidate winner;
    OK(try_query(world, agent, element, &winner));
    return winner;
}

const place_report *report_of(emerge_world *world, emerge_id agent) {
    static place_report report;
    OK(emerge_get_place_candidates(world, agent, report.candidates, sizeof *report.candidates,
                                   MOST_CANDIDATES, &report.count));
    return &report;
}

emerge_place_term term_of(emerge_world *world, emerge_id agent, uint32_t candidate,
                          const char *name) {
    emerge_place_term terms[32];
    uint32_t count;
    OK(emerge_get_place_terms(world, agent, candidate, terms, sizeof *terms, 32, &count));
    uint32_t at = 0;
    while (at < count && strcmp(emerge_place_test_name(terms[at].test), name) != 0) {
        at++;
    }
    assert_true(at < count);
    return terms[at];
}

emerge_vec3 position_entry(emerge_world *world, emerge_id agent, const char *name) {
    emerge_vec3 value;
    return emerge_get_position(world, agent, name, &value) ? (emerge_vec3){-999, -999, 0} : value;
}
