// A query holds what one cone's broad phase has found, for its look to draw.
#ifndef EMG_SENSE_CONE_QUERY_H
#define EMG_SENSE_CONE_QUERY_H

#include "sense/cone/cone.h"
#include "sense/cone/raster.h"
#include "sense/sense_type.h"

// A slice is a range of one of the scratch arrays.
typedef struct emg_slice {
    uint32_t start;
    uint32_t count;
} emg_slice;

typedef struct emg_cone_query {
    emg_cone *cone; // these two are given
    const emg_observer *observer;
    emg_view view;
    emg_patch face_cells;
    emg_patch body_cells;
    uint32_t self; // the agent's own place in the index
    float memory_scale;
    bool is_in_wall;
    bool is_crowded; // It may hold more bodies than one batch does.
    emg_slice faces; // first of `runs`, then of `found`
    emg_slice body_runs;
    emg_slice bodies; // of `found`
} emg_cone_query;

// The cones of a group of agents go through the broad phase together, and then look one by one.
typedef struct emg_cone_queries {
    emg_cone_query items[EMG_SENSING_GROUP];
    uint32_t count; // 0 if memory ran out
    uint32_t next;
} emg_cone_queries;

#endif
