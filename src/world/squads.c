#include "world/squads.h"

#include "decide/expressions/shared_entries.h"
#include "sense/tracking.h"

void emg_squad_open(emg_squad *squad, emerge_world *world, emerge_id hivemind, emg_lane *lane) {
    squad->id = hivemind;
    squad->hive = emg_hiveminds_find(&world->state.hiveminds, hivemind);
    squad->memory = &world->memory;
    squad->events = &lane->events;
    squad->now = world->state.now;
    squad->count = 0;
    for (uint32_t i = 0; i < squad->hive->member_count; i++) {
        uint32_t slot = emg_slot_of(world, squad->hive->members[i]);
        if (!emg_agent_at(world, slot)->suspended) {
            squad->members[squad->count++] = emg_tactician_of(world, slot, lane);
        }
    }
}

static void replay_writes(emerge_world *world, uint32_t slot, emg_hivemind *hive,
                          emg_events *events) {
    if (emg_brain_of(world, slot)->writes.count > 0) {
        emg_tick_context context = emg_world_tick_context(world, &world->state, slot, events);
        emg_replay_shared_writes(&context, &hive->board);
    }
}

void emg_world_leave(emerge_world *world, uint32_t slot) {
    emg_hivemind *hive = emg_hivemind_of(&world->state, slot);
    if (!hive) {
        return;
    }
    replay_writes(world, slot, hive, &world->pending);
    emg_remove(hive->members, &hive->member_count,
               emg_member_index(hive, emg_agent_at(world, slot)->id), sizeof *hive->members);
    emg_beliefs_lose_view(&emg_knowledge_of(world, slot)->beliefs, EMG_COVER_IN_VIEW);
    emg_tactics *tactics = emg_actor_of(world, slot)->tactics;
    tactics->hivemind = EMERGE_NONE;
    tactics->errand = (emg_errand){0};
    tactics->call[0] = '\0';
}

bool emg_world_join(emerge_world *world, uint32_t slot, emerge_id hivemind) {
    emg_hivemind *hive = emg_hiveminds_find(&world->state.hiveminds, hivemind);
    emg_tactics *tactics = emg_tactics_open(&emg_actor_of(world, slot)->tactics, &world->memory);
    if (tactics && tactics->hivemind != hivemind) {
        emg_world_leave(world, slot);
        tactics->hivemind = hivemind;
        hive->members[hive->member_count++] = emg_agent_at(world, slot)->id;
    }
    return tactics != NULL;
}

static bool sees_cover(const emg_tick *tick, const emg_tactician *member, const emg_body *body) {
    uint32_t slot = emg_slot_of(tick->world, member->knowledge->self.id);
    emg_observer observer = emg_observer_of(tick->world, slot, member->caster.lane);
    emg_eyes eyes =
        emg_eyes_open(&emg_sensors_of(tick->world, slot)->sight.desc, &observer, &tick->scene);
    return emg_sees_cover_of(&eyes, &tick->world->state.spots, body);
}

static void track_by_cover(const emg_tick *tick, const emg_squad *squad, emg_target *target,
                           const emg_body *body) {
    emg_belief facts = target->facts;
    emg_reveal(&facts, body, EMERGE_SOURCE_COVER, squad->now);
    for (const emg_tactician *member = squad->members; member < squad->members + squad->count;
         member++) {
        emg_belief *belief = sees_cover(tick, member, body) ? emg_tell(member, &facts) : NULL;
        if (belief) {
            belief->in_view |= EMG_COVER_IN_VIEW;
            target->contact_at = squad->now;
            target->witness = member->knowledge->self.id;
            emg_send_report(squad, member, &facts, true);
        }
    }
}

static void track_unseen(const emg_tick *tick, const emg_squad *squad, emg_target *target) {
    const emerge_hivemind_desc *desc = &squad->hive->desc;
    const emg_body *body = emg_bodies_find(&tick->world->state.bodies, target->facts.body);
    if (!body || squad->count == 0) {
        return;
    }
    if (desc->cover_sight && body->cover) {
        track_by_cover(tick, squad, target, body);
    }
    emg_time unseen = squad->now - target->contact_at;
    if (unseen > 0 && unseen <= emg_time_from((double)desc->grace)) {
        const emg_tactician *witness = emg_find_member(squad, target->witness);
        emg_belief facts = target->facts;
        emg_reveal(&facts, body, EMERGE_SOURCE_GRACE, squad->now);
        emg_send_report(squad, witness ? witness : squad->members, &facts, true);
    }
}

// By its sight, or else by its cone.
static emg_searcher searcher_of(const emerge_world *world, uint32_t slot) {
    const emg_sensors *sensors = emg_sensors_of(world, slot);
    const emerge_sight_desc *sight = &sensors->sight.desc;
    const emerge_cone_desc *cone = &sensors->cone.desc;
    const emg_body *body = emg_body_of(world, slot);
    float cone_range = cone->enabled ? cone->range : 0;
    return (emg_searcher){
        .agent = emg_agent_at(world, slot)->id,
        .eye = emg_body_eye(body),
        .facing = emg_unit_or(emg_flat(body->gaze), body->forward),
        .least_cosine = (float)emg_cos(
            (double)(sight->enabled ? sight->field_of_view : cone->field_of_view) / 2),
        .range = sight->enabled ? sight->range : cone_range,
        .notice_time = sight->enabled ? sight->notice_time : 0,
        .crouched = emg_eye((emg_vec3){0, 0, 0}, body->height, EMERGE_STANCE_CROUCH).z};
}

static void advance_search(const emg_tick *tick, const emg_squad *squad, emg_lane *lane) {
    emerge_world *world = tick->world;
    emg_hivemind *hive = squad->hive;
    emg_searcher searchers[EMERGE_MAX_MEMBERS];
    for (uint32_t i = 0; i < squad->count; i++) {
        searchers[i] = searcher_of(world, emg_slot_of(world, emg_member_self(squad, i)->id));
    }
    emg_search_party party = {&world->terrain,
                              lane,
                              &world->memory,
                              searchers,
                              squad->count,
                              hive->desc.search_places,
                              hive->desc.search_speed,
                              squad->now,
                              tick->dt};
    emg_search_advance(&hive->search, &party);
}

static void share_within(const emg_tick *tick, const emg_squad *squad, emg_lane *lane) {
    emg_hivemind *hive = squad->hive;
    emg_reply_to_barks(squad);
    emg_gather_reports(squad);
    for (emg_target *target = hive->targets; target < hive->targets + hive->target_count;
         target++) {
        if (target->is_tracked && !emg_is_seen(squad, target)) {
            track_unseen(tick, squad, target);
        }
    }
    emg_deliver_reports(squad);
    emg_update_tracking(squad);
    if (hive->search.is_on && squad->count > 0) {
        advance_search(tick, squad, lane);
    }
}

static void dispatch_within(const emg_tick *tick, const emg_squad *squad, emg_lane *lane) {
    for (uint32_t i = 0; i < squad->hive->member_count; i++) {
        replay_writes(tick->world, emg_slot_of(tick->world, squad->hive->members[i]), squad->hive,
                      &lane->events);
    }
    emg_dispatch(squad);
}

typedef void squad_work(const emg_tick *tick, const emg_squad *squad, emg_lane *lane);

static void for_each_squad(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end,
                           squad_work *work) {
    for (uint32_t index = first; index < end; index++) {
        emerge_id id = emg_pool_at(&tick->world->state.hiveminds.pool, index);
        if (id) {
            emg_squad squad;
            emg_squad_open(&squad, tick->world, id, lane);
            work(tick, &squad, lane);
        }
    }
}

static void share(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end) {
    for_each_squad(tick, lane, first, end, share_within);
}

static void dispatch(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end) {
    for_each_squad(tick, lane, first, end, dispatch_within);
}

void emg_world_share(emg_tick *tick) {
    uint32_t count = tick->world->state.hiveminds.pool.ids.count;
    emg_run_phase_over(tick, count, share,
                       count > 1 && emg_terrain_is_thread_safe(&tick->world->terrain));
}

void emg_world_dispatch(emg_tick *tick) {
    emg_run_phase_over(tick, tick->world->state.hiveminds.pool.ids.count, dispatch, false);
}
