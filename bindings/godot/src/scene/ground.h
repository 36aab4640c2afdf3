// The ground is a copy of the navigation map's triangles, in a bounding volume hierarchy. A walking
// agent asks for the nearest ground twice in a tick, and Godot would try every polygon for that.
#ifndef GD_SCENE_GROUND_H
#define GD_SCENE_GROUND_H

#include "server.h"

typedef struct gd_ground gd_ground;

// Finds the ground nearest to `query->to`, on the layers in the low half of its abilities.
bool gd_find_ground(const gd_server *server, const emerge_navigation_query *query,
                    emerge_vec3 *found);

bool gd_is_open_ground(const gd_server *server, emerge_vec3 from, emerge_vec3 to, uint32_t layers);

void gd_ground_free(gd_ground *ground);

#endif
