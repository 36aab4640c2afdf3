#include "sense/sight/census.h"

static emg_team_census *row_of(emg_census *census, uint8_t team) {
    if (!census->places[team]) {
        census->teams[census->count++] =
            (emg_team_census){.common_tags = UINT64_MAX, .bounds = EMG_EMPTY_BOX, .team = team};
        census->places[team] = (uint8_t)census->count;
    }
    return &census->teams[census->places[team] - 1];
}

static void enter(emg_team_census *row, const emg_body *body, uint32_t slot) {
    const emg_vec3 at = body->position;
    row->any_tags |= body->tags;
    row->common_tags &= body->tags;
    row->bounds = (emg_box){emg_min(row->bounds.left, at.x - body->radius),
                            emg_max(row->bounds.right, at.x + body->radius),
                            emg_min(row->bounds.bottom, at.y - body->radius),
                            emg_max(row->bounds.top, at.y + body->radius)};
    if (row->count < EMG_FEW) {
        row->first[row->count] = slot;
    }
    row->count++;
}

void emg_census_take(emg_census *census, const emg_bodies *bodies) {
    while (census->count > 0) {
        census->places[census->teams[--census->count].team] = 0;
    }
    EMG_EACH_LIVING (slot, &bodies->pool) {
        const emg_body *body = &bodies->items[slot];
        enter(row_of(census, emg_body_apparent_team(body)), body, slot);
    }
}
