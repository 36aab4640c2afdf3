// What `--set name=value` changes: a table that describes the fields of a demo's own struct.
#ifndef DEMO_COMMON_SETTINGS_H
#define DEMO_COMMON_SETTINGS_H

#include "common/error.h"

typedef struct demo_setting {
    const char *name; // NULL ends the table.
    size_t offset;
    bool whole; // The field is an int32_t, else a float.
    double initial;
    double low;
    double high;
    const char *help;
} demo_setting;

#define DEMO_REAL(type, name, field, initial, low, high, help)                                     \
    { name, offsetof(type, field), false, initial, low, high, help }
#define DEMO_WHOLE(type, name, field, initial, low, high, help)                                    \
    { name, offsetof(type, field), true, initial, low, high, help }

// Room for any demo's struct of settings.
typedef struct demo_settings {
    _Alignas(8) unsigned char bytes[512];
} demo_settings;

void demo_settings_reset(const demo_setting *table, demo_settings *settings);

// Applies "name=value", or changes nothing and says why.
bool demo_settings_assign(const demo_setting *table, demo_settings *settings,
                          const char *assignment, demo_error *error);

// Reads all of `text` as a finite number.
bool demo_parse_number(const char *text, double *value);

#endif
