// A stream is one pass over the state, which saves it, loads it or hashes it.
//
// Each part has a single `transfer` function that names its fields in order, so the three can
// never disagree. A load fills zeroed state, which must stay safe to free at any point. After
// the first failure every read gives zero, so check only before using what was read as an index.
#ifndef EMG_BASE_STREAM_H
#define EMG_BASE_STREAM_H

#include "base/error.h"
#include "base/maths.h"
#include "base/names.h"
#include "base/timer.h"

// The library saves in this format, and loads this one and every earlier one. Release 1.0 wrote 1.
enum {
    EMG_SNAPSHOT_VERSION = 2
};

typedef enum emg_stream_mode {
    EMG_SAVING,
    EMG_LOADING,
    EMG_HASHING
} emg_stream_mode;

// A translation brings an agent that is being loaded from the clock and the handles with which it
// was saved to those of its new world.
typedef struct emg_translation {
    emg_time delay; // that is added to each moment
    emerge_id (*map)(const void *context, emerge_id handle);
    const void *context;
} emg_translation;

typedef struct emg_stream {
    emg_stream_mode mode;
    uint32_t version;     // of the format; only a load has any but EMG_SNAPSHOT_VERSION
    uint8_t *output;      // saving; bytes past `size` are only counted
    const uint8_t *input; // loading
    uint64_t size;
    uint64_t at;
    uint64_t hash;
    emerge_status status;
    const char *section; // the tag of the open one, or NULL
    uint64_t section_end;
    emg_memory *memory;
    uint64_t memory_limit; // of a load, for the message
    emg_names *names;
    emg_error *error;
    const emg_translation *translation; // of a load, or NULL
} emg_stream;

static inline bool emg_stream_loading(const emg_stream *stream) {
    return stream->mode == EMG_LOADING;
}

static inline bool emg_stream_ok(const emg_stream *stream) {
    return stream->status == EMERGE_OK;
}

// Fails a load unless `valid`, with "bad <what>". Returns whether the stream is still good.
bool emg_stream_check(emg_stream *stream, bool valid, const char *what);
// Fails a load unless `allocated`. Returns whether the stream is still good.
bool emg_stream_allocated(emg_stream *stream, bool allocated);

void emg_stream_bool(emg_stream *stream, bool *value);
void emg_stream_u8(emg_stream *stream, uint8_t *value);
void emg_stream_u16(emg_stream *stream, uint16_t *value);
void emg_stream_i16(emg_stream *stream, int16_t *value);
void emg_stream_i16s(emg_stream *stream, int16_t *values, size_t count);
void emg_stream_u32(emg_stream *stream, uint32_t *value);
void emg_stream_u64(emg_stream *stream, uint64_t *value);
// These refuse to load what is not finite, floats above a billion, and times beyond EMG_FOREVER.
void emg_stream_float(emg_stream *stream, float *value);
void emg_stream_double(emg_stream *stream, double *value);
void emg_stream_vec3(emg_stream *stream, emg_vec3 *value);
void emg_stream_duration(emg_stream *stream, emg_time *value);
// The next three are translated. A time is a moment on the world's clock, and stays as it is if it
// is EMG_FOREVER either way. An optional one is 0 for none, and else above that.
void emg_stream_time(emg_stream *stream, emg_time *value);
void emg_stream_optional_time(emg_stream *stream, emg_time *value);
void emg_stream_handle(emg_stream *stream, emerge_id *value);
void emg_stream_bytes(emg_stream *stream, void *bytes, size_t size);
// Transfers terminated text in a buffer of `capacity` bytes.
void emg_stream_text(emg_stream *stream, char *text, size_t capacity);
void emg_stream_name(emg_stream *stream, emg_name *name);

// Transfers the number of items that follow, each at least a byte long. A bad count loads as 0.
void emg_stream_count(emg_stream *stream, uint32_t *count, uint32_t limit);

// Transfers an EMG_ARRAY's count and, on a load, makes zeroed room. Then transfer each item.
#define EMG_STREAM_ARRAY(stream, array, limit)                                                     \
    emg_stream_array(stream, &(array)->items, &(array)->count, &(array)->capacity, limit,          \
                     sizeof *(array)->items)
void emg_stream_array(emg_stream *stream, void *items, uint32_t *count, uint32_t *capacity,
                      uint32_t limit, size_t item_size);

// Transfers whether the pointer at `block` is set and, on a load, allocates its block. Returns
// whether it is set.
bool emg_stream_optional(emg_stream *stream, void *block, size_t size);

// Transfers a field that snapshots hold since a version. From an older one it loads the default:
//     EMG_STREAM_SINCE(stream, 2, float, &body->mass, 80);
#define EMG_STREAM_SINCE(stream, since, type, field, default_value)                                \
    ((stream)->version >= (since) ? emg_stream_##type(stream, field)                               \
                                  : (void)(*(field) = (default_value)))

// A section is a tag of four letters, a length, and that many bytes. It confines a fault to the
// part of the state that has it. Opening returns what closing needs.
uint64_t emg_stream_open_section(emg_stream *stream, const char *tag);
void emg_stream_close_section(emg_stream *stream, uint64_t start);

uint64_t emg_hash_bytes(uint64_t hash, const void *bytes, size_t size);

#endif
