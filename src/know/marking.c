#include "know/marking.h"

static emg_belief *record_of(const emg_beliefs *beliefs, emerge_id body) {
    emg_belief *belief = emg_beliefs_find(beliefs, body);
    return belief ? belief : emg_tally_find(beliefs, body);
}

// The mark goes with its last tag.
static void take_off(emg_beliefs *beliefs, uint32_t index, uint64_t tags) {
    emg_mark *mark = &beliefs->marks.items[index];
    emg_belief *record = record_of(beliefs, mark->body);
    if (record) {
        record->tags &= ~(tags & mark->tags & ~mark->perceived);
    }
    mark->tags &= ~tags;
    mark->perceived &= ~tags;
    if (!mark->tags) {
        EMG_REMOVE(&beliefs->marks, index);
    }
}

static void unmark(emg_beliefs *beliefs, emerge_id body, uint64_t tags) {
    const emg_marks *marks = &beliefs->marks;
    const uint32_t first = EMG_PLACE_BY_HANDLE(marks, body);
    for (uint32_t i = body ? EMG_PLACE_BY_HANDLE(marks, body + 1) : marks->count; i-- > first;) {
        take_off(beliefs, i, tags);
    }
}

static uint32_t oldest_of(const emg_marks *marks) {
    uint32_t oldest = 0;
    for (uint32_t i = 1; i < marks->count; i++) {
        oldest = marks->items[i].made_at < marks->items[oldest].made_at ? i : oldest;
    }
    return oldest;
}

static void put_on(emg_beliefs *beliefs, const emg_marking *marking, emg_time now) {
    emg_marks *marks = &beliefs->marks;
    if (marks->count == EMERGE_MAX_MARKS) {
        take_off(beliefs, oldest_of(marks), UINT64_MAX);
    }
    emg_belief *record = record_of(beliefs, marking->body);
    emg_mark *mark = EMG_INSERT_BY_HANDLE(marks, marking->body);
    *mark = (emg_mark){marking->body, marking->tags, record ? record->tags & marking->tags : 0, now,
                       marking->lapses_at};
    if (record) {
        record->tags |= marking->tags;
    }
    marks->quiet_until =
        marking->lapses_at < marks->quiet_until ? marking->lapses_at : marks->quiet_until;
}

bool emg_apply_marking(emg_beliefs *beliefs, emg_memory *memory, const emg_marking *marking,
                       emg_time now) {
    const bool adds = marking->body && marking->tags && !emg_is_due(marking->lapses_at, now);
    if (adds && beliefs->marks.count < EMERGE_MAX_MARKS &&
        !EMG_RESERVE(memory, &beliefs->marks, beliefs->marks.count + 1)) {
        return false;
    }
    unmark(beliefs, marking->body, marking->tags);
    if (adds) {
        put_on(beliefs, marking, now);
    }
    return true;
}

void emg_lapse_marks(emg_beliefs *beliefs, emg_time now) {
    emg_marks *marks = &beliefs->marks;
    if (!emg_is_due(marks->quiet_until, now)) {
        return;
    }
    marks->quiet_until = EMG_FOREVER;
    for (uint32_t i = marks->count; i-- > 0;) {
        const emg_time lapses_at = marks->items[i].lapses_at;
        if (emg_is_due(lapses_at, now)) {
            take_off(beliefs, i, UINT64_MAX);
        } else if (lapses_at < marks->quiet_until) {
            marks->quiet_until = lapses_at;
        }
    }
}
