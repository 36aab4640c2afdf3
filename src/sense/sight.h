// Sight looks at what is near an agent, builds awareness, and says who is seen and lost.
#ifndef EMG_SENSE_SIGHT_H
#define EMG_SENSE_SIGHT_H

#include "sense/sight/scan.h"

// `sight` is NULL for an agent that is not looking.
emerge_sight_report emg_sight_explain(const emg_sight *sight, const emg_observer *observer,
                                      emerge_id body);

#endif
