// A hivemind and those of its members that are not suspended, for the length of one phase.
#ifndef EMG_SQUAD_SQUAD_H
#define EMG_SQUAD_SQUAD_H

#include "squad/hivemind.h"
#include "tactics/tactician.h"

typedef struct emg_squad {
    emerge_id id;
    emg_hivemind *hive;
    emg_tactician members[EMERGE_MAX_MEMBERS];
    uint32_t count;
    emg_memory *memory;
    emg_events *events;
    emg_time now;
} emg_squad;

static inline const emg_self *emg_member_self(const emg_squad *squad, uint32_t index) {
    return &squad->members[index].knowledge->self;
}

// NULL unless it is among them.
static inline const emg_tactician *emg_find_member(const emg_squad *squad, emerge_id agent) {
    for (uint32_t i = 0; i < squad->count; i++) {
        if (emg_member_self(squad, i)->id == agent) {
            return &squad->members[i];
        }
    }
    return NULL;
}

// reports.c

// Sends what the members have perceived in this tick.
void emg_gather_reports(const emg_squad *squad);
void emg_send_report(const emg_squad *squad, const emg_tactician *sender, const emg_belief *facts,
                     bool is_threat);
// Gives the reports that are due to the members in range, and to the picture.
void emg_deliver_reports(const emg_squad *squad);
// The member's belief after it has been told, or NULL if it has no room.
emg_belief *emg_tell(const emg_tactician *member, const emg_belief *facts);

// picture.c

void emg_track_report(const emg_squad *squad, const emg_report *report);
// Renews a target's contact if a member has it in view, and says whether one has.
bool emg_is_seen(const emg_squad *squad, emg_target *target);
// Loses targets, and lets the alert run down.
void emg_update_tracking(const emg_squad *squad);
// `position` may be NULL.
void emg_set_alert(const emg_squad *squad, uint32_t alert, const emg_vec3 *position);
void emg_forget_target(const emg_squad *squad, emerge_id body);

// barks.c

// Unless it is cooling down. If `caller` is gone, the member nearest the marker makes it.
void emg_make_bark(const emg_squad *squad, emerge_id caller, const char *call);
void emg_reply_to_barks(const emg_squad *squad);

// dispatch.c

// Answers what the members' nodes have asked of the hivemind.
void emg_dispatch(const emg_squad *squad);

#endif
