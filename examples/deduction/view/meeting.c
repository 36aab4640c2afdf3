// A meeting: the table with its votes, the testimony in words, and the verdict.
#include "deduction/view/view.h"

#define LINE_HEIGHT 19.0F
#define CARD_WIDTH 880.0F

static void word_alibi(const statement *words, char *text, size_t capacity) {
    const char *names[ROOM_COUNT];
    char list[160];
    size_t count = 0;
    for (int room = 0; room < ROOM_COUNT; room++) {
        if (is_in(words->rooms, room)) {
            names[count++] = ship_rooms[room].name;
        }
    }
    demo_list_words(names, count, " and ", list, sizeof list);
    snprintf(text, capacity, count ? "I was around %s." : "I remember nothing.", list);
}

static void word(const statement *words, char *text, size_t capacity) {
    // Each takes the subject, the room, and the minutes and seconds, as far as it needs them.
    static const char *const forms[] = {[FOUND_BODY] = "I found %s dead by %s!",
                                        [SAW_ALIVE] = "I saw %s alive by %s at %u:%02u.",
                                        [SAW] = "I saw %s by %s at %u:%02u.",
                                        [SAW_ELSEWHERE] =
                                            "That is false: I saw %s by %s at %u:%02u!",
                                        [SAW_KILL] = "I saw %s kill, by %s at %u:%02u!"};
    unsigned seconds = words->time / STEPS_PER_SECOND;
    if (words->kind == WAS_IN) {
        word_alibi(words, text, capacity);
    } else if (words->subject == NOBODY) {
        snprintf(text, capacity, "There has been a murder by %s!", ship_rooms[words->room].name);
    } else {
        snprintf(text, capacity, forms[words->kind], suits[words->subject].name,
                 ship_rooms[words->room].name, seconds / 60, seconds % 60);
    }
}

static void draw_statement(canvas *surface, box line, const statement *words) {
    const suit *speaker = &suits[words->speaker];
    bool is_grave = words->kind == FOUND_BODY || words->kind >= SAW_ELSEWHERE;
    char text[200];
    word(words, text, sizeof text);
    canvas_text(surface, (vec2){line.x, line.y}, TEXT_NORMAL, speaker->color, "%s", speaker->name);
    bool fits = canvas_text_width(surface, TEXT_NORMAL, text) < line.width - 90;
    float width = canvas_text(surface, (vec2){line.x + 58, line.y}, fits ? TEXT_NORMAL : TEXT_SMALL,
                              is_grave ? NOTICE_COLOR : INK, "%s", text);
    if (words->is_lie) {
        box tag = {line.x + 66 + width, line.y + 1, 28, 15};
        canvas_rounded_box(surface, tag, 5, 0xc92a2aff);
        canvas_label(surface, (vec2){box_middle(tag).x, tag.y + 1}, TEXT_SMALL, INK, "lie");
    }
}

// The latest that fit.
static void draw_testimony(const meeting *held, canvas *surface, box room) {
    char title[64];
    unsigned since = held->table.since / STEPS_PER_SECOND;
    snprintf(title, sizeof title, "TESTIMONY, OF THE TIME SINCE %u:%02u", since / 60, since % 60);
    draw_heading(surface, &room, title);
    int hidden = held->statements_heard - (int)(room.height / LINE_HEIGHT);
    for (int i = hidden > 0 ? hidden : 0; i < held->statements_heard; i++) {
        draw_statement(surface, take_room(&room, LINE_HEIGHT), &held->table.said[i]);
    }
}

// Beside each name, the colours of those who voted for it.
static void draw_seat(const voyage *game, canvas *surface, box line, int number) {
    const meeting *held = &game->gathering;
    bool is_out = held->verdict_shown && held->ejected == number;
    bool speaks = held->votes_shown == 0 && held->statements_heard > 0 &&
                  held->table.said[held->statements_heard - 1].speaker == number;
    vec2 at = {line.x + 20, box_middle(line).y};
    canvas_rounded_box(surface, box_inset(line, 2), 7,
                       is_out ? 0x5c1f24ff : (speaks ? 0x2b3c52ff : INSET_COLOR));
    draw_portrait(surface, (vec2){at.x, at.y + 1}, 0.28F * line.height, &game->crew[number]);
    canvas_text(surface, (vec2){at.x + 20, at.y - 8}, TEXT_NORMAL,
                is_in(held->table.present, number) ? INK : 0x5b6773ff, "%s", suits[number].name);
    at.x += 82;
    for (int voter = 0; voter < held->votes_shown; voter++) {
        if (held->votes[voter] == number) {
            canvas_disc(surface, at, 5.5F, suits[voter].color);
            at.x += 13;
        }
    }
}

static void draw_verdict(const voyage *game, canvas *surface, vec2 at) {
    int ejected = game->gathering.ejected;
    char text[80] = "The vote is tied. Nobody is ejected.";
    bool is_right = ejected != NOBODY && game->crew[ejected].is_killer;
    if (ejected != NOBODY) {
        snprintf(text, sizeof text, "%s is ejected, and was %s.", suits[ejected].name,
                 is_right ? "a killer" : "innocent");
    }
    uint32_t color = is_right ? TASK_COLOR : KILLER_COLOR;
    canvas_label(surface, at, TEXT_LARGE, ejected == NOBODY ? INK : color, text);
}

void draw_meeting(const voyage *game, const frame *now) {
    canvas *surface = now->surface;
    box screen = now->eye.screen;
    if (screen.width < CARD_WIDTH) {
        screen.width += now->panel.width;
    }
    box card = box_around(box_middle(screen), CARD_WIDTH, lesser(screen.height - 70, 640));
    canvas_box(surface, screen, 0x05080c90);
    canvas_rounded_box(surface, card, 14, with_alpha(PANEL_COLOR, 0.97F));
    box room = box_inset(card, 20);
    box title = take_room(&room, 30);
    canvas_text(surface, (vec2){title.x, title.y}, TEXT_LARGE, INK, "%s calls a meeting",
                suits[game->gathering.table.caller].name);
    room.height -= 40;
    box seats = {room.x, room.y, 250, room.height};
    draw_heading(surface, &seats, "VOTES");
    float seat_height = lesser(seats.height / (float)game->settings.crew, 46);
    for (int i = 0; i < game->settings.crew; i++) {
        draw_seat(game, surface, take_room(&seats, seat_height), i);
    }
    draw_testimony(&game->gathering, surface,
                   (box){room.x + 272, room.y, room.width - 272, room.height});
    if (game->gathering.verdict_shown) {
        draw_verdict(game, surface, (vec2){box_middle(card).x, room.y + room.height + 16});
    }
}
