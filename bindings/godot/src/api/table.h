// The generator describes the library's calls and records in these tables, so that one piece of
// code can convert them all.
#ifndef GD_API_TABLE_H
#define GD_API_TABLE_H

#include "engine/classes.h"
#include "server.h"

typedef enum gd_kind {
    GD_KIND_BOOL,
    GD_KIND_INTEGER,
    GD_KIND_REAL,
    GD_KIND_LENGTH, // metres, or metres a second, which are pixels in 2D
    GD_KIND_ANGLE,  // radians, which are degrees in Godot
    GD_KIND_HANDLE,
    GD_KIND_VECTOR,
    GD_KIND_UNIT_VECTOR,
    GD_KIND_TEXT_KEY,
    GD_KIND_CHAR,
    GD_KIND_RECORD
} gd_kind;

// These are the roles of bindings/generator/model.py.
typedef enum gd_role {
    GD_ROLE_VALUE,
    GD_ROLE_TEXT,
    GD_ROLE_DOCUMENT,
    GD_ROLE_RECORD,
    GD_ROLE_ARRAY,
    GD_ROLE_OUT_VALUE,
    GD_ROLE_OUT_TEXT,
    GD_ROLE_OUT_RECORD,
    GD_ROLE_OUT_ARRAY,
    GD_ROLE_OUT_LIST,
    GD_ROLE_SIZE,
    GD_ROLE_LENGTH,
    GD_ROLE_COUNT,
    GD_ROLE_CAPACITY,
    GD_ROLE_FOUND
} gd_role;

// A parameter or a field. A list of them ends with one that has no name.
typedef struct gd_variable {
    const char *name;
    gd_kind kind;
    uint32_t size;   // of one element
    uint32_t offset; // of a field
    const struct gd_record *record;
    gd_role role;
    uint32_t subject; // the parameter that it measures, or that it must be as long as
    bool is_nullable;
} gd_variable;

typedef struct gd_record {
    void (*init)(void *record); // It may be NULL, for all zero.
    const gd_variable *fields;
} gd_record;

typedef union gd_slot {
    uint32_t of_uint32_t;
    uint64_t of_uint64_t, of_emerge_id;
    int64_t of_int64_t;
    float of_float;
    double of_double;
    void *pointer;
} gd_slot;

typedef struct gd_function {
    emerge_status (*invoke)(emerge_world *world, const gd_slot *slots);
    bool is_lookup;
    const gd_variable *parameters;
} gd_function;

extern const gd_method gd_methods[];
extern const gd_constant gd_constants[];
extern const char gd_reference[];
extern const gd_record gd_record_emerge_event, gd_record_emerge_navigation_query;

// Runs the gd_function in `data` as a method of a server.
gd_variant gd_run_function(void *instance, const void *data, const gd_variant *arguments);

#endif
