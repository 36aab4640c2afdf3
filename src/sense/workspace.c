#include "sense/workspace.h"

#include "base/cpu.h"

void emg_sense_workspace_free(emg_sense_workspace *workspace, emg_memory *memory) {
    for (uint32_t i = 0; i < workspace->lanes.count; i++) {
        emg_sense_scratch *scratch = workspace->lanes.items[i];
        emg_free(memory, scratch->runs.items);
        emg_free(memory, scratch->found.items);
        emg_free(memory, scratch->crowd.items);
        emg_nearby_free(&scratch->nearby, memory);
        emg_arrivals_free(&scratch->arrivals, memory);
        emg_pathfinder_free(&scratch->pathfinder, memory);
        emg_free_aligned(memory, scratch);
    }
    emg_free(memory, (void *)workspace->lanes.items);
    emg_index_free(&workspace->index, memory);
    emg_sound_index_free(&workspace->sounds, memory);
    emg_kd_forest_free(&workspace->forest, memory);
    emg_faces_free(&workspace->faces, memory);
}

static bool add_lane(emg_sense_workspace *workspace, emg_memory *memory) {
    bool has_room = EMG_RESERVE(memory, &workspace->lanes, workspace->lanes.count + 1);
    emg_sense_scratch *scratch = has_room ? emg_alloc_aligned(memory, sizeof *scratch) : NULL;
    if (!scratch) {
        return false;
    }
    emg_set_lanes *table = &scratch->set_lanes;
    for (uint32_t bits = 0; bits < 256; bits++) {
        for (int16_t lane = 0; lane < 8; lane++) {
            if (bits >> lane & 1) {
                table->lanes[bits][table->count[bits]++] = lane;
            }
        }
    }
    workspace->lanes.items[workspace->lanes.count++] = scratch;
    return true;
}

bool emg_sense_workspace_prepare(emg_sense_workspace *workspace, const emg_scene *scene) {
    while (scene->senses && workspace->lanes.count < scene->lane_count) {
        if (!add_lane(workspace, scene->memory)) {
            return false;
        }
    }
    workspace->rasteriser = EMG_FOR_WIDEST_PATH(emg_rasteriser, scene->vector_path)();
    const emg_grid *level = emg_terrain_level(scene->terrain);
    bool needs_faces = level && (scene->senses & EMERGE_SENSE_CONE);
    bool needs_index = (scene->senses & ~(uint32_t)EMERGE_SENSE_HEARING) != 0;
    bool needs_kd_trees = (scene->senses & EMERGE_SENSE_PROXIMITY) != 0;
    bool needs_sounds = (scene->senses & EMERGE_SENSE_HEARING) != 0;
    return (!needs_sounds ||
            emg_sound_index_build(&workspace->sounds, scene->memory, scene->sounds)) &&
           (!needs_faces || emg_faces_update(&workspace->faces, scene->memory, level)) &&
           (!needs_index || emg_index_build(&workspace->index, scene->memory, scene->bodies)) &&
           (!needs_kd_trees || emg_kd_forest_update(&workspace->forest, scene->memory,
                                                    &workspace->index, scene->bodies));
}
