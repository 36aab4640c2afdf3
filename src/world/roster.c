#include "world/roster.h"

void emg_roster_free(emg_roster *roster, emg_memory *memory) {
    emg_free(memory, roster->seats.items);
    emg_free(memory, roster->vacant.items);
    emg_free(memory, roster->next_turn.items);
}

static void transfer_seat(emg_seat *seat, emg_stream *stream) {
    emg_stream_u64(stream, &seat->agent);
    if (seat->agent) {
        emg_stream_time(stream, &seat->thought_at);
        emg_stream_u16(stream, &seat->period);
        emg_stream_u16(stream, &seat->wait);
        emg_stream_bool(stream, &seat->suspended);
        bool valid = seat->wait < seat->period && seat->period <= EMG_MAX_THINK_PERIOD;
        emg_stream_check(stream, valid, "think period");
    }
}

// Whether `vacant` lists each empty seat exactly once. It borrows `thinking` as a mark.
static bool vacancies_agree(emg_roster *roster) {
    emg_seat *seats = roster->seats.items;
    for (uint32_t i = 0; i < roster->vacant.count; i++) {
        uint32_t slot = roster->vacant.items[i];
        if (slot >= roster->seats.count || seats[slot].agent || seats[slot].thinking) {
            return false;
        }
        seats[slot].thinking = true;
    }
    for (uint32_t slot = 0; slot < roster->seats.count; slot++) {
        if (!seats[slot].agent && !seats[slot].thinking) {
            return false;
        }
        seats[slot].thinking = false;
    }
    return true;
}

void emg_roster_transfer(emg_roster *roster, emg_stream *stream) {
    EMG_STREAM_ARRAY(stream, &roster->seats, EMG_MAX_SLOTS);
    for (uint32_t slot = 0; slot < roster->seats.count; slot++) {
        transfer_seat(&roster->seats.items[slot], stream);
    }
    EMG_STREAM_ARRAY(stream, &roster->vacant, roster->seats.count);
    for (uint32_t i = 0; i < roster->vacant.count; i++) {
        emg_stream_u32(stream, &roster->vacant.items[i]);
    }
    EMG_STREAM_ARRAY(stream, &roster->next_turn, EMG_MAX_THINK_PERIOD + 1);
    for (uint32_t period = 0; period < roster->next_turn.count; period++) {
        emg_stream_u16(stream, &roster->next_turn.items[period]);
    }
    if (emg_stream_loading(stream)) {
        emg_stream_check(stream, vacancies_agree(roster), "list of free agent slots");
        emg_stream_allocated(stream,
                             EMG_RESERVE(stream->memory, &roster->vacant, roster->seats.count));
    }
}

uint32_t emg_roster_upcoming(const emg_roster *roster, uint32_t ahead) {
    uint32_t vacancies = roster->vacant.count;
    return ahead < vacancies ? roster->vacant.items[vacancies - 1 - ahead]
                             : roster->seats.count + (ahead - vacancies);
}

bool emg_roster_reserve(emg_roster *roster, emg_memory *memory, uint32_t slots, uint32_t period) {
    return EMG_RESERVE(memory, &roster->seats, slots) &&
           EMG_RESERVE(memory, &roster->vacant, slots) &&
           EMG_RESERVE(memory, &roster->next_turn, period + 1);
}

uint32_t emg_roster_seat(emg_roster *roster, emerge_id agent, emg_time now) {
    bool reuse = roster->vacant.count > 0;
    uint32_t slot = reuse ? roster->vacant.items[--roster->vacant.count] : roster->seats.count++;
    roster->seats.items[slot] = (emg_seat){.agent = agent, .thought_at = now};
    return slot;
}

void emg_roster_unseat(emg_roster *roster, uint32_t slot) {
    roster->seats.items[slot] = (emg_seat){0};
    roster->vacant.items[roster->vacant.count++] = slot;
}

void emg_roster_schedule(emg_roster *roster, uint32_t slot, uint32_t period, uint64_t ticks) {
    emg_seat *seat = &roster->seats.items[slot];
    // A host may set the period on every frame, which must not put the agent's turn off for ever.
    if (seat->period == period) {
        return;
    }
    if (roster->next_turn.count <= period) {
        roster->next_turn.count = period + 1;
    }
    uint32_t turn = roster->next_turn.items[period] % period;
    roster->next_turn.items[period] = (uint16_t)((turn + 1) % period);
    seat->period = (uint16_t)period;
    seat->wait = (uint16_t)((turn + period - ticks % period) % period);
}
