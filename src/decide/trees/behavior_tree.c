#include "decide/trees/behavior_tree.h"

#include "decide/runtime/walk.h"

// The attributes of a SubTree remap its entries.
const emg_node_type emg_subtree_type = {"SubTree",
                                        EMG_FLOW(EMG_FROM_FIRST, EMERGE_SUCCESS),
                                        .kind = EMERGE_NODE_SUBTREE,
                                        .least_children = 1,
                                        .most_children = 1,
                                        .takes_any_attribute = true};

void emg_drop_used_events(const emg_tick_context *context) {
    emg_inbox *inbox = &context->brain->inbox;
    uint32_t used = inbox->count;
    for (uint32_t i = 0; i < inbox->count; i++) {
        used = inbox->items[i].key == 0 ? i + 1 : used;
    }
    for (; used > 0; used--) {
        emg_inbox_drop_oldest(inbox, context->library->memory);
    }
}
