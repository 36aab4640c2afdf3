#include "world/snapshot.h"

#include "decide/runtime/saving.h"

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

// Each seat must hold an agent of its own, and each agent have a seat.
static bool link_bodies_to_minds(emg_state *state) {
    for (uint32_t slot = 0; slot < state->roster.agents.count; slot++) {
        emerge_id id = state->roster.agents.items[slot].id;
        emg_body *body = emg_bodies_find(&state->bodies, id);
        if (id && (!body || body->mind != EMG_NO_MIND || emg_id_kind(id) != EMG_KIND_AGENT)) {
            return false;
        }
        if (body) {
            body->mind = slot;
        }
    }
    uint32_t agents = 0;
    for (uint32_t i = 0; i < state->bodies.pool.ids.count; i++) {
        agents += emg_id_kind(emg_pool_at(&state->bodies.pool, i)) == EMG_KIND_AGENT;
    }
    return agents == emg_roster_living(&state->roster);
}

// Each must be an agent with tactics, and a member of no other.
static bool link_members(const emg_state *state) {
    for (uint32_t i = 0; i < state->hiveminds.pool.ids.count; i++) {
        const emg_hivemind *hive = &state->hiveminds.by_index.items[i];
        for (uint32_t member = 0; member < hive->member_count; member++) {
            const emg_body *body = emg_bodies_find(&state->bodies, hive->members[member]);
            emg_tactics *tactics =
                body && body->mind != EMG_NO_MIND ? state->actors.items[body->mind].tactics : NULL;
            if (!tactics || tactics->hivemind) {
                return false;
            }
            tactics->hivemind = state->hiveminds.pool.ids.items[i];
        }
    }
    return true;
}

static void transfer_mind(emerge_world *world, emg_state *state, uint32_t slot,
                          emg_stream *stream) {
    emg_knowledge *knowledge = &state->knowledge.items[slot];
    emerge_id agent = state->roster.agents.items[slot].id;
    emg_stream_u32(stream, &state->actors.items[slot].tickets.serial);
    emg_stream_u32(stream, &state->sensors.items[slot].serial);
    if (!agent) {
        return;
    }
    emg_knowledge_transfer(knowledge, stream);
    emg_stream_check(stream, knowledge->self.id == agent, "agent handle");
    emg_sensors_transfer(&state->sensors.items[slot], knowledge, &world->compasses, stream);
    state->senses |= emg_sensors_senses(&state->sensors.items[slot]);
    emg_actor_transfer(&state->actors.items[slot], stream, slot);
    emg_tick_context context = emg_world_tick_context(world, state, slot, &world->pending);
    emg_brain_transfer(&context, stream);
}

static void transfer_spots(emg_state *state, emg_stream *stream) {
    emg_spots_transfer(&state->spots, stream);
    uint32_t count = state->spots.pool.ids.count;
    emg_stream_allocated(stream, EMG_RESERVE(stream->memory, &state->spot_boards, count));
    for (uint32_t i = 0; i < count && emg_stream_ok(stream); i++) {
        if (emg_pool_at(&state->spots.pool, i)) {
            emg_board_transfer(&state->spot_boards.items[i], stream);
        }
    }
}

static void transfer_turns(emg_state *state, emg_stream *stream) {
    emg_stream_u32(stream, &state->budget.sight_rays);
    emg_stream_u32(stream, &state->budget.path_nodes);
    emg_stream_u32(stream, &state->budget.cover_tests);
    emg_stream_check(stream, !emg_validate_budget(&state->budget), "budget");
    emg_stream_u32(stream, &state->next_looker);
    emg_stream_u32(stream, &state->next_planner);
    emg_stream_u32(stream, &state->next_chooser);
    emg_stream_bool(stream, &state->navigation_changed);
}

static void transfer_state(emerge_world *world, emg_state *state, emg_stream *stream) {
    emg_stream_time(stream, &state->now);
    emg_stream_check(stream, state->now >= 0 && state->now < EMG_FOREVER, "clock");
    emg_stream_u64(stream, &state->ticks);
    emg_stream_u64(stream, &state->seed);
    emg_grid_transfer(&state->grid, stream);
    emg_bodies_transfer(&state->bodies, stream);
    emg_attitudes_transfer(&state->teams, stream);
    emg_sounds_transfer(&state->sounds, stream);
    transfer_spots(state, stream);
    emg_hiveminds_transfer(&state->hiveminds, stream);
    transfer_turns(state, stream);
    emg_roster_transfer(&state->roster, stream);
    uint32_t slots = state->roster.agents.count;
    if (emg_stream_loading(stream) && emg_stream_ok(stream)) {
        emg_stream_allocated(stream, emg_state_reserve_minds(state, stream->memory, slots));
        emg_stream_check(stream, link_bodies_to_minds(state), "list of agents");
    }
    for (uint32_t slot = 0; slot < slots && emg_stream_ok(stream); slot++) {
        transfer_mind(world, state, slot, stream);
    }
    if (emg_stream_loading(stream) && emg_stream_ok(stream)) {
        emg_stream_check(stream, link_members(state), "list of members");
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

// Leaves the stream on the state alone.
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

emerge_status emg_snapshot_restore(emerge_world *world, const void *buffer, uint64_t size) {
    emg_stream stream = open_stream(world, EMG_LOADING, size);
    stream.input = buffer;
    EMG_TRY(check_envelope(&stream));
    emg_state restored = {0};
    transfer_state(world, &restored, &stream);
    if (!emg_stream_check(&stream, stream.at == stream.size, "length")) {
        emg_state_free(&restored, &world->memory);
        return stream.status;
    }
    keep_watching(&world->state, &restored);
    emg_state_free(&world->state, &world->memory);
    world->state = restored;
    emg_events_clear(&world->events);
    emg_events_clear(&world->pending);
    return EMERGE_OK;
}
