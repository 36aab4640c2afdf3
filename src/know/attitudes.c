#include "know/attitudes.h"

#include "base/random.h"

static uint32_t index_of(const emg_attitude_rules *rules, uint64_t subject) {
    uint32_t i = 0;
    while (i < rules->count && rules->items[i].subject != subject) {
        i++;
    }
    return i;
}

bool emg_attitude_rules_set(emg_attitude_rules *rules, emg_memory *memory, uint64_t subject,
                            uint32_t attitude) {
    uint32_t index = index_of(rules, subject);
    bool is_new = index == rules->count;
    if (attitude == EMERGE_ATTITUDE_DEFAULT) {
        if (!is_new) {
            EMG_REMOVE(rules, index);
        }
        return true;
    }
    if (index == EMG_MAX_ATTITUDE_RULES || !EMG_RESERVE(memory, rules, index + 1)) {
        return false;
    }
    rules->count += is_new;
    rules->items[index] = (emg_attitude_rule){subject, (uint8_t)attitude};
    return true;
}

// The order of the rules means nothing, so the hash has their sum.
static void hash_rules(const emg_attitude_rules *rules, emg_stream *stream) {
    uint64_t sum = 0;
    for (uint32_t i = 0; i < rules->count; i++) {
        sum += emg_hash_add(emg_scramble(rules->items[i].subject), rules->items[i].attitude);
    }
    emg_stream_u64(stream, &sum);
}

void emg_attitude_rules_transfer(emg_attitude_rules *rules, emg_stream *stream) {
    if (stream->mode == EMG_HASHING) {
        hash_rules(rules, stream);
        return;
    }
    EMG_STREAM_ARRAY(stream, rules, EMG_MAX_ATTITUDE_RULES);
    for (uint32_t i = 0; i < rules->count; i++) {
        emg_stream_handle(stream, &rules->items[i].subject);
        emg_stream_u8(stream, &rules->items[i].attitude);
        emg_stream_check(stream, rules->items[i].attitude <= EMERGE_ATTITUDE_FOE, "attitude");
    }
}

uint32_t emg_attitude_rules_get(const emg_attitude_rules *rules, uint64_t subject) {
    uint32_t index = index_of(rules, subject);
    return index < rules->count ? rules->items[index].attitude : EMERGE_ATTITUDE_DEFAULT;
}

// A rule that repeats the default is not kept, so it leaves no trace in the hash.
bool emg_attitudes_set(emg_attitudes *teams, emg_memory *memory, uint32_t team, uint32_t toward,
                       uint32_t attitude) {
    attitude = attitude == emg_default_attitude(team, toward) ? EMERGE_ATTITUDE_DEFAULT : attitude;
    if (!emg_attitude_rules_set(&teams->rules, memory, team << 8 | toward, attitude)) {
        return false;
    }
    teams->table[emg_place_of_team(team)][emg_place_of_team(toward)] = (uint8_t)attitude;
    return true;
}

void emg_attitudes_transfer(emg_attitudes *teams, emg_stream *stream) {
    emg_attitude_rules_transfer(&teams->rules, stream);
    for (uint32_t i = 0; emg_stream_loading(stream) && i < teams->rules.count; i++) {
        const emg_attitude_rule *rule = &teams->rules.items[i];
        const uint64_t team = rule->subject >> 8;
        const uint8_t toward = emg_place_of_team((uint32_t)rule->subject);
        if (emg_stream_check(stream, team < EMERGE_MAX_TEAMS && toward <= EMERGE_MAX_TEAMS,
                             "attitude of a team")) {
            teams->table[emg_place_of_team((uint32_t)team)][toward] = rule->attitude;
        }
    }
}
