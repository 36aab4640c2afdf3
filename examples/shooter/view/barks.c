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
    {"falling_back", {"Falling back!", "Covering!"}},
    {"hurt", {"I'm hit bad!", "Keep your head down!"}},
    {"grenade", {"Grenade out!", "Watch for him!"}},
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
    uint32_t count;
    emerge_event *events = demo_read_events(game->world, &count, game->error);
    for (uint32_t i = 0; i < count; i++) {
        if (events[i].type == EMERGE_EVENT_BARK || events[i].type == EMERGE_EVENT_REPLY) {
            hear(view, game, &events[i]);
        }
    }
    free(events);
}

// A reply hangs below its speaker, who is often right beside the caller.
static void draw_speech(const frame *now, vec2 at, const speech *said, float alpha) {
    float down = said->is_reply ? 1 : -1;
    uint32_t color = said->is_reply ? 0xced4daff : 0xffffffff;
    at.y += down * (0.5F * now->eye.zoom + (said->is_reply ? 22 : 32));
    float edge = at.y - 9 * down;
    canvas_triangle(now->surface, (vec2){at.x - 5, edge}, (vec2){at.x + 5, edge},
                    (vec2){at.x, edge - 7 * down}, with_alpha(color, alpha));
    draw_bubble(now, at, color, alpha, said->words);
}

void draw_barks(const view_state *view, const battle *game, const frame *now) {
    for (int i = 0; i < game->settings.soldiers; i++) {
        const fighter *soldier = &game->fighters[i];
        const speech *said = &view->said[i];
        float left = SPEECH_SECONDS - seconds_since(game, said->step);
        if (said->words && left > 0 && soldier->is_alive) {
            draw_speech(now, to_screen(&now->eye, shown_position(soldier, now->between)), said,
                        4 * left);
        }
    }
}
