// Each part of the state says once, in a row of a table, how it is saved, shifted, drawn and freed.
// world_parts.c has the parts of the whole world, and agent_parts.c those of each agent.
#ifndef EMG_WORLD_PART_H
#define EMG_WORLD_PART_H

#include "world/world.h"

// This is what a part's functions are given. The state is the world's own, or one being loaded.
typedef struct emg_part_context {
    emerge_world *world;
    emg_state *state;
    uint32_t slot; // for a part of an agent
} emg_part_context;

// A part of an agent is kept in an array by slot.
typedef struct emg_column {
    size_t items; // These two are offsets in emg_state.
    size_t capacity;
    size_t item_size;
} emg_column;

// NOLINTBEGIN(bugprone-macro-parentheses)
#define EMG_COLUMN(array)                                                                          \
    {                                                                                              \
        offsetof(emg_state, array.items), offsetof(emg_state, array.capacity),                     \
            sizeof *((emg_state *)NULL)->array.items                                               \
    }
// NOLINTEND(bugprone-macro-parentheses)

// Any function but `transfer` may be NULL.
typedef struct emg_part {
    const char *tag; // of its section in a snapshot
    uint32_t since;  // It stays zero when an older format than this is loaded.
    void (*transfer)(const emg_part_context *at, emg_stream *stream);
    void (*shift)(const emg_part_context *at, emg_vec3 origin);
    // Draws what the part has on the pen's layer.
    void (*draw)(const emg_part_context *at, emg_pen *pen);
    // A part of an agent must be left as for a vacant slot.
    void (*free)(const emg_part_context *at, emg_memory *memory);
    emg_column column;
} emg_part;

// Each table is in the order of the snapshot, and ends with a row that has no tag. A part's
// transfer may rely on the parts before it.
extern const emg_part emg_world_parts[];
extern const emg_part emg_agent_parts[];

#define EMG_EACH_PART(part, table) for (const emg_part *(part) = (table); (part)->tag; (part)++)

#endif
