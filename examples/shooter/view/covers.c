// Cover points: who has claimed them, and why the selected soldier passed them over.
#include "shooter/view/view.h"

enum {
    MOST_CANDIDATES = 1024
};

static const uint32_t verdict_colors[] = {
    [EMERGE_COVER_CHOSEN] = 0xffffffff,          [EMERGE_COVER_OUTSCORED] = 0x51cf66ff,
    [EMERGE_COVER_UNTESTED] = 0x868e96ff,        [EMERGE_COVER_EXCLUDED] = 0xc9a27eff,
    [EMERGE_COVER_TOO_LOW] = 0x868e96ff,         [EMERGE_COVER_HELD] = 0xffd43bff,
    [EMERGE_COVER_FLANKED] = 0xe0585dff,         [EMERGE_COVER_EXPOSED] = 0xff922bff,
    [EMERGE_COVER_NO_LINE_OF_FIRE] = 0x748ffcff, [EMERGE_COVER_UNREACHABLE] = 0xda77f2ff,
};

typedef struct choice {
    emerge_cover_candidate candidates[MOST_CANDIDATES];
    uint32_t count;
} choice;

// Outside combat the last choice is old news.
static void read_choice(const battle *game, const fighter *soldier, choice *last) {
    if (!soldier || squad_state(game).alert != EMERGE_ALERT_COMBAT ||
        emerge_get_cover_candidates(game->world, soldier->id, last->candidates,
                                    sizeof *last->candidates, MOST_CANDIDATES,
                                    &last->count) != EMERGE_OK) {
        last->count = 0;
    }
}

// A stroke along the face of its obstacle.
static void draw_cover(const frame *now, const cover_point *cover, float width, uint32_t color) {
    vec2 middle = vec2_add(cover->position, vec2_scale(cover->facing, 0.25F));
    vec2 half = vec2_scale(vec2_left(cover->facing), cover->length / 2 + 0.25F);
    canvas_line(now->surface, to_screen(&now->eye, vec2_sub(middle, half)),
                to_screen(&now->eye, vec2_add(middle, half)), width, color);
}

static bool has_room(const vec2 *taken, int count, vec2 at) {
    for (int i = 0; i < count; i++) {
        if (box_holds(box_around(taken[i], 150, 60), at)) {
            return false;
        }
    }
    return true;
}

// To spare the eye, each reason is spelt out once, clear of the others and of the soldier.
static void draw_reasons(const battle *game, const frame *now, const choice *last, vec2 soldier) {
    vec2 taken[DEMO_COUNT(verdict_colors)] = {to_screen(&now->eye, soldier)};
    bool is_told[DEMO_COUNT(verdict_colors)] = {[EMERGE_COVER_CHOSEN] = true};
    int count = 1;
    for (uint32_t i = 0; i < last->count; i++) {
        uint32_t verdict = last->candidates[i].verdict;
        const cover_point *cover = find_cover(&game->level, last->candidates[i].cover);
        vec2 at = to_screen(&now->eye, vec2_sub(cover->position, vec2_scale(cover->facing, 0.5F)));
        if (!is_told[verdict] && has_room(taken, count, at)) {
            is_told[verdict] = true;
            taken[count++] = at;
            canvas_label(now->surface, (vec2){at.x, at.y - 7}, TEXT_SMALL, verdict_colors[verdict],
                         emerge_cover_verdict_name(verdict));
        }
    }
}

static void draw_choice(const battle *game, const frame *now, const fighter *soldier) {
    choice last;
    read_choice(game, soldier, &last);
    for (uint32_t i = 0; i < last.count; i++) {
        const emerge_cover_candidate *candidate = &last.candidates[i];
        draw_cover(now, find_cover(&game->level, candidate->cover), 2.5F,
                   verdict_colors[candidate->verdict]);
    }
    draw_reasons(game, now, &last, soldier->position);
}

static void draw_claims(const battle *game, const frame *now, const fighter *one) {
    emerge_claim claims[EMERGE_MAX_CLAIMS];
    uint32_t count = 0;
    uint32_t color = color_of(game, one);
    emerge_get_claims(game->world, one->id, claims, sizeof *claims, DEMO_COUNT(claims), &count);
    const cover_point *cover = find_cover(&game->level, count > 0 ? claims[0].spot : one->cover);
    if (cover) {
        draw_cover(now, cover, 5, color);
        canvas_line(now->surface, to_screen(&now->eye, shown_position(one, now->between)),
                    to_screen(&now->eye, nearest_along(cover, one->position)), 1,
                    with_alpha(color, 0.5F));
    }
}

void draw_covers(const battle *game, const frame *now, const fighter *selected) {
    for (uint32_t i = 0; i < game->level.cover_count; i++) {
        if (camera_sees(&now->eye, game->level.covers[i].position, 3)) {
            draw_cover(now, &game->level.covers[i], 1.5F, 0xffffff1c);
        }
    }
    if (selected) {
        draw_choice(game, now, selected);
    }
    for (int i = 0; i < game->fighter_count; i++) {
        if (game->fighters[i].is_alive) {
            draw_claims(game, now, &game->fighters[i]);
        }
    }
}

void draw_verdicts(const battle *game, canvas *surface, box *room, const fighter *selected) {
    unsigned counts[DEMO_COUNT(verdict_colors)] = {0};
    box area = take_room(room, 4 * 15);
    int shown = 0;
    choice last;
    read_choice(game, selected, &last);
    for (uint32_t i = 0; i < last.count; i++) {
        counts[last.candidates[i].verdict]++;
    }
    for (uint32_t verdict = EMERGE_COVER_OUTSCORED; verdict < DEMO_COUNT(counts); verdict++) {
        int row = shown / 2;
        vec2 at = {area.x + (float)(shown % 2) * area.width / 2, area.y + 15 * (float)row};
        if (counts[verdict] > 0) {
            canvas_text(surface, at, TEXT_SMALL, verdict_colors[verdict], "%u %s", counts[verdict],
                        emerge_cover_verdict_name(verdict));
            shown++;
        }
    }
}
