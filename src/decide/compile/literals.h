// A literal is a value that an attribute spells out: a number, an enum, a vector, a choice or text.
// It is read once, when the tree is compiled.
#ifndef EMG_DECIDE_COMPILE_LITERALS_H
#define EMG_DECIDE_COMPILE_LITERALS_H

#include "decide/compile/compiler.h"

static inline const char *emg_skip_spaces(const char *text) {
    return text + strspn(text, " \t\r\n");
}

static inline size_t emg_trimmed_length(const char *text) {
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t\r\n", text[length - 1])) {
        length--;
    }
    return length;
}

// This reads text as a value of the port's type. A string is borrowed from the document, which
// outlives the tree.
emerge_status emg_read_literal(const emg_compiler *compiler, const emg_port *port, const char *text,
                               emg_value *value);

#endif
