// The words for the hivemind's calls, and their speech bubbles.
#include "shooter/view/view.h"

#include <stdlib.h>
#include <string.h>

#define SPEECH_SECONDS 1.8F

static const struct {
    const char *call;
    const char *words[2]; // the caller's, and the reply
} script[] = {
    {"contact", {"Contact!", "I'm on it!"}},
    {"under_fire", {"Taking fire!", "Get to cover!"}},
    {"suspicious", {"What was that?", "Check it out."}},
    {"flanked", {"I'm flanked!", "Get out of there!"}},
    {"reloading", {"Reloading!", "Got you covered!"}},
    {"moving", {"Moving!", "Go, go!"}},
    {"lost", {"Lost him!", "Close in!"}},
    {"search", {"Spread out. Find him.", "Searching."}},
    {"calm", {"He's gone.", "Back to patrol."}},
};

static void hear(view_state *view, const battle *game, const emerge_event *event) {
    const fighter *speaker = fighter_of(game, event->agent);
    const char *call = emerge_event_text(game->world, event);
    bool is_reply = event->type == EMERGE_EVENT_REPLY;
    for (size_t i = 0; speaker && speaker->team == SQUAD && i < DEMO_COUNT(script); i++) {
        if (strcmp(script[i].call, call) == 0) {
            view->said[speaker - game->fighters] =
                (speech){script[i].words[is_reply], game->steps, is_reply};
        }
    }
}

void listen_to_barks(view_state *view, const battle *game) {
    uint32_t count = 0;
    emerge_get_events(game->world, NULL, sizeof(emerge_event), 0, &count);
    emerge_event *events = calloc(count + 1, sizeof *events);
    if (events &&
        emerge_get_events(game->world, events, sizeof *events, count, &count) == EMERGE_OK) {
        for (uint32_t i = 0; i < count; i++) {
            if (events[i].type == EMERGE_EVENT_BARK || events[i].type == EMERGE_EVENT_REPLY) {
                hear(view, game, &events[i]);
            }
        }
    }
    free(events);
}

void draw_barks(const view_state *view, const battle *game, const frame *now) {
    for (int i = 0; i < game->settings.soldiers; i++) {
        const speech *said = &view->said[i];
        float left = SPEECH_SECONDS - seconds_since(game, said->step);
        vec2 at = to_screen(&now->eye, shown_position(&game->fighters[i], now->between));
        at.y -= 0.5F * now->eye.zoom + 32;
        if (said->words && left > 0 && game->fighters[i].is_alive) {
            uint32_t color = said->is_reply ? 0xced4daff : 0xffffffff;
            canvas_triangle(now->surface, (vec2){at.x - 5, at.y + 9}, (vec2){at.x + 5, at.y + 9},
                            (vec2){at.x, at.y + 16}, with_alpha(color, 4 * left));
            draw_bubble(now, at, color, 4 * left, said->words);
        }
    }
}
