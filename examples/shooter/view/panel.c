// The side panel: the alert level, the fighters, and the selected soldier's mind.
#include "shooter/view/view.h"

#include <ctype.h>

static void draw_alert(const battle *game, canvas *surface, box *room) {
    static const callsign levels[] = {
        {"Low alert", HEALTH_COLOR}, {"High alert", SEARCH_COLOR}, {"Combat", MARKER_COLOR}};
    emerge_hivemind_state state = squad_state(game);
    box line = take_room(room, 22);
    canvas_text(surface, (vec2){line.x, line.y}, TEXT_NORMAL, levels[state.alert].color,
                "%s, for %.0f s", levels[state.alert].name, (double)state.alert_age);
}

static const char *name_of(const battle *game, const fighter *one) {
    if (one->team == SQUAD) {
        return callsigns[one - game->fighters].name;
    }
    if (game->settings.against_bots) {
        return "bot";
    }
    if (one > &game->fighters[game->settings.soldiers]) {
        return "companion";
    }
    return game->player == HUMAN ? "you" : player_names[game->player];
}

static void draw_fighter(const battle *game, canvas *surface, box *room, const fighter *one) {
    box line = take_room(room, 16);
    vec2 at = {line.x + line.width - 58, line.y};
    line.width -= 66;
    draw_bar(surface, &line, name_of(game, one), (float)one->health / (float)one->full_health,
             color_of(game, one));
    if (!one->is_alive || one->weapon.reloaded_at) {
        canvas_text(surface, at, TEXT_SMALL, DIM_INK, "%s", one->is_alive ? "reloading" : "down");
    } else {
        canvas_text(surface, at, TEXT_SMALL, INK, "%d / %d", one->weapon.rounds,
                    (int)game->settings.magazine);
    }
}

static void draw_selected(const battle *game, canvas *surface, box *room, const fighter *soldier) {
    char title[48];
    snprintf(title, sizeof title, "COVER THAT %s PASSED OVER", name_of(game, soldier));
    for (char *letter = title; *letter; letter++) {
        *letter = (char)toupper(*letter);
    }
    draw_heading(surface, room, title);
    draw_verdicts(game, surface, room, soldier);
    snprintf(title, sizeof title, "BEHAVIOR TREE OF A %s",
             game->settings.plain_squad ? "SOLDIER"
                                        : role_names[(soldier - game->fighters) % ROLES]);
    draw_heading(surface, room, title);
    draw_behavior_tree(surface, room, game->world, soldier->id, color_of(game, soldier));
}

void draw_side_panel(const battle *game, const frame *now, const fighter *selected) {
    box room = begin_panel(now, "Shooter", game->steps / STEPS_PER_SECOND);
    draw_alert(game, now->surface, &room);
    for (int i = 0; i < game->fighter_count; i++) {
        draw_fighter(game, now->surface, &room, &game->fighters[i]);
    }
    if (selected) {
        draw_selected(game, now->surface, &room, selected);
    }
}
