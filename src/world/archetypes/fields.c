#include "world/archetypes/fields.h"

#include "act/tickets.h"
#include "decide/data/tree.h"

#include <emerge/emerge.h>

#include <string.h>

// Each table is saved in its order, so a new row goes last.
#define ROW(field, ...)                                                                            \
    { #field, offsetof(DESC, field), sizeof((DESC *)NULL)->field, .type = EMG_FIELD_##__VA_ARGS__ }
#define TABLE(tag, rows)                                                                           \
    { tag, rows, EMG_COUNT_OF(rows) }

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define SENSE_WORD(NAME, name, words) {#name, EMERGE_SENSE_##NAME},
static const emg_field_word senses[] = {EMG_SENSES(SENSE_WORD){"all", EMERGE_SENSE_ALL}, {0}};
static const emg_field_word stances[] = {{"stand", EMERGE_STANCE_STAND},
                                         {"crouch", EMERGE_STANCE_CROUCH},
                                         {"prone", EMERGE_STANCE_PRONE},
                                         {0}};
static const emg_field_word disguises[] = {
    {"own", EMERGE_OWN_TEAM}, {"unknown", EMERGE_UNKNOWN_TEAM}, {0}};

#define DESC emerge_agent_desc
static const emg_field agent[] = {
    ROW(team, NUMBER),
    ROW(tags, BITS),
    ROW(user_data, NUMBER, .is_initial = true),
    ROW(position, VECTOR, .is_initial = true),
    ROW(forward, VECTOR, .is_initial = true),
    ROW(radius, REAL),
    ROW(height, REAL),
    ROW(visibility, REAL),
    ROW(apparent_team, NUMBER, .words = disguises),
    ROW(hidden_from, BITS, .words = senses),
    ROW(stance, NUMBER, .words = stances),
    ROW(brain, TREE),
    ROW(seed, NUMBER, .is_initial = true),
    ROW(max_speed, REAL),
    ROW(memory_span, REAL),
    ROW(max_beliefs, NUMBER),
    ROW(think_period, NUMBER),
    ROW(heading_bins, NUMBER),
    ROW(heading_half_life, REAL),
    ROW(move_action, ACTION),
    ROW(patience, REAL),
    ROW(think_interval, REAL),
    ROW(walker_kind, NUMBER),
    ROW(abilities, BITS),
    ROW(deceleration, REAL),
};
_Static_assert(EMG_COUNT_OF(agent) <= EMG_MOST_FIELDS, "the longest table fits");
#undef DESC

#define DESC emerge_cone_desc
static const emg_field cone[] = {
    ROW(enabled, BOOLEAN),    ROW(tags, BITS),          ROW(appraised_tags, BITS),
    ROW(range, REAL),         ROW(field_of_view, REAL), ROW(vertical_range, REAL),
    ROW(wall_distance, REAL), ROW(keep_rays, BOOLEAN),  ROW(backend_stride, NUMBER),
};
#undef DESC

#define DESC emerge_hearing_desc
static const emg_field hearing[] = {
    ROW(enabled, BOOLEAN),       ROW(tags, BITS), ROW(sensitivity, REAL), ROW(error, REAL),
    ROW(round_corners, BOOLEAN),
};
#undef DESC

#define DESC emerge_proximity_desc
static const emg_field proximity[] = {
    ROW(enabled, BOOLEAN),       ROW(range, REAL),
    ROW(max_neighbours, NUMBER), ROW(feels_unnoticed_foes, BOOLEAN),
    ROW(makes_way, BOOLEAN),     ROW(squeeze, REAL),
};
#undef DESC

#define DESC emerge_sight_desc
static const emg_field sight[] = {
    ROW(enabled, BOOLEAN),
    ROW(tags, BITS),
    ROW(sought_tags, BITS),
    ROW(range, REAL),
    ROW(lose_margin, REAL),
    ROW(field_of_view, REAL),
    ROW(vertical_field_of_view, REAL),
    ROW(near_range, REAL),
    ROW(notice_time, REAL),
    ROW(points, NUMBER),
    ROW(ignores_friends, BOOLEAN),
    ROW(follow_interval, REAL),
    ROW(scan_interval, REAL),
    ROW(glance_interval, REAL),
};
#undef DESC

#define DESC emerge_hivemind_desc
static const emg_field hivemind[] = {
    ROW(share_delay, REAL),     ROW(alarming_tags, BITS),
    ROW(harmless_tags, BITS),   ROW(share_range, REAL),
    ROW(grace, REAL),           ROW(cover_sight, BOOLEAN),
    ROW(combat_time, REAL),     ROW(search_time, REAL),
    ROW(search_speed, REAL),    ROW(search_spacing, REAL),
    ROW(search_places, NUMBER), ROW(max_attackers, NUMBER),
    ROW(max_movers, NUMBER),    ROW(max_investigators, NUMBER),
    ROW(bark_cooldown, REAL),   ROW(reply_delay, REAL),
    ROW(share_interval, REAL),
};
#undef DESC

#define DESC emerge_affinity
static const emg_field affinity[] = {
    ROW(tags, BITS),
    ROW(without, BITS),
    ROW(value, REAL),
    ROW(appraisal, REAL),
    ROW(min_distance, REAL),
    ROW(max_distance, REAL),
    ROW(senses, BITS, .words = senses),
};
#undef DESC

const emg_fields emg_agent_fields = TABLE("Archetype", agent);
const emg_fields emg_hivemind_fields = TABLE("Hivemind", hivemind);
const emg_fields emg_affinity_fields = TABLE("Affinity", affinity);
const emg_fields emg_sense_fields[EMG_SENSE_COUNT] = {
    [EMG_CONE] = TABLE("Cone", cone),
    [EMG_HEARING] = TABLE("Hearing", hearing),
    [EMG_PROXIMITY] = TABLE("Proximity", proximity),
    [EMG_SIGHT] = TABLE("Sight", sight),
};

uint64_t emg_field_get(const emg_field *field, const void *desc) {
    uint32_t narrow = 0;
    uint64_t wide = 0;
    memcpy(field->size == sizeof narrow ? (void *)&narrow : (void *)&wide,
           (const char *)desc + field->offset, field->size);
    return narrow | wide;
}

void emg_field_set(const emg_field *field, void *desc, uint64_t value) {
    const uint32_t narrow = (uint32_t)value;
    memcpy((char *)desc + field->offset,
           field->size == sizeof narrow ? (const void *)&narrow : (const void *)&value,
           field->size);
}

static float real_of(const emg_field *field, const void *desc) {
    float real;
    memcpy(&real, (const char *)desc + field->offset, sizeof real);
    return real;
}

// Returns the bits of a field that are the host's. A duration reads back as the clock rounded it.
static uint64_t overridden_bits(const emg_field *field, const void *current, const void *given) {
    const uint64_t difference = emg_field_get(field, current) ^ emg_field_get(field, given);
    if (field->type == EMG_FIELD_BITS || !difference) {
        return difference;
    }
    const bool is_rounded =
        field->type == EMG_FIELD_REAL &&
        real_of(field, current) == emg_seconds(emg_time_from((double)real_of(field, given)));
    return is_rounded ? 0 : UINT64_MAX;
}

void emg_fields_follow(const emg_fields *fields, void *current, void *given, const void *wanted) {
    for (const emg_field *field = fields->items; field < EMG_END(fields); field++) {
        if (!field->is_initial) {
            const uint64_t kept = overridden_bits(field, current, given);
            const uint64_t taken = emg_field_get(field, wanted) & ~kept;
            emg_field_set(field, current, (emg_field_get(field, current) & kept) | taken);
            emg_field_set(field, given, (emg_field_get(field, given) & kept) | taken);
        }
    }
}

// The handles of trees and actions differ between worlds, so their names are saved.
static void transfer_named(const emg_field *field, void *desc, emg_stream *stream) {
    emg_name name = emg_id_index(emg_field_get(field, desc));
    emg_stream_name(stream, &name);
    const emerge_id id = field->type == EMG_FIELD_TREE ? emg_tree_id(name) : emg_action_id(name);
    emg_field_set(field, desc, name ? id : EMERGE_NONE);
}

static void transfer_field(const emg_field *field, void *desc, emg_stream *stream) {
    void *value = (char *)desc + field->offset;
    if (field->type == EMG_FIELD_TREE || field->type == EMG_FIELD_ACTION) {
        transfer_named(field, desc, stream);
    } else if (field->type == EMG_FIELD_REAL) {
        emg_stream_float(stream, value);
    } else if (field->size == sizeof(uint32_t)) {
        emg_stream_u32(stream, value);
    } else {
        emg_stream_u64(stream, value);
    }
}

void emg_fields_transfer(const emg_fields *fields, void *desc, emg_stream *stream) {
    for (uint32_t i = 0; i < fields->count; i++) {
        if (!fields->items[i].is_initial) {
            transfer_field(&fields->items[i], desc, stream);
        }
    }
}
