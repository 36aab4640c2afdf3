/** @file
 * Hiveminds: a squad's shared picture of its targets, its alert level, its searches, its calls
 * and its radios.
 *
 * A hivemind's handle is also a holder for blackboard.h. Its entry `x` is `squad.x` in trees.
 */
#ifndef EMERGE_HIVEMIND_H
#define EMERGE_HIVEMIND_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most members of one hivemind. */
#define EMERGE_MAX_MEMBERS 64
/** The most targets in its picture. The one that has been lost for longest makes way. */
#define EMERGE_MAX_TARGETS 16
/** The longest name of a call, in bytes without the terminator. */
#define EMERGE_MAX_CALL 31
/** The most places in a search. */
#define EMERGE_MAX_SEARCH_PLACES 16384
/** The most lost targets that a hivemind searches for at once. Those with older clues wait. */
#define EMERGE_MAX_SEARCHES 4
/** The most listeners that one hivemind can have; see emerge_hivemind_connect(). */
#define EMERGE_MAX_RADIOS 64
/** The most radios that one message passes through. */
#define EMERGE_MAX_RADIO_HOPS 8

/** How alarmed a hivemind is. Trees have these as `ALERT_LOW` and so on. */
enum emerge_alert {
    EMERGE_ALERT_LOW = 0,   /**< It knows of no threat. */
    EMERGE_ALERT_HIGH = 1,  /**< It is searching, after a fight or a noise. */
    EMERGE_ALERT_COMBAT = 2 /**< It is tracking a target, or has only just lost one. */
};

/** A hivemind. Times are in seconds. */
typedef struct emerge_hivemind_desc {
    uint32_t size; /**< Set by emerge_hivemind_desc_init(). */
    /** Until a report arrives, up to 60. It is lost if its sender is gone by then. Default 0. */
    float share_delay;
    /** A sound with any of these starts a search; with 0 none does. Default: all, which takes in
     * untagged sounds too. */
    uint64_t alarming_tags;
    /** A foe that is seen to have any of these is no target: the dead, the bound. Default 0. */
    uint64_t harmless_tags;
    float share_range; /**< Metres that a report carries; 0 for no limit. Default 0. */
    /** For so long after the last contact it is told where a target is. Unfair, so default 0. */
    float grace;
    /** If not 0, a line of sight to a tracked target's cover counts as seeing the target. Unfair,
     * so default 0. */
    uint32_t cover_sight;
    float combat_time;  /**< It stays in combat for so long after losing all targets. Default 4. */
    float search_time;  /**< Then it stays at high alert for so long. Default 30. */
    float search_speed; /**< Metres a second that it expects of a lost target. Default 3. */
    float search_spacing;   /**< Metres between the places of a search, 0.25 to 100. Default 1. */
    uint32_t search_places; /**< Up to ::EMERGE_MAX_SEARCH_PLACES; 0 for no search. Default 4096. */
    uint32_t max_attackers; /**< Permits to attack; 0 for no limit. Default 0. */
    uint32_t max_movers;    /**< Permits to move; 0 for no limit. Default 0. */
    uint32_t max_investigators; /**< Permits to investigate; 0 for no limit. Default 2. */
    float bark_cooldown;        /**< Until the same call can be made again. Default 5. */
    float reply_delay;          /**< From a call to its reply. Default 0.8. */
    uint32_t reserved;          /**< 0. */
    /** Seconds between updates on a body that has already been reported, up to 60. News is reported
     * at once. Default 0.2. */
    float share_interval;
    uint32_t reserved_2; /**< 0. */
} emerge_hivemind_desc;

/** How a hivemind stands. */
typedef struct emerge_hivemind_state {
    uint32_t alert;     /**< An @type{emerge_alert}. */
    float alert_age;    /**< Seconds since that level began. */
    emerge_vec3 marker; /**< Above low alert: the newest place of a target, a blow or a noise. */
    uint32_t members;   /**< How many it has. */
} emerge_hivemind_state;

/** A foe that a member has seen or been hurt by, or that a radio has told of. It is dropped at low
 * alert. */
typedef struct emerge_target {
    emerge_id body;       /**< Who. */
    emerge_vec3 position; /**< Its last known position. */
    emerge_vec3 velocity; /**< How it was moving. */
    float age;            /**< Seconds since that was so. */
    uint32_t source;      /**< The @type{emerge_belief_source} of these facts. */
    uint32_t tracked;     /**< @bool 0 once it is lost. */
    uint32_t reserved;    /**< 0. */
} emerge_target;

/** A place that a lost target could have reached. */
typedef struct emerge_search_place {
    emerge_id searcher;   /**< @handle{agent} The member who is going there, or ::EMERGE_NONE. */
    emerge_vec3 position; /**< On walkable ground. */
    float likelihood;     /**< From 0, just cleared, to 1. The places do not sum to 1. */
    /** @handle{body} Whom this place's search is for, or ::EMERGE_NONE after a mere noise. */
    emerge_id target;
} emerge_search_place;

/** A radio: a one-way connection over which one hivemind reports to another. */
typedef struct emerge_radio {
    emerge_id listener; /**< @handle{hivemind} Who is told. */
    float delay;        /**< Seconds that a message takes. */
    uint32_t messages;  /**< How many are on their way. */
} emerge_radio;

/** Writes the defaults. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_hivemind_desc_init(emerge_hivemind_desc *desc, uint32_t size);

/** Adds a hivemind with no members. `desc` may be NULL for the defaults.
 * @param desc,hivemind @optional */
EMERGE_API emerge_status emerge_hivemind_create(emerge_world *world,
                                                const emerge_hivemind_desc *desc,
                                                emerge_id *hivemind);

/** Removes it. Its members keep what they were told. */
EMERGE_API emerge_status emerge_hivemind_destroy(emerge_world *world, emerge_id hivemind);

/** Reads its settings. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_hivemind_get(emerge_world *world, emerge_id hivemind,
                                             emerge_hivemind_desc *desc, uint32_t size);

/** Retunes it. */
EMERGE_API emerge_status emerge_hivemind_set(emerge_world *world, emerge_id hivemind,
                                             const emerge_hivemind_desc *desc);

/** Makes an agent a member of one hivemind, or of none for ::EMERGE_NONE. */
EMERGE_API emerge_status emerge_agent_set_hivemind(emerge_world *world, emerge_id agent,
                                                   emerge_id hivemind);

/** Reads which hivemind an agent is a member of, or ::EMERGE_NONE. */
EMERGE_API emerge_status emerge_agent_get_hivemind(emerge_world *world, emerge_id agent,
                                                   emerge_id *hivemind);

/** Lists every hivemind. */
EMERGE_API emerge_status emerge_get_hiveminds(emerge_world *world, emerge_id *hiveminds,
                                              uint32_t capacity, uint32_t *count);

/** Lists the members, in the order that they joined. */
EMERGE_API emerge_status emerge_get_members(emerge_world *world, emerge_id hivemind,
                                            emerge_id *agents, uint32_t capacity, uint32_t *count);

/** Reads its alert level and its marker. `size` is `sizeof *state`. */
EMERGE_API emerge_status emerge_get_hivemind_state(emerge_world *world, emerge_id hivemind,
                                                   emerge_hivemind_state *state, uint32_t size);

/** Reads its targets, in the order that it found them. */
EMERGE_API emerge_status emerge_get_targets(emerge_world *world, emerge_id hivemind,
                                            emerge_target *targets, uint32_t element_size,
                                            uint32_t capacity, uint32_t *count);

/** Reads the target that an agent's hivemind has given it to fight or search for, or ::EMERGE_NONE.
 * @param target @handle{body} */
EMERGE_API emerge_status emerge_agent_get_own_target(emerge_world *world, emerge_id agent,
                                                     emerge_id *target);

/** Reads the places that its searches have spread to, one search after another. */
EMERGE_API emerge_status emerge_get_search(emerge_world *world, emerge_id hivemind,
                                           emerge_search_place *places, uint32_t element_size,
                                           uint32_t capacity, uint32_t *count);

/** Sets the ::emerge_alert, as an alarm or a script would. It runs down as usual.
 *
 * Above low alert a search starts from `position`, unless that is NULL. Low drops all targets.
 * @param alert An @type{emerge_alert}.
 * @param position @optional */
EMERGE_API emerge_status emerge_hivemind_set_alert(emerge_world *world, emerge_id hivemind,
                                                   uint32_t alert, const emerge_vec3 *position);

/** Makes a hivemind and its members forget a body, such as one that they know to be dead. A
 * fallen member is then missed at once.
 * @param body @stale */
EMERGE_API emerge_status emerge_hivemind_forget(emerge_world *world, emerge_id hivemind,
                                                emerge_id body);

/** Connects a hivemind to a listener by radio, or changes that radio's `delay`, from 0 to 60
 * seconds.
 *
 * The listener is told of the hivemind's targets, and of the alerts that `RaiseAlert` sends with
 * `radio`. It passes on to its own listeners whatever is new to it. For both ways, connect twice.
 * @param listener @handle{hivemind} */
EMERGE_API emerge_status emerge_hivemind_connect(emerge_world *world, emerge_id hivemind,
                                                 emerge_id listener, float delay);

/** Removes a hivemind's radio to a listener, if it has one. Messages on their way are lost.
 * @param listener @handle{hivemind} */
EMERGE_API emerge_status emerge_hivemind_disconnect(emerge_world *world, emerge_id hivemind,
                                                    emerge_id listener);

/** Reads a hivemind's radios to its listeners, in the order that they were connected. */
EMERGE_API emerge_status emerge_get_radios(emerge_world *world, emerge_id hivemind,
                                           emerge_radio *radios, uint32_t element_size,
                                           uint32_t capacity, uint32_t *count);

#ifdef __cplusplus
}
#endif

#endif
