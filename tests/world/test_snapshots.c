#include "support/brains.h"
#include "support/scenery.h"
#include "support/soak.h"

#include <stdio.h>

#include <stdlib.h>
#include <string.h>

typedef struct snapshot {
    uint8_t *bytes;
    uint64_t size;
} snapshot;

static snapshot save(emerge_world *world) {
    snapshot saved;
    OK(emerge_save(world, NULL, 0, &saved.size));
    saved.bytes = malloc(saved.size);
    REFUSED(emerge_save(world, saved.bytes, saved.size - 1, &saved.size), EMERGE_ERROR_SHORT_BUFFER,
            "needs");
    OK(emerge_save(world, saved.bytes, saved.size, &saved.size));
    return saved;
}

// Every tick is saved into a world whose names were declared in another order.
static void a_restored_world_goes_on_alike(void **state) {
    emerge_world *world = *state;
    emerge_world *original = new_village(3, 1, 12);
    OK(emerge_enum_declare(world, "UNRELATED", 9));
    OK(village_set_up(world));
    for (int step = 0; step < 150; step++) {
        copy_world(original, world);
        assert_int_equal(stats_of(world).events, 0);
        run_village(original, 1);
        run_village(world, 1);
        assert_int_equal(hash_of(world), hash_of(original));
    }
    emerge_world_destroy(original);
}

static void a_rollback_replays_alike(void **state) {
    (void)state;
    emerge_world *world = new_village(4, 2, 12);
    run_village(world, 20);
    snapshot saved = save(world);
    run_village(world, 40);
    uint64_t hash = hash_of(world);
    OK(emerge_restore(world, saved.bytes, saved.size));
    assert_int_not_equal(hash_of(world), hash);
    run_village(world, 40);
    assert_int_equal(hash_of(world), hash);
    free(saved.bytes);
    emerge_world_destroy(world);
}

static void user_data_is_saved_but_not_hashed(void **state) {
    emerge_world *world = *state;
    emerge_id body = add_body(world, 0, 0, 0);
    uint64_t hash = hash_of(world);
    emerge_body_desc desc = body_of(world, body);
    desc.user_data = 77;
    OK(emerge_body_set(world, body, &desc));
    assert_int_equal(hash_of(world), hash);
    copy_world(world, world);
    assert_int_equal(body_of(world, body).user_data, 77);
}

static void a_cut_damaged_or_newer_one_is_refused(void **state) {
    emerge_world *world = *state;
    emerge_world *village = new_village(1, 1, 2);
    snapshot saved = save(village);
    uint64_t hash = hash_of(world);
    REFUSED(emerge_restore(world, saved.bytes, saved.size), EMERGE_ERROR_NOT_FOUND, "'Villager'");
    REFUSED(emerge_restore(world, saved.bytes, saved.size - 1), EMERGE_ERROR_FORMAT, "cut short");
    REFUSED(emerge_restore(world, saved.bytes, 3), EMERGE_ERROR_FORMAT, "cut short");
    REFUSED(emerge_restore(world, saved.bytes + 1, 99), EMERGE_ERROR_FORMAT, "not a libemerge");
    saved.bytes[100] ^= 1;
    REFUSED(emerge_restore(world, saved.bytes, saved.size), EMERGE_ERROR_FORMAT, "checksum");
    saved.bytes[4] = 200;
    REFUSED(emerge_restore(world, saved.bytes, saved.size), EMERGE_ERROR_UNSUPPORTED, "newer");
    assert_int_equal(hash_of(world), hash);
    free(saved.bytes);
    emerge_world_destroy(village);
}

// The sanitizers judge those that are accepted.
static void damage_behind_a_good_checksum_is_refused_or_harmless(void **state) {
    (void)state;
    emerge_world *world = new_village(1, 1, 2);
    run_village(world, 25);
    snapshot saved = save(world);
    snapshot damaged = save(world);
    uint64_t seed = 1;
    uint32_t refused = 0;
    for (uint64_t at = 16; at < saved.size - 8; at++) {
        memcpy(damaged.bytes, saved.bytes, saved.size);
        damaged.bytes[at] ^= (uint8_t)(1 + random_below(&seed, 255));
        seal_snapshot(damaged.bytes, damaged.size);
        uint64_t hash = hash_of(world);
        if (emerge_restore(world, damaged.bytes, damaged.size) == EMERGE_OK) {
            OK(emerge_tick(world, 0.5F));
            OK(emerge_move_agents(world, NULL, 0.1F));
            OK(emerge_tick(world, 0.5F));
        } else {
            refused++;
            assert_int_equal(hash_of(world), hash);
        }
    }
    assert_in_range(refused, 100, saved.size - 100);
    free(saved.bytes);
    free(damaged.bytes);
    emerge_world_destroy(world);
}

static void a_changed_tree_restarts_with_its_blackboard(void **state) {
    emerge_world *world = *state;
    OK(emerge_action_declare(world, "Act", NULL, 0, 0, NULL));
    emerge_id agent = add_thinker(world, "<State name='A' on_enter='n := 4'><Act/></State>");
    run_ticks(world, 1, 0.1F);
    snapshot saved = save(world);
    load_states(world, "<State name='B' on_enter='m := 1; n := n + 1'/>");
    OK(emerge_restore(world, saved.bytes, saved.size));
    run_ticks(world, 1, 0.1F);
    assert_string_equal(event_texts(world, EMERGE_EVENT_TREE_RESTARTED).text, "T");
    assert_string_equal(event_texts(world, EMERGE_EVENT_ACTION_HALTED).text, "Act");
    assert_int_equal(integer_of(world, agent, "n"), 5);
    free(saved.bytes);
}

// The village's trees are part of this file's meaning: change them, and its agents restart.
static void the_kept_snapshot_of_format_1_opens_whole(void **state) {
    emerge_world *world = *state;
    static uint8_t kept[1 << 16];
    emerge_id clans[3];
    FILE *file = fopen(EMERGE_SOURCE_DIR "/tests/world/snapshots/format-1.bin", "rb");
    assert_non_null(file);
    size_t size = fread(kept, 1, sizeof kept, file);
    fclose(file);
    OK(village_set_up(world));
    OK(emerge_restore(world, kept, size));
    OK(emerge_get_hiveminds(world, clans, 3, &(uint32_t){0}));
    assert_true(stats_of(world).ticks == 32 && stats_of(world).agents == 8 &&
                integer_of(world, clans[0], "hidings") > 0);

    // Between the version and the checksum, nothing may be lost or added on the way.
    snapshot again = save(world);
    assert_int_equal(again.size, size);
    assert_memory_equal(again.bytes + 8, kept + 8, size - 16);
    free(again.bytes);
    run_village(world, 1);
    assert_int_equal(find_events(world, EMERGE_EVENT_TREE_RESTARTED, NULL), 0);
    run_village(world, 50);
}

static void a_long_life_keeps_its_memory_flat_and_its_timers_exact(void **state) {
    (void)state;
    soak_result result = soak(5000);
    assert_true(result.beats == 715 && result.missed_beats == 0 && result.time == 500);
    assert_true(result.late_bytes < result.early_bytes + result.early_bytes / 20);
}

TESTS(WORLD_TEST(the_kept_snapshot_of_format_1_opens_whole),
      cmocka_unit_test(a_long_life_keeps_its_memory_flat_and_its_timers_exact),
      WORLD_TEST(a_restored_world_goes_on_alike), cmocka_unit_test(a_rollback_replays_alike),
      WORLD_TEST(user_data_is_saved_but_not_hashed),
      WORLD_TEST(a_cut_damaged_or_newer_one_is_refused),
      cmocka_unit_test(damage_behind_a_good_checksum_is_refused_or_harmless),
      WORLD_TEST(a_changed_tree_restarts_with_its_blackboard))
