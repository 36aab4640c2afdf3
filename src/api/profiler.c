#include "api/api.h"

emerge_status emerge_set_profiler(emerge_world *world, const emerge_profiler *profiler) {
    EMG_CHANGES(world);
    emerge_profiler table = {0};
    EMG_TRY(emg_api_read_table(&world->error, EMG_LAYOUT(emerge_profiler), profiler, &table));
    EMG_REQUIRE(world, !profiler || (table.begin && table.end), "the profiler needs begin and end");
    world->profiler = table;
    return EMERGE_OK;
}

const char *emerge_phase_name(uint32_t phase) {
    static const char *const names[] = {
        [EMERGE_PHASE_INDEX] = "index",   [EMERGE_PHASE_SENSE] = "sense",
        [EMERGE_PHASE_LOOK] = "look",     [EMERGE_PHASE_APPRAISE] = "appraise",
        [EMERGE_PHASE_SHARE] = "share",   [EMERGE_PHASE_DECIDE] = "decide",
        [EMERGE_PHASE_SETTLE] = "settle", [EMERGE_PHASE_STEER] = "steer",
        [EMERGE_PHASE_REPORT] = "report",
    };
    return phase > 0 && phase < EMG_COUNT_OF(names) ? names[phase] : "unknown phase";
}
