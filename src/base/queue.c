#include "base/queue.h"

#include "base/assert.h"

#define PENDING (1U << EMG_ASKED | 1U << EMG_WORKING)

static void serve_agent(emg_queue *queue, uint32_t place, uint32_t states) {
    emg_requests *requests = &queue->requests[queue->line[place]];
    void *agent = NULL;
    emg_request *next;
    for (emg_request *request = requests->first; request; request = next) {
        const emg_request_type *type = request->type;
        next = request->next;
        if (type->queue != queue->id || !(states >> request->state & 1)) {
            continue;
        }
        if (!(type->is_charged && queue->is_cut_short)) {
            agent = agent ? agent : queue->open(queue->context, place);
            if (!type->serve(agent, request, &queue->budget)) {
                EMG_ASSERT(type->is_charged && emg_is_pending(request));
                queue->is_cut_short = true;
                queue->cut_short_at = place;
            }
        }
        if (emg_is_pending(request)) {
            queue->oldest = request->asked_at < queue->oldest ? request->asked_at : queue->oldest;
        } else if (type->is_notice) {
            emg_requests_end(requests, request);
        }
    }
}

static void serve_line(emg_queue *queue, uint32_t first, uint32_t states) {
    EMG_ASSERT(first < queue->count || first == 0);
    queue->is_cut_short = false;
    queue->oldest = EMG_FOREVER;
    for (uint32_t turn = 0, place = first; turn < queue->count; turn++) {
        serve_agent(queue, place, states);
        place = place + 1 < queue->count ? place + 1 : 0;
    }
}

void emg_queue_serve(emg_queue *queue) {
    serve_line(queue, queue->first, PENDING);
}

void emg_queue_review(emg_queue *queue) {
    serve_line(queue, 0, 1U << EMG_ANSWERED);
}
