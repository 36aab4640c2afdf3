// A look finds what a cone sees among the candidates of its broad phase. It draws the walls, then
// the bodies, and stores what that shows.
#ifndef EMG_SENSE_CONE_LOOK_H
#define EMG_SENSE_CONE_LOOK_H

#include "sense/cone/broad_phase.h"

// Does the look of `query`, and meanwhile prefetches what the look of `next` will need.
void emg_look(const emg_cone_query *query, const emg_cone_query *next,
              const emg_sense_workspace *workspace, const emg_scene *scene);

#endif
