// These functions read and write the named values behind a handle: the entries of a blackboard, or
// the ports of a ticket or of a call in progress.
#ifndef EMG_API_VALUES_H
#define EMG_API_VALUES_H

#include "api/api.h"

typedef struct emg_named_values {
    uint32_t slot;
    emg_owner node; // whose ports these are; 0 for a blackboard
    emg_board *board;
    bool is_move; // a ticket for a move that was handed to the host
} emg_named_values;

// This says where an entry is kept. Reusing one for a column of holders looks the name up once.
typedef struct emg_entry_address {
    emg_board *board;
    const char *name;
    emg_name key;
    bool is_shared; // The board is a hivemind's.
} emg_entry_address;

// Returns what follows "squad." in a name, or NULL if it does not start so.
const char *emg_api_shared_name(const char *name);
// A member has only a copy of a "squad." entry, so a write must go to its hivemind too. This
// returns that hivemind, or none.
emerge_id emg_api_sharer(emerge_world *world, emerge_id holder, const char *name);
emerge_status emg_api_entry_to_write(emerge_world *world, emerge_id holder, const char *name,
                                     emg_entry_address *at);
emerge_status emg_api_read_entry(emerge_world *world, emerge_id holder, const char *name,
                                 emg_entry_address *at, emg_value *value);

emerge_status emg_api_board(emerge_world *world, emerge_id id, emg_board **board);
// Finds the named values of a call, whose handle is valid only during its callback.
emerge_status emg_api_call(emerge_world *world, emerge_id id, emg_named_values *values);

// Returns the value of a call's port if it can be read as `type` directly, or else NULL.
const emg_value *emg_api_ready_port(const emerge_world *world, emerge_id id, const char *name,
                                    uint32_t type);
// A value that is not set reads as EMERGE_TYPE_ANY. Text may borrow `buffer`.
emerge_status emg_api_read_value(emerge_world *world, emerge_id id, const char *name,
                                 emg_value *value, emg_text *buffer);
// Refuses a value that is not set, or does not convert to `type`.
emerge_status emg_api_expect(emerge_world *world, const char *name, uint32_t type,
                             emg_value *value);
emerge_status emg_api_write_value(emerge_world *world, emerge_id id, const char *name,
                                  emg_value value);
// Converts a value to the type that a blackboard's entry keeps, or refuses it.
emerge_status emg_api_fit(emerge_world *world, const emg_entry_address *at, emg_value *value);

// Stores a value that fits, and wakes the brains that read it. Returns false if memory ran out.
bool emg_api_store(emerge_world *world, emerge_id holder, const emg_entry_address *at,
                   emg_value value);

#endif
