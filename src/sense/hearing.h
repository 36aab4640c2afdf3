// Turns sounds and blows into one agent's noises.
#ifndef EMG_SENSE_HEARING_H
#define EMG_SENSE_HEARING_H

#include "sense/workspace.h"

// All zero is an agent with no hearing.
typedef struct emg_hearing {
    emerge_hearing_desc desc;
    uint32_t serial; // of its handle
} emg_hearing;

// The first rule that a description breaks, or NULL.
const char *emg_validate_hearing_desc(const emerge_hearing_desc *desc);
void emg_hearing_transfer(emg_hearing *hearing, emg_stream *stream);

// For every agent on every tick: blows need no hearing.
void emg_listen(const emg_hearing *hearing, const emg_observer *observer,
                const emg_sense_workspace *workspace, const emg_scene *scene);

#endif
