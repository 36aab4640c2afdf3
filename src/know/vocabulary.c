#include "know/vocabulary.h"

bool emg_vocabulary_set(emg_vocabulary *vocabulary, emg_memory *memory, emg_name name,
                        emg_word word) {
    if (!EMG_RESERVE(memory, vocabulary, name + 1)) {
        return false;
    }
    vocabulary->count = name < vocabulary->count ? vocabulary->count : name + 1;
    vocabulary->items[name] = word;
    return true;
}
