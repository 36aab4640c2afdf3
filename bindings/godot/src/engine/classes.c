#include "engine/classes.h"

#include "engine/binds.h"

enum {
    USAGE_DEFAULT = 6,
    USAGE_NIL_IS_VARIANT = 1 << 17
};

static gd_variant run(const gd_method *method, void *instance, gd_variant *arguments) {
    gd_variant result = method->run(instance, method->data, arguments);
    for (uint32_t i = 0; i < method->count; i++) {
        gd_drop(arguments[i]);
    }
    if (method->result != GD(NIL) && gd_type(&result) != method->result) {
        gd_drop(result);
        result = gd_empty(method->result);
    }
    return result;
}

static GDExtensionCallError take_arguments(const gd_method *method,
                                           const GDExtensionConstVariantPtr *given, int64_t count,
                                           gd_variant *arguments) {
    if (count > method->count || count + method->optional < method->count) {
        return (GDExtensionCallError){count > method->count
                                          ? GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS
                                          : GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS,
                                      0, (int32_t)method->count};
    }
    for (int32_t i = 0; i < (int32_t)method->count; i++) {
        const GDExtensionVariantType type = method->arguments[i].type;
        if (i >= count) {
            arguments[i] = gd_empty(type);
        } else if (!gd_convert(given[i], type, &arguments[i])) {
            for (int32_t taken = 0; taken < i; taken++) {
                gd_drop(arguments[taken]);
            }
            return (GDExtensionCallError){GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, i,
                                          (int32_t)type};
        }
    }
    return (GDExtensionCallError){GDEXTENSION_CALL_OK, 0, 0};
}

static void call(void *method, void *instance, const GDExtensionConstVariantPtr *given,
                 GDExtensionInt count, void *result, GDExtensionCallError *error) {
    gd_variant arguments[GD_MOST_ARGUMENTS];
    *error = take_arguments(method, given, count, arguments);
    if (error->error == GDEXTENSION_CALL_OK) {
        *(gd_variant *)result = run(method, instance, arguments);
    }
}

static size_t size_of(GDExtensionVariantType type) {
    if (type == GD(NIL)) {
        return sizeof(gd_variant);
    }
    return type == GD(BOOL) ? 1 : type >= GD(PACKED_BYTE_ARRAY) ? 16 : 8;
}

// Typed GDScript calls this one. Its `result` holds a value already, which is swapped out and
// dropped.
static void call_by_pointer(void *data, void *instance, const GDExtensionConstTypePtr *given,
                            void *result) {
    const gd_method *method = data;
    gd_variant arguments[GD_MOST_ARGUMENTS];
    for (uint32_t i = 0; i < method->count; i++) {
        const GDExtensionVariantType type = method->arguments[i].type;
        arguments[i] = type == GD(NIL) ? gd_copy(given[i]) : gd_wrap(type, given[i]);
    }
    gd_variant value = run(method, instance, arguments);
    unsigned char *ours = method->result == GD(NIL) ? (void *)&value : gd_inside(&value);
    unsigned char *theirs = result;
    for (size_t i = 0; method->has_result && theirs && i < size_of(method->result); i++) {
        const unsigned char byte = ours[i];
        ours[i] = theirs[i];
        theirs[i] = byte;
    }
    gd_drop(value);
}

static GDExtensionPropertyInfo describe(GDExtensionVariantType type, const gd_variant *name) {
    static gd_string empty;
    return (GDExtensionPropertyInfo){.type = type,
                                     .name = name ? gd_inside(name) : &empty,
                                     .class_name = &empty,
                                     .hint_string = &empty,
                                     .usage = USAGE_DEFAULT |
                                              (type == GD(NIL) ? USAGE_NIL_IS_VARIANT : 0)};
}

static void register_method(const gd_variant *class_name, const gd_method *method) {
    gd_variant names[GD_MOST_ARGUMENTS], empties[GD_MOST_ARGUMENTS];
    GDExtensionVariantPtr defaults[GD_MOST_ARGUMENTS];
    GDExtensionPropertyInfo arguments[GD_MOST_ARGUMENTS], result = describe(method->result, NULL);
    GDExtensionClassMethodArgumentMetadata metadata[GD_MOST_ARGUMENTS] = {0};
    for (uint32_t i = 0; i < method->count; i++) {
        names[i] = gd_name(method->arguments[i].name);
        empties[i] = gd_empty(method->arguments[i].type);
        defaults[i] = &empties[i];
        arguments[i] = describe(method->arguments[i].type, &names[i]);
    }
    const gd_variant name = gd_name(method->name);
    const GDExtensionClassMethodInfo info = {.name = gd_inside(&name),
                                             .method_userdata = (void *)method,
                                             .call_func = call,
                                             .ptrcall_func = call_by_pointer,
                                             .method_flags = GDEXTENSION_METHOD_FLAGS_DEFAULT,
                                             .has_return_value = method->has_result,
                                             .return_value_info = &result,
                                             .argument_count = method->count,
                                             .arguments_info = arguments,
                                             .arguments_metadata = metadata,
                                             .default_argument_count = method->optional,
                                             .default_arguments =
                                                 defaults + method->count - method->optional};
    gd.classdb_register_extension_class_method(gd.library, gd_inside(class_name), &info);
    gd_drop(name);
    for (uint32_t i = 0; i < method->count; i++) {
        gd_drop(names[i]);
        gd_drop(empties[i]);
    }
}

static void register_constant(const gd_variant *class_name, const gd_constant *constant) {
    const gd_variant group = gd_name(constant->group), name = gd_name(constant->name);
    gd.classdb_register_extension_class_integer_constant(gd.library, gd_inside(class_name),
                                                         gd_inside(&group), gd_inside(&name),
                                                         constant->value, constant->is_flag);
    gd_drop(group);
    gd_drop(name);
}

static GDExtensionObjectPtr create(void *data, GDExtensionBool notifies) {
    const gd_class *type = data;
    void *instance = type->create();
    if (!instance) {
        return NULL;
    }
    const gd_variant base = gd_name("RefCounted"), name = gd_name(type->name);
    GDExtensionObjectPtr object = gd.classdb_construct_object2(gd_inside(&base));
    gd.object_set_instance(object, gd_inside(&name), instance);
    gd_drop(base);
    gd_drop(name);
    if (notifies) {
        const int64_t postinitialize = 0;
        const GDExtensionBool reversed = false;
        gd.object_method_bind_ptrcall(GD_BIND(Object, notification), object,
                                      GD_ARGUMENTS(&postinitialize, &reversed), NULL);
    }
    return object;
}

static void destroy(void *data, void *instance) {
    ((const gd_class *)data)->destroy(instance);
}

void gd_register_class(const gd_class *type) {
    const gd_variant base = gd_name("RefCounted"), name = gd_name(type->name);
    const GDExtensionClassCreationInfo5 info = {.is_exposed = true,
                                                .create_instance_func = create,
                                                .free_instance_func = destroy,
                                                .class_userdata = (void *)type};
    gd.classdb_register_extension_class5(gd.library, gd_inside(&name), gd_inside(&base), &info);
    for (const gd_method *method = type->methods; method->name; method++) {
        register_method(&name, method);
    }
    for (const gd_constant *constant = type->constants; constant->name; constant++) {
        register_constant(&name, constant);
    }
    gd_drop(base);
    gd_drop(name);
}

void gd_unregister_class(const gd_class *type) {
    const gd_variant name = gd_name(type->name);
    gd.classdb_unregister_extension_class(gd.library, gd_inside(&name));
    gd_drop(name);
}
