// The crew in their suits: standing, fallen and departed.
#include "deduction/view/view.h"

#define OUTLINE 0x0b0e13ffU

static vec2 offset(vec2 at, float size, float right, float down) {
    return (vec2){at.x + right * size, at.y + down * size};
}

static void draw_blob(canvas *surface, vec2 at, float width, float height, uint32_t color) {
    canvas_rounded_box(surface, box_around(at, width, height), lesser(width, height) * 0.45F,
                       color);
}

static void draw_outlined(canvas *surface, vec2 at, float width, float height, uint32_t color) {
    draw_blob(surface, at, width + 2, height + 2, OUTLINE);
    draw_blob(surface, at, width, height, color);
}

static void draw_helmet(canvas *surface, vec2 at, float size, uint32_t color, vec2 gaze) {
    vec2 visor = offset(at, size, 0.17F * gaze.x, 0.08F * gaze.y);
    canvas_disc(surface, at, 0.6F * size + 1, OUTLINE);
    canvas_disc(surface, at, 0.6F * size, color);
    canvas_oval(surface, visor, (vec2){0.42F * size, 0}, 0.72F, 0x16283aff);
    canvas_oval(surface, offset(visor, size, -0.12F, -0.1F), (vec2){0.16F * size, 0}, 0.5F,
                0xbfe6ffff);
}

void draw_figure(canvas *surface, vec2 at, float size, uint32_t color, vec2 gaze, float stride) {
    uint32_t shade = mix_colors(color, OUTLINE, 0.3F);
    canvas_oval(surface, offset(at, size, 0, 1), (vec2){0.7F * size, 0}, 0.35F, SHADOW);
    for (int leg = -1; leg <= 1; leg += 2) {
        draw_outlined(surface,
                      offset(at, size, 0.25F * (float)leg, 0.75F + 0.14F * stride * (float)leg),
                      0.36F * size, 0.5F * size, shade);
    }
    draw_outlined(surface, offset(at, size, 0, 0.32F), 1.05F * size, 0.8F * size, shade);
    draw_helmet(surface, offset(at, size, 0, -0.4F), size, color, gaze);
}

void draw_ghost(canvas *surface, vec2 at, float size, uint32_t color, vec2 gaze) {
    uint32_t mist = with_alpha(mix_colors(color, 0xffffffff, 0.35F), 0.4F);
    vec2 head = offset(at, size, 0, -0.3F);
    vec2 last = offset(head, size, 0.6F, 0);
    const int dome = 8;
    const int hem = 7;
    // One fan, so that the mist is even.
    for (int i = 1; i <= dome + hem + 1; i++) {
        int fold = i - dome - 1;
        vec2 next = vec2_scale(vec2_at_angle(-DEMO_PI * (float)i / (float)dome), 0.6F);
        if (i > dome) {
            next = fold < hem ? (vec2){-0.6F + 0.2F * (float)fold, fold % 2 ? 0.85F : 1.15F}
                              : (vec2){0.6F, 0};
        }
        next = offset(head, size, next.x, next.y);
        canvas_triangle(surface, offset(head, size, 0, 0.1F), last, next, mist);
        last = next;
    }
    for (int eye = -1; eye <= 1; eye += 2) {
        canvas_disc(surface, offset(head, size, 0.22F * (float)eye + 0.12F * gaze.x, 0),
                    0.12F * size, 0x0b0e13b0);
    }
}

void draw_fallen(canvas *surface, vec2 at, float size, uint32_t color) {
    uint32_t shade = mix_colors(color, OUTLINE, 0.3F);
    vec2 head = offset(at, size, -0.5F, 0.2F);
    canvas_oval(surface, offset(at, size, 0, 0.5F), (vec2){1.45F * size, 0}, 0.5F, 0x9c1420d0);
    for (int leg = -1; leg <= 1; leg += 2) {
        draw_outlined(surface, offset(at, size, 0.75F, 0.3F + 0.24F * (float)leg), 0.55F * size,
                      0.32F * size, shade);
    }
    draw_outlined(surface, offset(at, size, 0.22F, 0.3F), 0.85F * size, 0.85F * size, shade);
    canvas_disc(surface, head, 0.55F * size + 1, OUTLINE);
    canvas_disc(surface, head, 0.55F * size, color);
    for (int slant = -1; slant <= 1; slant += 2) {
        canvas_line(surface, offset(head, size, -0.25F, -0.25F * (float)slant),
                    offset(head, size, 0.25F, 0.25F * (float)slant), 0.16F * size, OUTLINE);
    }
}

// Horns.
void draw_killer_mark(canvas *surface, vec2 at, float size) {
    for (int horn = -1; horn <= 1; horn += 2) {
        float outward = (float)horn;
        canvas_triangle(surface, offset(at, size, 0.12F * outward, -0.95F),
                        offset(at, size, 0.62F * outward, -0.6F),
                        offset(at, size, 0.8F * outward, -1.5F), KILLER_COLOR);
    }
}

void draw_portrait(canvas *surface, vec2 at, float size, const crewmate *mate) {
    uint32_t color = suits[mate->memory.self].color;
    if (mate->state == ALIVE) {
        draw_figure(surface, at, size, color, (vec2){1, 0}, 0);
    } else {
        draw_ghost(surface, at, size, color, (vec2){1, 0});
    }
    if (mate->is_killer) {
        draw_killer_mark(surface, at, size);
    }
}
