#include "squad/dead_ends.h"

#include "base/bits.h"
#include "terrain/navigation.h"

// A way may open that the map does not hold, so the member tries again after this time.
#define DEAD_END_MEMORY (30 * EMG_SECOND)

// A region holds the places from which a member could get to one place.
typedef struct region {
    emg_place_set places;
    emg_place_set waiting; // for their ways in to be tried
    uint32_t first_word;   // of those that may have a place waiting
    bool is_fenced;        // Some way into it is barred.
} region;

// It is as thin as the walker that laid the places out.
static emg_walker walker_of(const emg_member *member) {
    const emg_self *self = &member->knowledge->self;
    return emg_with_navigator(
        emg_walker_of(member->squad->terrain, member->squad->events, self->id, 0.1F, self->height),
        &member->knowledge->navigator);
}

static bool is_barred(const emg_filter *filter, const emg_search_place *from,
                      const emg_search_place *to, int way) {
    if (way < EMG_SEARCH_STEPS) {
        return emg_step_cost(filter, from->position, to->position, 0) == INFINITY;
    }
    const emg_feature *link = emg_features_find(filter->features, EMG_KIND_LINK, to->link);
    return !link || emg_link_cost(filter, link) == INFINITY;
}

static void take_in(region *found, uint32_t place) {
    found->places.words[place / 64] |= UINT64_C(1) << place % 64;
    found->waiting.words[place / 64] |= UINT64_C(1) << place % 64;
    found->first_word = emg_at_most(found->first_word, place / 64);
}

static void flood(const emg_search *search, const emg_filter *filter, region *found) {
    while (found->first_word * 64 < search->places.count) {
        uint64_t *word = &found->waiting.words[found->first_word];
        if (*word == 0) {
            found->first_word++;
            continue;
        }
        const emg_search_place *to =
            &search->places.items[found->first_word * 64 + (uint32_t)emg_lowest_bit(*word)];
        *word &= *word - 1;
        for (int way = 0; way <= EMG_SEARCH_STEPS; way++) {
            const uint32_t number = emg_way_into(to, way);
            if (!number || emg_has_place(&found->places, number - 1)) {
                continue;
            }
            if (is_barred(filter, &search->places.items[number - 1], to, way)) {
                found->is_fenced = true;
            } else {
                take_in(found, number - 1);
            }
        }
    }
}

// Returns the nearest place. One that is close by counts as further if something is in the way.
static uint32_t place_under(const emg_search *search, emg_walker *walker, emg_vec3 position) {
    const emg_filter filter = emg_filter_of(walker);
    const float close_by = 2 * search->spacing;
    float least = INFINITY;
    uint32_t nearest = 0;
    for (uint32_t i = 0; i < search->places.count; i++) {
        const emg_vec3 place = search->places.items[i].position;
        float distance = emg_distance(position, place);
        if (distance < emg_min(least, close_by) &&
            (emg_step_cost(&filter, position, place, 0) == INFINITY ||
             !emg_can_walk(walker, position, place))) {
            distance += close_by;
        }
        nearest = distance < least ? i : nearest;
        least = emg_min(least, distance);
    }
    return nearest;
}

// Finds the region round a place, and returns whether the member is fenced out of it.
static bool is_shut_out(const emg_member *member, const emg_search *search, uint32_t place,
                        region *found) {
    emg_walker walker = walker_of(member);
    const emg_filter filter = emg_filter_of(&walker);
    *found = (region){0};
    take_in(found, place);
    flood(search, &filter, found);
    return found->is_fenced &&
           !emg_has_place(&found->places,
                          place_under(search, &walker, member->knowledge->self.position));
}

bool emg_note_dead_end(const emg_member *member, emg_search *search, uint32_t place) {
    const emg_squad *squad = member->squad;
    region found;
    if (!is_shut_out(member, search, place, &found)) {
        return false;
    }
    if (search->dead_ends.count == EMG_MAX_DEAD_ENDS) {
        EMG_REMOVE(&search->dead_ends, 0);
    }
    emg_dead_end *end = EMG_PUSH(squad->memory, &search->dead_ends);
    if (end) {
        *end = (emg_dead_end){member->knowledge->self.id, squad->now, place};
    } else {
        EMG_FAULT(squad->events, member->knowledge->self.id, "out of memory for a search");
    }
    return end != NULL;
}

// A dead end goes once it is old, or no longer explained by what its member believes.
void emg_rule_out_places(const emg_member *member, emg_search *search, emg_place_set *ruled_out) {
    region found;
    for (uint32_t i = search->dead_ends.count; i-- > 0;) {
        const emg_dead_end *end = &search->dead_ends.items[i];
        const bool is_own = end->agent == member->knowledge->self.id;
        if (emg_is_due(end->found_at + DEAD_END_MEMORY, member->squad->now) ||
            (is_own && !is_shut_out(member, search, end->place, &found))) {
            EMG_REMOVE(&search->dead_ends, i);
            continue;
        }
        for (uint32_t word = 0; is_own && word * 64 < search->places.count; word++) {
            ruled_out->words[word] |= found.places.words[word];
        }
    }
}
