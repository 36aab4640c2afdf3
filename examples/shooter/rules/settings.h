#ifndef DEMO_SHOOTER_RULES_SETTINGS_H
#define DEMO_SHOOTER_RULES_SETTINGS_H

#include "common/settings.h"

#include <stdint.h>

enum {
    STEPS_PER_SECOND = 30,
    MOST_SOLDIERS = 8
};

#define STEP (1.0F / STEPS_PER_SECOND)

typedef enum player_kind {
    HUMAN,
    CAMPER,
    FLANKER,
    RUSHER,
    SNEAK
} player_kind;

typedef struct battle_settings {
    int32_t player; // a player_kind
    int32_t against_bots;
    int32_t random_search;
    int32_t plain_squad;
    int32_t companion;
    int32_t soldiers;
    int32_t health;
    int32_t player_health;
    int32_t damage;
    int32_t magazine;
    int32_t grenades;
    int32_t blast;
    int32_t cover_sight;
    float reload;
    float spread;
    float moving_spread;
    float aim_lag;
    float speed;
    float range;
    float view;
    float share_delay;
    float grace;
    float combat_time;
    float search_time;
} battle_settings;

extern const demo_setting battle_setting_table[];
extern const char *const player_names[SNEAK + 1];

bool check_battle_settings(const demo_settings *settings, demo_error *error);

#endif
