// What the scenes of the kept snapshots are built from.
//
// An agent that is under way carries what is expected of it: its tree will set `ended` to a time
// from its entry `earliest` to its entry `latest`, and `starts` will stay 1.
#ifndef TESTS_SUPPORT_STAGING_H
#define TESTS_SUPPORT_STAGING_H

#include "support/samples.h"

// These seconds leave room for a later release to do the work in another way.
#define EVENTUALLY 30.0

emerge_id tree_named(emerge_world *world, const char *name);

// Each of these returns its agent.
emerge_id expect_end(emerge_world *world, emerge_id agent, double earliest, double latest);
emerge_id add_due(emerge_world *world, const char *tree, float x, float y, double due);
emerge_id add_busy(emerge_world *world, const char *tree, float x, float y);
emerge_id set_goal(emerge_world *world, emerge_id agent, float x, float y);
emerge_id set_handle(emerge_world *world, emerge_id agent, const char *name, emerge_id id);
emerge_id enlist(emerge_world *world, emerge_id squad, emerge_id agent);

void add_sight(emerge_world *world, emerge_id agent, float notice_time);
void load_floor(emerge_world *world, uint32_t columns, uint32_t rows);
void build_wall(emerge_world *world, uint32_t column, uint32_t first_row, uint32_t rows,
                float height);

#endif
