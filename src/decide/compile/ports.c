#include "decide/compile/ports.h"

#include "base/random.h"
#include "decide/compile/format_3.h"
#include "decide/compile/literals.h"
#include "decide/compile/parser.h"

static emerge_status read_braces(const emg_compiler *compiler, const emg_port *port,
                                 const char *text, const emg_expression **read) {
    size_t length = emg_trimmed_length(text) - 2;
    char *inside;
    EMG_TRY(emg_compiler_alloc(compiler, length + 1, &inside));
    memcpy(inside, text + 1, length);
    return emg_parse(compiler, port->name, strcmp(inside, "=") == 0 ? port->name : inside, read);
}

// Constants are converted here, so that reading one later costs nothing.
static emerge_status fit(const emg_compiler *compiler, const emg_port *port,
                         const emg_expression **read) {
    uint32_t type = (*read)->type;
    bool is_output = port->direction != EMERGE_PORT_IN;
    if (is_output && (*read)->operation != EMG_ENTRY) {
        return EMG_REFUSE(compiler, "'%s' is written to, so it needs one {entry}", port->name);
    }
    if (!(is_output ? emg_type_is_compatible(port->type, type)
                    : emg_type_is_compatible(type, port->type))) {
        return EMG_REFUSE(compiler, "'%s' needs %s, but is given %s", port->name,
                          emg_wide_type_name(port->type), emg_type_name(type));
    }
    if (port->direction == EMERGE_PORT_OUT) {
        compiler->tree->slots.items[(*read)->slot].is_defined = true;
    }
    if ((*read)->operation == EMG_CONSTANT && port->type < EMG_TYPE_PLACE &&
        !emg_value_convert(&((emg_expression *)*read)->constant, port->type)) {
        return EMG_REFUSE(compiler, "'%s' needs %s, but is given %s", port->name,
                          emg_type_name(port->type), emg_type_name(type));
    }
    return EMERGE_OK;
}

emerge_status emg_read_port(const emg_compiler *compiler, const emg_port *port, const char *text,
                            const emg_expression **read) {
    const char *start = emg_skip_spaces(text);
    size_t length = emg_trimmed_length(start);
    bool has_braces = length >= 2 && start[0] == '{' && start[length - 1] == '}';
    if (has_braces && (port->choices || (port->flags & EMG_PORT_LITERAL))) {
        return EMG_REFUSE(compiler, "'%s' takes a literal, not an entry", port->name);
    }
    if (has_braces) {
        EMG_TRY(read_braces(compiler, port, start, read));
    } else if ((port->flags & EMG_PORT_SCRIPT) || port->direction != EMERGE_PORT_IN) {
        EMG_TRY(emg_parse(compiler, port->name, text, read));
    } else {
        emg_expression *literal;
        EMG_TRY(emg_compiler_alloc(compiler, sizeof *literal, &literal));
        *read = literal;
        return emg_read_literal(compiler, port, text, &literal->constant);
    }
    return fit(compiler, port, read);
}

static emerge_status check_attributes(const emg_compiler *compiler, const emg_node_type *type) {
    const char *names[EMERGE_MAX_PORTS + 4] = {"name"};
    for (uint32_t i = 0; i < type->port_count; i++) {
        const char *old = emg_format_3_port_name(type->ports[i].name);
        bool is_old =
            emg_is_format_3(compiler->element) && emg_attribute_of(compiler->element, old);
        names[i + 1] = is_old ? old : type->ports[i].name;
    }
    if (compiler->scope && compiler->element == compiler->scope->tree) {
        names[0] = "ID"; // of the tree, which names its root too
    } else if (type->tick) {
        names[type->port_count + 1] = "ID"; // of the explicit form
    }
    const char *name = emg_attribute_of(compiler->element, "name");
    if (name && strlen(name) > EMERGE_MAX_STRING) {
        return EMG_REFUSE(compiler, "a name has at most %d bytes", EMERGE_MAX_STRING);
    }
    return type->takes_any_attribute
               ? EMERGE_OK
               : emg_element_allow(compiler->library->error, compiler->element, names);
}

// An editor saves a port that was not filled in as "", which only text can take for a value.
static bool is_blank(const emg_port *port, const char *text) {
    bool takes_text = (port->type == EMERGE_TYPE_ANY || port->type == EMERGE_TYPE_STRING) &&
                      !port->choices && port->direction == EMERGE_PORT_IN &&
                      !(port->flags & EMG_PORT_SCRIPT);
    return text && !text[0] && !takes_text;
}

emerge_status emg_read_ports(const emg_compiler *compiler, emg_node *node) {
    const emg_node_type *type = node->type;
    EMG_TRY(check_attributes(compiler, type));
    EMG_TRY(emg_compiler_alloc(compiler, type->port_count * sizeof(void *), &node->ports));
    for (uint32_t i = 0; i < type->port_count; i++) {
        const emg_port *port = &type->ports[i];
        const char *given = emg_attribute_of(compiler->element, port->name);
        given =
            given ? given : emg_attribute_of(compiler->element, emg_format_3_port_name(port->name));
        const char *text = given && !is_blank(port, given) ? given : port->default_value;
        if (!text && (port->flags & EMG_PORT_REQUIRED)) {
            if (!given) {
                return EMG_REFUSE(compiler, "%s needs '%s'", type->name, port->name);
            }
            node->blank_port = (uint8_t)(i + 1);
        }
        if (text) {
            EMG_TRY(emg_read_port(compiler, port, text, &node->ports[i]));
        }
        if (text && (port->flags & EMG_PORT_PURE) && node->ports[i]->has_effect) {
            return EMG_REFUSE(compiler, "the port '%s' of %s cannot assign or draw", port->name,
                              type->name);
        }
    }
    if (type->note_interests) {
        type->note_interests(node->ports, &compiler->tree->interests);
    }
    return EMERGE_OK;
}

emerge_status emg_read_guards(const emg_compiler *compiler, emg_node *node) {
    static const char *const names[EMG_GUARD_COUNT] = {
        "_failureIf", "_successIf", "_skipIf",   "_while",  "_onSuccess",
        "_onFailure", "_post",      "_onHalted", "_weight", "_utility"};
    for (uint32_t guard = 0; guard < EMG_GUARD_COUNT; guard++) {
        const char *text = emg_attribute_of(compiler->element, names[guard]);
        bool is_given = text && *emg_skip_spaces(text);
        if (!node->guards && (is_given || node->blank_port)) {
            EMG_TRY(emg_compiler_alloc(compiler, EMG_GUARD_COUNT * sizeof(void *), &node->guards));
        }
        if (!is_given) {
            continue;
        }
        emg_add_to_fingerprint(compiler, emg_hash_text(text) + guard);
        EMG_TRY(emg_parse(compiler, names[guard], text, &node->guards[guard]));
    }
    return EMERGE_OK;
}
