#include "decide/expressions/functions.h"

#include "decide/expressions/knowledge_functions.h"
#include "decide/expressions/plain_functions.h"

const emg_function *emg_function_at(uint32_t index) {
    const emg_functions tables[] = {emg_plain_functions(), emg_knowledge_functions()};
    for (uint32_t i = 0; i < EMG_COUNT_OF(tables); i++) {
        if (index < tables[i].count) {
            return &tables[i].items[index];
        }
        index -= tables[i].count;
    }
    return NULL;
}
