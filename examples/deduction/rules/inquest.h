// What a meeting says and decides. Nothing here can reach the truth: a crewmate speaks and votes
// from its own recollection and from what has been said.
#ifndef DEMO_DEDUCTION_RULES_INQUEST_H
#define DEMO_DEDUCTION_RULES_INQUEST_H

#include "deduction/rules/settings.h"
#include "deduction/rules/ship.h"

enum {
    NOBODY = -1,
    NEVER = 0, // Times are ticks of the world, counted from 1.
    MOST_STATEMENTS = 1 + 5 * MOST_CREW
};

// Sets of crewmates, and sets of rooms, are bits.
static inline bool is_in(uint32_t set, int member) {
    return set >> member & 1;
}

// All that one crewmate brings to a meeting.
typedef struct recollection {
    int self;
    bool lies;
    uint32_t killers;                          // those whom it could tell for killers
    uint32_t last_seen[MOST_CREW][ROOM_COUNT]; // when, of each crewmate and itself, in each room
    int struck_in[MOST_CREW];                  // the room of `struck_at`
    uint32_t struck_at[MOST_CREW];             // when it saw each one strike
    float suspicion[MOST_CREW];                // what is left from earlier meetings
} recollection;

typedef enum statement_kind {
    FOUND_BODY,    // of the subject, or of NOBODY that it could name
    SAW_ALIVE,     // the victim, later than anyone has said
    WAS_IN,        // the alibi: the `rooms` that it has been in since the time in question
    SAW,           // the subject in a room
    SAW_ELSEWHERE, // the subject in a room that the subject's alibi leaves out
    SAW_KILL       // by the subject
} statement_kind;

typedef struct statement {
    statement_kind kind;
    int speaker;
    int subject;
    int room;
    uint32_t rooms;
    uint32_t time;
    bool is_lie; // for the audience; no crewmate reads it
} statement;

// What everyone at the table knows.
typedef struct inquest {
    uint32_t present;
    int caller;
    int victim;
    int scene;
    uint32_t since; // the start of the time in question
    uint32_t now;
    uint32_t alibis[MOST_CREW];
    statement said[MOST_STATEMENTS];
    int statement_count;
} inquest;

// testimony.c: the rounds, in order. In each, a crewmate adds what it has to say, if anything.

typedef void testimony_round(inquest *table, const recollection *own, uint64_t *random);

testimony_round tell_of_victim;
testimony_round tell_alibi;
testimony_round tell_of_others;
testimony_round answer_accusation;

void say(inquest *table, statement words);

// suspicion.c

// Weighs what was said, keeps some of that for later meetings, and returns its vote.
int cast_vote(const inquest *table, recollection *own, uint64_t *random);

#endif
