// These functions read or replace a whole file, or write one as it grows.
#ifndef EMG_BASE_FILE_H
#define EMG_BASE_FILE_H

#include "base/disk.h"
#include "base/error.h"
#include "base/memory.h"

// Reads at most `limit` bytes into a block for emg_free(), with a zero byte after them.
// The path is UTF-8 on every platform.
emerge_status emg_file_read(emg_memory *memory, emg_error *error, const char *path, size_t limit,
                            char **bytes, size_t *size);

static inline emerge_status emg_file_refuse_size(emg_error *error, const char *path, size_t limit) {
    return EMG_FAIL(error, EMERGE_ERROR_LIMIT, "%s: the file size limit is %llu bytes", path,
                    (unsigned long long)limit);
}

// Writes a file beside `path` and then moves it there, so that a failure keeps the old one whole.
emerge_status emg_file_replace(emg_error *error, const char *path, const void *bytes, size_t size);

typedef struct emg_file emg_file;

// Makes an empty file, in the place of any that is there.
emerge_status emg_file_create(emg_error *error, const char *path, emg_file **file);
// Hands bytes to the system at once, so that they outlive a crash. Returns 0 if it could not. It
// has the form of an emerge_sink's callback.
uint32_t emg_file_append(void *file, const void *bytes, uint64_t length);
// The file may be NULL.
void emg_file_close(emg_file *file);

#endif
