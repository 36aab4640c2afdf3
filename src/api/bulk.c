// Each call here checks all of its handles first, so that a refusal writes nothing.
#include "api/values.h"

emerge_status emerge_bodies_get(emerge_world *world, const emerge_id *bodies,
                                emerge_body_desc *descs, uint32_t element_size, uint32_t count) {
    EMG_READS(world);
    EMG_TRY(emg_api_check_array(world, EMG_LAYOUT(emerge_body_desc), descs, element_size, count));
    EMG_TRY(emg_api_check_bodies(world, bodies, count));
    for (size_t i = 0; i < count; i++) {
        void *desc = (char *)descs + i * element_size;
        EMG_TRY(emerge_body_get(world, bodies[i], desc, element_size));
    }
    return EMERGE_OK;
}

// `entry` says where the value is kept.
static void add_value(emg_records *records, emerge_entry entry, emg_value value) {
    entry.type = value.type;
    if (value.type == EMERGE_TYPE_REAL) {
        entry.real = value.real;
    } else if (emg_type_is_number(value.type)) {
        entry.integer = value.integer;
    } else if (emg_type_is_vector(value.type)) {
        entry.vector = emg_value_vector(value);
    } else if (value.type == EMERGE_TYPE_HANDLE) {
        entry.handle = value.handle;
    }
    emg_records_add(records, &entry, sizeof entry);
}

static emerge_status list_entries(emerge_world *world, emerge_id holder, emg_records *records) {
    emg_board *board;
    EMG_TRY(emg_api_board(world, holder, &board));
    for (uint32_t i = 0; i < board->count; i++) {
        const emg_value value = board->items[i];
        emerge_entry entry = {.index = i, .key = value.key, .item = -1};
        if (value.type == EMERGE_TYPE_LIST) {
            for (entry.item = 0; entry.item < (int32_t)value.list->count; entry.item++) {
                add_value(records, entry, value.list->items[entry.item]);
            }
        } else if (value.type != EMERGE_TYPE_ANY) {
            add_value(records, entry, value);
        }
    }
    return EMERGE_OK;
}

static emerge_status check_holders(emerge_world *world, const emerge_id *holders, uint32_t count) {
    EMG_REQUIRE(world, holders || count == 0, "holders is NULL");
    for (uint32_t i = 0; i < count; i++) {
        emg_board *board;
        EMG_TRY(emg_api_board(world, holders[i], &board));
    }
    return EMERGE_OK;
}

emerge_status emerge_gather_entries(emerge_world *world, const emerge_id *holders,
                                    uint32_t holder_count, uint32_t *lengths, emerge_entry *entries,
                                    uint32_t element_size, uint32_t capacity, uint32_t *count) {
    EMG_READS(world);
    EMG_REQUIRE_STILL_MINDS(world, holder_count > 1);
    emg_records records = {entries, element_size, capacity, 0};
    EMG_TRY(check_holders(world, holders, holder_count));
    return emg_api_gather(world, list_entries, holders, holder_count, lengths,
                          EMG_LAYOUT(emerge_entry), &records, count);
}
