// This carries values of any type to and from blackboards, ports and sent events.
#include "api/values.h"

#include <stdlib.h>
#include <string.h>

typedef union item {
    uint8_t boolean;
    int64_t integer;
    double real;
    emerge_vec3 vector;
    emerge_id handle;
} item;

static size_t size_of(uint32_t type) {
    const bool is_vector = type == EMERGE_TYPE_POSITION || type == EMERGE_TYPE_DIRECTION;
    return type == EMERGE_TYPE_BOOLEAN ? 1 : is_vector ? sizeof(emerge_vec3) : 8;
}

// Returns its emerge_type, which is ANY for a value that no entry can hold. A vector is a position,
// unless it replaces a direction.
static uint32_t read_item(gd_space space, const gd_variant *value, uint32_t replaced, item *to) {
    switch (gd_type(value)) {
    case GD(BOOL):
        to->boolean = (uint8_t)gd_to_int(value);
        return EMERGE_TYPE_BOOLEAN;
    case GD(INT):
        to->integer = gd_to_int(value);
        return EMERGE_TYPE_INTEGER;
    case GD(FLOAT):
        to->real = gd_to_float(value);
        return EMERGE_TYPE_REAL;
    case GD(NIL):
    case GD(RID):
        to->handle = gd_to_rid(value);
        return EMERGE_TYPE_HANDLE;
    case GD(STRING):
    case GD(STRING_NAME):
        return EMERGE_TYPE_STRING;
    case GD(ARRAY):
        return EMERGE_TYPE_LIST;
    default:
        if (!gd_to_vector(space, value, &to->vector)) {
            return EMERGE_TYPE_ANY;
        }
        return replaced == EMERGE_TYPE_DIRECTION ? replaced : EMERGE_TYPE_POSITION;
    }
}

static gd_variant wrap_item(gd_space space, uint32_t type, const void *bytes) {
    item value;
    memcpy(&value, bytes, size_of(type));
    switch (type) {
    case EMERGE_TYPE_BOOLEAN:
        return gd_bool(value.boolean);
    case EMERGE_TYPE_INTEGER:
        return gd_int(value.integer);
    case EMERGE_TYPE_REAL:
        return gd_float(value.real);
    case EMERGE_TYPE_HANDLE:
        return gd_rid(value.handle);
    default:
        return gd_wrap_vector(space, value.vector);
    }
}

static bool refuse(gd_server *server, const char *name) {
    return gd_fail(server,
                   "%s: a value is a bool, a number, a string, a %s, a node, or an array of up to "
                   "%d of one such type but strings",
                   name, server->space.is_2d ? "Vector2" : "Vector3", EMERGE_MAX_LIST);
}

static bool set_list(gd_server *server, emerge_id holder, const char *name, uint32_t replaced,
                     const gd_variant *array) {
    unsigned char items[EMERGE_MAX_LIST * sizeof(item)];
    const uint32_t count = gd_size(array);
    uint32_t type = replaced ? replaced : EMERGE_TYPE_HANDLE;
    for (uint32_t i = 0; i < count; i++) {
        item value = {0};
        const uint32_t found = read_item(server->space, gd_item(array, i), replaced, &value);
        if (i == EMERGE_MAX_LIST || (i > 0 && found != type) || found == EMERGE_TYPE_ANY ||
            found == EMERGE_TYPE_STRING || found == EMERGE_TYPE_LIST) {
            return refuse(server, name);
        }
        type = found;
        memcpy(items + i * size_of(type), &value, size_of(type));
    }
    return gd_check(server, emerge_set_list(server->world, holder, name, type, items, count));
}

static bool set_entry(gd_server *server, emerge_id holder, const char *name,
                      const gd_variant *value) {
    emerge_world *world = server->world;
    uint32_t old = EMERGE_TYPE_ANY, old_items = EMERGE_TYPE_ANY;
    item one;
    emerge_get_type(world, holder, name, &old, &old_items);
    const uint32_t type = read_item(server->space, value, old, &one);
    if (type == EMERGE_TYPE_STRING) {
        char *text = gd_to_text(value);
        const emerge_status status = emerge_set_string(world, holder, name, text);
        free(text);
        return gd_check(server, status);
    }
    if (type == EMERGE_TYPE_LIST) {
        return set_list(server, holder, name, old_items, value);
    }
    return type == EMERGE_TYPE_ANY ? refuse(server, name)
                                   : gd_check(server, emerge_set_column(world, &holder, name, type,
                                                                        &one, sizeof one, 1));
}

static gd_variant get_list(gd_server *server, emerge_id holder, const char *name, uint32_t type) {
    unsigned char items[EMERGE_MAX_LIST * sizeof(item)];
    uint32_t count = 0;
    const gd_variant array = gd_empty(GD(ARRAY));
    emerge_get_list(server->world, holder, name, type, items, EMERGE_MAX_LIST, &count);
    for (uint32_t i = 0; i < count; i++) {
        gd_append(&array, wrap_item(server->space, type, items + i * size_of(type)));
    }
    return array;
}

// The calls for columns would do for all of these, but they take no ticket.
static gd_variant get_entry(gd_server *server, emerge_id holder, const char *name) {
    emerge_world *world = server->world;
    uint32_t type = EMERGE_TYPE_ANY, item_type, truth = 0;
    char text[EMERGE_MAX_STRING + 1] = "";
    item one = {.vector = {0, 0, 0}};
    emerge_get_type(world, holder, name, &type, &item_type);
    switch (type) {
    case EMERGE_TYPE_ANY:
        return GD_NULL;
    case EMERGE_TYPE_LIST:
        return get_list(server, holder, name, item_type);
    case EMERGE_TYPE_STRING:
        emerge_get_string(world, holder, name, text, sizeof text);
        return gd_text(text);
    case EMERGE_TYPE_BOOLEAN:
        emerge_get_boolean(world, holder, name, &truth);
        return gd_bool(truth);
    case EMERGE_TYPE_INTEGER:
        emerge_get_integer(world, holder, name, &one.integer);
        break;
    case EMERGE_TYPE_REAL:
        emerge_get_real(world, holder, name, &one.real);
        break;
    case EMERGE_TYPE_HANDLE:
        emerge_get_handle(world, holder, name, &one.handle);
        break;
    default:
        (type == EMERGE_TYPE_POSITION ? emerge_get_position
                                      : emerge_get_direction)(world, holder, name, &one.vector);
    }
    return wrap_item(server->space, type, &one);
}

/// set_entry(holder: RID, name: String, value: Variant) -> bool
/// Writes an entry of any type.
GD_METHOD(set_entry) {
    char *name = gd_to_text(&arguments[1]);
    const bool is_set = name && set_entry(server, gd_to_rid(&arguments[0]), name, &arguments[2]);
    free(name);
    return gd_bool(is_set);
}

/// get_entry(holder: RID, name: String) -> Variant
/// Reads an entry or a port of any type. It is null if it is not set.
GD_METHOD(get_entry) {
    char *name = gd_to_text(&arguments[1]);
    const gd_variant value = get_entry(server, gd_to_rid(&arguments[0]), name);
    free(name);
    return value;
}

/// agent_send_event(agent: RID, name: String, payload: Variant) -> bool
/// Sends a named event to an agent's brain. The payload may be null.
GD_METHOD(agent_send_event) {
    const bool has_payload = gd_type(&arguments[2]) != GD(NIL);
    char *name = gd_to_text(&arguments[1]), *text = gd_to_text(&arguments[2]);
    item one;
    const uint32_t type = has_payload ? read_item(server->space, &arguments[2], 0, &one) : 0;
    const void *payload = type == EMERGE_TYPE_STRING ? (void *)text : &one;
    const bool is_sent =
        has_payload && (type == EMERGE_TYPE_ANY || type == EMERGE_TYPE_LIST)
            ? gd_fail(server, "a payload is a bool, a number, a string, a vector or a node")
            : gd_check(server, emerge_agent_send_event(server->world, gd_to_rid(&arguments[0]),
                                                       name, type, payload));
    free(name);
    free(text);
    return gd_bool(is_sent);
}
