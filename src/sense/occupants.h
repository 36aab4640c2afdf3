// A body that the host has put in cover takes up that place, as a claim would. This is how the
// table of reservations learns of such bodies, without seeing them.
#ifndef EMG_SENSE_OCCUPANTS_H
#define EMG_SENSE_OCCUPANTS_H

#include <emerge/types.h>

#include <stdbool.h>

struct emg_scene;

typedef struct emg_occupant {
    emerge_id body;
    emerge_id cover;
    uint32_t team;
    uint32_t slot; // if the body is an agent
    uint32_t next; // where the listing goes on
} emg_occupant;

// Steps to the next occupant, or returns false. A listing starts from a zeroed struct.
bool emg_next_occupant(const struct emg_scene *scene, emg_occupant *occupant);

#endif
