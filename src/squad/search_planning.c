#include "squad/search_planning.h"

static void begin(emg_hivemind *hive, emerge_id body, const emg_belief *clue) {
    emg_search_begin(emg_searches_renew(&hive->searches, body), clue->position, clue->velocity,
                     clue->perceived_at, hive->desc.search_spacing);
}

static void put_off_stalest(emg_hivemind *hive) {
    emg_searches *searches = &hive->searches;
    emg_search *stalest = searches->items;
    for (uint32_t i = 1; i < searches->count; i++) {
        stalest = searches->items[i].since < stalest->since ? &searches->items[i] : stalest;
    }
    emg_target *target = emg_find_target(hive, stalest->body);
    if (target) {
        target->awaits_search = true;
    }
    emg_searches_end(searches, stalest);
}

// Whoever it is that the squad now knows of is taken to explain what it was looking into.
static void end_search_for_nobody(emg_hivemind *hive) {
    emg_searches_end(&hive->searches, emg_search_for(&hive->searches, EMERGE_NONE));
}

void emg_search_for_target(emg_hivemind *hive, emg_target *target, const emg_belief *clue) {
    end_search_for_nobody(hive);
    if (hive->searches.count == EMERGE_MAX_SEARCHES &&
        !emg_search_for(&hive->searches, target->facts.body)) {
        put_off_stalest(hive);
    }
    target->awaits_search = false;
    begin(hive, target->facts.body, clue);
}

void emg_follow_clue(emg_hivemind *hive, const emg_belief *clue) {
    emerge_id suspect = EMERGE_NONE;
    float least = INFINITY;
    for (uint32_t i = 0; i < hive->searches.count; i++) {
        const float distance = emg_distance(hive->searches.items[i].start, clue->position);
        suspect = i == 0 || distance < least ? hive->searches.items[i].body : suspect;
        least = emg_min(least, distance);
    }
    begin(hive, suspect, clue);
}

void emg_call_off_search(emg_hivemind *hive, emg_target *target) {
    target->awaits_search = false;
    end_search_for_nobody(hive);
    emg_searches_end(&hive->searches, emg_search_for(&hive->searches, target->facts.body));
}

static bool is_hopeless(const emg_hivemind *hive, const emg_search *search, emg_time now) {
    return hive->desc.search_places == 0 || emg_search_is_exhausted(search) ||
           emg_is_due(search->since + emg_search_span(hive), now);
}

static emg_target *newest_waiting(emg_hivemind *hive) {
    emg_target *newest = NULL;
    for (emg_target *each = hive->targets; each < hive->targets + hive->target_count; each++) {
        if (each->awaits_search && (!newest || each->contact_at > newest->contact_at)) {
            newest = each;
        }
    }
    return newest;
}

// The last search lasts as long as the alert does.
void emg_review_searches(emg_hivemind *hive, emg_time now) {
    emg_searches *searches = &hive->searches;
    for (uint32_t i = 0; i < searches->count && (searches->count > 1 || emg_is_tracking(hive));) {
        if (is_hopeless(hive, &searches->items[i], now)) {
            emg_searches_end(searches, &searches->items[i]);
        } else {
            i++;
        }
    }
    for (emg_target *target = newest_waiting(hive); target && searches->count < EMERGE_MAX_SEARCHES;
         target = newest_waiting(hive)) {
        emg_search_for_target(hive, target, &target->facts);
    }
}
