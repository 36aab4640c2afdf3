// Measures the ecosystem from the truth. Nothing here feeds back into the game.
#include "predators/rules/ecosystem.h"

#include <string.h>

enum {
    WINDOW = 10 * STEPS_PER_SECOND,
    SETTLING = 120 * STEPS_PER_SECOND // the founders are placed at random, and need time to herd
};

#define SHARP_TURN (30 * DEMO_DEGREES)
#define NEAR_PREDATOR 12.0F

static void add(mean *average, float value) {
    average->sum += (double)value;
    average->count++;
}

static const creature *nearest_of(const ecosystem *game, const creature *animal, species kind) {
    const creature *nearest = NULL;
    float least = INFINITY;
    for (const creature *other = game->creatures; other < game->creatures + game->creature_count;
         other++) {
        vec2 offset = vec2_sub(other->position, animal->position);
        if (other->kind == kind && other != animal && vec2_dot(offset, offset) < least) {
            least = vec2_dot(offset, offset);
            nearest = other;
        }
    }
    return nearest;
}

// Against the nearest predator there is, whether the prey has seen that one or not.
static void measure_flight(ecosystem *game, const creature *animal) {
    char path[128];
    CHECK(game, emerge_get_state_path(game->world, animal->id, path, sizeof path));
    const creature *threat =
        strcmp(path, "Prey/Flee") == 0 ? nearest_of(game, animal, PREDATOR) : NULL;
    if (threat && vec2_distance(threat->position, animal->position) < NEAR_PREDATOR) {
        vec2 away = vec2_unit(vec2_sub(animal->position, threat->position));
        add(&game->counts.flee_cosine,
            vec2_dot(away, vec2_unit(vec2_sub(animal->position, animal->previous))));
    }
}

// Of unit vectors. C libraries disagree on atan2f(), so this sums a series for an eighth of it.
static float angle_between(vec2 from, vec2 to) {
    vec2 turn = {vec2_dot(from, to), vec2_cross(from, to)};
    if (turn.x < 0 && fabsf(turn.y) < 1e-3F) {
        return turn.y < 0 ? -DEMO_PI : DEMO_PI;
    }
    for (int i = 0; i < 3; i++) {
        turn = vec2_unit((vec2){turn.x + 1, turn.y});
    }
    float yy = turn.y * turn.y;
    return 8 * turn.y * (1 + yy * (1.0F / 6 + yy * (3.0F / 40 + yy * 15 / 336)));
}

// Jitter is a sharp turn of the wanted heading straight after a sharp one the other way.
static void follow_track(ecosystem *game, creature *animal) {
    track *trail = &animal->trail;
    emerge_intent intent;
    CHECK(game, emerge_get_intent(game->world, animal->id, &intent, sizeof intent));
    vec2 heading = vec2_unit(vec2_of(intent.velocity));
    float turn = 0;
    if (vec2_dot(heading, heading) > 0 && vec2_dot(trail->heading, trail->heading) > 0) {
        turn = angle_between(trail->heading, heading);
        bool reverses = turn * trail->last_turn < 0 &&
                        lesser(fabsf(turn), fabsf(trail->last_turn)) > SHARP_TURN;
        add(&game->counts.jitter, reverses);
    }
    trail->heading = heading;
    trail->last_turn = turn;
    trail->turned += turn;
    trail->walked += vec2_distance(animal->position, animal->previous);
}

// Orbiting is a full turn within a window that ends near where it began.
static void close_window(ecosystem *game, creature *animal) {
    track *trail = &animal->trail;
    if (trail->walked > 5) {
        add(&game->counts.orbiting,
            fabsf(trail->turned) > 2 * DEMO_PI &&
                vec2_distance(animal->position, trail->start) < trail->walked / 4);
    }
    trail->start = animal->position;
    trail->turned = 0;
    trail->walked = 0;
}

// The mean distance to the nearest neighbour, over what random placing would give.
static void measure_herding(ecosystem *game) {
    float prey = (float)game->counts.alive[PREY];
    float sum = 0;
    for (const creature *animal = game->creatures; animal < game->creatures + game->creature_count;
         animal++) {
        if (animal->kind == PREY) {
            sum += vec2_distance(animal->position, nearest_of(game, animal, PREY)->position);
        }
    }
    add(&game->counts.clark_evans, sum / prey * 2 * sqrtf(prey / (float)game->open_cells));
}

void take_census(ecosystem *game) {
    census *counts = &game->counts;
    for (species kind = 0; kind < SPECIES_COUNT; kind++) {
        uint32_t alive = counts->alive[kind];
        counts->fewest[kind] =
            game->steps == 0 || alive < counts->fewest[kind] ? alive : counts->fewest[kind];
        counts->most[kind] = alive > counts->most[kind] ? alive : counts->most[kind];
    }
    for (uint32_t i = 0; i < game->creature_count; i++) {
        creature *animal = &game->creatures[i];
        follow_track(game, animal);
        if (animal->kind == PREY && game->steps % STEPS_PER_SECOND == 0) {
            measure_flight(game, animal);
        }
        if (game->steps % WINDOW == 0) {
            close_window(game, animal);
        }
    }
    if (game->steps % WINDOW == 0 && game->steps >= SETTLING && counts->alive[PREY] > 1) {
        measure_herding(game);
    }
}

double mean_trait(const ecosystem *game, species kind, trait which) {
    double sum = 0;
    for (uint32_t i = 0; i < game->creature_count; i++) {
        sum += game->creatures[i].kind == kind ? (double)game->creatures[i].traits[which] : 0;
    }
    return game->counts.alive[kind] ? sum / game->counts.alive[kind] : (double)NAN;
}

void sample_census(const void *context, demo_record *row) {
    static const char *const traits[SPECIES_COUNT][TRAIT_COUNT] = {
        {"prey_speed", "prey_range", "prey_view"},
        {"predator_speed", "predator_range", "predator_view"}};
    const ecosystem *game = context;
    uint32_t corpses_and_plants[2] = {0, 0};
    for (uint32_t i = 0; i < game->food_count; i++) {
        corpses_and_plants[game->foods[i].is_plant] += game->foods[i].id != EMERGE_NONE;
    }
    demo_record_count(row, "prey", game->counts.alive[PREY]);
    demo_record_count(row, "predators", game->counts.alive[PREDATOR]);
    demo_record_count(row, "plants", corpses_and_plants[1]);
    demo_record_count(row, "corpses", corpses_and_plants[0]);
    demo_record_count(row, "births", game->counts.births);
    demo_record_count(row, "kills", game->counts.kills);
    demo_record_count(row, "starved", game->counts.starved);
    demo_record_count(row, "aged", game->counts.aged);
    for (species kind = 0; kind < SPECIES_COUNT; kind++) {
        for (trait which = 0; which < TRAIT_COUNT; which++) {
            demo_record_real(row, traits[kind][which], mean_trait(game, kind, which));
        }
    }
}

// The library's hash covers minds, bodies and energies, and the game's stream all of its draws.
static void report_hash(const ecosystem *game, demo_record *result) {
    uint64_t hash = 0;
    CHECK(game, emerge_hash(game->world, &hash));
    demo_record_hash(result, hash ^ game->random);
}

void report_census(const void *context, demo_record *result) {
    const ecosystem *game = context;
    const census *counts = &game->counts;
    sample_census(game, result);
    demo_record_count(result, "fewest_prey", counts->fewest[PREY]);
    demo_record_count(result, "most_prey", counts->most[PREY]);
    demo_record_count(result, "fewest_predators", counts->fewest[PREDATOR]);
    demo_record_count(result, "most_predators", counts->most[PREDATOR]);
    demo_record_mean(result, "flee_cosine", counts->flee_cosine.sum, counts->flee_cosine.count);
    demo_record_mean(result, "jitter", counts->jitter.sum, counts->jitter.count);
    demo_record_mean(result, "orbiting", counts->orbiting.sum, counts->orbiting.count);
    demo_record_mean(result, "clark_evans", counts->clark_evans.sum, counts->clark_evans.count);
    report_hash(game, result);
}
