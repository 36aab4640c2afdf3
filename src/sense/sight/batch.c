#include "sense/sight/batch.h"

#include "base/assert.h"
#include "base/buckets.h"

enum {
    LEAST_ROOM = EMERGE_MAX_BELIEFS + EMG_LOOK_TESTS,
    MOST_ROOM = 8192,
    SIGHTINGS_PER_LOOK = 4
};

void emg_batch_free(emg_sight_batch *batch, emg_memory *memory) {
    emg_free(memory, batch->looks.items);
    emg_free(memory, batch->sightings.items);
    emg_free(memory, batch->rays.items);
    emg_free(memory, batch->hits.items);
    emg_free(memory, batch->owners.items);
}

static uint64_t hash_with_point(uint64_t hash, emg_vec3 point) {
    uint32_t bits[3];
    memcpy(bits, &point, sizeof bits);
    return emg_scramble(emg_scramble(hash ^ ((uint64_t)bits[0] << 32 | bits[1])) + bits[2]);
}

// Only a backend gains from batches that are too large for the cache.
bool emg_batch_prepare(emg_sight_batch *batch, const emg_scene *scene) {
    const emg_grid *level = emg_terrain_level(scene->terrain);
    uint32_t bodies =
        scene->terrain->backend.cast ? scene->bodies->capacity / scene->lane_count : 0;
    uint32_t room = emg_at_most(LEAST_ROOM + 8 * bodies, MOST_ROOM);
    batch->room = room;
    batch->keeps_rays = level != NULL;
    batch->level_hash =
        level ? hash_with_point(emg_terrain_hash(scene->terrain), level->origin) : 0;
    return EMG_RESERVE(scene->memory, &batch->looks, room / SIGHTINGS_PER_LOOK) &&
           EMG_RESERVE(scene->memory, &batch->sightings, room) &&
           EMG_RESERVE(scene->memory, &batch->rays, room) &&
           EMG_RESERVE(scene->memory, &batch->hits, room) &&
           EMG_RESERVE(scene->memory, &batch->owners, room);
}

// Rays.

static uint64_t *kept_ray(const emg_sight_batch *batch, const emg_ray_owner *owner) {
    const uint32_t stride = 11;
    uint32_t body = batch->sightings.items[owner->sighting].test.body;
    return &batch->looks.items[owner->look]
                .kept->keys[(body + stride * owner->point) % EMG_KEPT_RAYS];
}

static void take_in(const emg_sight_batch *batch, const emg_ray_owner *owner, const emerge_ray *ray,
                    emerge_hit hit) {
    emg_eyes_take_in(&batch->looks.items[owner->look].eyes,
                     &batch->sightings.items[owner->sighting].test, owner->point, ray, hit);
}

static void cast(emg_sight_batch *batch) {
    const emg_observer *any = &batch->looks.items[0].observer;
    const char *fault = emg_terrain_cast(any->scene->terrain, batch->rays.items, batch->hits.items,
                                         batch->rays.count);
    any->lane->rays += batch->rays.count;
    for (uint32_t i = 0; i < batch->rays.count; i++) {
        const emg_ray_owner *owner = &batch->owners.items[i];
        const emerge_hit hit = batch->hits.items[i];
        take_in(batch, owner, &batch->rays.items[i], hit);
        if (batch->keeps_rays) {
            *kept_ray(batch, owner) = owner->key | (hit.distance < batch->rays.items[i].length);
        } else if (fault && hit.distance == 0 && hit.transmission == 0) {
            batch->looks.items[owner->look].fault = fault;
        }
    }
    batch->rays.count = 0;
}

static void aim(emg_sight_batch *batch, emg_ray_owner owner) {
    const emg_eyes *eyes = &batch->looks.items[owner.look].eyes;
    const emg_sight_test *test = &batch->sightings.items[owner.sighting].test;
    const emg_vec3 point = emg_eyes_point(eyes, test, owner.point);
    batch->unspent--;
    if (batch->keeps_rays) {
        owner.key = hash_with_point(hash_with_point(batch->level_hash, eyes->position), point) << 1;
        uint64_t difference = *kept_ray(batch, &owner) ^ owner.key;
        if (difference <= 1) {
            const emerge_ray ray = emg_eyes_ray(eyes, test, point);
            take_in(batch, &owner, &ray, (emerge_hit){difference ? 0 : ray.length, 1});
            return;
        }
    }
    if (batch->rays.count == batch->room) {
        cast(batch);
    }
    batch->owners.items[batch->rays.count] = owner;
    batch->rays.items[batch->rays.count++] = emg_eyes_ray(eyes, test, point);
}

// The first round goes to the chests, and the second to the other points of those that are hidden.
static void trace(emg_sight_batch *batch, bool at_chests) {
    uint16_t sighting = 0;
    for (uint32_t look = 0; look < batch->looks.count; look++) {
        const emg_batched_look *own = &batch->looks.items[look];
        const uint32_t end = at_chests ? 1 : own->eyes.desc->points;
        for (; sighting < own->end; sighting++) {
            const emg_sighting *seen = &batch->sightings.items[sighting];
            bool needs_rays = !seen->has_left && (at_chests || !emg_test_shows(&seen->test));
            for (uint32_t point = !at_chests; needs_rays && point < end; point++) {
                aim(batch, (emg_ray_owner){0, (uint16_t)look, sighting, point});
            }
        }
    }
    cast(batch);
}

// Looks.

void emg_batch_flush(emg_sight_batch *batch, int64_t *budget) {
    if (batch->looks.count == 0) {
        return;
    }
    trace(batch, true);
    trace(batch, false);
    uint32_t first = 0;
    for (const emg_batched_look *look = batch->looks.items; look < EMG_END(&batch->looks);
         first = look++->end) {
        if (look->fault) {
            EMG_FAULT(look->observer.learner.events, look->observer.learner.agent, "%s",
                      look->fault);
        }
        emg_learn_by_sight(&look->eyes, look->schedule, batch->sightings.items + first,
                           look->end - first);
    }
    EMG_ASSERT(batch->unspent >= 0);
    *budget += batch->unspent;
    batch->unspent = 0;
    batch->looks.count = 0;
    batch->sightings.count = 0;
}

void emg_batch_open(emg_sight_batch *batch, const emg_eyes *eyes, emg_sight_schedule *schedule,
                    emg_kept_rays *kept, int64_t *budget) {
    uint32_t most = eyes->observer->knowledge->beliefs.count + EMG_LOOK_TESTS;
    if (batch->sightings.count + most > batch->room ||
        batch->looks.count == batch->room / SIGHTINGS_PER_LOOK) {
        emg_batch_flush(batch, budget);
    }
    emg_batched_look *look = &batch->looks.items[batch->looks.count++];
    *look =
        (emg_batched_look){*eyes->observer, *eyes, schedule, kept, NULL, batch->sightings.count};
    look->eyes.observer = &look->observer;
}

void emg_batch_add(emg_sight_batch *batch, const emg_sighting *sighting, int64_t *budget) {
    emg_batched_look *look = &batch->looks.items[batch->looks.count - 1];
    uint32_t rays = sighting->has_left ? 0 : look->eyes.desc->points;
    EMG_ASSERT(batch->sightings.count < batch->room);
    batch->sightings.items[batch->sightings.count++] = *sighting;
    look->end = batch->sightings.count;
    batch->unspent += rays;
    *budget -= rays;
}
