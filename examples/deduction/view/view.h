// Draws the game for an audience that knows the truth. It only reads the game.
#ifndef DEMO_DEDUCTION_VIEW_VIEW_H
#define DEMO_DEDUCTION_VIEW_VIEW_H

#include "common/view/widgets.h"
#include "deduction/rules/voyage.h"

#define KILLER_COLOR 0xff5252ffU
#define TASK_COLOR 0x51cf66ffU
#define NOTICE_COLOR 0xffd43bffU
#define SHADOW 0x00000050U

typedef struct suit {
    const char *name;
    uint32_t color;
} suit;

typedef struct view_state {
    emerge_id selected;
    int tasks_done[MOST_CREW];
    uint32_t finished_at[MOST_CREW]; // the clock at each one's last finished task
} view_state;

extern const demo_view voyage_view;
extern const suit suits[MOST_CREW];

static inline vec2 shown_position(const crewmate *mate, float between) {
    return vec2_mix(mate->previous, mate->position, between);
}

// Seconds of the world's time, which runs smoothly between steps.
static inline float shown_time(const voyage *game, const frame *now) {
    bool stands_still = game->gathering.is_on || game->winner != UNDECIDED;
    return ((float)game->clock + (stands_still ? 1 : now->between)) * STEP;
}

// figures.c: `at` is the middle of the figure in pixels, and `size` half its height.

// `gaze` is where it looks, and `stride` from -1 to 1 where its legs are.
void draw_figure(canvas *surface, vec2 at, float size, uint32_t color, vec2 gaze, float stride);
void draw_ghost(canvas *surface, vec2 at, float size, uint32_t color, vec2 gaze);
void draw_fallen(canvas *surface, vec2 at, float size, uint32_t color);
void draw_killer_mark(canvas *surface, vec2 at, float size);
// A crewmate as it is, standing still, for lists.
void draw_portrait(canvas *surface, vec2 at, float size, const crewmate *mate);

void draw_hull(const voyage *game, const frame *now);
void draw_decks(const voyage *game, const frame *now);
// `selected` may be NULL.
void draw_crew(const voyage *game, const frame *now, const view_state *view,
               const crewmate *selected);
void draw_meeting(const voyage *game, const frame *now);
void draw_side_panel(const voyage *game, const frame *now, const crewmate *selected);

#endif
