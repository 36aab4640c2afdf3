#include "base/path.h"

#include <string.h>

#define SLASHES "/\\"

static bool has_drive(const char *path) {
    return strcspn(path, SLASHES ":") == 1 && path[1] == ':';
}

bool emg_path_has_scheme(const char *path) {
    size_t first = strcspn(path, SLASHES);
    return first > 2 && path[first - 1] == ':' && path[first];
}

// A root keeps all of its slashes, since file:///a and //server mean something by them.
static size_t root_length(const char *path) {
    if (emg_path_has_scheme(path)) {
        size_t scheme = strcspn(path, SLASHES);
        return scheme + strspn(path + scheme, SLASHES);
    }
    return has_drive(path) ? 2 + (size_t)(strspn(path + 2, SLASHES) > 0) : strspn(path, SLASHES);
}

static void turn_slashes(char *text) {
    for (char *slash = strchr(text, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
}

bool emg_path_beside(const char *file, const char *path, emg_path *whole) {
    size_t folder = root_length(path) > 0 ? 0 : strlen(file);
    while (folder > 0 && !strchr(SLASHES, file[folder - 1])) {
        folder--;
    }
    if (folder + strlen(path) >= sizeof whole->text) {
        return false;
    }
    memcpy(whole->text, file, folder);
    memcpy(whole->text + folder, path, strlen(path) + 1);
    turn_slashes(whole->text + folder);
    return true;
}

static bool starts_by_climbing(const char *path) {
    return strcspn(path, SLASHES) == 2 && strncmp(path, "..", 2) == 0;
}

// Adds the first part of `rest` to `parts`, which holds what follows the root.
static void add_part(char *parts, const char *rest, bool has_root) {
    size_t length = strcspn(rest, SLASHES);
    char *slash = strrchr(parts, '/');
    char *end = parts + strlen(parts);
    bool climbs = starts_by_climbing(rest);
    if (climbs && parts[0] && !starts_by_climbing(slash ? slash + 1 : parts)) {
        *(slash ? slash : parts) = '\0';
    } else if (climbs ? !has_root : length > 1 || (length == 1 && rest[0] != '.')) {
        if (parts[0]) {
            *end++ = '/';
        }
        memcpy(end, rest, length);
        end[length] = '\0';
    }
}

bool emg_path_normalise(const char *path, emg_path *normal) {
    if (strlen(path) >= sizeof normal->text) {
        return false;
    }
    size_t root = root_length(path);
    memcpy(normal->text, path, root);
    normal->text[root] = '\0';
    turn_slashes(normal->text);
    for (const char *rest = path + root; *rest; rest += strspn(rest, SLASHES)) {
        add_part(normal->text + root, rest, root > 0);
        rest += strcspn(rest, SLASHES);
    }
    if (!normal->text[0]) {
        memcpy(normal->text, ".", sizeof ".");
    }
    return true;
}

bool emg_path_is_within(const char *path, const char *folder) {
    size_t length = strcmp(folder, ".") == 0 ? 0 : strlen(folder);
    size_t root = root_length(folder);
    if (root_length(path) != root || strncmp(path, folder, length) != 0) {
        return false;
    }
    // The folder may be a run of .., which a longer run leaves.
    return length == root ? !starts_by_climbing(path + length)
                          : path[length] == '/' && !starts_by_climbing(path + length + 1);
}
