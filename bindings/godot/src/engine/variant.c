#include "engine/variant.h"

#include <stdlib.h>

static GDExtensionVariantFromTypeConstructorFunc wrappers[GD(VARIANT_MAX)];
static GDExtensionVariantGetInternalPtrFunc insides[GD(VARIANT_MAX)];
static GDExtensionPtrDestructor drop_string, drop_name;

void gd_load_variants(void) {
    for (GDExtensionVariantType type = GD(BOOL); type < GD(VARIANT_MAX); type++) {
        wrappers[type] = gd.get_variant_from_type_constructor(type);
        insides[type] = gd.variant_get_ptr_internal_getter(type);
    }
    drop_string = gd.variant_get_ptr_destructor(GD(STRING));
    drop_name = gd.variant_get_ptr_destructor(GD(STRING_NAME));
}

GDExtensionVariantType gd_type(const gd_variant *value) {
    return gd.variant_get_type(value);
}

void gd_drop(gd_variant value) {
    gd.variant_destroy(&value);
}

gd_variant gd_copy(const gd_variant *value) {
    gd_variant copy;
    gd.variant_new_copy(&copy, value);
    return copy;
}

gd_variant gd_wrap(GDExtensionVariantType type, const void *value) {
    gd_variant wrapped;
    wrappers[type](&wrapped, (void *)value);
    return wrapped;
}

void *gd_inside(const gd_variant *value) {
    return insides[gd_type(value)]((gd_variant *)value);
}

gd_variant gd_empty(GDExtensionVariantType type) {
    gd_variant made;
    GDExtensionCallError error;
    gd.variant_construct(type, &made, NULL, 0, &error);
    return made;
}

bool gd_convert(const gd_variant *value, GDExtensionVariantType type, gd_variant *converted) {
    GDExtensionCallError error = {GDEXTENSION_CALL_OK, 0, 0};
    *converted = GD_NULL;
    if (type == GD(NIL) || type == gd_type(value)) {
        *converted = gd_copy(value);
    } else if (gd.variant_can_convert_strict(gd_type(value), type)) {
        gd.variant_construct(type, converted, (GDExtensionConstVariantPtr[]){value}, 1, &error);
    } else {
        return false;
    }
    return error.error == GDEXTENSION_CALL_OK;
}

gd_variant gd_bool(bool value) {
    return gd_wrap(GD(BOOL), &value);
}

gd_variant gd_int(int64_t value) {
    return gd_wrap(GD(INT), &value);
}

gd_variant gd_float(double value) {
    return gd_wrap(GD(FLOAT), &value);
}

gd_variant gd_rid(uint64_t value) {
    return gd_wrap(GD(RID), &value);
}

gd_variant gd_text(const char *text) {
    gd_string string;
    gd.string_new_with_utf8_chars(&string, text);
    const gd_variant wrapped = gd_wrap(GD(STRING), &string);
    drop_string(&string);
    return wrapped;
}

gd_variant gd_name(const char *text) {
    gd_string name;
    gd.string_name_new_with_utf8_chars(&name, text);
    const gd_variant wrapped = gd_wrap(GD(STRING_NAME), &name);
    drop_name(&name);
    return wrapped;
}

gd_variant gd_object(GDObjectInstanceID id) {
    GDExtensionObjectPtr object = gd.object_get_instance_from_id(id);
    return gd_wrap(GD(OBJECT), &object);
}

int64_t gd_to_int(const gd_variant *value) {
    const GDExtensionVariantType type = gd_type(value);
    return type == GD(INT) ? *(int64_t *)gd_inside(value)
                           : type == GD(BOOL) && *(bool *)gd_inside(value);
}

double gd_to_float(const gd_variant *value) {
    return gd_type(value) == GD(FLOAT) ? *(double *)gd_inside(value) : (double)gd_to_int(value);
}

uint64_t gd_to_rid(const gd_variant *value) {
    return gd_type(value) == GD(RID) ? *(uint64_t *)gd_inside(value) : 0;
}

GDObjectInstanceID gd_to_object_id(const gd_variant *value) {
    return gd_type(value) == GD(OBJECT) ? gd.variant_get_object_instance_id(value) : 0;
}

bool gd_is_a(const gd_variant *value, const char *engine_class) {
    if (!gd.object_get_instance_from_id(gd_to_object_id(value))) {
        return false;
    }
    const gd_variant answer = GD_CALL(value, "is_class", gd_text(engine_class));
    return gd_to_int(&answer);
}

char *gd_to_text(const gd_variant *value) {
    gd_string string;
    gd.variant_stringify(value, &string);
    const GDExtensionInt length = gd.string_to_utf8_chars(&string, NULL, 0);
    char *text = calloc((size_t)length + 1, 1);
    gd.string_to_utf8_chars(&string, text, length);
    drop_string(&string);
    return text;
}

gd_variant gd_call(const gd_variant *self, const char *method, int count, gd_variant *arguments) {
    GDExtensionConstVariantPtr pointers[8];
    for (int i = 0; i < count; i++) {
        pointers[i] = &arguments[i];
    }
    gd_string name;
    gd_variant result;
    GDExtensionCallError error;
    gd.string_name_new_with_utf8_chars(&name, method);
    gd.variant_call((gd_variant *)self, &name, pointers, count, &result, &error);
    drop_name(&name);
    for (int i = 0; i < count; i++) {
        gd_drop(arguments[i]);
    }
    return result;
}

uint32_t gd_size(const gd_variant *collection) {
    const gd_variant size = gd_call(collection, "size", 0, NULL);
    return (uint32_t)gd_to_int(&size);
}

const gd_variant *gd_item(const gd_variant *array, uint32_t index) {
    return gd.array_operator_index_const(gd_inside(array), index);
}

void gd_append(const gd_variant *array, gd_variant item) {
    gd_call(array, "append", 1, &item);
}

gd_variant gd_get(const gd_variant *dictionary, gd_variant key) {
    gd_variant value;
    GDExtensionBool is_found;
    gd.variant_get_keyed(dictionary, &key, &value, &is_found);
    gd_drop(key);
    return value;
}

void gd_put(gd_variant *dictionary, gd_variant key, gd_variant value) {
    GDExtensionBool is_valid;
    gd.variant_set_keyed(dictionary, &key, &value, &is_valid);
    gd_drop(key);
    gd_drop(value);
}

gd_variant gd_packed(GDExtensionVariantType type, uint64_t count) {
    const gd_variant array = gd_empty(type);
    GD_CALL(&array, "resize", gd_int((int64_t)count));
    return array;
}

void *gd_packed_items(const gd_variant *array) {
    if (gd_size(array) == 0) {
        return NULL;
    }
    switch (gd_type(array)) {
    case GD(PACKED_BYTE_ARRAY):
        return (void *)gd.packed_byte_array_operator_index_const(gd_inside(array), 0);
    case GD(PACKED_COLOR_ARRAY):
        return gd.packed_color_array_operator_index_const(gd_inside(array), 0);
    case GD(PACKED_VECTOR2_ARRAY):
        return gd.packed_vector2_array_operator_index_const(gd_inside(array), 0);
    default:
        return gd.packed_vector3_array_operator_index_const(gd_inside(array), 0);
    }
}
