// Sight looks at what is near an agent, builds awareness, and says who is seen and lost.
#ifndef EMG_SENSE_SIGHT_H
#define EMG_SENSE_SIGHT_H

#include "sense/eyes.h"

typedef struct emg_sight {
    emerge_sight_desc desc;
    emg_time looked_at;
} emg_sight;

// An agent asks for a scan whenever it thinks. The budget can spread one over several ticks.
typedef struct emg_scan {
    emg_request request;
    uint32_t done; // the bodies that it has got through
} emg_scan;

extern const emg_request_type emg_scan_request;

// `sight` is NULL for an agent that is not looking.
emerge_sight_report emg_sight_explain(const emg_sight *sight, const emg_observer *observer,
                                      emerge_id body);

#endif
