#include "squad/shared_marks.h"

#include "know/marking.h"
#include "squad/requests.h"

bool emg_send_marking(emg_hivemind *hive, emg_memory *memory, const emg_self *sender,
                      const emg_marking *marking, emg_time now) {
    emg_mail *mail = &hive->mail;
    emg_sent_marking *sent =
        mail->markings.count < EMG_MAX_REPORTS ? EMG_PUSH(memory, &mail->markings) : NULL;
    if (sent) {
        *sent = (emg_sent_marking){*marking, sender->id, now, sender->position};
    }
    return sent != NULL;
}

static void deliver(const emg_squad *squad, const emg_sent_marking *sent) {
    for (uint32_t i = 0; i < squad->count; i++) {
        emg_knowledge *mate = squad->members[i].knowledge;
        if (mate->self.id != sent->sender && mate->self.id != sent->marking.body &&
            emg_is_in_share_range(squad->hive, mate->self.position, sent->from) &&
            !emg_apply_marking(&mate->beliefs, squad->memory, &sent->marking, squad->now)) {
            EMG_FAULT(squad->events, mate->self.id, "out of memory for a mark");
        }
    }
}

bool emg_deliver_markings(const emg_squad *squad) {
    emg_mail *mail = &squad->hive->mail;
    emg_sent_marking *sent = mail->markings.items;
    const emg_time sent_by = squad->now - emg_time_from((double)squad->hive->desc.share_delay);
    uint32_t due = 0;
    for (; due < mail->markings.count && emg_is_due(sent[due].sent_at, sent_by); due++) {
        if (emg_find_member(squad, sent[due].sender)) {
            deliver(squad, &sent[due]);
        }
    }
    if (due > 0) {
        mail->markings.count -= due;
        memmove(sent, sent + due, mail->markings.count * sizeof *sent);
    }
    return due > 0;
}

static bool serve(void *agent, void *request, int64_t *budget) {
    const emg_member *member = agent;
    const emg_squad *squad = member->squad;
    const emg_self *self = &member->knowledge->self;
    emg_marking_order *order = request;
    (void)budget;
    if (!emg_send_marking(squad->hive, squad->memory, self, &order->marking, squad->now)) {
        EMG_FAULT(squad->events, self->id, "%d marks are on their way, or memory ran out",
                  EMG_MAX_REPORTS);
    }
    order->request.state = EMG_ANSWERED;
    return true;
}

static void transfer(void *request, emg_stream *stream) {
    emg_marking_transfer(&((emg_marking_order *)request)->marking, stream);
}

const emg_request_type emg_marking_request = {
    .id = 68,
    .queue = EMG_QUEUE_SQUAD,
    .size = sizeof(emg_marking_order),
    .max_count = 64,
    .is_notice = true,
    .serve = serve,
    .transfer = transfer,
};
