// A recollection is how an agent last saw a body. Unlike a belief it does not fade, so the agent
// can tell much later that the body has changed, moved or gone. Only trees that ask have any.
#ifndef EMG_KNOW_RECOLLECTIONS_H
#define EMG_KNOW_RECOLLECTIONS_H

#include "base/by_handle.h"
#include "know/marks.h"

typedef enum emg_surprise {
    EMG_CHANGED, // It has other tags, or another team.
    EMG_MOVED,
    EMG_MISSING,
    EMG_SURPRISE_COUNT
} emg_surprise;

#define EMG_NOT_YET (-EMG_FOREVER)

typedef struct emg_recollection {
    emerge_id body;
    uint64_t tags;        // as perceived, with no marks
    uint64_t former_tags; // before it last changed
    emg_time seen_at;
    emg_time checked_at;                       // when the agent last looked for it in its place
    emg_time surprised_at[EMG_SURPRISE_COUNT]; // or EMG_NOT_YET
    emg_vec3 position;                         // Small moves leave this, so that they add up.
    emg_vec3 former_position;                  // before it last moved
    emg_vec3 chest;                            // where to look for it
    float visibility;
    uint8_t team;
} emg_recollection;

// All zero is valid and empty.
typedef struct emg_recollections {
    emg_recollection *items; // by handle
    uint32_t count;
    uint32_t capacity;
    emg_time surprised_at; // last, if there are any
} emg_recollections;

void emg_recollections_transfer(emg_recollections *all, emg_stream *stream);
void emg_recollections_shift(emg_recollections *all, emg_vec3 origin);

static inline emg_recollection *emg_recollections_find(const emg_recollections *all,
                                                       emerge_id body) {
    const uint32_t at = EMG_PLACE_BY_HANDLE(all, body);
    return at < all->count && all->items[at].body == body ? &all->items[at] : NULL;
}

// Compares what is seen with what was, in the tags of `told`, and keeps it. A full table drops the
// body that has been unseen for longest. It returns false if memory ran out.
bool emg_recollections_note(emg_recollections *all, emg_memory *memory,
                            const emg_recollection *seen, uint64_t told);
void emg_recollections_erase(emg_recollections *all, emerge_id body);

static inline void emg_note_surprise(emg_recollections *all, emg_recollection *one,
                                     emg_surprise surprise, emg_time now) {
    one->surprised_at[surprise] = now;
    all->surprised_at = now;
}

static inline bool emg_has_surprised(const emg_recollection *one, emg_surprise surprise) {
    return one->surprised_at[surprise] > EMG_NOT_YET;
}

#endif
