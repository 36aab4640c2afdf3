// One agent's part in a fight: its cover, and what its nodes have asked the settle phase to answer.
// An agent has none until it first needs it.
#ifndef EMG_TACTICS_TACTICS_H
#define EMG_TACTICS_TACTICS_H

#include "base/id.h"
#include "know/knowledge.h"

#include <emerge/cover.h>
#include <emerge/hivemind.h>

typedef enum emg_stage {
    EMG_ASKED,
    EMG_GRANTED,
    EMG_DENIED
} emg_stage;

// It stands until the node that asked ends. With no owner there is none.
typedef struct emg_question {
    uint32_t owner;
    uint8_t stage;
} emg_question;

static inline bool emg_is_asked(emg_question question) {
    return question.owner && question.stage == EMG_ASKED;
}

typedef struct emg_cover_wish {
    emg_question question;
    emg_time asked_at;
    emerge_id target; // or none
    emerge_id except;
    uint64_t tags;
    emg_vec3 place; // of the target
    float distance;
    float max_distance;
    bool needs_line_of_fire;
} emg_cover_wish;

typedef struct emg_peek {
    emg_question question;
    emerge_id cover;
    emg_vec3 target;
    emg_vec3 place; // the answer
    bool is_out;
} emg_peek;

// A standing query: it is answered on every tick until nothing has read it for a while.
typedef struct emg_line_of_fire {
    emerge_id target; // or none, for a place
    emg_time lapses_at;
    emg_vec3 aim;
    bool is_clear;
} emg_line_of_fire;

typedef struct emg_errand {
    emg_question question;
    uint32_t search; // the number of the search that `place` is in
    uint32_t place;
    float likelihood; // of the place when it was handed out
    bool is_spent;    // the member has been there, or cannot get there
} emg_errand;

// It is asked for and answered within one tick, and so is not saved.
typedef struct emg_alarm {
    uint32_t alert; // low for none
    emg_vec3 place;
} emg_alarm;

enum {
    EMG_MAX_LINES_OF_FIRE = 4
};

typedef struct emg_tactics {
    emerge_id hivemind; // derived from that one's list of members
    emerge_cover_policy policy;

    emerge_id cover; // that it is in
    uint8_t hiding_stance;
    bool shows_cover; // its body has been told of it
    emerge_id last_choice;
    emerge_id choice_before;
    emg_time changed_at;

    emg_cover_wish wish;
    emg_peek peek;
    emg_errand errand;
    emg_line_of_fire lines[EMG_MAX_LINES_OF_FIRE];
    uint32_t line_count;
    char call[EMERGE_MAX_CALL + 1]; // that it wants to make
    emg_alarm alarm;

    EMG_ARRAY(emerge_cover_candidate) candidates; // for a watched agent; not saved
} emg_tactics;

emerge_cover_policy emg_default_cover_policy(void);
// The first rule that a policy breaks, or NULL.
const char *emg_validate_cover_policy(const emerge_cover_policy *policy);

// Makes them if they are NULL. NULL if memory ran out.
emg_tactics *emg_tactics_open(emg_tactics **tactics, emg_memory *memory);

// These take NULL too.
void emg_tactics_free(emg_tactics *tactics, emg_memory *memory);
void emg_tactics_transfer(emg_tactics **tactics, emg_stream *stream);
void emg_tactics_shift(emg_tactics *tactics, emg_vec3 origin);
void emg_tactics_release(emg_tactics *tactics, uint32_t owner);
void emg_tactics_release_all(emg_tactics *tactics);

#endif
