// These are the bodies of the calls that every sense has.
#ifndef EMG_API_SENSOR_H
#define EMG_API_SENSOR_H

#include "api/api.h"

// The layout is that of the sense's description.
typedef struct emg_sensor_api {
    emg_sense sense;
    emg_layout layout;
} emg_sensor_api;

// Finds the agent that has a sensor, from the handle of either.
emerge_status emg_api_sensor(emerge_world *world, emerge_id id, emg_sense sense, uint32_t *slot);

emerge_status emg_api_init_sensor_desc(emg_sensor_api api, void *desc, uint32_t size);
emerge_status emg_api_create_sensor(emerge_world *world, emg_sensor_api api, emerge_id agent,
                                    const void *desc, emerge_id *id);
emerge_status emg_api_create_sensors(emerge_world *world, emg_sensor_api api,
                                     const emerge_id *agents, const void *descs,
                                     uint32_t element_size, uint32_t count);
emerge_status emg_api_destroy_sensor(emerge_world *world, emg_sensor_api api, emerge_id id);
emerge_status emg_api_get_sensor(emerge_world *world, emg_sensor_api api, emerge_id id, void *desc,
                                 uint32_t size);
emerge_status emg_api_set_sensor(emerge_world *world, emg_sensor_api api, emerge_id id,
                                 const void *desc);

#endif
