// What the calls of all sensors share.
#ifndef EMG_API_SENSOR_H
#define EMG_API_SENSOR_H

#include "api/api.h"

// Finds the agent that has a sensor, from the handle of either.
emerge_status emg_api_sensor(emerge_world *world, emerge_id id, emg_kind kind, uint32_t *slot);

// Checks that an agent can take a sensor of a kind, and opens its heading memory.
emerge_status emg_api_make_way_for_sensor(emerge_world *world, emerge_id agent, emg_kind kind,
                                          uint32_t *slot);
// Gives the agent's new sensor a handle. `id` may be NULL.
void emg_api_name_sensor(emerge_world *world, uint32_t slot, emg_kind kind, emerge_id *id);

#endif
