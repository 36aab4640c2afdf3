// These functions do one thing to every part of the state, by the tables of world/part.h.
#ifndef EMG_WORLD_PARTS_H
#define EMG_WORLD_PARTS_H

#include "world/part.h"

// Makes room in the arrays by slot, and returns false if memory ran out.
bool emg_state_reserve_agents(emg_state *state, emg_memory *memory, uint32_t slots);
// Frees what a slot holds, and calls no leaf.
void emg_state_clear_agent(emerge_world *world, emg_state *state, uint32_t slot);
void emg_state_free(emerge_world *world, emg_state *state);
void emg_state_shift(emerge_world *world, emg_vec3 origin);

// Each of these transfers its parts, a section for each.
void emg_transfer_world_parts(emerge_world *world, emg_state *state, emg_stream *stream);
void emg_transfer_agent_parts(emerge_world *world, emg_state *state, emg_stream *stream);

// These two cover the parts of one agent of the world's own state.
void emg_state_shift_agent(emerge_world *world, uint32_t slot, emg_vec3 origin);
void emg_transfer_one_agent(emerge_world *world, uint32_t slot, emg_stream *stream);

#endif
