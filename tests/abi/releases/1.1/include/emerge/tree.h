/** @file
 * Trees: loading them, and seeing what they are doing.
 *
 * A tree is compiled once and shared by its agents. Declare the entries, enums and leaves that it
 * uses first. A load that fails names the file, the line and the cause, and changes nothing.
 * The log hears of any further mistakes.
 *
 * Loading a tree under a name that is taken replaces the old one and keeps its handle. Where that
 * changes a tree, or one that it links to, its agents halt and start it again with their
 * blackboards. An entry that nothing has written takes its new default.
 */
#ifndef EMERGE_TREE_H
#define EMERGE_TREE_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The longest path of states, in bytes without the terminator. */
#define EMERGE_MAX_STATE_PATH 16383

/** How a node stands, and what a leaf returns. */
enum emerge_result {
    EMERGE_IDLE = 0,    /**< Not started, or a state that is not active. No leaf returns it. */
    EMERGE_RUNNING = 1, /**< Under way; for a transition, waiting out its delay. */
    EMERGE_SUCCESS = 2, /**< Ended well. */
    EMERGE_FAILURE = 3, /**< Ended badly. */
    EMERGE_SKIPPED = 4  /**< Passed over. A leaf may return it, and is then idle. */
};

/** What a node is. Skip the kinds that you do not know. */
enum emerge_node_kind {
    EMERGE_NODE_LEAF = 1,       /**< Built in, or a callback. */
    EMERGE_NODE_ACTION = 2,     /**< A host action. */
    EMERGE_NODE_STATE_TREE = 3, /**< Runs its one child, the root state. */
    EMERGE_NODE_STATE = 4,      /**< A state, or the root of a linked tree. */
    EMERGE_NODE_TRANSITION = 5, /**< A transition. */
    EMERGE_NODE_GROUP = 6,      /**< Evaluators, global or background tasks, or conditions. */
    EMERGE_NODE_CONTROL = 7,    /**< A behavior tree's node that chooses among children. */
    EMERGE_NODE_DECORATOR = 8,  /**< One that has a single child. */
    EMERGE_NODE_SUBTREE = 9     /**< The root of a behavior tree, on its own or inside another. */
};

/** One node of a compiled tree. Nodes are listed parent first, so the root is number 0. */
typedef struct emerge_node {
    uint32_t parent; /**< Its parent's number; 0 for the root. */
    uint32_t depth;  /**< 0 for the root. */
    uint32_t kind;   /**< An @type{emerge_node_kind}. */
    uint32_t line;   /**< Where it was written, or 0. */
    uint32_t result; /**< An @type{emerge_result}. */
} emerge_node;

/** Loads every tree and archetype in an XML file. `tree`, which may be NULL, gets the main tree or
 * else the first, or ::EMERGE_NONE from a file that has none.
 * @param tree @optional */
EMERGE_API emerge_status emerge_tree_load_file(emerge_world *world, const char *path,
                                               emerge_id *tree);

/** The same from `length` bytes of text. `name`, which may be NULL, stands for it in messages.
 * Text that is UTF-8 is read as that, whatever encoding it declares.
 * @param name,tree @optional */
EMERGE_API emerge_status emerge_tree_load_text(emerge_world *world, const char *text,
                                               uint64_t length, const char *name, emerge_id *tree);

/** Lets the includes of tree files reach all within a folder, and nothing outside it.
 *
 * With NULL, the default, they stay within the folder of the file that is being loaded.
 *
 * A folder that the disk lacks is refused, unless emerge_set_file_reader() has set a
 * reader or the path has a prefix such as `res://`.
 * @param path @nullable */
EMERGE_API emerge_status emerge_set_include_folder(emerge_world *world, const char *path);

/** Finds a loaded tree by its `ID`.
 * @lookup */
EMERGE_API emerge_status emerge_tree_find(emerge_world *world, const char *name, emerge_id *tree);

/** Lists the nodes of a tree, all idle, or of the tree that an agent runs, as they stand. */
EMERGE_API emerge_status emerge_get_nodes(emerge_world *world, emerge_id tree_or_agent,
                                          emerge_node *nodes, uint32_t element_size,
                                          uint32_t capacity, uint32_t *count);

/** Reads the `name` of a node, or its type if it has none. Node 0 has the tree's name.
 * ::EMERGE_MAX_STRING + 1 bytes are always enough. */
EMERGE_API emerge_status emerge_get_node_name(emerge_world *world, emerge_id tree_or_agent,
                                              uint32_t number, char *buffer, uint32_t capacity);

/** Reads an agent's active states from the root down, such as "Prey/Calm/Feed", or "".
 * ::EMERGE_MAX_STATE_PATH + 1 bytes are always enough. */
EMERGE_API emerge_status emerge_get_state_path(emerge_world *world, emerge_id agent, char *buffer,
                                               uint32_t capacity);

#ifdef __cplusplus
}
#endif
#endif
