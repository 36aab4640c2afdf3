// A filter says what ground, doors and links cost one walker, in metres of plain ground. A way that
// it may not take costs infinity.
#ifndef EMG_TERRAIN_FILTER_H
#define EMG_TERRAIN_FILTER_H

#include "terrain/areas.h"
#include "terrain/navigator.h"

#include <emerge/navigation.h>

typedef struct emg_filter {
    const emg_grid *grid; // NULL unless its paint counts
    const emg_areas *areas;
    const emg_features *features;
    const emg_navigator *navigator; // NULL for one who knows how the doors truly stand
    const emerge_navigation_query *query;
} emg_filter;

// Returns whether every metre costs the walker 1, and there is no door or link.
bool emg_is_plain(const emg_filter *filter);
// Returns whether the walls alone settle roughly how a way runs: the ground is even, there is no
// link, and the walker believes that it can pass every door.
bool emg_goes_by_walls(const emg_filter *filter);
// Returns what the cheapest metre of ground can cost.
float emg_least_cost(const emg_filter *filter);
// Returns what the dearest metre can cost on a way from a point, areas that are impassable aside.
float emg_greatest_cost(const emg_filter *filter, emg_vec3 start);
// Two filters with equal digests give equal costs to walkers of one size.
uint64_t emg_filter_digest(const emg_filter *filter);

// Gives what a metre costs at each of some points that lie close together: the most within
// `margin`, which may be EMERGE_IMPASSABLE.
void emg_costs_at(const emg_filter *filter, const emg_vec3 *points, uint32_t count, float margin,
                  float *costs);
bool emg_is_impassable(const emg_filter *filter, emg_vec3 point);
// Returns whether a point is in a volume of an area, or on a cell of it.
bool emg_is_in_area(const emg_filter *filter, emg_vec3 point, uint32_t area);
// Returns the cost of the doors that a straight step passes through.
float emg_cost_of_doors(const emg_filter *filter, emg_vec3 from, emg_vec3 to);
// Returns the whole cost of such a step, whatever the walls.
float emg_step_cost(const emg_filter *filter, emg_vec3 from, emg_vec3 to, float margin);

float emg_link_cost(const emg_filter *filter, const emg_feature *feature);
bool emg_leads_back(const emg_filter *filter, const emg_feature *link);
// Returns whether a way between the query's ends over some link could cost less than so much.
bool emg_link_may_undercut(const emg_filter *filter, float cost);

// A walker that stands on impassable ground pays this for each metre on its way out.
#define EMG_ESCAPE_COST 1000.0F

#endif
