#include "engine/binds.h"

#include "engine/variant.h"

#define GD_EACH_BIND(type, method, hash) {#type, #method, hash, NULL},
static struct {
    const char *type, *method;
    GDExtensionInt hash;
    GDExtensionMethodBindPtr found;
} binds[] = {
#include "binds.inc"
};

GDExtensionMethodBindPtr gd_method_bind(int number) {
    if (!binds[number].found) {
        const gd_variant type = gd_name(binds[number].type);
        const gd_variant method = gd_name(binds[number].method);
        binds[number].found =
            gd.classdb_get_method_bind(gd_inside(&type), gd_inside(&method), binds[number].hash);
        gd_drop(type);
        gd_drop(method);
    }
    return binds[number].found;
}

GDExtensionObjectPtr gd_singleton(const char *name) {
    const gd_variant key = gd_name(name);
    GDExtensionObjectPtr singleton = gd.global_get_singleton(gd_inside(&key));
    gd_drop(key);
    return singleton;
}
