// These are the settings that the soldiers of a war can be given.
#include "bench/common/war.h"
#include "common/run.h"
#include "shooter/rules/battle.h"

war_kit war_default_kit(void) {
    emerge_world *world = NULL; // These calls need none, but OK() names one.
    war_kit kit;
    OK(emerge_hivemind_desc_init(&kit.hivemind, sizeof kit.hivemind));
    OK(emerge_agent_desc_init(&kit.agent, sizeof kit.agent));
    OK(emerge_sight_desc_init(&kit.sight, sizeof kit.sight));
    OK(emerge_hearing_desc_init(&kit.hearing, sizeof kit.hearing));
    OK(emerge_proximity_desc_init(&kit.proximity, sizeof kit.proximity));
    return kit;
}

war_kit war_shooter_kit(void) {
    demo_options options;
    demo_error error = {0};
    war_kit kit;
    assert_true(demo_options_parse(&options, &battle_game, (const char *const[]){NULL}, &error));
    battle *game = battle_game.create(&options.setup, &error);
    emerge_world *world = game->world;
    emerge_id soldier = game->fighters[0].id;
    OK(emerge_agent_get(world, soldier, &kit.agent, sizeof kit.agent));
    OK(emerge_sight_get(world, soldier, &kit.sight, sizeof kit.sight));
    OK(emerge_hearing_get(world, soldier, &kit.hearing, sizeof kit.hearing));
    OK(emerge_proximity_get(world, soldier, &kit.proximity, sizeof kit.proximity));
    OK(emerge_hivemind_get(world, game->hiveminds[SQUAD], &kit.hivemind, sizeof kit.hivemind));
    battle_game.destroy(game);
    return kit;
}
