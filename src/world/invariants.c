#include "world/invariants.h"

#include "base/assert.h"
#include "world/visits.h"

static void assert_requests(const emerge_world *world, uint32_t slot) {
    const emg_requests *requests = emg_requests_of(world, slot);
    EMG_ASSERT(emg_state_can_serve(&world->state, slot));
    for (const emg_request *request = requests->first; request; request = request->next) {
        EMG_ASSERT(!request->next || request->type->id <= request->next->type->id);
        EMG_ASSERT(emg_requests_count(requests, request->type) <= request->type->max_count);
    }
}

static void assert_agent(const emerge_world *world, uint32_t slot) {
    const emg_agent *agent = emg_agent_at(world, slot);
    const emg_body *body = emg_bodies_find(&world->state.bodies, agent->id);
    const emg_knowledge *knowledge = emg_knowledge_of(world, slot);
    const emg_hivemind *hive = emg_hiveminds_find(&world->state.hiveminds, agent->hivemind);
    const emg_brain *brain = emg_brain_of(world, slot);
    EMG_ASSERT(body && body->mind == slot && knowledge->self.id == agent->id);
    EMG_ASSERT(agent->wait < agent->period);
    EMG_ASSERT(!agent->hivemind ||
               (hive && emg_member_index(hive, agent->id) < hive->member_count));
    EMG_ASSERT(knowledge->beliefs.count <= knowledge->beliefs.limit);
    EMG_ASSERT(!brain->callback && !brain->tree == !brain->block);
    EMG_ASSERT(!brain->tree || knowledge->board.count >= brain->tree->slots.count);
    EMG_ASSERT(emg_roster_next_visit(&world->state.roster, slot) == slot ||
               (agent->suspended && !emg_has_anything_to_settle(world, slot)));
    assert_requests(world, slot);
}

static void assert_vacant(const emerge_world *world, uint32_t slot) {
    EMG_ASSERT(!emg_brain_of(world, slot)->tree && !emg_tactics_of(world, slot));
    EMG_ASSERT(!emg_requests_of(world, slot)->first && !emg_sensors_of(world, slot)->enabled);
    EMG_ASSERT(emg_actor_of(world, slot)->tickets.held.count == 0);
}

static void assert_members(const emerge_world *world, uint32_t index) {
    const emg_hiveminds *hiveminds = &world->state.hiveminds;
    const emg_hivemind *hive = &hiveminds->by_index.items[index];
    for (uint32_t i = 0; i < hive->member_count; i++) {
        EMG_ASSERT(emg_bodies_find(&world->state.bodies, hive->members[i]));
        EMG_ASSERT(emg_agent_at(world, emg_slot_of(world, hive->members[i]))->hivemind ==
                   emg_pool_at(&hiveminds->pool, index));
    }
}

void emg_assert_invariants(const emerge_world *world) {
    for (uint32_t slot = 0; EMG_HAS_ASSERTIONS && slot < world->state.roster.agents.count; slot++) {
        (emg_agent_at(world, slot)->id ? assert_agent : assert_vacant)(world, slot);
    }
    for (uint32_t i = 0; EMG_HAS_ASSERTIONS && i < world->state.hiveminds.pool.ids.count; i++) {
        assert_members(world, i);
    }
    for (uint32_t i = 0; EMG_HAS_ASSERTIONS && i < world->lanes.count; i++) {
        EMG_ASSERT(world->lanes.items[i].events.records.count == 0);
    }
}
