// The side panel: the populations over time, and the selected animal or else a map.
#include "predators/view/view.h"

static void draw_counts(const ecosystem *game, canvas *surface, box *room) {
    box line = take_room(room, 22);
    vec2 at = {line.x, line.y};
    at.x += 18 + canvas_text(surface, at, TEXT_NORMAL, color_of_species(PREY), "%u prey",
                             (unsigned)game->counts.alive[PREY]);
    canvas_text(surface, at, TEXT_NORMAL, color_of_species(PREDATOR), "%u predators",
                (unsigned)game->counts.alive[PREDATOR]);
}

static void draw_chart(const ecosystem *game, canvas *surface, box *room, const history *past) {
    box chart = take_room(room, 110);
    uint32_t most = game->counts.most[game->counts.most[PREDATOR] > game->counts.most[PREY]];
    uint32_t top = (most / 100 + 1) * 100;
    float step = chart.width / greater((float)past->count - 1, 60);
    canvas_box(surface, chart, INSET_COLOR);
    canvas_box(surface, (box){chart.x, chart.y + chart.height / 2, chart.width, 1}, 0xffffff14);
    for (species kind = 0; kind < SPECIES_COUNT; kind++) {
        vec2 last = {0, 0};
        for (uint32_t i = 0; i < past->count; i++) {
            vec2 point = {chart.x + step * (float)i,
                          chart.y + chart.height * (1 - (float)past->alive[i][kind] / (float)top)};
            canvas_line(surface, i > 0 ? last : point, point, 1.6F, color_of_species(kind));
            last = point;
        }
    }
    canvas_text(surface, (vec2){chart.x + 4, chart.y + 2}, TEXT_SMALL, DIM_INK, "%u",
                (unsigned)top);
    box line = take_room(room, 20);
    canvas_text(surface, (vec2){line.x, line.y + 5}, TEXT_SMALL, DIM_INK,
                "%lu born   %lu killed   %lu starved", (unsigned long)game->counts.births,
                (unsigned long)game->counts.kills, (unsigned long)game->counts.starved);
}

static void draw_traits(canvas *surface, box *room, uint32_t color, const double *traits) {
    box line = take_room(room, 16);
    canvas_text(surface, (vec2){line.x, line.y}, TEXT_SMALL, color,
                "speed %.2f    range %.2f    view %.2f", traits[SPEED], traits[RANGE],
                traits[VIEW]);
}

static void draw_mean_traits(const ecosystem *game, canvas *surface, box *room) {
    draw_heading(surface, room, "MEAN TRAITS");
    for (species kind = 0; kind < SPECIES_COUNT; kind++) {
        const double traits[] = {mean_trait(game, kind, SPEED), mean_trait(game, kind, RANGE),
                                 mean_trait(game, kind, VIEW)};
        if (game->counts.alive[kind] > 0) {
            draw_traits(surface, room, color_of_species(kind), traits);
        }
    }
}

static void draw_belief(canvas *surface, box line, const emerge_belief *belief, vec2 from) {
    static const char *const names[] = {"prey", "predator", "plant", "corpse"};
    const uint32_t colors[] = {color_of_species(PREY), color_of_species(PREDATOR), PLANT_COLOR,
                               CORPSE_COLOR};
    uint32_t bit = 0;
    while (bit + 1 < DEMO_COUNT(names) && !(belief->tags >> bit & 1)) {
        bit++;
    }
    vec2 at = {line.x, line.y};
    canvas_text(surface, at, TEXT_SMALL, with_alpha(colors[bit], belief->in_view ? 1 : 0.55F),
                "%s %.0f m", names[bit], (double)vec2_distance(from, vec2_of(belief->position)));
    if (!belief->in_view) {
        canvas_text(surface, (vec2){at.x + 94, at.y}, TEXT_SMALL, DIM_INK, "%.1f s",
                    (double)belief->age);
    }
}

static void draw_beliefs(const ecosystem *game, canvas *surface, box *room,
                         const creature *animal) {
    emerge_belief beliefs[EMERGE_MAX_BELIEFS];
    uint32_t count = 0;
    emerge_get_beliefs(game->world, animal->id, beliefs, sizeof *beliefs, DEMO_COUNT(beliefs),
                       &count);
    draw_heading(surface, room, "BELIEFS, AND HOW OLD");
    box line = *room;
    for (uint32_t i = 0; i < count; i++) {
        line = i % 2 == 0 ? take_room(room, 15) : (box){line.x + line.width / 2, line.y, 0, 0};
        draw_belief(surface, line, &beliefs[i], animal->position);
    }
}

static void draw_animal(const ecosystem *game, canvas *surface, box *room, const creature *animal) {
    uint32_t color = color_of_species(animal->kind);
    const double traits[] = {(double)animal->traits[SPEED], (double)animal->traits[RANGE],
                             (double)animal->traits[VIEW]};
    draw_heading(surface, room, "SELECTED");
    box line = take_room(room, 20);
    canvas_text(surface, (vec2){line.x, line.y}, TEXT_NORMAL, color,
                "%s, %.0f s old, generation %u", animal->kind == PREY ? "Prey" : "Predator",
                (double)animal->age, (unsigned)animal->generation);
    draw_bar(surface, room, "energy", (float)animal->energy, 0xffd43bff);
    draw_bar(surface, room, "health", animal->health, 0xff6b6bff);
    draw_bar(surface, room, "stamina", (float)animal->stamina, 0x74c0fcff);
    draw_traits(surface, room, DIM_INK, traits);
    draw_heading(surface, room, "ACTIVE STATES");
    box states = take_room(room, 84);
    draw_states(surface, &states, game->world, animal->id, color);
    draw_beliefs(game, surface, room, animal);
}

static void draw_legend(canvas *surface, box *room) {
    static const struct {
        uint32_t color;
        const char *meaning;
    } marks[] = {
        {0xff4d4dff, "a ray that met a body"},      {0x51cf66ff, "a ray that met none"},
        {0x63e6beff, "a heading that attracts it"}, {0xff6b9dff, "a heading that repels it"},
        {0xffe066ff, "a body that it sees"},        {0xb197fcff, "where it last saw one"},
        {0x66d9e8ff, "a noise that it heard"}};
    draw_heading(surface, room, "CLICK AN ANIMAL TO SEE ITS MIND");
    for (size_t i = 0; i < DEMO_COUNT(marks); i++) {
        box line = take_room(room, 17);
        canvas_disc(surface, (vec2){line.x + 5, line.y + 7}, 4, marks[i].color);
        canvas_text(surface, (vec2){line.x + 16, line.y}, TEXT_SMALL, DIM_INK, "%s",
                    marks[i].meaning);
    }
}

// In what room is left: every animal, and the part of the world that the camera shows.
static void draw_map(const ecosystem *game, const frame *now, box room) {
    vec2 size = {(float)game->columns, (float)game->rows};
    camera map = {.screen = {room.x, room.y + 10, room.width, room.height - 10}};
    if (map.screen.height < 60) {
        return;
    }
    camera_fit(&map, size);
    canvas_box(now->surface, box_to_screen(&map, (box){0, 0, size.x, size.y}), INSET_COLOR);
    for (uint32_t i = 0; i < game->creature_count; i++) {
        canvas_disc(now->surface, to_screen(&map, game->creatures[i].position), 1,
                    color_of_species(game->creatures[i].kind));
    }
    vec2 first = to_world(&now->eye, (vec2){0, 0});
    vec2 last = to_world(&now->eye, (vec2){now->eye.screen.width, now->eye.screen.height});
    first = (vec2){clamp(first.x, 0, size.x), clamp(first.y, 0, size.y)};
    last = (vec2){clamp(last.x, 0, size.x), clamp(last.y, 0, size.y)};
    canvas_box(now->surface,
               box_to_screen(&map, (box){first.x, first.y, last.x - first.x, last.y - first.y}),
               0xffffff14);
}

void draw_panel(const ecosystem *game, const frame *now, const history *past,
                const creature *selected) {
    box room = begin_panel(now, "Predators", (unsigned)(game->steps / STEPS_PER_SECOND));
    draw_counts(game, now->surface, &room);
    draw_chart(game, now->surface, &room, past);
    draw_mean_traits(game, now->surface, &room);
    if (selected) {
        draw_animal(game, now->surface, &room, selected);
    } else {
        draw_legend(now->surface, &room);
    }
    float side = lesser(room.height, selected ? 130 : room.width);
    draw_map(game, now, (box){room.x, room.y + room.height - side, room.width, side});
}
