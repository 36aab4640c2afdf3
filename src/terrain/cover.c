#include "terrain/cover.h"

#include "base/stance.h"

float emg_cover_offset(const emg_spot *cover, emg_vec3 position) {
    float offset = emg_cross_z(emg_cover_facing(cover), emg_sub(position, cover->position));
    return emg_clamp(offset, -cover->length / 2, cover->length / 2);
}

float emg_cover_shelter(const emg_spot *cover, float offset, emg_vec3 threat, float radius) {
    emg_vec3 facing = emg_cover_facing(cover);
    emg_vec3 toward = emg_sub(threat, cover->position);
    float half = cover->length / 2;
    float slant = emg_cross_z(facing, toward) / emg_max(emg_dot(facing, toward), 0.1F);
    float shift = slant * (2 * radius + EMG_COVER_GAP);
    return emg_clamp(emg_clamp(offset + shift, -half, half) - shift, -half, half);
}

uint32_t emg_cover_stance(const emg_spot *cover, float standing) {
    uint32_t stance = EMERGE_STANCE_STAND;
    while (stance <= EMERGE_STANCE_PRONE &&
           emg_eye((emg_vec3){0, 0, 0}, standing, stance).z > cover->height) {
        stance++;
    }
    return stance;
}

void emg_spots_draw(const emg_spots *spots, emg_pen *pen) {
    for (uint32_t i = 0; i < spots->pool.ids.count; i++) {
        const emg_spot *spot = &spots->by_index.items[i];
        pen->about = emg_pool_at(&spots->pool, i);
        uint32_t color = emg_faded(0x8ce99aff, spot->enabled ? 1 : 0.3F);
        if (pen->about && spot->height > 0) {
            emg_draw_line(pen, emg_cover_point(spot, -spot->length / 2),
                          emg_cover_point(spot, spot->length / 2), color);
            emg_draw_arrow(pen, spot->position,
                           emg_along(spot->position, emg_cover_facing(spot), 0.5F), color);
        } else if (pen->about) {
            emg_draw_circle(pen, spot->position, 0.25F, color);
        }
    }
}
