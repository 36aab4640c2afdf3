#include "debug/squad_shapes.h"

#define RADIO_COLOR 0x74c0fcffU

static emg_vec3 position_of(const emerge_world *world, emerge_id member) {
    return emg_bodies_find(&world->state.bodies, member)->position;
}

static void draw_duties(const emerge_world *world, const emg_hivemind *hive, const emg_pen *pen) {
    for (uint32_t i = 0; i < hive->member_count; i++) {
        const emg_target *target = emg_find_target(hive, hive->duties[i].target);
        if (target) {
            emg_draw_line(pen, position_of(world, hive->members[i]), emg_marker_of(hive, target),
                          emg_faded(emg_color_of_target(hive, target), 0.5F));
        }
    }
}

// A radio joins the first members of two squads, and is faint while it carries nothing.
static void draw_radios(const emerge_world *world, const emg_hivemind *hive, const emg_pen *pen) {
    for (uint32_t i = 0; i < hive->radios.count; i++) {
        const emg_radio *radio = &hive->radios.items[i];
        const emg_hivemind *listener = emg_hiveminds_find(&world->state.hiveminds, radio->listener);
        if (listener && listener->member_count > 0 && hive->member_count > 0) {
            emg_draw_arrow(pen, position_of(world, hive->members[0]),
                           position_of(world, listener->members[0]),
                           emg_faded(RADIO_COLOR, radio->messages.count > 0 ? 1 : 0.25F));
        }
    }
}

void emg_draw_squads(const emerge_world *world, emg_records *shapes) {
    const emg_hiveminds *hiveminds = &world->state.hiveminds;
    EMG_EACH_LIVING (index, &hiveminds->pool) {
        const emg_pen pen = {shapes, EMERGE_LAYER_HIVEMINDS, emg_pool_at(&hiveminds->pool, index)};
        draw_duties(world, &hiveminds->by_index.items[index], &pen);
        draw_radios(world, &hiveminds->by_index.items[index], &pen);
    }
}
