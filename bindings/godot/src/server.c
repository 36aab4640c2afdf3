#include "server.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

bool gd_fail(gd_server *server, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(server->error, sizeof server->error, format, arguments);
    va_end(arguments);
    if (!server->is_quiet) {
        gd_error("%s", server->error);
    }
    return false;
}

bool gd_check(gd_server *server, emerge_status status) {
    return status == EMERGE_OK ||
           gd_fail(server, "%s",
                   server->world ? emerge_last_error(server->world) : "call open() first");
}

void *gd_reserve(void *items, uint32_t *capacity, uint32_t count, size_t size) {
    if (items && count <= *capacity) {
        return items;
    }
    const uint32_t room = count + count / 2 + 16;
    void *grown = realloc(items, room * size);
    *capacity = grown ? room : *capacity;
    return grown;
}

/// open(seed: int, pixels_per_metre: float) -> bool
/// Makes the world, once. It is 2D with a scale above 0, and 3D with 0.
GD_METHOD(open) {
    const float scale = (float)gd_to_float(&arguments[1]);
    if (server->world || !(scale >= 0 && scale < 1e6F)) {
        return gd_bool(gd_fail(server, "a server opens once, with a scale from 0 to a million"));
    }
    emerge_world_desc desc;
    emerge_world_desc_init(&desc, sizeof desc);
    const emerge_allocator allocator = gd_slabs_allocator(&server->slabs);
    desc.allocator = &allocator;
    desc.seed = (uint64_t)gd_to_int(&arguments[0]);
    server->space = (gd_space){.is_2d = scale > 0, .metre = scale > 0 ? scale : 1};
    return gd_bool(emerge_world_create(&desc, &server->world) == EMERGE_OK ||
                   gd_fail(server, "out of memory"));
}

/// set_quiet(quiet: bool) -> void
/// While it is quiet, a refusal is not logged. [method get_error] still has its cause.
GD_METHOD(set_quiet) {
    server->is_quiet = gd_to_int(&arguments[0]);
    return GD_NULL;
}

/// get_error() -> String
/// Why the last refused call was refused.
GD_METHOD(get_error) {
    (void)arguments;
    return gd_text(server->error);
}

/// place_test_name(test: int) -> String
/// The name of a term's [code]test[/code], such as Hidden.
GD_METHOD(place_test_name) {
    (void)server;
    return gd_text(emerge_place_test_name((uint32_t)gd_to_int(&arguments[0])));
}

/// save() -> PackedByteArray
/// Writes a snapshot, which knows nothing of nodes. A game calls the world node's method instead.
GD_METHOD(save) {
    (void)arguments;
    uint64_t size = 0;
    if (!gd_check(server, emerge_save(server->world, NULL, 0, &size))) {
        return GD_NULL;
    }
    const gd_variant bytes = gd_packed(GD(PACKED_BYTE_ARRAY), size);
    if (!gd_check(server,
                  emerge_save(server->world, gd_packed_items(&bytes), gd_size(&bytes), &size))) {
        gd_drop(bytes);
        return GD_NULL;
    }
    return bytes;
}

/// restore(snapshot: PackedByteArray) -> bool
/// Puts a snapshot back, or changes nothing.
GD_METHOD(restore) {
    const gd_variant *bytes = &arguments[0];
    const bool is_done =
        gd_check(server, emerge_restore(server->world, gd_packed_items(bytes), gd_size(bytes)));
    server->restores += is_done;
    return gd_bool(is_done);
}
