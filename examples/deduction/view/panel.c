// The side panel: the tasks, the crew, and the selected crewmate's mind.
#include "deduction/view/view.h"

static void draw_total(const voyage *game, canvas *surface, box *room) {
    int dealt = (game->settings.crew - game->settings.killers) * game->settings.tasks;
    int done = dealt - count_tasks_left(game);
    char label[32];
    box line = take_room(room, 22);
    vec2 at = {line.x, line.y};
    canvas_text(surface, at, TEXT_NORMAL, INK, "Innocents: %d", count_alive(game, false));
    at.x += 110;
    canvas_text(surface, at, TEXT_NORMAL, KILLER_COLOR, "Killers: %d", count_alive(game, true));
    draw_heading(surface, room, "TASKS");
    snprintf(label, sizeof label, "%d of %d", done, dealt);
    draw_bar(surface, room, label, (float)done / (float)dealt, TASK_COLOR);
}

static void draw_roll_entry(canvas *surface, box line, const crewmate *mate) {
    box bar = {line.x + 74, line.y + 7, line.width - 84, 6};
    draw_portrait(surface, (vec2){line.x + 8, line.y + 10}, 7, mate);
    canvas_text(surface, (vec2){line.x + 22, line.y + 3}, TEXT_SMALL,
                mate->state == ALIVE ? INK : 0x5b6773ff, "%s", suits[mate->memory.self].name);
    if (mate->is_killer) {
        canvas_text(surface, (vec2){bar.x, line.y + 3}, TEXT_SMALL, KILLER_COLOR, "%s",
                    mate->state == ALIVE ? "killer" : "ejected");
        return;
    }
    float under_way = mate->doing == PERFORMING ? mate->progress : 0;
    canvas_box(surface, bar, 0xffffff18);
    bar.width *= ((float)mate->tasks_done + under_way) / (float)mate->task_count;
    canvas_box(surface, bar, TASK_COLOR);
}

static void draw_roll(const voyage *game, canvas *surface, box *room) {
    draw_heading(surface, room, "CREW");
    box line = *room;
    for (int i = 0; i < game->settings.crew; i++) {
        if (i % 2 == 0) {
            line = take_room(room, 21);
            line.width /= 2;
        }
        draw_roll_entry(surface, line, &game->crew[i]);
        line.x += line.width;
    }
}

static void draw_next_task(canvas *surface, box line, const crewmate *mate) {
    vec2 at = {line.x, line.y};
    if (mate->tasks_done < mate->task_count) {
        const station *next = &ship_stations[mate->tasks[mate->tasks_done]];
        canvas_text(surface, at, TEXT_SMALL, DIM_INK, "Next: %s (%s, %g s)", next->description,
                    ship_rooms[room_at(next->position)].name, (double)next->seconds);
    } else {
        canvas_text(surface, at, TEXT_SMALL, DIM_INK, "Has no task to do");
    }
}

static void draw_in_sight(const voyage *game, canvas *surface, box line, const crewmate *mate) {
    emerge_id bodies[2 * MOST_CREW];
    uint32_t count = 0;
    if (mate->state == ALIVE) {
        emerge_get_in_sight(game->world, mate->id, bodies, DEMO_COUNT(bodies), &count);
    }
    vec2 at = {line.x, line.y};
    at.x +=
        14 + canvas_text(surface, at, TEXT_SMALL, DIM_INK, "%s", count ? "Sees" : "Sees nobody");
    at.y += 7;
    for (uint32_t i = 0; i < count; i++) {
        int seen = crewmate_of(game, bodies[i]);
        if (seen != NOBODY && bodies[i] == game->crew[seen].corpse) {
            draw_fallen(surface, at, 7, suits[seen].color);
        } else if (seen != NOBODY) {
            draw_figure(surface, at, 7, suits[seen].color, (vec2){1, 0}, 0);
        }
        at.x += 21;
    }
}

static void draw_selected(const voyage *game, canvas *surface, box *room, const crewmate *mate) {
    static const char *const fates[] = {"", ", killed", ", ejected"};
    const suit *worn = &suits[mate->memory.self];
    draw_heading(surface, room, "SELECTED");
    box line = take_room(room, 19);
    canvas_text(surface, (vec2){line.x, line.y}, TEXT_NORMAL, worn->color, "%s: %s%s", worn->name,
                mate->is_killer ? "killer" : "innocent", fates[mate->state]);
    draw_next_task(surface, take_room(room, 18), mate);
    draw_in_sight(game, surface, take_room(room, 16), mate);
    draw_heading(surface, room, "BEHAVIOR TREE");
    draw_behavior_tree(surface, room, game->world, mate->id, 0x74c0fcff);
}

static void draw_hint(canvas *surface, box *room) {
    static const char *const lines[] = {"It shows what it sees, where it last saw others,",
                                        "its path, and its behavior tree as it runs.", "",
                                        "Killers have horns, which innocents cannot see."};
    draw_heading(surface, room, "CLICK A CREWMATE TO SEE ITS MIND");
    for (size_t i = 0; i < DEMO_COUNT(lines); i++) {
        box line = take_room(room, 16);
        canvas_text(surface, (vec2){line.x, line.y}, TEXT_SMALL, DIM_INK, "%s", lines[i]);
    }
}

void draw_side_panel(const voyage *game, const frame *now, const crewmate *selected) {
    box room = begin_panel(now, "Deduction", game->clock / STEPS_PER_SECOND);
    draw_total(game, now->surface, &room);
    draw_roll(game, now->surface, &room);
    if (selected) {
        draw_selected(game, now->surface, &room, selected);
    } else {
        draw_hint(now->surface, &room);
    }
}
