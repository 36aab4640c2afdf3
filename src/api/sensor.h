// What the calls of all sensors share.
#ifndef EMG_API_SENSOR_H
#define EMG_API_SENSOR_H

#include "api/api.h"

// Finds the agent that has a sensor, from the handle of either.
emerge_status emg_api_sensor(emerge_world *world, emerge_id id, emg_kind kind, uint32_t *slot);

// Checks that an agent can take a sensor of a kind, and opens its heading memory if that needs it.
emerge_status emg_api_make_way_for_sensor(emerge_world *world, emerge_id agent, emg_kind kind,
                                          uint32_t *slot);

// Gives the agent's new sensor a handle. `id` may be NULL.
void emg_api_name_sensor(emerge_world *world, uint32_t slot, emg_kind kind, emerge_id *id);

// A kind of sensor that owns no memory, so that its description is all there is to set.
typedef struct emg_sensor_type {
    emg_kind kind;
    emg_layout layout;
    const void *defaults;
    const char *(*validate)(const void *desc);
} emg_sensor_type;

// The bodies of the four calls of such a sensor.
emerge_status emg_api_create_sensor(emerge_world *world, emg_sensor_type type, emerge_id agent,
                                    const void *desc, emerge_id *id);
emerge_status emg_api_destroy_sensor(emerge_world *world, emg_sensor_type type, emerge_id id);
emerge_status emg_api_get_sensor(emerge_world *world, emg_sensor_type type, emerge_id id,
                                 void *desc, uint32_t size);
emerge_status emg_api_set_sensor(emerge_world *world, emg_sensor_type type, emerge_id id,
                                 const void *desc);

#endif
