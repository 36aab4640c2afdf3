#include "bodies/index.h"

void emg_index_free(emg_index *index, emg_memory *memory) {
(void)index;
(void)memory;

}

bool emg_index_build(emg_index *index, emg_memory *memory, const emg_bodies *bodies) {
(void)index;
(void)memory;
(void)bodies;
return true;
}
