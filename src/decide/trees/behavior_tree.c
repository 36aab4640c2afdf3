#include "decide/trees/behavior_tree.h"

#include "decide/runtime/walk.h"

const emg_node_type *emg_subtree_type(void) {
    static const emg_node_type type = {"SubTree", EMG_FLOW(EMG_FROM_FIRST, EMERGE_SUCCESS),
                                       .kind = EMERGE_NODE_SUBTREE, .least_children = 1,
                                       .most_children = 1};
    return &type;
}
