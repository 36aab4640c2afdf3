// The inside of the ship: floors, bulkheads, doors, furniture and stations.
#include "deduction/view/view.h"

static box on_screen(const frame *now, patch place) {
    return box_to_screen(
        &now->eye, (box){(float)place.x, (float)place.y, (float)place.width, (float)place.height});
}

static void draw_floor(const frame *now, patch place, uint32_t color) {
    uint32_t tile = mix_colors(color, 0xffffffff, 0.035F);
    canvas_box(now->surface, on_screen(now, place), color);
    for (int y = place.y; y < place.y + place.height; y++) {
        for (int x = place.x + (place.x + y) % 2; x < place.x + place.width; x += 2) {
            canvas_box(now->surface, on_screen(now, (patch){x, y, 1, 1}), tile);
        }
    }
}

// A bright rim round every floor. The floors then cover it where they meet.
static void draw_rim(const frame *now, patch place) {
    canvas_box(now->surface, box_inset(on_screen(now, place), -0.28F * now->eye.zoom), 0x8391a3ff);
}

// A doorway is always open: a striped sill between two posts.
static void draw_door(const frame *now, vec2 from, vec2 to) {
    const int stripes = 7;
    float zoom = now->eye.zoom;
    from = to_screen(&now->eye, from);
    to = to_screen(&now->eye, to);
    for (int i = 0; i < stripes; i++) {
        canvas_line(now->surface, vec2_mix(from, to, (float)i / (float)stripes),
                    vec2_mix(from, to, (float)(i + 1) / (float)stripes), 0.22F * zoom,
                    i % 2 ? 0xc9a227c0 : 0x20252cc0);
    }
    canvas_box(now->surface, box_around(from, 0.5F * zoom, 0.5F * zoom), 0xb8c4d2ff);
    canvas_box(now->surface, box_around(to, 0.5F * zoom, 0.5F * zoom), 0xb8c4d2ff);
}

// At each side of a corridor that lies along a room.
static void draw_doors(const frame *now, patch corridor) {
    vec2 first = {(float)corridor.x, (float)corridor.y};
    vec2 last = {first.x + (float)corridor.width, first.y + (float)corridor.height};
    const vec2 corners[] = {first, {last.x, first.y}, last, {first.x, last.y}, first};
    for (int i = 0; i < 4; i++) {
        vec2 middle = vec2_mix(corners[i], corners[i + 1], 0.5F);
        if (distance_to_patch(ship_rooms[room_at(middle)].floor, middle) == 0) {
            draw_door(now, corners[i], corners[i + 1]);
        }
    }
}

static void draw_plants(const frame *now, patch bed) {
    for (int i = 0; i < bed.width * bed.height; i++) {
        patch cell = {bed.x + i % bed.width, bed.y + i / bed.width, 1, 1};
        vec2 at = box_middle(on_screen(now, cell));
        canvas_disc(now->surface, at, 0.38F * now->eye.zoom, 0x4fa84aff);
        canvas_disc(now->surface, (vec2){at.x + 0.12F * now->eye.zoom, at.y}, 0.1F * now->eye.zoom,
                    0xf0605aff);
    }
}

static void draw_fixture(const frame *now, const fixture *item, float time) {
    static const uint32_t colors[] = {[TABLE] = 0x71849bff,
                                      [BED] = 0x7d9fc4ff,
                                      [PLANTER] = 0x5a4330ff,
                                      [CRATE] = 0x96733fff,
                                      [MACHINE] = 0x5d6877ff};
    canvas *surface = now->surface;
    float zoom = now->eye.zoom;
    box whole = box_inset(on_screen(now, item->place), 0.04F * zoom);
    box top = box_inset(whole, 0.16F * zoom);
    float rounding = (item->kind == TABLE ? 0.3F : 0.12F) * zoom;
    canvas_rounded_box(surface, whole, rounding, mix_colors(colors[item->kind], 0xff, 0.35F));
    canvas_rounded_box(surface, top, rounding, colors[item->kind]);
    if (item->kind == PLANTER) {
        draw_plants(now, item->place);
    } else if (item->kind == BED) {
        canvas_rounded_box(surface, (box){top.x, top.y, 0.5F * zoom, top.height}, rounding, INK);
    } else if (item->kind == CRATE) {
        canvas_line(surface, (vec2){top.x, top.y}, (vec2){top.x + top.width, top.y + top.height},
                    0.18F * zoom, 0x614a28ff);
    } else if (item->kind == MACHINE) {
        float radius = 0.36F * lesser(top.width, top.height);
        canvas_disc(surface, box_middle(top), radius, 0x1b2530ff);
        canvas_disc(surface, box_middle(top), 0.7F * radius,
                    with_alpha(0x66d9e8ff, 0.7F + 0.25F * sinf(3 * time)));
    }
}

static void draw_station(const frame *now, const station *place) {
    float zoom = now->eye.zoom;
    vec2 at = to_screen(&now->eye, vec2_add(place->position, vec2_scale(place->facing, 0.75F)));
    bool is_upright = place->facing.x != 0;
    box console =
        box_around(at, (is_upright ? 0.7F : 1.2F) * zoom, (is_upright ? 1.2F : 0.7F) * zoom);
    canvas_rounded_box(now->surface, console, 0.15F * zoom, 0x10151cff);
    canvas_box(now->surface, box_inset(console, 0.16F * zoom), 0x38d9a9ff);
}

static void draw_room_name(const frame *now, const ship_room *room) {
    box floor = on_screen(now, room->floor);
    vec2 at = {box_middle(floor).x, floor.y + 0.9F * now->eye.zoom};
    canvas_label(now->surface, at, now->eye.zoom > 28 ? TEXT_LARGE : TEXT_NORMAL, 0xffffff90,
                 room->name);
}

static void draw_floors(const frame *now) {
    for (int i = 0; i < ROOM_COUNT + CORRIDOR_COUNT; i++) {
        draw_rim(now, i < ROOM_COUNT ? ship_rooms[i].floor : ship_corridors[i - ROOM_COUNT]);
    }
    for (int i = 0; i < CORRIDOR_COUNT; i++) {
        draw_floor(now, ship_corridors[i], 0x333b46ff);
    }
    for (int i = 0; i < ROOM_COUNT; i++) {
        draw_floor(now, ship_rooms[i].floor, ship_rooms[i].color);
    }
}

void draw_decks(const voyage *game, const frame *now) {
    demo_level level = {SHIP_COLUMNS, SHIP_ROWS, game->heights};
    draw_walls(now, &level, 0, BULKHEAD_HEIGHT, (vec2){0, 0}, 0x242d3aff);
    draw_floors(now);
    for (int i = 0; i < CORRIDOR_COUNT; i++) {
        draw_doors(now, ship_corridors[i]);
    }
    for (int i = 0; i < FIXTURE_COUNT; i++) {
        draw_fixture(now, &ship_fixtures[i], shown_time(game, now));
    }
    canvas_disc(now->surface, to_screen(&now->eye, MEETING_TABLE), 0.55F * now->eye.zoom,
                0x2b333eff);
    canvas_disc(now->surface, to_screen(&now->eye, MEETING_TABLE), 0.38F * now->eye.zoom,
                0xe03131ff);
    for (int i = 0; i < STATION_COUNT; i++) {
        draw_station(now, &ship_stations[i]);
    }
    for (int i = 0; i < ROOM_COUNT && now->eye.zoom > 8; i++) {
        draw_room_name(now, &ship_rooms[i]);
    }
}
