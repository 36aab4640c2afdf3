#include "decide/expressions/knowing_functions.h"

#include "decide/data/call.h"
#include "decide/expressions/signatures.h"
#include "know/heading/best_heading.h"
#include "know/query.h"

// The distance or the age of what is not known, so that a test for near or recent fails.
#define UNKNOWN ((double)EMERGE_MAX_COORDINATE)

static emg_knowledge *known(const emg_call *call) {
    return call->context->knowledge;
}

static emg_value seconds_since(const emg_call *call, emg_time then) {
    return emg_real((double)(call->context->now - then) / (double)EMG_SECOND);
}

// The agent itself.

static emg_value clock_time(emg_call *call, const emg_value *given) {
    (void)given;
    return seconds_since(call, 0);
}

static emg_value self(emg_call *call, const emg_value *given) {
    (void)given;
    return emg_handle(known(call)->self.id);
}

static emg_value facing(emg_call *call, const emg_value *given) {
    (void)given;
    return emg_direction(known(call)->self.forward);
}

static emerge_heading best_heading(const emg_call *call) {
    return emg_best_heading_ahead(known(call), call->context->compasses, call->context->now);
}

static emg_value attraction(emg_call *call, const emg_value *given) {
    (void)given;
    return emg_real((double)best_heading(call).attraction);
}

static emg_value repulsion(emg_call *call, const emg_value *given) {
    (void)given;
    return emg_real((double)best_heading(call).repulsion);
}

// One body.

static const emg_belief *belief_about(const emg_call *call, emg_value body) {
    return body.handle ? emg_beliefs_find(&known(call)->beliefs, body.handle) : NULL;
}

static bool is_self(const emg_call *call, emg_value body) {
    return !body.type || body.handle == known(call)->self.id;
}

static emg_value position(emg_call *call, const emg_value *given) {
    emg_vec3 place = known(call)->self.position;
    if (given[0].type && !emg_place_of(known(call), call->context->spots, given[0], &place)) {
        return emg_call_fail(call, "position() is given a body that the agent knows nothing of");
    }
    return emg_position(place);
}

static emg_value velocity(emg_call *call, const emg_value *given) {
    const emg_belief *belief = belief_about(call, given[0]);
    emg_vec3 believed = belief ? belief->velocity : (emg_vec3){0, 0, 0};
    return emg_direction(is_self(call, given[0]) ? known(call)->self.velocity : believed);
}

static emg_value distance(emg_call *call, const emg_value *given) {
    emg_vec3 from = known(call)->self.position;
    emg_vec3 to;
    bool is_known =
        emg_place_of(known(call), call->context->spots, given[0], &to) &&
        (!given[1].type || emg_place_of(known(call), call->context->spots, given[1], &from));
    return emg_real(is_known ? (double)emg_distance(from, to) : UNKNOWN);
}

static emg_value knows(emg_call *call, const emg_value *given) {
    return emg_boolean(belief_about(call, given[0]) != NULL);
}

static emg_value sees(emg_call *call, const emg_value *given) {
    const emg_belief *belief = belief_about(call, given[0]);
    return emg_boolean(belief && belief->in_view);
}

static emg_value age(emg_call *call, const emg_value *given) {
    const emg_belief *belief = belief_about(call, given[0]);
    return belief ? seconds_since(call, belief->perceived_at) : emg_real(UNKNOWN);
}

static emg_value awareness(emg_call *call, const emg_value *given) {
    const emg_belief *belief = belief_about(call, given[0]);
    const emg_beliefs *beliefs = &known(call)->beliefs;
    return emg_real(belief ? (double)emg_belief_awareness(beliefs, belief, call->context->now) : 0);
}

static emg_value has_tags(emg_call *call, const emg_value *given) {
    const emg_belief *belief = belief_about(call, given[0]);
    const emg_spot *spot = emg_spots_find(call->context->spots, given[0].handle);
    uint64_t tags = belief ? belief->tags : (spot ? spot->tags : 0);
    return emg_boolean((tags & given[1].handle) != 0);
}

static emg_value team(emg_call *call, const emg_value *given) {
    const emg_belief *belief = belief_about(call, given[0]);
    uint32_t believed = belief ? belief->team : EMERGE_UNKNOWN_TEAM;
    return emg_integer(is_self(call, given[0]) ? known(call)->self.team : believed);
}

static uint32_t attitude(emg_call *call, const emg_value *given) {
    return emg_attitude_toward(known(call), call->context->teams, given[0].handle,
                               (uint32_t)team(call, given).integer);
}

static emg_value is_foe(emg_call *call, const emg_value *given) {
    return emg_boolean(attitude(call, given) == EMERGE_ATTITUDE_FOE);
}

static emg_value is_friend(emg_call *call, const emg_value *given) {
    return emg_boolean(attitude(call, given) == EMERGE_ATTITUDE_FRIEND);
}

static emg_value appraisal(emg_call *call, const emg_value *given) {
    return emg_real((double)emg_appraisal_of(&known(call)->appraisals, given[0].handle));
}

// Bodies and noises by tag.

// Above 0, and infinite if it is left out.
static float range_of(emg_value given) {
    if (!given.type) {
        return INFINITY;
    }
    return given.real > 1e-30 ? (float)(given.real < UNKNOWN ? given.real : UNKNOWN) : 1e-30F;
}

static emg_answer ask_in_view(const emg_call *call, const emg_value *given) {
    return emg_ask_in_view(known(call), given[0].handle, range_of(given[1]), given[2].handle);
}

static emg_value nearest(emg_call *call, const emg_value *given) {
    const emg_belief *best = ask_in_view(call, given).best;
    return emg_handle(best ? best->body : EMERGE_NONE);
}

static emg_value count(emg_call *call, const emg_value *given) {
    return emg_integer(ask_in_view(call, given).count);
}

static emg_value since_seen(emg_call *call, const emg_value *given) {
    const emg_tick_context *context = call->context;
    emg_query query = {.tags = given[0].handle,
                       .without = given[2].handle,
                       .max_distance = range_of(given[1]),
                       .max_age = EMG_FOREVER};
    const emg_belief *best =
        emg_ask(known(call), context->teams, context->now, &query, EMG_PREFER_NEWEST).best;
    return best ? seconds_since(call, best->perceived_at) : emg_real(UNKNOWN);
}

static emg_value has_fresh_noise(const emg_call *call, uint64_t tags, uint32_t source) {
    const emg_noises *noises = &known(call)->noises;
    for (const emg_noise *noise = noises->items; noise && noise < noises->items + noises->count;
         noise++) {
        if (noise->fresh && noise->source == source && emg_tags_fit(noise->tags, tags, 0)) {
            return emg_boolean(true);
        }
    }
    return emg_boolean(false);
}

static emg_value heard(emg_call *call, const emg_value *given) {
    return has_fresh_noise(call, given[0].handle, EMERGE_SOURCE_HEARING);
}

static emg_value hurt(emg_call *call, const emg_value *given) {
    return has_fresh_noise(call, given[0].handle, EMERGE_SOURCE_DAMAGE);
}

static emg_value noise_position(emg_call *call, const emg_value *given) {
    const emg_noise *noise = emg_noises_newest(&known(call)->noises, given[0].handle);
    return noise ? emg_position(noise->position)
                 : emg_call_fail(call, "noise() finds none; test since_heard() first");
}

static emg_value since_heard(emg_call *call, const emg_value *given) {
    const emg_noise *noise = emg_noises_newest(&known(call)->noises, given[0].handle);
    return noise ? seconds_since(call, noise->heard_at) : emg_real(UNKNOWN);
}

// Spots.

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
    const emg_tactics *tactics = call->context->actor->tactics;
    return emg_handle(tactics ? tactics->cover : EMERGE_NONE);
}

// The hivemind.

static emg_value alert(emg_call *call, const emg_value *given) {
    (void)given;
    return emg_integer(call->context->hive ? call->context->hive->alert : EMERGE_ALERT_LOW);
}

static emg_value squad_size(emg_call *call, const emg_value *given) {
    (void)given;
    return emg_integer(call->context->hive ? call->context->hive->member_count : 1);
}

// Of those that the agent has been told of.
static emg_value tracked(emg_call *call, const emg_value *given) {
    (void)given;
    const emg_hivemind *hive = call->context->hive;
    emerge_id nearest = EMERGE_NONE;
    float least = INFINITY;
    for (uint32_t i = 0; hive && i < hive->target_count; i++) {
        const emg_belief *belief =
            emg_beliefs_find(&known(call)->beliefs, hive->targets[i].facts.body);
        float away = belief && hive->targets[i].is_tracked
                         ? emg_distance(belief->position, known(call)->self.position)
                         : INFINITY;
        nearest = away < least ? hive->targets[i].facts.body : nearest;
        least = emg_min(least, away);
    }
    return emg_handle(nearest);
}

static emg_value marker(emg_call *call, const emg_value *given) {
    (void)given;
    const emg_hivemind *hive = call->context->hive;
    return emg_position(hive && hive->alert != EMERGE_ALERT_LOW ? hive->marker
                                                                : known(call)->self.position);
}

emg_functions emg_knowing_functions(void) {
    static const emg_function functions[] = {
        {"time", clock_time, REAL, 0, {0}, false},
        {"self", self, BODY, 0, {0}, false},
        {"facing", facing, DIRECTION, 0, {0}, false},
        {"attraction", attraction, REAL, 0, {0}, false},
        {"repulsion", repulsion, REAL, 0, {0}, false},
        {"position", position, POSITION, 0, {PLACE}, false},
        {"velocity", velocity, DIRECTION, 0, {BODY}, false},
        {"distance", distance, REAL, 1, {PLACE, PLACE}, false},
        {"knows", knows, TRUTH, 1, {BODY}, false},
        {"sees", sees, TRUTH, 1, {BODY}, false},
        {"age", age, REAL, 1, {BODY}, false},
        {"awareness", awareness, REAL, 1, {BODY}, false},
        {"has", has_tags, TRUTH, 2, {BODY, WHOLE}, false},
        {"team", team, WHOLE, 0, {BODY}, false},
        {"is_foe", is_foe, TRUTH, 1, {BODY}, false},
        {"is_friend", is_friend, TRUTH, 1, {BODY}, false},
        {"appraisal", appraisal, REAL, 1, {BODY}, false},
        {"nearest", nearest, BODY, 0, {WHOLE, REAL, WHOLE}, false},
        {"count", count, WHOLE, 0, {WHOLE, REAL, WHOLE}, false},
        {"since_seen", since_seen, REAL, 0, {WHOLE, REAL, WHOLE}, false},
        {"heard", heard, TRUTH, 0, {WHOLE}, false},
        {"hurt", hurt, TRUTH, 0, {WHOLE}, false},
        {"noise", noise_position, POSITION, 0, {WHOLE}, false},
        {"since_heard", since_heard, REAL, 0, {WHOLE}, false},
        {"alert", alert, WHOLE, 0, {0}, false},
        {"squad_size", squad_size, WHOLE, 0, {0}, false},
        {"tracked", tracked, BODY, 0, {0}, false},
        {"marker", marker, POSITION, 0, {0}, false},
        {"cover", cover_in_use, BODY, 0, {0}, false},
        {"is_free", is_free, TRUTH, 1, {BODY}, false},
        {"property", property, ANY, 2, {BODY, EMERGE_TYPE_STRING}, false},
    };
    return (emg_functions){functions, EMG_COUNT_OF(functions)};
}
