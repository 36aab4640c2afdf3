#include "world/snapshot.h"

#include "world/format_1.h"
#include "world/invariants.h"
#include "world/parts.h"

enum {
    MAGIC = 0x47524d45, // "EMRG"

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

// The serials of a slot outlive its agent, so that no handle of a ticket or a sensor repeats. Those
// of sensors change nothing that happens, and are not hashed.
static void transfer_serials(emg_state *state, emg_stream *stream) {
    uint64_t start = emg_stream_open_section(stream, "SERL");
    for (uint32_t slot = 0; slot < state->roster.agents.count; slot++) {
        emg_stream_u32(stream, &state->actors.items[slot].tickets.serial);
        if (stream->mode != EMG_HASHING) {
            emg_stream_u32(stream, &state->sensors.items[slot].last_serial);
        }
    }
    emg_stream_close_section(stream, start);
}

static void transfer_state(emerge_world *world, emg_state *state, emg_stream *stream) {
    emg_transfer_world_parts(world, state, stream);
    if (!emg_stream_ok(stream) ||
        !emg_stream_allocated(
            stream, emg_state_reserve_agents(state, stream->memory, state->roster.agents.count))) {
        return;
    }
    if (stream->version == 1) {
        emg_load_format_1_agents(world, state, stream);
    } else {
        transfer_serials(state, stream);
        emg_transfer_agent_parts(world, state, stream);
    }
}

static emg_stream open_stream(emerge_world *world, emg_stream_mode mode, uint64_t size) {
    return (emg_stream){.mode = mode,
                        .version = EMG_SNAPSHOT_VERSION,
                        .size = size,
                        .memory = &world->memory,
                        .names = &world->names,
                        .error = &world->error};
}

uint64_t emg_snapshot_save(emerge_world *world, void *buffer, uint64_t capacity) {
    emg_stream stream = open_stream(world, EMG_SAVING, capacity);
    stream.output = buffer;
    stream.at = HEADER_SIZE;
    transfer_state(world, &world->state, &stream);
    header start = {MAGIC, EMG_SNAPSHOT_VERSION, stream.at + CHECKSUM_SIZE};
    if (start.size <= capacity) {
        stream.at = 0;
        transfer_header(&start, &stream);
        stream.at = start.size - CHECKSUM_SIZE;
        uint64_t checksum = emg_hash_bytes(0, buffer, (size_t)stream.at);
        emg_stream_u64(&stream, &checksum);
    }
    return start.size;
}

uint64_t emg_snapshot_hash(emerge_world *world) {
    emg_stream stream = open_stream(world, EMG_HASHING, 0);
    transfer_state(world, &world->state, &stream);
    return stream.hash;
}

// Checks the header and the checksum, and narrows the stream to the state between them.
static emerge_status check_envelope(emg_stream *stream) {
    emg_error *error = stream->error;
    if (stream->size < HEADER_SIZE + CHECKSUM_SIZE) {
        return EMG_FAIL(error, EMERGE_ERROR_FORMAT, "the snapshot is cut short: it has %u bytes",
                        (unsigned)stream->size);
    }
    header start = {0};
    transfer_header(&start, stream);
    if (start.magic != MAGIC || start.version == 0) {
        return EMG_FAIL(error, EMERGE_ERROR_FORMAT, "this is not a libemerge snapshot");
    }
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
    if (checksum != emg_hash_bytes(0, stream->input, (size_t)stream->size)) {
        return EMG_FAIL(error, EMERGE_ERROR_FORMAT, "the snapshot is damaged: bad checksum");
    }
    return EMERGE_OK;
}

static void keep_watching(const emg_state *old, emg_state *restored) {
    for (uint32_t slot = 0; slot < old->roster.agents.count; slot++) {
        const emg_agent *agent = &old->roster.agents.items[slot];
        const emg_body *body = emg_bodies_find(&restored->bodies, agent->id);
        if (agent->watched && body) {
            restored->roster.agents.items[body->mind].watched = true;
        }
    }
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

static void load_within_limit(emerge_world *world, emg_state *restored, emg_stream *stream) {
    emg_memory *memory = &world->memory;
    uint64_t limit = world->max_restore_bytes;
    stream->memory_limit = limit ? limit : default_restore_limit(world, stream->size);
    bool is_endless = stream->memory_limit > UINT64_MAX - memory->bytes;
    memory->ceiling = is_endless ? 0 : memory->bytes + stream->memory_limit;
    transfer_state(world, restored, stream);
    memory->ceiling = 0;
    memory->has_met_ceiling = false;
}

emerge_status emg_snapshot_restore(emerge_world *world, const void *buffer, uint64_t size) {
    emg_stream stream = open_stream(world, EMG_LOADING, size);
    stream.input = buffer;
    EMG_TRY(check_envelope(&stream));
    emg_state restored = {0};
    load_within_limit(world, &restored, &stream);
    if (!emg_stream_check(&stream, stream.at == stream.size, "length")) {
        emg_state_free(world, &restored);
        return stream.status;
    }
    keep_watching(&world->state, &restored);
    emg_state_free(world, &world->state);
    world->state = restored;
    emg_events_clear(&world->events);
    emg_events_clear(&world->pending);
    emg_assert_invariants(world);
    return EMERGE_OK;
}
