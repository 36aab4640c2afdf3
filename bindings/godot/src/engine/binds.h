// These are the engine's methods that run for each agent or ray. They are called by pointer, with
// no variant made. The generator finds each use of GD_BIND, and writes its hash into binds.inc.
#ifndef GD_ENGINE_BINDS_H
#define GD_ENGINE_BINDS_H

#include "engine/interface.h"

#define GD_EACH_BIND(type, method, hash) GD_BIND_##type##_##method,
enum {
#include "binds.inc"
    GD_BIND_COUNT
};
#undef GD_EACH_BIND

#define GD_BIND(type, method) gd_method_bind(GD_BIND_##type##_##method)
#define GD_ARGUMENTS(...) ((GDExtensionConstTypePtr[]){__VA_ARGS__})

// Looks a method up on its first use, since a game's template may be built without 2D or 3D.
GDExtensionMethodBindPtr gd_method_bind(int number);

GDExtensionObjectPtr gd_singleton(const char *name);

#endif
