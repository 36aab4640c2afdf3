#include "squad/target_tracking.h"

#include "squad/barks.h"
#include "squad/search_planning.h"

// A target that shows again within this time was never lost.
#define LOSS_DELAY (EMG_SECOND / 2)

static void tell_host(const emg_squad *squad, uint32_t type, const emg_target *target) {
    emerge_event event = {.type = type,
                          .agent = squad->id,
                          .other = target->facts.body,
                          .position = target->facts.position};
    emg_events_raise(squad->events, &event, NULL);
}

// If the level changes, `bark` is made, unless it is NULL.
static void go_to_alert(const emg_squad *squad, uint32_t alert, emerge_id barker,
                        const char *bark) {
    emg_hivemind *hive = squad->hive;
    hive->alert_renewed_at = squad->now;
    if (alert == EMERGE_ALERT_LOW) {
        hive->target_count = 0;
        emg_end_duties(hive);
        while (hive->searches.count > 0) {
            emg_searches_end(&hive->searches, hive->searches.items);
        }
    }
    if (hive->alert == alert) {
        return;
    }
    hive->alert = alert;
    hive->alert_began_at = squad->now;
    emerge_event event = {.type = EMERGE_EVENT_ALERT,
                          .agent = squad->id,
                          .position = hive->marker,
                          .value = (float)alert};
    emg_events_raise(squad->events, &event, NULL);
    if (bark) {
        emg_make_bark(squad, barker, bark);
    }
}

static void drop_target(emg_hivemind *hive, emg_target *target) {
    emg_call_off_search(hive, target);
    emg_remove(hive->targets, &hive->target_count, (uint32_t)(target - hive->targets),
               sizeof *target);
}

// Returns NULL if the list is full of targets that are tracked.
static emg_target *add_target(emg_hivemind *hive, const emg_belief *facts) {
    emg_target *stalest = NULL;
    for (emg_target *old = hive->targets; old < hive->targets + hive->target_count; old++) {
        stalest =
            !old->is_tracked && (!stalest || old->contact_at < stalest->contact_at) ? old : stalest;
    }
    if (hive->target_count == EMERGE_MAX_TARGETS) {
        if (!stalest) {
            return NULL;
        }
        drop_target(hive, stalest);
    }
    hive->targets[hive->target_count] =
        (emg_target){.facts = *facts, .contact_at = -EMG_FOREVER, .reported_at = -EMG_FOREVER};
    return &hive->targets[hive->target_count++];
}

static const char *call_for(const emg_report *report) {
    if (report->facts.source == EMERGE_SOURCE_DAMAGE) {
        return "under_fire";
    }
    return report->sender ? "contact" : "reported";
}

// Late word of a contact from before its loss does not find a target again.
static void make_contact(const emg_squad *squad, emg_target *target, const emg_report *report) {
    emg_hivemind *hive = squad->hive;
    const bool is_fresh = report->facts.perceived_at > target->contact_at;
    if (report->facts.perceived_at >= target->contact_at) {
        target->contact_at = report->facts.perceived_at;
        target->witness = report->sender;
    }
    if (!target->is_tracked && is_fresh) {
        target->is_tracked = true;
        tell_host(squad, EMERGE_EVENT_TARGET_FOUND, target);
        emg_call_off_search(hive, target);
        go_to_alert(squad, EMERGE_ALERT_COMBAT, EMERGE_NONE, NULL);
        emg_make_bark(squad, report->sender, call_for(report));
    }
}

// In a fight, most nameless noises are the squad's own.
static void heed_disturbance(const emg_squad *squad, const emg_report *report, emg_target *target) {
    emg_hivemind *hive = squad->hive;
    bool is_blow = report->facts.source == EMERGE_SOURCE_DAMAGE;
    bool is_fighting = hive->alert == EMERGE_ALERT_COMBAT;
    if (target && !target->is_tracked) {
        emg_search_for_target(hive, target, &report->facts);
    }
    if (emg_is_tracking(hive) || (is_fighting && !is_blow && !target)) {
        return;
    }
    hive->marker = report->facts.position;
    if (!target) {
        emg_follow_clue(hive, &report->facts);
    }
    if (is_blow) {
        go_to_alert(squad, EMERGE_ALERT_COMBAT, report->sender, "under_fire");
    } else if (!is_fighting) {
        go_to_alert(squad, EMERGE_ALERT_HIGH, report->sender, "suspicious");
    }
}

static bool is_harmless(const emg_hivemind *hive, const emg_belief *facts) {
    return (facts->tags & hive->desc.harmless_tags) != 0;
}

static bool is_unfair(const emg_belief *facts) {
    return facts->source == EMERGE_SOURCE_COVER || facts->source == EMERGE_SOURCE_GRACE;
}

bool emg_is_contact(const emg_hivemind *hive, const emg_report *report) {
    const emg_belief *facts = &report->facts;
    return report->is_threat && facts->body && facts->source != EMERGE_SOURCE_HEARING &&
           !is_unfair(facts) && !is_harmless(hive, facts);
}

bool emg_track_report(const emg_squad *squad, const emg_report *report) {
    emg_hivemind *hive = squad->hive;
    const emg_belief *facts = &report->facts;
    bool is_noise = facts->source == EMERGE_SOURCE_HEARING;
    bool is_contact = emg_is_contact(hive, report);
    bool is_news = false;
    emg_target *target = emg_find_target(hive, facts->body);
    target = target || !is_contact ? target : add_target(hive, facts);
    // A sound says less than any other report of the same moment. Grace and cover tell only a
    // place.
    if (target && facts->perceived_at >= target->facts.perceived_at + is_noise) {
        const uint64_t tags = is_unfair(facts) ? target->facts.tags : facts->tags;
        is_news = (tags & hive->desc.harmless_tags) && !is_harmless(hive, &target->facts);
        target->facts = *facts;
        target->facts.tags = tags;
        hive->marker = target->is_tracked || is_contact ? facts->position : hive->marker;
    }
    if (target && is_contact) {
        is_news = facts->perceived_at > target->reported_at;
        target->reported_at = is_news ? facts->perceived_at : target->reported_at;
        make_contact(squad, target, report);
    } else if (is_noise || facts->source == EMERGE_SOURCE_DAMAGE) {
        heed_disturbance(squad, report, target);
    }
    return is_news;
}

bool emg_is_seen(const emg_squad *squad, emg_target *target) {
    for (const emg_member *member = squad->members; member < squad->members + squad->count;
         member++) {
        const emg_belief *belief =
            emg_beliefs_find(&member->knowledge->beliefs, target->facts.body);
        if (belief && (belief->in_view & ~EMG_COVER_IN_VIEW) &&
            emg_is_threat(member->knowledge, squad->teams, belief)) {
            target->contact_at = squad->now;
            target->witness = member->knowledge->self.id;
            return true;
        }
    }
    return false;
}

static void lose(const emg_squad *squad, emg_target *target, emg_time overshoot) {
    target->is_tracked = false;
    tell_host(squad, EMERGE_EVENT_TARGET_LOST, target);
    emg_search_for_target(squad->hive, target, &target->facts);
    if (!emg_is_tracking(squad->hive)) {
        squad->hive->alert_renewed_at = squad->now - overshoot;
        squad->hive->marker = target->facts.position;
        emg_make_bark(squad, target->witness, "lost");
    }
}

static void drop_the_harmless(const emg_squad *squad) {
    for (uint32_t i = squad->hive->target_count; i-- > 0;) {
        const emg_target *target = &squad->hive->targets[i];
        if (!is_harmless(squad->hive, &target->facts)) {
            continue;
        }
        if (target->is_tracked) {
            tell_host(squad, EMERGE_EVENT_TARGET_LOST, target);
        }
        emg_forget_target(squad, target->facts.body);
    }
}

void emg_update_tracking(const emg_squad *squad, emg_time dt) {
    drop_the_harmless(squad);
    emg_hivemind *hive = squad->hive;
    const emerge_hivemind_desc *desc = &hive->desc;
    emg_time grace = emg_time_from((double)desc->grace);
    emg_time patience =
        (grace > LOSS_DELAY ? grace : LOSS_DELAY) + emg_time_from((double)desc->share_delay);
    for (emg_target *target = hive->targets; target < hive->targets + hive->target_count;
         target++) {
        emg_time lost_at = target->contact_at + patience;
        lost_at = target->told_until > lost_at ? target->told_until : lost_at;
        if (target->is_tracked && emg_is_due(lost_at, squad->now)) {
            lose(squad, target, emg_overshoot(lost_at, squad->now, dt));
        }
    }
    emg_review_searches(hive, squad->now);
    bool is_fighting = hive->alert == EMERGE_ALERT_COMBAT;
    emg_time span = emg_time_from((double)(is_fighting ? desc->combat_time : desc->search_time));
    emg_time ends_at = hive->alert_renewed_at + span;
    if (emg_is_tracking(hive)) {
        go_to_alert(squad, EMERGE_ALERT_COMBAT, EMERGE_NONE, NULL);
    } else if (hive->alert != EMERGE_ALERT_LOW && emg_is_due(ends_at, squad->now)) {
        const char *search = hive->searches.count > 0 ? "search" : NULL;
        go_to_alert(squad, hive->alert - 1, EMERGE_NONE, is_fighting ? search : "calm");
        hive->alert_renewed_at -= emg_overshoot(ends_at, squad->now, dt);
    }
}

void emg_set_alert(const emg_squad *squad, uint32_t alert, const emg_belief *clue) {
    if (clue && !emg_is_tracking(squad->hive)) {
        squad->hive->marker = clue->position;
        emg_follow_clue(squad->hive, clue);
    }
    go_to_alert(squad, alert, EMERGE_NONE, NULL);
}

// The marker goes to the target that was lost last, if any is left.
void emg_forget_target(const emg_squad *squad, emerge_id body) {
    emg_hivemind *hive = squad->hive;
    emg_mail_withdraw(&hive->mail, body);
    emg_target *target = emg_find_target(hive, body);
    if (!target) {
        return;
    }
    drop_target(hive, target);
    const emg_target *newest = NULL;
    for (target = hive->targets; target < hive->targets + hive->target_count; target++) {
        newest = !newest || target->contact_at > newest->contact_at ? target : newest;
    }
    if (newest && !emg_is_tracking(hive)) {
        hive->marker = emg_marker_of(hive, newest);
    }
}
