#include "common/recording.h"

#include "common/maths.h"

#include <stdlib.h>

enum {
    MOST_IN_FULL = 24,
    ONE_IN = 16
};

void demo_recording_start(emerge_world *world, const char *path, demo_error *error) {
    emerge_recording_desc desc;
    emerge_recording_desc_init(&desc, sizeof desc);
    desc.every_agent = 0;
    demo_check(world, emerge_recording_start_file(world, &desc, path), error);
}

void demo_recording_watch(emerge_world *world, demo_error *error) {
    emerge_intent *intents = NULL;
    uint32_t capacity = 0;
    uint32_t count = 0;
    emerge_get_intents(world, NULL, sizeof *intents, 0, &count);
    bool has_intents =
        count > 0 && demo_reserve(&intents, &capacity, count, sizeof *intents, error) &&
        demo_check(world, emerge_get_intents(world, intents, sizeof *intents, capacity, &count), error);
    for (uint32_t i = 0; has_intents && i < count; i++) {
        uint64_t lot = intents[i].agent;
        if (count <= MOST_IN_FULL || random_bits(&lot) % ONE_IN == 0) {
            demo_check(world, emerge_watch(world, intents[i].agent, 1), error);
        }
    }
    free(intents);
}
