#include "predators/rules/ecosystem.h"

static void give_body(ecosystem *game, uint32_t index) {
    food *item = &game->foods[index];
    emerge_body_desc desc;
    emerge_body_desc_init(&desc, sizeof desc);
    desc.position = vec3_of(item->position);
    desc.tags = item->is_plant ? TAG_PLANT : TAG_CORPSE;
    desc.radius = item->is_plant ? 0.3F : 0.5F;
    desc.height = 0.5F;
    desc.user_data = index;
    CHECK(game, emerge_body_create(game->world, &desc, &item->id));
}

void add_food(ecosystem *game, vec2 position, bool is_plant) {
    if (demo_reserve(&game->foods, &game->food_capacity, game->food_count + 1, sizeof(food),
                     game->error)) {
        game->foods[game->food_count] =
            (food){.position = position, .timer = game->settings.corpse_life, .is_plant = is_plant};
        give_body(game, game->food_count++);
    }
}

// Plants come first and never go, so only a corpse takes the place of one.
void use_up_food(ecosystem *game, uint32_t index) {
    food *item = &game->foods[index];
    CHECK(game, emerge_body_destroy(game->world, item->id));
    if (item->is_plant) {
        item->id = EMERGE_NONE;
        item->timer = game->settings.regrowth * random_between(&game->random, 0.5F, 1.5F);
    } else if (index < --game->food_count) {
        *item = game->foods[game->food_count];
        renumber(game, item->id, index);
    }
}

void age_food(ecosystem *game) {
    for (uint32_t i = game->food_count; i-- > 0;) {
        food *item = &game->foods[i];
        item->timer -= STEP;
        if (item->timer <= 0 && !item->is_plant) {
            use_up_food(game, i);
        } else if (item->timer <= 0 && !item->id) {
            give_body(game, i);
        }
    }
}
