// This lets the library read through Godot, and so from a game's archive.
#include "server.h"

#include <string.h>

static emerge_status read_file(void *context, const char *path, void *buffer, uint64_t capacity,
                               uint64_t *size) {
    const gd_variant bytes = GD_CALL(context, "call", gd_text(path));
    const bool is_read = gd_type(&bytes) == GD(PACKED_BYTE_ARRAY);
    *size = is_read ? gd_size(&bytes) : 0;
    if (*size > 0 && *size <= capacity) {
        memcpy(buffer, gd_packed_items(&bytes), (size_t)*size);
    }
    gd_drop(bytes);
    return is_read ? EMERGE_OK : EMERGE_ERROR_FILE;
}

/// set_file_reader(read: Callable) -> bool
/// Reads tree files through [param read], which takes a path and returns its bytes, or null.
GD_METHOD(set_file_reader) {
    const emerge_file_reader reader = {sizeof reader, &server->file_reader, read_file};
    if (!gd_check(server, emerge_set_file_reader(server->world, &reader))) {
        return gd_bool(false);
    }
    gd_drop(server->file_reader);
    server->file_reader = gd_copy(&arguments[0]);
    return gd_bool(true);
}
