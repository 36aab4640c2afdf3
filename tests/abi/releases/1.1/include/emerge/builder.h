/** @file
 * Building trees by calls. A builder takes the elements and attributes of the XML format, so
 * the two can say the same things, and a reader for another format is a few lines.
 */
#ifndef EMERGE_BUILDER_H
#define EMERGE_BUILDER_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Starts an empty set of trees. */
EMERGE_API emerge_status emerge_builder_create(emerge_world *world, emerge_id *builder);

/** Discards a builder that will not be finished. */
EMERGE_API emerge_status emerge_builder_destroy(emerge_world *world, emerge_id builder);

/** Opens an element, such as "StateTree", "State" or a leaf's name, inside the open one. */
EMERGE_API emerge_status emerge_builder_begin(emerge_world *world, emerge_id builder,
                                              const char *element);

/** Gives the open element an attribute or a port. */
EMERGE_API emerge_status emerge_builder_set(emerge_world *world, emerge_id builder,
                                            const char *name, const char *value);

/** Closes the open element. */
EMERGE_API emerge_status emerge_builder_end(emerge_world *world, emerge_id builder);

/** Says where the elements from now on were written, for messages. */
EMERGE_API emerge_status emerge_builder_locate(emerge_world *world, emerge_id builder,
                                               const char *file, uint32_t line);

/** Compiles the trees as emerge_tree_load_file() does. On success the builder is gone; after a
 * refusal it is as it was. `tree` may be NULL.
 * @param tree @optional */
EMERGE_API emerge_status emerge_builder_finish(emerge_world *world, emerge_id builder,
                                               emerge_id *tree);

#ifdef __cplusplus
}
#endif
#endif
