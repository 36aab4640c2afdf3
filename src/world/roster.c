#include "world/roster.h"

#include <emerge/agent.h>

void emg_roster_free(emg_roster *roster, emg_memory *memory) {
    emg_free(memory, roster->agents.items);
    emg_free(memory, roster->vacant.items);
    emg_free(memory, roster->next_turn.items);
    emg_free(memory, roster->visited.items);
    emg_free(memory, roster->living.items);
    emg_free(memory, roster->unread.items);
    emg_free(memory, roster->visits.items);
}

static void transfer_interval(emg_agent *agent, emg_stream *stream) {
    EMG_STREAM_SINCE(stream, 2, u32, &agent->interval, 0);
    emg_stream_check(stream, agent->interval <= EMERGE_MAX_THINK_INTERVAL * EMG_SECOND,
                     "think interval");
    if (agent->interval > 0) {
        emg_stream_time(stream, &agent->due_at);
        emg_stream_u32(stream, &agent->news);
    }
}

void emg_agent_transfer(emg_agent *agent, emg_stream *stream) {
    emg_stream_handle(stream, &agent->id);
    if (agent->id) {
        emg_stream_time(stream, &agent->decided_at);
        emg_stream_u16(stream, &agent->period);
        emg_stream_u16(stream, &agent->wait);
        emg_stream_bool(stream, &agent->suspended);
        bool valid = agent->wait < agent->period && agent->period <= EMG_MAX_THINK_PERIOD;
        emg_stream_check(stream, valid, "think period");
        transfer_interval(agent, stream);
    }
}

// Returns whether `vacant` lists each empty slot exactly once. It borrows `thinking` as a mark.
static bool vacancies_agree(emg_roster *roster) {
    emg_agent *agents = roster->agents.items;
    for (uint32_t i = 0; i < roster->vacant.count; i++) {
        uint32_t slot = roster->vacant.items[i];
        if (slot >= roster->agents.count || agents[slot].id || agents[slot].thinking) {
            return false;
        }
        agents[slot].thinking = true;
    }
    for (uint32_t slot = 0; slot < roster->agents.count; slot++) {
        if (!agents[slot].id && !agents[slot].thinking) {
            return false;
        }
        agents[slot].thinking = false;
    }
    return true;
}

static bool reserve_lists(emg_roster *roster, emg_memory *memory, uint32_t slots) {
    return EMG_RESERVE(memory, &roster->vacant, slots) &&
           EMG_RESERVE(memory, &roster->visits, slots) &&
           emg_bitset_reserve(&roster->visited, memory, slots) &&
           emg_bitset_reserve(&roster->living, memory, slots) &&
           emg_bitset_reserve(&roster->unread, memory, slots);
}

static void finish_loading(emg_roster *roster, emg_stream *stream) {
    emg_stream_check(stream, vacancies_agree(roster), "list of free agent slots");
    emg_stream_allocated(stream, reserve_lists(roster, stream->memory, roster->agents.count));
    for (uint32_t slot = 0; slot < roster->agents.count && emg_stream_ok(stream); slot++) {
        if (roster->agents.items[slot].id) {
            emg_roster_visit(roster, slot);
        }
    }
}

void emg_roster_transfer(emg_roster *roster, emg_stream *stream) {
    EMG_STREAM_ARRAY(stream, &roster->agents, EMG_MAX_SLOTS);
    for (uint32_t slot = 0; slot < roster->agents.count; slot++) {
        emg_agent_transfer(&roster->agents.items[slot], stream);
    }
    EMG_STREAM_ARRAY(stream, &roster->vacant, roster->agents.count);
    for (uint32_t i = 0; i < roster->vacant.count; i++) {
        emg_stream_u32(stream, &roster->vacant.items[i]);
    }
    EMG_STREAM_ARRAY(stream, &roster->next_turn, EMG_MAX_THINK_PERIOD + 1);
    for (uint32_t period = 0; period < roster->next_turn.count; period++) {
        emg_stream_u16(stream, &roster->next_turn.items[period]);
    }
    if (emg_stream_loading(stream)) {
        finish_loading(roster, stream);
    }
}

uint32_t emg_roster_upcoming(const emg_roster *roster, uint32_t ahead) {
    uint32_t vacancies = roster->vacant.count;
    return ahead < vacancies ? roster->vacant.items[vacancies - 1 - ahead]
                             : roster->agents.count + (ahead - vacancies);
}

bool emg_roster_reserve(emg_roster *roster, emg_memory *memory, uint32_t slots, uint32_t period) {
    return EMG_RESERVE(memory, &roster->agents, slots) && reserve_lists(roster, memory, slots) &&
           EMG_RESERVE(memory, &roster->next_turn, period + 1);
}

uint32_t emg_roster_add(emg_roster *roster, emerge_id agent, emg_time now) {
    bool reuse = roster->vacant.count > 0;
    uint32_t slot = reuse ? roster->vacant.items[--roster->vacant.count] : roster->agents.count++;
    roster->agents.items[slot] = (emg_agent){.id = agent, .decided_at = now};
    emg_roster_visit(roster, slot);
    return slot;
}

void emg_roster_remove(emg_roster *roster, uint32_t slot) {
    roster->agents.items[slot] = (emg_agent){0};
    roster->vacant.items[roster->vacant.count++] = slot;
    emg_bitset_remove(&roster->visited, slot);
    emg_bitset_remove(&roster->living, slot);
    emg_bitset_remove(&roster->unread, slot);
    roster->is_listed = false;
}

void emg_roster_schedule(emg_roster *roster, uint32_t slot, uint32_t period, uint64_t ticks) {
    emg_agent *agent = &roster->agents.items[slot];
    // A host may set the period on every frame, which must not put the agent's turn off for ever.
    if (agent->period == period) {
        return;
    }
    if (roster->next_turn.count <= period) {
        roster->next_turn.count = period + 1;
    }
    uint32_t turn = roster->next_turn.items[period] % period;
    roster->next_turn.items[period] = (uint16_t)((turn + 1) % period);
    agent->period = (uint16_t)period;
    agent->wait = (uint16_t)((turn + period - ticks % period) % period);
}

void emg_roster_mark_read(emg_roster *roster) {
    for (uint32_t word = 0; word < (roster->agents.count + 63) / 64; word++) {
        roster->unread.items[word] = roster->visited.items[word];
    }
}

// A host may set the interval on every frame, which must not wake the agent each time.
void emg_agent_set_interval(emg_agent *agent, float seconds) {
    if (seconds != emg_seconds(agent->interval)) {
        agent->interval = (uint32_t)emg_time_from((double)seconds);
        agent->due_at = 0;
        agent->news = 0;
    }
}
