#include "know/affinity.h"

#include "base/rules.h"
#include "base/sense_list.h"

const char *emg_validate_affinity(const emerge_affinity *row) {
    const emg_rule rules[] = {
        {fabsf(row->value) <= EMERGE_MAX_AFFINITY && fabsf(row->appraisal) <= EMERGE_MAX_AFFINITY,
         "value and appraisal must be within EMERGE_MAX_AFFINITY either way"},
        {emg_is_size(row->min_distance) && emg_is_size(row->max_distance),
         "distances must be from 0 to EMERGE_MAX_COORDINATE"},
        {emg_is_sense_mask(row->senses), "senses must be emerge_sense bits"},
        {row->reserved == 0, "reserved must be 0"},
    };
    return EMG_FIRST_BROKEN(rules);
}

const char *emg_validate_affinity_use(const emerge_affinity *row) {
    const emg_rule rules[] = {
        {emg_is_open_filter(row->tags) || (row->tags & ~row->without),
         "without rules out all of tags, so the row would apply to nothing"},
        {row->senses == 0 || (row->senses & (EMERGE_SENSE_CONE | EMERGE_SENSE_HEARING)),
         "senses must have the cone or hearing, since no other sense uses affinities"},
    };
    return EMG_FIRST_BROKEN(rules);
}

static inline emg_affinity pack(const emerge_affinity *row, uint32_t owner) {
    return (emg_affinity){.tags = row->tags,
                          .without = row->without,
                          .value = row->value,
                          .appraisal = row->appraisal,
                          .min_distance = row->min_distance,
                          .max_distance = row->max_distance,
                          .owner = owner,
                          .fixed = (int16_t)emg_affinity_fixed(row->value),
                          .senses = (uint8_t)row->senses,
                          .is_plain = !emg_is_open_filter(row->tags) && !row->without &&
                                      row->appraisal == 0 && !row->senses &&
                                      row->min_distance == 0 && row->max_distance == 0};
}

emerge_affinity emg_affinity_row(const emg_affinity *affinity) {
    return (emerge_affinity){
        affinity->tags,         affinity->without,      affinity->value,  affinity->appraisal,
        affinity->min_distance, affinity->max_distance, affinity->senses, 0};
}

void emg_affinities_transfer(emg_affinities *affinities, emg_stream *stream) {
    EMG_STREAM_ARRAY(stream, affinities, 2 * EMERGE_MAX_AFFINITIES);
    for (uint32_t i = 0; i < affinities->count; i++) {
        emg_affinity *affinity = &affinities->items[i];
        emerge_affinity row = emg_affinity_row(affinity);
        emg_stream_u32(stream, &affinity->owner);
        emg_stream_u64(stream, &row.tags);
        emg_stream_u64(stream, &row.without);
        emg_stream_float(stream, &row.value);
        emg_stream_float(stream, &row.appraisal);
        emg_stream_float(stream, &row.min_distance);
        emg_stream_float(stream, &row.max_distance);
        emg_stream_u32(stream, &row.senses);
        if (emg_stream_check(stream, !emg_validate_affinity(&row), "affinity") &&
            emg_stream_loading(stream)) {
            *affinity = pack(&row, affinity->owner);
        }
    }
}

static void release_between(emg_affinities *affinities, uint32_t lowest, uint32_t highest) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < affinities->count; i++) {
        if (affinities->items[i].owner < lowest || affinities->items[i].owner > highest) {
            affinities->items[kept++] = affinities->items[i];
        }
    }
    affinities->count = kept;
}

void emg_affinities_release(emg_affinities *affinities, uint32_t owner) {
    release_between(affinities, owner, owner);
}

void emg_affinities_release_tree(emg_affinities *affinities) {
    release_between(affinities, 1, UINT32_MAX);
}

bool emg_affinities_set(emg_affinities *affinities, emg_memory *memory, uint32_t owner,
                        const emerge_affinity *rows, uint32_t count) {
    // A node has one row, which it sets on every tick.
    emg_affinity *held = owner && count == 1 ? emg_affinities_find(affinities, owner) : NULL;
    if (held) {
        *held = pack(rows, owner);
        return true;
    }
    uint32_t others = 0;
    uint32_t of_tree = owner ? count : 0;
    for (uint32_t i = 0; i < affinities->count; i++) {
        others += affinities->items[i].owner != owner;
        of_tree += affinities->items[i].owner != owner && affinities->items[i].owner != 0;
    }
    if (of_tree > EMERGE_MAX_AFFINITIES || !EMG_RESERVE(memory, affinities, others + count)) {
        return false;
    }
    emg_affinities_release(affinities, owner);
    uint32_t at = owner ? others : 0;
    for (uint32_t i = others; i-- > at;) {
        affinities->items[i + count] = affinities->items[i];
    }
    for (uint32_t i = 0; i < count; i++) {
        affinities->items[at + i] = pack(&rows[i], owner);
    }
    affinities->count += count;
    return true;
}

static bool applies(const emg_affinity *row, uint32_t sense, uint64_t tags, float distance) {
    return (row->senses == 0 || emg_mask_has_sense(row->senses, sense)) &&
           emg_tags_fit(tags, row->tags, row->without) && distance >= row->min_distance &&
           (row->max_distance == 0 || distance <= row->max_distance);
}

int32_t emg_affinity_toward(const emg_affinities *affinities, const emg_appraisals *appraisals,
                            uint32_t sense, emerge_id body, uint64_t tags, float distance) {
    int32_t sum = 0;
    for (uint32_t i = 0; i < affinities->count; i++) {
        const emg_affinity *affinity = &affinities->items[i];
        if (!applies(affinity, sense, tags, distance)) {
            continue;
        }
        sum += affinity->fixed;
        if (affinity->appraisal != 0) {
            sum += emg_affinity_fixed(affinity->appraisal * emg_appraisal_of(appraisals, body));
        }
    }
    sum = sum < -EMG_AFFINITY_LIMIT ? -EMG_AFFINITY_LIMIT : sum;
    return sum > EMG_AFFINITY_LIMIT ? EMG_AFFINITY_LIMIT : sum;
}
