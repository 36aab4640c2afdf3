#include "support/dump.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_TEXT = 1 << 20,
    MOST_RECORDS = 512,
    MOST_CELLS = 1 << 17,
    MOST_TOLD = 10
};

typedef struct dump {
    emerge_world *world;
    const char *const *actions;
    char *text;
    size_t length;
    const char *kinds[64]; // whose fields have been named
    uint32_t kind_count;
} dump;

typedef struct word {
    char text[EMERGE_MAX_STRING + 1];
} word;

typedef struct field {
    const char *name;
    word value;
} field;

__attribute__((format(printf, 1, 2))) static word say(const char *format, ...) {
    word said;
    va_list arguments;
    va_start(arguments, format);
    assert_true(vsnprintf(said.text, sizeof said.text, format, arguments) < (int)sizeof said.text);
    va_end(arguments);
    return said;
}

static word of_count(uint32_t value) {
    return say("%" PRIu32, value);
}

static word of_bits(uint64_t value) {
    return say("%" PRIx64, value);
}

static word of_double(double value) {
    return say("%.17g", value);
}

// It takes few digits where those give the same float back.
static word of_float(float value) {
    word brief = say("%g", (double)value);
    return strtof(brief.text, NULL) == value ? brief : say("%.9g", (double)value);
}

static word of_vector(emerge_vec3 value) {
    return say("%s;%s;%s", of_float(value.x).text, of_float(value.y).text, of_float(value.z).text);
}

static word of_word(word value) {
    return value;
}

// clang-format off
#define WORD(value) _Generic(value, uint32_t: of_count, uint64_t: of_bits, float: of_float, \
                             double: of_double, emerge_vec3: of_vector, word: of_word)(value)
#define NAMED(name, value) ((field){name, WORD(value)})
// clang-format on
// A field of the struct `it` that is in scope.
#define F(member) NAMED(#member, it.member)
#define RECORD(kind, key, ...)                                                                     \
    write_record(out, kind, WORD(key), (field[]){__VA_ARGS__, {NULL, {""}}})

// Writes the records that `get` gives for `owner`, each as `it`, and adds their number to `counts`.
#define EACH(type, kind, owner, get, ...)                                                          \
    do {                                                                                           \
        static type items[MOST_RECORDS];                                                           \
        uint32_t count;                                                                            \
        OK(get(world, owner, items, sizeof *items, MOST_RECORDS, &count));                         \
        add_count(&counts, kind, count);                                                           \
        for (uint32_t i = 0; i < count; i++) {                                                     \
            type it = items[i];                                                                    \
            RECORD(kind, item_key(owner, i), __VA_ARGS__);                                         \
        }                                                                                          \
    } while (0)

// The lengths of an owner's lists, by which a record too many shows.
typedef struct tally {
    field fields[20];
    uint32_t count;
} tally;

static void add_count(tally *counts, const char *kind, uint32_t count) {
    assert_true(counts->count + 1 < COUNT_OF(counts->fields));
    counts->fields[counts->count++] = NAMED(kind, count);
}

static word item_key(emerge_id owner, uint32_t number) {
    return say("%" PRIx64 " %" PRIu32, owner, number);
}

static void append(dump *out, const char *before, const char *text) {
    out->length +=
        (size_t)snprintf(out->text + out->length, MOST_TEXT - out->length, "%s%s", before, text);
    assert_true(out->length < MOST_TEXT);
}

static void name_fields_once(dump *out, const char *kind, const field *fields) {
    for (uint32_t i = 0; i < out->kind_count; i++) {
        if (strcmp(out->kinds[i], kind) == 0) {
            return;
        }
    }
    assert_true(out->kind_count < COUNT_OF(out->kinds));
    out->kinds[out->kind_count++] = kind;
    append(out, "# ", kind);
    for (; fields->name; fields++) {
        append(out, "\t", fields->name);
    }
    append(out, "\n", "");
}

static void write_record(dump *out, const char *kind, word key, const field *fields) {
    name_fields_once(out, kind, fields);
    append(out, "", kind);
    append(out, " ", key.text);
    for (; fields->name; fields++) {
        append(out, "\t", fields->value.text);
    }
    append(out, "\n", "");
}

static word action_name(const dump *out, emerge_id action) {
    emerge_world *world = out->world;
    for (const char *const *name = out->actions; action && *name; name++) {
        emerge_id declared;
        OK(emerge_action_find(world, *name, &declared));
        if (declared == action) {
            return say("%s", *name);
        }
    }
    assert_int_equal(action, EMERGE_NONE);
    return say("-");
}

static word node_name(emerge_world *world, emerge_id tree_or_agent, uint32_t number) {
    word name = {"-"};
    if (tree_or_agent) {
        OK(emerge_get_node_name(world, tree_or_agent, number, name.text, sizeof name.text));
    }
    return name;
}

// Room for a list of any type.
typedef union values {
    uint8_t booleans[EMERGE_MAX_LIST];
    uint64_t bits[EMERGE_MAX_LIST];
    double reals[EMERGE_MAX_LIST];
    emerge_vec3 vectors[EMERGE_MAX_LIST];
} values;

static word value_at(const values *read, uint32_t type, uint32_t i) {
    switch (type) {
    case EMERGE_TYPE_BOOLEAN:
        return of_count(read->booleans[i]);
    case EMERGE_TYPE_REAL:
        return of_double(read->reals[i]);
    case EMERGE_TYPE_POSITION:
    case EMERGE_TYPE_DIRECTION:
        return of_vector(read->vectors[i]);
    default:
        return of_bits(read->bits[i]);
    }
}

static bool dump_entry(dump *out, emerge_id holder, const char *name) {
    emerge_world *world = out->world;
    word key = say("%" PRIx64 " %s", holder, name);
    word value;
    values read;
    uint32_t type;
    uint32_t item_type;
    uint32_t count = 0;
    OK(emerge_get_type(world, holder, name, &type, &item_type));
    if (type == EMERGE_TYPE_ANY) {
        return false;
    }
    if (type == EMERGE_TYPE_STRING) {
        OK(emerge_get_string(world, holder, name, value.text, sizeof value.text));
    } else if (type == EMERGE_TYPE_LIST) {
        OK(emerge_get_list(world, holder, name, item_type, &read, EMERGE_MAX_LIST, &count));
        value = say("%" PRIu32 " of type %" PRIu32, count, item_type);
    } else {
        OK(emerge_get_column(world, &holder, name, type, &read, sizeof(emerge_vec3), 1));
        value = value_at(&read, type, 0);
    }
    RECORD("entry", key, NAMED("type", type), NAMED("value", value));
    for (uint32_t i = 0; i < count; i++) {
        RECORD("item", say("%s %" PRIu32, key.text, i),
               NAMED("value", value_at(&read, item_type, i)));
    }
    return true;
}

// Returns how many entries are set.
static uint32_t dump_blackboard(dump *out, emerge_id holder) {
    emerge_world *world = out->world;
    uint32_t count;
    uint32_t set = 0;
    OK(emerge_get_entry_count(world, holder, &count));
    for (uint32_t i = 0; i < count; i++) {
        word name;
        OK(emerge_get_entry_name(world, holder, i, name.text, sizeof name.text));
        set += dump_entry(out, holder, name.text);
    }
    return set;
}

// Writes each run of equal values but 0, and returns how many there are.
static uint32_t dump_runs(dump *out, const char *kind, emerge_id owner, const float *cells,
                          uint32_t count) {
    uint32_t runs = 0;
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        while (end < count && cells[end] == cells[first]) {
            end++;
        }
        if (cells[first] != 0) {
            RECORD(kind, item_key(owner, first), NAMED("length", end - first),
                   NAMED("value", cells[first]));
            runs++;
        }
    }
    return runs;
}

static uint32_t dump_ids(dump *out, const char *kind, emerge_id owner, const emerge_id *ids,
                         uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        RECORD(kind, item_key(owner, i), NAMED("id", ids[i]));
    }
    return count;
}

static void dump_body(dump *out, emerge_id body) {
    emerge_world *world = out->world;
    emerge_pose pose = pose_of(world, body);
    emerge_body_desc it;
    emerge_id cover;
    OK(emerge_body_get(world, body, &it, sizeof it));
    OK(emerge_body_get_cover(world, body, &cover));
    RECORD("body", body, F(team), F(tags), F(user_data), F(position), F(forward), F(radius),
           F(height), F(visibility), F(apparent_team), F(hidden_from), F(stance),
           NAMED("velocity", pose.velocity), NAMED("gaze", pose.gaze), NAMED("cover", cover));
}

static void dump_settings(dump *out, emerge_id agent) {
    emerge_world *world = out->world;
    emerge_agent_desc it;
    emerge_id hivemind;
    uint32_t suspended;
    word states;
    word archetype;
    emerge_id own_target;
    OK(emerge_agent_get(world, agent, &it, sizeof it));
    OK(emerge_agent_get_hivemind(world, agent, &hivemind));
    OK(emerge_agent_is_suspended(world, agent, &suspended));
    OK(emerge_get_state_path(world, agent, states.text, sizeof states.text));
    OK(emerge_agent_get_archetype(world, agent, archetype.text, sizeof archetype.text));
    OK(emerge_agent_get_own_target(world, agent, &own_target));
    RECORD("agent", agent, NAMED("brain", node_name(world, it.brain, 0)), NAMED("states", states),
           F(max_speed), F(memory_span), F(max_beliefs), F(think_period), F(heading_bins),
           F(heading_half_life), NAMED("move_action", action_name(out, it.move_action)),
           F(patience), NAMED("hivemind", hivemind), NAMED("suspended", suspended),
           F(think_interval), F(walker_kind), F(abilities), NAMED("archetype", archetype),
           NAMED("own_target", own_target));
}

static void dump_policy(dump *out, emerge_id agent) {
    emerge_world *world = out->world;
    emerge_cover_policy it;
    OK(emerge_agent_get_cover_policy(world, agent, &it, sizeof it));
    RECORD("policy", agent, F(distance_weight), F(travel_weight), F(danger_weight),
           F(spread_weight), F(loyalty), F(return_cost), F(flank_angle), F(min_distance),
           F(threat_age), F(muzzle), F(max_tests));
}

static void dump_intent(dump *out, emerge_id agent) {
    emerge_intent it = intent_of(out->world, agent);
    RECORD("intent", agent, NAMED("action", action_name(out, it.action)), F(ticket), F(target),
           F(cover), F(velocity), F(destination), F(look_at), F(stance), F(flags));
}

static bool dump_cone(dump *out, emerge_id agent) {
    emerge_cone_desc it;
    if (emerge_cone_get(out->world, agent, &it, sizeof it) != EMERGE_OK) {
        return false;
    }
    RECORD("cone", agent, F(enabled), F(tags), F(appraised_tags), F(range), F(field_of_view),
           F(vertical_range), F(wall_distance), F(keep_rays), F(backend_stride));
    return true;
}

static bool dump_hearing(dump *out, emerge_id agent) {
    emerge_hearing_desc it;
    if (emerge_hearing_get(out->world, agent, &it, sizeof it) != EMERGE_OK) {
        return false;
    }
    RECORD("hearing", agent, F(enabled), F(tags), F(sensitivity), F(error), F(round_corners));
    return true;
}

static bool dump_proximity(dump *out, emerge_id agent) {
    emerge_proximity_desc it;
    if (emerge_proximity_get(out->world, agent, &it, sizeof it) != EMERGE_OK) {
        return false;
    }
    RECORD("proximity", agent, F(enabled), F(range), F(max_neighbours), F(feels_unnoticed_foes),
           F(makes_way), F(squeeze));
    return true;
}

static bool dump_sight(dump *out, emerge_id agent) {
    emerge_world *world = out->world;
    emerge_sight_desc it;
    emerge_id seen[EMERGE_MAX_BELIEFS];
    uint32_t count;
    if (emerge_sight_get(world, agent, &it, sizeof it) != EMERGE_OK) {
        return false;
    }
    OK(emerge_get_in_sight(world, agent, seen, COUNT_OF(seen), &count));
    RECORD("sight", agent, F(enabled), F(tags), F(sought_tags), F(range), F(lose_margin),
           F(field_of_view), F(vertical_field_of_view), F(near_range), F(notice_time), F(points),
           F(ignores_friends), NAMED("seen", dump_ids(out, "seen", agent, seen, count)),
           F(follow_interval), F(scan_interval), F(glance_interval));
    return true;
}

// Returns how many are not idle.
static uint32_t dump_nodes(dump *out, emerge_id agent) {
    emerge_world *world = out->world;
    static emerge_node nodes[MOST_RECORDS];
    uint32_t count;
    uint32_t busy = 0;
    OK(emerge_get_nodes(world, agent, nodes, sizeof *nodes, MOST_RECORDS, &count));
    for (uint32_t i = 0; i < count; i++) {
        emerge_node it = nodes[i];
        if (it.result != EMERGE_IDLE) {
            RECORD("node", item_key(agent, i), NAMED("name", node_name(world, agent, i)),
                   F(result));
            busy++;
        }
    }
    return busy;
}

static uint32_t dump_path(dump *out, emerge_id agent) {
    emerge_world *world = out->world;
    emerge_vec3 corners[EMERGE_MAX_PATH];
    uint32_t count;
    OK(emerge_get_path(world, agent, corners, COUNT_OF(corners), &count));
    for (uint32_t i = 0; i < count; i++) {
        RECORD("corner", item_key(agent, i), NAMED("position", corners[i]));
    }
    return count;
}

static uint32_t dump_headings(dump *out, emerge_id agent) {
    emerge_world *world = out->world;
    float bins[EMERGE_MAX_HEADING_BINS];
    uint32_t count;
    OK(emerge_get_heading_memory(world, agent, bins, COUNT_OF(bins), &count));
    return dump_runs(out, "heading", agent, bins, count);
}

// Returns how many doors the agent believes to be other than they are presumed to be.
static uint32_t dump_door_beliefs(dump *out, emerge_id agent) {
    emerge_world *world = out->world;
    emerge_id doors[MOST_RECORDS];
    uint32_t count;
    uint32_t known = 0;
    OK(emerge_get_doors(world, doors, MOST_RECORDS, &count));
    for (uint32_t i = 0; i < count; i++) {
        emerge_door_desc door;
        uint32_t state;
        OK(emerge_door_get(world, doors[i], &door, sizeof door));
        OK(emerge_get_door_belief(world, agent, doors[i], &state));
        if (state != door.presumed) {
            RECORD("door_belief", item_key(agent, known++), NAMED("door", doors[i]),
                   NAMED("state", state));
        }
    }
    return known;
}

static void dump_mind(dump *out, emerge_id agent) {
    emerge_world *world = out->world;
    tally counts = {.count = 0};
    dump_settings(out, agent);
    dump_policy(out, agent);
    dump_intent(out, agent);
    add_count(&counts, "cone", dump_cone(out, agent));
    add_count(&counts, "hearing", dump_hearing(out, agent));
    add_count(&counts, "proximity", dump_proximity(out, agent));
    add_count(&counts, "sight", dump_sight(out, agent));
    add_count(&counts, "entry", dump_blackboard(out, agent));
    add_count(&counts, "node", dump_nodes(out, agent));
    add_count(&counts, "corner", dump_path(out, agent));
    add_count(&counts, "heading", dump_headings(out, agent));
    EACH(emerge_belief, "belief", agent, emerge_get_beliefs, F(body), F(tags), F(position),
         F(velocity), F(point), F(awareness), F(age), F(team), F(source), F(attitude), F(in_view),
         F(noticed));
    EACH(emerge_noise, "noise", agent, emerge_get_noises, F(maker), F(tags), F(position),
         F(strength), F(age), F(source));
    EACH(emerge_affinity, "affinity", agent, emerge_get_affinities, F(tags), F(without), F(value),
         F(appraisal), F(min_distance), F(max_distance), F(senses));
    EACH(emerge_appraisal, "appraisal", agent, emerge_get_appraisals, F(body), F(value));
    EACH(emerge_claim, "claim", agent, emerge_get_claims, F(spot));
    EACH(emerge_ticket, "ticket", agent, emerge_get_tickets, F(id),
         NAMED("action", action_name(out, it.action)), F(target), F(age), F(locked));
    EACH(emerge_mark, "mark", agent, emerge_get_marks, F(body), F(tags), F(age), F(seconds_left));
    EACH(emerge_recollection, "recollection", agent, emerge_get_recollections, F(body), F(tags),
         F(position), F(former_position), F(age), F(since_changed), F(since_moved), F(since_missed),
         F(team));
    add_count(&counts, "door_belief", dump_door_beliefs(out, agent));
    write_record(out, "mind", of_bits(agent), counts.fields);
}

static void dump_spot(dump *out, emerge_id spot) {
    emerge_world *world = out->world;
    emerge_spot_desc it;
    OK(emerge_spot_get(world, spot, &it, sizeof it));
    RECORD("spot", spot, F(enabled), F(tags), F(user_data), F(position), F(forward), F(capacity),
           F(height), F(length), NAMED("entry", dump_blackboard(out, spot)));
}

static void dump_alert(dump *out, emerge_id hivemind) {
    emerge_world *world = out->world;
    emerge_hivemind_state it;
    OK(emerge_get_hivemind_state(world, hivemind, &it, sizeof it));
    RECORD("alert", hivemind, F(alert), F(alert_age), F(marker), F(members));
}

static void dump_hivemind(dump *out, emerge_id hivemind) {
    emerge_world *world = out->world;
    tally counts = {.count = 0};
    emerge_id members[EMERGE_MAX_MEMBERS];
    uint32_t member_count;
    OK(emerge_get_members(world, hivemind, members, COUNT_OF(members), &member_count));
    dump_alert(out, hivemind);
    add_count(&counts, "member", dump_ids(out, "member", hivemind, members, member_count));
    add_count(&counts, "entry", dump_blackboard(out, hivemind));
    EACH(emerge_target, "target", hivemind, emerge_get_targets, F(body), F(position), F(velocity),
         F(age), F(source), F(tracked));
    EACH(emerge_search_place, "place", hivemind, emerge_get_search, F(searcher), F(position),
         F(likelihood), F(target));
    EACH(emerge_radio, "radio", hivemind, emerge_get_radios, F(listener), F(delay), F(messages));
    write_record(out, "squad", of_bits(hivemind), counts.fields);
}

static void dump_hivemind_settings(dump *out, emerge_id hivemind) {
    emerge_world *world = out->world;
    emerge_hivemind_desc it;
    OK(emerge_hivemind_get(world, hivemind, &it, sizeof it));
    RECORD("hivemind", hivemind, F(share_delay), F(alarming_tags), F(harmless_tags), F(share_range),
           F(grace), F(cover_sight), F(combat_time), F(search_time), F(search_speed),
           F(search_spacing), F(search_places), F(max_attackers), F(max_movers),
           F(max_investigators), F(bark_cooldown), F(reply_delay), F(share_interval));
}

// Returns how many runs of cells are painted.
static uint32_t dump_paint(dump *out, const emerge_level_desc *level) {
    emerge_world *world = out->world;
    static float areas[MOST_CELLS];
    const uint32_t count = level->columns * level->rows;
    for (uint32_t cell = 0; cell < count; cell++) {
        uint32_t area;
        OK(emerge_level_get_area(world, cell % level->columns, cell / level->columns, &area));
        areas[cell] = (float)area;
    }
    return dump_runs(out, "paint", EMERGE_NONE, areas, count);
}

// Returns how many are not 1.
static uint32_t dump_costs(dump *out) {
    emerge_world *world = out->world;
    uint32_t count = 0;
    for (uint32_t kind = 0; kind < EMERGE_MAX_WALKER_KINDS; kind++) {
        for (uint32_t area = 0; area < EMERGE_MAX_AREAS; area++) {
            float cost;
            OK(emerge_get_area_cost(world, kind, area, &cost));
            if (cost != 1) {
                RECORD("cost", item_key(kind, area), NAMED("value", cost));
                count++;
            }
        }
    }
    return count;
}

static void dump_link(dump *out, emerge_id link) {
    emerge_world *world = out->world;
    emerge_link_desc it;
    OK(emerge_link_get(world, link, &it, sizeof it));
    RECORD("link", link, F(enabled), F(abilities), F(user_data),
           NAMED("action", action_name(out, it.action)), F(from), F(to), F(cost), F(capacity),
           F(both_ways));
}

static void dump_door(dump *out, emerge_id door) {
    emerge_world *world = out->world;
    emerge_door_desc it;
    OK(emerge_door_get(world, door, &it, sizeof it));
    RECORD("door", door, F(state), F(abilities), F(key), F(user_data),
           NAMED("action", action_name(out, it.action)), F(left), F(right), F(height),
           F(transmission), F(cost), F(presumed));
}

static void dump_volume(dump *out, emerge_id volume) {
    emerge_world *world = out->world;
    emerge_volume_desc it;
    OK(emerge_volume_get(world, volume, &it, sizeof it));
    RECORD("volume", volume, F(area), F(user_data), F(position), F(radius), F(height));
}

typedef emerge_status list_fn(emerge_world *, emerge_id *, uint32_t capacity, uint32_t *count);

static uint32_t dump_listed(dump *out, list_fn *list, void (*dump_one)(dump *, emerge_id)) {
    emerge_world *world = out->world;
    emerge_id ids[MOST_RECORDS];
    uint32_t count;
    OK(list(world, ids, MOST_RECORDS, &count));
    for (uint32_t i = 0; i < count; i++) {
        dump_one(out, ids[i]);
    }
    return count;
}

static void dump_ground(dump *out) {
    const uint32_t links = dump_listed(out, emerge_get_links, dump_link);
    const uint32_t doors = dump_listed(out, emerge_get_doors, dump_door);
    const uint32_t volumes = dump_listed(out, emerge_get_volumes, dump_volume);
    RECORD("ground", of_count(0), NAMED("link", links), NAMED("door", doors),
           NAMED("volume", volumes), NAMED("cost", dump_costs(out)));
}

// Returns how many handles of agents are reserved.
static uint32_t dump_reservations(dump *out) {
    emerge_world *world = out->world;
    emerge_id ids[4 * MOST_RECORDS];
    uint32_t count;
    uint32_t reserved = 0;
    OK(emerge_get_handles(world, ids, COUNT_OF(ids), &count));
    for (uint32_t i = 0; i < count; i++) {
        if (emerge_kind_of(ids[i]) == EMERGE_KIND_AGENT &&
            emerge_agent_is_suspended(world, ids[i], &(uint32_t){0}) != EMERGE_OK) {
            ids[reserved++] = ids[i];
        }
    }
    return dump_ids(out, "reserved", EMERGE_NONE, ids, reserved);
}

static void dump_level(dump *out) {
    emerge_world *world = out->world;
    static float heights[MOST_CELLS];
    emerge_level_desc it;
    uint32_t count;
    OK(emerge_level_get(world, &it, sizeof it));
    OK(emerge_level_get_heights(world, heights, COUNT_OF(heights), &count));
    const uint32_t painted = dump_paint(out, &it);
    RECORD("level", of_count(0), F(columns), F(rows), F(cell_size), F(origin), F(muffling),
           NAMED("wall", dump_runs(out, "wall", EMERGE_NONE, heights, count)),
           NAMED("paint", painted));
}

static void dump_budget(dump *out) {
    emerge_world *world = out->world;
    emerge_budget it;
    OK(emerge_get_budget(world, &it, sizeof it));
    RECORD("budget", of_count(0), F(sight_rays), F(path_nodes), F(cover_tests), F(sound_nodes),
           F(search_rays));
}

char *dump_world(emerge_world *world, const char *const *actions) {
    dump *out = &(dump){.world = world, .actions = actions, .text = malloc(MOST_TEXT)};
    emerge_id ids[MOST_RECORDS];
    uint32_t bodies;
    uint32_t hiveminds;
    assert_non_null(out->text);
    OK(emerge_get_bodies(world, ids, MOST_RECORDS, &bodies));
    for (uint32_t i = 0; i < bodies; i++) {
        dump_body(out, ids[i]);
        if (emerge_kind_of(ids[i]) == EMERGE_KIND_AGENT) {
            dump_mind(out, ids[i]);
        }
    }
    const uint32_t spots = dump_listed(out, emerge_get_spots, dump_spot);
    OK(emerge_get_hiveminds(world, ids, MOST_RECORDS, &hiveminds));
    for (uint32_t i = 0; i < hiveminds; i++) {
        dump_hivemind_settings(out, ids[i]);
        dump_hivemind(out, ids[i]);
    }
    dump_level(out);
    dump_ground(out);
    dump_budget(out);
    emerge_stats it = stats_of(world);
    RECORD("world", of_count(0), NAMED("ticks", (double)it.ticks), F(time), F(agents),
           NAMED("bodies", bodies), NAMED("spots", spots), NAMED("hiveminds", hiveminds),
           NAMED("reserved", dump_reservations(out)));
    return out->text;
}
