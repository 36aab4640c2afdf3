// The player under a human's control.
#include "shooter/rules/battle.h"

#define COVER_REACH 2.5F   // metres from which cover can be taken
#define IN_COVER 0.9F      // metres within which the player is using it
#define CROUCHED_PACE 0.5F // of the running speed
#define OVER_LOW_WALLS 1.5F

static fighter *player_of(battle *game) {
    return &game->fighters[game->settings.soldiers];
}

static float distance_to_cover(const cover_point *cover, vec2 position) {
    return vec2_distance(nearest_along(cover, position), position);
}

// The one that it is in, or else the nearest. NULL if it wants none, or none is near.
static const cover_point *wanted_cover(battle *game) {
    const fighter *player = player_of(game);
    const cover_point *held = find_cover(&game->level, player->cover);
    const cover_point *nearest = NULL;
    float least = COVER_REACH;
    if (!game->input.take_cover || held) {
        return game->input.take_cover ? held : NULL;
    }
    for (uint32_t i = 0; i < game->level.cover_count; i++) {
        const cover_point *cover = &game->level.covers[i];
        float distance = distance_to_cover(cover, player->position);
        bool is_behind =
            vec2_dot(vec2_sub(player->position, cover->position), cover->facing) < 0.5F;
        if (is_behind && distance < least) {
            least = distance;
            nearest = cover;
        }
    }
    return nearest;
}

// In cover the keys slide it along the wall, and lean it a step past either end.
static vec2 pull_toward(const cover_point *cover, vec2 position, vec2 move) {
    const float lean = 0.8F;
    const float stiffness = 2;
    vec2 along = vec2_left(cover->facing);
    vec2 goal =
        vec2_add(nearest_along(cover, position), vec2_scale(along, lean * vec2_dot(move, along)));
    vec2 pull = vec2_scale(vec2_sub(goal, position), stiffness);
    return vec2_length(pull) > 1 ? vec2_unit(pull) : pull;
}

static uint32_t follow_controls(void *context, emerge_world *world, emerge_call *call) {
    battle *game = context;
    const controls *input = &game->input;
    const fighter *player = player_of(game);
    const cover_point *cover = wanted_cover(game);
    bool crouches = player->cover ? !input->fire : input->crouch;
    vec2 move = vec2_unit(input->move);
    move = cover ? pull_toward(cover, player->position, move) : move;
    float speed = game->settings.speed * (crouches ? CROUCHED_PACE : 1);
    emerge_vec3 velocity = vec3_of(vec2_scale(move, speed));
    emerge_vec3 aim = vec3_of(input->aim);
    uint32_t stance = crouches ? EMERGE_STANCE_CROUCH : EMERGE_STANCE_STAND;
    CHECK(game, emerge_call_move(world, call->id, &velocity));
    CHECK(game, emerge_call_look_at(world, call->id, &aim));
    CHECK(game, emerge_call_take_stance(world, call->id, stance));
    return EMERGE_RUNNING;
}

void declare_controls(battle *game) {
    emerge_node_desc desc;
    emerge_node_desc_init(&desc, sizeof desc);
    desc.context = game;
    desc.tick = follow_controls;
    CHECK(game, emerge_node_declare(game->world, "FollowControls", &desc));
    CHECK(game, emerge_entry_declare(game->world, "wants_fire", EMERGE_TYPE_BOOLEAN));
    CHECK(game, emerge_entry_declare(game->world, "wants_reload", EMERGE_TYPE_BOOLEAN));
    CHECK(game, emerge_entry_declare(game->world, "crosshair", EMERGE_TYPE_POSITION));
}

bool steer_player(battle *game, controls input) {
    const fighter *player = player_of(game);
    emerge_id tree;
    if (game->settings.against_bots || game->settings.player != HUMAN || !player->is_alive) {
        return false;
    }
    if (game->player != HUMAN && CHECK(game, emerge_tree_find(game->world, "Human", &tree))) {
        game->player = HUMAN;
        CHECK(game, emerge_agent_set_brain(game->world, player->id, tree));
    }
    game->input = input;
    return true;
}

// A pointer has no height, so it takes that of what shows of a soldier in its line.
static emerge_vec3 crosshair_of(battle *game, const fighter *player) {
    vec2 aim = game->input.aim;
    vec2 heading = vec2_unit(vec2_sub(aim, player->position));
    for (int i = 0; i < game->settings.soldiers; i++) {
        vec2 offset = vec2_sub(game->fighters[i].position, player->position);
        float distance = vec2_dot(offset, heading);
        emerge_belief seen;
        if (distance > 0 && fabsf(vec2_cross(heading, offset)) < 2 * BODY_RADIUS &&
            find_in_view(game, player, &game->fighters[i], &seen)) {
            aim = vec2_add(player->position, vec2_scale(heading, distance));
            return (emerge_vec3){aim.x, aim.y, seen.point.z};
        }
    }
    aim = vec2_add(player->position, vec2_scale(heading, game->settings.range));
    return (emerge_vec3){aim.x, aim.y, OVER_LOW_WALLS};
}

void apply_controls(battle *game) {
    const fighter *player = player_of(game);
    const cover_point *cover = wanted_cover(game);
    bool is_in_cover = cover && distance_to_cover(cover, player->position) < IN_COVER;
    bool must_rise = is_in_cover && player->crouches;
    emerge_vec3 crosshair = crosshair_of(game, player);
    emerge_world *world = game->world;
    CHECK(game, emerge_body_set_cover(world, player->id, is_in_cover ? cover->id : EMERGE_NONE));
    CHECK(game,
          emerge_set_boolean(world, player->id, "wants_fire", game->input.fire && !must_rise));
    CHECK(game, emerge_set_boolean(world, player->id, "wants_reload", game->input.reload));
    CHECK(game, emerge_set_position(world, player->id, "crosshair", &crosshair));
}
