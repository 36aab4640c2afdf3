// Draws the ecosystem. It only reads the game.
#ifndef DEMO_PREDATORS_VIEW_VIEW_H
#define DEMO_PREDATORS_VIEW_VIEW_H

#include "common/view/widgets.h"
#include "predators/rules/ecosystem.h"

enum {
    HISTORY = 600
};

#define PLANT_COLOR 0x69b34cffU
#define CORPSE_COLOR 0x9b8aa6ffU

// Numbers of each species over the whole run. When full, it keeps every other sample.
typedef struct history {
    uint32_t alive[HISTORY][SPECIES_COUNT];
    uint32_t count;
    uint32_t halvings;
} history;

typedef struct view_state {
    history past;
    emerge_id selected;
} view_state;

extern const demo_view ecosystem_view;

static inline uint32_t color_of_species(species kind) {
    return kind == PREY ? 0xf3e6c4ff : 0xff7a45ff;
}

static inline vec2 shown_position(const creature *animal, float between) {
    return vec2_mix(animal->previous, animal->position, between);
}

// `selected` may be NULL.
void draw_land(const ecosystem *game, const frame *now, const creature *selected);
void draw_panel(const ecosystem *game, const frame *now, const history *past,
                const creature *selected);

#endif
