// These functions give a body's height, chest and eye in each stance. Code that sees bodies shares
// them with code that has only beliefs.
#ifndef EMG_BASE_STANCE_H
#define EMG_BASE_STANCE_H

#include "base/maths.h"

#include <emerge/body.h>

static inline float emg_stance_height(float standing, uint32_t stance) {
    if (stance == EMERGE_STANCE_STAND) {
        return standing;
    }
    return standing * (stance == EMERGE_STANCE_CROUCH ? 0.5F : 0.2F);
}

static inline emg_vec3 emg_chest(emg_vec3 base, float standing, uint32_t stance) {
    return (emg_vec3){base.x, base.y, base.z + 0.65F * emg_stance_height(standing, stance)};
}

static inline emg_vec3 emg_eye(emg_vec3 base, float standing, uint32_t stance) {
    return (emg_vec3){base.x, base.y, base.z + 0.9F * emg_stance_height(standing, stance)};
}

#endif
