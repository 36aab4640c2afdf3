// The reader of map text takes a level's description through this call, as the API does.
#ifndef EMG_API_LEVEL_H
#define EMG_API_LEVEL_H

#include "api/api.h"

// Lays the host's description, which may be NULL, over the defaults. It checks only the size.
emerge_status emg_api_read_level_desc(emerge_world *world, const emerge_level_desc *given,
                                      emerge_level_desc *desc);

#endif
