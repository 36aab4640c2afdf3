#include "know/recollections.h"

#include "base/rules.h"

#define LEAST_MOVE 0.5F // metres

static void transfer(emg_recollection *one, emg_stream *stream) {
    emg_stream_handle(stream, &one->body);
    emg_stream_u64(stream, &one->tags);
    emg_stream_u64(stream, &one->former_tags);
    emg_stream_time(stream, &one->seen_at);
    emg_stream_time(stream, &one->checked_at);
    for (int surprise = 0; surprise < EMG_SURPRISE_COUNT; surprise++) {
        emg_stream_time(stream, &one->surprised_at[surprise]);
    }
    emg_stream_vec3(stream, &one->position);
    emg_stream_vec3(stream, &one->former_position);
    emg_stream_vec3(stream, &one->chest);
    emg_stream_float(stream, &one->visibility);
    emg_stream_u8(stream, &one->team);
    emg_stream_check(stream, emg_is_size(one->visibility), "recollection");
}

void emg_recollections_transfer(emg_recollections *all, emg_stream *stream) {
    EMG_STREAM_ARRAY(stream, all, EMERGE_MAX_RECOLLECTIONS);
    for (uint32_t i = 0; i < all->count; i++) {
        transfer(&all->items[i], stream);
    }
    EMG_STREAM_ORDER(stream, all, false);
    if (all->count > 0) {
        emg_stream_time(stream, &all->surprised_at);
    }
}

void emg_recollections_shift(emg_recollections *all, emg_vec3 origin) {
    for (uint32_t i = 0; i < all->count; i++) {
        emg_recollection *one = &all->items[i];
        one->position = emg_shifted(one->position, origin);
        one->former_position = emg_shifted(one->former_position, origin);
        one->chest = emg_shifted(one->chest, origin);
    }
}

static uint32_t stalest_of(const emg_recollections *all) {
    uint32_t stalest = 0;
    for (uint32_t i = 1; i < all->count; i++) {
        stalest = all->items[i].seen_at < all->items[stalest].seen_at ? i : stalest;
    }
    return stalest;
}

static bool add(emg_recollections *all, emg_memory *memory, const emg_recollection *seen) {
    if (all->count == EMERGE_MAX_RECOLLECTIONS) {
        EMG_REMOVE(all, stalest_of(all));
    }
    if (!EMG_RESERVE(memory, all, all->count + 1)) {
        return false;
    }
    all->surprised_at = all->count > 0 ? all->surprised_at : EMG_NOT_YET;
    emg_recollection *one = EMG_INSERT_BY_HANDLE(all, seen->body);
    *one = *seen;
    one->former_tags = seen->tags;
    one->former_position = seen->position;
    one->checked_at = seen->seen_at;
    for (int surprise = 0; surprise < EMG_SURPRISE_COUNT; surprise++) {
        one->surprised_at[surprise] = EMG_NOT_YET;
    }
    return true;
}

bool emg_recollections_note(emg_recollections *all, emg_memory *memory,
                            const emg_recollection *seen, uint64_t told) {
    emg_recollection *one = emg_recollections_find(all, seen->body);
    if (!one) {
        return add(all, memory, seen);
    }
    if (((one->tags ^ seen->tags) & told) || one->team != seen->team) {
        one->former_tags = one->tags;
        emg_note_surprise(all, one, EMG_CHANGED, seen->seen_at);
    }
    if (emg_distance(one->position, seen->position) > LEAST_MOVE) {
        one->former_position = one->position;
        one->position = seen->position;
        emg_note_surprise(all, one, EMG_MOVED, seen->seen_at);
    }
    one->surprised_at[EMG_MISSING] = EMG_NOT_YET;
    one->tags = seen->tags;
    one->team = seen->team;
    one->seen_at = seen->seen_at;
    one->chest = seen->chest;
    one->visibility = seen->visibility;
    return true;
}

void emg_recollections_erase(emg_recollections *all, emerge_id body) {
    const emg_recollection *one = emg_recollections_find(all, body);
    if (one) {
        EMG_REMOVE(all, (uint32_t)(one - all->items));
    }
}
