// Every number of the ecosystem that --set can change.
#ifndef DEMO_PREDATORS_RULES_SETTINGS_H
#define DEMO_PREDATORS_RULES_SETTINGS_H

#include "common/settings.h"

#include <stdint.h>

typedef enum species {
    PREY,
    PREDATOR,
    SPECIES_COUNT
} species;

typedef struct species_settings {
    float density;
    float store;
    float range;
    float view;
    float sprint;
    float stamina;
    float frailty;
    float life;
    float maturity;
    float cooldown;
    float call;
} species_settings;

typedef struct ecosystem_settings {
    int32_t size;
    int32_t least_ground;
    int32_t senses;
    int32_t selection;
    float rocks;
    float herding;
    float shyness;
    float mutation;
    float memory;
    float walk;
    float plant_density;
    float plant_energy;
    float regrowth;
    float corpse_energy;
    float corpse_life;
    float bite;
    species_settings of[SPECIES_COUNT];
} ecosystem_settings;

extern const demo_setting ecosystem_setting_table[];

#endif
