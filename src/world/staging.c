#include "world/staging.h"

void emg_world_blink(emerge_world *world, uint32_t slot) {
    emg_learner learner = emg_learner_of(world, slot, &world->pending);
    emg_sight_blink(&emg_sensors_of(world, slot)->sight, &emg_knowledge_of(world, slot)->beliefs,
                    &learner);
}

static void come_to_rest(emerge_world *world, uint32_t slot) {
    emg_actor *actor = emg_actor_of(world, slot);
    emg_actor_drop_route(actor);
    actor->velocity = (emg_vec3){0, 0, 0};
    actor->held_up_for = 0;
    actor->is_making_way = false;
    emg_body_of(world, slot)->avoidance = (emg_avoidance){0};
    emg_knowledge_of(world, slot)->neighbours.count = 0;
}

void emg_world_suspend(emerge_world *world, uint32_t slot, bool suspended) {
    emg_agent *agent = emg_agent_at(world, slot);
    if (agent->suspended == suspended) {
        return;
    }
    emg_world_halt(world, slot);
    emg_world_blink(world, slot);
    emg_beliefs_lose_view(&emg_knowledge_of(world, slot)->beliefs, UINT8_MAX);
    come_to_rest(world, slot);
    if (suspended) {
        emg_body_of(world, slot)->velocity = (emg_vec3){0, 0, 0};
    }
    agent->suspended = suspended;
    agent->thinking = false;
    agent->decided_at = world->state.now;
}

void emg_world_teleport(emerge_world *world, uint32_t slot, emg_vec3 position, emg_vec3 forward) {
    emg_body *body = emg_body_of(world, slot);
    emg_knowledge *knowledge = emg_knowledge_of(world, slot);
    emerge_pose pose = {.position = position, .forward = forward, .stance = body->stance};
    emg_body_apply_pose(body, &pose);
    emg_feel_self(&knowledge->self, body);
    emg_heading_memory_wipe(&knowledge->headings);
    come_to_rest(world, slot);
}
