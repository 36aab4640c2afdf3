// The formats get their files here: from the host's reader, or from the disk if there is none.
#ifndef EMG_FORMATS_FILES_H
#define EMG_FORMATS_FILES_H

#include "api/api.h"
#include "base/path.h"

// Gives the one name that all paths to a file or folder share. Returns false if there is none.
bool emg_files_resolve(const emerge_world *world, const char *path, emg_path *resolved);

// Reads at most `limit` bytes into a block for emg_free().
emerge_status emg_files_read(emerge_world *world, const char *path, size_t limit, char **bytes,
                             size_t *size);

#endif
