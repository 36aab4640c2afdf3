// Propagation carries sounds to their listeners: along the straight line in large batches of rays,
// and then round corners under a budget.
#ifndef EMG_SENSE_PROPAGATION_H
#define EMG_SENSE_PROPAGATION_H

#include "sense/scene.h"

// These two run in parallel. A lane lets each of its agents with hearing listen, then delivers.
void emg_listen(const emg_scene *scene, emg_lane *lane, emerge_id agent);
void emg_deliver_sounds(const emg_scene *scene, emg_lane *lane);

// Moves the sounds that walls have muffled from the lanes to the end of the queue.
void emg_queue_muffled_sounds(const emg_scene *scene, emg_lane *lane, emg_muffled_sounds *queue);
// Finds a muffled sound's way round corners, takes the cost from `budget`, and delivers the sound.
// Returns false if it must wait for the next tick. Its listener must be a living agent.
bool emg_serve_muffled_sound(const emg_scene *scene, emg_lane *lane,
                             const emg_muffled_sound *muffled, int64_t *budget);

#endif
