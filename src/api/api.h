// The exported calls share these checks of their arguments. Each check refuses with a message that
// names the cause.
#ifndef EMG_API_API_H
#define EMG_API_API_H

#include "api/layouts.h"
#include "base/rules.h"
#include "decide/nodes/catalog.h"
#include "world/contexts.h"

#include <emerge/emerge.h>

// This is the first line of a call that only reads, which a callback may make.
#define EMG_READS(world)                                                                           \
    do {                                                                                           \
        if (!(world)) {                                                                            \
            return EMERGE_ERROR_ARGUMENT;                                                          \
        }                                                                                          \
    } while (0)

// This is the first line of a call that needs the world at rest, and changes nothing that a dormant
// agent could miss. Bodies, walls, sounds, hiveminds' alerts and emg_world_wake() all rouse it.
#define EMG_CHANGES_LOCALLY(world)                                                                 \
    do {                                                                                           \
        EMG_READS(world);                                                                          \
        if ((world)->busy) {                                                                       \
            return EMG_FAIL(&(world)->error, EMERGE_ERROR_IN_TICK,                                 \
                            "%s() cannot be called from a callback", __func__);                    \
        }                                                                                          \
        (world)->occupants.is_listed = false;                                                      \
        (world)->has_listed_reservations = false;                                                  \
        (world)->claimants.is_listed = false;                                                      \
    } while (0)

// This is the first line of a call that may change anything.
#define EMG_CHANGES(world)                                                                         \
    do {                                                                                           \
        EMG_CHANGES_LOCALLY(world);                                                                \
        (world)->dormancy.is_over = true;                                                          \
    } while (0)

// This is the first line of a call that changes one agent's mind.
#define EMG_CHANGES_AGENT(world, agent)                                                            \
    do {                                                                                           \
        EMG_CHANGES_LOCALLY(world);                                                                \
        emg_world_rouse(world, agent);                                                             \
    } while (0)

// Refuses to read the minds of many agents while other threads are changing them.
#define EMG_REQUIRE_STILL_MINDS(world, reads_many)                                                 \
    do {                                                                                           \
        if ((world)->is_parallel && (reads_many)) {                                                \
            return EMG_FAIL(&(world)->error, EMERGE_ERROR_IN_TICK,                                 \
                            "%s() reads other minds, which a thread-safe callback may not do",     \
                            __func__);                                                             \
        }                                                                                          \
    } while (0)

// Refuses an argument unless `holds`. Write the test so that NaN fails it.
#define EMG_REQUIRE(world, holds, ...)                                                             \
    do {                                                                                           \
        if (!(holds)) {                                                                            \
            return EMG_FAIL(&(world)->error, EMERGE_ERROR_ARGUMENT, __VA_ARGS__);                  \
        }                                                                                          \
    } while (0)

#define EMG_NOT_NULL(world, pointer) EMG_REQUIRE(world, pointer, "%s is NULL", #pointer)

// Refuses with the text of a broken rule, unless that is NULL.
static inline emerge_status emg_api_refuse(emerge_world *world, const char *problem) {
    EMG_REQUIRE(world, !problem, "%s", problem);
    return EMERGE_OK;
}

static inline emerge_status emg_api_refuse_item(emerge_world *world, const char *item,
                                                uint32_t index, const char *problem) {
    EMG_REQUIRE(world, !problem, "%s %u: %s", item, (unsigned)index, problem);
    return EMERGE_OK;
}

// Values.

emerge_status emg_api_check_dt(emerge_world *world, float dt);
emerge_status emg_api_check_vector(emerge_world *world, const emerge_vec3 *vector,
                                   const char *name);
// Refuses a handle that a float has rounded, where a stale one would do.
emerge_status emg_api_check_id(emerge_world *world, emerge_id id);
emerge_status emg_api_check_value(emerge_world *world, const char *name, emg_value value);

// Handles.

emerge_status emg_api_body(emerge_world *world, emerge_id id, emg_body **body);
emerge_status emg_api_check_bodies(emerge_world *world, const emerge_id *bodies, uint32_t count);
emerge_status emg_api_check_agents(emerge_world *world, const emerge_id *agents, uint32_t count);
emerge_status emg_api_agent(emerge_world *world, emerge_id id, uint32_t *slot);
emerge_status emg_api_knowledge(emerge_world *world, emerge_id agent, emg_knowledge **knowledge);
emerge_status emg_api_spot(emerge_world *world, emerge_id id, emg_spot **spot);
emerge_status emg_api_hivemind(emerge_world *world, emerge_id id, emg_hivemind **hive);

// Refuses a handle that is neither none nor that of a host action.
emerge_status emg_api_check_action(emerge_world *world, emerge_id action);
emerge_status emg_api_feature(emerge_world *world, emg_kind kind, emerge_id id,
                              const emg_feature **feature);

// Hands a new handle to the caller, who may have no use for it.
static inline void emg_api_give(emerge_id *output, emerge_id id) {
    if (output) {
        *output = id;
    }
}

// Returns the host's user data for a body, or 0 if `id` is no living body.
static inline uint64_t emg_api_user_data(emerge_world *world, emerge_id id) {
    const emg_body *body = emg_bodies_find(&world->state.bodies, id);
    return body ? body->user_data : 0;
}

// All the callbacks of a tick share one index, and so do the searches between ticks until a body
// changes. Returns NULL if memory ran out.
const emg_index *emg_api_index_bodies(emerge_world *world);

// Checks only the kind of the handle, since an agent may still believe in a body that is gone.
emerge_status emg_api_check_body_kind(emerge_world *world, emerge_id id);
emerge_status emg_api_tree(emerge_world *world, emerge_id id, const emg_tree **tree);
emerge_status emg_api_tree_or_none(emerge_world *world, emerge_id id, const emg_tree **tree);
// Gives the slots from `first` up to `end` that `id` stands for: one agent's, or all if it is
// EMERGE_NONE.
emerge_status emg_api_agents(emerge_world *world, emerge_id id, uint32_t *first, uint32_t *end);

// Names.

// Refuses text that is NULL, empty, too long or not UTF-8.
emerge_status emg_api_check_name(emerge_world *world, const char *text);
// Checks a name and interns it. The caller must have passed EMG_CHANGES.
emerge_status emg_api_name(emerge_world *world, const char *text, emg_name *name);
// Copies text to the caller, or as much as fits with EMERGE_ERROR_SHORT_BUFFER.
emerge_status emg_api_write_text(emerge_world *world, const char *text, char *buffer,
                                 uint32_t capacity);

// Structs.

// Implements a `*_desc_init` call, for a description that starts with a uint32_t size.
emerge_status emg_api_init_desc(emg_layout layout, const void *defaults, void *desc, uint32_t size);
// Lays the host's description, which may be NULL, over the defaults in `desc`.
emerge_status emg_api_read_desc(emg_error *error, emg_layout layout, const void *given, void *desc);
// Does the same for a table of callbacks, which starts with a uint64_t size.
emerge_status emg_api_read_table(emg_error *error, emg_layout layout, const void *given,
                                 void *table);
// Copies a description, or a record, to the caller's struct of `size` bytes.
emerge_status emg_api_write_desc(emerge_world *world, emg_layout layout, const void *desc,
                                 void *output, uint32_t size);
emerge_status emg_api_write_record(emerge_world *world, emg_layout layout, const void *record,
                                   void *output, uint32_t size);

// Arrays.

// Checks an array of `count` records, coming in or going out.
emerge_status emg_api_check_array(emerge_world *world, emg_layout layout, const void *items,
                                  uint32_t element_size, uint32_t count);

// Checks an array of descriptions, each of which must have been through its `_init` call.
emerge_status emg_api_check_descs(emerge_world *world, emg_layout layout, const void *descs,
                                  uint32_t element_size, uint32_t count);

// Lays record `index` of a checked array over the defaults in `record`.
#define EMG_ELEMENT(items, element_size, index, record)                                            \
    emg_copy_record(record, (const char *)(items) + (size_t)(index) * (element_size),              \
                    sizeof *(record), element_size)

// These two fill a caller's buffer. Make `records` from the arguments and open them, call
// emg_records_add() for each record, and return what closing returns.
emerge_status emg_api_open_records(emerge_world *world, emg_layout layout,
                                   const emg_records *records, const uint32_t *count);
emerge_status emg_api_close_records(emerge_world *world, const emg_records *records,
                                    uint32_t *count);

// A lister adds the records of one agent, sensor or blackboard.
typedef emerge_status (*emg_lister)(emerge_world *world, emerge_id id, emg_records *records);

// Fills a caller's buffer with the lists of several handles, and notes the length of each.
emerge_status emg_api_gather(emerge_world *world, emg_lister list, const emerge_id *ids,
                             uint32_t id_count, uint32_t *lengths, emg_layout layout,
                             emg_records *records, uint32_t *count);

// Implements a call that lists the living handles of a pool.
emerge_status emg_api_list_pool(emerge_world *world, const emg_pool *pool, emerge_id *ids,
                                uint32_t capacity, uint32_t *count);

// Put these round a read that calls a backend. A callback may read from any thread, and then the
// world is busy already.
static inline bool emg_api_become_busy(emerge_world *world) {
    if (world->busy) {
        return false;
    }
    world->busy = true;
    return true;
}

static inline void emg_api_end_busy(emerge_world *world, bool became_busy) {
    if (became_busy) {
        world->busy = false;
    }
}

#endif
