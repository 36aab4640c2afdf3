/** @file
 * Blackboards: the typed entries that a host and its trees share.
 *
 * A blackboard's handle is its owner's, here called the holder. A ticket is a holder too, and its
 * names are its action's ports.
 *
 * Setting an entry creates it. A boolean, integer or real entry keeps its type, and takes any
 * number that it can hold exactly; the getters convert in the same way.
 */
#ifndef EMERGE_BLACKBOARD_H
#define EMERGE_BLACKBOARD_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The longest string value or name, in bytes without the terminator. */
#define EMERGE_MAX_STRING 255
/** The most items in a list. */
#define EMERGE_MAX_LIST 64

/** The type of an entry or a port, and in brackets its C type in a column or a list. */
enum emerge_type {
    EMERGE_TYPE_ANY = 0,       /**< Declared: any type will do. Read: not set. */
    EMERGE_TYPE_BOOLEAN = 1,   /**< 0 or 1 (`uint8_t`). */
    EMERGE_TYPE_INTEGER = 2,   /**< Also tags and enums (`int64_t`). */
    EMERGE_TYPE_REAL = 3,      /**< Finite (`double`). */
    EMERGE_TYPE_STRING = 4,    /**< Text; not in lists, or in columns that are set. */
    EMERGE_TYPE_POSITION = 5,  /**< Follows emerge_shift_origin() (::emerge_vec3). */
    EMERGE_TYPE_DIRECTION = 6, /**< Any other vector (::emerge_vec3). */
    EMERGE_TYPE_HANDLE = 7,    /**< A body, a spot or nothing (::emerge_id). */
    EMERGE_TYPE_LIST = 8       /**< Items of one type; not in columns or lists. */
};

/** Tells the world that the host will write an entry, so that trees may read it.
 *
 * A tree that reads a name which is not declared, and which it never writes, does not load: that
 * catches misspellings. Unless `type` is ::EMERGE_TYPE_ANY, the entry only takes that type.
 * Here and in the calls below, a name may be spelled as in a tree: `squad.x` is a hivemind's `x`,
 * and a leading at sign is dropped.
 * @param type An @type{emerge_type}. */
EMERGE_API emerge_status emerge_entry_declare(emerge_world *world, const char *name, uint32_t type);

/** Names an integer for expressions and ports. Tags are named this way too, each by its mask. */
EMERGE_API emerge_status emerge_enum_declare(emerge_world *world, const char *name, int64_t value);

/** Reads the value of an enum or the mask of a tag, which the host or a file has declared.
 * @lookup */
EMERGE_API emerge_status emerge_enum_find(emerge_world *world, const char *name, int64_t *value);

/** Sets a boolean; anything but 0 is true.
 * @param value @bool */
EMERGE_API emerge_status emerge_set_boolean(emerge_world *world, emerge_id holder, const char *name,
                                            uint32_t value);
/** Sets an integer. */
EMERGE_API emerge_status emerge_set_integer(emerge_world *world, emerge_id holder, const char *name,
                                            int64_t value);
/** Sets a real. */
EMERGE_API emerge_status emerge_set_real(emerge_world *world, emerge_id holder, const char *name,
                                         double value);
/** Sets a string of at most ::EMERGE_MAX_STRING bytes. */
EMERGE_API emerge_status emerge_set_string(emerge_world *world, emerge_id holder, const char *name,
                                           const char *value);
/** Sets a position. */
EMERGE_API emerge_status emerge_set_position(emerge_world *world, emerge_id holder,
                                             const char *name, const emerge_vec3 *value);
/** Sets a direction. */
EMERGE_API emerge_status emerge_set_direction(emerge_world *world, emerge_id holder,
                                              const char *name, const emerge_vec3 *value);
/** Sets a handle, which need not be alive.
 * @param value @stale */
EMERGE_API emerge_status emerge_set_handle(emerge_world *world, emerge_id holder, const char *name,
                                           emerge_id value);
/** Sets a list of at most ::EMERGE_MAX_LIST packed items of `item_type`.
 * @irregular
 * @param item_type An @type{emerge_type}. */
EMERGE_API emerge_status emerge_set_list(emerge_world *world, emerge_id holder, const char *name,
                                         uint32_t item_type, const void *items, uint32_t count);

/** Empties an entry, so that it reads as not set. */
EMERGE_API emerge_status emerge_unset(emerge_world *world, emerge_id holder, const char *name);

/** Reads an entry's ::emerge_type, which is ::EMERGE_TYPE_ANY if it is not set. For a list it
 * also reads the type of the items, if `item_type` is not NULL.
 * @param type An @type{emerge_type}.
 * @param item_type An @type{emerge_type}. @optional */
EMERGE_API emerge_status emerge_get_type(emerge_world *world, emerge_id holder, const char *name,
                                         uint32_t *type, uint32_t *item_type);
/** Reads a boolean. Like all getters it returns ::EMERGE_ERROR_NOT_FOUND if it is not set.
 * @lookup
 * @param value @bool */
EMERGE_API emerge_status emerge_get_boolean(emerge_world *world, emerge_id holder, const char *name,
                                            uint32_t *value);
/** Reads an integer.
 * @lookup */
EMERGE_API emerge_status emerge_get_integer(emerge_world *world, emerge_id holder, const char *name,
                                            int64_t *value);
/** Reads a real.
 * @lookup */
EMERGE_API emerge_status emerge_get_real(emerge_world *world, emerge_id holder, const char *name,
                                         double *value);
/** Reads any entry as text. ::EMERGE_MAX_STRING + 1 bytes are always enough. */
EMERGE_API emerge_status emerge_get_string(emerge_world *world, emerge_id holder, const char *name,
                                           char *buffer, uint32_t capacity);
/** Reads a position.
 * @lookup */
EMERGE_API emerge_status emerge_get_position(emerge_world *world, emerge_id holder,
                                             const char *name, emerge_vec3 *value);
/** Reads a direction.
 * @lookup */
EMERGE_API emerge_status emerge_get_direction(emerge_world *world, emerge_id holder,
                                              const char *name, emerge_vec3 *value);
/** Reads a handle.
 * @lookup */
EMERGE_API emerge_status emerge_get_handle(emerge_world *world, emerge_id holder, const char *name,
                                           emerge_id *value);
/** Reads a list into packed items of `item_type`.
 * @irregular
 * @param item_type An @type{emerge_type}. */
EMERGE_API emerge_status emerge_get_list(emerge_world *world, emerge_id holder, const char *name,
                                         uint32_t item_type, void *items, uint32_t capacity,
                                         uint32_t *count);

/** Counts the entries of a blackboard, set or not, for emerge_get_entry_name(). */
EMERGE_API emerge_status emerge_get_entry_count(emerge_world *world, emerge_id holder,
                                                uint32_t *count);

/** Reads the name of a blackboard's entry. ::EMERGE_MAX_STRING + 1 bytes are always enough. */
EMERGE_API emerge_status emerge_get_entry_name(emerge_world *world, emerge_id holder,
                                               uint32_t index, char *buffer, uint32_t capacity);

/** Sets one entry on `count` blackboards, all or none. The values are of `type`, and start
 * `stride` bytes apart, so they can be a field in an array of the host's own structs.
 * @irregular
 * @param holders @array{count}
 * @param type An @type{emerge_type}. */
EMERGE_API emerge_status emerge_set_column(emerge_world *world, const emerge_id *holders,
                                           const char *name, uint32_t type, const void *values,
                                           uint32_t stride, uint32_t count);

/** Reads one entry from `count` blackboards, all or none; see emerge_set_column(). A string takes
 * ::EMERGE_MAX_STRING + 1 bytes.
 * @irregular
 * @param holders @array{count}
 * @param type An @type{emerge_type}. */
EMERGE_API emerge_status emerge_get_column(emerge_world *world, const emerge_id *holders,
                                           const char *name, uint32_t type, void *values,
                                           uint32_t stride, uint32_t count);

#ifdef __cplusplus
}
#endif
#endif
