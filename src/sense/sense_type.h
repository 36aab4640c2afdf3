// Each sense says here, once, how its sensors are set up, run, saved, shifted, drawn and freed.
// base/sense_list.h lists the senses.
#ifndef EMG_SENSE_SENSE_TYPE_H
#define EMG_SENSE_SENSE_TYPE_H

#include "sense/stillness.h"

enum {
    EMG_SENSING_GROUP = 32,
    EMG_LARGEST_SENSOR_DESC = 256
};

// A sensor starts with its public description, which starts with `size` and `enabled`. A sense may
// leave out every function after `transfer`.
typedef struct emg_sense_type {
    uint32_t size; // of a sensor
    uint32_t desc_size;
    const void *defaults;
    bool marks_headings; // It may write to the agent's heading memory.
    bool needs_bins;     // It does so on every look, and does not open that memory itself.
    uint32_t layer;      // that `draw` draws
    const emg_request_type *request; // the kind that it asks, or NULL

    // Returns the first rule that a description breaks, or NULL.
    const char *(*validate)(const void *desc);
    // Runs on every tick, in parallel, for each agent whose sensor is switched on. It is NULL for a
    // sense that is only brought news, as hearing is.
    void (*sense)(void *sensor, const emg_observer *observer);
    void (*transfer)(void *sensor, const emg_knowledge *knowledge, emg_stream *stream);

    // Returns why a valid description could not do what it asks for, or NULL. The host is refused
    // such a one, but a snapshot may hold it.
    const char *(*validate_use)(const void *desc);
    // Runs in the place of `sense` for an agent that has no such sensor switched on.
    void (*idle)(const emg_observer *observer);
    // Runs before any of a group of up to EMG_SENSING_GROUP agents of one lane senses.
    void (*prepare)(const emg_observer *group, uint32_t count);
    // Asks for the rays that `sense` would with room for `spare` more bodies. It changes no state.
    void (*foresee)(void *sensor, const emg_observer *observer, uint32_t spare);
    // Narrows a quiet to what holds of this sensor, after it has sensed. A sense that leaves this
    // out is never quiet.
    void (*foretell)(void *sensor, const emg_observer *observer, emg_quiet *quiet);
    // Stores a description, where copying is not enough. It changes nothing if memory runs out.
    bool (*configure)(void *sensor, const void *desc, const emg_observer *observer);
    // Runs when the sensor is switched on or off, or its agent is suspended or resumed, to start
    // afresh.
    void (*restart)(void *sensor, const emg_observer *observer);
    void (*shift)(void *sensor, emg_vec3 origin);
    void (*draw)(const void *sensor, const emg_observer *observer, const emg_pen *pen);
    void (*free)(void *sensor, emg_memory *memory);
} emg_sense_type;

#define EMG_DECLARE_SENSE(NAME, name, words) extern const emg_sense_type emg_##name##_sense;
EMG_SENSES(EMG_DECLARE_SENSE)

#endif
