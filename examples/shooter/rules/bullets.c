// Where a shot goes, and what it hits. It flies at once, and in three dimensions.
#include "shooter/rules/battle.h"

#define BULLET_RANGE 40.0F

typedef struct line {
    emerge_vec3 from;
    vec2 heading;
    float slope;
    float length; // over the ground, as are all distances here
} line;

typedef struct impact {
    float distance;
    fighter *victim; // or NULL
} impact;

static line line_to(const fighter *shooter, emerge_vec3 aim) {
    emerge_vec3 from = eyes_of(shooter);
    vec2 offset = vec2_sub(vec2_of(aim), shooter->position);
    float length = vec2_length(offset);
    if (length < 0.01F) {
        return (line){from, shooter->forward, 0, length};
    }
    return (line){from, vec2_unit(offset), (aim.z - from.z) / length, length};
}

static float distance_to_wall(battle *game, line path) {
    float level = 1 / sqrtf(1 + path.slope * path.slope);
    emerge_ray ray = {
        .origin = path.from,
        .direction = {path.heading.x * level, path.heading.y * level, path.slope * level},
        .length = path.length / level,
        .channel = EMERGE_CHANNEL_FIRE};
    emerge_hit hit = {0};
    CHECK(game, emerge_cast_rays(game->world, &ray, sizeof ray, &hit, sizeof hit, 1));
    return hit.distance < ray.length ? hit.distance * level : path.length;
}

bool has_clear_line(battle *game, const fighter *shooter, emerge_vec3 aim) {
    const line path = line_to(shooter, aim);
    return path.length < 0.01F || distance_to_wall(game, path) >= path.length;
}

// Infinite for a miss.
static float distance_to_body(line path, const fighter *one) {
    vec2 offset = vec2_sub(one->position, vec2_of(path.from));
    float distance = vec2_dot(offset, path.heading);
    float height = path.from.z + path.slope * distance;
    bool hits = distance > 0 && fabsf(vec2_cross(path.heading, offset)) < BODY_RADIUS &&
                height >= 0 && height <= height_of(one);
    return hits ? distance : INFINITY;
}

static impact trace(battle *game, const fighter *shooter, line path) {
    impact first = {distance_to_wall(game, path), NULL};
    for (fighter *one = game->fighters; one < game->fighters + game->fighter_count; one++) {
        float distance = distance_to_body(path, one);
        if (one->is_alive && one != shooter && distance < first.distance) {
            first = (impact){distance, one};
        }
    }
    return first;
}

// Aim trails a target that it sees moving, which is what makes strafing worth while.
static emerge_vec3 lag_behind(const battle *game, const fighter *shooter, emerge_vec3 aim) {
    for (int i = 0; i < game->fighter_count; i++) {
        emerge_belief seen;
        if (find_in_view(game, shooter, &game->fighters[i], &seen) &&
            vec2_distance(vec2_of(seen.point), vec2_of(aim)) < BODY_RADIUS) {
            vec2 lag = vec2_scale(vec2_of(seen.velocity), game->settings.aim_lag);
            return (emerge_vec3){aim.x - lag.x, aim.y - lag.y, aim.z};
        }
    }
    return aim;
}

static line scatter(battle *game, const fighter *shooter, line path) {
    const battle_settings *settings = &game->settings;
    float pace = vec2_length(shooter->velocity) / settings->speed;
    float spread = (settings->spread + pace * settings->moving_spread) * DEMO_DEGREES;
    path.heading = vec2_rotate(path.heading, vec2_at_angle(spread * random_bell(&game->random)));
    path.slope += spread * random_bell(&game->random);
    path.length = BULLET_RANGE;
    return path;
}

static void strike(battle *game, const fighter *shooter, fighter *victim, vec2 heading) {
    uint64_t *counts = game->books.sums.counts;
    wound(game, victim, sound_of(shooter, (float)game->settings.damage));
    if (victim->team == SQUAD) {
        counts[FRIENDLY_HITS] += shooter->team == SQUAD;
        counts[HITS_FROM_BEHIND] +=
            shooter->team != SQUAD && vec2_dot(heading, victim->forward) > 0;
    }
}

// What a soldier's shot would have met on the way to its aim, had it flown true.
static void audit_aim(battle *game, const fighter *soldier, line meant) {
    uint64_t *counts = game->books.sums.counts;
    impact first = trace(game, soldier, meant);
    counts[SHOTS]++;
    counts[SHOTS_AT_WALLS] += !first.victim && first.distance < meant.length;
    counts[SHOTS_AT_ALLIES] += first.victim && first.victim->team == SQUAD;
}

void fire_bullet(battle *game, fighter *shooter, emerge_vec3 aim) {
    if (shooter->team == SQUAD) {
        audit_aim(game, shooter, line_to(shooter, aim));
    }
    line path = scatter(game, shooter, line_to(shooter, lag_behind(game, shooter, aim)));
    impact first = trace(game, shooter, path);
    vec2 end = vec2_add(shooter->position, vec2_scale(path.heading, first.distance));
    shooter->weapon.last = (shot){game->steps, shooter->position, end, first.victim != NULL};
    if (first.victim) {
        strike(game, shooter, first.victim, path.heading);
    }
}
