// A hivemind's mail holds the reports that are on their way. News is sent at once. A report that
// only repeats the last on its topic waits for the next round, and a newer one takes its place.
#ifndef EMG_SQUAD_MAIL_H
#define EMG_SQUAD_MAIL_H

#include "know/beliefs.h"

enum {
    EMG_MAX_REPORTS = 1 << 14
};

// A report holds what a member perceived. `facts.body` is none for a noise or a blow of no known
// maker.
typedef struct emg_report {
    uint64_t topic; // derived
    emg_belief facts;
    emerge_id sender;
    emg_time sent_at; // or when it was written, while it is unsent
    emg_vec3 from;
    bool is_threat;
    bool is_unsent;
    bool is_of_stranger; // This holds while it is being delivered.
} emg_report;

typedef EMG_ARRAY(emg_report) emg_reports;

typedef struct emg_sent_marking {
    emg_marking marking;
    emerge_id sender;
    emg_time sent_at;
    emg_vec3 from;
} emg_sent_marking;

// All zero is valid and empty.
typedef struct emg_mail {
    emg_reports sent;                     // the oldest first
    emg_reports latest;                   // on each topic that has not gone quiet
    EMG_ARRAY(uint8_t) fingerprints;      // of those topics
    EMG_ARRAY(emg_sent_marking) markings; // the oldest first
} emg_mail;

void emg_mail_free(emg_mail *mail, emg_memory *memory);
void emg_mail_transfer(emg_mail *mail, bool by_sender, emg_stream *stream);
void emg_mail_shift(emg_mail *mail, emg_vec3 origin);

// A topic is a body and a source, and also a sender if `by_sender`.
void emg_mail_name_topics(emg_mail *mail, bool by_sender);

// These two return false if there is no room.
bool emg_mail_post(emg_mail *mail, emg_memory *memory, emg_report *report, bool by_sender);
// Sends what has waited, and forgets the topics that have gone quiet.
bool emg_mail_send_round(emg_mail *mail, emg_memory *memory, emg_time now);

// Withdraws all reports of a body.
void emg_mail_withdraw(emg_mail *mail, emerge_id body);

#endif
