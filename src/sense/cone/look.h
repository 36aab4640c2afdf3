// The second half of a look: draws the walls, then the bodies, and keeps what that shows.
#ifndef EMG_SENSE_CONE_LOOK_H
#define EMG_SENSE_CONE_LOOK_H

#include "sense/cone/broad_phase.h"

// Meanwhile it fetches what the look of `next` will need.
void emg_look(const emg_cone_query *query, const emg_cone_query *next,
              const emg_sense_workspace *workspace, const emg_scene *scene);

#endif
