// These functions hide what Windows and POSIX do differently with files. Paths are UTF-8, and a
// failure sets errno.
#ifndef EMG_BASE_DISK_H
#define EMG_BASE_DISK_H

#include <stdbool.h>
#include <stdio.h>

typedef struct emg_path {
    char text[4096];
} emg_path;

// Makes a path absolute, with links followed and / between its parts. Returns false if there is
// nothing at the path.
bool emg_path_resolve(const char *path, emg_path *resolved);

FILE *emg_disk_open(const char *path, bool to_write);

// Returns whether there is nothing at `path`, or else a plain file that may be written.
bool emg_disk_may_replace(const char *path);
// Makes a file that is to take the place of `replaced`, and so is no more readable than that one.
// Fails with EEXIST if there is already a file at `path`.
FILE *emg_disk_create_new(const char *path, const char *replaced);
// Returns once the bytes would outlive a power cut.
bool emg_disk_flush(FILE *file);
bool emg_disk_move_over(const char *from, const char *to);
void emg_disk_remove(const char *path);

#endif
