#include "base/stream.h"

#include "base/assert.h"
#include "base/random.h"
#include "base/text.h"

#include <emerge/blackboard.h>

#include <float.h>
#include <string.h>

// This is far above any length or speed that a world holds, and small enough to square twice.
#define LARGEST_FLOAT 1e9F

bool emg_stream_check(emg_stream *stream, bool valid, const char *what) {
    if (!valid && emg_stream_loading(stream) && emg_stream_ok(stream)) {
        stream->status = EMG_FAIL(
            stream->error, EMERGE_ERROR_FORMAT, "the snapshot is damaged: bad %s at byte %llu%s%s",
            what, (unsigned long long)stream->at, stream->section ? ", in the section " : "",
            stream->section ? stream->section : "");
    }
    return emg_stream_ok(stream);
}

bool emg_stream_allocated(emg_stream *stream, bool allocated) {
    if (allocated || !emg_stream_ok(stream)) {
        return emg_stream_ok(stream);
    }
    if (stream->memory->has_met_ceiling) {
        stream->status = EMG_FAIL(stream->error, EMERGE_ERROR_LIMIT,
                                  "the snapshot describes a world of more than %llu bytes; if you "
                                  "trust it, raise the world's max_restore_bytes",
                                  (unsigned long long)stream->memory_limit);
    } else {
        stream->status = EMG_NO_MEMORY(stream->error);
    }
    return false;
}

static inline uint64_t read_little_endian(const uint8_t *bytes, size_t size) {
    uint64_t bits = 0;
    for (size_t i = 0; i < size; i++) {
        bits |= (uint64_t)bytes[i] << (8 * i);
    }
    return bits;
}

// The shifts are written out, because compilers turn that into one load.
static inline uint64_t read_word(const uint8_t *bytes) {
    return (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
           (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
           (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

// Hashes four words at a time, each into a sum of its own, so that no step waits for the one
// before.
uint64_t emg_hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const uint8_t *at = bytes;
    uint64_t sums[4] = {1, 2, 3, 4};
    bool is_long = size >= sizeof sums;
    for (; size >= sizeof sums; size -= sizeof sums, at += sizeof sums) {
        for (size_t i = 0; i < 4; i++) {
            sums[i] = emg_scramble(sums[i] ^ read_word(at + 8 * i));
        }
    }
    for (size_t i = 0; is_long && i < 4; i++) {
        hash = emg_hash_add(hash, sums[i]);
    }
    for (; size >= 8; size -= 8, at += 8) {
        hash = emg_hash_add(hash, read_word(at));
    }
    return emg_hash_add(hash, read_little_endian(at, size));
}

static inline bool fits(const emg_stream *stream, size_t size) {
    return stream->at + size <= stream->size;
}

// Returns the bits that the field holds afterwards.
static inline uint64_t transfer_bits(emg_stream *stream, uint64_t bits, size_t size) {
    if (stream->mode == EMG_HASHING) {
        stream->hash = emg_hash_add(stream->hash, bits);
    } else if (stream->mode == EMG_LOADING) {
        if (!emg_stream_check(stream, fits(stream, size), "length")) {
            return 0;
        }
        bits = read_little_endian(stream->input + stream->at, size);
    } else if (fits(stream, size)) {
        uint8_t *bytes = stream->output + stream->at;
        for (size_t i = 0; i < size; i++) {
            bytes[i] = (uint8_t)(bits >> (8 * i));
        }
    }
    stream->at += size;
    return bits;
}

void emg_stream_bool(emg_stream *stream, bool *value) {
    uint64_t bits = transfer_bits(stream, *value, 1);
    emg_stream_check(stream, bits <= 1, "flag");
    *value = bits == 1;
}

void emg_stream_u8(emg_stream *stream, uint8_t *value) {
    *value = (uint8_t)transfer_bits(stream, *value, sizeof *value);
}

void emg_stream_u16(emg_stream *stream, uint16_t *value) {
    *value = (uint16_t)transfer_bits(stream, *value, sizeof *value);
}

void emg_stream_i16(emg_stream *stream, int16_t *value) {
    emg_stream_u16(stream, (uint16_t *)value);
}

void emg_stream_i16s(emg_stream *stream, int16_t *values, size_t count) {
    const uint16_t one = 1;
    // Where memory has the stream's order of bytes, the array is its own image.
    if (*(const uint8_t *)&one == 1 && stream->mode != EMG_HASHING) {
        emg_stream_bytes(stream, values, count * sizeof *values);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        emg_stream_i16(stream, &values[i]);
    }
}

void emg_stream_u32(emg_stream *stream, uint32_t *value) {
    *value = (uint32_t)transfer_bits(stream, *value, sizeof *value);
}

void emg_stream_u64(emg_stream *stream, uint64_t *value) {
    *value = transfer_bits(stream, *value, sizeof *value);
}

void emg_stream_float(emg_stream *stream, float *value) {
    uint32_t bits = 0;
    memcpy(&bits, value, sizeof bits);
    emg_stream_u32(stream, &bits);
    memcpy(value, &bits, sizeof bits);
    if (!emg_stream_check(stream, fabsf(*value) <= LARGEST_FLOAT, "number")) {
        *value = 0;
    }
}

void emg_stream_double(emg_stream *stream, double *value) {
    uint64_t bits = 0;
    memcpy(&bits, value, sizeof bits);
    emg_stream_u64(stream, &bits);
    memcpy(value, &bits, sizeof bits);
    if (!emg_stream_check(stream, fabs(*value) <= DBL_MAX, "number")) {
        *value = 0;
    }
}

void emg_stream_vec3(emg_stream *stream, emg_vec3 *value) {
    emg_stream_float(stream, &value->x);
    emg_stream_float(stream, &value->y);
    emg_stream_float(stream, &value->z);
}

void emg_stream_duration(emg_stream *stream, emg_time *value) {
    emg_stream_u64(stream, (uint64_t *)value);
    // A deadline is the time now plus a duration, and each can reach EMG_FOREVER.
    if (!emg_stream_check(stream, *value >= -2 * EMG_FOREVER && *value <= 2 * EMG_FOREVER,
                          "time")) {
        *value = 0;
    }
}

void emg_stream_time(emg_stream *stream, emg_time *value) {
    emg_stream_duration(stream, value);
    if (stream->translation && *value > -EMG_FOREVER && *value < EMG_FOREVER) {
        *value += stream->translation->delay;
    }
}

void emg_stream_optional_time(emg_stream *stream, emg_time *value) {
    emg_stream_duration(stream, value);
    if (stream->translation && *value > 0 && *value < EMG_FOREVER) {
        const emg_time translated = *value + stream->translation->delay;
        *value = translated > 0 ? translated : 1;
    }
}

void emg_stream_handle(emg_stream *stream, emerge_id *value) {
    emg_stream_u64(stream, value);
    if (stream->translation) {
        *value = stream->translation->map(stream->translation->context, *value);
    }
}

void emg_stream_bytes(emg_stream *stream, void *bytes, size_t size) {
    if (size == 0) {
        return;
    }
    if (stream->mode == EMG_HASHING) {
        stream->hash = emg_hash_bytes(stream->hash, bytes, size);
    } else if (stream->mode == EMG_LOADING) {
        if (!emg_stream_check(stream, fits(stream, size), "length")) {
            memset(bytes, 0, size);
            return;
        }
        memcpy(bytes, stream->input + stream->at, size);
    } else if (fits(stream, size)) {
        memcpy(stream->output + stream->at, bytes, size);
    }
    stream->at += size;
}

void emg_stream_text(emg_stream *stream, char *text, size_t capacity) {
    uint32_t length = emg_stream_loading(stream) ? 0 : (uint32_t)strlen(text);
    emg_stream_count(stream, &length, (uint32_t)capacity - 1);
    emg_stream_bytes(stream, text, length);
    if (emg_stream_loading(stream)) {
        text[length] = '\0';
        emg_stream_check(stream, strlen(text) == length && emg_is_utf8(text), "text");
    }
}

void emg_stream_name(emg_stream *stream, emg_name *name) {
    char text[EMERGE_MAX_STRING + 1] = "";
    if (!emg_stream_loading(stream)) {
        emg_stream_text(stream, *name ? stream->names->texts.items[*name - 1] : text, sizeof text);
        return;
    }
    emg_stream_text(stream, text, sizeof text);
    *name = 0;
    if (text[0] && emg_stream_ok(stream)) {
        *name = emg_names_add(stream->names, stream->memory, text);
        emg_stream_allocated(stream, *name != 0);
    }
}

void emg_stream_count(emg_stream *stream, uint32_t *count, uint32_t limit) {
    emg_stream_u32(stream, count);
    if (!emg_stream_check(stream, *count <= limit && fits(stream, *count), "count")) {
        *count = 0;
    }
}

void emg_stream_array(emg_stream *stream, void *items, uint32_t *count, uint32_t *capacity,
                      uint32_t limit, size_t item_size) {
    emg_stream_count(stream, count, limit);
    bool has_room = emg_grow(stream->memory, items, capacity, *count, item_size);
    if (!emg_stream_allocated(stream, has_room)) {
        *count = 0;
    }
}

bool emg_stream_optional(emg_stream *stream, void *block, size_t size) {
    void *pointer = NULL;
    memcpy(&pointer, block, sizeof pointer);
    bool present = pointer != NULL;
    emg_stream_bool(stream, &present);
    if (present && !pointer) {
        pointer = emg_alloc(stream->memory, 1, size);
        emg_stream_allocated(stream, pointer != NULL);
        memcpy(block, &pointer, sizeof pointer);
    }
    return pointer != NULL;
}

// Format 1 has no sections.
uint64_t emg_stream_open_section(emg_stream *stream, const char *tag) {
    EMG_ASSERT(!stream->section && strlen(tag) == sizeof(uint32_t));
    if (stream->version > 1 && stream->mode != EMG_HASHING) {
        uint64_t wanted = read_little_endian((const uint8_t *)tag, sizeof(uint32_t));
        stream->section = tag;
        emg_stream_check(stream, transfer_bits(stream, wanted, sizeof(uint32_t)) == wanted, "tag");
        uint64_t length = transfer_bits(stream, 0, sizeof length);
        stream->section_end = stream->at + length;
    }
    return stream->at;
}

void emg_stream_close_section(emg_stream *stream, uint64_t start) {
    uint64_t end = stream->at;
    if (stream->section && stream->mode == EMG_SAVING) {
        stream->at = start - sizeof end;
        transfer_bits(stream, end - start, sizeof end);
        stream->at = end;
    } else if (stream->section) {
        emg_stream_check(stream, end == stream->section_end, "length");
    }
    stream->section = NULL;
}
