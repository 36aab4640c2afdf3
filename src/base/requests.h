// A request is a question that an agent cannot answer while it senses or decides, because the
// answer is costly or concerns other agents: a path, a claim, a choice of cover, a scan by sight.
//
// Each agent keeps its requests in one list, which saves them, shifts them and ends them with their
// owners. base/queue.h serves them.
#ifndef EMG_BASE_REQUESTS_H
#define EMG_BASE_REQUESTS_H

#include "base/stream.h"

// An owner is the node of an agent's tree that asked for something: its index plus 1.
typedef uint32_t emg_owner;
#define EMG_OWNER_AGENT 0U        // The request outlives every node.
#define EMG_OWNER_TREE UINT32_MAX // The request ends when the whole tree is halted.

typedef enum emg_request_state {
    EMG_ASKED,
    EMG_WORKING, // A part of the work is done, and the question must now stay as it is.
    EMG_ANSWERED,
    EMG_FAILED
} emg_request_state;

// The queues are served in this order. A queue's comment says what its `serve` functions are given.
typedef enum emg_queue_id {
    EMG_QUEUE_SENSES,  // an emg_observer
    EMG_QUEUE_CLAIMS,  // an emg_tactician
    EMG_QUEUE_TACTICS, // an emg_tactician
    EMG_QUEUE_PERMITS, // an emg_member
    EMG_QUEUE_SQUAD,   // an emg_member
    EMG_QUEUE_ALARMS,  // an emg_member
    EMG_QUEUE_PATHS,   // an emg_mover
    EMG_QUEUE_NONE     // is never served
} emg_queue_id;

// The struct of each kind of request starts with this, and has at most EMG_REQUEST_SIZE bytes.
typedef struct emg_request {
    struct emg_request *next;
    const struct emg_request_type *type;
    emg_time asked_at;
    emg_owner owner;
    uint8_t state;
    bool is_kept; // It outlasts its node's run, for as long as base/failures.h says.
    uint8_t tier; // It has proved this dear, in a queue that has tiers. Its kind saves this.
} emg_request;

enum {
    EMG_REQUEST_SIZE = 96
};

typedef struct emg_request_type {
    uint8_t id; // Snapshots hold it, and an agent's requests are served in its order.
    uint8_t queue;
    uint8_t size;
    uint8_t max_count;     // for one agent
    bool is_charged;       // It waits for the next tick once its queue's budget is spent.
    bool is_notice;        // Nobody reads its answer, so it ends as soon as it has one.
    emg_time retry_period; // for which a failure is believed, if nothing is known to change
    // Works on a request, takes the cost from `budget` and sets the state. It returns false if the
    // budget has cut it short.
    bool (*serve)(void *agent, void *request, int64_t *budget);
    // These two cover the kind's own fields, and may be NULL.
    void (*transfer)(void *request, emg_stream *stream);
    void (*shift)(void *request, emg_vec3 origin);
} emg_request_type;

#define EMG_DECLARE_REQUEST(name) extern const emg_request_type name;

// The list is in the order of the types' ids, and then of asking. A request keeps its address for
// as long as it stands. All zero is an empty list.
typedef struct emg_requests {
    emg_request *first;
    emg_request *spare; // Ended requests are kept, so that a steady tick allocates nothing.
} emg_requests;

void emg_requests_free(emg_requests *requests, emg_memory *memory);
// `types` lists every kind, up to a NULL.
void emg_requests_transfer(emg_requests *requests, const emg_request_type *const *types,
                           emg_stream *stream);
void emg_requests_shift(emg_requests *requests, emg_vec3 origin);

// Adds a request whose own fields are zero. It returns NULL if memory ran out.
void *emg_requests_add(emg_requests *requests, emg_memory *memory, const emg_request_type *type,
                       emg_owner owner, emg_time now);
// Does the same for a kind of which an agent has one at a time, and ends the one that it had.
void *emg_requests_replace(emg_requests *requests, emg_memory *memory, const emg_request_type *type,
                           emg_owner owner, emg_time now);

// Ends a request, unless that is NULL.
void emg_requests_end(emg_requests *requests, void *request);
// Ends all the requests that belong to a queue.
void emg_requests_withdraw(emg_requests *requests, emg_queue_id queue);
// Ends all the requests of an owner, but for those that are kept.
void emg_requests_release(emg_requests *requests, emg_owner owner);
// Ends all the requests of a tree and of its nodes.
void emg_requests_release_tree(emg_requests *requests);

// Returns the first request of a kind, or NULL.
static inline void *emg_requests_first(const emg_requests *requests, const emg_request_type *type) {
    emg_request *request = requests->first;
    while (request && request->type != type) {
        request = request->next;
    }
    return request;
}

// Returns the next request of the same kind, or NULL.
static inline void *emg_request_next(const emg_request *request) {
    return request->next && request->next->type == request->type ? request->next : NULL;
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define EMG_EACH_REQUEST(Struct, each, requests, type)                                             \
    for (Struct *each = emg_requests_first(requests, type); each;                                  \
         each = emg_request_next(&each->request))
// NOLINTEND(bugprone-macro-parentheses)

// Returns an owner's request of a kind, or NULL.
void *emg_requests_find(const emg_requests *requests, const emg_request_type *type,
                        emg_owner owner);
uint32_t emg_requests_count(const emg_requests *requests, const emg_request_type *type);

static inline bool emg_requests_have_room(const emg_requests *requests,
                                          const emg_request_type *type) {
    return emg_requests_count(requests, type) < type->max_count;
}

static inline bool emg_is_pending(const emg_request *request) {
    return request->state <= EMG_WORKING;
}

static inline void emg_request_answer(emg_request *request, bool succeeded) {
    request->state = succeeded ? EMG_ANSWERED : EMG_FAILED;
}

#endif
