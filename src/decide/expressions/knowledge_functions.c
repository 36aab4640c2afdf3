#include "decide/expressions/knowledge_functions.h"

#include "decide/data/call.h"
#include "decide/expressions/signatures.h"
#include "know/choice.h"
#include "know/heading/best_heading.h"

// What is not known has this distance or age, so that a test for near or recent fails.
#define UNKNOWN ((double)EMERGE_MAX_COORDINATE)

static emg_knowledge *knowledge_of(const emg_call *call) {
    return call->context->knowledge;
}

static emg_value seconds_since(const emg_call *call, emg_time then) {
    return emg_real((double)(call->context->now - then) / (double)EMG_SECOND);
}

// These functions ask about the agent itself.

static emg_value clock_time(emg_call *call, const emg_value *given) {
    (void)given;
    return seconds_since(call, 0);
}

static emg_value self(emg_call *call, const emg_value *given) {
    (void)given;
    return emg_handle(knowledge_of(call)->self.id);
}

static emg_value candidate(emg_call *call, const emg_value *given) {
    const emerge_place_candidate *judged = call->context->brain->candidate;
    (void)given;
    if (!judged) {
        return emg_call_fail(call, "candidate() has a value only within a Test of a FindPlace");
    }
    return judged->found ? emg_handle(judged->found) : emg_position(judged->position);
}

static emg_value facing(emg_call *call, const emg_value *given) {
    (void)given;
    return emg_direction(knowledge_of(call)->self.forward);
}

static emerge_heading best_heading(const emg_call *call) {
    return emg_best_heading_ahead(knowledge_of(call), call->context->compasses, call->context->now);
}

static emg_value attraction(emg_call *call, const emg_value *given) {
    (void)given;
    return emg_real((double)best_heading(call).attraction);
}

static emg_value repulsion(emg_call *call, const emg_value *given) {
    (void)given;
    return emg_real((double)best_heading(call).repulsion);
}

// These functions ask about one body.

static const emg_belief *belief_about(const emg_call *call, emg_value body) {
    return body.handle ? emg_beliefs_find(&knowledge_of(call)->beliefs, body.handle) : NULL;
}

static bool is_self(const emg_call *call, emg_value body) {
    return !body.type || body.handle == knowledge_of(call)->self.id;
}

static emg_value position(emg_call *call, const emg_value *given) {
    emg_vec3 place = knowledge_of(call)->self.position;
    if (given[0].type &&
        !emg_place_of(knowledge_of(call), call->context->spots, given[0], &place)) {
        return emg_call_fail(call, "position() is given a body that the agent knows nothing of");
    }
    return emg_position(place);
}

static emg_value velocity(emg_call *call, const emg_value *given) {
    const emg_belief *belief = belief_about(call, given[0]);
    emg_vec3 believed = belief ? belief->velocity : (emg_vec3){0, 0, 0};
    return emg_direction(is_self(call, given[0]) ? knowledge_of(call)->self.velocity : believed);
}

static emg_value distance(emg_call *call, const emg_value *given) {
    emg_vec3 from = knowledge_of(call)->self.position;
    emg_vec3 to;
    bool is_known =
        emg_place_of(knowledge_of(call), call->context->spots, given[0], &to) &&
        (!given[1].type || emg_place_of(knowledge_of(call), call->context->spots, given[1], &from));
    return emg_real(is_known ? (double)emg_distance(from, to) : UNKNOWN);
}

static emg_value knows(emg_call *call, const emg_value *given) {
    return emg_boolean(belief_about(call, given[0]) != NULL);
}

static emg_value sees(emg_call *call, const emg_value *given) {
    const emg_belief *belief = belief_about(call, given[0]);
    return emg_boolean(belief && emg_belief_is_seen(belief));
}

static emg_value age(emg_call *call, const emg_value *given) {
    const emg_belief *belief = belief_about(call, given[0]);
    return belief ? seconds_since(call, belief->perceived_at) : emg_real(UNKNOWN);
}

static emg_value awareness(emg_call *call, const emg_value *given) {
    const emg_belief *belief = belief_about(call, given[0]);
    const emg_beliefs *beliefs = &knowledge_of(call)->beliefs;
    return emg_real(belief ? (double)emg_belief_awareness(beliefs, belief, call->context->now) : 0);
}

// Marks and recollections outlive a belief.
static uint64_t remembered_tags(const emg_beliefs *beliefs, emerge_id body) {
    const emg_recollection *recalled = emg_recollections_find(&beliefs->recollections, body);
    return emg_marks_on(&beliefs->marks, body) | (recalled ? recalled->tags : 0);
}

static emg_value has_tags(emg_call *call, const emg_value *given) {
    const emg_belief *belief = belief_about(call, given[0]);
    const emg_spot *spot = emg_spots_find(call->context->spots, given[0].handle);
    uint64_t tags = belief ? belief->tags
                    : spot ? spot->tags
                           : remembered_tags(&knowledge_of(call)->beliefs, given[0].handle);
    tags = is_self(call, given[0]) ? knowledge_of(call)->self.tags : tags;
    return emg_boolean((tags & given[1].handle) != 0);
}

static emg_value team(emg_call *call, const emg_value *given) {
    const emg_belief *belief = belief_about(call, given[0]);
    uint32_t believed = belief ? belief->team : EMERGE_UNKNOWN_TEAM;
    return emg_integer(is_self(call, given[0]) ? knowledge_of(call)->self.team : believed);
}

static uint32_t attitude(emg_call *call, const emg_value *given) {
    return emg_attitude_toward(knowledge_of(call), call->context->teams, given[0].handle,
                               (uint32_t)team(call, given).integer);
}

static emg_value is_foe(emg_call *call, const emg_value *given) {
    const emg_belief *belief = belief_about(call, given[0]);
    return emg_boolean(attitude(call, given) == EMERGE_ATTITUDE_FOE &&
                       !(belief && emg_is_harmless(knowledge_of(call), belief)));
}

static emg_value is_friend(emg_call *call, const emg_value *given) {
    return emg_boolean(attitude(call, given) == EMERGE_ATTITUDE_FRIEND);
}

static emg_value appraisal(emg_call *call, const emg_value *given) {
    return emg_real((double)emg_appraisal_of(&knowledge_of(call)->appraisals, given[0].handle));
}

// These functions find bodies and noises by their tags.

// A range is always above 0, and is infinite if it is left out.
static float range_of(emg_value given) {
    if (!given.type) {
        return INFINITY;
    }
    return given.real > 1e-30 ? (float)(given.real < UNKNOWN ? given.real : UNKNOWN) : 1e-30F;
}

static emg_query query_of(const emg_value *given) {
    return (emg_query){
        .tags = given[0].handle, .without = given[2].handle, .max_distance = range_of(given[1])};
}

// Whatever else it asks, a query finds nothing until a belief has its tags, or else its attitude.
const emg_belief *emg_pick_body(const emg_call *call, const emg_query *query,
                                emg_preference preference, bool remembers) {
    const emg_tick_context *context = call->context;
    const emg_belief *best =
        emg_pick(context->knowledge, context->teams, context->now, query, preference, remembers);
    emg_sleep *sleep = emg_sleep_of(call);
    if (best) {
        emg_stay_awake(sleep);
        emg_record_subject(call, best->body);
    } else if (emg_is_open_filter(query->tags)) {
        sleep->attitudes |= (uint8_t)(1U << query->attitude);
        sleep->tags |= context->knowledge->harmless_tags & ~query->without;
    } else {
        sleep->tags |= query->tags;
    }
    return best;
}

static emg_value nearest(emg_call *call, const emg_value *given) {
    emg_query query = query_of(given);
    const emg_belief *best =
        emg_pick_body(call, &query, EMG_PREFER_NEAREST, call->context->is_deciding);
    return emg_handle(best ? best->body : EMERGE_NONE);
}

emg_value emg_count_bodies(emg_call *call, const emg_query *query) {
    uint32_t counted;
    if (!emg_count(knowledge_of(call), call->context->teams, call->context->now, query, &counted)) {
        return emg_call_fail(call, "there are too many bodies to count: at least %u",
                             (unsigned)counted);
    }
    return emg_integer(counted);
}

static emg_value count(emg_call *call, const emg_value *given) {
    emg_query query = query_of(given);
    const emg_tick_context *context = call->context;
    const emg_belief *closest = context->trail
                                    ? emg_pick(context->knowledge, context->teams, context->now,
                                               &query, EMG_PREFER_NEAREST, false)
                                    : NULL;
    emg_record_subject(call, closest ? closest->body : EMERGE_NONE);
    return emg_count_bodies(call, &query);
}

static emg_value since_seen(emg_call *call, const emg_value *given) {
    emg_query query = query_of(given);
    query.max_age = EMG_FOREVER;
    const emg_belief *best = emg_pick_body(call, &query, EMG_PREFER_NEWEST, false);
    return best ? seconds_since(call, best->perceived_at) : emg_real(UNKNOWN);
}

static emg_value has_fresh_noise(const emg_call *call, uint64_t tags, uint32_t source) {
    const emg_noises *noises = &knowledge_of(call)->noises;
    for (const emg_noise *noise = noises->items; noise < EMG_END(noises); noise++) {
        if (noise->fresh && noise->source == source && emg_tags_fit(noise->tags, tags, 0)) {
            emg_stay_awake(emg_sleep_of(call));
            emg_record_subject(call, noise->maker);
            return emg_boolean(true);
        }
    }
    emg_await(call, EMG_AWAITS_NOISE, false);
    return emg_boolean(false);
}

static emg_value heard(emg_call *call, const emg_value *given) {
    return has_fresh_noise(call, given[0].handle, EMERGE_SOURCE_HEARING);
}

static emg_value hurt(emg_call *call, const emg_value *given) {
    return has_fresh_noise(call, given[0].handle, EMERGE_SOURCE_DAMAGE);
}

static emg_value noise_position(emg_call *call, const emg_value *given) {
    const emg_noise *noise = emg_noises_newest(&knowledge_of(call)->noises, given[0].handle);
    return noise ? emg_position(noise->position)
                 : emg_call_fail(call, "noise() finds none; test since_heard() first");
}

static emg_value since_heard(emg_call *call, const emg_value *given) {
    const emg_noise *noise = emg_noises_newest(&knowledge_of(call)->noises, given[0].handle);
    emg_record_subject(call, noise ? noise->maker : EMERGE_NONE);
    return noise ? seconds_since(call, noise->heard_at) : emg_real(UNKNOWN);
}

// These functions ask which bodies are not as the agent recollects them.

// A surprise that the filter rules out keeps the tree awake too, since a mark can come or go.
static emg_value latest_surprise(const emg_call *call, const emg_value *given,
                                 emg_surprise surprise) {
    const emg_beliefs *beliefs = &knowledge_of(call)->beliefs;
    const emg_time max_age = given[1].type ? emg_time_from(given[1].real) : EMG_FOREVER;
    const emg_recollection *latest = NULL;
    emg_await(call, EMG_AWAITS_SURPRISE, false);
    for (uint32_t i = 0; i < beliefs->recollections.count; i++) {
        const emg_recollection *one = &beliefs->recollections.items[i];
        const emg_time at = one->surprised_at[surprise];
        if (!emg_has_surprised(one, surprise) || emg_is_overdue(at + max_age, call->context->now)) {
            continue;
        }
        emg_stay_awake(emg_sleep_of(call));
        const uint64_t tags = one->tags | emg_marks_on(&beliefs->marks, one->body);
        if (emg_tags_fit(tags | one->former_tags, given[0].handle, 0) &&
            !(tags & given[2].handle) && (!latest || at > latest->surprised_at[surprise])) {
            latest = one;
        }
    }
    return emg_handle(latest ? latest->body : EMERGE_NONE);
}

static emg_value changed(emg_call *call, const emg_value *given) {
    return latest_surprise(call, given, EMG_CHANGED);
}

static emg_value moved(emg_call *call, const emg_value *given) {
    return latest_surprise(call, given, EMG_MOVED);
}

static emg_value missing(emg_call *call, const emg_value *given) {
    return latest_surprise(call, given, EMG_MISSING);
}

static emg_value former_position(emg_call *call, const emg_value *given) {
    const emg_recollection *recalled =
        emg_recollections_find(&knowledge_of(call)->beliefs.recollections, given[0].handle);
    return recalled ? emg_position(recalled->former_position)
                    : emg_call_fail(call, "former_position() is given a body that the agent has "
                                          "no recollection of");
}

// These functions ask about spots.

static emg_value is_free(emg_call *call, const emg_value *given) {
    const emg_tick_context *context = call->context;
    return emg_boolean(emg_reservations_has_room(context->reservations, emg_claimant_of(context),
                                                 given[0].handle));
}

static emg_value property(emg_call *call, const emg_value *given) {
    const emg_tick_context *context = call->context;
    if (!emg_spots_find(context->spots, given[0].handle)) {
        return emg_call_fail(call, "property() is given no spot");
    }
    const emg_value *entry = emg_board_find(&context->spot_boards[emg_id_index(given[0].handle)],
                                            emg_names_find(context->library->names, given[1].text));
    return entry && entry->type ? *entry
                                : emg_call_fail(call, "the spot has no '%s'", given[1].text);
}

static emg_value cover_in_use(emg_call *call, const emg_value *given) {
    (void)given;
    const emg_tactics *tactics = *call->context->tactics;
    return emg_handle(tactics ? tactics->cover : EMERGE_NONE);
}

// These functions ask about doors.

static emg_value door_state(emg_call *call, const emg_value *given) {
    const emg_feature *door =
        emg_features_find(call->context->features, EMG_KIND_DOOR, given[0].handle);
    return emg_integer(door ? emg_believed_state(&knowledge_of(call)->navigator, door)
                            : EMERGE_DOOR_UNKNOWN);
}

static emg_value odd_door(emg_call *call, const emg_value *given) {
    const emg_ground_note *note = emg_last_surprise(&knowledge_of(call)->navigator);
    const bool is_recent =
        note && !emg_is_overdue(note->noted_at + emg_time_from(given[0].real), call->context->now);
    emg_await(call, EMG_AWAITS_DOOR, is_recent);
    return emg_handle(is_recent ? note->subject : EMERGE_NONE);
}

// These functions ask about the hivemind.

static emg_value alert(emg_call *call, const emg_value *given) {
    (void)given;
    emg_await(call, EMG_AWAITS_ALERT, !emg_is_calm(call->context->hive));
    return emg_integer(call->context->hive ? call->context->hive->alert : EMERGE_ALERT_LOW);
}

static emg_value squad_size(emg_call *call, const emg_value *given) {
    (void)given;
    return emg_integer(call->context->hive ? emg_believed_size(call->context->hive) : 1);
}

// A squad that has no room for more targets must not turn a member from the foe in its view.
static bool is_tracked(const emg_tick_context *context, const emg_belief *belief) {
    const emg_hivemind *hive = context->hive;
    const emg_target *target = emg_find_target(hive, belief->body);
    if (target) {
        return target->is_tracked;
    }
    return hive->target_count == EMERGE_MAX_TARGETS && belief->in_view &&
           emg_is_threat(context->knowledge, context->teams, belief);
}

static emg_value tracked(emg_call *call, const emg_value *given) {
    (void)given;
    const emg_knowledge *knowledge = knowledge_of(call);
    emg_choice choice;
    emg_await(call, EMG_AWAITS_ALERT, !emg_is_calm(call->context->hive));
    emg_choice_open(&choice, EMG_NEAREST_TRACKED);
    for (uint32_t i = 0; call->context->hive && i < knowledge->beliefs.count; i++) {
        emg_belief *belief = &knowledge->beliefs.items[i];
        if (is_tracked(call->context, belief) && !emg_is_harmless(knowledge, belief)) {
            emg_choice_offer(&choice, belief, 0,
                             emg_distance(belief->position, knowledge->self.position));
        }
    }
    const emg_belief *best = emg_choice_close(&choice, call->context->is_deciding);
    return emg_handle(best ? best->body : EMERGE_NONE);
}

static emg_value own_target(emg_call *call, const emg_value *given) {
    (void)given;
    emg_await(call, EMG_AWAITS_ALERT, !emg_is_calm(call->context->hive));
    return emg_handle(emg_own_target(call->context->hive, knowledge_of(call)->self.id));
}

static const emg_target *target_of(const emg_call *call, emg_value given) {
    const emg_hivemind *hive = call->context->hive;
    return hive && given.type ? emg_find_target(hive, given.handle) : NULL;
}

static emg_value is_tracked_target(emg_call *call, const emg_value *given) {
    const emg_target *target = target_of(call, given[0]);
    emg_await(call, EMG_AWAITS_ALERT, !emg_is_calm(call->context->hive));
    return emg_boolean(target && target->is_tracked);
}

static emg_value marker(emg_call *call, const emg_value *given) {
    const emg_hivemind *hive = call->context->hive;
    const emg_target *target = target_of(call, given[0]);
    if (target) {
        return emg_position(emg_marker_of(hive, target));
    }
    return emg_position(
        hive && hive->alert != EMERGE_ALERT_LOW ? hive->marker : knowledge_of(call)->self.position);
}

static emg_value count_to_one(emg_call *call, const emg_value *given) {
    emg_query query = query_of(given);
    return emg_integer(emg_pick_body(call, &query, EMG_PREFER_NEAREST, false) != NULL);
}

const emg_function *emg_function_compared_with_zero(const emg_function *function) {
    static const emg_function any = {
        "count", count_to_one, INTEGER, 0, {INTEGER, REAL, INTEGER}, EMG_CAN_SLEEP};
    return function->run == count ? &any : function;
}

bool emg_stops_at_one(const emg_function *function) {
    return function->run == count_to_one;
}

void emg_note_interests(const emg_expression *function_call, emg_interests *interests) {
    const emg_function *function = function_call->function;
    const emg_expression *const *given = function_call->operands;
    if (function->run == nearest || function->run == count || function->run == count_to_one ||
        function->run == since_seen) {
        emg_interests_seek(interests, emg_possible_tags(given[0]), emg_possible_tags(given[2]),
                           EMERGE_ATTITUDE_DEFAULT);
    }
    if (function->run == count) {
        emg_interests_count(interests, emg_possible_tags(given[0]));
    }
    if (function->run == changed || function->run == moved || function->run == missing) {
        const uint64_t tags = emg_possible_tags(given[0]);
        emg_interests_seek(interests, tags, emg_possible_tags(given[2]), EMERGE_ATTITUDE_DEFAULT);
        interests->recalled |= tags ? tags : UINT64_MAX;
        interests->misses |= function->run == missing;
    }
    interests->heeds_glimpses |= function->run == awareness;
    interests->listens |=
        function->run == heard || function->run == noise_position || function->run == since_heard;
    if (function->run == heard || function->run == hurt || function->run == noise_position ||
        function->run == since_heard) {
        interests->heard |= emg_possible_tags(given[0]);
    }
    if (function->run == has_tags) {
        interests->sought |= emg_possible_tags(given[1]);
    }
}

emg_functions emg_knowledge_functions(void) {
    static const emg_function functions[] = {
        {"time", clock_time, REAL, 0, {0}, EMG_VARYING},
        {"self", self, BODY, 0, {0}, EMG_CAN_SLEEP},
        {"candidate", candidate, ANY, 0, {0}, EMG_VARYING},
        {"facing", facing, DIRECTION, 0, {0}, EMG_VARYING},
        {"attraction", attraction, REAL, 0, {0}, EMG_VARYING},
        {"repulsion", repulsion, REAL, 0, {0}, EMG_VARYING},
        {"position", position, POSITION, 0, {PLACE}, EMG_VARYING},
        {"velocity", velocity, DIRECTION, 0, {BODY}, EMG_VARYING},
        {"distance", distance, REAL, 1, {PLACE, PLACE}, EMG_VARYING},
        {"knows", knows, BOOLEAN, 1, {BODY}, EMG_VARYING},
        {"sees", sees, BOOLEAN, 1, {BODY}, EMG_VARYING},
        {"age", age, REAL, 1, {BODY}, EMG_VARYING},
        {"awareness", awareness, REAL, 1, {BODY}, EMG_VARYING},
        {"has", has_tags, BOOLEAN, 2, {BODY, INTEGER}, EMG_VARYING},
        {"team", team, INTEGER, 0, {BODY}, EMG_VARYING},
        {"is_foe", is_foe, BOOLEAN, 1, {BODY}, EMG_VARYING},
        {"is_friend", is_friend, BOOLEAN, 1, {BODY}, EMG_VARYING},
        {"appraisal", appraisal, REAL, 1, {BODY}, EMG_VARYING},
        {"nearest", nearest, BODY, 0, {INTEGER, REAL, INTEGER}, EMG_CAN_SLEEP},
        {"count", count, INTEGER, 0, {INTEGER, REAL, INTEGER}, EMG_VARYING},
        {"since_seen", since_seen, REAL, 0, {INTEGER, REAL, INTEGER}, EMG_CAN_SLEEP},
        {"changed", changed, BODY, 0, {INTEGER, REAL, INTEGER}, EMG_CAN_SLEEP},
        {"moved", moved, BODY, 0, {INTEGER, REAL, INTEGER}, EMG_CAN_SLEEP},
        {"missing", missing, BODY, 0, {INTEGER, REAL, INTEGER}, EMG_CAN_SLEEP},
        {"former_position", former_position, POSITION, 1, {BODY}, EMG_VARYING},
        {"heard", heard, BOOLEAN, 0, {INTEGER}, EMG_CAN_SLEEP},
        {"hurt", hurt, BOOLEAN, 0, {INTEGER}, EMG_CAN_SLEEP},
        {"noise", noise_position, POSITION, 0, {INTEGER}, EMG_VARYING},
        {"since_heard", since_heard, REAL, 0, {INTEGER}, EMG_VARYING},
        {"alert", alert, INTEGER, 0, {0}, EMG_CAN_SLEEP},
        {"squad_size", squad_size, INTEGER, 0, {0}, EMG_VARYING},
        {"tracked", tracked, BODY, 0, {0}, EMG_CAN_SLEEP},
        {"own_target", own_target, BODY, 0, {0}, EMG_CAN_SLEEP},
        {"is_tracked", is_tracked_target, BOOLEAN, 1, {BODY}, EMG_CAN_SLEEP},
        {"marker", marker, POSITION, 0, {BODY}, EMG_VARYING},
        {"door_state", door_state, INTEGER, 1, {BODY}, EMG_VARYING},
        {"odd_door", odd_door, BODY, 1, {REAL}, EMG_CAN_SLEEP},
        {"cover", cover_in_use, BODY, 0, {0}, EMG_VARYING},
        {"is_free", is_free, BOOLEAN, 1, {BODY}, EMG_VARYING},
        {"property", property, ANY, 2, {BODY, EMERGE_TYPE_STRING}, EMG_VARYING},
    };
    return (emg_functions){functions, EMG_COUNT_OF(functions)};
}
