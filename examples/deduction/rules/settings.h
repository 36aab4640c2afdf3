// Every number of the game that --set can change.
#ifndef DEMO_DEDUCTION_RULES_SETTINGS_H
#define DEMO_DEDUCTION_RULES_SETTINGS_H

#include "common/settings.h"

enum {
    STEPS_PER_SECOND = 10,
    MOST_CREW = 12,
    MOST_TASKS = 20
};

#define STEP (1.0F / STEPS_PER_SECOND)

typedef struct voyage_settings {
    int32_t crew;
    int32_t killers;
    int32_t chance_to_kill;
    int32_t chance_to_meander;
    int32_t tasks;
    int32_t memory;
    int32_t lies;
    float cooldown;
    float range;
    float view;
    float walk;
    float run;
} voyage_settings;

extern const demo_setting voyage_setting_table[];

bool check_voyage_settings(const demo_settings *settings, demo_error *error);

#endif
