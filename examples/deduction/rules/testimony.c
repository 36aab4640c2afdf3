// What a crewmate says in each round of a meeting, and how a killer bends it.
#include "deduction/rules/inquest.h"

// Out of 100: how often a killer who was at the scene puts someone else there.
#define CHANCE_TO_FRAME 50

void say(inquest *table, statement words) {
    table->said[table->statement_count++] = words;
}

// Its latest sighting of someone in any of `rooms` in the time in question, or one at time NEVER.
static statement recall(const inquest *table, const recollection *own, int subject,
                        uint32_t rooms) {
    statement latest = {.kind = SAW, .speaker = own->self, .subject = subject, .time = NEVER};
    for (int room = 0; room < ROOM_COUNT; room++) {
        uint32_t time = own->last_seen[subject][room];
        if (is_in(rooms, room) && time >= table->since && time > latest.time) {
            latest.room = room;
            latest.time = time;
        }
    }
    return latest;
}

static uint32_t true_route(const inquest *table, const recollection *own) {
    uint32_t rooms = 0;
    for (int room = 0; room < ROOM_COUNT; room++) {
        rooms |= (uint32_t)(own->last_seen[own->self][room] >= table->since) << room;
    }
    return rooms;
}

// The caller has already placed itself there.
static bool must_hide(const inquest *table, const recollection *own) {
    return own->lies && own->self != table->caller && is_in(true_route(table, own), table->scene);
}

// NOBODY from an empty set.
static int draw_from(uint32_t set, uint64_t *random) {
    int drawn = NOBODY;
    uint32_t count = 0;
    for (int member = 0; set >> member; member++) {
        if (is_in(set, member) && random_below(random, ++count) == 0) {
            drawn = member;
        }
    }
    return drawn;
}

void tell_of_victim(inquest *table, const recollection *own, uint64_t *random) {
    (void)random;
    if (table->victim == NOBODY || own->lies) {
        return;
    }
    statement sighting = recall(table, own, table->victim, UINT32_MAX);
    if (sighting.time > table->since) {
        sighting.kind = SAW_ALIVE;
        table->since = sighting.time;
        say(table, sighting);
    }
}

// A killer leaves the scene out, and names some other room if that leaves none.
void tell_alibi(inquest *table, const recollection *own, uint64_t *random) {
    statement alibi = {.kind = WAS_IN,
                       .speaker = own->self,
                       .subject = own->self,
                       .rooms = true_route(table, own),
                       .time = table->since,
                       .is_lie = must_hide(table, own)};
    uint32_t elsewhere = ((1U << ROOM_COUNT) - 1) & ~(1U << table->scene);
    if (alibi.is_lie) {
        alibi.rooms &= elsewhere;
    }
    if (alibi.is_lie && alibi.rooms == 0) {
        alibi.rooms = 1U << draw_from(elsewhere, random);
    }
    table->alibis[own->self] = alibi.rooms;
    say(table, alibi);
}

// The worst that it knows of someone.
static statement evidence_on(const inquest *table, const recollection *own, int subject) {
    statement found = recall(table, own, subject, ~table->alibis[subject]);
    if (own->struck_at[subject] != NEVER) {
        found.kind = SAW_KILL;
        found.room = own->struck_in[subject];
        found.time = own->struck_at[subject];
    } else if (found.time != NEVER) {
        found.kind = SAW_ELSEWHERE;
    } else {
        found = recall(table, own, subject, 1U << table->scene);
    }
    return found.time != NEVER ? found : recall(table, own, subject, UINT32_MAX);
}

static int gravity_of(const inquest *table, const statement *words) {
    return words->time == NEVER ? 0 : 2 * (int)words->kind + (words->room == table->scene);
}

// Puts at the scene an innocent who says that it was not there.
static bool frame_someone(inquest *table, const recollection *own, uint64_t *random) {
    uint32_t scapegoats = 0;
    for (int other = 0; other < MOST_CREW; other++) {
        scapegoats |= (uint32_t)!is_in(table->alibis[other], table->scene) << other;
    }
    int scapegoat = draw_from(scapegoats & table->present & ~own->killers, random);
    if (scapegoat != NOBODY) {
        say(table, (statement){.kind = SAW_ELSEWHERE,
                               .speaker = own->self,
                               .subject = scapegoat,
                               .room = table->scene,
                               .time = table->since + (table->now - table->since) / 2,
                               .is_lie = true});
    }
    return scapegoat != NOBODY;
}

// One sighting, the gravest. A killer tells on no killer.
void tell_of_others(inquest *table, const recollection *own, uint64_t *random) {
    if (must_hide(table, own) && random_below(random, 100) < CHANCE_TO_FRAME &&
        frame_someone(table, own, random)) {
        return;
    }
    uint32_t subjects = table->present & ~(1U << own->self) & ~(own->lies ? own->killers : 0);
    statement gravest = {.time = NEVER};
    for (int subject = 0; subject < MOST_CREW; subject++) {
        statement found = evidence_on(table, own, subject);
        if (is_in(subjects, subject) && gravity_of(table, &found) > gravity_of(table, &gravest)) {
            gravest = found;
        }
    }
    if (gravest.time != NEVER) {
        say(table, gravest);
    }
}

// A killer who was seen turns the charge on the first witness.
void answer_accusation(inquest *table, const recollection *own, uint64_t *random) {
    (void)random;
    for (int i = 0; i < table->statement_count && own->lies; i++) {
        statement charge = table->said[i];
        if (charge.kind == SAW_KILL && charge.subject == own->self) {
            charge.subject = charge.speaker;
            charge.speaker = own->self;
            charge.is_lie = true;
            say(table, charge);
            return;
        }
    }
}
