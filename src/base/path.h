// These functions work on the text of paths, and never ask the disk. Either slash will do.
#ifndef EMG_BASE_PATH_H
#define EMG_BASE_PATH_H

#include "base/disk.h"

// Returns whether a path starts with a prefix such as res://, which names no place on a disk.
bool emg_path_has_scheme(const char *path);

// Joins `path` to the folder of `file`, unless it has a root of its own. Returns false if the
// result is too long.
bool emg_path_beside(const char *file, const char *path, emg_path *whole);

// Leaves one / between parts, and takes out each . and .. that it can. At a root such as res://, /
// or C:/, a .. does nothing. A path with nothing left is ".". Returns false if it is too long.
bool emg_path_normalise(const char *path, emg_path *normal);

// Returns whether a path lies within a folder. Both must have been resolved or normalised.
bool emg_path_is_within(const char *path, const char *folder);

#endif
