// The start menu: a row for each setting that has a `menu_step`.
#ifndef DEMO_COMMON_VIEW_MENU_H
#define DEMO_COMMON_VIEW_MENU_H

#include "common/view/display.h"

typedef struct menu {
    const demo_game *rules;
    demo_settings settings; // as the menu has changed them
    int row;
    bool is_open;
} menu;

int menu_rows(const demo_game *rules);
// One with no rows stays shut.
void menu_open(menu *start, const demo_run *run);
// Hands over its settings, or stays open and returns false if they do not go together.
bool menu_close(menu *start, demo_settings *settings);

// Goes down so many rows, and changes that row's value by so many steps.
void menu_move(menu *start, int rows, int steps);
// Returns whether the click was on the start button.
bool menu_click(menu *start, const frame *now, vec2 pointer);
void menu_draw(const menu *start, const frame *now);

#endif
