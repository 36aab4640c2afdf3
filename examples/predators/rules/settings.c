#include "predators/rules/settings.h"

_Static_assert(sizeof(ecosystem_settings) <= sizeof(demo_settings), "the settings must fit");

#define REAL(field, ...) DEMO_REAL(ecosystem_settings, #field, field, __VA_ARGS__)
#define WHOLE(field, ...) DEMO_WHOLE(ecosystem_settings, #field, field, __VA_ARGS__)
#define BOTH(field, prey, predator, ...)                                                           \
    DEMO_REAL(ecosystem_settings, "prey_" #field, of[PREY].field, prey, __VA_ARGS__),              \
        DEMO_REAL(ecosystem_settings, "predator_" #field, of[PREDATOR].field, predator,            \
                  __VA_ARGS__)

const demo_setting ecosystem_setting_table[] = {
    WHOLE(size, 256, 16, 2048, "metres along the side of the default world"),
    REAL(rocks, 0.03, 0, 0.3, "the share of the default world that is rock"),
    WHOLE(least_ground, 40000, 0, 1000000,
          "square metres; a map with less open ground is enlarged"),
    WHOLE(senses, 1, 0, 1, "0 leaves every animal blind and deaf"),
    WHOLE(selection, 1, 0, 1, "0 lets traits be inherited but have no effect"),
    REAL(herding, 2, 0, 10, "the cohesion of a herd; with 0, prey ignore each other"),
    REAL(shyness, 0.3, 0, 10, "how hard the members of a herd keep 2 m apart"),
    REAL(mutation, 0.05, 0, 1, "the standard deviation that a birth adds to each trait"),
    REAL(memory, 1, 0.01, 100, "the half-life of heading memory, in seconds"),
    REAL(walk, 1.5, 0, 20, "walking speed, in metres a second"),
    REAL(plant_density, 0.03, 0, 1, "plants to the square metre"),
    REAL(plant_energy, 30, 0, 1000, "the energy in a plant"),
    REAL(regrowth, 100, 0.1, 10000, "the mean seconds until a plant is back"),
    REAL(corpse_energy, 30, 0, 1000, "the energy in a corpse"),
    REAL(corpse_life, 90, 0, 10000, "seconds until a corpse is gone"),
    REAL(bite, 0.55, 0, 1, "the share of full health that a bite takes"),
    BOTH(density, 0.004, 0.0005, 0, 0.2, "animals to the square metre at the start"),
    BOTH(store, 100, 400, 1, 10000, "the energy that it can hold"),
    BOTH(range, 10, 12, 0, 100, "how far it sees, in metres"),
    BOTH(view, 240, 120, 1, 360, "its field of view, in degrees"),
    BOTH(sprint, 6, 5.5, 0, 20, "its top speed, in metres a second"),
    BOTH(stamina, 5, 6, 0.1, 1000, "seconds that it can sprint"),
    BOTH(frailty, 0.4, 0, 0, 1, "the share of its top speed that an empty store takes"),
    BOTH(life, 300, 900, 1, 1e6, "the mean seconds until it dies of age"),
    BOTH(maturity, 20, 40, 0, 1e6, "seconds until it is an adult"),
    BOTH(cooldown, 25, 180, 0, 1e6, "seconds between its young"),
    BOTH(call, 30, 80, 0, 1000, "how far its mating call carries, in metres"),
    {0},
};
