#include "world/squads.h"

#include "decide/expressions/shared_entries.h"
#include "squad/absentees.h"
#include "squad/dispatch.h"
#include "squad/sharing.h"
#include "world/waking.h"

void emg_squad_open(emg_squad *squad, emerge_world *world, emerge_id hivemind,
                    const emg_scene *scene, emg_lane *lane) {
    squad->id = hivemind;
    squad->hive = emg_hiveminds_find(&world->state.hiveminds, hivemind);
    squad->requests = world->state.requests.items;
    squad->teams = &world->state.teams;
    squad->minds = emg_world_minds(world);
    squad->terrain = &world->terrain;
    squad->scene = scene;
    squad->memory = &world->memory;
    squad->lane = lane;
    squad->events = &lane->events;
    squad->now = world->state.now;
    squad->count = 0;
    for (uint32_t i = 0; i < squad->hive->member_count; i++) {
        uint32_t slot = emg_slot_of(world, squad->hive->members[i]);
        if (!emg_agent_at(world, slot)->suspended) {
            squad->slots[squad->count] = slot;
            squad->members[squad->count++] =
                (emg_member){emg_knowledge_of(world, slot), emg_requests_of(world, slot), squad};
        }
    }
}

static void replay_writes(emerge_world *world, uint32_t slot, emg_hivemind *hive,
                          emg_events *events) {
    if (emg_brain_of(world, slot)->writes.count > 0) {
        emg_tick_context context = emg_world_tick_context(world, &world->state, slot, events);
        if (emg_replay_shared_writes(&context, &hive->board)) {
            emg_world_wake_readers(world, emg_agent_at(world, slot)->hivemind);
        }
    }
}

void emg_world_leave(emerge_world *world, uint32_t slot) {
    emg_agent *agent = emg_agent_at(world, slot);
    emg_hivemind *hive = emg_hivemind_of(&world->state, slot);
    if (!hive) {
        return;
    }
    replay_writes(world, slot, hive, &world->pending);
    emg_remove(hive->members, &hive->member_count, emg_member_index(hive, agent->id),
               sizeof *hive->members);
    emg_beliefs_lose_view(&emg_knowledge_of(world, slot)->beliefs, EMG_COVER_IN_VIEW);
    emg_requests_withdraw(emg_requests_of(world, slot), EMG_QUEUE_SQUAD);
    agent->hivemind = EMERGE_NONE;
    emg_knowledge_of(world, slot)->harmless_tags = 0;
}

void emg_world_join(emerge_world *world, uint32_t slot, emerge_id hivemind) {
    emg_agent *agent = emg_agent_at(world, slot);
    emg_hivemind *hive = emg_hiveminds_find(&world->state.hiveminds, hivemind);
    if (agent->hivemind != hivemind) {
        emg_world_leave(world, slot);
        emg_forget_absentee(hive, agent->id);
        agent->hivemind = hivemind;
        hive->members[hive->member_count++] = agent->id;
        emg_knowledge_of(world, slot)->harmless_tags = hive->desc.harmless_tags;
    }
}

bool emg_world_prepare_silence(emerge_world *world, uint32_t slot) {
    emg_hivemind *hive = emg_hivemind_of(&world->state, slot);
    return !hive || emg_absentees_reserve(hive, &world->memory);
}

void emg_world_set_silent(emerge_world *world, uint32_t slot, bool is_silent) {
    const emg_agent *agent = emg_agent_at(world, slot);
    if (!agent->hivemind || agent->suspended == is_silent) {
        return;
    }
    emg_squad squad;
    emg_lane unused = {0};
    emg_squad_open(&squad, world, agent->hivemind, NULL, &unused);
    if (is_silent) {
        emg_note_absence(&squad, emg_find_member(&squad, agent->id));
    } else {
        emg_forget_absentee(squad.hive, agent->id);
    }
}

static bool reserve_for(emerge_world *world, const emg_absentee *mate) {
    for (uint32_t i = 0; i < mate->claim_count; i++) {
        if (emg_spot_in_use(&world->state.spots, mate->claims[i]) &&
            !emg_reservations_add(&world->reservations, &world->memory,
                                  (emg_claimant){mate->self.id, mate->self.team},
                                  mate->claims[i])) {
            return false;
        }
    }
    return true;
}

bool emg_world_reserve_for_absentees(emerge_world *world) {
    const emg_hiveminds *hiveminds = &world->state.hiveminds;
    bool has_room = true;
    EMG_EACH_LIVING (index, &hiveminds->pool) {
        const emg_hivemind *hive = &hiveminds->by_index.items[index];
        for (uint32_t i = 0; has_room && i < hive->absentees.count; i++) {
            has_room = reserve_for(world, &hive->absentees.items[i]);
        }
    }
    return has_room;
}

static void share(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end) {
    const emg_pool *pool = &tick->world->state.hiveminds.pool;
    emg_squad squad;
    for (uint32_t i = emg_pool_next(pool, first); i < end; i = emg_pool_next(pool, i + 1)) {
        emg_squad_open(&squad, tick->world, pool->ids.items[i], &tick->scene, lane);
        emg_miss_absentees(&squad);
        emg_share(&squad, tick->dt);
    }
}

static void dispatch_squad(const emg_tick *tick, emg_lane *lane, emerge_id hivemind) {
    emg_squad squad;
    emg_squad_open(&squad, tick->world, hivemind, &tick->scene, lane);
    for (uint32_t i = 0; i < squad.hive->member_count; i++) {
        replay_writes(tick->world, emg_slot_of(tick->world, squad.hive->members[i]), squad.hive,
                      &lane->events);
    }
    emg_dispatch(&squad);
}

static void dispatch(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end) {
    const emg_hiveminds *hiveminds = &tick->world->state.hiveminds;
    const emg_pool *pool = &hiveminds->pool;
    for (uint32_t i = emg_pool_next(pool, first); i < end; i = emg_pool_next(pool, i + 1)) {
        if (hiveminds->by_index.items[i].has_business) {
            hiveminds->by_index.items[i].has_business = false;
            dispatch_squad(tick, lane, pool->ids.items[i]);
        }
    }
}

void emg_world_share(emg_tick *tick) {
    uint32_t count = tick->world->state.hiveminds.pool.ids.count;
    emg_run_phase(tick, count, share,
                  count > 1 && emg_terrain_is_thread_safe(&tick->world->terrain));
}

void emg_world_dispatch(emg_tick *tick) {
    emg_run_phase(tick, tick->world->state.hiveminds.pool.ids.count, dispatch, false);
}
