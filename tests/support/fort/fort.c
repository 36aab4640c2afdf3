#include "support/fort/fort.h"

enum {
    MOST_SCENES = 8,
    MOST_CAST = 8,
    COURT_ROWS = 16
};

emerge_id spawn_at(emerge_world *world, const char *archetype, float x, float y) {
    emerge_spawn_desc desc;
    emerge_id agent;
    emerge_spawn_desc_init(&desc, sizeof desc);
    desc.position = (emerge_vec3){x, y, 0};
    OK(emerge_agent_spawn(world, archetype, &desc, &agent));
    return agent;
}

emerge_id add_intruder(emerge_world *world, float x, float y) {
    emerge_body_desc desc;
    emerge_id body;
    emerge_body_desc_init(&desc, sizeof desc);
    desc.position = (emerge_vec3){x, y, 0};
    desc.team = 1;
    OK(emerge_body_create(world, &desc, &body));
    return body;
}

void build_wall_along(emerge_world *world, uint32_t row, uint32_t first_column, uint32_t columns) {
    for (uint32_t column = first_column; column < first_column + columns; column++) {
        build_wall(world, column, row, 1, EMERGE_FULL_WALL);
    }
}

void play_scenes(emerge_world *world, fort_scene *const *scenes, uint32_t count) {
    emerge_id casts[MOST_SCENES][MOST_CAST] = {0};
    assert_true(count <= MOST_SCENES);
    load_floor(world, FORT_COLUMNS, FORT_ROWS);
    for (uint32_t row = COURT_ROWS - 1; row < FORT_ROWS; row += COURT_ROWS) {
        build_wall_along(world, row, 0, FORT_COLUMNS);
    }
    for (uint32_t moment = OPENING; moment <= SAVING; moment++) {
        for (uint32_t i = 0; i < count; i++) {
            scenes[i](world, moment, casts[i]);
        }
        if (moment < SAVING) {
            step_sample(world);
        }
    }
    OK(emerge_shift_origin(world, &(emerge_vec3){64, -32, 2}));
}

sample_host open_busy_fort(void) {
    static fort_scene *const scenes[] = {cue_crossings, cue_groups,   cue_queries, cue_memories,
                                         cue_manhunt,   cue_controls, cue_roster};
    sample_host host = open_host(EMERGE_SOURCE_DIR "/tests/world/snapshots/format-2/fort");
    play_scenes(host.world, scenes, COUNT_OF(scenes));
    return host;
}
