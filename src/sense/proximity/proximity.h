// Lists the bodies right beside an agent, for it to steer round.
#ifndef EMG_SENSE_PROXIMITY_PROXIMITY_H
#define EMG_SENSE_PROXIMITY_PROXIMITY_H

#include "sense/workspace.h"

#include <emerge/proximity.h>

// All zero is an agent with no proximity.
typedef struct emg_proximity {
    emerge_proximity_desc desc;
    uint32_t serial; // of its handle
} emg_proximity;

// The first rule that a description breaks, or NULL.
const char *emg_validate_proximity_desc(const emerge_proximity_desc *desc);
void emg_proximity_transfer(emg_proximity *proximity, emg_stream *stream);

void emg_feel_neighbours(const emerge_proximity_desc *desc, const emg_observer *observer,
                         const emg_sense_workspace *workspace, const emg_scene *scene);

#endif
