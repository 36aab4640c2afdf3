/** @file
 * Reading many bodies and blackboards in one call, for tables and for languages in which each call
 * is slow.
 *
 * Each call reads all that it is asked for or nothing, in the order of the handles.
 */
#ifndef EMERGE_BULK_H
#define EMERGE_BULK_H

#include <emerge/blackboard.h>
#include <emerge/body.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The value of a blackboard's entry, or one item of its list. A value field that the type does not
 * use is zero. A string uses none of them: read its text with emerge_get_column(). */
typedef struct emerge_entry {
    int64_t integer;    /**< An integer, or a boolean as 0 or 1. */
    double real;        /**< A real. */
    emerge_id handle;   /**< A handle. @stale */
    emerge_vec3 vector; /**< A position or a direction. */
    uint32_t type;      /**< The @type{emerge_type} of the value or the item. */
    uint32_t index;     /**< Its number on its blackboard, for emerge_get_entry_name(). */
    uint32_t key;       /**< Within one call, entries with the same name have the same key. */
    int32_t item;       /**< Its number in its list, or -1 if the entry is no list. */
    uint32_t reserved;  /**< 0. */
} emerge_entry;

/** Reads the descriptions of `count` listed bodies, as emerge_body_get() does.
 * @param bodies,descs @array{count} */
EMERGE_API emerge_status emerge_bodies_get(emerge_world *world, const emerge_id *bodies,
                                           emerge_body_desc *descs, uint32_t element_size,
                                           uint32_t count);

/** Reads every entry that is set on the listed blackboards, one blackboard after another. A list
 * gives a record for each item. `lengths` gets the number of records from each blackboard.
 * @param holders,lengths @array{holder_count} */
EMERGE_API emerge_status emerge_gather_entries(emerge_world *world, const emerge_id *holders,
                                               uint32_t holder_count, uint32_t *lengths,
                                               emerge_entry *entries, uint32_t element_size,
                                               uint32_t capacity, uint32_t *count);

#ifdef __cplusplus
}
#endif
#endif
