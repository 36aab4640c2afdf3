// A world owns what the host has set up, the state that changes, and the room that ticks work in.
#ifndef EMG_WORLD_WORLD_H
#define EMG_WORLD_WORLD_H

#include "act/door_openers.h"
#include "act/link_queues.h"
#include "base/jobs.h"
#include "decide/compile/builders.h"
#include "sense/workspace.h"
#include "world/archetypes/catalog.h"
#include "world/drafts.h"
#include "world/spot_users.h"
#include "world/state.h"

#include <emerge/file.h>
#include <emerge/intent.h>
#include <emerge/profiler.h>

typedef struct emg_work {
    uint32_t agents; // that were visited
    uint32_t trees;  // that were ticked from the top
    uint32_t rays;
    uint32_t sight_rays;
    int64_t spent[EMG_LIMIT_COUNT];
    emg_time delays[EMG_LIMIT_COUNT]; // of the request that has waited longest
} emg_work;

typedef struct emg_dormancy {
    EMG_ARRAY(emg_quiet) quiets; // by slot, up to its capacity
    uint32_t count;              // No more agents than this are dormant.
    float keenest;               // of their ears
    bool is_over;                // The host has changed something that may concern any agent.
} emg_dormancy;

// A monitor follows the ticks from outside, and changes no state. The debugger is one.
typedef struct emg_monitor {
    void (*before_tick)(emerge_world *world);
    void (*after_tick)(emerge_world *world);
    // A checksum tells which save a restore goes back to.
    void (*after_save)(emerge_world *world, uint64_t checksum);
    void (*before_restore)(emerge_world *world);
    void (*after_restore)(emerge_world *world, uint64_t checksum);
    bool (*watches_all)(const emerge_world *world);
    // Returns the trail that the brain in a slot leaves in this tick, or NULL.
    struct emg_trail *(*trail_of)(const emerge_world *world, uint32_t slot);
} emg_monitor;

struct emerge_world {
    emg_state state;

    // A restore leaves the rest alone.
    emg_memory memory;
    emg_error error;
    emg_names names;
    emg_vocabulary vocabulary;
    struct emg_batch *batches; // a list of the batched leaves
    emg_library library;
    emg_archetypes archetypes;
    emg_terrain terrain;
    emg_compasses compasses;
    emg_sense_workspace workspace;
    emg_reservations reservations;
    emg_chooser chooser;
    emg_pathfinder pathfinders[EMG_TIERS];
    emg_pathfinder host_pathfinder; // The host's questions must cost no agent its search.
    emg_nearby found;
    emg_index callback_index; // of the bodies, since the senses may be using their own
    bool has_callback_index;  // It has been built in this tick.
    emg_spot_users occupants;
    emg_spot_users claimants;
    bool has_listed_reservations;  // for a query of the host's, and nothing has changed since
    emg_lock host_lock;            // It guards the six above, which parallel callbacks share.
    uint64_t announced_spots_hash; // as the brains last decided
    emerge_appraiser appraiser;
    emerge_profiler profiler;
    emg_builders builders;
    emerge_file_reader file_reader;
    char *include_folder; // as the host gave it, or NULL
    char *disk_folder;    // the same as the disk resolved it then, or NULL
    emg_monitor *monitor; // or NULL
    emg_jobs jobs;
    EMG_ARRAY(emg_lane) lanes;
    EMG_ARRAY(emg_lane_scratch) scratch; // by lane
    emg_drafts drafts;
    emg_ranks stations; // scratch space for sorting them into groups
    emg_dormancy dormancy;
    emg_link_queues link_queues;
    emg_door_openers door_openers;
    EMG_ARRAY(uint32_t) awake;  // in order, those of the roster's visits that are not dormant
    EMG_ARRAY(uint32_t) line;   // in order, the slots that the next phase of this tick must visit
    EMG_ARRAY(uint32_t) movers; // in order, the slots that this tick must steer
    EMG_ARRAY(emerge_intent) taken_intents; // by slot, up to its capacity: what the host last took
    uint32_t threads;
    uint32_t vector_path;
    uint64_t max_restore_bytes;

    emg_events events;  // of the last tick
    emg_events pending; // raised since, to arrive with the next
    emg_work work;      // of the last tick
    // This is set while the host's callbacks may be running, so that they cannot change the world.
    bool busy;
    bool is_ticking;  // so no body moves
    bool is_parallel; // so other threads are changing other minds
};

static inline emg_agent *emg_agent_at(const emerge_world *world, uint32_t slot) {
    return &world->state.roster.agents.items[slot];
}

static inline bool emg_is_watched(const emerge_world *world, const emg_agent *agent) {
    return agent->watched || (world->monitor && world->monitor->watches_all(world));
}

static inline emg_knowledge *emg_knowledge_of(const emerge_world *world, uint32_t slot) {
    return &world->state.knowledge.items[slot];
}

static inline emg_sensors *emg_sensors_of(const emerge_world *world, uint32_t slot) {
    return &world->state.sensors.items[slot];
}

static inline emg_actor *emg_actor_of(const emerge_world *world, uint32_t slot) {
    return &world->state.actors.items[slot];
}

static inline emg_tactics *emg_tactics_of(const emerge_world *world, uint32_t slot) {
    return world->state.tactics.items[slot];
}

static inline emg_requests *emg_requests_of(const emerge_world *world, uint32_t slot) {
    return &world->state.requests.items[slot];
}

static inline emg_brain *emg_brain_of(const emerge_world *world, uint32_t slot) {
    return &world->state.brains.items[slot];
}

// The slot must be that of a living agent.
static inline emg_body *emg_body_of(const emerge_world *world, uint32_t slot) {
    return &world->state.bodies.items[emg_id_index(emg_agent_at(world, slot)->id)];
}

// The handle must be that of a living agent.
static inline uint32_t emg_slot_of(const emerge_world *world, emerge_id agent) {
    return world->state.bodies.items[emg_id_index(agent)].mind;
}

// Has the next tick visit an agent that may be dormant. Any other handle is ignored.
static inline void emg_world_rouse(emerge_world *world, emerge_id agent) {
    const emg_body *body = emg_bodies_find(&world->state.bodies, agent);
    if (body && body->mind != EMG_NO_MIND) {
        emg_agent_at(world, body->mind)->is_dormant = false;
    }
}

// Returns NULL unless the agent is a member of a hivemind.
static inline emg_hivemind *emg_hivemind_of(const emg_state *state, uint32_t slot) {
    emerge_id hivemind = state->roster.agents.items[slot].hivemind;
    return hivemind ? &state->hiveminds.by_index.items[emg_id_index(hivemind)] : NULL;
}

// Returns NULL unless the handle names an open ticket.
static inline emg_ticket *emg_world_ticket(const emerge_world *world, emerge_id id) {
    uint32_t slot = emg_id_index(id);
    return slot < world->state.roster.agents.count
               ? emg_tickets_find(&emg_actor_of(world, slot)->tickets, id)
               : NULL;
}

#endif
