#include "squad/duties.h"

#include "squad/absentees.h"

#define SETTLING_TIME (3 * EMG_SECOND) // after a change of target, in which a member does not swap
#define CLEARLY_FURTHER 1.5F           // times as far as another member
#define WORTH_OF_A_VIEW 1000.0F        // in metres of the way to a target

// A job is a target that needs members.
typedef struct job {
    emerge_id body;
    emg_vec3 place;
    emg_time known_at;
    uint32_t staff;
    uint32_t weight;
    bool is_tracked;
    bool is_fight; // It is tracked, or has only just been lost.
} job;

// A mate is a member, or an absentee whom the squad still counts on.
typedef struct mate {
    emg_duty *duty;
    job *job; // or NULL
    emg_vec3 position;
    const emg_beliefs *beliefs; // or NULL
} mate;

typedef struct split {
    job jobs[EMERGE_MAX_TARGETS];
    uint32_t job_count;
    mate mates[EMG_MAX_MATES];
    uint32_t mate_count;
    float speed; // that is expected of a mate
    emg_time now;
} split;

// Listing.

// A fight cools by the squad's newest contact and not by the clock. So those that end together cool
// together, when the alert falls, and the split does not change for each in turn.
static emg_time start_of_fighting(const emg_hivemind *hive) {
    emg_time newest = 0;
    for (uint32_t i = 0; i < hive->target_count; i++) {
        newest = hive->targets[i].contact_at > newest ? hive->targets[i].contact_at : newest;
    }
    return hive->alert == EMERGE_ALERT_COMBAT
               ? newest - emg_time_from((double)hive->desc.combat_time)
               : EMG_FOREVER;
}

// The jobs weigh the same, except that the fights together never weigh less than the others.
static void weigh_jobs(split *work) {
    uint32_t fights = 0;
    for (uint32_t i = 0; i < work->job_count; i++) {
        fights += work->jobs[i].is_fight;
    }
    const uint32_t others = work->job_count - fights;
    for (job *each = work->jobs; each < work->jobs + work->job_count; each++) {
        each->weight = fights == 0 ? 1 : (each->is_fight && others > fights ? others : fights);
    }
}

static void list_jobs(split *work, const emg_hivemind *hive) {
    const emg_time fighting_since = start_of_fighting(hive);
    work->job_count = 0;
    for (uint32_t i = 0; i < hive->target_count; i++) {
        const emg_target *target = &hive->targets[i];
        const emg_search *search = emg_search_for(&hive->searches, target->facts.body);
        if (target->is_tracked || search) {
            work->jobs[work->job_count++] =
                (job){.body = target->facts.body,
                      .place = emg_marker_of(hive, target),
                      .known_at = search ? search->since : target->contact_at,
                      .is_tracked = target->is_tracked,
                      .is_fight = target->is_tracked || target->contact_at >= fighting_since};
        }
    }
    weigh_jobs(work);
}

static void add_mate(split *work, emg_duty *duty, emg_vec3 position, const emg_beliefs *beliefs) {
    job *own = work->jobs;
    while (own < work->jobs + work->job_count && own->body != duty->target) {
        own++;
    }
    if (own < work->jobs + work->job_count) {
        own->staff++;
    } else {
        own = NULL;
        *duty = (emg_duty){0};
    }
    work->mates[work->mate_count++] = (mate){duty, own, position, beliefs};
}

// To leave out the fallen before they are missed would tell the others of their fall.
static void list_mates(split *work, const emg_squad *squad) {
    emg_hivemind *hive = squad->hive;
    work->mate_count = 0;
    for (uint32_t i = 0; i < squad->count; i++) {
        const emg_knowledge *knowledge = squad->members[i].knowledge;
        add_mate(work, &hive->duties[emg_member_index(hive, knowledge->self.id)],
                 knowledge->self.position, &knowledge->beliefs);
    }
    for (uint32_t i = 0; i < hive->absentees.count; i++) {
        emg_absentee *absentee = &hive->absentees.items[i];
        if (!emg_has_lapsed(squad, absentee)) {
            add_mate(work, &absentee->duty, absentee->self.position, NULL);
        }
    }
}

// Evening out.

static bool sees(const mate *who, const job *what) {
    const emg_belief *belief = who->beliefs && what && what->is_tracked
                                   ? emg_beliefs_find(who->beliefs, what->body)
                                   : NULL;
    return belief && emg_belief_is_seen(belief);
}

static void give(const split *work, mate *who, job *what, const char *reason) {
    if (who->job) {
        who->job->staff--;
    }
    what->staff++;
    who->job = what;
    const float walk = emg_distance(who->position, what->place) / work->speed;
    *who->duty = (emg_duty){what->body, work->now, work->now + emg_time_from((double)walk), reason};
}

static int urgency(const job *what, uint32_t staff) {
    return what->is_fight + (what->is_tracked && staff == 0);
}

// Returns whether one job needs a further member more than another, given so many members each.
static bool is_needier(const job *one, uint32_t staff, const job *other, uint32_t other_staff) {
    const uint32_t load = staff * other->weight;
    const uint32_t other_load = other_staff * one->weight;
    return load != other_load ? load < other_load
                              : urgency(one, staff) > urgency(other, other_staff);
}

static float cost_of(const mate *who, const job *what) {
    return emg_distance(who->position, what->place) +
           WORTH_OF_A_VIEW * (float)(sees(who, who->job) - sees(who, what));
}

// Returns the best placed of those who have no job, or else of those whom their job can spare.
static mate *find_recruit(split *work, const job *what) {
    mate *best = NULL;
    for (mate *who = work->mates; who < work->mates + work->mate_count; who++) {
        if (who->job && !is_needier(what, what->staff, who->job, who->job->staff - 1)) {
            continue;
        }
        const bool is_alike = best && !who->job == !best->job;
        if (!best || (is_alike ? cost_of(who, what) < cost_of(best, what) : !who->job)) {
            best = who;
        }
    }
    return best;
}

// Each move fills a greater need than it leaves, so the moves come to an end.
static void even_out(split *work) {
    for (;;) {
        job *neediest = work->jobs;
        for (job *each = work->jobs + 1; each < work->jobs + work->job_count; each++) {
            neediest = is_needier(each, each->staff, neediest, neediest->staff) ? each : neediest;
        }
        mate *recruit = find_recruit(work, neediest);
        if (!recruit) {
            return;
        }
        give(work, recruit, neediest, recruit->job ? "spared" : "free");
    }
}

// Swapping and taking turns.

static bool may_swap(const split *work, const mate *who) {
    return emg_is_due(who->duty->since + SETTLING_TIME, work->now) && !sees(who, who->job);
}

// A member who comes upon another's target takes it over from the furthest who does not see it.
static void swap_for(split *work, mate *finder, job *found) {
    float furthest = CLEARLY_FURTHER * emg_distance(finder->position, found->place);
    mate *relieved = NULL;
    for (mate *who = work->mates; who < work->mates + work->mate_count; who++) {
        const float distance = emg_distance(who->position, found->place);
        if (who->job == found && distance > furthest && may_swap(work, who)) {
            furthest = distance;
            relieved = who;
        }
    }
    if (relieved) {
        give(work, relieved, finder->job, "relieved");
        give(work, finder, found, "saw it");
    }
}

static void swap_finders(split *work) {
    for (mate *who = work->mates; who < work->mates + work->mate_count; who++) {
        for (job *each = work->jobs; each < work->jobs + work->job_count && may_swap(work, who);
             each++) {
            if (sees(who, each)) {
                swap_for(work, who, each);
            }
        }
    }
}

// A turn begins when the last of a job's members has arrived, and a new clue begins it again.
static bool has_had_turn(const split *work, const job *own, emg_time turn) {
    emg_time began_at = own->known_at;
    for (const mate *who = work->mates; who < work->mates + work->mate_count; who++) {
        if (who->job == own && who->duty->arrives_at > began_at) {
            began_at = who->duty->arrives_at;
        }
    }
    return emg_is_due(began_at + (turn > SETTLING_TIME ? turn : SETTLING_TIME), work->now);
}

static void hand_over(split *work, const job *own, job *next) {
    mate *best = NULL;
    for (mate *who = work->mates; who < work->mates + work->mate_count; who++) {
        best = who->job == own && (!best || cost_of(who, next) < cost_of(best, next)) ? who : best;
    }
    if (best) {
        give(work, best, next, "its turn");
    }
}

// Where the odd member would give one search twice the effort of another, they have him in turn.
// One part of the time is left for his walks between them.
static void take_turns(split *work, const emg_hivemind *hive) {
    const emg_time turn = emg_search_span(hive) / (work->job_count + 1);
    for (uint32_t index = 0; index < work->job_count; index++) {
        const job *own = &work->jobs[index];
        for (uint32_t i = 1; !own->is_fight && i < work->job_count; i++) {
            job *next = &work->jobs[(index + i) % work->job_count];
            if (!next->is_fight && 2 * next->staff <= own->staff && has_had_turn(work, own, turn)) {
                hand_over(work, own, next);
            }
        }
    }
}

void emg_split_squad(const emg_squad *squad) {
    split work;
    work.now = squad->now;
    work.speed = emg_max(squad->hive->desc.search_speed, 1);
    list_jobs(&work, squad->hive);
    if (work.job_count == 0) {
        emg_end_duties(squad->hive);
        return;
    }
    list_mates(&work, squad);
    even_out(&work);
    if (work.job_count > 1) {
        swap_finders(&work);
        take_turns(&work, squad->hive);
    }
}
