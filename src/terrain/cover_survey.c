#include "terrain/cover_survey.h"

// Returns the wall's height, up to a little more than the body's own.
static float wall_height(emg_surveyor *work, emg_vec3 ground, emg_vec3 facing) {
    float low = work->low;
    float high = 1.25F * work->survey->height;
    for (int i = 0; i < 8; i++) {
        float middle = (low + high) / 2;
        *(emg_has_wall(work, ground, middle, facing) ? &low : &high) = middle;
    }
    return high;
}

// Adds a cover point that starts `from` metres along a segment and runs for `length` more.
static bool add_piece(emg_surveyor *work, const emg_wall *wall, float height, float from,
                      float length) {
    emg_vec3 along =
        emg_unit_or(emg_sub(wall->left.point, wall->right.point), emg_left_of(wall->facing));
    const emg_vec3 middle = emg_along(wall->right.point, along, from + length / 2);
    emg_vec3 grounded = middle;
    const bool is_grounded = emg_settle_on_ground(work, &grounded);
    emg_spot_list *found = work->context;
    emg_spot *spot = EMG_PUSH(work->memory, found);
    if (spot) {
        *spot = (emg_spot){.enabled = 1,
                           .tags = work->survey->tags,
                           .position = is_grounded ? grounded : middle,
                           .forward = wall->facing,
                           .capacity = 1,
                           .height = height,
                           .length = length};
    }
    return spot != NULL;
}

// A body keeps its radius from the end of each piece, so that neighbours have room.
static bool cut(emg_surveyor *work, const emg_wall *wall) {
    const float radius = work->survey->radius;
    float length = emg_distance(wall->right.point, wall->left.point);
    const float height = wall_height(work, wall->found_at, wall->facing);
    bool is_low = height < work->high;
    float pieces = emg_max(floorf(length / (work->survey->max_length + 2 * radius)) + 1, 1);
    float each = length / pieces;
    bool added = true;
    for (int i = 0; added && length >= 1.5F * radius && (float)i < pieces; i++) {
        bool can_peek = is_low || (i == 0 && wall->right.is_open) ||
                        ((float)i + 1 == pieces && wall->left.is_open);
        float inset = emg_min(radius, each / 2);
        added =
            !can_peek || add_piece(work, wall, height, (float)i * each + inset, each - 2 * inset);
    }
    return added;
}

emerge_status emg_survey_cover(const emg_terrain *terrain, const emerge_cover_survey *survey,
                               emg_memory *memory, emg_error *error, emg_spot_list *found) {
    emg_surveyor work = {.survey = survey,
                         .memory = memory,
                         .low = 0.47F * survey->height,
                         .high = 0.9F * survey->height,
                         .use = cut,
                         .context = found};
    return emg_survey_walls(&work, terrain, error);
}
