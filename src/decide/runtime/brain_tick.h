// These functions give one agent's brain its turn, or stop it. The world runs brains through them.
#ifndef EMG_DECIDE_RUNTIME_BRAIN_TICK_H
#define EMG_DECIDE_RUNTIME_BRAIN_TICK_H

#include "decide/data/tick_context.h"

// This ticks a brain that has a tree. The caller skips an agent that holds a locked ticket.
// It returns false if the tree has slept, or has ticked only from its running leaf on.
bool emg_brain_tick(const emg_tick_context *context);
// This takes the turn of a brain with no tree, which drops its events and ignores its new noises.
void emg_brain_idle(emg_brain *brain, emg_knowledge *knowledge, emg_memory *memory);
// This halts all running nodes, so that the next tick starts the tree afresh.
void emg_brain_halt(const emg_tick_context *context);
// This releases all that the brain's nodes have requested, without running any of them.
void emg_brain_withdraw_requests(const emg_tick_context *context);

#endif
