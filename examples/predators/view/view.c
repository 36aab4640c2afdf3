#include "predators/view/view.h"

#include <string.h>

static vec2 world_size(const void *context) {
    const ecosystem *game = context;
    return (vec2){(float)game->columns, (float)game->rows};
}

static void observe(void *state, const void *context) {
    const ecosystem *game = context;
    history *past = &((view_state *)state)->past;
    if (game->steps % ((uint64_t)STEPS_PER_SECOND << past->halvings) != 0) {
        return;
    }
    if (past->count == HISTORY) {
        for (size_t i = 1; i < HISTORY / 2; i++) {
            memcpy(past->alive[i], past->alive[2 * i], sizeof *past->alive);
        }
        past->count = HISTORY / 2;
        past->halvings++;
    }
    memcpy(past->alive[past->count++], game->counts.alive, sizeof *past->alive);
}

static void click(void *state, const void *context, vec2 place, float radius) {
    const ecosystem *game = context;
    view_state *view = state;
    view->selected = EMERGE_NONE;
    for (uint32_t i = 0; i < game->creature_count; i++) {
        float distance = vec2_distance(game->creatures[i].position, place);
        if (distance < radius) {
            radius = distance;
            view->selected = game->creatures[i].id;
        }
    }
}

// Another animal than the last: in flight if any is, with much on its mind, and away from the edge.
static void suggest(void *state, const void *context) {
    const ecosystem *game = context;
    view_state *view = state;
    emerge_id last = view->selected;
    float best = -INFINITY;
    for (const creature *animal = game->creatures; animal < game->creatures + game->creature_count;
         animal++) {
        char path[128] = "";
        uint32_t beliefs = 0;
        emerge_get_state_path(game->world, animal->id, path, sizeof path);
        emerge_get_beliefs(game->world, animal->id, NULL, sizeof(emerge_belief), 0, &beliefs);
        float interest = (float)beliefs + (strstr(path, "Flee") ? 30.0F : 0.0F) -
                         vec2_distance(animal->position, vec2_scale(world_size(game), 0.5F)) / 8;
        if (animal->id != last && interest > best) {
            best = interest;
            view->selected = animal->id;
        }
    }
}

static bool locate(const void *state, const void *game, float between, vec2 *place) {
    const creature *animal = find_creature(game, ((const view_state *)state)->selected);
    if (animal) {
        *place = shown_position(animal, between);
    }
    return animal != NULL;
}

static void draw(const void *state, const void *game, const frame *now) {
    const view_state *view = state;
    const creature *selected = find_creature(game, view->selected);
    draw_land(game, now, selected);
    draw_panel(game, now, &view->past, selected);
}

const demo_view ecosystem_view = {
    .state_size = sizeof(view_state),
    .world_size = world_size,
    .observe = observe,
    .click = click,
    .suggest = suggest,
    .locate = locate,
    .draw = draw,
};
