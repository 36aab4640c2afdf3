#include "squad/reports.h"

#include "squad/target_tracking.h"

// While reports are delayed, one body gives a new one no more often than this.
#define REPORT_PERIOD (EMG_SECOND / 10)

// The sender of a report matters only if sharing has a range.
static emg_report *newest_like(const emg_hivemind *hive, const emg_report *report) {
    for (uint32_t i = hive->reports.count; i-- > 0;) {
        emg_report *old = &hive->reports.items[i];
        if (old->facts.body == report->facts.body && old->facts.source == report->facts.source &&
            (hive->desc.share_range == 0 || old->sender == report->sender)) {
            return old;
        }
    }
    return NULL;
}

void emg_send_report(const emg_squad *squad, const emg_member *sender, const emg_belief *facts,
                     bool is_threat) {
    emg_hivemind *hive = squad->hive;
    const emg_self *self = &sender->knowledge->self;
    emg_report report = {*facts, self->id, self->position, squad->now, .is_threat = is_threat};
    emg_report *old = newest_like(hive, &report);
    if (old && old->facts.perceived_at == squad->now) {
        old->is_threat |= is_threat;
        return;
    }
    if (old && !emg_is_due(old->opened_at + REPORT_PERIOD, squad->now)) {
        report.opened_at = old->opened_at;
        *old = report;
        return;
    }
    // The first report of its kind is never replaced, so that it arrives on time.
    report.opened_at -= old ? 0 : REPORT_PERIOD;
    emg_report *added =
        hive->reports.count < EMG_MAX_REPORTS ? EMG_PUSH(squad->memory, &hive->reports) : NULL;
    if (added) {
        *added = report;
    } else {
        EMG_FAULT(squad->events, self->id, "%d reports are on their way, or memory ran out",
                  EMG_MAX_REPORTS);
    }
}

static bool is_member(const emg_squad *squad, emerge_id body) {
    return emg_member_index(squad->hive, body) < squad->hive->member_count;
}

static void report_sightings(const emg_squad *squad, const emg_member *member, emg_time dt) {
    const emg_beliefs *beliefs = &member->knowledge->beliefs;
    for (uint32_t i = 0; i < beliefs->count; i++) {
        emg_belief *belief = &beliefs->items[i];
        belief->in_view &= (uint8_t)~EMG_COVER_IN_VIEW;
        if (belief->hostile && is_member(squad, belief->body)) {
            belief->hostile = false;
        }
        if (dt > 0) {
            belief->marks &= (uint16_t)~EMG_MARK_REPORTED;
        }
        if (belief->in_view && belief->perceived_at == squad->now &&
            !(belief->marks & EMG_MARK_REPORTED) &&
            !emg_is_friend(member->knowledge, squad->teams, belief) &&
            !is_member(squad, belief->body)) {
            belief->marks |= EMG_MARK_REPORTED;
            emg_send_report(squad, member, belief,
                            emg_is_threat(member->knowledge, squad->teams, belief));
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

void emg_gather_reports(const emg_squad *squad, emg_time dt) {
    for (const emg_member *member = squad->members; member < squad->members + squad->count;
         member++) {
        const emg_noises *noises = &member->knowledge->noises;
        report_sightings(squad, member, dt);
        for (uint32_t i = 0; i < noises->count; i++) {
            emg_noise *noise = &noises->items[i];
            if (noise->heard_at == squad->now && !noise->is_reported) {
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
static emg_belief *update(emg_belief *belief, const emg_belief *facts) {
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
        belief->tags = was_seen ? facts->tags : belief->tags | facts->tags;
        belief->team = was_seen ? facts->team : belief->team;
    }
    return belief;
}

emg_belief *emg_tell(const emg_member *member, const emg_belief *facts) {
    emg_attention attention;
    open_attention(&attention, member);
    return update(admit(&attention, facts), facts);
}

static bool reaches(const emg_report *report, const emg_member *member) {
    const emg_self *self = &member->knowledge->self;
    return report->is_delivered && report->facts.body && report->facts.body != self->id &&
           emg_is_in_share_range(member->squad->hive, self->position, report->from);
}

// The bodies that the member knows come first, so that a full memory is surveyed once for all the
// others.
static void brief(const emg_member *member, emg_report *reports, uint32_t count) {
    for (emg_report *report = reports; report < reports + count; report++) {
        report->is_of_stranger =
            reaches(report, member) &&
            !update(emg_beliefs_find(&member->knowledge->beliefs, report->facts.body),
                    &report->facts);
    }
    emg_attention attention;
    open_attention(&attention, member);
    for (const emg_report *report = reports; report < reports + count; report++) {
        if (report->is_of_stranger) {
            update(admit(&attention, &report->facts), &report->facts);
        }
    }
}

void emg_deliver_reports(const emg_squad *squad) {
    emg_hivemind *hive = squad->hive;
    emg_report *reports = hive->reports.items;
    const emg_time sent_by = squad->now - emg_time_from((double)hive->desc.share_delay);
    uint32_t end = 0; // after the last that is delivered
    for (uint32_t i = 0; i < hive->reports.count; i++) {
        reports[i].is_delivered = emg_is_due(reports[i].facts.perceived_at, sent_by) &&
                                  emg_find_member(squad, reports[i].sender);
        end = reports[i].is_delivered ? i + 1 : end;
    }
    for (uint32_t i = 0; end > 0 && i < squad->count; i++) {
        brief(&squad->members[i], reports, end);
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < hive->reports.count; i++) {
        if (reports[i].is_delivered) {
            emg_track_report(squad, &reports[i]);
        } else if (!emg_is_due(reports[i].facts.perceived_at, sent_by)) {
            reports[kept++] = reports[i];
        }
    }
    hive->reports.count = kept;
}
