// A request for a place is served in slices. Its instance is kept with the agent's tactics.
#ifndef EMG_TACTICS_PLACES_REQUEST_H
#define EMG_TACTICS_PLACES_REQUEST_H

#include "tactics/tactician.h"

// Returns the instance for an owner to write its query in, or NULL if memory ran out.
emg_query_instance *emg_open_instance(emg_tactics *tactics, emg_memory *memory,
                                      const emg_requests *requests, emg_owner owner);

// Transfers the instances that a request waits for.
void emg_instances_transfer(emg_tactics *tactics, const emg_requests *requests, emg_stream *stream);

// Claims a spot for a request's owner at once, so that no ally who chooses later in this tick can
// take it. Returns false after a fault.
bool emg_take_spot(const emg_tactician *agent, const emg_request *request, emerge_id spot);

// Asks for the rays that the agent's instances may need next, or with `counts_only` asks for none.
// Returns for how many candidates.
uint32_t emg_foresee_instances(const emg_tactician *agent, bool counts_only);

#endif
