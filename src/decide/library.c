#include "decide/library.h"

emerge_status emg_library_init(emg_library *library) {
(void)library;
return EMERGE_OK;
}

void emg_library_free(emg_library *library) {
(void)library;

}

emerge_status emg_library_check_tree(const emg_library *library, emerge_id tree) {
(void)library;
(void)tree;
return EMERGE_OK;
}
