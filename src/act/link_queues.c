#include "act/link_queues.h"

// A rank has the link, then 0 for an agent that has a place or else more for a shorter wait, then
// the agent.
enum {
    USER_BITS = 22,
    WAIT_BITS = 20,
    LONGEST_WAIT = (1 << WAIT_BITS) - 2 // milliseconds
};

void emg_link_queues_free(emg_link_queues *queues, emg_memory *memory) {
    emg_free(memory, queues->users.items);
    emg_free(memory, queues->ranks.items);
}

bool emg_link_queues_add(emg_link_queues *queues, emg_memory *memory, emg_crossing *crossing,
                         uint32_t team, emg_time now) {
    const uint32_t count = queues->users.count;
    if (crossing->stage == EMG_APPROACHING || crossing->stage >= EMG_AT_DOOR) {
        return true;
    }
    if (!EMG_RESERVE(memory, &queues->users, count + 1) ||
        !EMG_RESERVE(memory, &queues->ranks, count + 1)) {
        return false;
    }
    const uint64_t waited = (uint64_t)(now - crossing->queued_at) / 1000;
    const uint64_t turn = crossing->stage == EMG_QUEUING
                              ? LONGEST_WAIT + 1 - (waited < LONGEST_WAIT ? waited : LONGEST_WAIT)
                              : 0;
    queues->users.items[queues->users.count++] = (emg_link_user){crossing, team};
    queues->ranks.items[queues->ranks.count++] =
        ((uint64_t)emg_id_index(crossing->link) << WAIT_BITS | turn) << USER_BITS | count;
    return true;
}

static uint32_t count_allies(const uint32_t *on_link, const emg_attitudes *teams, uint32_t team) {
    uint32_t allies = 0;
    for (uint32_t other = 0; other < EMERGE_MAX_TEAMS; other++) {
        allies += on_link[other] && emg_team_attitude(teams, team, other) == EMERGE_ATTITUDE_FRIEND
                      ? on_link[other]
                      : 0;
    }
    return allies;
}

void emg_link_queues_admit(emg_link_queues *queues, const emg_features *features,
                           const emg_attitudes *teams) {
    uint32_t on_link[EMERGE_MAX_TEAMS];
    emerge_id last = EMERGE_NONE;
    emg_ranks_order(&queues->ranks);
    while (queues->ranks.count > 0) {
        const emg_link_user *user =
            &queues->users.items[emg_ranks_take(&queues->ranks) % (1U << USER_BITS)];
        emg_crossing *crossing = user->crossing;
        const emg_feature *link = emg_features_find(features, EMG_KIND_LINK, crossing->link);
        if (crossing->link != last) {
            memset(on_link, 0, sizeof on_link);
            last = crossing->link;
        }
        if (crossing->stage == EMG_QUEUING && link &&
            (link->link.capacity == 0 ||
             count_allies(on_link, teams, user->team) < link->link.capacity)) {
            crossing->stage = EMG_ADMITTED;
        }
        on_link[user->team] += crossing->stage != EMG_QUEUING;
    }
    queues->users.count = 0;
}
