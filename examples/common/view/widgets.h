// Pieces that any demo's view can use.
#ifndef DEMO_COMMON_VIEW_WIDGETS_H
#define DEMO_COMMON_VIEW_WIDGETS_H

#include "common/view/display.h"

#include <emerge/emerge.h>

#define INK 0xe6edf3ffU
#define DIM_INK 0x8b98a5ffU
#define PANEL_COLOR 0x12171dffU
#define INSET_COLOR 0x1b222bffU

// The library's own debug drawing of an agent, moved by `offset` metres.
void draw_mind(const frame *now, emerge_world *world, emerge_id agent, uint32_t layers,
               vec2 offset);

typedef struct field_of_view {
    emerge_vec3 eyes;
    vec2 forward;
    float angle;
    float range;
} field_of_view;

// The floor that those eyes reach.
void draw_field_of_view(const frame *now, emerge_world *world, field_of_view sight, uint32_t color);

// Dark words on a rounded box, round a pixel.
void draw_bubble(const frame *now, vec2 at, uint32_t color, float alpha, const char *text);

// The cells that are higher than `above` and no higher than `up_to`, moved by `offset` metres.
void draw_walls(const frame *now, const demo_level *level, float above, float up_to, vec2 offset,
                uint32_t color);

// Fills the side panel, writes its title and a clock, and returns the room that is left in it.
box begin_panel(const frame *now, const char *title, unsigned seconds);

// These draw at the top of `room`, and take what they use from it.
void draw_heading(canvas *surface, box *room, const char *title);
void draw_bar(canvas *surface, box *room, const char *label, float share, uint32_t color);
// The agent's states as an outline: the active ones lit, and their siblings beside them.
void draw_states(canvas *surface, box *room, emerge_world *world, emerge_id agent, uint32_t color);
// The agent's behavior tree as an outline, with what runs lit. Idle branches fold up until it fits.
void draw_behavior_tree(canvas *surface, box *room, emerge_world *world, emerge_id agent,
                        uint32_t color);

static inline box take_room(box *room, float height) {
    box taken = {room->x, room->y, room->width, height};
    room->y += height;
    room->height -= height;
    return taken;
}

#endif
