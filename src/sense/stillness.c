#include "sense/stillness.h"

#include "base/buckets.h"

#define CELL 4.0F
// This covers the rounding of coordinates far from the origin.
#define SLACK 0.25F

enum {
    CELLS_PER_BODY = 4,
    WIDEST_PATCH = 8 // in cells
};

void emg_stillness_free(emg_stillness *stillness, emg_memory *memory) {
    emg_free(memory, stillness->imprints.items);
    emg_free(memory, stillness->cells.items);
}

typedef emg_still_patch patch;

static inline patch patch_of(emg_vec3 centre, float radius) {
    uint32_t column = emg_cells_along(centre.x - radius, CELL);
    uint32_t row = emg_cells_along(centre.y - radius, CELL);
    return (patch){column, row, emg_cells_along(centre.x + radius, CELL) - column,
                   emg_cells_along(centre.y + radius, CELL) - row};
}

static inline emg_moment *cell_at(const emg_stillness *stillness, uint32_t column, uint32_t row) {
    const uint32_t last = stillness->side - 1;
    return &stillness->cells.items[(row & last) * stillness->side + (column & last)];
}

static void stir(emg_stillness *stillness, const emg_imprint *imprint) {
    if (!imprint->id) {
        return;
    }
    const patch at = patch_of(imprint->position, imprint->radius);
    if ((at.across | at.along) >= WIDEST_PATCH) {
        stillness->all_stirred_at = stillness->now;
        return;
    }
    for (uint32_t y = 0; y <= at.along; y++) {
        for (uint32_t x = 0; x <= at.across; x++) {
            *cell_at(stillness, at.column + x, at.row + y) = stillness->now;
        }
    }
}

static emg_imprint imprint_of(const emg_bodies *bodies, uint32_t slot) {
    const emerge_id id = slot < bodies->pool.ids.count ? emg_pool_at(&bodies->pool, slot) : 0;
    if (!id) {
        return (emg_imprint){0};
    }
    const emg_body *body = &bodies->items[slot];
    return (emg_imprint){id,
                         body->tags,
                         body->avoidance.priority,
                         body->position,
                         body->forward,
                         body->gaze,
                         body->velocity,
                         body->avoidance.preferred_velocity,
                         body->radius,
                         body->height,
                         body->stance,
                         body->hidden_from,
                         body->team,
                         body->apparent_team,
                         body->avoidance.mode,
                         body->avoidance.has_gathered};
}

// The bits are compared, since the sign of a zero can reach an intent.
static bool are_alike(const emg_imprint *a, const emg_imprint *b) {
    uint64_t words[2][sizeof *a / sizeof(uint64_t)];
    uint64_t difference = 0;
    memcpy(words[0], a, sizeof *a);
    memcpy(words[1], b, sizeof *b);
    for (uint32_t i = 0; i < EMG_COUNT_OF(words[0]); i++) {
        difference |= words[0][i] ^ words[1][i];
    }
    return difference == 0;
}

static uint64_t setting_of(const emg_scene *scene) {
    const emg_grid *level = emg_terrain_level(scene->terrain);
    uint64_t hash =
        level ? emg_terrain_hash(scene->terrain)
              : scene->terrain->features->closed_digest + (scene->terrain->backend.cast != NULL);
    for (uint32_t i = 0; i < scene->teams->rules.count; i++) {
        const emg_attitude_rule *rule = &scene->teams->rules.items[i];
        hash = emg_hash_add(hash, rule->subject << 8 | rule->attitude);
    }
    return hash;
}

static bool make_room(emg_stillness *stillness, const emg_scene *scene) {
    const uint32_t slots = scene->bodies->pool.ids.count;
    uint32_t side = stillness->side ? stillness->side : WIDEST_PATCH;
    while ((uint64_t)side * side < (uint64_t)CELLS_PER_BODY * scene->bodies->capacity) {
        side *= 2;
    }
    if (!EMG_RESERVE(scene->memory, &stillness->imprints, scene->bodies->capacity) ||
        !EMG_RESERVE(scene->memory, &stillness->cells, (size_t)side * side)) {
        return false;
    }
    if (side != stillness->side) {
        memset(stillness->cells.items, 0, (size_t)side * side * sizeof(emg_moment));
        stillness->side = side;
        stillness->all_stirred_at = stillness->now + 1;
    }
    while (stillness->imprints.count < slots) {
        stillness->imprints.items[stillness->imprints.count++] = (emg_imprint){0};
    }
    return true;
}

static inline void renew_imprint(emg_stillness *stillness, const emg_bodies *bodies,
                                 uint32_t slot) {
    emg_imprint *old = &stillness->imprints.items[slot];
    const emg_imprint imprint = imprint_of(bodies, slot);
    if (!are_alike(old, &imprint)) {
        if (old->id && (old->id != imprint.id || old->hidden_from != imprint.hidden_from)) {
            stillness->vanished = stillness->vanished_at < stillness->now ? 0 : stillness->vanished;
            stillness->vanished |= UINT64_C(1) << slot % 64;
            stillness->vanished_at = stillness->now;
        }
        stir(stillness, old);
        stir(stillness, &imprint);
        *old = imprint;
    }
}

bool emg_stillness_update(emg_stillness *stillness, const emg_scene *scene) {
    const uint64_t setting = setting_of(scene);
    if (!make_room(stillness, scene)) {
        return false;
    }
    stillness->now++;
    if (setting != stillness->setting) {
        stillness->setting = setting;
        stillness->all_stirred_at = stillness->now;
    }
    uint32_t survivors = 0;
    EMG_EACH_LIVING (slot, &scene->bodies->pool) {
        survivors += stillness->imprints.items[slot].id != EMERGE_NONE;
        renew_imprint(stillness, scene->bodies, slot);
    }
    // Empty slots are visited only when a body has gone.
    for (uint32_t slot = 0; survivors < stillness->living && slot < stillness->imprints.count;
         slot++) {
        renew_imprint(stillness, scene->bodies, slot);
    }
    stillness->living = emg_pool_living(&scene->bodies->pool);
    stillness->imprints.count = scene->bodies->pool.ids.count;
    return true;
}

static bool is_still(const emg_stillness *stillness, patch at, emg_moment since) {
    for (uint32_t y = 0; y <= at.along; y++) {
        for (uint32_t x = 0; x <= at.across; x++) {
            if (*cell_at(stillness, at.column + x, at.row + y) > since) {
                return false;
            }
        }
    }
    return since >= stillness->all_stirred_at;
}

// An agent that is walking has stirred its own cell, so there is no need to look.
bool emg_is_still(const emg_stillness *stillness, const emg_observer *observer, float reach,
                  emg_moment since) {
    const emg_vec3 velocity = observer->body->velocity;
    if (since == stillness->now) {
        return true;
    }
    if (since == EMG_NEVER || velocity.x != 0 || observer->knowledge->attitudes.count > 0) {
        return false;
    }
    const patch at = patch_of(observer->body->position, reach + SLACK);
    return (at.across | at.along) < WIDEST_PATCH && is_still(stillness, at, since);
}

bool emg_begin_quiet(const emg_stillness *stillness, emg_vec3 centre, emg_quiet *quiet) {
    quiet->since = stillness->now;
    quiet->patch = patch_of(centre, quiet->reach + SLACK);
    return (quiet->patch.across | quiet->patch.along) < WIDEST_PATCH;
}

bool emg_stays_quiet(const emg_stillness *stillness, const emg_quiet *quiet) {
    return is_still(stillness, quiet->patch, quiet->since) &&
           !(stillness->vanished_at > quiet->since && (stillness->vanished & quiet->in_sight));
}
