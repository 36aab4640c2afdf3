#include "know/board.h"

void emg_board_free(emg_board *board, emg_memory *memory) {
    for (uint32_t i = 0; i < board->count; i++) {
        emg_value_clear(&board->items[i], memory);
    }
    emg_free(memory, board->items);
}

static void transfer_entry(emg_value *entry, emg_stream *stream) {
    emg_name key = entry->key;
    emg_stream_name(stream, &key);
    entry->key = key & 0xffffff;
    emg_value_transfer(entry, stream);
}

void emg_board_transfer_in_order(emg_board *board, emg_stream *stream) {
    EMG_STREAM_ARRAY(stream, board, EMG_MAX_ENTRIES);
    for (uint32_t i = 0; i < board->count; i++) {
        transfer_entry(&board->items[i], stream);
    }
}

void emg_board_transfer(emg_board *board, emg_stream *stream) {
    if (stream->mode != EMG_HASHING) {
        emg_board_transfer_in_order(board, stream);
        return;
    }
    uint64_t sum = 0;
    for (uint32_t i = 0; i < board->count; i++) {
        emg_stream alone = *stream;
        transfer_entry(&board->items[i], &alone);
        sum += board->items[i].type == EMERGE_TYPE_ANY ? 0 : alone.hash;
    }
    emg_stream_u64(stream, &sum);
}

void emg_board_shift(emg_board *board, emg_vec3 origin) {
    for (uint32_t i = 0; i < board->count; i++) {
        emg_value_shift(&board->items[i], origin);
    }
}

emg_value *emg_board_find(const emg_board *board, emg_name key) {
    for (uint32_t i = 0; i < board->count; i++) {
        if (board->items[i].key == key) {
            return &board->items[i];
        }
    }
    return NULL;
}

bool emg_board_reserve(emg_board *board, emg_memory *memory, const emg_name *keys, uint32_t count) {
    size_t needed = board->count;
    for (uint32_t i = 0; i < count; i++) {
        needed += emg_board_find(board, keys[i]) == NULL;
    }
    return needed <= EMG_MAX_ENTRIES && EMG_RESERVE(memory, board, needed);
}

emg_value *emg_board_add(emg_board *board, emg_memory *memory, emg_name key) {
    emg_value *entry = emg_board_find(board, key);
    if (entry || board->count == EMG_MAX_ENTRIES) {
        return entry;
    }
    entry = EMG_PUSH(memory, board);
    if (entry) {
        *entry = (emg_value){.key = key & 0xffffff};
    }
    return entry;
}

bool emg_board_arrange(emg_board *board, emg_memory *memory, const emg_name *keys, uint32_t count) {
    if (!emg_board_reserve(board, memory, keys, count)) {
        return false;
    }
    for (uint32_t slot = 0; slot < count; slot++) {
        emg_value *entry = emg_board_add(board, memory, keys[slot]);
        emg_value displaced = board->items[slot];
        board->items[slot] = *entry;
        *entry = displaced;
    }
    return true;
}
