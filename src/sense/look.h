// One look of one cone: walls, then bodies, then what the agent keeps of them.
#ifndef EMG_SENSE_LOOK_H
#define EMG_SENSE_LOOK_H

#include "sense/cone.h"
#include "sense/raster.h"
#include "sense/sightings.h"

typedef EMG_ARRAY(uint32_t) emg_found;

// One lane's room to work in.
typedef struct emg_look_scratch {
    emg_raster raster;
    emg_run runs[EMG_MAX_RUNS];
    emerge_ray rays[EMG_MAX_BINS];
    emerge_hit hits[EMG_MAX_BINS];
    
    emg_found faces;
    emg_found bodies;
    EMG_ARRAY(emg_sighting) sightings;
} emg_look_scratch;

// Derived data and scratch space: not saved, and kept across a restore.
typedef struct emg_sense_workspace {
    emg_index index;
    emg_faces faces;
    const emg_rasteriser *rasteriser;
    EMG_ARRAY(emg_look_scratch *) lanes;
} emg_sense_workspace;

void emg_sense_workspace_free(emg_sense_workspace *workspace, emg_memory *memory);
// Serial, before any cone looks in a tick. False if memory ran out.
bool emg_sense_workspace_prepare(emg_sense_workspace *workspace, const emg_scene *scene);

// Starts fetching what an agent's look will touch, which has left the cache since its last.
void emg_look_ahead(const emg_cone *cone, const emg_scene *scene, const emg_knowledge *knowledge);
void emg_look(emg_cone *cone, const emg_sense_workspace *workspace, const emg_scene *scene,
              const emg_observer *observer);

#endif
