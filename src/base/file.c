// realpath() is no part of ISO C.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static FILE *open_file(const char *path, bool to_write) {
    wchar_t wide[4096];
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, EMG_COUNT_OF(wide))) {
        errno = ENOENT;
        return NULL;
    }
    return _wfopen(wide, to_write ? L"wb" : L"rb");
}

bool emg_path_resolve(const char *path, emg_path *resolved) {
    wchar_t wide[4096];
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, EMG_COUNT_OF(wide))) {
        return false;
    }
    HANDLE file = CreateFileW(wide, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    DWORD length = GetFinalPathNameByHandleW(file, wide, EMG_COUNT_OF(wide), 0);
    CloseHandle(file);
    if (length == 0 || length >= EMG_COUNT_OF(wide) ||
        !WideCharToMultiByte(CP_UTF8, 0, wide, -1, resolved->text, sizeof resolved->text, NULL,
                             NULL)) {
        return false;
    }
    for (char *slash = strchr(resolved->text, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    return true;
}
#else
static FILE *open_file(const char *path, bool to_write) {
    return fopen(path, to_write ? "wb" : "rb");
}

bool emg_path_resolve(const char *path, emg_path *resolved) {
    return realpath(path, resolved->text) != NULL; // no system's PATH_MAX is above 4096
}
#endif

bool emg_path_is_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 &&
           (path[length] == '/' || (length > 0 && folder[length - 1] == '/'));
}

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
    FILE *file = open_file(path, false);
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

emerge_status emg_file_create(emg_error *error, const char *path, emg_file **file) {
    *file = (emg_file *)open_file(path, true);
    if (*file) {
        return EMERGE_OK;
    }
    const char *cause = "it cannot be written";
    if (errno == ENOENT) {
        cause = "there is no such folder";
    } else if (errno == EACCES) {
        cause = "permission to write it is denied";
    } else if (errno == EISDIR) {
        cause = "it is a folder, not a file";
    }
    return EMG_FAIL(error, EMERGE_ERROR_FILE, "%s: %s", path, cause);
}

uint32_t emg_file_append(void *file, const void *bytes, uint64_t length) {
    return fwrite(bytes, 1, (size_t)length, file) == length && fflush(file) == 0;
}

void emg_file_close(emg_file *file) {
    if (file) {
        (void)fclose((FILE *)file);
    }
}
