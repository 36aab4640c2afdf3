// Turns one tree's elements into nodes. Its parts: entries.c finds the slot for a name, parser.c
// reads expressions, ports.c reads ports and literals, and states.c lays out a state tree.
#ifndef EMG_DECIDE_COMPILE_COMPILER_H
#define EMG_DECIDE_COMPILE_COMPILER_H

#include "base/text.h"
#include "decide/compile/revision.h"

#include <string.h>

// A parameter of a linked tree, and the entry that stands behind it.
typedef struct emg_binding {
    const char *name;
    uint32_t slot;
    const struct emg_binding *next;
} emg_binding;

// The tree that is being compiled in; all names but its parameters are the outer scope's.
typedef struct emg_scope {
    const emg_element *tree;
    const emg_binding *bindings;
    const struct emg_scope *outer;
} emg_scope;

typedef struct emg_compiler {
    const emg_revision *revision;
    const emg_library *library;
    emg_tree *tree;
    const emg_scope *scope;
    const emg_element *element; // that messages are about
} emg_compiler;

#define EMG_REFUSE(compiler, ...)                                                                  \
    EMG_BAD_ELEMENT((compiler)->library->error, (compiler)->element, __VA_ARGS__)

// compiler.c

// Fills in the definition's tree, which must be freed even if this fails.
emerge_status emg_compile(const emg_revision *revision, emg_definition *definition);
emerge_status emg_refuse_unknown_tree(const emg_revision *revision, const emg_element *element,
                                      const char *name);
// Sets the pointer at `block` to zeroed room that lasts as long as the tree.
emerge_status emg_compiler_alloc(const emg_compiler *compiler, size_t size, void *block);
void emg_compiler_note(const emg_compiler *compiler, uint64_t fact);

// Adds a node for the compiler's element, with its ports. Add its children, then close it.
emerge_status emg_open_node(emg_compiler *compiler, const emg_node_type *type, uint32_t parent,
                            uint32_t *index);
void emg_close_node(const emg_compiler *compiler, uint32_t index);
// `others` are the tags that could have stood here too, up to a NULL; they go into the hint.
emerge_status emg_compile_leaf(emg_compiler *compiler, const emg_element *element, uint32_t parent,
                               const char *const *others);
// Finds a tree that is to be compiled into this one.
emerge_status emg_find_linked(const emg_compiler *compiler, const char *name,
                              const emg_element **tree);

// entries.c

// The slot behind a name in the current scope, which is added if it is new.
emerge_status emg_find_slot(const emg_compiler *compiler, const char *name, uint32_t *slot);
// Reads a tree's Entry and Parameter elements. `link` gives the arguments, unless it is NULL.
emerge_status emg_declare_entries(emg_compiler *compiler, const emg_element *link,
                                  emg_scope *scope);
// Refuses a tree that reads what nothing declares or writes.
emerge_status emg_check_entries(emg_compiler *compiler);
// Whether a name is an enum, whose value then becomes part of the fingerprint.
bool emg_find_enum(const emg_compiler *compiler, const char *name, int64_t *value);
void emg_offer_enums(const emg_compiler *compiler, emg_spelling *spelling);

// parser.c

emerge_status emg_parse(const emg_compiler *compiler, const char *port, const char *text,
                        const emg_expression **parsed);

// ports.c

emerge_status emg_read_literal(const emg_compiler *compiler, const emg_port *port, const char *text,
                               emg_value *value);
emerge_status emg_read_port(const emg_compiler *compiler, const emg_port *port, const char *text,
                            const emg_expression **read);
emerge_status emg_read_ports(const emg_compiler *compiler, const emg_node_type *type,
                             const emg_expression ***ports);

// states.c

emerge_status emg_compile_state_tree(emg_compiler *compiler, const emg_element *element);

#endif
