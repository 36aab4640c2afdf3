#include "common/view/menu.h"

#include "common/view/widgets.h"

#include <ctype.h>

#define ACCENT 0x4dabf7ffU
#define HEAD_HEIGHT 104.0F
#define ROW_HEIGHT 58.0F
#define FOOT_HEIGHT 104.0F

// NULL past the last row.
static const demo_setting *setting_at(const demo_game *rules, int row) {
    for (const demo_setting *setting = rules->settings; setting->name; setting++) {
        if (setting->menu_step > 0 && row-- == 0) {
            return setting;
        }
    }
    return NULL;
}

int menu_rows(const demo_game *rules) {
    int rows = 0;
    while (setting_at(rules, rows)) {
        rows++;
    }
    return rows;
}

void menu_open(menu *start, const demo_run *run) {
    *start = (menu){.rules = run->rules,
                    .settings = run->options.setup.settings,
                    .is_open = menu_rows(run->rules) > 0};
}

static bool is_playable(const menu *start, demo_error *why_not) {
    return !start->rules->check || start->rules->check(&start->settings, why_not);
}

bool menu_close(menu *start, demo_settings *settings) {
    demo_error ignored = {""};
    if (!is_playable(start, &ignored)) {
        return false;
    }
    *settings = start->settings;
    start->is_open = false;
    return true;
}

void menu_move(menu *start, int rows, int steps) {
    int count = menu_rows(start->rules);
    start->row = (start->row + rows + count) % count;
    demo_setting_nudge(setting_at(start->rules, start->row), &start->settings, steps);
}

static box window_box(const frame *now) {
    return (box){0, 0, now->panel.x + now->panel.width, now->panel.height};
}

static box card_box(const menu *start, const frame *now) {
    float height = HEAD_HEIGHT + ROW_HEIGHT * (float)menu_rows(start->rules) + FOOT_HEIGHT;
    return box_around(box_middle(window_box(now)), 600, height);
}

static box row_box(box card, int row) {
    return (box){card.x + 24, card.y + HEAD_HEIGHT + ROW_HEIGHT * (float)row, card.width - 48,
                 ROW_HEIGHT - 8};
}

// The button that lowers a value for a `side` of -1, or raises it for 1; the value itself for 0.
static box stepper_box(box row, int side) {
    return box_around((vec2){row.x + row.width - 88 + 62 * (float)side, box_middle(row).y}, 32, 32);
}

static box start_box(box card) {
    return box_around((vec2){box_middle(card).x, card.y + card.height - 56}, 180, 40);
}

bool menu_click(menu *start, const frame *now, vec2 pointer) {
    box card = card_box(start, now);
    for (int row = 0; row < menu_rows(start->rules); row++) {
        box line = row_box(card, row);
        if (box_holds(line, pointer)) {
            menu_move(start, row - start->row,
                      box_holds(stepper_box(line, 1), pointer) -
                          box_holds(stepper_box(line, -1), pointer));
        }
    }
    return box_holds(start_box(card), pointer);
}

static void draw_button(canvas *surface, box area, uint32_t color, const char *text) {
    vec2 middle = box_middle(area);
    canvas_rounded_box(surface, area, 7, color);
    canvas_label(surface, (vec2){middle.x, middle.y - 12}, TEXT_LARGE, INK, text);
}

static void draw_row(const menu *start, canvas *surface, box line, int row) {
    const demo_setting *setting = setting_at(start->rules, row);
    char value[32];
    demo_setting_format(setting, &start->settings, value, sizeof value);
    canvas_rounded_box(surface, line, 8, row == start->row ? 0x1f3247ff : INSET_COLOR);
    canvas_text(surface, (vec2){line.x + 14, line.y + 8}, TEXT_NORMAL,
                row == start->row ? ACCENT : INK, "%s", setting->name);
    canvas_text(surface, (vec2){line.x + 14, line.y + 28}, TEXT_SMALL, DIM_INK, "%s",
                setting->help);
    draw_button(surface, stepper_box(line, -1), 0xffffff18, "-");
    draw_button(surface, stepper_box(line, 0), 0, value);
    draw_button(surface, stepper_box(line, 1), 0xffffff18, "+");
}

static void draw_capitalised(canvas *surface, vec2 at, text_size size, uint32_t color,
                             const char *words) {
    char text[160];
    snprintf(text, sizeof text, "%c%s", toupper((unsigned char)words[0]), words + 1);
    canvas_label(surface, at, size, color, text);
}

void menu_draw(const menu *start, const frame *now) {
    canvas *surface = now->surface;
    box card = card_box(start, now);
    float middle = box_middle(card).x;
    canvas_box(surface, window_box(now), 0x05080cb0);
    canvas_rounded_box(surface, card, 14, PANEL_COLOR);
    draw_capitalised(surface, (vec2){middle, card.y + 22}, TEXT_HUGE, INK, start->rules->name);
    draw_capitalised(surface, (vec2){middle, card.y + 68}, TEXT_NORMAL, DIM_INK,
                     start->rules->about);
    for (int row = 0; row < menu_rows(start->rules); row++) {
        draw_row(start, surface, row_box(card, row), row);
    }
    demo_error why_not = {""};
    box button = start_box(card);
    draw_button(surface, button, is_playable(start, &why_not) ? 0x1971c2ff : INSET_COLOR, "Start");
    canvas_label(surface, (vec2){middle, button.y - 26}, TEXT_NORMAL, 0xff8787ff, why_not.text);
    canvas_label(surface, (vec2){middle, button.y + 50}, TEXT_SMALL, DIM_INK,
                 "Arrows: change    Enter: start    Esc: quit");
}
