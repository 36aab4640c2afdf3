#include "sense/sight/learning.h"

typedef struct lesson {
    const emg_eyes *eyes;
    emg_sight_schedule *schedule;
    emg_beliefs *beliefs;
    const emg_learner *learner;
    emg_attention *attention;
} lesson;

// A body that has just come to show did so, on average, half way since the last look.
static float awareness_after(const lesson *pass, const emg_sighting *seen,
                             const emg_belief *belief) {
    const emg_sight_test *test = &seen->test;
    float notice_time = pass->eyes->desc->notice_time;
    float reach = pass->eyes->desc->range * test->clarity;
    float nearness = test->distance < reach ? 1 - test->distance / reach : 0;
    float pace = test->clarity * (test->number == 0 ? 1 : 0.5F) * (1 + 3 * nearness);
    float gain = pace * seen->elapsed * (belief->shows ? 1 : 0.5F);
    float before = emg_belief_awareness(pass->beliefs, belief, pass->learner->now);
    return gain >= notice_time ? 1 : emg_min(before + gain / notice_time, 1);
}

// The belief moves to the end, so that beliefs are in the order in which they came into sight.
static void announce(const lesson *pass, const emg_belief *belief) {
    if (belief == emg_tally_find(pass->beliefs, belief->body)) {
        return;
    }
    emg_belief_raise_event(emg_beliefs_move_to_end(pass->beliefs, belief), pass->learner,
                           EMERGE_EVENT_SEEN);
    emg_attention_refresh(pass->attention);
}

static void believe(const lesson *pass, const emg_sighting *seen, const emg_belief *facts,
                    emg_belief *belief) {
    belief->awareness = awareness_after(pass, seen, belief);
    belief->shows = true;
    belief->perceived_at = pass->learner->now;
    belief->position = facts->position;
    belief->velocity = pass->eyes->scene->bodies->items[seen->test.body].velocity;
    belief->point = seen->test.point;
    if (!emg_belief_is_pinned(belief)) {
        emg_perceive_tags(pass->beliefs, belief, facts->tags);
        belief->team = facts->team;
        belief->source = EMERGE_SOURCE_SIGHT;
    }
    bool is_caught = belief->awareness == 1 && !(belief->in_view & EMERGE_SENSE_SIGHT);
    belief->in_view |= is_caught ? EMERGE_SENSE_SIGHT : 0;
    belief->noticed |= is_caught;
    emg_schedule_record(pass->schedule, belief, seen->regard, pass->learner->now);
    if (is_caught) {
        announce(pass, belief);
    }
}

static void lose(const lesson *pass, const emg_sighting *seen) {
    emg_belief *belief = emg_beliefs_find(pass->beliefs, seen->body);
    emg_belief *record = belief ? belief : emg_tally_find(pass->beliefs, seen->body);
    if (!record || !(record->shows || seen->has_left)) {
        return;
    }
    if ((emg_hide_from_sight(record) || seen->has_left) && belief) {
        emg_belief_raise_event(belief, pass->learner, EMERGE_EVENT_LOST);
    }
    emg_schedule_record(pass->schedule, record, seen->regard, pass->learner->now);
    emg_attention_refresh(pass->attention);
}

static void learn(const lesson *pass, const emg_sighting *seen) {
    if (!seen->has_left && emg_test_shows(&seen->test)) {
        const emg_belief facts = emg_eyes_facts(pass->eyes, seen->test.body);
        emg_belief *belief = emg_attention_admit(pass->attention, &facts);
        if (belief) {
            believe(pass, seen, &facts, belief);
        }
    } else if (!seen->is_early) {
        lose(pass, seen);
    }
}

void emg_learn_by_sight(const emg_eyes *eyes, emg_sight_schedule *schedule,
                        const emg_sighting *sightings, uint32_t count) {
    const emg_observer *observer = eyes->observer;
    emg_attention attention;
    emg_attention_open(&attention, observer->knowledge, &observer->scene->minds,
                       &observer->learner);
    const lesson pass = {eyes, schedule, &observer->knowledge->beliefs, &observer->learner,
                         &attention};
    for (uint32_t i = 0; i < count; i++) {
        learn(&pass, &sightings[i]);
    }
}
