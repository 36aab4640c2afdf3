// How a crewmate votes. A killer reckons as an innocent with its story would, but spares those
// whom it has seen to be killers.
#include "deduction/rules/inquest.h"

// In points of suspicion.
#define HUNCH 1.0F
#define WAS_AT_SCENE 1.5F
#define BORNE_OUT (-0.3F)
#define CONTRADICTED 3.0F
#define ACCUSED 4.0F
#define QUARRELLED 2.0F // One of the two lies, and it may be the speaker.
#define CERTAIN 20.0F

#define SHARE_KEPT 0.5F

// Those who take part in a quarrel know who lies.
static void weigh_charge(const statement *charge, float points, recollection *own) {
    own->suspicion[charge->subject] += charge->speaker == own->self ? CERTAIN : points;
    own->suspicion[charge->speaker] += charge->subject == own->self ? CERTAIN : QUARRELLED;
}

static void weigh(const inquest *table, const statement *words, recollection *own) {
    if (words->kind == WAS_IN && words->speaker != table->caller) {
        own->suspicion[words->speaker] += is_in(words->rooms, table->scene) ? WAS_AT_SCENE : 0;
    } else if (words->kind == SAW) {
        own->suspicion[words->subject] += words->room != table->scene ? BORNE_OUT : 0;
    } else if (words->kind == SAW_ELSEWHERE) {
        weigh_charge(words, CONTRADICTED, own);
    } else if (words->kind == SAW_KILL) {
        weigh_charge(words, ACCUSED, own);
    }
}

int cast_vote(const inquest *table, recollection *own, uint64_t *random) {
    for (int i = 0; i < table->statement_count; i++) {
        weigh(table, &table->said[i], own);
    }
    uint32_t suspects = table->present & ~own->killers & ~(1U << own->self);
    int choice = NOBODY;
    float most = -INFINITY;
    for (int other = 0; other < MOST_CREW; other++) {
        float points = own->suspicion[other] + random_between(random, 0, HUNCH);
        if (is_in(suspects, other) && points > most) {
            choice = other;
            most = points;
        }
        own->suspicion[other] *= SHARE_KEPT;
    }
    return choice;
}
