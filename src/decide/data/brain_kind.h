// A kind of brain, such as the behavior tree or the state tree, says here how it is recognised,
// compiled and run. compile/kinds.c lists the kinds, and all other code goes by these fields.
#ifndef EMG_DECIDE_DATA_BRAIN_KIND_H
#define EMG_DECIDE_DATA_BRAIN_KIND_H

#include "decide/data/document.h"
#include "decide/data/node_type.h"

struct emg_compiler;
struct emg_tick_context;

typedef struct emg_brain_kind {
    const char *tag; // of the element that defines one
    // This adds the nodes for such an element, starting with the root.
    emerge_status (*compile)(struct emg_compiler *compiler, const emg_element *element);
    // A brain is run by ticking and halting node 0, which has this type.
    const emg_node_type *root;
    // This clears the inbox of used events after a tick. It is NULL if the root's tick does that.
    void (*drop_events)(const struct emg_tick_context *context);
    // Without such declarations, an unknown entry may yet come from a tree that links to this one.
    bool declares_parameters;
} emg_brain_kind;

#endif
