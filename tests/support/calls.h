// Every public call as data, and good arguments for each. The tables are generated from the
// headers, so a new call is tried without anyone thinking of it.
#ifndef TESTS_SUPPORT_CALLS_H
#define TESTS_SUPPORT_CALLS_H

#include "support/village.h"

typedef enum api_kind {
    API_NUMBER,
    API_REAL,
    API_ID,
    API_INPUT,
    API_OUTPUT,
    API_CALLBACK
} api_kind;

// A parameter, or a field. A list of them ends with no name.
typedef struct api_variable {
    const char *name;
    const char *type;
    api_kind kind;
    size_t offset;
    size_t size;
    bool may_be_null;
    bool may_be_stale;
    void (*stand_in)(void); // A callback field has a function of its type that does nothing.
} api_variable;

typedef struct api_struct {
    const char *name;
    size_t size;
    const api_variable *fields; // a vector is three
} api_struct;

typedef struct api_argument {
    void *pointer;
    uint64_t number;
    double real;
} api_argument;

enum {
    API_MOST_PARAMETERS = 16,
    API_BUFFER_SIZE = 1 << 16
};

typedef struct api_call {
    const char *name;
    emerge_status (*call)(const api_argument *given);
    api_variable parameters[API_MOST_PARAMETERS + 1];
} api_call;

extern const api_struct api_structs[];
extern const api_call api_calls[];
extern const uint32_t api_call_count;

// NULL for a type that is no struct.
const api_struct *api_struct_named(const char *type);

// A village, and one of everything that a call can name.
typedef struct stage {
    emerge_world *world;
    emerge_id agent; // with every sensor, a hivemind, a ticket, and an entry named after each type
    emerge_id bare_agent;
    emerge_id body;
    emerge_id tree;
    emerge_id query;
    emerge_id action;
    emerge_id ticket;
    emerge_id cover;
    emerge_id link;
    emerge_id door;
    emerge_id volume;
    emerge_id hivemind;
    emerge_id listener; // of its radio
    emerge_id builder;
    emerge_id finished_builder;
    emerge_id reserved;
    uint8_t absent[4096]; // an agent that has been taken out
    uint64_t absent_size;
    emerge_id call; // while `visit` runs
    // Called on each tick, from a control node that has one child. May be NULL.
    void (*visit)(struct stage *scene);
    void *context;
} stage;

// The stage must stay at its address.
void open_stage(stage *scene);

typedef struct api_arguments {
    api_argument given[API_MOST_PARAMETERS];
    uint64_t buffers[API_MOST_PARAMETERS][API_BUFFER_SIZE / 8];
} api_arguments;

// Arguments with which the call succeeds.
void good_arguments(const stage *scene, const api_call *call, api_arguments *arguments);

#endif
