#include "decide/compile/literals.h"

#include "decide/compile/entries.h"
#include "decide/expressions/tokens.h"

#include <stdio.h>

// This reads a number, a keyword or an enum, and moves past it and the spaces round it.
static bool scan_atom(const emg_compiler *compiler, const char **text, emg_value *value) {
    const char *at = emg_skip_spaces(*text);
    size_t length = emg_scan_number(at, value);
    emg_token token = emg_token_at(at);
    if (length == 0 && token.kind == EMG_TOKEN_VALUE) {
        *value = token.value;
        length = token.length;
    } else if (token.kind == EMG_TOKEN_NAME && token.length <= EMERGE_MAX_STRING) {
        emg_text name = {{0}};
        memcpy(name.bytes, at, token.length);
        length = emg_find_enum(compiler, name.bytes, &value->integer) ? token.length : 0;
    }
    *text = length ? emg_skip_spaces(at + length) : at;
    return length > 0;
}

// A plain literal is one atom, or several integers joined by |.
static bool scan_plain(const emg_compiler *compiler, const char **text, emg_value *value) {
    bool scanned = scan_atom(compiler, text, value);
    while (scanned && **text == '|' && value->type == EMERGE_TYPE_INTEGER) {
        emg_value more;
        ++*text;
        scanned = scan_atom(compiler, text, &more) && more.type == EMERGE_TYPE_INTEGER;
        value->integer |= more.integer;
    }
    return scanned;
}

// A vector is written as "x;y" or "x;y;z".
static bool scan_vector(const emg_compiler *compiler, const char **text, uint32_t type,
                        emg_value *value) {
    float parts[3] = {0};
    for (int axis = 0; axis < 3 && (axis < 2 || **text == ';'); axis++) {
        if (axis > 0 && **text != ';') {
            return false;
        }
        *text += axis > 0;
        if (!scan_atom(compiler, text, value) || !emg_value_convert(value, EMERGE_TYPE_REAL) ||
            fabs(value->real) > EMERGE_MAX_COORDINATE) {
            return false;
        }
        parts[axis] = (float)value->real;
    }
    *value = emg_value_unpack(type == EMERGE_TYPE_DIRECTION ? type : EMERGE_TYPE_POSITION, parts);
    return true;
}

static emerge_status read_choice(const emg_compiler *compiler, const emg_port *port,
                                 const char *text, emg_value *value) {
    char choices[256] = "";
    for (int64_t i = 0; port->choices[i]; i++) {
        const char *word = emg_skip_spaces(text);
        if (strlen(port->choices[i]) == emg_trimmed_length(word) &&
            strncmp(port->choices[i], word, emg_trimmed_length(word)) == 0) {
            *value = emg_integer(i);
            return EMERGE_OK;
        }
        size_t used = strlen(choices);
        (void)snprintf(choices + used, sizeof choices - used, "%s%s", i ? ", " : "",
                       port->choices[i]);
    }
    return EMG_REFUSE(compiler, "'%s' is '%s', but must be one of: %s", port->name, text, choices);
}

// A list of tags may have been written with another sign between them, or with only a space.
static bool is_at_wrong_joint(const emg_compiler *compiler, const char *text, const char *at,
                              const char *word) {
    int64_t ignored;
    return at != emg_skip_spaces(text) && at[0] &&
           (strchr(",;+&", at[0]) || emg_find_enum(compiler, word, &ignored));
}

static emerge_status refuse_literal(const emg_compiler *compiler, const emg_port *port,
                                    const char *text, const char *stopped_at) {
    emg_text word = {{0}};
    size_t length = emg_token_at(stopped_at).length;
    memcpy(word.bytes, stopped_at, length <= EMERGE_MAX_STRING ? length : 0);
    emg_spelling spelling;
    emg_spelling_init(&spelling, word.bytes);
    emg_offer_enums(compiler, &spelling);
    if (port->type == EMERGE_TYPE_INTEGER &&
        is_at_wrong_joint(compiler, text, stopped_at, word.bytes)) {
        return EMG_REFUSE(compiler, "'%s' is '%s': write one integer, or join tags with |",
                          port->name, text);
    }
    if (stopped_at[0] == ',') {
        return EMG_REFUSE(
            compiler, "'%s' is '%s': write a decimal point, and ; between the parts of a vector",
            port->name, text);
    }
    if (port->type == EMERGE_TYPE_INTEGER && (port->flags & EMG_PORT_LITERAL) &&
        emg_token_at(stopped_at).kind == EMG_TOKEN_NAME &&
        !emg_find_enum(compiler, word.bytes, &(int64_t){0})) {
        return EMG_REFUSE(compiler, "'%s' needs integer, but is given '%s': %s is no Tag or Enum%s",
                          port->name, text, word.bytes, spelling.hint);
    }
    bool may_be_entry = emg_is_identifier(text) && !(port->flags & EMG_PORT_LITERAL);
    const char *advice = port->type == EMERGE_TYPE_INTEGER
                             ? "; a tag is an enum that the host declares, and an entry is "
                               "written in {braces}"
                             : "; an entry is written in {braces}";
    return EMG_REFUSE(compiler, "'%s' needs %s, but is given '%s'%s", port->name,
                      emg_wide_type_name(port->type), text,
                      spelling.hint[0] || !may_be_entry ? spelling.hint : advice);
}

emerge_status emg_read_literal(const emg_compiler *compiler, const emg_port *port, const char *text,
                               emg_value *value) {
    if (port->choices) {
        return read_choice(compiler, port, text, value);
    }
    const char *at = text;
    if (emg_type_is_vector(port->type) || port->type >= EMG_TYPE_PLACE) {
        bool scanned = scan_vector(compiler, &at, port->type, value) && !*at;
        return scanned ? EMERGE_OK : refuse_literal(compiler, port, text, at);
    }
    if (port->type != EMERGE_TYPE_STRING && !(port->flags & EMG_PORT_TEXT) &&
        scan_plain(compiler, &at, value) && !*at && emg_value_convert(value, port->type)) {
        return EMERGE_OK;
    }
    *value = emg_string(text);
    bool takes_text = port->type == EMERGE_TYPE_STRING || port->type == EMERGE_TYPE_ANY;
    if (takes_text && !emg_value_is_valid(*value)) {
        return EMG_REFUSE(compiler, "'%s' is longer than %d bytes", port->name, EMERGE_MAX_STRING);
    }
    return takes_text ? EMERGE_OK : refuse_literal(compiler, port, text, at);
}
