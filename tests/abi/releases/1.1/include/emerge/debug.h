/** @file
 * Looking into minds: watching an agent or a node, and debug drawing as plain records.
 */
#ifndef EMERGE_DEBUG_H
#define EMERGE_DEBUG_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most breakpoints that emerge_watch_node() can have set at once. */
#define EMERGE_MAX_WATCHED_NODES 64

/** What to draw, as bits. @flags */
enum emerge_layer {
    EMERGE_LAYER_BODY = 1,            /**< Its outline and facing. */
    EMERGE_LAYER_INTENT = 2,          /**< Its wanted velocity, destination, look and slot. */
    EMERGE_LAYER_BELIEFS = 4,         /**< Where it believes others to be. */
    EMERGE_LAYER_CONE = 8,            /**< Its rays: red where they met a body, else green. */
    EMERGE_LAYER_HEADING_MEMORY = 16, /**< Its memory of headings, and the best one. */
    EMERGE_LAYER_NOISES = 32,         /**< What it has heard. */
    EMERGE_LAYER_SIGHT = 64,          /**< Its field of view, and lines to what shows. */
    EMERGE_LAYER_PATH = 128,          /**< The way that it means to walk. */
    EMERGE_LAYER_SPOTS = 256,         /**< For all: spots, with the facing and length of cover. */
    EMERGE_LAYER_HIVEMINDS = 512,     /**< For all: markers, searches, own targets and radios. */
    EMERGE_LAYER_GROUND = 1024,       /**< For all: links, doors and volumes. */
    EMERGE_LAYER_PLACES = 2048,       /**< If it is watched: the candidates of its last query. */
    EMERGE_LAYER_ALL = 0x7fffffff     /**< These, and those of later versions. */
};

/** The forms of a shape. Skip those that you do not know. */
enum emerge_shape_kind {
    EMERGE_SHAPE_LINE = 1,  /**< From `from` to `to`. */
    EMERGE_SHAPE_ARROW = 2, /**< The same, with a head at `to`. */
    EMERGE_SHAPE_CIRCLE = 3 /**< A level outline of `radius` round `from`. */
};

/** Something for the host to draw, in world space. */
typedef struct emerge_shape {
    emerge_id about;  /**< The body, spot or hivemind that it shows. */
    uint32_t kind;    /**< An @type{emerge_shape_kind}. */
    uint32_t layer;   /**< Its @type{emerge_layer}. */
    emerge_vec3 from; /**< The start or the centre. */
    emerge_vec3 to;   /**< The end. */
    float radius;     /**< Metres. */
    uint32_t color;   /**< 0xRRGGBBAA. */
} emerge_shape;

/** Starts recording an agent's reasons, or stops if `watched` is 0.
 *
 * Watching changes nothing that the agent does, and is in neither the hash nor a snapshot.
 * @param watched @bool */
EMERGE_API emerge_status emerge_agent_watch(emerge_world *world, emerge_id agent, uint32_t watched);

/** Sets a breakpoint on the nodes called `name`, in one agent or in all for ::EMERGE_NONE, or
 * clears it if `watched` is 0.
 *
 * When such a node starts or ends, the tick raises ::EMERGE_EVENT_NODE_STARTED or
 * ::EMERGE_EVENT_NODE_ENDED, on which the host can pause. A node or a state goes by its `name`, or
 * else its `ID`, or else its type, and a loaded tree must have one that matches. A breakpoint
 * changes nothing that an agent does, and is in neither the hash nor a snapshot.
 * @param watched @bool */
EMERGE_API emerge_status emerge_watch_node(emerge_world *world, emerge_id agent, const char *name,
                                           uint32_t watched);

/** Draws `layers` of one body or agent, or of all for ::EMERGE_NONE.
 * @param layers @type{emerge_layer} bits. */
EMERGE_API emerge_status emerge_get_shapes(emerge_world *world, emerge_id body, uint32_t layers,
                                           emerge_shape *shapes, uint32_t element_size,
                                           uint32_t capacity, uint32_t *count);

#ifdef __cplusplus
}
#endif
#endif
