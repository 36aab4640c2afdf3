// Smooth shapes and text in pixels, in a window or in a picture. Colours are 0xRRGGBBAA.
#ifndef DEMO_COMMON_VIEW_CANVAS_H
#define DEMO_COMMON_VIEW_CANVAS_H

#include "common/error.h"
#include "common/maths.h"

typedef struct canvas canvas;
struct SDL_Renderer;

typedef struct box {
    float x;
    float y;
    float width;
    float height;
} box;

typedef enum text_size {
    TEXT_SMALL,
    TEXT_NORMAL,
    TEXT_LARGE,
    TEXT_HUGE,
    TEXT_SIZES
} text_size;

// `density` is the renderer's pixels to one of ours. NULL on failure.
canvas *canvas_create(struct SDL_Renderer *renderer, float density, demo_error *error);
void canvas_destroy(canvas *surface);
// Sends what has been drawn to the renderer.
void canvas_flush(canvas *surface);

void canvas_box(canvas *surface, box area, uint32_t color);
void canvas_rounded_box(canvas *surface, box area, float radius, uint32_t color);
void canvas_triangle(canvas *surface, vec2 a, vec2 b, vec2 c, uint32_t color);
void canvas_line(canvas *surface, vec2 from, vec2 to, float width, uint32_t color);
void canvas_ring(canvas *surface, vec2 centre, float radius, float width, uint32_t color);
void canvas_disc(canvas *surface, vec2 centre, float radius, uint32_t color);
// `axis` reaches from the centre to one end, and the width is `ratio` times the length.
void canvas_oval(canvas *surface, vec2 centre, vec2 axis, float ratio, uint32_t color);
// ASCII, from its top left corner. Returns its width.
float canvas_text(canvas *surface, vec2 at, text_size size, uint32_t color, const char *format, ...)
    DEMO_PRINTF(5);
// The same from the middle of its top.
void canvas_label(canvas *surface, vec2 at, text_size size, uint32_t color, const char *text);
float canvas_text_width(const canvas *surface, text_size size, const char *text);

static inline vec2 box_middle(box area) {
    return (vec2){area.x + area.width / 2, area.y + area.height / 2};
}

static inline box box_around(vec2 middle, float width, float height) {
    return (box){middle.x - width / 2, middle.y - height / 2, width, height};
}

// Smaller by `margin` on every side.
static inline box box_inset(box area, float margin) {
    return box_around(box_middle(area), area.width - 2 * margin, area.height - 2 * margin);
}

static inline bool box_holds(box area, vec2 point) {
    return point.x >= area.x && point.x < area.x + area.width && point.y >= area.y &&
           point.y < area.y + area.height;
}

uint32_t mix_colors(uint32_t from, uint32_t to, float share);

static inline uint32_t with_alpha(uint32_t color, float alpha) {
    return (color & 0xffffff00) | (uint32_t)(255 * clamp(alpha, 0, 1));
}

#endif
