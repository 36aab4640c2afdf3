#include "api/values.h"

#include <stdlib.h>
#include <string.h>

// This is one of the library's units in Godot's.
static double unit_of(const gd_server *server, gd_kind kind) {
    return kind == GD_KIND_LENGTH ? (double)server->space.metre
                                  : (kind == GD_KIND_ANGLE ? 1 / GD_DEGREE : 1);
}

static bool read_field(gd_server *server, const gd_variable *owner, const gd_variant *dictionary,
                       const gd_variant *key, unsigned char *record) {
    char *name = gd_to_text(key);
    const gd_variable *field = owner->record->fields;
    while (name && field->name && strcmp(field->name, name) != 0) {
        field++;
    }
    const gd_variant value = gd_get(dictionary, gd_copy(key));
    const bool is_read =
        name && (field->name ? gd_read_value(server, field, &value, record + field->offset)
                             : gd_fail(server, "%s has no key '%s'", owner->name, name));
    gd_drop(value);
    free(name);
    return is_read;
}

static bool read_record(gd_server *server, const gd_variable *variable, const gd_variant *from,
                        void *to) {
    if (variable->record->init) {
        variable->record->init(to);
    }
    const gd_variant keys = gd_call(from, "keys", 0, NULL);
    bool is_read = true;
    for (uint32_t i = 0, count = gd_size(&keys); is_read && i < count; i++) {
        is_read = read_field(server, variable, from, gd_item(&keys, i), to);
    }
    gd_drop(keys);
    return is_read;
}

static bool read_integer(gd_server *server, const gd_variable *variable, int64_t value, void *to) {
    if (variable->size == sizeof value) {
        *(int64_t *)to = value;
        return true;
    }
    *(uint32_t *)to = (uint32_t)value;
    return (value >= 0 && value <= UINT32_MAX) ||
           gd_fail(server, "%s is out of range", variable->name);
}

static bool has_type(const gd_server *server, gd_kind kind, GDExtensionVariantType type) {
    switch (kind) {
    case GD_KIND_RECORD:
        return type == GD(DICTIONARY);
    case GD_KIND_HANDLE:
        return type == GD(RID) || type == GD(NIL);
    case GD_KIND_VECTOR:
    case GD_KIND_UNIT_VECTOR:
        return type == gd_vector_type(server->space);
    case GD_KIND_BOOL:
    case GD_KIND_INTEGER:
        return type == GD(INT) || type == GD(BOOL);
    default:
        return type == GD(FLOAT) || type == GD(INT);
    }
}

bool gd_read_value(gd_server *server, const gd_variable *variable, const gd_variant *from,
                   void *to) {
    if (!has_type(server, variable->kind, gd_type(from))) {
        return gd_fail(server, "%s has the wrong type", variable->name);
    }
    switch (variable->kind) {
    case GD_KIND_RECORD:
        return read_record(server, variable, from, to);
    case GD_KIND_BOOL:
    case GD_KIND_INTEGER:
        return read_integer(server, variable, gd_to_int(from), to);
    case GD_KIND_HANDLE:
        *(emerge_id *)to = gd_to_rid(from);
        return true;
    case GD_KIND_VECTOR:
        return gd_to_vector(server->space, from, to);
    case GD_KIND_UNIT_VECTOR:
        return gd_to_vector((gd_space){server->space.is_2d, 1}, from, to);
    default:
        if (variable->size == sizeof(double)) {
            *(double *)to = gd_to_float(from);
        } else {
            *(float *)to = (float)(gd_to_float(from) / unit_of(server, variable->kind));
        }
        return true;
    }
}

gd_variant gd_wrap_record(const gd_server *server, const gd_record *record, const void *from) {
    gd_variant dictionary = gd_empty(GD(DICTIONARY));
    for (const gd_variable *field = record->fields; field->name; field++) {
        gd_put(&dictionary, gd_text(field->name),
               field->kind == GD_KIND_TEXT_KEY
                   ? gd_text(emerge_event_text(server->world, from))
                   : gd_wrap_value(server, field, (const unsigned char *)from + field->offset));
    }
    return dictionary;
}

gd_variant gd_wrap_value(const gd_server *server, const gd_variable *variable, const void *from) {
    const bool is_wide = variable->size == sizeof(int64_t);
    switch (variable->kind) {
    case GD_KIND_RECORD:
        return gd_wrap_record(server, variable->record, from);
    case GD_KIND_BOOL:
        return gd_bool(is_wide ? *(const int64_t *)from : *(const uint32_t *)from);
    case GD_KIND_INTEGER:
        return gd_int(is_wide ? *(const int64_t *)from : *(const uint32_t *)from);
    case GD_KIND_HANDLE:
        return gd_rid(*(const emerge_id *)from);
    case GD_KIND_VECTOR:
        return gd_wrap_vector(server->space, *(const emerge_vec3 *)from);
    case GD_KIND_UNIT_VECTOR:
        return gd_wrap_vector((gd_space){server->space.is_2d, 1}, *(const emerge_vec3 *)from);
    case GD_KIND_CHAR:
        return gd_text(from);
    default:
        return gd_float(is_wide ? *(const double *)from
                                : (double)*(const float *)from * unit_of(server, variable->kind));
    }
}
