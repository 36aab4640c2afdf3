/** @file
 * Agents: bodies with a mind. An agent's id is valid wherever a body's is.
 */
#ifndef EMERGE_AGENT_H
#define EMERGE_AGENT_H

#include <emerge/body.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most beliefs that one agent can hold. */
#define EMERGE_MAX_BELIEFS 256
/** The most bins in a heading memory. */
#define EMERGE_MAX_HEADING_BINS 1440
/** The most events that can wait for one agent's brain. */
#define EMERGE_MAX_SENT_EVENTS 64
/** The longest think interval, in seconds. */
#define EMERGE_MAX_THINK_INTERVAL 60

/** An agent. It starts with no sensor; its fields up to `stance` are those of a body. */
typedef struct emerge_agent_desc {
    uint32_t size;          /**< Set by emerge_agent_desc_init(). */
    uint32_t team;          /**< Below ::EMERGE_MAX_TEAMS. Default 0. */
    uint64_t tags;          /**< 64 bits whose meaning the game gives. Default 0. */
    uint64_t user_data;     /**< The host's own; saved but not hashed. Default 0. */
    emerge_vec3 position;   /**< The middle of its base. Default: the origin. */
    emerge_vec3 forward;    /**< Where it faces; any length but 0. Default +x. */
    float radius;           /**< Metres, up to ::EMERGE_MAX_RADIUS. Default 0.4. */
    float height;           /**< Metres, standing. Default 1.8. */
    float visibility;       /**< From 0, in the dark, to 1. Default 1. */
    uint32_t apparent_team; /**< The team that others take it for. Default ::EMERGE_OWN_TEAM. */
    uint32_t hidden_from;   /**< The @type{emerge_sense} bits that cannot perceive it. Default 0. */
    uint32_t stance;        /**< An @type{emerge_stance}. Default: standing. */
    emerge_id brain;        /**< The tree that it runs. Default ::EMERGE_NONE. */
    uint64_t seed;          /**< Its random stream. Default 0: from the world's seed and its id. */
    /** Its top speed, in metres a second. Default 5. If it is left at the default, the first node
     * that asks for more raises a fault as a reminder. */
    float max_speed;
    float memory_span;     /**< Seconds until an old belief is forgotten; 0: never. Default 10. */
    uint32_t max_beliefs;  /**< Up to ::EMERGE_MAX_BELIEFS. Default 16. */
    uint32_t think_period; /**< See emerge_agent_set_think_period(). Default 1 tick. */
    /** The bins of its heading memory, and so the spacing of its cone's rays: a multiple of 8 from
     * 64 to ::EMERGE_MAX_HEADING_BINS. Default 360. */
    uint32_t heading_bins;
    float heading_half_life; /**< Seconds in which that memory fades to half. Default 2. */
    emerge_id move_action;   /**< See emerge_agent_set_move_action(). Default ::EMERGE_NONE. */
    /** Seconds without headway after which a move fails as stuck; 0: never. Default 10. */
    float patience;
    uint32_t reserved;    /**< 0. */
    float think_interval; /**< See emerge_agent_set_think_interval(). Default 0 seconds. */
    /** Selects its table of area costs; see emerge_set_area_cost(). Below
     * ::EMERGE_MAX_WALKER_KINDS. Default 0. */
    uint32_t walker_kind;
    uint64_t abilities; /**< See emerge_agent_set_abilities(). Default 0. */
    /** How hard its moves brake for their goals, in metres a second squared. Keep it at or below
     * what its body can do. With 0 they do not brake. Default 8. */
    float deceleration;
    uint32_t reserved_2; /**< 0. */
} emerge_agent_desc;

/** Writes the defaults. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_agent_desc_init(emerge_agent_desc *desc, uint32_t size);

/** Adds an agent; emerge_body_destroy() removes it. `desc` may be NULL for the defaults.
 * @param desc,agent @optional */
EMERGE_API emerge_status emerge_agent_create(emerge_world *world, const emerge_agent_desc *desc,
                                             emerge_id *agent);

/** Adds `count` agents, all or none, and writes their ids.
 * @param descs,agents @array{count} */
EMERGE_API emerge_status emerge_agents_create(emerge_world *world, const emerge_agent_desc *descs,
                                              uint32_t element_size, uint32_t count,
                                              emerge_id *agents);

/** Reads an agent as it is now, with a `seed` of 0. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_agent_get(emerge_world *world, emerge_id agent,
                                          emerge_agent_desc *desc, uint32_t size);

/** Gives an agent the abilities that links and doors ask for, such as climbing or a key: 64 bits
 * whose meaning the game gives. */
EMERGE_API emerge_status emerge_agent_set_abilities(emerge_world *world, emerge_id agent,
                                                    uint64_t abilities);

/** Rewrites an agent; meant for a description that emerge_agent_get() filled.
 *
 * The same `brain` goes on undisturbed, as does the random stream for a `seed` of 0. It refuses a
 * change to `max_beliefs` or `heading_bins`, which shape its memory. */
EMERGE_API emerge_status emerge_agent_set(emerge_world *world, emerge_id agent,
                                          const emerge_agent_desc *desc);

/** Changes the speed that no intent of the agent exceeds, in metres a second. */
EMERGE_API emerge_status emerge_agent_set_max_speed(emerge_world *world, emerge_id agent,
                                                    float max_speed);

/** Lets an agent sense and decide once in `ticks` ticks, from 1 to 1024.
 *
 * Agents of one period are spread evenly over the ticks. They steer on every tick, and miss no
 * sound or event. */
EMERGE_API emerge_status emerge_agent_set_think_period(emerge_world *world, emerge_id agent,
                                                       uint32_t ticks);

/** Lets an agent decide only once every `seconds` while nothing happens to it, up to
 * ::EMERGE_MAX_THINK_INTERVAL. With 0 it decides on every tick.
 *
 * Unlike emerge_agent_set_think_period(), this slows neither its senses nor its reactions. Any of
 * these wakes its brain in the same or the next tick: the answer to a request such as a path, a
 * finished ticket, arrival, a body noticed or lost, damage, a sound that its tree can ask about,
 * an alert, an event, a changed entry, or a timer. Agents are staggered over the interval. */
EMERGE_API emerge_status emerge_agent_set_think_interval(emerge_world *world, emerge_id agent,
                                                         float seconds);

/** Hands the agent's moves to the engine's own navigation, as a declared host action.
 * ::EMERGE_NONE gives them back to the library.
 *
 * Each move is then a ticket with the ports `destination`, `speed` and `radius`, which the host
 * finishes when the agent has arrived or cannot. A goal that moves halts it and starts another. */
EMERGE_API emerge_status emerge_agent_set_move_action(emerge_world *world, emerge_id agent,
                                                      emerge_id action);

/** Suspends an agent, or lets it go on if `suspended` is 0.
 *
 * All that it runs is halted, its body comes to rest, and it neither senses, decides nor moves.
 * Others still perceive it. Its blackboard, beliefs and waiting events stay, and its tree starts
 * afresh when it goes on.
 * @param suspended @bool */
EMERGE_API emerge_status emerge_agent_suspend(emerge_world *world, emerge_id agent,
                                              uint32_t suspended);

/** Reads whether an agent is suspended, as 0 or 1.
 * @param suspended @bool */
EMERGE_API emerge_status emerge_agent_is_suspended(emerge_world *world, emerge_id agent,
                                                   uint32_t *suspended);

/** Puts an agent elsewhere, at rest. It drops its heading memory, and plans its move again.
 * `forward` may be NULL, to keep the facing.
 * @param forward @optional */
EMERGE_API emerge_status emerge_agent_teleport(emerge_world *world, emerge_id agent,
                                               const emerge_vec3 *position,
                                               const emerge_vec3 *forward);

/** Halts what the agent's brain runs, locked tickets included, and starts `tree`, or none for
 * ::EMERGE_NONE. Its blackboard and beliefs stay. */
EMERGE_API emerge_status emerge_agent_set_brain(emerge_world *world, emerge_id agent,
                                                emerge_id tree);

/** Reads which tree the agent runs, or ::EMERGE_NONE. */
EMERGE_API emerge_status emerge_agent_get_brain(emerge_world *world, emerge_id agent,
                                                emerge_id *tree);

/** Sends a named event to the agent's brain, which takes its events in order when it next decides.
 *
 * `payload` points to the C type that ::emerge_type gives for `type`, or is the text of a string.
 * For no payload pass ::EMERGE_TYPE_ANY.
 * @irregular
 * @param type An @type{emerge_type}. */
EMERGE_API emerge_status emerge_agent_send_event(emerge_world *world, emerge_id agent,
                                                 const char *name, uint32_t type,
                                                 const void *payload);

#ifdef __cplusplus
}
#endif
#endif
