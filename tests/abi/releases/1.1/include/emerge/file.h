/** @file
 * Reading files through the host, for games that keep them in an archive.
 */
#ifndef EMERGE_FILE_H
#define EMERGE_FILE_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The host's files. The callback runs on the loading thread, and may not change the world. */
typedef struct emerge_file_reader {
    uint64_t size; /**< `sizeof(emerge_file_reader)`. */
    void *context; /**< Passed to the callback. */
    /** Sets `*size` to the file's length, and copies the file into `buffer` if `capacity` holds it.
     * It is first asked with a NULL buffer of capacity 0. Any status but ::EMERGE_OK means it
     * cannot be read.
     * @param buffer @nullable */
    emerge_status (*read)(void *context, const char *path, void *buffer, uint64_t capacity,
                          uint64_t *size);
} emerge_file_reader;

/** Makes the world read tree files, their includes and maps through `reader` and never from the
 * disk. NULL goes back to the disk. The table is copied.
 *
 * Paths are then normalised as text, without asking the disk. The reader gets them with `/` as the
 * separator, and with no `.` or `..` except for a leading `..` in a relative path. A prefix such
 * as `res://`, `/` or `C:/` is a root, which `..` cannot leave.
 *
 * emerge_restore_file() still reads the disk, since emerge_save_file() writes there.
 * @param reader @nullable */
EMERGE_API emerge_status emerge_set_file_reader(emerge_world *world,
                                                const emerge_file_reader *reader);

#ifdef __cplusplus
}
#endif
#endif
