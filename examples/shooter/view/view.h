// Draws the battle and the squad's mind, and hands a human's input to the rules.
#ifndef DEMO_SHOOTER_VIEW_VIEW_H
#define DEMO_SHOOTER_VIEW_VIEW_H

#include "common/view/widgets.h"
#include "shooter/rules/battle.h"

#define OPPONENT_COLOR 0x4dd4ffffU
#define MARKER_COLOR 0xff5252ffU
#define NOTICE_COLOR 0xffd43bffU
#define SEARCH_COLOR 0xff922bffU
#define HEALTH_COLOR 0x51cf66ffU
#define NIGHT 0x0b0e13ffU

typedef struct callsign {
    const char *name;
    uint32_t color;
} callsign;

typedef struct speech {
    const char *words; // NULL until it has spoken
    uint32_t step;
    bool is_reply;
} speech;

typedef struct view_state {
    int selected; // a soldier
    speech said[MOST_SOLDIERS];
} view_state;

extern const demo_view battle_view;
extern const callsign callsigns[MOST_SOLDIERS];

static inline vec2 shown_position(const fighter *one, float between) {
    return vec2_mix(one->previous, one->position, between);
}

static inline float seconds_since(const battle *game, uint32_t step) {
    return (float)(game->steps - step) * STEP;
}

static inline uint32_t color_of(const battle *game, const fighter *one) {
    return one->team == SQUAD ? callsigns[one - game->fighters].color : OPPONENT_COLOR;
}

// barks.c

void listen_to_barks(view_state *view, const battle *game);
void draw_barks(const view_state *view, const battle *game, const frame *now);

// covers.c

void draw_covers(const battle *game, const frame *now, const fighter *selected);
// The key to the colours of the selected soldier's candidates, with their counts.
void draw_verdicts(const battle *game, canvas *surface, box *room, const fighter *selected);

// ground.c

void draw_floor(const battle *game, const frame *now);
void draw_search(const battle *game, const frame *now);
void draw_obstacles(const battle *game, const frame *now);
void draw_markers(const battle *game, const frame *now);

void draw_fighters(const battle *game, const frame *now, const fighter *selected);
void draw_side_panel(const battle *game, const frame *now, const fighter *selected);

#endif
