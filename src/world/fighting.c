#include "world/fighting.h"

#include "tactics/line_of_fire.h"

// It has left its cover once it no longer holds it, or has gone further than a peek.
static void review_cover(emerge_world *world, const emg_tactician *agent, emg_body *body) {
    emg_tactics *tactics = agent->tactics;
    const emg_spot *cover = emg_cover_in_use(&world->state.spots, tactics->cover);
    if (!cover || !emg_claims_held(agent->claims, tactics->cover) ||
        emg_flat_distance(body->position,
                          emg_cover_point(cover, emg_cover_offset(cover, body->position))) >
            1.5F * emg_peek_step(body->radius)) {
        tactics->cover = EMERGE_NONE;
    }
    if (tactics->cover || tactics->shows_cover) {
        body->cover = tactics->cover;
    }
    tactics->shows_cover = tactics->cover != EMERGE_NONE;
}

static void answer_peek(const emerge_world *world, const emg_tactician *agent) {
    emg_peek *peek = &agent->tactics->peek;
    const emg_spot *cover = emg_cover_in_use(&world->state.spots, peek->cover);
    bool found = cover && emg_find_peek(agent, cover,
                                        emg_cover_offset(cover, agent->knowledge->self.position),
                                        peek->target, &peek->place);
    peek->question.stage = found ? EMG_GRANTED : EMG_DENIED;
}

static void check_lines_of_fire(const emerge_world *world, uint32_t slot,
                                const emg_tactician *agent) {
    const emg_hivemind *hive = emg_hivemind_of(&world->state, slot);
    const emg_self *mates[EMERGE_MAX_MEMBERS];
    uint32_t count = hive ? hive->member_count : 0;
    for (uint32_t i = 0; i < count; i++) {
        mates[i] = &emg_knowledge_of(world, emg_slot_of(world, hive->members[i]))->self;
    }
    emg_check_lines_of_fire(agent, mates, count);
}

static void answer(emerge_world *world, uint32_t slot, const emg_tactician *agent) {
    review_cover(world, agent, emg_body_of(world, slot));
    if (emg_is_asked(agent->tactics->peek.question)) {
        answer_peek(world, agent);
    }
    if (agent->tactics->line_count > 0) {
        check_lines_of_fire(world, slot, agent);
    }
}

// The first whom the budget leaves waiting goes first in the next tick.
static void answer_in_turn(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end) {
    emerge_world *world = tick->world;
    emg_state *state = &world->state;
    uint32_t start = emg_unsettled_from(world, state->next_chooser);
    int64_t allowed = emg_state_allowance(state, state->budget.cover_tests);
    bool any_waits = false;
    state->next_chooser = 0;
    for (uint32_t turn = first; turn < end; turn++) {
        uint32_t slot = emg_unsettled_after(world, start, turn);
        const emg_tactics *tactics = emg_actor_of(world, slot)->tactics;
        if (!tactics) {
            continue;
        }
        emg_tactician agent = emg_tactician_of(world, slot, lane);
        answer(world, slot, &agent);
        if (!emg_is_asked(tactics->wish.question)) {
            continue;
        }
        if (allowed > 0) {
            uint32_t tests = emg_choose_cover(&agent, &world->reservations, &world->chooser,
                                              emg_is_watched(world, emg_agent_at(world, slot)));
            world->work.cover_tests += tests;
            allowed -= (int64_t)tests + 1;
        } else {
            state->next_chooser = any_waits ? state->next_chooser : slot;
            any_waits = true;
            emg_note_wait(tick, tactics->wish.asked_at, &world->work.cover_delay);
        }
    }
}

void emg_world_settle_fights(emg_tick *tick) {
    emg_run_phase_over(tick, tick->world->unsettled.count, answer_in_turn, false);
}
