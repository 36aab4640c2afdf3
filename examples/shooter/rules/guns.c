// The host actions of the trees: Shoot and Reload.
#include "shooter/rules/battle.h"

#define ON_TARGET 0.98F  // the cosine within which a gun points at its aim
#define SHOT_REACH 26.0F // metres that a shot is heard

enum {
    STEPS_PER_SHOT = STEPS_PER_SECOND / 5
};

void declare_guns(battle *game) {
    const emerge_port at = {"at", NULL, EMERGE_TYPE_POSITION, EMERGE_PORT_IN};
    CHECK(game, emerge_action_declare(game->world, "Shoot", &at, sizeof at, 1, &game->shoot));
    CHECK(game, emerge_action_declare(game->world, "Reload", NULL, 0, 0, &game->reload));
    CHECK(game, emerge_entry_declare(game->world, "ammo", EMERGE_TYPE_REAL));
    CHECK(game, emerge_entry_declare(game->world, "moving_spread", EMERGE_TYPE_REAL));
}

static void set_rounds(battle *game, fighter *one, int rounds) {
    double share = (double)rounds / game->settings.magazine;
    one->weapon.rounds = rounds;
    CHECK(game, emerge_set_real(game->world, one->id, "ammo", share));
}

static void shoot(battle *game, fighter *one, emerge_id ticket) {
    gun *weapon = &one->weapon;
    emerge_vec3 aim;
    if (weapon->rounds == 0 || weapon->reloaded_at || game->steps < weapon->ready_at ||
        !CHECK(game, emerge_get_position(game->world, ticket, "at", &aim)) ||
        vec2_dot(vec2_unit(vec2_sub(vec2_of(aim), one->position)), one->forward) < ON_TARGET) {
        return;
    }
    weapon->ready_at = game->steps + STEPS_PER_SHOT;
    set_rounds(game, one, weapon->rounds - 1);
    make_sound(game, one, SHOT_REACH);
    fire_bullet(game, one, aim);
}

// Once begun it goes on, even if its ticket is halted.
static void reload(battle *game, fighter *one, emerge_id ticket) {
    if (one->weapon.rounds == game->settings.magazine) {
        CHECK(game, emerge_ticket_finish(game->world, ticket, 1));
    } else if (!one->weapon.reloaded_at) {
        one->weapon.reloaded_at =
            game->steps + (uint32_t)(game->settings.reload * STEPS_PER_SECOND);
    }
}

static void work_gun(battle *game, fighter *one) {
    emerge_intent intent = {0};
    if (one->weapon.reloaded_at == game->steps) {
        one->weapon.reloaded_at = 0;
        set_rounds(game, one, game->settings.magazine);
    }
    CHECK(game, emerge_get_intent(game->world, one->id, &intent, sizeof intent));
    if (intent.action == game->shoot) {
        shoot(game, one, intent.ticket);
    } else if (intent.action == game->reload) {
        reload(game, one, intent.ticket);
    }
}

void work_guns(battle *game) {
    for (int i = 0; i < game->fighter_count; i++) {
        if (game->fighters[i].is_alive) {
            work_gun(game, &game->fighters[i]);
        }
    }
}
