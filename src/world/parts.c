#include "world/parts.h"

static void *items_of(emg_state *state, const emg_part *part) {
    return (char *)state + part->column.items;
}

static uint32_t *capacity_of(emg_state *state, const emg_part *part) {
    return (uint32_t *)((char *)state + part->column.capacity);
}

bool emg_state_reserve_agents(emg_state *state, emg_memory *memory, uint32_t slots) {
    EMG_EACH_PART (part, emg_agent_parts) {
        if (!emg_grow(memory, items_of(state, part), capacity_of(state, part), slots,
                      part->column.item_size)) {
            return false;
        }
    }
    return true;
}

// A load that failed may have slots for which some part has no room.
void emg_state_clear_agent(emerge_world *world, emg_state *state, uint32_t slot) {
    EMG_EACH_PART (part, emg_agent_parts) {
        if (part->free && slot < *capacity_of(state, part)) {
            part->free(&(emg_part_context){world, state, slot}, &world->memory);
        }
    }
}

void emg_state_free(emerge_world *world, emg_state *state) {
    for (uint32_t slot = 0; slot < state->roster.agents.count; slot++) {
        emg_state_clear_agent(world, state, slot);
    }
    EMG_EACH_PART (part, emg_agent_parts) {
        void *items;
        memcpy(&items, items_of(state, part), sizeof items);
        emg_free(&world->memory, items);
    }
    EMG_EACH_PART (part, emg_world_parts) {
        if (part->free) {
            part->free(&(emg_part_context){world, state, 0}, &world->memory);
        }
    }
}

static void shift_all(const emg_part *table, const emg_part_context *at, emg_vec3 origin) {
    EMG_EACH_PART (part, table) {
        if (part->shift) {
            part->shift(at, origin);
        }
    }
}

void emg_state_shift(emerge_world *world, emg_vec3 origin) {
    emg_part_context at = {world, &world->state, 0};
    shift_all(emg_world_parts, &at, origin);
    for (; at.slot < world->state.roster.agents.count; at.slot++) {
        if (emg_agent_at(world, at.slot)->id) {
            shift_all(emg_agent_parts, &at, origin);
        }
    }
}

void emg_state_shift_agent(emerge_world *world, uint32_t slot, emg_vec3 origin) {
    shift_all(emg_agent_parts, &(emg_part_context){world, &world->state, slot}, origin);
}

void emg_transfer_world_parts(emerge_world *world, emg_state *state, emg_stream *stream) {
    EMG_EACH_PART (part, emg_world_parts) {
        if (part->since <= stream->version && emg_stream_ok(stream)) {
            uint64_t start = emg_stream_open_section(stream, part->tag);
            part->transfer(&(emg_part_context){world, state, 0}, stream);
            emg_stream_close_section(stream, start);
        }
    }
}

static void transfer_column(const emg_part *part, emg_part_context at, emg_stream *stream) {
    const emg_roster *roster = &at.state->roster;
    uint64_t start = emg_stream_open_section(stream, part->tag);
    for (; at.slot < roster->agents.count && emg_stream_ok(stream); at.slot++) {
        if (roster->agents.items[at.slot].id) {
            part->transfer(&at, stream);
        }
    }
    emg_stream_close_section(stream, start);
}

void emg_transfer_agent_parts(emerge_world *world, emg_state *state, emg_stream *stream) {
    EMG_EACH_PART (part, emg_agent_parts) {
        if (part->since <= stream->version && emg_stream_ok(stream)) {
            transfer_column(part, (emg_part_context){world, state, 0}, stream);
        }
    }
}

void emg_transfer_one_agent(emerge_world *world, uint32_t slot, emg_stream *stream) {
    EMG_EACH_PART (part, emg_agent_parts) {
        if (part->since <= stream->version && emg_stream_ok(stream)) {
            uint64_t start = emg_stream_open_section(stream, part->tag);
            part->transfer(&(emg_part_context){world, &world->state, slot}, stream);
            emg_stream_close_section(stream, start);
        }
    }
}
