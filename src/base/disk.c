// realpath() and fsync() are no part of ISO C.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include "base/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <windows.h>

enum {
    WIDE_LENGTH = 4096
};

static bool widen(const char *path, wchar_t wide[WIDE_LENGTH]) {
    errno = ENOENT;
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, WIDE_LENGTH) != 0;
}

bool emg_path_resolve(const char *path, emg_path *resolved) {
    wchar_t wide[WIDE_LENGTH];
    if (!widen(path, wide)) {
        return false;
    }
    HANDLE file = CreateFileW(wide, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    DWORD length = GetFinalPathNameByHandleW(file, wide, WIDE_LENGTH, 0);
    CloseHandle(file);
    if (length == 0 || length >= WIDE_LENGTH ||
        !WideCharToMultiByte(CP_UTF8, 0, wide, -1, resolved->text, sizeof resolved->text, NULL,
                             NULL)) {
        return false;
    }
    for (char *slash = strchr(resolved->text, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    return true;
}

FILE *emg_disk_open(const char *path, bool to_write) {
    wchar_t wide[WIDE_LENGTH];
    return widen(path, wide) ? _wfopen(wide, to_write ? L"wb" : L"rb") : NULL;
}

bool emg_disk_may_replace(const char *path) {
    wchar_t wide[WIDE_LENGTH];
    if (!widen(path, wide)) {
        return false;
    }
    DWORD found = GetFileAttributesW(wide);
    errno = found & FILE_ATTRIBUTE_DIRECTORY ? EISDIR : EACCES;
    return found == INVALID_FILE_ATTRIBUTES ||
           !(found & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_READONLY));
}

// On Windows, the new file takes its permissions from the folder.
FILE *emg_disk_create_new(const char *path, const char *replaced) {
    (void)replaced;
    wchar_t wide[WIDE_LENGTH];
    const int flags = _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY;
    int handle = widen(path, wide) ? _wopen(wide, flags, _S_IREAD | _S_IWRITE) : -1;
    FILE *file = handle < 0 ? NULL : _fdopen(handle, "wb");
    if (handle >= 0 && !file) {
        _close(handle);
        emg_disk_remove(path);
    }
    return file;
}

bool emg_disk_flush(FILE *file) {
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

bool emg_disk_move_over(const char *from, const char *to) {
    wchar_t wide[2][WIDE_LENGTH];
    bool are_valid = widen(from, wide[0]) && widen(to, wide[1]);
    errno = EACCES;
    return are_valid &&
           MoveFileExW(wide[0], wide[1], MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
}

void emg_disk_remove(const char *path) {
    wchar_t wide[WIDE_LENGTH];
    if (widen(path, wide)) {
        DeleteFileW(wide);
    }
}
#else
#include <unistd.h>

bool emg_path_resolve(const char *path, emg_path *resolved) {
    return realpath(path, resolved->text) != NULL; // no system's PATH_MAX is above 4096
}

FILE *emg_disk_open(const char *path, bool to_write) {
    return fopen(path, to_write ? "wb" : "rb");
}

bool emg_disk_may_replace(const char *path) {
    struct stat found;
    if (stat(path, &found) != 0) {
        return errno == ENOENT;
    }
    errno = S_ISDIR(found.st_mode) ? EISDIR : EINVAL;
    return S_ISREG(found.st_mode) && access(path, W_OK) == 0;
}

FILE *emg_disk_create_new(const char *path, const char *replaced) {
    struct stat old;
    mode_t mode = stat(replaced, &old) == 0 ? old.st_mode & 0777 : 0666;
    int handle = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    FILE *file = handle < 0 ? NULL : fdopen(handle, "wb");
    if (handle >= 0 && !file) {
        close(handle);
        emg_disk_remove(path);
    }
    return file;
}

bool emg_disk_flush(FILE *file) {
    return fflush(file) == 0 && fsync(fileno(file)) == 0;
}

bool emg_disk_move_over(const char *from, const char *to) {
    return rename(from, to) == 0;
}

void emg_disk_remove(const char *path) {
    (void)remove(path);
}
#endif
