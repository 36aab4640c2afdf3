#include "world/envelope.h"

enum {
    HEADER_SIZE = 16,
    CHECKSUM_SIZE = 8
};

typedef struct header {
    uint32_t magic;
    uint32_t version;
    uint64_t size;
} header;

static void transfer_header(header *start, emg_stream *stream) {
    emg_stream_u32(stream, &start->magic);
    emg_stream_u32(stream, &start->version);
    emg_stream_u64(stream, &start->size);
}

static emg_stream open_stream(emerge_world *world, emg_stream_mode mode, uint64_t size) {
    return (emg_stream){.mode = mode,
                        .version = EMG_SNAPSHOT_VERSION,
                        .size = size,
                        .memory = &world->memory,
                        .names = &world->names,
                        .error = &world->error};
}

emg_stream emg_envelope_begin(emerge_world *world, void *buffer, uint64_t capacity) {
    emg_stream stream = open_stream(world, EMG_SAVING, capacity);
    stream.output = buffer;
    stream.at = HEADER_SIZE;
    return stream;
}

uint64_t emg_envelope_seal(emg_stream *stream, emg_contents contents) {
    header start = {contents, EMG_SNAPSHOT_VERSION, stream->at + CHECKSUM_SIZE};
    if (start.size <= stream->size) {
        stream->at = 0;
        transfer_header(&start, stream);
        stream->at = start.size - CHECKSUM_SIZE;
        uint64_t checksum = emg_envelope_checksum(stream->output, start.size);
        emg_stream_u64(stream, &checksum);
    }
    return start.size;
}

uint64_t emg_envelope_checksum(const void *buffer, uint64_t size) {
    return emg_hash_bytes(0, buffer, (size_t)size - CHECKSUM_SIZE);
}

// Format 1 has no snapshot of one agent.
static emerge_status check_contents(const header *start, emg_contents wanted, emg_error *error) {
    const bool is_of_agent = start->magic == EMG_ONE_AGENT;
    if (start->version <= is_of_agent || !(is_of_agent || start->magic == EMG_WHOLE_WORLD)) {
        return EMG_FAIL(error, EMERGE_ERROR_FORMAT, "this is not a libemerge snapshot");
    }
    if (start->magic != wanted) {
        return EMG_FAIL(error, EMERGE_ERROR_FORMAT, "this is a snapshot of %s",
                        is_of_agent ? "one agent, not of a world" : "a world, not of one agent");
    }
    return EMERGE_OK;
}

emerge_status emg_envelope_open(emerge_world *world, const void *buffer, uint64_t size,
                                emg_contents contents, emg_stream *stream) {
    *stream = open_stream(world, EMG_LOADING, size);
    stream->input = buffer;
    emg_error *error = stream->error;
    if (stream->size < HEADER_SIZE + CHECKSUM_SIZE) {
        return EMG_FAIL(error, EMERGE_ERROR_FORMAT, "the snapshot is cut short: it has %u bytes",
                        (unsigned)stream->size);
    }
    header start = {0};
    transfer_header(&start, stream);
    EMG_TRY(check_contents(&start, contents, error));
    if (start.version > EMG_SNAPSHOT_VERSION) {
        return EMG_FAIL(error, EMERGE_ERROR_UNSUPPORTED,
                        "the snapshot has format %u, which is newer than this library's %d",
                        (unsigned)start.version, EMG_SNAPSHOT_VERSION);
    }
    if (start.size != stream->size) {
        return EMG_FAIL(error, EMERGE_ERROR_FORMAT, "the snapshot is %s: it has %llu bytes of %llu",
                        start.size > stream->size ? "cut short" : "too long",
                        (unsigned long long)stream->size, (unsigned long long)start.size);
    }
    stream->version = start.version;
    uint64_t checksum = 0;
    stream->at = start.size - CHECKSUM_SIZE;
    emg_stream_u64(stream, &checksum);
    stream->at = HEADER_SIZE;
    stream->size -= CHECKSUM_SIZE;
    if (checksum != emg_envelope_checksum(buffer, size)) {
        return EMG_FAIL(error, EMERGE_ERROR_FORMAT, "the snapshot is damaged: bad checksum");
    }
    return EMERGE_OK;
}

// A small snapshot may be mostly level, whose runs of equal cells take next to no bytes. A large
// one is mostly agents, which grow far less. What the world holds already is always allowed, so
// that it can be rolled back.
static uint64_t default_restore_limit(const emerge_world *world, uint64_t size) {
    const uint64_t mebibyte = 1 << 20;
    uint64_t of_small = 32 * mebibyte + 1000 * size;
    of_small = of_small < 256 * mebibyte ? of_small : 256 * mebibyte;
    return world->memory.bytes + (of_small > 64 * size ? of_small : 64 * size);
}

void emg_limit_load(emerge_world *world, emg_stream *stream) {
    emg_memory *memory = &world->memory;
    uint64_t limit = world->max_restore_bytes;
    stream->memory_limit = limit ? limit : default_restore_limit(world, stream->size);
    bool is_endless = stream->memory_limit > UINT64_MAX - memory->bytes;
    memory->ceiling = is_endless ? 0 : memory->bytes + stream->memory_limit;
}

void emg_end_limit(emerge_world *world) {
    world->memory.ceiling = 0;
    world->memory.has_met_ceiling = false;
}
