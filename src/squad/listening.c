#include "squad/listening.h"

#include "squad/reports.h"
#include "squad/target_tracking.h"

// A body in view may go so long between two looks, and so between two reports.
#define LONGEST_GLANCE EMG_SECOND

// The squad takes nobody's word against a friend, or against one whom it has since seen harmless.
static bool knows_better(const emg_squad *squad, const emg_belief *facts) {
    for (uint32_t i = 0; i < squad->count; i++) {
        const emg_knowledge *knowledge = squad->members[i].knowledge;
        const emg_belief *own = emg_beliefs_find(&knowledge->beliefs, facts->body);
        if (emg_is_friend(knowledge, squad->teams, facts) ||
            (own && own->perceived_at > facts->perceived_at && emg_is_harmless(knowledge, own))) {
            return true;
        }
    }
    return emg_member_index(squad->hive, facts->body) < squad->hive->member_count;
}

// This function and the next return whether the message is worth passing on.
static bool hear_report(const emg_squad *squad, const emg_message *message) {
    emg_report report = {.facts = message->facts, .is_threat = message->is_threat};
    report.facts.source = EMERGE_SOURCE_REPORT;
    const emg_target *known = emg_find_target(squad->hive, report.facts.body);
    const bool is_wanted = known
                               ? report.facts.perceived_at >= known->reported_at + report.is_threat
                               : emg_is_contact(squad->hive, &report);
    if (!is_wanted || knows_better(squad, &report.facts)) {
        return false;
    }
    for (uint32_t i = 0; i < squad->count; i++) {
        emg_tell(&squad->members[i], &report.facts);
    }
    const bool is_news = emg_track_report(squad, &report);
    emg_target *target = emg_find_target(squad->hive, report.facts.body);
    if (target && is_news) {
        target->told_until = squad->now + emg_time_from((double)message->period) + LONGEST_GLANCE;
    }
    return is_news;
}

static bool hear_alarm(const emg_squad *squad, const emg_message *message) {
    emg_hivemind *hive = squad->hive;
    if (message->facts.perceived_at <= hive->alarm_heard_of) {
        return false;
    }
    hive->alarm_heard_of = message->facts.perceived_at;
    if (message->alert >= hive->alert) {
        emg_set_alert(squad, message->alert, &message->facts);
    }
    return true;
}

// Nothing arrives at the moment that it was sent, so the order of the hiveminds does not show.
static bool is_due(const emg_radio *radio, uint32_t index, emg_time now) {
    const emg_time sent_at = radio->messages.items[index].sent_at;
    return sent_at < now && emg_is_due(sent_at + emg_time_from((double)radio->delay), now);
}

bool emg_has_message_due(const emg_radio *radio, emg_time now) {
    return radio->messages.count > 0 && is_due(radio, 0, now);
}

void emg_take_messages(const emg_squad *squad, emg_radio *radio) {
    emg_message *messages = radio->messages.items;
    uint32_t due = 0;
    for (; due < radio->messages.count && is_due(radio, due, squad->now); due++) {
        if ((messages[due].alert ? hear_alarm : hear_report)(squad, &messages[due])) {
            emg_broadcast(squad, messages[due]);
        }
    }
    radio->messages.count -= due;
    memmove(messages, messages + due, radio->messages.count * sizeof *messages);
}
