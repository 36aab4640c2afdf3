#include "api/api.h"

#include "sense/always_known.h"
#include "world/contexts.h"

static emerge_belief describe(const emerge_world *world, const emg_knowledge *knowledge,
                              const emg_belief *belief) {
    emg_time now = world->state.now;
    return (emerge_belief){
        .body = belief->body,
        .tags = belief->tags,
        .position = belief->position,
        .velocity = belief->velocity,
        .point = belief->point,
        .awareness = emg_belief_awareness(&knowledge->beliefs, belief, now),
        .age = emg_seconds(now - belief->perceived_at),
        .team = belief->team,
        .source = belief->source,
        .attitude = emg_attitude_toward(knowledge, &world->state.teams, belief->body, belief->team),
        .in_view = emg_belief_is_seen(belief),
        .noticed = belief->noticed,
    };
}

static emerge_status list_beliefs(emerge_world *world, emerge_id agent, emg_records *records) {
    emg_knowledge *knowledge;
    EMG_TRY(emg_api_knowledge(world, agent, &knowledge));
    for (uint32_t i = 0; i < knowledge->beliefs.count; i++) {
        emerge_belief record = describe(world, knowledge, &knowledge->beliefs.items[i]);
        emg_records_add(records, &record, sizeof record);
    }
    return EMERGE_OK;
}

emerge_status emerge_get_beliefs(emerge_world *world, emerge_id agent, emerge_belief *beliefs,
                                 uint32_t element_size, uint32_t capacity, uint32_t *count) {
    EMG_READS(world);
    emg_records records = {beliefs, element_size, capacity, 0};
    uint32_t length;
    return emg_api_gather(world, list_beliefs, &agent, 1, &length, EMG_LAYOUT(emerge_belief),
                          &records, count);
}

emerge_status emerge_gather_beliefs(emerge_world *world, const emerge_id *agents,
                                    uint32_t agent_count, uint32_t *lengths, emerge_belief *beliefs,
                                    uint32_t element_size, uint32_t capacity, uint32_t *count) {
    EMG_READS(world);
    EMG_REQUIRE_STILL_MINDS(world, agent_count > 1);
    emg_records records = {beliefs, element_size, capacity, 0};
    EMG_TRY(emg_api_check_agents(world, agents, agent_count));
    return emg_api_gather(world, list_beliefs, agents, agent_count, lengths,
                          EMG_LAYOUT(emerge_belief), &records, count);
}

emerge_status emerge_get_belief(emerge_world *world, emerge_id agent, emerge_id body,
                                emerge_belief *belief, uint32_t size) {
    EMG_READS(world);
    emg_knowledge *knowledge;
    EMG_TRY(emg_api_knowledge(world, agent, &knowledge));
    EMG_TRY(emg_api_check_body_kind(world, body));
    const emg_belief *found = emg_beliefs_find(&knowledge->beliefs, body);
    if (!found) {
        return EMG_FAIL_QUIETLY(&world->error, EMERGE_ERROR_NOT_FOUND,
                                "the agent has no belief about body 0x%llx",
                                (unsigned long long)body);
    }
    emerge_belief record = describe(world, knowledge, found);
    return emg_api_write_record(world, EMG_LAYOUT(emerge_belief), &record, belief, size);
}

static bool is_team(uint32_t team) {
    return team < EMERGE_MAX_TEAMS || team == EMERGE_UNKNOWN_TEAM;
}

static const char *validate(const emerge_belief *belief) {
    const emg_rule rules[] = {
        {emg_in_bounds(belief->position) && emg_in_bounds(belief->velocity) &&
             emg_in_bounds(belief->point),
         "position, velocity and point must be finite and within EMERGE_MAX_COORDINATE"},
        {belief->awareness > 0 && belief->awareness <= 1, "awareness must be above 0, up to 1"},
        {emg_is_size(belief->age), "age must be from 0 to a million seconds"},
        {is_team(belief->team), "team must be a team or EMERGE_UNKNOWN_TEAM"},
    };
    return EMG_FIRST_BROKEN(rules);
}

emerge_status emerge_belief_plant(emerge_world *world, emerge_id agent, const emerge_belief *belief,
                                  uint32_t size) {
    EMG_CHANGES_AGENT(world, agent);
    emg_knowledge *knowledge;
    emerge_belief told = {0};
    EMG_TRY(emg_api_knowledge(world, agent, &knowledge));
    EMG_TRY(emg_api_check_array(world, EMG_LAYOUT(emerge_belief), belief, size, 1));
    EMG_ELEMENT(belief, size, 0, &told);
    EMG_TRY(emg_api_check_body_kind(world, told.body));
    EMG_TRY(emg_api_refuse(world, validate(&told)));
    if (!emg_beliefs_reserve(&knowledge->beliefs, &world->memory)) {
        return EMG_NO_MEMORY(&world->error);
    }
    emg_learner learner = {agent, world->state.now, &world->memory, &world->pending};
    const emg_belief facts = {.body = told.body,
                              .tags = told.tags,
                              .perceived_at = learner.now - emg_time_from((double)told.age),
                              .position = told.position,
                              .velocity = told.velocity,
                              .point = told.point,
                              .awareness = told.awareness,
                              .team = (uint8_t)told.team,
                              .source = EMERGE_SOURCE_HOST,
                              .noticed = true};
    const emg_minds minds = emg_world_minds(world);
    emg_attention attention;
    emg_attention_open(&attention, knowledge, &minds, &learner);
    emg_belief *kept = emg_attention_insist(&attention, &facts);
    if (!kept) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_LIMIT,
                        "the agent's max_beliefs are all of bodies in view that matter as much");
    }
    if (!emg_belief_is_pinned(kept)) {
        *kept = facts;
        emg_perceive_tags(&knowledge->beliefs, kept, facts.tags);
    }
    return EMERGE_OK;
}

emerge_status emerge_agent_set_always_known(emerge_world *world, emerge_id agent, emerge_id body,
                                            uint32_t known) {
    EMG_CHANGES_AGENT(world, agent);
    uint32_t slot;
    emg_body *found;
    EMG_TRY(emg_api_agent(world, agent, &slot));
    emg_beliefs *beliefs = &emg_knowledge_of(world, slot)->beliefs;
    if (!known) {
        EMG_TRY(emg_api_check_body_kind(world, body));
        emg_unpin_belief(beliefs, body);
        return EMERGE_OK;
    }
    EMG_TRY(emg_api_body(world, body, &found));
    EMG_REQUIRE(world, body != agent, "an agent holds no belief about itself");
    if (!emg_beliefs_reserve(beliefs, &world->memory)) {
        return EMG_NO_MEMORY(&world->error);
    }
    const emg_scene scene = emg_world_scene(world, world->state.now);
    const emg_observer observer = emg_observer_between_ticks(world, &scene, slot);
    if (!emg_pin_belief(&observer, body)) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_LIMIT,
                        "the agent's max_beliefs are all of bodies that it always knows");
    }
    return EMERGE_OK;
}

emerge_status emerge_belief_erase(emerge_world *world, emerge_id agent, emerge_id body) {
    EMG_CHANGES_AGENT(world, agent);
    emg_knowledge *knowledge;
    EMG_TRY(emg_api_knowledge(world, agent, &knowledge));
    if (body == EMERGE_NONE) {
        emg_beliefs_erase_all(&knowledge->beliefs);
        return EMERGE_OK;
    }
    EMG_TRY(emg_api_check_body_kind(world, body));
    emg_beliefs_erase(&knowledge->beliefs, body);
    return EMERGE_OK;
}

static emerge_status refuse_attitude(emerge_world *world, const emg_attitude_rules *rules) {
    if (rules->count == EMG_MAX_ATTITUDE_RULES) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_LIMIT, "at most %d attitudes can be set",
                        EMG_MAX_ATTITUDE_RULES);
    }
    return EMG_NO_MEMORY(&world->error);
}

static emerge_status check_attitude(emerge_world *world, uint32_t attitude) {
    EMG_REQUIRE(world, attitude <= EMERGE_ATTITUDE_FOE, "attitude must be an emerge_attitude");
    return EMERGE_OK;
}

static emerge_status set_attitude(emerge_world *world, emg_attitude_rules *rules, uint64_t subject,
                                  uint32_t attitude) {
    EMG_TRY(check_attitude(world, attitude));
    return emg_attitude_rules_set(rules, &world->memory, subject, attitude)
               ? EMERGE_OK
               : refuse_attitude(world, rules);
}

emerge_status emerge_set_team_attitude(emerge_world *world, uint32_t team, uint32_t toward,
                                       uint32_t attitude) {
    EMG_CHANGES(world);
    EMG_REQUIRE(world, team < EMERGE_MAX_TEAMS && is_team(toward),
                "teams must be below EMERGE_MAX_TEAMS");
    EMG_TRY(check_attitude(world, attitude));
    return emg_attitudes_set(&world->state.teams, &world->memory, team, toward, attitude)
               ? EMERGE_OK
               : refuse_attitude(world, &world->state.teams.rules);
}

emerge_status emerge_agent_set_team_attitude(emerge_world *world, emerge_id agent, uint32_t toward,
                                             uint32_t attitude) {
    EMG_CHANGES_AGENT(world, agent);
    emg_knowledge *knowledge;
    EMG_TRY(emg_api_knowledge(world, agent, &knowledge));
    EMG_REQUIRE(world, is_team(toward), "teams must be below EMERGE_MAX_TEAMS");
    return set_attitude(world, &knowledge->attitudes, toward, attitude);
}

emerge_status emerge_agent_set_attitude(emerge_world *world, emerge_id agent, emerge_id body,
                                        uint32_t attitude) {
    EMG_CHANGES_AGENT(world, agent);
    emg_knowledge *knowledge;
    EMG_TRY(emg_api_knowledge(world, agent, &knowledge));
    EMG_TRY(emg_api_check_body_kind(world, body));
    return set_attitude(world, &knowledge->attitudes, body, attitude);
}
