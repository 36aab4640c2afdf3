#include "decide/brain.h"

bool emg_brain_init(emg_brain *brain, const emg_library *library, emerge_id tree, emg_board *board) {
(void)brain;
(void)library;
(void)tree;
(void)board;
return true;
}

void emg_brain_free(emg_brain *brain, emg_memory *memory) {
(void)brain;
(void)memory;

}

void emg_brain_transfer(const emg_thought *thought, emg_stream *stream) {
(void)thought;
(void)stream;

}

void emg_brain_shift(emg_brain *brain, emg_vec3 origin) {
(void)brain;
(void)origin;

}

bool emg_brain_is_thread_safe(const emg_brain *brain) {
(void)brain;
return true;
}

void emg_brain_tick(const emg_thought *thought) {
(void)thought;

}

void emg_brain_halt(const emg_thought *thought) {
(void)thought;

}

emerge_status emg_brain_read_port(const emg_thought *thought, emg_owner owner, const char *port, emg_value *value, emg_text *buffer) {
(void)thought;
(void)owner;
(void)port;
(void)value;
(void)buffer;
return EMERGE_OK;
}

emerge_status emg_brain_write_port(const emg_thought *thought, emg_owner owner, const char *port, emg_value value) {
(void)thought;
(void)owner;
(void)port;
(void)value;
return EMERGE_OK;
}
