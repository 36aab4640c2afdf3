// A gd_server is one EmergeServer: a world of the library, and what joins it to a scene.
#ifndef GD_SERVER_H
#define GD_SERVER_H

#include "slabs.h"
#include "space.h"

typedef struct gd_server {
    emerge_world *world;
    gd_slabs slabs;
    gd_space space;
    bool is_quiet;
    char error[1024];
    uint64_t restores; // A signal's handler may restore, which outdates the events that are left.

    // Each part makes its own state when it is first needed.
    struct gd_conditions *conditions;
    gd_variant file_reader;
    struct gd_rays *rays;
    struct gd_ground *ground;
    gd_variant router;
    bool is_straight_best;
    struct gd_bodies *bodies;
} gd_server;

// A function with this signature and a `///` comment becomes a method. The comment's first line is
// its signature in GDScript, and the rest is its reference.
#define GD_METHOD(name)                                                                            \
    gd_variant gd_server_##name(gd_server *server, const gd_variant *arguments);                   \
    gd_variant gd_server_##name(gd_server *server, const gd_variant *arguments)

// Keeps the cause of a failure, logs it unless the server is quiet, and returns false.
bool gd_fail(gd_server *server, const char *format, ...);
// Does that with the library's own message, unless `status` is success.
bool gd_check(gd_server *server, emerge_status status);

// Makes room for `count` items in an array that grows. Returns NULL, and keeps it, if memory ran
// out.
void *gd_reserve(void *items, uint32_t *capacity, uint32_t count, size_t size);

#endif
