// The level, and what the hivemind makes of it: its search and its markers.
#include "shooter/view/view.h"

#include <stdlib.h>

void draw_floor(const battle *game, const frame *now) {
    const uint32_t tile = 4;
    float width = (float)game->level.columns;
    float height = (float)game->level.rows;
    canvas_box(now->surface, now->eye.screen, NIGHT);
    canvas_box(now->surface, box_to_screen(&now->eye, (box){0, 0, width, height}), 0x222a33ff);
    for (uint32_t x = 0; x < game->level.columns; x += tile) {
        canvas_line(now->surface, to_screen(&now->eye, (vec2){(float)x, 0}),
                    to_screen(&now->eye, (vec2){(float)x, height}), 1, 0xffffff08);
    }
    for (uint32_t y = 0; y < game->level.rows; y += tile) {
        canvas_line(now->surface, to_screen(&now->eye, (vec2){0, (float)y}),
                    to_screen(&now->eye, (vec2){width, (float)y}), 1, 0xffffff08);
    }
}

void draw_obstacles(const battle *game, const frame *now) {
    demo_level level = {game->level.columns, game->level.rows, game->level.heights};
    draw_walls(now, &level, 0, BODY_HEIGHT, (vec2){0.08F, 0.1F}, 0x00000060);
    draw_walls(now, &level, 0, BODY_HEIGHT, (vec2){0, 0}, 0x8a7550ff);
    draw_walls(now, &level, BODY_HEIGHT, INFINITY, (vec2){0.18F, 0.24F}, 0x00000060);
    draw_walls(now, &level, BODY_HEIGHT, INFINITY, (vec2){0, 0}, 0x566373ff);
}

static void draw_place(const battle *game, const frame *now, const emerge_search_place *place,
                       float likeliest) {
    const fighter *searcher = fighter_of(game, place->searcher);
    vec2 at = to_screen(&now->eye, vec2_of(place->position));
    canvas_box(now->surface, box_to_screen(&now->eye, box_around(vec2_of(place->position), 1, 1)),
               with_alpha(SEARCH_COLOR, 0.45F * place->likelihood / likeliest));
    if (searcher) {
        canvas_ring(now->surface, at, 0.4F * now->eye.zoom, 2, color_of(game, searcher));
    }
}

void draw_search(const battle *game, const frame *now) {
    emerge_id squad = game->hiveminds[SQUAD];
    uint32_t count = 0;
    float likeliest = 0.05F;
    emerge_get_search(game->world, squad, NULL, sizeof(emerge_search_place), 0, &count);
    emerge_search_place *places = calloc(count + 1, sizeof *places);
    if (places &&
        emerge_get_search(game->world, squad, places, sizeof *places, count, &count) == EMERGE_OK) {
        for (uint32_t i = 0; i < count; i++) {
            likeliest = greater(likeliest, places[i].likelihood);
        }
        for (uint32_t i = 0; i < count; i++) {
            draw_place(game, now, &places[i], likeliest);
        }
    }
    free(places);
}

static void draw_marker(const frame *now, emerge_vec3 position, uint32_t color, const char *label) {
    vec2 at = to_screen(&now->eye, vec2_of(position));
    float radius = greater(0.85F * now->eye.zoom, 10);
    vec2 spoke = {1, 0};
    canvas_ring(now->surface, at, radius, 1.5F, color);
    for (int i = 0; i < 4; i++) {
        canvas_line(now->surface, vec2_add(at, vec2_scale(spoke, radius - 3)),
                    vec2_add(at, vec2_scale(spoke, radius + 5)), 2, color);
        spoke = vec2_left(spoke);
    }
    canvas_label(now->surface, (vec2){at.x, at.y + radius + 5}, TEXT_SMALL, color, label);
}

static const char *how_known(const emerge_target *target) {
    if (!target->tracked) {
        return "last known";
    }
    if (target->source == EMERGE_SOURCE_COVER) {
        return "cover in sight";
    }
    return target->source == EMERGE_SOURCE_GRACE ? "grace" : "";
}

void draw_markers(const battle *game, const frame *now) {
    emerge_target targets[EMERGE_MAX_TARGETS];
    emerge_hivemind_state state = squad_state(game);
    uint32_t count = 0;
    emerge_get_targets(game->world, game->hiveminds[SQUAD], targets, sizeof *targets,
                       DEMO_COUNT(targets), &count);
    for (uint32_t i = 0; i < count; i++) {
        draw_marker(now, targets[i].position, targets[i].tracked ? MARKER_COLOR : NOTICE_COLOR,
                    how_known(&targets[i]));
    }
    if (count == 0 && state.alert == EMERGE_ALERT_HIGH) {
        draw_marker(now, state.marker, NOTICE_COLOR, "noise");
    }
}
