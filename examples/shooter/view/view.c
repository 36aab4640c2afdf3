#include "shooter/view/view.h"

const callsign callsigns[] = {
    {"Able", 0xff8787ff}, {"Baker", 0xffd43bff}, {"Charlie", 0xa9e34bff}, {"Dog", 0xda77f2ff},
    {"Easy", 0xffa94dff}, {"Fox", 0xfaa2c1ff},   {"George", 0xe9ecefff},  {"How", 0xc9a27eff},
};

static vec2 world_size(const void *context) {
    const battle *game = context;
    return (vec2){(float)game->level.columns, (float)game->level.rows};
}

static void select_next(void *state, const void *context) {
    const battle *game = context;
    view_state *view = state;
    for (int i = 0; i < game->settings.soldiers; i++) {
        view->selected = (view->selected + 1) % game->settings.soldiers;
        if (game->fighters[view->selected].is_alive) {
            return;
        }
    }
}

// All are watched, so that whoever is selected has the reasons for its last choice of cover.
static void observe(void *state, const void *context) {
    const battle *game = context;
    view_state *view = state;
    for (int i = 0; game->steps == 0 && i < game->settings.soldiers; i++) {
        emerge_agent_watch(game->world, game->fighters[i].id, 1);
    }
    if (!game->fighters[view->selected].is_alive) {
        select_next(view, game);
    }
    listen_to_barks(view, game);
}

static void click(void *state, const void *context, vec2 place, float radius) {
    const battle *game = context;
    view_state *view = state;
    for (int i = 0; i < game->settings.soldiers; i++) {
        float distance = vec2_distance(game->fighters[i].position, place);
        if (game->fighters[i].is_alive && distance < radius) {
            radius = distance;
            view->selected = i;
        }
    }
}

static bool locate(const void *state, const void *context, float between, vec2 *place) {
    const battle *game = context;
    const view_state *view = state;
    bool is_playing = game->player == HUMAN && game->fighters[game->settings.soldiers].is_alive;
    int followed = is_playing ? game->settings.soldiers : view->selected;
    *place = shown_position(&game->fighters[followed], between);
    return true;
}

static bool control(void *state, void *game, const demo_input *input) {
    const bool *keys = input->keys;
    (void)state;
    return steer_player(
        game, (controls){.move = {(float)(keys['d'] - keys['a']), (float)(keys['s'] - keys['w'])},
                         .aim = input->pointer,
                         .fire = input->left_button,
                         .reload = keys['r'],
                         .crouch = input->shift || keys['c'],
                         .take_cover = input->right_button || keys['e']});
}

static const char *verdict_on(const battle *game) {
    if (count_living(game, SQUAD) > 0) {
        return "The squad wins";
    }
    if (count_living(game, OPPONENTS) == 0) {
        return "Nobody is left";
    }
    return game->settings.against_bots ? "The bots win" : "The player wins";
}

static void draw_ending(const battle *game, const frame *now) {
    vec2 middle = {box_middle(now->eye.screen).x, 90};
    canvas_box(now->surface, box_around(middle, now->eye.screen.width, 100), 0x080b10e8);
    canvas_label(now->surface, (vec2){middle.x, middle.y - 34}, TEXT_HUGE,
                 count_living(game, SQUAD) > 0 ? MARKER_COLOR : OPPONENT_COLOR, verdict_on(game));
    canvas_label(now->surface, (vec2){middle.x, middle.y + 18}, TEXT_SMALL, DIM_INK, ENDING_KEYS);
}

static void draw_keys(const frame *now) {
    canvas_box(now->surface, (box){0, 0, now->eye.screen.width, 24}, 0x0d1117d8);
    canvas_label(now->surface, (vec2){box_middle(now->eye.screen).x, 5}, TEXT_SMALL, INK,
                 "WASD: move   Click: fire   Hold E or right button: cover   "
                 "Shift: crouch   R: reload   Tab: inspect");
}

static void draw(const void *state, const void *context, const frame *now) {
    const battle *game = context;
    const view_state *view = state;
    const fighter *selected = &game->fighters[view->selected];
    selected = selected->is_alive ? selected : NULL;
    draw_floor(game, now);
    draw_search(game, now);
    draw_obstacles(game, now);
    draw_covers(game, now, selected);
    draw_markers(game, now);
    draw_fighters(game, now, selected);
    draw_barks(view, game, now);
    if (game->player == HUMAN) {
        draw_keys(now);
    }
    if (battle_ending.is_over(game)) {
        draw_ending(game, now);
    }
    draw_side_panel(game, now, selected);
}

const demo_view battle_view = {
    .state_size = sizeof(view_state),
    .world_size = world_size,
    .observe = observe,
    .click = click,
    .suggest = select_next,
    .locate = locate,
    .draw = draw,
    .control = control,
};
