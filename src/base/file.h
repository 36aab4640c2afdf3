// Reading a whole file.
#ifndef EMG_BASE_FILE_H
#define EMG_BASE_FILE_H

#include "base/error.h"
#include "base/memory.h"

// Reads at most `limit` bytes into a block for emg_free(), with a zero byte after them.
// The path is UTF-8 on every platform.
emerge_status emg_file_read(emg_memory *memory, emg_error *error, const char *path, size_t limit,
                            char **bytes, size_t *size);

#endif
