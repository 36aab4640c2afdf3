#include "world/sensing.h"

#include "sense/perception.h"
#include "sense/sight.h"
#include "world/dormancy.h"
#include "world/listening.h"
#include "world/prefetch.h"
#include "world/queues.h"

// Returns whether the agent has more to sense than its own body.
static bool wake(const emg_tick *tick, uint32_t slot) {
    const emerge_world *world = tick->world;
    emg_agent *agent = emg_agent_at(world, slot);
    if (!emg_agent_is_active(agent)) {
        return false;
    }
    emg_agent_advance(agent);
    if (!emg_only_feels_self(&tick->scene, slot)) {
        return true;
    }
    emg_feel_self(&emg_knowledge_of(world, slot)->self, emg_body_of(world, slot));
    return false;
}

// The records that are prefetched furthest ahead point to the blocks that are prefetched later.
static void fetch_ahead(const emerge_world *world, const uint32_t *visit, uint32_t left) {
    if (left > 2 * EMG_SENSING_GROUP) {
        uint32_t slot = visit[(size_t)2 * EMG_SENSING_GROUP];
        emg_prefetch(emg_agent_at(world, slot), 1);
        emg_prefetch(emg_sensors_of(world, slot), sizeof(emg_sensors));
    }
    if (left > EMG_SENSING_GROUP) {
        uint32_t slot = visit[EMG_SENSING_GROUP];
        const emg_sensors *sensors = emg_sensors_of(world, slot);
        emg_prefetch(emg_body_of(world, slot), sizeof(emg_body));
        emg_prefetch(emg_knowledge_of(world, slot), sizeof(emg_knowledge));
        emg_prefetch(sensors->of[EMG_CONE], sensors->of[EMG_CONE] ? sizeof(emg_cone) : 0);
        emg_prefetch(sensors->of[EMG_SIGHT],
                     sensors->of[EMG_SIGHT] ? offsetof(emg_sight, kept) : 0);
        emg_prefetch(sensors->of[EMG_PROXIMITY], 1);
        // Attention asks these what concerns the agent.
        emg_prefetch(&emg_brain_of(world, slot)->tree, 1);
        emg_prefetch(&emg_actor_of(world, slot)->tickets, 1);
        emg_prefetch(emg_requests_of(world, slot), 1);
    }
}

// Returns the turn after the group.
static uint32_t sense_group(const emg_tick *tick, emg_lane *lane, uint32_t turn, uint32_t end) {
    const uint32_t *visits = tick->world->awake.items;
    emg_observer group[EMG_SENSING_GROUP];
    uint32_t count = 0;
    for (; turn < end && count < EMG_SENSING_GROUP; turn++) {
        const uint32_t slot = visits[turn];
        if (wake(tick, slot)) {
            const emg_agent *agent = emg_agent_at(tick->world, slot);
            group[count] = emg_observer_of(&tick->scene, agent->id, lane);
            group[count++].is_thinking = agent->thinking;
            fetch_ahead(tick->world, &visits[turn], end - turn);
        }
    }
    if (count > 0) {
        emg_perceive(group, count);
    }
    for (const emg_observer *observer = group; observer < group + count; observer++) {
        // The requests of the senses come first in an agent's list.
        const emg_request *request = observer->requests->first;
        if (request && request->type->queue == EMG_QUEUE_SENSES) {
            emg_put_in_line(lane, observer->body->mind);
        }
    }
    return turn;
}

static void foresee_agent(const emg_tick *tick, emg_lane *lane, uint32_t slot, uint32_t spare) {
    const emg_agent *agent = emg_agent_at(tick->world, slot);
    if (emg_agent_is_active(agent) && emg_sensors_of(tick->world, slot)->enabled) {
        emg_observer observer = emg_observer_of(&tick->scene, agent->id, lane);
        observer.is_thinking = agent->wait == 0;
        emg_foresee_senses(&observer, spare);
    }
}

static void foresee(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end) {
    for (uint32_t turn = first; turn < end; turn++) {
        const uint32_t *visit = &tick->world->awake.items[turn];
        emg_fetch_ahead(tick->world, visit, end - turn, EMG_FETCH_SENSORS | EMG_FETCH_BELIEFS);
        foresee_agent(tick, lane, *visit, 0);
    }
}

// Those who have found a body to be behind a wall will try others in its place.
static void foresee_again(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end) {
    const emg_ray_cache *cache = lane->ray_cache;
    emerge_id last = EMERGE_NONE;
    for (uint32_t i = first; i < end; i++) {
        const emerge_ray ray = cache->rays.items[i];
        if (cache->hits.items[i].distance < ray.length && ray.source != last) {
            last = ray.source;
            foresee_agent(tick, lane, emg_slot_of(tick->world, last), EMERGE_MAX_NEIGHBOURS);
        }
    }
}

static void sense(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end) {
    if (tick->scene.senses & (EMERGE_SENSE_SIGHT | EMERGE_SENSE_PROXIMITY)) {
        emg_cast_ahead(tick, lane, first, end, foresee, EMG_GUESS_CLEAR);
    }
    if (lane->ray_cache) {
        emg_cast_ahead(tick, lane, 0, lane->ray_cache->hits.count, foresee_again, EMG_GUESS_CLEAR);
    }
    while (first < end) {
        first = sense_group(tick, lane, first, end);
    }
}

void emg_world_sense(emg_tick *tick) {
    emg_rouse_before_sensing(tick);
    emg_run_lining_up(tick, sense, emg_terrain_is_thread_safe(&tick->world->terrain));
    emg_world_listen(tick);
}

void emg_world_look(emg_tick *tick) {
    emerge_world *world = tick->world;
    uint32_t before = world->work.rays;
    emg_serve(tick, EMG_QUEUE_SENSES, emg_terrain_is_thread_safe(&world->terrain));
    world->work.sight_rays = world->work.rays - before;
}

void emg_world_appraise(emg_tick *tick) {
    emerge_world *world = tick->world;

    for (uint32_t turn = 0; world->appraiser.appraise && turn < world->awake.count; turn++) {
        uint32_t slot = world->awake.items[turn];
        emg_knowledge *knowledge = emg_knowledge_of(world, slot);
        if (!emg_agent_at(world, slot)->suspended) {
            emg_appraisals_ask(&knowledge->appraisals, knowledge->self.id, &world->appraiser, world,
                               &world->events);
        }
    }
}
