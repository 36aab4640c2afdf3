// The only way into a crewmate's record: its own place, and its own beliefs.
#include "deduction/rules/voyage.h"

#include <string.h>

static void note(const voyage *game, recollection *memory, const emerge_belief *belief) {
    int who = crewmate_of(game, belief->body);
    memory->last_seen[who][room_at(vec2_of(belief->position))] = game->clock;
    if (belief->tags & TAG_KILLER) {
        memory->killers |= 1U << who;
    }
    if (belief->tags & TAG_STRIKING) {
        memory->struck_at[who] = game->clock;
        memory->struck_in[who] = room_at(vec2_of(belief->position));
    }
}

static void remember(voyage *game, crewmate *mate) {
    emerge_belief beliefs[2 * MOST_CREW];
    uint32_t count = 0;
    if (!CHECK(game, emerge_get_beliefs(game->world, mate->id, beliefs, sizeof *beliefs,
                                        DEMO_COUNT(beliefs), &count))) {
        return;
    }
    mate->memory.last_seen[mate->memory.self][room_at(mate->position)] = game->clock;
    for (const emerge_belief *belief = beliefs; belief < beliefs + count; belief++) {
        if (belief->in_view && belief->age == 0 && belief->noticed && (belief->tags & TAG_CREW)) {
            note(game, &mate->memory, belief);
        }
    }
}

void remember_sights(voyage *game) {
    for (int i = 0; i < game->settings.crew && game->settings.memory > 0; i++) {
        if (game->crew[i].state == ALIVE) {
            remember(game, &game->crew[i]);
        }
    }
}

void close_the_case(recollection *memory) {
    memset(memory->last_seen, 0, sizeof memory->last_seen);
    memset(memory->struck_at, 0, sizeof memory->struck_at);
}
