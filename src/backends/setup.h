// These functions copy and validate what the backends' descriptions have in common.
#ifndef EMG_BACKENDS_SETUP_H
#define EMG_BACKENDS_SETUP_H
#include "backends/triangles.h"

#include <emerge/world.h>

#include <string.h>

// Copies a description or a table, to or from a host that may know only its first released size.
static inline emerge_status emg_copy_sized(void *to, const void *from, uint32_t size, size_t oldest,
                                           size_t newest) {
    if (!to || size < oldest || size > newest) {
        return EMERGE_ERROR_ARGUMENT;
    }
    memcpy(to, from, size);
    return EMERGE_OK;
}

static inline emerge_status emg_refuse(emerge_log_fn log, void *context, emerge_status status,
                                       const char *why) {
    if (log) {
        log(context, why);
    }
    return status;
}

// Returns what is wrong with a level, or NULL. `wrapped` is the host's scene or navmesh.
static inline const char *emg_validate_level(const emerge_mesh *mesh, const void *wrapped,
                                             const emg_placement *own) {
    if (!mesh == !wrapped) {
        return "give either a mesh or what the host has built of one, and not both";
    }
    if (!emg_placement_is_valid(own)) {
        return "the axes must be at right angles and of one length";
    }
    return mesh ? emg_validate_mesh(mesh, own) : NULL;
}

#endif
