#include "base/queue.h"

#include "base/assert.h"

#define PENDING (1U << EMG_ASKED | 1U << EMG_WORKING)

// Returns the first request from this one on that is in the queue and in one of the states, or
// NULL.
static inline emg_request *find(emg_request *request, emg_queue_id queue, uint32_t states) {
    while (request && (request->type->queue != queue || !(states >> request->state & 1))) {
        request = request->next;
    }
    return request;
}

EMG_NOINLINE static void serve_agent(emg_queue *queue, uint32_t place, emg_request *request,
                                     uint32_t states) {
    void *agent = NULL;
    for (emg_request *next; request; request = find(next, queue->id, states)) {
        const emg_request_type *type = request->type;
        next = request->next;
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
            emg_requests_end(&queue->requests[queue->line[place]], request);
        }
    }
}

static void serve_line(emg_queue *queue, uint32_t first, uint32_t states) {
    EMG_ASSERT(first < queue->count || first == 0);
    queue->is_cut_short = false;
    queue->oldest = EMG_FOREVER;
    for (uint32_t turn = 0, place = first; turn < queue->count; turn++) {
        emg_request *request = find(queue->requests[queue->line[place]].first, queue->id, states);
        if (request) {
            serve_agent(queue, place, request, states);
        }
        place = place + 1 < queue->count ? place + 1 : 0;
    }
}

void emg_queue_serve(emg_queue *queue) {
    serve_line(queue, queue->first, PENDING);
}

void emg_queue_review(emg_queue *queue) {
    serve_line(queue, 0, 1U << EMG_ANSWERED);
}
