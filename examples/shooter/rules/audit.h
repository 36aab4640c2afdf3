// The game's own measures of the squad's conduct. None rests on what a tree says of itself.
#ifndef DEMO_SHOOTER_RULES_AUDIT_H
#define DEMO_SHOOTER_RULES_AUDIT_H

#include "shooter/rules/settings.h"

enum {
    LONGEST_REACTION = 60 * STEPS_PER_SECOND
};

// Counts that add up over a series.
typedef enum tally {
    DOUBLE_CLAIMS,
    DEAD_CLAIMS,
    COVERS_TAKEN,
    QUICK_RETURNS,
    FLANKS,
    FLANKS_UNANSWERED,
    SEARCHES,
    SEARCHES_UNENDED,
    SHOTS,
    SHOTS_AT_WALLS,
    SHOTS_AT_ALLIES,
    FRIENDLY_HITS,
    HITS_FROM_BEHIND,
    GRENADES_THROWN,
    TALLIES
} tally;

// It is up to date after every step: what is still going on counts with its time so far.
typedef struct score {
    uint64_t counts[TALLIES];
    uint64_t search_steps;
    uint32_t reactions[LONGEST_REACTION + 1]; // how many flanks took so many steps
} score;

typedef struct conduct {
    emerge_id flanked_in; // a cover, while its reaction is being timed
    vec2 flanked_at;
    uint32_t reaction;
    emerge_id last_cover;
    emerge_id cover_before;
    uint32_t in_last_at; // the last steps at which it was in those two
    uint32_t in_before_at;
} conduct;

typedef struct audit {
    score sums;
    conduct soldiers[MOST_SOLDIERS];
    uint32_t alert;
    bool is_searching;
} audit;

#endif
