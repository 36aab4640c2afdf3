// What earlier releases saved opens whole, and its agents go on where they were. The samples are
// frozen: when one fails here, mend the library.
#define _POSIX_C_SOURCE 200809L // for glob()

#include "support/brains.h"
#include "support/dump.h"
#include "support/dump_differences.h"
#include "support/fort/fort.h"

#include <glob.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST = 512,
    MAGIC_AND_FORMAT = 8 // the first bytes of a snapshot
};

typedef struct sample {
    const char *path;
    const char *name; // with its format and its host
    sample_host host;
    emerge_id agents[MOST];
    uint32_t agent_count;
} sample;

#define KEPT EMERGE_SOURCE_DIR "/tests/world/snapshots/"

// Runs `check` on each format's samples whose HOST/NAME matches.
static void for_samples(const char *pattern, void (*check)(sample *, emerge_world *)) {
    char wanted[FILENAME_MAX];
    glob_t found;
    snprintf(wanted, sizeof wanted, KEPT "format-*/%s.bin", pattern);
    assert_int_equal(glob(wanted, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        sample kept = {.path = path, .name = path + strlen(KEPT), .host = open_sample(path)};
        emerge_world *world = kept.host.world;
        uint32_t count;
        OK(emerge_get_bodies(world, kept.agents, MOST, &count));
        for (uint32_t body = 0; body < count; body++) {
            if (emerge_kind_of(kept.agents[body]) == EMERGE_KIND_AGENT) {
                kept.agents[kept.agent_count++] = kept.agents[body];
            }
        }
        check(&kept, world);
        close_host(&kept.host);
    }
    globfree(&found);
}

// A test whose body gets each matching sample as `kept`, restored into `world`.
#define SAMPLE_TEST(name, pattern)                                                                 \
    static void name##_in(sample *kept, emerge_world *world);                                      \
    static void name(void **state) {                                                               \
        (void)state;                                                                               \
        for_samples(pattern, name##_in);                                                           \
    }                                                                                              \
    static void name##_in(sample *kept, emerge_world *world)

#define EXPECT(condition)                                                                          \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("%s: %s", kept->name, #condition);                                            \
        }                                                                                          \
    } while (0)

static bool has_entry(emerge_world *world, emerge_id holder, const char *name) {
    uint32_t type;
    return emerge_get_type(world, holder, name, &type, NULL) == EMERGE_OK && type;
}

static double real_of(emerge_world *world, emerge_id holder, const char *name) {
    double value;
    OK(emerge_get_real(world, holder, name, &value));
    return value;
}

static emerge_id handle_of(emerge_world *world, emerge_id holder, const char *name) {
    emerge_id value;
    OK(emerge_get_handle(world, holder, name, &value));
    return value;
}

static uint32_t count_with(const sample *kept, const char *entry) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < kept->agent_count; i++) {
        count += has_entry(kept->host.world, kept->agents[i], entry);
    }
    return count;
}

static emerge_id first_with(const sample *kept, const char *entry) {
    uint32_t i = 0;
    while (i < kept->agent_count && !has_entry(kept->host.world, kept->agents[i], entry)) {
        i++;
    }
    EXPECT(i < kept->agent_count);
    return kept->agents[i];
}

static uint32_t differences_from_stored(const sample *kept, const sample_host *host, bool tells) {
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%.*s.txt", (int)(strlen(kept->path) - strlen(".bin")), kept->path);
    char *stored = read_whole_file(path, NULL);
    char *fresh = dump_world(host->world, host->actions);
    EXPECT(strstr(stored, "\nworld "));
    uint32_t differences = count_differences(stored, fresh, tells);
    free(stored);
    free(fresh);
    return differences;
}

SAMPLE_TEST(each_shows_what_it_showed_when_saved, "*/*") {
    EXPECT(differences_from_stored(kept, &kept->host, true) == 0);
    OK(emerge_body_set_tags(world, kept->agents[0], 0xbad));
    EXPECT(differences_from_stored(kept, &kept->host, false) == 1);
}

static void only_a_lost_or_changed_field_is_a_difference(void **state) {
    (void)state;
    const char *stored = "a 1\t2\t3\nb 1\t4\n";
    assert_int_equal(count_differences(stored, "b 1\t4\t5\nc 1\t6\na 1\t2\t3\n", false), 0);
    assert_int_equal(count_differences(stored, "a 1\t2\t30\nb 1\t4\n", false), 1);
    assert_int_equal(count_differences(stored, "a 1\t2\nb 10\t4\n", false), 2);
}

SAMPLE_TEST(each_is_the_same_when_saved_again, "*/*") {
    sample_host again = open_sample(kept->path);
    step_sample(again.world);
    copy_world(world, again.world);
    EXPECT(differences_from_stored(kept, &again, true) == 0);
    for (uint32_t step = 0; step < 10; step++) {
        step_sample(world);
        step_sample(again.world);
        EXPECT(hash_of(world) == hash_of(again.world));
    }
    close_host(&again);
}

// A change to the bytes needs a new format, so a sample of today's must be saved as it was.
SAMPLE_TEST(the_format_has_not_changed_under_its_number, "*/*") {
    static char fresh[1 << 17];
    uint64_t size;
    uint64_t stored_size;
    char *stored = read_whole_file(kept->path, &stored_size);
    OK(emerge_save(world, fresh, sizeof fresh, &size));
    const bool is_current = memcmp(stored, fresh, MAGIC_AND_FORMAT) == 0;
    EXPECT(!is_current || (size == stored_size && memcmp(stored, fresh, size) == 0));
    free(stored);
}

static uint32_t restarts_within(emerge_world *world, uint32_t steps) {
    uint32_t restarts = 0;
    for (uint32_t step = 0; step < steps; step++) {
        step_sample(world);
        restarts += find_events(world, EMERGE_EVENT_TREE_RESTARTED, NULL);
    }
    return restarts;
}

// An agent has the entry `restarts` if its tree was replaced just before the save.
SAMPLE_TEST(no_agent_restarts_and_nothing_faults, "*/*") {
    uint32_t expected = count_with(kept, "restarts");
    EXPECT(restarts_within(world, 30) == expected);
}

// Returns how many of the open tickets a tick too short for any timer ends.
static uint32_t tickets_lost_in_a_moment(emerge_world *world) {
    emerge_ticket tickets[MOST];
    uint32_t count;
    OK(emerge_get_tickets(world, EMERGE_NONE, tickets, sizeof *tickets, MOST, &count));
    run_ticks(world, 1, 0.001F);
    uint32_t lost = count;
    for (uint32_t i = 0; i < count; i++) {
        emerge_ticket own[EMERGE_MAX_TICKETS];
        uint32_t held;
        OK(emerge_get_tickets(world, tickets[i].agent, own, sizeof *own, COUNT_OF(own), &held));
        for (uint32_t at = 0; at < held; at++) {
            lost -= own[at].id == tickets[i].id;
        }
    }
    return lost;
}

SAMPLE_TEST(open_tickets_stay_open, "*/*") {
    EXPECT(tickets_lost_in_a_moment(world) == 0);
}

SAMPLE_TEST(a_move_that_was_handed_over_keeps_its_ports, "yard/host") {
    emerge_id agent = first_with(kept, "is_driven");
    emerge_vec3 goal;
    emerge_vec3 destination;
    OK(emerge_get_position(world, agent, "goal", &goal));
    OK(emerge_get_position(world, intent_of(world, agent).ticket, "destination", &destination));
    assert_memory_equal(&destination, &goal, sizeof goal);
}

SAMPLE_TEST(a_changed_tree_would_restart_and_lose_its_ticket, "yard/nodes") {
    OK(try_tree(world, TREES("<BehaviorTree ID='ActionBehavior'><Work/></BehaviorTree>"), NULL));
    OK(emerge_restore_file(world, kept->path));
    EXPECT(restarts_within(world, 1) == 1);
    EXPECT(find_events(world, EMERGE_EVENT_ACTION_HALTED, NULL) == 1);
}

static bool is_awaited(emerge_world *world, emerge_id agent) {
    return has_entry(world, agent, "latest") && !has_entry(world, agent, "ended") &&
           stats_of(world).time <= real_of(world, agent, "latest");
}

// Plays until all that is expected is over, and counts those who did not end in time. See
// staging.h.
static uint32_t count_untimely(const sample *kept, bool tells) {
    emerge_world *world = kept->host.world;
    double saved_at = stats_of(world).time;
    uint32_t untimely = 0;
    for (uint32_t i = 0; i < kept->agent_count; i++) {
        emerge_id agent = kept->agents[i];
        while (is_awaited(world, agent)) {
            step_sample(world);
        }
        if (!has_entry(world, agent, "latest")) {
            continue;
        }
        double ended = has_entry(world, agent, "ended") ? real_of(world, agent, "ended") : -1;
        bool is_timely = ended > saved_at && ended >= real_of(world, agent, "earliest") &&
                         ended <= real_of(world, agent, "latest") &&
                         integer_of(world, agent, "starts") == 1;
        if (tells && !is_timely) {
            char tree[EMERGE_MAX_STRING + 1];
            OK(emerge_get_node_name(world, agent, 0, tree, sizeof tree));
            print_error("%s: %s ended at %g after %g starts\n", kept->name, tree, ended,
                        real_of(world, agent, "starts"));
        }
        untimely += !is_timely;
    }
    return untimely;
}

SAMPLE_TEST(what_was_under_way_ends_when_it_was_due, "yard/*") {
    (void)world;
    EXPECT(count_untimely(kept, true) == 0);
}

SAMPLE_TEST(what_was_under_way_in_the_fort_ends_when_it_was_due, "fort/*") {
    (void)world;
    EXPECT(count_untimely(kept, true) == 0);
}

// The count of starts is put back, so that the clock alone must give them away.
SAMPLE_TEST(agents_that_started_afresh_would_end_late, "yard/nodes") {
    for (uint32_t i = 0; i < kept->agent_count; i++) {
        emerge_id tree;
        OK(emerge_agent_get_brain(world, kept->agents[i], &tree));
        OK(emerge_agent_set_brain(world, kept->agents[i], EMERGE_NONE));
        OK(emerge_agent_set_brain(world, kept->agents[i], tree));
        OK(emerge_set_integer(world, kept->agents[i], "starts", 0));
    }
    EXPECT(count_untimely(kept, false) > kept->agent_count * 3 / 4);
}

static bool is_near(emerge_vec3 a, emerge_vec3 b, float tolerance) {
    return hypotf(a.x - b.x, a.y - b.y) <= tolerance;
}

// The way to a destination is left to the release's own steering.
static void expect_no_jump(const sample *kept, float drift) {
    emerge_world *world = kept->host.world;
    static emerge_intent before[MOST];
    uint32_t count;
    OK(emerge_get_intents(world, before, sizeof *before, MOST, &count));
    run_ticks(world, 1, 0.001F);
    for (const emerge_intent *old = before; old < before + count; old++) {
        emerge_intent now = intent_of(world, old->agent);
        EXPECT(now.stance == old->stance && now.cover == old->cover);
        EXPECT(is_near(now.destination, old->destination, drift));
        EXPECT(is_near(now.look_at, old->look_at, 0.5F));
        EXPECT((old->flags & EMERGE_INTENT_DESTINATION) ||
               is_near(now.velocity, old->velocity, 0.2F));
    }
}

SAMPLE_TEST(intents_go_on_without_a_jump, "yard/nodes") {
    (void)world;
    expect_no_jump(kept, 0.1F);
}

// The leader has taken a step since the last tick, but slots are metres apart.
SAMPLE_TEST(companions_keep_their_slots, "fort/groups") {
    (void)world;
    expect_no_jump(kept, 0.5F);
}

// The time at which the next event of a type with that text comes, or 0 for none in two seconds.
static double time_of(emerge_world *world, uint32_t type, const char *text) {
    for (uint32_t step = 0; step < 20; step++) {
        step_sample(world);
        if (strstr(event_texts(world, type).text, text)) {
            return stats_of(world).time;
        }
    }
    return 0;
}

// The calls were made at 0.6 and 1 seconds, and a reply takes one.
SAMPLE_TEST(calls_get_their_replies, "yard/squads") {
    (void)kept;
    assert_near(time_of(world, EMERGE_EVENT_REPLY, "early"), 1.6, 0.25);
    assert_near(time_of(world, EMERGE_EVENT_REPLY, "late"), 2, 0.25);
}

SAMPLE_TEST(sensors_keep_their_handles, "yard/host") {
    emerge_id agent = first_with(kept, "cone");
    OK(emerge_cone_destroy(world, handle_of(world, agent, "cone")));
    OK(emerge_sight_destroy(world, handle_of(world, agent, "sight")));
    OK(emerge_hearing_destroy(world, handle_of(world, agent, "hearing")));
    OK(emerge_proximity_destroy(world, handle_of(world, agent, "proximity")));
}

SAMPLE_TEST(no_handle_of_a_removed_thing_comes_back, "yard/host") {
    emerge_id keeper = first_with(kept, "gone");
    emerge_id gone[EMERGE_MAX_LIST];
    emerge_id made[7] = {add_body(world, 0, 0, 0), add_agent(world, 0, 0, EMERGE_NONE),
                         add_body(world, 0, 0, 0), add_agent(world, 0, 0, EMERGE_NONE)};
    uint32_t count;
    OK(emerge_spot_create(world, NULL, &made[4]));
    OK(emerge_hivemind_create(world, NULL, &made[5]));
    OK(emerge_cone_create(world, keeper, NULL, &made[6]));
    OK(emerge_get_list(world, keeper, "gone", EMERGE_TYPE_HANDLE, gone, COUNT_OF(gone), &count));
    EXPECT(count > 0);
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t at = 0; at < COUNT_OF(made); at++) {
            EXPECT(made[at] != gone[i]);
        }
    }
}

// The vacancy is the roster with its traveller taken out. `returns` brings him back from his bytes.
static void expect_whole_roster(const sample *kept,
                                emerge_status (*returns)(emerge_world *, const void *, uint64_t)) {
    emerge_world *world = kept->host.world;
    const int folder = (int)(strrchr(kept->path, '/') - kept->path);
    char path[FILENAME_MAX];
    uint64_t size;
    snprintf(path, sizeof path, "%.*s/vacancy.agent", folder, kept->path);
    char *bytes = read_whole_file(path, &size);
    snprintf(path, sizeof path, "%.*s/roster.bin", folder, kept->path);
    sample roster = {.path = path, .name = kept->name, .host = kept->host, .agent_count = 1};
    EXPECT(differences_from_stored(&roster, &kept->host, false) > 10);
    OK(returns(world, bytes, size));
    EXPECT(differences_from_stored(&roster, &kept->host, true) == 0);
    roster.agents[0] = find_traveller(world);
    EXPECT(count_untimely(&roster, true) == 0);
    free(bytes);
}

static emerge_status put_back(emerge_world *world, const void *bytes, uint64_t size) {
    return emerge_agent_put_back(world, bytes, size, NULL);
}

static emerge_status import_with_same_handles(emerge_world *world, const void *bytes,
                                              uint64_t size) {
    emerge_id handles[MOST];
    uint32_t count;
    OK(emerge_get_handles(world, handles, MOST, &count));
    return emerge_agent_import(world, bytes, size, handles, handles, count, NULL, NULL);
}

SAMPLE_TEST(an_agent_that_was_taken_out_is_put_back_whole, "fort/vacancy") {
    (void)world;
    expect_whole_roster(kept, put_back);
}

SAMPLE_TEST(a_saved_agent_is_imported_whole, "fort/vacancy") {
    (void)world;
    expect_whole_roster(kept, import_with_same_handles);
}

// The host had set the traveller's speed, range of sight and pay, and added a tag.
SAMPLE_TEST(a_retuned_archetype_spares_what_the_host_had_set, "fort/roster") {
    emerge_id agent = find_traveller(world);
    emerge_id garrison;
    emerge_agent_desc desc;
    emerge_sight_desc sight;
    emerge_hivemind_desc squad;
    LOAD("<Hivemind ID='Garrison' bark_cooldown='8'/>"
         "<Archetype ID='Person' tags='CRATE' max_speed='9' memory_span='20'>"
         "<Sight range='30' near_range='2'/>"
         "<Entry name='pay' default='4.0'/><Entry name='rank' default='2'/></Archetype>");
    OK(emerge_restore_file(world, kept->path));
    OK(emerge_agent_get(world, agent, &desc, sizeof desc));
    OK(emerge_sight_get(world, agent, &sight, sizeof sight));
    OK(emerge_hivemind_find(world, "Garrison", &garrison));
    OK(emerge_hivemind_get(world, garrison, &squad, sizeof squad));
    EXPECT(desc.max_speed == 2.5F && sight.range == 11 && real_of(world, agent, "pay") == 7);
    EXPECT(desc.memory_span == 20 && sight.near_range == 2 &&
           integer_of(world, agent, "rank") == 2);
    EXPECT(desc.tags == (CRATE | BROKEN) && squad.bark_cooldown == 8);
}

static void the_busy_fort_fits_the_fuzzer(void **state) {
    (void)state;
    sample_host host = open_busy_fort();
    emerge_world *world = host.world;
    uint64_t size;
    OK(emerge_save(world, NULL, 0, &size));
    assert_in_range(size, 1 << 15, 1 << 16);
    close_host(&host);
}

TESTS(cmocka_unit_test(each_shows_what_it_showed_when_saved),
      cmocka_unit_test(only_a_lost_or_changed_field_is_a_difference),
      cmocka_unit_test(each_is_the_same_when_saved_again),
      cmocka_unit_test(the_format_has_not_changed_under_its_number),
      cmocka_unit_test(no_agent_restarts_and_nothing_faults),
      cmocka_unit_test(open_tickets_stay_open),
      cmocka_unit_test(a_move_that_was_handed_over_keeps_its_ports),
      cmocka_unit_test(a_changed_tree_would_restart_and_lose_its_ticket),
      cmocka_unit_test(what_was_under_way_ends_when_it_was_due),
      cmocka_unit_test(what_was_under_way_in_the_fort_ends_when_it_was_due),
      cmocka_unit_test(agents_that_started_afresh_would_end_late),
      cmocka_unit_test(intents_go_on_without_a_jump), cmocka_unit_test(calls_get_their_replies),
      cmocka_unit_test(sensors_keep_their_handles),
      cmocka_unit_test(no_handle_of_a_removed_thing_comes_back),
      cmocka_unit_test(an_agent_that_was_taken_out_is_put_back_whole),
      cmocka_unit_test(a_saved_agent_is_imported_whole),
      cmocka_unit_test(a_retuned_archetype_spares_what_the_host_had_set),
      cmocka_unit_test(companions_keep_their_slots),
      cmocka_unit_test(the_busy_fort_fits_the_fuzzer))
