#include "terrain/wall_survey.h"

#include "base/rules.h"
#include "terrain/cover.h"

#define MOST_SAMPLES 1e8F
#define LONGEST_SEGMENT 200.0F // metres each way

static float samples_between(float low, float high, float spacing) {
    return floorf((high - low) / spacing) + 1;
}

const char *emg_validate_cover_survey(const emerge_cover_survey *survey) {
    emg_vec3 low = survey->low;
    emg_vec3 high = survey->high;
    const emg_rule rules[] = {
        {emg_in_bounds(low) && emg_in_bounds(high) && low.x < high.x && low.y < high.y &&
             low.z <= high.z,
         "low and high must be the corners of a box, unless the built-in level is to be surveyed"},
        {survey->spacing >= 0.1F && survey->spacing <= 10, "spacing must be from 0.1 to 10"},
        {survey->radius >= 0.05F && survey->radius <= 10, "radius must be from 0.05 to 10"},
        {survey->height >= 0.1F && survey->height <= 100, "height must be from 0.1 to 100"},
        {survey->max_length >= 0.5F && survey->max_length <= 1000,
         "max_length must be from 0.5 to 1,000"},
        {survey->vault_height >= 0.1F && survey->vault_height <= 100,
         "vault_height must be from 0.1 to 100"},
        {survey->vault_depth >= 0.1F && survey->vault_depth <= 10,
         "vault_depth must be from 0.1 to 10"},
        {survey->vault_spacing >= 1 && survey->vault_spacing <= 1000,
         "vault_spacing must be from 1 to 1,000"},
        {survey->reserved == 0 && survey->reserved_2 == 0, "reserved must be 0"},
    };
    const char *problem = EMG_FIRST_BROKEN(rules);
    if (!problem && samples_between(low.x, high.x, survey->spacing) *
                            samples_between(low.y, high.y, survey->spacing) *
                            samples_between(low.z, high.z, survey->height) >
                        MOST_SAMPLES) {
        return "the box holds over a hundred million places at this spacing";
    }
    return problem;
}

float emg_probe(emg_surveyor *work, emg_vec3 ground, float height, emg_vec3 direction,
                float reach) {
    emerge_ray ray = {.origin = emg_raised(ground, height),
                      .direction = direction,
                      .length = reach,
                      .channel = EMERGE_CHANNEL_FIRE};
    emerge_hit hit;
    const char *fault = emg_terrain_cast(work->walker.terrain, &ray, &hit, 1);
    work->walker.fault = work->walker.fault ? work->walker.fault : fault;
    return hit.distance;
}

bool emg_has_wall(emg_surveyor *work, emg_vec3 ground, float height, emg_vec3 facing) {
    float reach = work->standoff + work->survey->radius;
    return emg_probe(work, ground, height, facing, reach) < reach;
}

static bool is_high(emg_surveyor *work, emg_vec3 ground, emg_vec3 facing) {
    return emg_has_wall(work, ground, work->high, facing);
}

// Three rays side by side tell whether the wall is flat here, and which way it faces.
static bool find_wall(emg_surveyor *work, emg_vec3 ground, emg_vec3 direction, emg_vec3 *stand,
                      emg_vec3 *facing) {
    float reach = 1.1F * (work->standoff + work->survey->spacing);
    float apart = work->survey->radius / 3;
    emg_vec3 side = emg_left_of(direction);
    float middle = emg_probe(work, ground, work->low, direction, reach);
    if (middle >= reach) {
        return false;
    }
    float left = emg_probe(work, emg_along(ground, side, apart), work->low, direction, 2 * reach);
    float right = emg_probe(work, emg_along(ground, side, -apart), work->low, direction, 2 * reach);
    float slant = (right - left) / (2 * apart);
    *facing = emg_unit_or(emg_along(direction, side, slant), direction);
    *stand = emg_along(emg_along(ground, direction, middle), *facing, -work->standoff);
    return fabsf(slant) < 0.45F && fabsf(left + right - 2 * middle) < apart / 2;
}

// The ground along a wall may rise and level off, so it need not follow the line between its ends.
static bool is_beside(const emg_surveyor *work, const emg_wall *wall, emg_vec3 stand) {
    const emg_vec3 right = wall->right.point;
    const emg_vec3 left = wall->left.point;
    const float margin = work->survey->height / 2;
    return stand.z > emg_min(right.z, left.z) - margin &&
           stand.z < emg_max(right.z, left.z) + margin &&
           emg_distance_to_segment(emg_flat(stand), emg_flat(right), emg_flat(left)) <
               work->survey->radius;
}

static bool is_known(const emg_surveyor *work, emg_vec3 stand, emg_vec3 facing) {
    for (uint32_t i = 0; i < work->recent.count; i++) {
        const emg_wall *old = &work->recent.items[i];
        if (emg_dot(old->facing, facing) > 0.8F && is_beside(work, old, stand)) {
            return true;
        }
    }
    return false;
}

bool emg_settle_on_ground(emg_surveyor *work, emg_vec3 *point) {
    emerge_navigation_answer ground = emg_find_ground(&work->walker, *point);
    point->z = ground.point.z;
    return ground.outcome == EMERGE_PATH_WHOLE &&
           emg_flat_distance(ground.point, *point) < work->standoff / 2;
}

static emg_wall_end follow_wall(emg_surveyor *work, emg_vec3 start, emg_vec3 facing, float side) {
    const float step = work->survey->radius / 4;
    emg_vec3 along = emg_scale(emg_left_of(facing), side);
    bool was_high = is_high(work, start, facing);
    emg_wall_end end = {start, false};
    for (int steps = 1; (float)steps * step < LONGEST_SEGMENT; steps++) {
        emg_vec3 next = emg_along(end.point, along, step);
        float gap = emg_probe(work, next, work->low, facing, 2 * work->standoff);
        bool goes_on = fabsf(gap - work->standoff) < work->standoff / 2 &&
                       is_high(work, next, facing) == was_high;
        if (!goes_on) {
            end.is_open = !is_high(work, next, facing);
            break;
        }
        if (!emg_can_walk(&work->walker, end.point, next) || !emg_settle_on_ground(work, &next)) {
            break;
        }
        end.point = next;
    }
    return end;
}

// Returns false if memory ran out.
static bool look_from(emg_surveyor *work, emg_vec3 ground, emg_vec3 direction) {
    emg_vec3 stand;
    emg_wall wall;
    if (!find_wall(work, ground, direction, &stand, &wall.facing) ||
        is_known(work, stand, wall.facing) || !emg_can_walk(&work->walker, ground, stand) ||
        !emg_settle_on_ground(work, &stand)) {
        return true;
    }
    wall.found_at = stand;
    wall.left = follow_wall(work, stand, wall.facing, 1);
    wall.right = follow_wall(work, stand, wall.facing, -1);
    emg_wall *kept = EMG_PUSH(work->memory, &work->recent);
    if (kept) {
        *kept = wall;
    }
    return kept && work->use(work, &wall);
}

static bool survey_column(emg_surveyor *work, emg_vec3 point) {
    const emerge_cover_survey *survey = work->survey;
    int storeys =
        (int)samples_between(survey->low.z, survey->high.z + survey->height / 2, survey->height);
    bool has_room = true;
    for (int storey = 0; storey < storeys; storey++) {
        point.z = survey->low.z + (float)storey * survey->height;
        emerge_navigation_answer ground = emg_find_ground(&work->walker, point);
        bool is_here = ground.outcome == EMERGE_PATH_WHOLE &&
                       emg_flat_distance(ground.point, point) < survey->spacing;
        for (int eighth = 0; is_here && has_room && eighth < 8; eighth++) {
            has_room = look_from(work, ground.point, emg_heading(EMG_TAU * eighth / 8));
        }
    }
    return has_room;
}

static void drop_passed_segments(emg_surveyor *work, float y) {
    float margin = 3 * (work->standoff + work->survey->spacing);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < work->recent.count; i++) {
        const emg_wall *old = &work->recent.items[i];
        if (emg_max(old->left.point.y, old->right.point.y) + margin > y) {
            work->recent.items[kept++] = *old;
        }
    }
    work->recent.count = kept;
}

emerge_status emg_survey_walls(emg_surveyor *work, const emg_terrain *terrain, emg_error *error) {
    const emerge_cover_survey *survey = work->survey;
    const emg_features none = {0};
    const emg_areas plain = {0};
    emg_terrain bare = *terrain;
    bare.features = &none;
    bare.areas = &plain;
    work->walker = emg_walker_of(&bare, NULL, EMERGE_NONE, survey->radius, survey->height);
    work->walker.query.reach = 0.6F * survey->height;
    work->standoff = survey->radius + EMG_COVER_GAP;
    int columns = (int)samples_between(survey->low.x, survey->high.x, survey->spacing);
    int rows = (int)samples_between(survey->low.y, survey->high.y, survey->spacing);
    bool has_room = true;
    for (int row = 0; row < rows && has_room && !work->walker.fault; row++) {
        emg_vec3 start = {survey->low.x, survey->low.y + (float)row * survey->spacing, 0};
        drop_passed_segments(work, start.y);
        for (int column = 0; column < columns && has_room; column++) {
            has_room = survey_column(
                work, emg_along(start, (emg_vec3){1, 0, 0}, (float)column * survey->spacing));
        }
    }
    work->walker.terrain = NULL;
    emg_free(work->memory, work->recent.items);
    has_room &= !work->walker.is_out_of_memory;
    if (has_room && work->walker.fault) {
        return EMG_FAIL(error, EMERGE_ERROR_ARGUMENT, "%s", work->walker.fault);
    }
    return has_room ? EMERGE_OK : EMG_NO_MEMORY(error);
}
