#include "base/requests.h"

#include "base/assert.h"

#include <string.h>

static void free_chain(emg_request *request, emg_memory *memory) {
    while (request) {
        emg_request *next = request->next;
        emg_free(memory, request);
        request = next;
    }
}

void emg_requests_free(emg_requests *requests, emg_memory *memory) {
    free_chain(requests->first, memory);
    free_chain(requests->spare, memory);
    *requests = (emg_requests){0};
}

static void transfer_request(emg_request *request, emg_stream *stream) {
    emg_stream_u32(stream, &request->owner);
    emg_stream_u8(stream, &request->state);
    emg_stream_bool(stream, &request->is_kept);
    emg_stream_time(stream, &request->asked_at);
    emg_stream_check(stream, request->state <= EMG_FAILED, "request");
    if (request->type->transfer) {
        request->type->transfer(request, stream);
    }
}

// Returns NULL at the end of the list, or on a failure.
static emg_request *load_request(emg_requests *requests, const emg_request_type *const *types,
                                 emg_stream *stream) {
    uint8_t id = 0;
    emg_stream_u8(stream, &id);
    while (*types && (*types)->id != id) {
        types++;
    }
    const emg_request_type *type = *types;
    bool has_room = type && emg_requests_have_room(requests, type);
    if (!emg_stream_check(stream, id == 0 || has_room, "request") || !type) {
        return NULL;
    }
    emg_request *request = emg_requests_add(requests, stream->memory, type, 0, 0);
    emg_stream_allocated(stream, request != NULL);
    return request;
}

// Each request follows the id of its type, and an id of 0 ends the list.
void emg_requests_transfer(emg_requests *requests, const emg_request_type *const *types,
                           emg_stream *stream) {
    if (emg_stream_loading(stream)) {
        for (emg_request *request = load_request(requests, types, stream); request;
             request = load_request(requests, types, stream)) {
            transfer_request(request, stream);
        }
        return;
    }
    for (emg_request *request = requests->first; request; request = request->next) {
        emg_stream_u8(stream, &(uint8_t){request->type->id});
        transfer_request(request, stream);
    }
    emg_stream_u8(stream, &(uint8_t){0});
}

void emg_requests_shift(emg_requests *requests, emg_vec3 origin) {
    for (emg_request *request = requests->first; request; request = request->next) {
        if (request->type->shift) {
            request->type->shift(request, origin);
        }
    }
}

// Most agents only ever scan and walk. One that needs more gets room for a whole fight at once, so
// that a rare branch allocates nothing late in a game.
static bool make_room(emg_requests *requests, emg_memory *memory) {
    const uint32_t usual = 2;
    const uint32_t in_a_fight = 8;
    uint32_t held = 0;
    for (const emg_request *request = requests->first; request; request = request->next) {
        held++;
    }
    uint32_t wanted = held < usual ? usual : (held < in_a_fight ? in_a_fight : held + 1);
    for (emg_request *spare; held < wanted && (spare = emg_alloc(memory, 1, EMG_REQUEST_SIZE));
         held++) {
        spare->next = requests->spare;
        requests->spare = spare;
    }
    return held == wanted;
}

void *emg_requests_add(emg_requests *requests, emg_memory *memory, const emg_request_type *type,
                       emg_owner owner, emg_time now) {
    EMG_ASSERT(type->size >= sizeof(emg_request) && type->size <= EMG_REQUEST_SIZE);
    EMG_ASSERT(emg_requests_have_room(requests, type));
    if (!requests->spare && !make_room(requests, memory)) {
        return NULL;
    }
    emg_request *added = requests->spare;
    requests->spare = added->next;

    emg_request **link = &requests->first;
    while (*link && (*link)->type->id <= type->id) {
        EMG_ASSERT((*link)->type == type || (*link)->type->id != type->id);
        link = &(*link)->next;
    }
    memset(added, 0, EMG_REQUEST_SIZE);
    *added = (emg_request){*link, type, now, owner, EMG_ASKED, false, 0};
    *link = added;
    return added;
}

void *emg_requests_replace(emg_requests *requests, emg_memory *memory, const emg_request_type *type,
                           emg_owner owner, emg_time now) {
    emg_requests_end(requests, emg_requests_first(requests, type));
    return emg_requests_add(requests, memory, type, owner, now);
}

static void unlink_request(emg_requests *requests, emg_request **link) {
    emg_request *ended = *link;
    *link = ended->next;
    ended->next = requests->spare;
    requests->spare = ended;
}

void emg_requests_end(emg_requests *requests, void *request) {
    emg_request **link = &requests->first;
    while (request && *link != request) {
        EMG_ASSERT(*link);
        link = &(*link)->next;
    }
    if (request) {
        unlink_request(requests, link);
    }
}

void emg_requests_withdraw(emg_requests *requests, emg_queue_id queue) {
    for (emg_request **link = &requests->first; *link;) {
        if ((*link)->type->queue == queue) {
            unlink_request(requests, link);
        } else {
            link = &(*link)->next;
        }
    }
}

void emg_requests_release(emg_requests *requests, emg_owner owner) {
    EMG_ASSERT(owner != EMG_OWNER_AGENT);
    for (emg_request **link = &requests->first; *link;) {
        if ((*link)->owner == owner && !(*link)->is_kept) {
            unlink_request(requests, link);
        } else {
            link = &(*link)->next;
        }
    }
}

void emg_requests_release_tree(emg_requests *requests) {
    for (emg_request **link = &requests->first; *link;) {
        if ((*link)->owner != EMG_OWNER_AGENT) {
            unlink_request(requests, link);
        } else {
            link = &(*link)->next;
        }
    }
}

void *emg_requests_find(const emg_requests *requests, const emg_request_type *type,
                        emg_owner owner) {
    emg_request *request = emg_requests_first(requests, type);
    while (request && request->owner != owner) {
        request = emg_request_next(request);
    }
    return request;
}

uint32_t emg_requests_count(const emg_requests *requests, const emg_request_type *type) {
    uint32_t count = 0;
    for (const emg_request *request = emg_requests_first(requests, type); request;
         request = emg_request_next(request)) {
        count++;
    }
    return count;
}
