// The world itself: ground, rocks, food and animals, and the selected mind over them.
#include "predators/view/view.h"

#define SHADOW 0x00000048U

static float grain(uint64_t a, uint64_t b) {
    uint64_t stream = a * 100003 + b;
    return random_between(&stream, 0, 1);
}

// Patches of lighter and darker grass.
static void draw_ground(const ecosystem *game, const frame *now) {
    const uint32_t patch = 6;
    box whole = {0, 0, (float)game->columns, (float)game->rows};
    canvas_box(now->surface, now->eye.screen, 0x0b0f13ff);
    canvas_box(now->surface, box_to_screen(&now->eye, whole), 0x1f3527ff);
    for (uint32_t y = patch; y + patch <= game->rows && now->eye.zoom > 2; y += patch) {
        for (uint32_t x = patch; x + patch <= game->columns; x += patch) {
            vec2 place = {(float)x + 3 * grain(x, y) - 1.5F, (float)y + 3 * grain(y, x + 1) - 1.5F};
            float radius = 2 + 2.5F * grain(x + 2, y);
            if (camera_sees(&now->eye, place, radius)) {
                canvas_oval(now->surface, to_screen(&now->eye, place),
                            vec2_scale(vec2_at_angle(7 * grain(x, y + 3)), radius * now->eye.zoom),
                            0.7F, grain(x + 4, y) < 0.5F ? 0x243d2cff : 0x1d3225ff);
            }
        }
    }
}

static void draw_rocks(const ecosystem *game, const frame *now) {
    demo_level level = {game->columns, game->rows, game->heights};
    draw_walls(now, &level, 1, EMERGE_FULL_WALL, (vec2){0.3F, 0.4F}, SHADOW);
    draw_walls(now, &level, 0, 1, (vec2){0, 0}, 0x3b5560ff);
    draw_walls(now, &level, 1, EMERGE_FULL_WALL, (vec2){0, 0}, 0x454e58ff);
    draw_walls(now, &level, 1, EMERGE_FULL_WALL, (vec2){0, -0.25F}, 0x5f6a76ff);
}

static void draw_plant(canvas *surface, vec2 at, float zoom, uint32_t index) {
    uint32_t color = mix_colors(0x4c9a3fff, 0x86c95aff, grain(index, 0));
    if (zoom < 8) {
        canvas_disc(surface, at, greater(0.3F * zoom, 1), with_alpha(color, 0.8F));
        return;
    }
    vec2 leaf = vec2_scale(vec2_at_angle(7 * grain(index, 1)), 0.2F * zoom);
    for (int i = 0; i < 5; i++) {
        canvas_oval(surface, vec2_add(at, leaf), leaf, 0.5F, color);
        leaf = vec2_rotate(leaf, vec2_at_angle(2 * DEMO_PI / 5));
    }
}

static void draw_corpse(canvas *surface, vec2 at, float zoom, float freshness, uint64_t id) {
    uint32_t color = with_alpha(CORPSE_COLOR, 0.35F + 0.65F * freshness);
    vec2 bone = vec2_scale(vec2_at_angle(7 * grain(id, 2)), greater(0.45F * zoom, 2.5F));
    for (int i = 0; i < 2; i++) {
        canvas_line(surface, vec2_add(at, bone), vec2_sub(at, bone), greater(0.18F * zoom, 1.2F),
                    color);
        bone = vec2_rotate(bone, (vec2){0, 1});
    }
}

static void draw_food(const ecosystem *game, const frame *now) {
    for (uint32_t i = 0; i < game->food_count; i++) {
        const food *item = &game->foods[i];
        vec2 at = to_screen(&now->eye, item->position);
        if (!item->id || !camera_sees(&now->eye, item->position, 1)) {
            continue;
        }
        if (item->is_plant) {
            draw_plant(now->surface, at, now->eye.zoom, i);
        } else {
            draw_corpse(now->surface, at, now->eye.zoom,
                        item->timer / greater(game->settings.corpse_life, 1), item->id);
        }
    }
}

// An oval in an animal's own frame, where x is forward and 1 is its size.
typedef struct part {
    vec2 centre;
    vec2 axis;
    float ratio;
    uint32_t color; // 0 for that of its coat
} part;

static const part rabbit[] = {
    {{-1.0F, 0}, {0.28F, 0}, 1, 0xffffffff},
    {{-0.15F, 0}, {0.85F, 0}, 0.72F, 0},
    {{0.75F, 0}, {0.48F, 0}, 0.82F, 0},
    {{0.2F, 0.3F}, {0.48F, -0.16F}, 0.28F, 0xc4a484ff},
    {{0.2F, -0.3F}, {0.48F, 0.16F}, 0.28F, 0xc4a484ff},
    {{1.18F, 0}, {0.1F, 0}, 1, 0xd9808cff},
};

static const part fox[] = {
    {{-1.2F, 0}, {0.6F, 0}, 0.42F, 0},
    {{-1.62F, 0}, {0.24F, 0}, 0.7F, 0xfff4e6ff},
    {{-0.05F, 0}, {0.85F, 0}, 0.52F, 0},
    {{0.9F, 0}, {0.52F, 0}, 0.62F, 0},
    {{0.62F, 0.32F}, {0.2F, -0.12F}, 0.6F, 0x5c2410ff},
    {{0.62F, -0.32F}, {0.2F, 0.12F}, 0.6F, 0x5c2410ff},
    {{1.38F, 0}, {0.1F, 0}, 1, 0x20120cff},
};

static void draw_creature(const frame *now, const creature *animal) {
    float zoom = now->eye.zoom;
    float size =
        greater(zoom, 5) * (animal->kind == PREY ? 0.52F : 0.75F) * (animal->adult ? 1 : 0.7F);
    vec2 at = to_screen(&now->eye, shown_position(animal, now->between));
    vec2 axis = vec2_scale(animal->forward, size);
    uint32_t coat = mix_colors(0xe03131ff, color_of_species(animal->kind), animal->health);
    vec2 stride = vec2_sub(animal->position, animal->previous);
    if (vec2_length(stride) > 2.5F * STEP) {
        vec2 side = vec2_rotate(axis, (vec2){0, 0.45F});
        canvas_triangle(now->surface, vec2_add(at, side), vec2_sub(at, side),
                        vec2_sub(at, vec2_scale(stride, 8 * zoom)), with_alpha(coat, 0.22F));
    }
    if (zoom < 7) {
        canvas_oval(now->surface, at, axis, 0.62F, coat);
        return;
    }
    canvas_oval(now->surface, vec2_add(at, (vec2){0.15F * zoom, 0.2F * zoom}),
                vec2_scale(axis, 1.15F), 0.55F, SHADOW);
    const part *parts = animal->kind == PREY ? rabbit : fox;
    size_t count = animal->kind == PREY ? DEMO_COUNT(rabbit) : DEMO_COUNT(fox);
    for (const part *piece = parts; piece < parts + count; piece++) {
        canvas_oval(now->surface, vec2_add(at, vec2_rotate(piece->centre, axis)),
                    vec2_rotate(piece->axis, axis), piece->ratio,
                    piece->color ? piece->color : coat);
    }
}

void draw_land(const ecosystem *game, const frame *now, const creature *selected) {
    draw_ground(game, now);
    draw_rocks(game, now);
    // It sensed before its last move, so what is round it goes along with it.
    vec2 offset = {0, 0};
    if (selected) {
        offset = vec2_sub(shown_position(selected, now->between), selected->previous);
        draw_mind(now, game->world, selected->id, EMERGE_LAYER_CONE, offset);
    }
    draw_food(game, now);
    if (selected) {
        draw_mind(now, game->world, selected->id, EMERGE_LAYER_BELIEFS | EMERGE_LAYER_NOISES,
                  (vec2){0, 0});
        draw_mind(now, game->world, selected->id, EMERGE_LAYER_HEADING_MEMORY, offset);
    }
    for (uint32_t i = 0; i < game->creature_count; i++) {
        if (camera_sees(&now->eye, game->creatures[i].position, 4)) {
            draw_creature(now, &game->creatures[i]);
        }
    }
}
