// The host actions of the trees: Eat, Bite and Mate.
#include "predators/rules/ecosystem.h"

#define CHILD_ENERGY 0.35
#define CRY_LOUDNESS 15.0F

void declare_actions(ecosystem *game) {
    CHECK(game, emerge_action_declare(game->world, "Eat", NULL, 0, 0, &game->eat));
    CHECK(game, emerge_action_declare(game->world, "Bite", NULL, 0, 0, &game->bite));
    CHECK(game, emerge_action_declare(game->world, "Mate", NULL, 0, 0, NULL));
}

static bool is_in_reach(const creature *animal, vec2 place, float slack) {
    return vec2_distance(animal->position, place) <= REACH * slack;
}

static bool eat(ecosystem *game, creature *eater, emerge_id target) {
    int64_t index = index_of(game, target, eater->kind == PREY ? TAG_PLANT : TAG_CORPSE);
    if (index < 0 || !is_in_reach(eater, game->foods[index].position, 1.5F)) {
        return false;
    }
    float energy = eater->kind == PREY ? game->settings.plant_energy : game->settings.corpse_energy;
    eater->energy += (double)(energy / game->settings.of[eater->kind].store);
    eater->energy = eater->energy < 1 ? eater->energy : 1;
    use_up_food(game, (uint32_t)index);
    return true;
}

static bool bite(ecosystem *game, const creature *biter, creature *victim) {
    if (!victim || victim->health <= 0 || !is_in_reach(biter, victim->position, 1.5F)) {
        return false;
    }
    victim->health = greater(victim->health - game->settings.bite, 0);
    victim->since_hit = 0;
    emerge_sound blow = {.maker = biter->id,
                         .tags = TAG_BITE,
                         .position = vec3_of(biter->position),
                         .loudness = game->settings.bite};
    CHECK(game, emerge_report_damage(game->world, victim->id, &blow, sizeof blow));
    emit_sound(game, victim, TAG_CRY, CRY_LOUDNESS);
    return true;
}

// The partner need not stand still, so it may have walked on a little.
static bool mate(ecosystem *game, creature *parent, const creature *partner) {
    if (!partner || partner->kind != parent->kind || !partner->adult || !parent->ready ||
        !is_in_reach(parent, partner->position, 2)) {
        return false;
    }
    creature child = {.kind = parent->kind,
                      .energy = CHILD_ENERGY,
                      .position = parent->position,
                      .generation = parent->generation + 1};
    for (trait which = 0; which < TRAIT_COUNT; which++) {
        float inherited = (random_below(&game->random, 2) ? parent : partner)->traits[which];
        float mutated = inherited + game->settings.mutation * random_bell(&game->random);
        child.traits[which] = clamp(mutated, 0.1F, 5);
    }
    parent->energy -= CHILD_ENERGY;
    parent->since_birth_given = 0;
    game->counts.births++;
    add_creature(game, child);
    return true;
}

static float duration_of(const ecosystem *game, const creature *actor, emerge_id action) {
    if (action == game->eat) {
        return actor->kind == PREY ? 0.5F : 2;
    }
    return action == game->bite ? 0.4F : 0.5F;
}

static bool perform(ecosystem *game, creature *actor, const emerge_ticket *ticket) {
    if (ticket->action == game->eat) {
        return eat(game, actor, ticket->target);
    }
    creature *other = find_creature(game, ticket->target);
    return ticket->action == game->bite ? bite(game, actor, other) : mate(game, actor, other);
}

void perform_actions(ecosystem *game) {
    emerge_world *world = game->world;
    uint32_t count = game->creature_count; // these trees hold one ticket at a time
    emerge_ticket *tickets = borrow_records(game, count, sizeof *tickets);
    if (!tickets || !CHECK(game, emerge_get_tickets(world, EMERGE_NONE, tickets, sizeof *tickets,
                                                    count, &count))) {
        return;
    }
    for (const emerge_ticket *ticket = tickets; ticket < tickets + count; ticket++) {
        creature *actor = find_creature(game, ticket->agent);
        if (ticket->age + STEP / 2 >= duration_of(game, actor, ticket->action)) {
            bool succeeded = actor->health > 0 && perform(game, actor, ticket);
            CHECK(game, emerge_ticket_finish(world, ticket->id, succeeded));
        }
    }
}
