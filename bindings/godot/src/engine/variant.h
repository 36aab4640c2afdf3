// A gd_variant is any of Godot's values. Whoever is given one by value owns it, and must drop it or
// hand it on. A pointer only lends it.
#ifndef GD_ENGINE_VARIANT_H
#define GD_ENGINE_VARIANT_H

#include "engine/interface.h"

#define GD(type) GDEXTENSION_VARIANT_TYPE_##type

// This is the size in a 64-bit build of single precision. All zero is null.
typedef struct gd_variant {
    uint64_t opaque[3];
} gd_variant;

// A String and a StringName are one pointer each.
typedef struct gd_string {
    void *opaque;
} gd_string;

#define GD_NULL ((gd_variant){{0}})

// Looks up the conversions, once the interface is loaded.
void gd_load_variants(void);

GDExtensionVariantType gd_type(const gd_variant *value);
void gd_drop(gd_variant value);
gd_variant gd_copy(const gd_variant *value);

// Copies a value that has Godot's own layout for `type`.
gd_variant gd_wrap(GDExtensionVariantType type, const void *value);
// Points to what a variant holds, in that layout.
void *gd_inside(const gd_variant *value);
// Makes an empty value of a type.
gd_variant gd_empty(GDExtensionVariantType type);
// Converts as GDScript does for an argument. Returns false if it would not.
bool gd_convert(const gd_variant *value, GDExtensionVariantType type, gd_variant *converted);

gd_variant gd_bool(bool value);
gd_variant gd_int(int64_t value);
gd_variant gd_float(double value);
gd_variant gd_rid(uint64_t value);
gd_variant gd_text(const char *text);
gd_variant gd_name(const char *text);
// It is a null object if that has been freed.
gd_variant gd_object(GDObjectInstanceID id);

// Each gives zero for a value of another type. A bool, an int and a float all count as numbers.
int64_t gd_to_int(const gd_variant *value);
double gd_to_float(const gd_variant *value);
uint64_t gd_to_rid(const gd_variant *value);
GDObjectInstanceID gd_to_object_id(const gd_variant *value);
bool gd_is_a(const gd_variant *value, const char *engine_class);
// The caller frees the UTF-8 text. It is NULL if memory ran out.
char *gd_to_text(const gd_variant *value);

// Calls a method by name. It gives null if there is none.
gd_variant gd_call(const gd_variant *self, const char *method, int count, gd_variant *arguments);
#define GD_CALL(self, method, ...)                                                                 \
    gd_call(self, method, sizeof((gd_variant[]){__VA_ARGS__}) / sizeof(gd_variant),                \
            (gd_variant[]){__VA_ARGS__})

// These take an array, a packed array or a dictionary.
uint32_t gd_size(const gd_variant *collection);
const gd_variant *gd_item(const gd_variant *array, uint32_t index);
void gd_append(const gd_variant *array, gd_variant item);
// It gives null for a key that is missing.
gd_variant gd_get(const gd_variant *dictionary, gd_variant key);
void gd_put(gd_variant *dictionary, gd_variant key, gd_variant value);
// Makes a packed array of bytes, colors or vectors, whose items the caller then fills.
gd_variant gd_packed(GDExtensionVariantType type, uint64_t count);
// It is NULL for an empty array.
void *gd_packed_items(const gd_variant *array);

#endif
