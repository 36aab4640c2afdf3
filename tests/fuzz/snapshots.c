// Snapshots: the input is a list of changes to a good one, which then gets a good checksum. Each
// change is two bytes of place, one of length and so many to write there. The same changes are made
// to the snapshot of a world, and to that of one of its agents.
#include "fuzz/fuzz.h"

#include <string.h>

typedef struct snapshot {
    uint8_t bytes[1 << 16];
    uint64_t length;
} snapshot;

static snapshot good_world;
static snapshot good_agents[4];
static snapshot changed;

static void save_good_ones(void) {
    emerge_world *world = new_busy_village();
    emerge_id bodies[64];
    uint32_t count;
    uint32_t saved = 0;
    OK(emerge_get_bodies(world, bodies, COUNT_OF(bodies), &count));
    for (uint32_t i = 0; i < count && saved < COUNT_OF(good_agents); i++) {
        if (emerge_kind_of(bodies[i]) == EMERGE_KIND_AGENT) {
            snapshot *one = &good_agents[saved++];
            OK(emerge_agent_mark(world, bodies[i], bodies[(i + 1) % count], 2, 0.2F, 1));
            OK(emerge_agent_save(world, bodies[i], one->bytes, sizeof one->bytes, &one->length));
        }
    }
    assert_int_equal(saved, COUNT_OF(good_agents));
    OK(emerge_agent_reserve(world, bodies));
    OK(emerge_save(world, good_world.bytes, sizeof good_world.bytes, &good_world.length));
    emerge_world_destroy(world);
}

static void change(const snapshot *good, const uint8_t *data, size_t size) {
    changed.length = good->length;
    memcpy(changed.bytes, good->bytes, good->length);
    for (size_t at = 0; at + 3 < size;) {
        size_t place = (size_t)(data[at] | data[at + 1] << 8) % good->length;
        size_t count = 1U + data[at + 2] % 8;
        for (at += 3; count > 0 && at < size && place < good->length; count--) {
            changed.bytes[place++] = data[at++];
        }
    }
    seal_snapshot(changed.bytes, changed.length);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    emerge_id villager;
    emerge_world *world = fuzz_village(&villager);
    if (good_world.length == 0) {
        save_good_ones();
    }
    change(&good_world, data, size);
    uint64_t hash = hash_of(world);
    if (emerge_restore(world, changed.bytes, changed.length) != EMERGE_OK) {
        assert_int_equal(hash_of(world), hash);
    }

    emerge_id clans[2];
    uint32_t count = 0;
    if (emerge_get_hiveminds(world, clans, COUNT_OF(clans), &count) != EMERGE_OK) {
        count = 0;
    }
    change(&good_agents[size % COUNT_OF(good_agents)], data, size);
    hash = hash_of(world);
    if (emerge_agent_import(world, changed.bytes, changed.length, clans, clans, count, NULL,
                            NULL) != EMERGE_OK) {
        assert_int_equal(hash_of(world), hash);
    }
    fuzz_finish(world, 3);
    return 0;
}
