#include "base/file.h"

#include <errno.h>
#include <stdio.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static FILE *open_file(const char *path) {
    wchar_t wide[4096];
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, EMG_COUNT_OF(wide))) {
        errno = ENOENT;
        return NULL;
    }
    return _wfopen(wide, L"rb");
}
#else
static FILE *open_file(const char *path) {
    return fopen(path, "rb");
}
#endif

enum {
    CHUNK_SIZE = 1 << 16
};

typedef EMG_ARRAY(char) contents;

// strerror() is neither thread-safe nor free of the locale.
static emerge_status refuse(emg_error *error, const char *path, int code) {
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

// In chunks, as a pipe has no size to ask for.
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
            return EMG_FAIL(error, EMERGE_ERROR_LIMIT, "%s: the file size limit is %llu bytes",
                            path, (unsigned long long)limit);
        }
    }
    return ferror(file) ? refuse(error, path, errno) : EMERGE_OK;
}

emerge_status emg_file_read(emg_memory *memory, emg_error *error, const char *path, size_t limit,
                            char **bytes, size_t *size) {
    FILE *file = open_file(path);
    if (!file) {
        return refuse(error, path, errno);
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
