#include "squad/mail.h"

#include "base/fingerprints.h"
#include "base/random.h"
#include "base/timer.h"

// After so long a silence, a body is news again.
#define QUIET_AFTER (EMG_SECOND / 2)

void emg_mail_free(emg_mail *mail, emg_memory *memory) {
    emg_free(memory, mail->sent.items);
    emg_free(memory, mail->latest.items);
    emg_free(memory, mail->markings.items);
    emg_free(memory, mail->fingerprints.items);
}

static void transfer_reports(emg_reports *reports, emg_stream *stream) {
    EMG_STREAM_ARRAY(stream, reports, EMG_MAX_REPORTS);
    for (uint32_t i = 0; i < reports->count; i++) {
        emg_report *report = &reports->items[i];
        emg_belief_transfer(&report->facts, stream);
        emg_stream_u64(stream, &report->sender);
        emg_stream_vec3(stream, &report->from);
        emg_stream_time(stream, &report->sent_at);
        if (stream->version == 1) {
            report->sent_at = report->facts.perceived_at;
        }
        emg_stream_bool(stream, &report->is_threat);
        EMG_STREAM_SINCE(stream, 2, bool, &report->is_unsent, false);
    }
}

static void transfer_markings(emg_mail *mail, emg_stream *stream) {
    EMG_STREAM_ARRAY(stream, &mail->markings, EMG_MAX_REPORTS);
    for (uint32_t i = 0; i < mail->markings.count; i++) {
        emg_sent_marking *sent = &mail->markings.items[i];
        emg_marking_transfer(&sent->marking, stream);
        emg_stream_handle(stream, &sent->sender);
        emg_stream_time(stream, &sent->sent_at);
        emg_stream_vec3(stream, &sent->from);
    }
}

void emg_mail_transfer(emg_mail *mail, bool by_sender, emg_stream *stream) {
    transfer_reports(&mail->sent, stream);
    if (stream->version >= 2) {
        transfer_reports(&mail->latest, stream);
        transfer_markings(mail, stream);
    }
    if (emg_stream_loading(stream) &&
        emg_stream_allocated(stream, EMG_RESERVE(stream->memory, &mail->fingerprints,
                                                 EMG_FINGERPRINT_ROOM(mail->latest.count)))) {
        emg_mail_name_topics(mail, by_sender);
    }
}

static void shift_reports(emg_reports *reports, emg_vec3 origin) {
    for (uint32_t i = 0; i < reports->count; i++) {
        emg_belief_shift(&reports->items[i].facts, origin);
        reports->items[i].from = emg_shifted(reports->items[i].from, origin);
    }
}

void emg_mail_shift(emg_mail *mail, emg_vec3 origin) {
    shift_reports(&mail->sent, origin);
    shift_reports(&mail->latest, origin);
    for (uint32_t i = 0; i < mail->markings.count; i++) {
        mail->markings.items[i].from = emg_shifted(mail->markings.items[i].from, origin);
    }
}

static uint64_t topic_of(const emg_report *report, bool by_sender) {
    const uint64_t odd = UINT64_C(0x9e3779b97f4a7c15);
    return report->facts.body + (by_sender ? emg_scramble(report->sender) : 0) +
           odd * report->facts.source;
}

void emg_mail_name_topics(emg_mail *mail, bool by_sender) {
    for (uint32_t i = 0; i < mail->latest.count; i++) {
        mail->latest.items[i].topic = topic_of(&mail->latest.items[i], by_sender);
        mail->fingerprints.items[i] = (uint8_t)mail->latest.items[i].topic;
    }
}

static bool append(emg_reports *reports, emg_memory *memory, const emg_report *report) {
    emg_report *added = reports->count < EMG_MAX_REPORTS ? EMG_PUSH(memory, reports) : NULL;
    if (added) {
        *added = *report;
    }
    return added != NULL;
}

static bool open_topic(emg_mail *mail, emg_memory *memory, const emg_report *report) {
    const uint32_t place = mail->latest.count;
    if (!EMG_RESERVE(memory, &mail->fingerprints, EMG_FINGERPRINT_ROOM(place + 1))) {
        return false;
    }
    mail->fingerprints.items[place] = (uint8_t)report->topic;
    return append(&mail->latest, memory, report);
}

// Members may tell different things of one body, so only a report that adds something is news. A
// sound adds nothing.
static bool is_news(const emg_report *report, const emg_report *last) {
    const emg_belief *facts = &report->facts;
    return facts->source != EMERGE_SOURCE_HEARING &&
           (report->is_threat > last->is_threat || facts->hostile > last->facts.hostile ||
            (facts->tags & ~last->facts.tags) != 0 ||
            (facts->team != last->facts.team && facts->team != EMERGE_UNKNOWN_TEAM));
}

bool emg_mail_post(emg_mail *mail, emg_memory *memory, emg_report *report, bool by_sender) {
    report->topic = topic_of(report, by_sender);
    const uint32_t place =
        emg_find_by_fingerprint(mail->fingerprints.items, mail->latest.items, sizeof *report,
                                mail->latest.count, report->topic);
    if (place == mail->latest.count) {
        return open_topic(mail, memory, report) && append(&mail->sent, memory, report);
    }
    emg_report *last = &mail->latest.items[place];
    if (is_news(report, last)) {
        *last = *report;
        return append(&mail->sent, memory, report);
    }
    if (last->sent_at < report->sent_at) {
        *last = *report;
        last->is_unsent = true;
    }
    return true;
}

static void keep_topic(emg_mail *mail, uint32_t *kept, const emg_report *report) {
    mail->fingerprints.items[*kept] = (uint8_t)report->topic;
    mail->latest.items[(*kept)++] = *report;
}

bool emg_mail_send_round(emg_mail *mail, emg_memory *memory, emg_time now) {
    bool has_room = true;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < mail->latest.count; i++) {
        emg_report *report = &mail->latest.items[i];
        if (report->is_unsent) {
            report->is_unsent = false;
            report->sent_at = now;
            has_room &= append(&mail->sent, memory, report);
        }
        if (!emg_is_due(report->sent_at + QUIET_AFTER, now)) {
            keep_topic(mail, &kept, report);
        }
    }
    mail->latest.count = kept;
    return has_room;
}

void emg_mail_withdraw(emg_mail *mail, emerge_id body) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < mail->latest.count; i++) {
        if (mail->latest.items[i].facts.body != body) {
            keep_topic(mail, &kept, &mail->latest.items[i]);
        }
    }
    mail->latest.count = kept;
    for (uint32_t i = mail->sent.count; i-- > 0;) {
        if (mail->sent.items[i].facts.body == body) {
            EMG_REMOVE(&mail->sent, i);
        }
    }
}
