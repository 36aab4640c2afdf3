// Assignments share out the places of a search, so that no two members look in the same one.
#include "squad/dead_ends.h"
#include "squad/requests.h"
#include "squad/search.h"

// Returns NULL if the assignment is from a search that has ended.
static emg_search_place *place_of(const emg_hivemind *hive, const emg_assignment *assignment) {
    const emg_search *search = emg_search_numbered(&hive->searches, assignment->search);
    return search && assignment->place < search->places.count
               ? &search->places.items[assignment->place]
               : NULL;
}

static uint32_t list_taken(const emg_squad *squad, emg_vec3 *taken) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < squad->count; i++) {
        const emg_assignment *other =
            emg_requests_first(squad->members[i].requests, &emg_assignment_request);
        const emg_search_place *place =
            other && other->request.state == EMG_ANSWERED ? place_of(squad->hive, other) : NULL;
        if (place) {
            taken[count++] = place->position;
        }
    }
    for (uint32_t i = 0; i < squad->hive->absentees.count; i++) {
        const emg_absentee *mate = &squad->hive->absentees.items[i];
        const emg_search_place *place =
            place_of(squad->hive, &(emg_assignment){.search = mate->search, .place = mate->place});
        if (place) {
            taken[count++] = place->position;
        }
    }
    return count;
}

static bool pick_in(const emg_member *member, emg_search *search, emg_assignment *assignment) {
    emg_vec3 taken[EMG_MAX_MATES];
    uint32_t count = list_taken(member->squad, taken);
    emg_place_set ruled_out = {0};
    emg_rule_out_places(member, search, &ruled_out);
    bool found =
        emg_search_pick(&member->squad->hive->searches, search, &ruled_out,
                        member->knowledge->self.position, taken, count, &assignment->place);
    assignment->search = search->number;
    assignment->likelihood = found ? search->places.items[assignment->place].likelihood : 0;
    return found;
}

// A member whose own search has no place for it lends a hand in another.
static bool assign(void *agent, void *request, int64_t *budget) {
    const emg_member *member = agent;
    emg_searches *searches = &member->squad->hive->searches;
    emg_search *own = emg_own_search(member->squad->hive, member->knowledge->self.id);
    emg_assignment *assignment = request;
    if (own) {
        own->is_wanted = true;
    }
    bool found = own && pick_in(member, own, assignment);
    assignment->is_lent = own && !found;
    for (uint32_t i = 0; own && !found && i < searches->count; i++) {
        found = &searches->items[i] != own && pick_in(member, &searches->items[i], assignment);
    }
    (void)budget;
    emg_request_answer(&assignment->request, found);
    return true;
}

static bool clear_place(void *agent, void *request, int64_t *budget) {
    const emg_hivemind *hive = ((emg_member *)agent)->squad->hive;
    emg_assignment *assignment = request;
    emg_search *search = emg_search_numbered(&hive->searches, assignment->search);
    emg_search_place *place = place_of(hive, assignment);
    (void)budget;
    if (place && !(assignment->is_missed && emg_note_dead_end(agent, search, assignment->place))) {
        place->likelihood = 0;
    }
    assignment->request.state = EMG_ANSWERED;
    return true;
}

static void transfer(void *request, emg_stream *stream) {
    emg_assignment *assignment = request;
    emg_stream_u32(stream, &assignment->search);
    emg_stream_u32(stream, &assignment->place);
    emg_stream_float(stream, &assignment->likelihood);
    EMG_STREAM_SINCE(stream, 2, bool, &assignment->is_missed, false);
    EMG_STREAM_SINCE(stream, 2, bool, &assignment->is_lent, false);
}

const emg_request_type emg_searched_request = {
    .id = 60,
    .queue = EMG_QUEUE_SQUAD,
    .size = sizeof(emg_assignment),
    .max_count = 1,
    .is_notice = true,
    .serve = clear_place,
    .transfer = transfer,
};

const emg_request_type emg_assignment_request = {
    .id = 61,
    .queue = EMG_QUEUE_SQUAD,
    .size = sizeof(emg_assignment),
    .max_count = 1,
    .retry_period = EMG_SECOND / 4,
    .serve = assign,
    .transfer = transfer,
};
