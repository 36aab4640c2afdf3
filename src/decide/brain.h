// An agent's running tree.
#ifndef EMG_DECIDE_BRAIN_H
#define EMG_DECIDE_BRAIN_H

#include "act/actor.h"
#include "base/lane.h"
#include "decide/library.h"

// All zero is a valid brain with no tree.
typedef struct emg_brain {
int unused;
} emg_brain;

// All that a brain can reach.
typedef struct emg_thought {
emg_brain *brain;
emg_knowledge *knowledge;
emg_actor *actor;
const emg_library *library;
const emg_attitudes *teams;
emerge_world *world; // only to hand to callbacks
emg_events *events;
emg_time now;
emg_time elapsed; // since the agent last thought
uint64_t user_data;
uint32_t slot;
bool watched;
} emg_thought;

// Gives a zeroed brain a checked tree, or none, and arranges the board for it. False if memory ran
// out. The brain is freed either way.
bool emg_brain_init(emg_brain *brain, const emg_library *library, emerge_id tree, emg_board *board);
void emg_brain_free(emg_brain *brain, emg_memory *memory);
// The knowledge and the actor have been transferred. On a load, the events go to the next tick.
void emg_brain_transfer(const emg_thought *thought, emg_stream *stream);
void emg_brain_shift(emg_brain *brain, emg_vec3 origin);
bool emg_brain_is_thread_safe(const emg_brain *brain);
// Not called while a ticket is locked.
void emg_brain_tick(const emg_thought *thought);
// Halts all that runs, so that the next tick starts afresh.
void emg_brain_halt(const emg_thought *thought);
// The ports of the host action that an owner is. A refusal goes to the error of the library. An
// unset port reads as EMERGE_TYPE_ANY, and text may borrow `buffer`.
emerge_status emg_brain_read_port(const emg_thought *thought, emg_owner owner, const char *port, emg_value *value, emg_text *buffer);
emerge_status emg_brain_write_port(const emg_thought *thought, emg_owner owner, const char *port, emg_value value);

#endif
