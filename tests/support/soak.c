#include "support/soak.h"

#include "support/brains.h"

enum {
    TICKS_A_BEAT = 7
};

// Replaces one of the villagers, whatever it is doing. The one that keeps time is listed last.
static void renew(emerge_world *world, uint64_t *seed) {
    emerge_intent intents[8];
    uint32_t count;
    OK(emerge_get_intents(world, intents, sizeof *intents, COUNT_OF(intents), &count));
    emerge_id newcomer;
    OK(emerge_body_destroy(world, intents[random_below(seed, count - 1)].agent));
    OK(village_add_villager(world, random_bits(seed), &newcomer));
}

soak_result soak(uint32_t ticks) {
    soak_result result = {0};
    uint64_t seed = 1;
    emerge_world *world = new_village(1, 1, 5);
    add_thinker(world, "<State name='Beat'><Background><RaiseEvent "
                       "event='beat'/></Background><Wait seconds='0.7'/></State>");
    for (uint32_t tick = 0; tick < ticks; tick++) {
        run_village(world, 1);
        bool beats = find_events(world, EMERGE_EVENT_RAISED, NULL) > 0;
        result.beats += beats;
        result.missed_beats += beats != (tick % TICKS_A_BEAT == 0);
        if (tick % 50 == 0) {
            renew(world, &seed);
            result.births++;
        }
        uint64_t bytes = stats_of(world).bytes;
        uint64_t *most = tick < ticks / 5 ? &result.early_bytes : &result.late_bytes;
        *most = bytes > *most && (tick < ticks / 5 || tick >= ticks / 5 * 4) ? bytes : *most;
    }
    result.time = stats_of(world).time;
    emerge_world_destroy(world);
    return result;
}
