#include "base/file.h"

#include <errno.h>

enum {
    CHUNK_SIZE = 1 << 16,
    MOST_TEMPORARIES = 1000 // that crashes or other writers may have left beside one file
};

typedef EMG_ARRAY(char) contents;

// strerror() is neither thread-safe nor free of the locale.
static emerge_status refuse_reading(emg_error *error, const char *path, int code) {
    const char *cause = "it cannot be read";
    if (code == ENOENT) {
        cause = "there is no such file";
    } else if (code == EACCES) {
        cause = "permission to read it is denied";
    } else if (code == EISDIR) {
        cause = "it is a folder, not a file";
    }
    return EMG_FAIL(error, EMERGE_ERROR_FILE, "%s: %s", path, cause);
}

// Reads in chunks, because a pipe has no size to ask for.
static emerge_status read_all(emg_memory *memory, emg_error *error, FILE *file, const char *path,
                              size_t limit, contents *all) {
    size_t got = CHUNK_SIZE;
    while (got == CHUNK_SIZE) {
        if (!EMG_RESERVE(memory, all, (size_t)all->count + CHUNK_SIZE + 1)) {
            return EMG_NO_MEMORY(error);
        }
        got = fread(all->items + all->count, 1, CHUNK_SIZE, file);
        all->count += (uint32_t)got;
        if (all->count > limit) {
            return emg_file_refuse_size(error, path, limit);
        }
    }
    return ferror(file) ? refuse_reading(error, path, errno) : EMERGE_OK;
}

emerge_status emg_file_read(emg_memory *memory, emg_error *error, const char *path, size_t limit,
                            char **bytes, size_t *size) {
    FILE *file = emg_disk_open(path, false);
    if (!file) {
        return refuse_reading(error, path, errno);
    }
    contents all = {0};
    emerge_status status = read_all(memory, error, file, path, limit, &all);
    (void)fclose(file);
    if (status != EMERGE_OK) {
        emg_free(memory, all.items);
        return status;
    }
    *bytes = all.items;
    *size = all.count;
    return EMERGE_OK;
}

static emerge_status refuse_writing(emg_error *error, const char *path, int code) {
    const char *cause = "it cannot be written";
    if (code == ENOENT) {
        cause = "there is no such folder";
    } else if (code == EACCES) {
        cause = "permission to write it is denied";
    } else if (code == EISDIR) {
        cause = "it is a folder, not a file";
    } else if (code == ENOSPC) {
        cause = "the disk is full";
    }
    return EMG_FAIL(error, EMERGE_ERROR_FILE, "%s: %s", path, cause);
}

static FILE *open_temporary(const char *path, emg_path *temporary) {
    FILE *file = NULL;
    errno = EEXIST;
    for (int number = 1; !file && errno == EEXIST && number <= MOST_TEMPORARIES; number++) {
        int length = snprintf(temporary->text, sizeof temporary->text, "%s.part%d", path, number);
        if ((size_t)length >= sizeof temporary->text) {
            return NULL;
        }
        file = emg_disk_create_new(temporary->text, path);
    }
    return file;
}

emerge_status emg_file_replace(emg_error *error, const char *path, const void *bytes, size_t size) {
    emg_path resolved;
    emg_path temporary;
    // A link stays a link, and the file that it names is replaced.
    const char *target = emg_path_resolve(path, &resolved) ? resolved.text : path;
    errno = EINVAL;
    FILE *file =
        target[0] && emg_disk_may_replace(target) ? open_temporary(target, &temporary) : NULL;
    if (!file) {
        return refuse_writing(error, path, errno);
    }
    bool is_whole = fwrite(bytes, 1, size, file) == size && emg_disk_flush(file);
    is_whole &= fclose(file) == 0;
    if (is_whole && emg_disk_move_over(temporary.text, target)) {
        return EMERGE_OK;
    }
    int code = errno;
    emg_disk_remove(temporary.text);
    return refuse_writing(error, path, code);
}

emerge_status emg_file_create(emg_error *error, const char *path, emg_file **file) {
    *file = (emg_file *)emg_disk_open(path, true);
    return *file ? EMERGE_OK : refuse_writing(error, path, errno);
}

uint32_t emg_file_append(void *file, const void *bytes, uint64_t length) {
    return fwrite(bytes, 1, (size_t)length, file) == length && fflush(file) == 0;
}

void emg_file_close(emg_file *file) {
    if (file) {
        (void)fclose((FILE *)file);
    }
}
