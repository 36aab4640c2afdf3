// These nodes are the tests of a FindPlace. They are never ticked: the query reads their ports.
#ifndef EMG_DECIDE_NODES_PLACE_TESTS_H
#define EMG_DECIDE_NODES_PLACE_TESTS_H

#include "decide/data/call.h"

emg_node_types emg_place_tests(void);

// This reads a port's literal, and leaves `value` alone if the port is not set. It returns false if
// only running can tell.
static inline bool emg_literal_real(const emg_expression *port, float *value) {
    const bool is_literal = port && port->operation == EMG_CONSTANT;
    if (is_literal) {
        const double real = port->constant.real;
        *value = (float)(fabs(real) < 1e30 ? real : (real < 0 ? -1e30 : 1e30));
    }
    return is_literal || !port;
}

// This tells whether a test is about all threats, or about whichever is nearest.
bool emg_test_reads_threats(const emg_node *node);

// This adds the test at a node to a query, unless it is skipped. It returns false if the test is
// about something that the agent knows nothing of, or after a fault.
bool emg_read_test(const emg_tick_context *context, uint32_t node, emg_place_query *query);

// This is the judge of a Test node. It gives infinity for a candidate that the node turns down, and
// NaN after a fault.
float emg_evaluate_test(const emg_tick_context *context, const emg_place_test *test,
                        const emerge_place_candidate *candidate);

#endif
