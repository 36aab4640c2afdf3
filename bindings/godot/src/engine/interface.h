// This is the part of Godot's C interface that the add-on calls.
#ifndef GD_ENGINE_INTERFACE_H
#define GD_ENGINE_INTERFACE_H

#include <gdextension_interface.h>

#include <stdbool.h>

#define GD_INTERFACE(EACH)                                                                         \
    EACH(ArrayOperatorIndexConst, array_operator_index_const)                                      \
    EACH(ClassdbConstructObject2, classdb_construct_object2)                                       \
    EACH(ClassdbGetMethodBind, classdb_get_method_bind)                                            \
    EACH(ClassdbRegisterExtensionClass5, classdb_register_extension_class5)                        \
    EACH(ClassdbRegisterExtensionClassIntegerConstant,                                             \
         classdb_register_extension_class_integer_constant)                                        \
    EACH(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method)             \
    EACH(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class)                      \
    EACH(GetVariantFromTypeConstructor, get_variant_from_type_constructor)                         \
    EACH(GetVariantGetInternalPtrFunc, variant_get_ptr_internal_getter)                            \
    EACH(GlobalGetSingleton, global_get_singleton)                                                 \
    EACH(ObjectGetInstanceFromId, object_get_instance_from_id)                                     \
    EACH(ObjectMethodBindPtrcall, object_method_bind_ptrcall)                                      \
    EACH(ObjectSetInstance, object_set_instance)                                                   \
    EACH(PackedByteArrayOperatorIndexConst, packed_byte_array_operator_index_const)                \
    EACH(PackedColorArrayOperatorIndexConst, packed_color_array_operator_index_const)              \
    EACH(PackedVector2ArrayOperatorIndexConst, packed_vector2_array_operator_index_const)          \
    EACH(PackedVector3ArrayOperatorIndexConst, packed_vector3_array_operator_index_const)          \
    EACH(PrintError, print_error)                                                                  \
    EACH(StringNameNewWithUtf8Chars, string_name_new_with_utf8_chars)                              \
    EACH(StringNewWithUtf8Chars, string_new_with_utf8_chars)                                       \
    EACH(StringToUtf8Chars, string_to_utf8_chars)                                                  \
    EACH(VariantCall, variant_call)                                                                \
    EACH(VariantCanConvertStrict, variant_can_convert_strict)                                      \
    EACH(VariantConstruct, variant_construct)                                                      \
    EACH(VariantDestroy, variant_destroy)                                                          \
    EACH(VariantGetKeyed, variant_get_keyed)                                                       \
    EACH(VariantGetObjectInstanceId, variant_get_object_instance_id)                               \
    EACH(VariantGetPtrDestructor, variant_get_ptr_destructor)                                      \
    EACH(VariantGetType, variant_get_type)                                                         \
    EACH(VariantNewCopy, variant_new_copy)                                                         \
    EACH(VariantSetKeyed, variant_set_keyed)                                                       \
    EACH(VariantStringify, variant_stringify)

#define GD_DECLARE(type, name) GDExtensionInterface##type name;

typedef struct gd_interface {
    GD_INTERFACE(GD_DECLARE)
    GDExtensionInterfaceGetProcAddress get_proc_address;
    GDExtensionClassLibraryPtr library;
} gd_interface;

// It is filled once, as Godot loads the add-on.
extern gd_interface gd;

bool gd_load_interface(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library);

// Writes a line to Godot's log and to the editor's debugger.
void gd_error(const char *format, ...);

#endif
