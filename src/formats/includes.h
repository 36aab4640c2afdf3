// An emg_includes tracks the files that one load of trees may read, and those that it has read.
#ifndef EMG_FORMATS_INCLUDES_H
#define EMG_FORMATS_INCLUDES_H

#include "formats/files.h"

#define EMG_MOST_TREE_TEXT ((size_t)4 << 20) // bytes in one load, includes and all

enum {
    EMG_MOST_INCLUDES = 256,
    EMG_DEEPEST_INCLUDE = 16
};

// A load from memory, which can include nothing, sets only `world` and leaves the rest zero.
typedef struct emg_includes {
    emerge_world *world;
    emg_path folder; // empty if it could not be resolved, and then it holds nothing
    uint64_t read[EMG_MOST_INCLUDES + 1]; // hashes of resolved paths
    uint32_t count;
    uint32_t depth;
    size_t bytes;
} emg_includes;

void emg_includes_open(emg_includes *includes, emerge_world *world, const char *first_file);

// Finds the file that `including` means by `path`. `found` is left empty if it has been read
// before.
emerge_status emg_includes_find(emg_includes *includes, const char *including, const char *path,
                                emg_path *found);

#endif
