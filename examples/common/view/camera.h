// Where in the world the screen looks. y runs down the screen, as the rows of a map do.
#ifndef DEMO_COMMON_VIEW_CAMERA_H
#define DEMO_COMMON_VIEW_CAMERA_H

#include "common/view/canvas.h"

typedef struct camera {
    box screen;
    vec2 centre;
    float zoom; // pixels to the metre
} camera;

static inline vec2 to_screen(const camera *eye, vec2 place) {
    return vec2_add(box_middle(eye->screen), vec2_scale(vec2_sub(place, eye->centre), eye->zoom));
}

static inline vec2 to_world(const camera *eye, vec2 pixel) {
    return vec2_add(eye->centre,
                    vec2_scale(vec2_sub(pixel, box_middle(eye->screen)), 1 / eye->zoom));
}

// On whole pixels, so that boxes which touch show no seam.
static inline box box_to_screen(const camera *eye, box area) {
    vec2 low = to_screen(eye, (vec2){area.x, area.y});
    vec2 high = to_screen(eye, (vec2){area.x + area.width, area.y + area.height});
    low = (vec2){roundf(low.x), roundf(low.y)};
    return (box){low.x, low.y, roundf(high.x) - low.x, roundf(high.y) - low.y};
}

static inline bool camera_sees(const camera *eye, vec2 place, float radius) {
    vec2 offset = vec2_sub(place, eye->centre);
    return (fabsf(offset.x) - radius) * eye->zoom < eye->screen.width / 2 &&
           (fabsf(offset.y) - radius) * eye->zoom < eye->screen.height / 2;
}

// Shows all of a world that starts at the origin.
static inline void camera_fit(camera *eye, vec2 size) {
    eye->centre = vec2_scale(size, 0.5F);
    eye->zoom = 0.97F * lesser(eye->screen.width / size.x, eye->screen.height / size.y);
}

// Shows no more of what lies outside that world than it must.
static inline void camera_confine(camera *eye, vec2 size) {
    vec2 half = {lesser(eye->screen.width / eye->zoom, size.x) / 2,
                 lesser(eye->screen.height / eye->zoom, size.y) / 2};
    eye->centre = (vec2){clamp(eye->centre.x, half.x, size.x - half.x),
                         clamp(eye->centre.y, half.y, size.y - half.y)};
}

#endif
