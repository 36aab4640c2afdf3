// Space, and the outside of the ship.
#include "deduction/view/view.h"

static void draw_stars(const frame *now, float time) {
    box sky = now->eye.screen;
    uint64_t stream = 1;
    canvas_box(now->surface, sky, 0x070a12ff);
    for (int i = 0; i < 220; i++) {
        float nearness = random_between(&stream, 0.2F, 1);
        float across = random_between(&stream, 0, 1) - 0.02F * nearness * time;
        vec2 at = {(across - floorf(across)) * sky.width, random_between(&stream, 0, sky.height)};
        canvas_disc(now->surface, at, 0.4F + nearness, with_alpha(0xdbe7ffff, 0.8F * nearness));
    }
}

static void draw_thruster(const frame *now, float y, float time) {
    float length = 3.2F + 0.4F * sinf(17 * time + y);
    vec2 nozzle = to_screen(&now->eye, (vec2){1.5F, y});
    canvas_oval(now->surface, nozzle, (vec2){length * now->eye.zoom, 0}, 0.5F, 0x339af050);
    canvas_oval(now->surface, nozzle, (vec2){0.7F * length * now->eye.zoom, 0}, 0.4F, 0xa5d8ffc0);
    canvas_rounded_box(now->surface, box_to_screen(&now->eye, (box){1.2F, y - 2, 4, 4}),
                       0.6F * now->eye.zoom, 0x39434fff);
}

// The outline is that of the upper half, from stern to bow.
static void draw_plating(const frame *now, float margin, uint32_t color) {
    static const vec2 outline[] = {{-0.5F, 21}, {-0.5F, 14},    {2.8F, 11},  {2.8F, 1.5F},
                                   {14, 1.5F},  {20, -0.2F},    {37, -0.2F}, {49.6F, 1.2F},
                                   {52, 10},    {56.4F, 14.4F}, {56.8F, 21}};
    const vec2 middle = {SHIP_COLUMNS / 2.0F, SHIP_ROWS / 2.0F};
    for (size_t i = 0; i < 2 * (DEMO_COUNT(outline) - 1); i++) {
        vec2 edge[2];
        for (size_t end = 0; end < 2; end++) {
            vec2 spoke = vec2_sub(outline[i / 2 + end], middle);
            spoke.y *= i % 2 ? -1 : 1;
            spoke = vec2_add(spoke, vec2_scale(vec2_unit(spoke), margin));
            edge[end] = to_screen(&now->eye, vec2_add(middle, spoke));
        }
        canvas_triangle(now->surface, to_screen(&now->eye, middle), edge[0], edge[1], color);
    }
}

void draw_hull(const voyage *game, const frame *now) {
    float time = shown_time(game, now);
    draw_stars(now, time);
    draw_thruster(now, 6.5F, time);
    draw_thruster(now, SHIP_ROWS - 6.5F, time);
    draw_plating(now, 0, 0x39434fff);
    draw_plating(now, -0.3F, 0x141a23ff);
}
