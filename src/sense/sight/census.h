// The census sums up the bodies of each apparent team, so that a sense can pass over a whole team
// that it has no use for. It only saves work: no result may depend on it.
#ifndef EMG_SENSE_SIGHT_CENSUS_H
#define EMG_SENSE_SIGHT_CENSUS_H

#include "base/buckets.h"
#include "bodies/bodies.h"

enum {
    EMG_FEW = 16
};

typedef struct emg_team_census {
    uint64_t any_tags;
    uint64_t common_tags;
    emg_box bounds; // of their outlines
    uint32_t count;
    uint32_t first[EMG_FEW]; // the indices of their ids
    uint8_t team;
} emg_team_census;

typedef struct emg_census {
    emg_team_census teams[EMERGE_MAX_TEAMS + 1]; // those that have bodies
    uint32_t count;
    uint8_t places[UINT8_MAX + 1]; // of each team among those, plus 1
} emg_census;

void emg_census_take(emg_census *census, const emg_bodies *bodies);

#endif
