// Snapshots: the input is a list of changes to a good one, which then gets a good checksum. Each
// change is two bytes of place, one of length and so many to write there. The same changes are made
// to the snapshot of a world, and to that of one of its agents. The input's size picks the world.
#include "fuzz/fuzz.h"
#include "support/fort/fort.h"

#include <stdlib.h>
#include <string.h>

typedef struct snapshot {
    uint8_t bytes[1 << 16];
    uint64_t length;
} snapshot;

typedef struct originals {
    snapshot world;
    snapshot agents[4];
} originals;

static originals of_village;
static originals of_fort;
static snapshot changed;

static void save_agent(emerge_world *world, emerge_id agent, snapshot *one) {
    OK(emerge_agent_save(world, agent, one->bytes, sizeof one->bytes, &one->length));
}

static void save_village(void) {
    emerge_world *world = new_busy_village();
    emerge_id bodies[64];
    uint32_t count;
    uint32_t saved = 0;
    OK(emerge_get_bodies(world, bodies, COUNT_OF(bodies), &count));
    for (uint32_t i = 0; i < count && saved < COUNT_OF(of_village.agents); i++) {
        if (emerge_kind_of(bodies[i]) == EMERGE_KIND_AGENT) {
            OK(emerge_agent_mark(world, bodies[i], bodies[(i + 1) % count], 2, 0.2F, 1));
            save_agent(world, bodies[i], &of_village.agents[saved++]);
        }
    }
    assert_int_equal(saved, COUNT_OF(of_village.agents));
    OK(emerge_agent_reserve(world, bodies));
    snapshot *whole = &of_village.world;
    OK(emerge_save(world, whole->bytes, sizeof whole->bytes, &whole->length));
    emerge_world_destroy(world);
}

static void save_fort(void) {
    sample_host host = open_busy_fort();
    emerge_world *world = host.world;
    for (uint32_t i = 0; i < COUNT_OF(of_fort.agents); i++) {
        save_agent(world, find_traveller(world), &of_fort.agents[i]);
    }
    snapshot *whole = &of_fort.world;
    OK(emerge_save(world, whole->bytes, sizeof whole->bytes, &whole->length));
    close_host(&host);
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

static void load_changed(emerge_world *world, const originals *good, const uint8_t *data,
                         size_t size) {
    change(&good->world, data, size);
    uint64_t hash = hash_of(world);
    if (emerge_restore(world, changed.bytes, changed.length) != EMERGE_OK) {
        assert_int_equal(hash_of(world), hash);
    }

    emerge_id clans[8];
    uint32_t count = 0;
    if (emerge_get_hiveminds(world, clans, COUNT_OF(clans), &count) != EMERGE_OK) {
        count = 0;
    }
    change(&good->agents[size / 2 % COUNT_OF(good->agents)], data, size);
    hash = hash_of(world);
    if (emerge_agent_import(world, changed.bytes, changed.length, clans, clans, count, NULL,
                            NULL) != EMERGE_OK) {
        assert_int_equal(hash_of(world), hash);
    }
    fuzz_finish(world, 3);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (of_village.world.length == 0) {
        save_village();
        save_fort();
    }
    if (size % 2 == 1) {
        load_changed(fuzz_village(&(emerge_id){0}), &of_village, data, size);
        return 0;
    }
    sample_host host = open_host(EMERGE_SOURCE_DIR "/tests/world/snapshots/format-2/fort");
    load_changed(host.world, &of_fort, data, size);
    free(host.setup);
    return 0;
}
