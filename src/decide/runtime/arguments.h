// A host's callback is handed its first ports as arguments, so that it need not ask for them by
// name.
#ifndef EMG_DECIDE_RUNTIME_ARGUMENTS_H
#define EMG_DECIDE_RUNTIME_ARGUMENTS_H

#include "decide/data/call.h"

// The long way to read them, which evaluates and converts.
const emg_arguments *emg_evaluate_arguments(const emg_tick_context *context, const emg_node *node,
                                            emg_arguments *room);

// NULL, with a fault raised, if one cannot be read.
static inline const emg_arguments *emg_read_arguments(const emg_tick_context *context,
                                                      const emg_node *node, emg_arguments *room) {
    const emg_entry_argument *argument = node->entries;
    if (!argument) {
        return node->literals ? node->literals : emg_evaluate_arguments(context, node, room);
    }
    const emg_value *entries = context->knowledge->board.items;
    *room = *node->literals;
    do {
        if (entries[argument->slot].type != argument->type) {
            return emg_evaluate_arguments(context, node, room);
        }
        room->words[argument->port] = entries[argument->slot].handle;
    } while (!argument++->is_last);
    return room;
}

#endif
