// The broad phase spares a cone's look most of the world: it aims the cone, and lists the faces and
// bodies that may be in it.
//
// Each step is a short chain of slow operations and cache misses. Taking several cones through one
// step before the next lets the processor overlap those chains.
#ifndef EMG_SENSE_CONE_BROAD_PHASE_H
#define EMG_SENSE_CONE_BROAD_PHASE_H

#include "sense/workspace.h"

// Returns false if memory ran out, and the lists are then of no use.
bool emg_cone_broad_phase(emg_cone_query *queries, uint32_t count,
                          const emg_sense_workspace *workspace, const emg_scene *scene);

// Lists the `most` nearest bodies that may be in a cone, in no order. The items are slots.
emg_ranks *emg_cone_query_nearest(const emg_cone_query *query, const emg_sense_workspace *workspace,
                                  uint32_t most);

// These prefetch what a look will touch, which has left the cache since the last look. Spread them
// over other work, since in one burst they would only wait for each other.
void emg_cone_query_fetch_bodies(const emg_cone_query *query, const emg_sense_workspace *workspace);
void emg_cone_query_fetch_mind(const emg_cone_query *query);
void emg_cone_query_fetch_memory(const emg_cone_query *query);

#endif
