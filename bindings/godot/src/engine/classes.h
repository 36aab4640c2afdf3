// This registers a class whose methods are C functions of variants.
#ifndef GD_ENGINE_CLASSES_H
#define GD_ENGINE_CLASSES_H

#include "engine/variant.h"

enum {
    GD_MOST_ARGUMENTS = 8
};

typedef struct gd_argument {
    const char *name;
    GDExtensionVariantType type; // NIL takes any value.
} gd_argument;

typedef struct gd_method {
    const char *name;
    // The arguments have their declared types. A result of another type becomes an empty one.
    gd_variant (*run)(void *instance, const void *data, const gd_variant *arguments);
    const void *data;
    bool has_result;
    GDExtensionVariantType result;
    uint32_t count;
    uint32_t optional; // So many of the last arguments default to an empty value.
    gd_argument arguments[GD_MOST_ARGUMENTS];
} gd_method;

typedef struct gd_constant {
    const char *group, *name;
    int64_t value;
    bool is_flag;
} gd_constant;

// Its base is RefCounted. Each list ends with a row that has no name.
typedef struct gd_class {
    const char *name;
    void *(*create)(void);
    void (*destroy)(void *instance);
    const gd_method *methods;
    const gd_constant *constants;
} gd_class;

void gd_register_class(const gd_class *type);
void gd_unregister_class(const gd_class *type);

#endif
