// Levels, cones and a host's raycast backend for tests.
#ifndef TESTS_SUPPORT_SCENERY_H
#define TESTS_SUPPORT_SCENERY_H

#include "support/support.h"

// Rows of map cells, each ending in a newline.
void load_rows(emerge_world *world, const char *rows);
void load_heights(emerge_world *world, uint32_t columns, uint32_t rows, const float *heights);

emerge_cone_desc cone_of(float range, float degrees);
void set_affinity(emerge_world *world, emerge_id agent, uint64_t tags, float value);
emerge_body_desc body_of(emerge_world *world, emerge_id body);
bool sees(emerge_world *world, emerge_id agent, emerge_id body);

// A host's own physics: tests every ray against every wall of a level, as a box.
typedef struct box_backend {
    float boxes[1024][3]; // column, row and height of 1 m cells
    uint32_t box_count;
    float columns;
    float rows;
} box_backend;

// Takes the world's level away and answers for it. `backend` must outlive the world's ticks.
void replace_level_with_backend(emerge_world *world, box_backend *backend);
float box_backend_distance(const box_backend *backend, const emerge_ray *ray);

// One that notices at once.
emerge_sight_desc sight_of(float range, float degrees);
void set_team(emerge_world *world, emerge_id body, uint32_t team);
void set_stance(emerge_world *world, emerge_id body, uint32_t stance);
// All zero if there is none.
emerge_belief belief_of(emerge_world *world, emerge_id agent, emerge_id body);

emerge_id add_spot(emerge_world *world, float x, float y, uint64_t tags);
// The first agent that holds a spot, or none. Fails the test if more than `most` do.
emerge_id holder_of(emerge_world *world, emerge_id spot, uint32_t most);

#endif
