/** @file
 * Saving, restoring and hashing all that changes in a world.
 *
 * What the host sets up is not in a snapshot: callbacks, declarations and trees. Set these up
 * again, in any order, before restoring into a new world.
 */
#ifndef EMERGE_SNAPSHOT_H
#define EMERGE_SNAPSHOT_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Writes a snapshot into `buffer` and sets `size` to its length in bytes.
 *
 * With a NULL buffer of capacity 0 it only measures.
 * @irregular */
EMERGE_API emerge_status emerge_save(emerge_world *world, void *buffer, uint64_t capacity,
                                     uint64_t *size);

/** Replaces the world's state with a snapshot's. It raises no events and calls no leaf.
 *
 * A snapshot that is cut, damaged or from a newer library is refused, and the world stays as it
 * was.
 * @irregular */
EMERGE_API emerge_status emerge_restore(emerge_world *world, const void *buffer, uint64_t size);

/** Writes a snapshot to a file. If that fails or is cut short, the file that was there stays whole.
 *
 * It waits for the disk. To save in the background, write the buffer of emerge_save(). */
EMERGE_API emerge_status emerge_save_file(emerge_world *world, const char *path);

/** Does emerge_restore() from a file on the disk, even if a file reader is set. */
EMERGE_API emerge_status emerge_restore_file(emerge_world *world, const char *path);

/** Lists the handle of each body, reserved agent, sensor, open ticket, spot, hivemind, link, door
 * and volume.
 *
 * Call it straight after a restore, and drop any handle of those kinds that you hold and it does
 * not list. The world may give such a handle to something new. */
EMERGE_API emerge_status emerge_get_handles(emerge_world *world, emerge_id *handles,
                                            uint32_t capacity, uint32_t *count);

/** Hashes what a snapshot would hold, except for what cannot affect the game: `user_data`, the
 * handles of sensors, entries that are not set, and the order of entries and attitudes. */
EMERGE_API emerge_status emerge_hash(emerge_world *world, uint64_t *hash);

#ifdef __cplusplus
}
#endif
#endif
