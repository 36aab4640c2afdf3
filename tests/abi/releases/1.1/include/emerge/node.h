/** @file
 * The host's own nodes: actions that it performs over time, and callbacks.
 *
 * A host's name shadows a built-in one in the trees that are loaded after it is declared.
 */
#ifndef EMERGE_NODE_H
#define EMERGE_NODE_H

#include <emerge/tree.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most ports of one node. */
#define EMERGE_MAX_PORTS 32

/** The most ports that a callback is handed as arguments. */
#define EMERGE_MAX_ARGUMENTS 8

/** Which way a port's value goes. */
enum emerge_port_direction {
    EMERGE_PORT_IN = 0,    /**< The node reads it. */
    EMERGE_PORT_OUT = 1,   /**< The node writes it to an entry. */
    EMERGE_PORT_IN_OUT = 2 /**< Both. */
};

/** A named, typed parameter of a node. */
typedef struct emerge_port {
    const char *name;          /**< As XML allows; not "name", "ID" or `_` first. */
    const char *default_value; /**< As a tree would write it; NULL leaves the port unset. */
    uint32_t type;             /**< An @type{emerge_type}. */
    uint32_t direction;        /**< An @type{emerge_port_direction}. */
} emerge_port;

/** What a callback is told. */
typedef struct emerge_call {
    emerge_id id;       /**< Holds the ports, for blackboard.h, until the callback returns. */
    emerge_id agent;    /**< Who is deciding. */
    uint64_t user_data; /**< That of its body. */
    uint64_t memory;    /**< The callback's own: 0 at a start, kept while it runs, and saved. */
    float elapsed;      /**< Seconds since the agent last decided. */
    uint32_t starting;  /**< @bool 1 unless the node was already running. */
    uint32_t node;      /**< Its number, for emerge_get_node_name(). */
    uint32_t children;  /**< How many the node has. */
    /** For a tick, the values of the node's first `argument_count` ports, 8 bytes each: an
     * `int64_t` for a boolean or an integer, a `double` for a real, an ::emerge_id for a handle. */
    const void *arguments;
} emerge_call;

/** Runs a node for one tick, and returns an ::emerge_result.
 *
 * It may read the world and use its call's ports and the calls below; other changes are refused.
 * @return An @type{emerge_result}. */
typedef uint32_t (*emerge_tick_fn)(void *context, emerge_world *world, emerge_call *call);

/** Tells a running node that it is being stopped. */
typedef void (*emerge_halt_fn)(void *context, emerge_world *world, emerge_call *call);

/** The bytes that each port takes in a batch. */
#define EMERGE_BATCH_PORT_SIZE 16

/** One agent at one node, in a batch. */
typedef struct emerge_batch_row {
    emerge_id agent;      /**< Who is deciding. */
    uint64_t user_data;   /**< That of its body. */
    uint64_t memory;      /**< The callback's own: 0 at a start, kept while it runs, and saved. */
    float elapsed;        /**< Seconds since the agent last decided. */
    uint32_t starting;    /**< @bool 1 unless the node was already running. */
    uint32_t node;        /**< Its number, for emerge_get_node_name(). */
    float random;         /**< What emerge_call_random() would draw. */
    uint32_t random_used; /**< @bool The callback sets it to 1 if it used `random`. */
    uint32_t written;     /**< The callback sets bit n if it wrote port n. */
    uint32_t result;      /**< The callback sets it to an @type{emerge_result}. */
    uint32_t reserved;    /**< 0. */
} emerge_batch_row;

/** Runs a batched leaf for many agents, with `count` rows that lie `row_size` bytes apart. It may
 * read the world.
 *
 * Each row ends with the leaf's ports, in their order and ::EMERGE_BATCH_PORT_SIZE bytes apart. A
 * value is packed as for emerge_get_column(). An out port, or one that the tree leaves out, is
 * zero. */
typedef void (*emerge_batch_fn)(void *context, emerge_world *world, emerge_batch_row *rows,
                                uint32_t row_size, uint32_t count);

/** A node that is a callback. */
typedef struct emerge_node_desc {
    uint32_t size; /**< Set by emerge_node_desc_init(). */
    /** @bool Not 0 if the callbacks may run for several agents at once. They must then read nothing
     * of other minds. Default 0, which keeps all deciding on the ticking thread, as does a backend
     * that is not thread-safe. */
    uint32_t thread_safe;
    uint32_t port_size;  /**< `sizeof *ports`, if there are any. Default 0. */
    uint32_t port_count; /**< Up to ::EMERGE_MAX_PORTS. Default 0. */
    /** Its @type{emerge_node_kind}: ::EMERGE_NODE_LEAF, the default; or ::EMERGE_NODE_DECORATOR or
     * ::EMERGE_NODE_CONTROL, whose children are halted for it when it ends. */
    uint32_t kind;
    /** How many of the first ports are read before each tick and handed to it, which is many times
     * quicker than asking for them by name. Each must be a boolean, an integer, a real or a handle
     * that the node reads. One that the tree leaves out is 0. One that cannot be read is a fault,
     * and the node fails, halted if it was running. Up to ::EMERGE_MAX_ARGUMENTS. Default 0. */
    uint32_t argument_count;
    const emerge_port *ports; /**< @array{port_count} Copied. Default NULL. */
    void *context;            /**< Passed to the callbacks. Default NULL. */
    emerge_tick_fn tick;      /**< Required, unless there is a `tick_batch`. Default NULL. */
    emerge_halt_fn halt;      /**< Default NULL. @optional */
    /** @bool Not 0 if `tick` depends only on its ports, its `memory` and its children's results. It
     * is then not called again until one of those may have changed, and the tree can sleep.
     * Default 0: it is called on every tick. */
    uint64_t pure;
    /** Replaces `tick` for a leaf, and answers for many agents in one call, on the ticking thread.
     *
     * It runs before the trees are ticked, even for agents that will not reach the leaf. So it
     * must change nothing but its rows, and no row's answer may depend on another row. If a row
     * has changed by the time its tree reaches the leaf, it runs again for that row alone. The
     * ports cannot be text or lists, and their expressions cannot assign or draw random numbers.
     * Default NULL. @optional */
    emerge_batch_fn tick_batch;
    /** Gets the rows whose trees did reach the leaf, with their answers. Side effects belong here.
     * Default NULL. @optional */
    emerge_batch_fn after_batch;
} emerge_node_desc;

/** Writes the defaults. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_node_desc_init(emerge_node_desc *desc, uint32_t size);

/** Declares a node that is a callback. */
EMERGE_API emerge_status emerge_node_declare(emerge_world *world, const char *name,
                                             const emerge_node_desc *desc);

/** Declares a host action; see ticket.h. `action` may be NULL.
 *
 * Every action has a `target` port for a handle, which its ticket and the agent's intent carry.
 * @param ports @array{count}
 * @param action @optional */
EMERGE_API emerge_status emerge_action_declare(emerge_world *world, const char *name,
                                               const emerge_port *ports, uint32_t element_size,
                                               uint32_t count, emerge_id *action);

/** Finds a declared host action by its name.
 * @lookup */
EMERGE_API emerge_status emerge_action_find(emerge_world *world, const char *name,
                                            emerge_id *action);

/** Writes XML for Groot2's palette: the declared nodes, and the built-in ones that it lacks.
 *
 * `size` is set to the bytes needed, with the terminator. A NULL buffer of capacity 0 measures.
 * @irregular */
EMERGE_API emerge_status emerge_get_node_model(emerge_world *world, char *buffer, uint32_t capacity,
                                               uint32_t *size);

/** Ticks a child of the calling node, counted from 0, and reads its ::emerge_result.
 * @param result An @type{emerge_result}. */
EMERGE_API emerge_status emerge_call_tick_child(emerge_world *world, emerge_id call, uint32_t child,
                                                uint32_t *result);

/** Halts a child of the calling node if it is running, and leaves it idle. */
EMERGE_API emerge_status emerge_call_halt_child(emerge_world *world, emerge_id call,
                                                uint32_t child);

/** Asks for a velocity. Like the next three, the request stands until the node ends. */
EMERGE_API emerge_status emerge_call_move(emerge_world *world, emerge_id call,
                                          const emerge_vec3 *velocity);

/** Asks to go to a place at `speed` metres a second, and sets `result` to ::EMERGE_RUNNING, or to
 * ::EMERGE_SUCCESS once within `radius` metres of it, or to ::EMERGE_FAILURE if there is no way or
 * the agent is stuck.
 * @param result An @type{emerge_result}. */
EMERGE_API emerge_status emerge_call_move_to(emerge_world *world, emerge_id call,
                                             const emerge_vec3 *destination, float speed,
                                             float radius, uint32_t *result);

/** Asks to look at a position. */
EMERGE_API emerge_status emerge_call_look_at(emerge_world *world, emerge_id call,
                                             const emerge_vec3 *position);

/** Asks for an ::emerge_stance.
 * @param stance An @type{emerge_stance}. */
EMERGE_API emerge_status emerge_call_take_stance(emerge_world *world, emerge_id call,
                                                 uint32_t stance);

/** Draws a number from 0 to just under 1 from the agent's own random stream. */
EMERGE_API emerge_status emerge_call_random(emerge_world *world, emerge_id call, float *value);

#ifdef __cplusplus
}
#endif
#endif
