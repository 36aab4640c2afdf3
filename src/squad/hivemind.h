// A hivemind holds what a squad has in common: its reports, targets, alert level and searches.
#ifndef EMG_SQUAD_HIVEMIND_H
#define EMG_SQUAD_HIVEMIND_H

#include "base/id.h"
#include "know/knowledge.h"
#include "squad/mail.h"
#include "squad/radios.h"
#include "squad/searches.h"

#include <emerge/hivemind.h>
#include <emerge/spot.h>

#define EMG_DEFAULT_SHARE_INTERVAL 0.2F

typedef struct emg_target {
    emg_belief facts;
    emerge_id witness; // the member who last had contact, or none if a radio told of that
    emg_time contact_at;
    emg_time reported_at; // The newest report of a contact is of this moment.
    emg_time told_until;  // A radio's word keeps it tracked until then.
    bool is_tracked;
    bool awaits_search; // It is lost, and there was no room for its search.
} emg_target;

// A duty says which target is a member's own. All zero means that none is.
typedef struct emg_duty {
    emerge_id target;
    emg_time since;
    emg_time arrives_at; // as the squad reckons
    const char *reason;  // for recordings, and not saved
} emg_duty;

typedef struct emg_bark {
    char name[EMERGE_MAX_CALL + 1];
    emerge_id barker; // until the reply
    emg_time made_at;
} emg_bark;

typedef struct emg_visit {
    emerge_id spot;
    emg_time at;
} emg_visit;

// An absentee is a mate that was destroyed or suspended, as it last reported, until it is missed.
typedef struct emg_absentee {
    emg_self self;
    emg_time silent_since;
    emg_time missed_at;                  // EMG_FOREVER while no member could hear from it
    emerge_id claims[EMERGE_MAX_CLAIMS]; // on spots and permits
    uint32_t claim_count;
    uint32_t search; // the number of the search in which it has a place
    uint32_t place;  // or EMG_NO_SEARCH_PLACE
    emg_duty duty;
} emg_absentee;

#define EMG_NO_SEARCH_PLACE UINT32_MAX

typedef enum emg_permit {
    EMG_PERMIT_ATTACK,
    EMG_PERMIT_MOVE,
    EMG_PERMIT_INVESTIGATE,
    EMG_PERMIT_COUNT
} emg_permit;

enum {
    EMG_MAX_MATES = 2 * EMERGE_MAX_MEMBERS, // members and absentees

    EMG_MAX_BARKS = 64,
    EMG_MAX_VISITS = 1024
};

typedef struct emg_hivemind {
    emerge_hivemind_desc desc;
    emerge_id members[EMERGE_MAX_MEMBERS];
    uint32_t member_count;
    // These three hold within a tick.
    bool may_have_news;                // A member that is awake knows of anything.
    bool has_told;                     // The members have had reports, or are not calm.
    bool has_business;                 // A member has something to settle.
    EMG_ARRAY(emg_absentee) absentees; // the longest silent first
    emg_board board;
    emg_mail mail;
    emg_radios radios;       // by which it tells others
    emg_time alarm_heard_of; // The newest alarm that a radio has brought was raised then.

    emg_target targets[EMERGE_MAX_TARGETS];
    uint32_t target_count;
    uint32_t alert;
    emg_time alert_began_at;
    emg_time alert_renewed_at;
    emg_vec3 marker;
    emg_searches searches;

    EMG_ARRAY(emg_bark) barks;             // that are cooling down
    EMG_ARRAY(emg_visit) visits;           // to spots, the stalest first
    uint8_t next_permit[EMG_PERMIT_COUNT]; // the member whose turn it is
    emg_duty duties[EMERGE_MAX_MEMBERS];   // of the members

    struct emg_heritage *heritage; // from an archetype, or NULL; world/ fills and saves it
} emg_hivemind;

// A zeroed set of hiveminds is valid and empty.
typedef struct emg_hiveminds {
    emg_pool pool;
    EMG_ARRAY(emg_hivemind) by_index; // up to its capacity
} emg_hiveminds;

extern const emerge_hivemind_desc emg_hivemind_defaults;

// Returns the first rule that a description breaks, or NULL.
const char *emg_validate_hivemind_desc(const emerge_hivemind_desc *desc);

void emg_hiveminds_free(emg_hiveminds *hiveminds, emg_memory *memory);
void emg_hiveminds_transfer(emg_hiveminds *hiveminds, emg_stream *stream);
void emg_hiveminds_shift(emg_hiveminds *hiveminds, emg_vec3 origin);
void emg_hiveminds_draw(const emg_hiveminds *hiveminds, emg_pen *pen);

emerge_status emg_hiveminds_add(emg_hiveminds *hiveminds, emg_memory *memory, emg_error *error,
                                const emerge_hivemind_desc *desc, emg_time now, emerge_id *id);
// The hivemind must have no members.
void emg_hiveminds_remove(emg_hiveminds *hiveminds, emg_memory *memory, emerge_id id);

// Removes a hivemind's radios to listeners that are gone.
void emg_drop_dead_radios(const emg_hiveminds *hiveminds, emg_hivemind *hive, emg_memory *memory);

static inline emg_hivemind *emg_hiveminds_find(const emg_hiveminds *hiveminds, emerge_id id) {
    return emg_pool_has(&hiveminds->pool, id) ? &hiveminds->by_index.items[emg_id_index(id)] : NULL;
}

// Returns an agent's index among the members, or their count if it is not one.
uint32_t emg_member_index(const emg_hivemind *hive, emerge_id agent);

void emg_remove_member(emg_hivemind *hive, emerge_id agent);

// Returns NULL if the body is no target.
emg_target *emg_find_target(const emg_hivemind *hive, emerge_id body);
bool emg_is_tracking(const emg_hivemind *hive);
// Returns where a target was last known or suspected to be.
emg_vec3 emg_marker_of(const emg_hivemind *hive, const emg_target *target);
// `target` is NULL for the search for nobody.
uint32_t emg_color_of_target(const emg_hivemind *hive, const emg_target *target);

// Returns a member's own target, or none. `hive` may be NULL, for an agent that has none.
emerge_id emg_own_target(const emg_hivemind *hive, emerge_id agent);
void emg_end_duties(emg_hivemind *hive);

// Returns the search for a member's own target, or the search for nobody, or NULL.
static inline emg_search *emg_own_search(const emg_hivemind *hive, emerge_id agent) {
    return emg_search_for(&hive->searches, emg_own_target(hive, agent));
}

// Returns how long a lost target is searched for.
static inline emg_time emg_search_span(const emg_hivemind *hive) {
    return emg_time_from((double)hive->desc.combat_time + (double)hive->desc.search_time);
}

// Returns how many members the squad believes that it has.
uint32_t emg_believed_size(const emg_hivemind *hive);

// `hive` may be NULL, for an agent that has none.
static inline bool emg_is_calm(const emg_hivemind *hive) {
    return !hive || (hive->alert == EMERGE_ALERT_LOW && hive->target_count == 0);
}

static inline bool emg_is_in_share_range(const emg_hivemind *hive, emg_vec3 from, emg_vec3 to) {
    return hive->desc.share_range == 0 || emg_distance(from, to) <= hive->desc.share_range;
}

// Returns when a member last held a spot, or -EMG_FOREVER if no visit is remembered.
emg_time emg_last_visit(const emg_hivemind *hive, emerge_id spot);

static inline emerge_id emg_permit_id(uint32_t permit) {
    return emg_id_make(EMG_KIND_PERMIT, permit, 0);
}

#endif
