#include "squad/reports.h"

#include "know/door_beliefs.h"
#include "squad/target_tracking.h"

static void tell_of_overflow(const emg_squad *squad, emerge_id agent) {
    EMG_FAULT(squad->events, agent, "%d reports are on their way, or memory ran out",
              EMG_MAX_REPORTS);
}

// The sender of a report matters only if sharing has a range.
void emg_send_report(const emg_squad *squad, const emg_member *sender, const emg_belief *facts,
                     bool is_threat) {
    emg_hivemind *hive = squad->hive;
    const emg_self *self = &sender->knowledge->self;
    emg_report report = {0, *facts, self->id, squad->now, self->position, .is_threat = is_threat};
    // The sender's marks are its own, unless it shares them.
    report.facts.tags = emg_perceived_tags(&sender->knowledge->beliefs, facts);
    if (!emg_mail_post(&hive->mail, squad->memory, &report, hive->desc.share_range > 0)) {
        tell_of_overflow(squad, self->id);
    }
}

static bool is_member(const emg_squad *squad, emerge_id body) {
    return emg_member_index(squad->hive, body) < squad->hive->member_count;
}

static void report_sightings(const emg_squad *squad, const emg_member *member) {
    const emg_knowledge *knowledge = member->knowledge;
    emg_belief *end = EMG_END(&knowledge->beliefs);
    for (emg_belief *belief = knowledge->beliefs.items; belief < end; belief++) {
        if (belief->hostile && is_member(squad, belief->body)) {
            belief->hostile = false;
        }
        if (!belief->in_view) {
            continue;
        }
        belief->in_view &= (uint8_t)~EMG_COVER_IN_VIEW;
        if (belief->in_view && belief->perceived_at == squad->now &&
            !emg_is_friend(knowledge, squad->teams, belief) && !is_member(squad, belief->body)) {
            emg_send_report(squad, member, belief, emg_is_threat(knowledge, squad->teams, belief));
        }
    }
}

static void report_noise(const emg_squad *squad, const emg_member *member, const emg_noise *noise) {
    const emg_belief *maker = emg_beliefs_find(&member->knowledge->beliefs, noise->maker);
    bool is_blow = noise->source == EMERGE_SOURCE_DAMAGE;
    uint64_t alarming = squad->hive->desc.alarming_tags;
    if (noise->is_mates || (maker && emg_is_friend(member->knowledge, squad->teams, maker)) ||
        !(is_blow || alarming == UINT64_MAX || (noise->tags & alarming))) {
        return;
    }
    emg_belief facts = {.body = noise->maker,
                        .perceived_at = squad->now,
                        .position = noise->position,
                        .point = noise->position,
                        .awareness = 1,
                        .team = EMERGE_UNKNOWN_TEAM,
                        .hostile = is_blow};
    facts = maker ? *maker : facts;
    facts.source = noise->source;
    emg_send_report(squad, member, &facts,
                    is_blow || (maker && emg_is_threat(member->knowledge, squad->teams, maker)));
}

// The report of a door has a tag for its state, so that each change is news.
static void report_doors(const emg_squad *squad, const emg_member *member) {
    const emg_navigator *navigator = &member->knowledge->navigator;
    for (uint32_t i = 0; i < navigator->notes.count; i++) {
        emg_ground_note *note = &navigator->notes.items[i];
        if (note->is_unreported) {
            note->is_unreported = false;
            emg_send_report(squad, member,
                            &(emg_belief){.body = note->subject,
                                          .tags = 1U << note->state,
                                          .perceived_at = note->noted_at,
                                          .team = EMERGE_UNKNOWN_TEAM,
                                          .source = EMERGE_SOURCE_SIGHT},
                            false);
        }
    }
}

// What the member has learnt since is better than the report.
static void tell_of_door(const emg_member *member, const emg_belief *facts) {
    const emg_squad *squad = member->squad;
    const emg_feature *door =
        emg_features_find(squad->terrain->features, EMG_KIND_DOOR, facts->body);
    const emg_ground_note *own = emg_find_note(&member->knowledge->navigator, facts->body);
    const emg_learner learner = {member->knowledge->self.id, facts->perceived_at, squad->memory,
                                 squad->events};
    uint32_t state = EMERGE_DOOR_OPEN;
    while (state < EMERGE_DOOR_LOCKED && !(facts->tags >> state & 1)) {
        state++;
    }
    if (door && (!own || own->noted_at < facts->perceived_at)) {
        emg_learn_of_door(member->knowledge, &learner, door, state, EMG_DOOR_TOLD);
    }
}

void emg_gather_reports(const emg_squad *squad) {
    for (const emg_member *member = squad->members; member < squad->members + squad->count;
         member++) {
        const emg_noises *noises = &member->knowledge->noises;
        if (member->knowledge->beliefs.count > 0) {
            report_sightings(squad, member);
        }
        report_doors(squad, member);
        uint32_t first = noises->count;
        while (first > 0 && noises->items[first - 1].heard_at == squad->now) {
            first--;
        }
        for (uint32_t i = first; i < noises->count; i++) {
            emg_noise *noise = &noises->items[i];
            if (!noise->is_reported) {
                noise->is_reported = true;
                report_noise(squad, member, noise);
            }
        }
    }
}

// The member ranks a report as it would hold it: as hearsay about a body that it does not see.
static emg_belief *admit(emg_attention *attention, const emg_belief *facts) {
    emg_belief hearsay = *facts;
    hearsay.in_view = 0;
    hearsay.shows = false;
    hearsay.source = EMERGE_SOURCE_REPORT;
    return emg_attention_admit(attention, &hearsay);
}

static void open_attention(emg_attention *attention, const emg_member *member) {
    const emg_squad *squad = member->squad;
    emg_learner learner = {member->knowledge->self.id, squad->now, squad->memory, squad->events};
    emg_attention_open(attention, member->knowledge, &squad->minds, &learner);
}

// This does nothing for a `belief` that is NULL.
static emg_belief *update(const emg_member *member, emg_belief *belief, const emg_belief *facts) {
    if (!belief) {
        return NULL;
    }
    bool is_new = belief->source == 0;
    belief->noticed = true;
    belief->hostile |= facts->hostile;
    belief->awareness = emg_max(belief->awareness, facts->awareness);
    // What the member has from its own senses, or from a later time, is better than the report.
    if (is_new || (!emg_belief_is_live(belief) && belief->perceived_at < facts->perceived_at)) {
        bool is_unfair =
            facts->source == EMERGE_SOURCE_COVER || facts->source == EMERGE_SOURCE_GRACE;
        belief->source = is_unfair ? facts->source : EMERGE_SOURCE_REPORT;
        belief->perceived_at = facts->perceived_at;
        belief->position = facts->position;
        belief->velocity = facts->velocity;
        belief->point = facts->point;
        bool was_seen = facts->team != EMERGE_UNKNOWN_TEAM || facts->in_view;
        const emg_beliefs *beliefs = &member->knowledge->beliefs;
        emg_perceive_tags(beliefs, belief,
                          facts->tags | (was_seen ? 0 : emg_perceived_tags(beliefs, belief)));
        belief->team = was_seen ? facts->team : belief->team;
    }
    return belief;
}

emg_belief *emg_tell(const emg_member *member, const emg_belief *facts) {
    emg_attention attention;
    open_attention(&attention, member);
    return update(member, admit(&attention, facts), facts);
}

static bool reaches(const emg_report *report, const emg_member *member) {
    const emg_self *self = &member->knowledge->self;
    return report->facts.body && report->facts.body != self->id &&
           emg_is_in_share_range(member->squad->hive, self->position, report->from);
}

// The bodies that the member knows come first, so that a full memory is surveyed once for all the
// others.
static void brief(const emg_member *member, emg_report *reports, uint32_t count) {
    for (emg_report *report = reports; report < reports + count; report++) {
        report->is_of_stranger = false;
        if (!reaches(report, member)) {
            continue;
        }
        if (emg_id_kind(report->facts.body) == EMG_KIND_DOOR) {
            tell_of_door(member, &report->facts);
        } else {
            report->is_of_stranger =
                !update(member, emg_beliefs_find(&member->knowledge->beliefs, report->facts.body),
                        &report->facts);
        }
    }
    emg_attention attention;
    open_attention(&attention, member);
    for (const emg_report *report = reports; report < reports + count; report++) {
        if (report->is_of_stranger) {
            update(member, admit(&attention, &report->facts), &report->facts);
        }
    }
}

// Each hivemind's clock is set differently, which spreads their rounds over the ticks.
static bool is_round_due(const emg_squad *squad, emg_time dt) {
    const emg_time period = emg_time_from((double)squad->hive->desc.share_interval);
    const emg_time offset = (emg_time)(emg_scramble(emg_id_index(squad->id)) >> 32);
    return period == 0 || emg_beats_within(dt, squad->now + offset, period) > 0;
}

bool emg_deliver_reports(const emg_squad *squad, emg_time dt) {
    emg_mail *mail = &squad->hive->mail;
    if (mail->latest.count > 0 && is_round_due(squad, dt) &&
        !emg_mail_send_round(mail, squad->memory, squad->now)) {
        tell_of_overflow(squad, squad->id);
    }
    emg_report *reports = mail->sent.items;
    const emg_time sent_by = squad->now - emg_time_from((double)squad->hive->desc.share_delay);
    uint32_t due = 0;
    uint32_t count = 0; // of those whose senders are still there
    for (; due < mail->sent.count && emg_is_due(reports[due].sent_at, sent_by); due++) {
        if (emg_find_member(squad, reports[due].sender)) {
            reports[count++] = reports[due];
        }
    }
    for (uint32_t i = 0; count > 0 && i < squad->count; i++) {
        brief(&squad->members[i], reports, count);
    }
    for (uint32_t i = 0; i < count; i++) {
        if (emg_track_report(squad, &reports[i]) && squad->hive->radios.count > 0) {
            emg_broadcast(squad, (emg_message){.facts = reports[i].facts,
                                               .period = squad->hive->desc.share_interval,
                                               .is_threat = reports[i].is_threat});
        }
    }
    if (due > 0) {
        mail->sent.count -= due;
        memmove(reports, reports + due, mail->sent.count * sizeof *reports);
    }
    return count > 0;
}
