#include "decide/runtime/arguments.h"

#include "decide/runtime/ports.h"

const emg_arguments *emg_evaluate_arguments(const emg_tick_context *context, const emg_node *node,
                                            emg_arguments *storage) {
    emg_call call;
    emg_text buffer;
    emg_call_open(&call, context, node->index);
    for (uint32_t port = 0; port < node->type->argument_count; port++) {
        storage->words[port] = emg_port_value(&call, port, &buffer).handle;
    }
    return emg_call_close(&call) ? storage : NULL;
}
