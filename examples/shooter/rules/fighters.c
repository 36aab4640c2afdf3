// Bodies, senses and hiveminds. Both sides get the same, and differ only in their trees.
#include "shooter/rules/battle.h"

#define TURN_RATE 9.0F      // radians a second
#define ACCELERATION 30.0F  // metres a second squared
#define QUIET_SPEED 3.2F    // above which footsteps are heard
#define FOOTSTEP_REACH 7.0F // metres

const char *const role_names[] = {"RIFLEMAN", "GRENADIER", "SNIPER", "ROOKIE"};

void declare_fighters(battle *game) {
    for (int i = 0; i < ROLES; i++) {
        CHECK(game, emerge_enum_declare(game->world, role_names[i], i));
    }
    CHECK(game, emerge_enum_declare(game->world, "DEAD", TAG_DEAD));
    CHECK(game, emerge_entry_declare(game->world, "role", EMERGE_TYPE_INTEGER));
    CHECK(game, emerge_entry_declare(game->world, "health", EMERGE_TYPE_REAL));
    CHECK(game, emerge_entry_declare(game->world, "leader", EMERGE_TYPE_HANDLE));
}

static void form_hivemind(battle *game, side team) {
    const battle_settings *settings = &game->settings;
    emerge_hivemind_desc desc;
    emerge_hivemind_desc_init(&desc, sizeof desc);
    desc.share_delay = settings->share_delay;
    desc.harmless_tags = TAG_DEAD;
    desc.alarming_tags &= ~(uint64_t)TAG_GRENADE;
    desc.grace = settings->grace;
    desc.cover_sight = (uint32_t)settings->cover_sight;
    desc.combat_time = settings->combat_time;
    desc.search_time = settings->search_time;
    desc.search_speed = settings->speed;
    CHECK(game, emerge_hivemind_create(game->world, &desc, &game->hiveminds[team]));
}

static void give_senses(battle *game, emerge_id agent) {
    emerge_sight_desc eyes;
    emerge_sight_desc_init(&eyes, sizeof eyes);
    eyes.range = game->settings.range;
    eyes.field_of_view = lesser(game->settings.view * DEMO_DEGREES, 2 * DEMO_PI);
    eyes.near_range = 1.5F;
    eyes.notice_time = 0.8F;
    eyes.ignores_friends = 1;
    CHECK(game, emerge_sight_create(game->world, agent, &eyes, NULL));
    CHECK(game, emerge_hearing_create(game->world, agent, NULL, NULL));
    CHECK(game, emerge_proximity_create(game->world, agent, NULL, NULL));
}

static void create_agent(battle *game, fighter *one, const char *tree) {
    emerge_agent_desc desc;
    emerge_agent_desc_init(&desc, sizeof desc);
    desc.team = one->team;
    desc.position = vec3_of(one->position);
    desc.forward = vec3_of(one->forward);
    desc.radius = BODY_RADIUS;
    desc.height = BODY_HEIGHT;
    desc.max_speed = game->settings.speed;
    desc.max_beliefs = MOST_FIGHTERS;
    desc.patience = 2;
    CHECK(game, emerge_tree_find(game->world, tree, &desc.brain));
    CHECK(game, emerge_agent_create(game->world, &desc, &one->id));
    CHECK(game, emerge_agent_set_hivemind(game->world, one->id, game->hiveminds[one->team]));
    CHECK(game, emerge_set_real(game->world, one->id, "ammo", 1));
    CHECK(game, emerge_set_real(game->world, one->id, "health", 1));
    CHECK(game, emerge_set_real(game->world, one->id, "moving_spread",
                                (double)game->settings.moving_spread));
    CHECK(game, emerge_set_integer(game->world, one->id, "role", RIFLEMAN));
    set_grenades(game, one, game->settings.grenades);
    give_senses(game, one->id);
}

static fighter *enlist(battle *game, side team, const char *tree, int health) {
    vec2 start = game->level.starts[team][count_living(game, team)];
    fighter *one = &game->fighters[game->fighter_count++];
    *one = (fighter){.team = team, .is_alive = true, .health = health, .full_health = health};
    one->position = start;
    one->previous = start;
    one->forward = random_direction(&game->random);
    one->weapon.rounds = game->settings.magazine;
    create_agent(game, one, tree);
    return one;
}

static void muster_squad(battle *game) {
    const battle_settings *settings = &game->settings;
    for (int i = 0; i < settings->soldiers; i++) {
        const char *tree = settings->plain_squad ? "Soldier" : "Trooper";
        const fighter *one = enlist(game, SQUAD, tree, settings->health);
        CHECK(game, emerge_set_integer(game->world, one->id, "role", i % ROLES));
    }
}

static void muster_player(battle *game) {
    static const char *const trees[] = {"Human", "Camper", "Flanker", "Rusher", "Sneak"};
    const battle_settings *settings = &game->settings;
    emerge_id player = enlist(game, OPPONENTS, trees[game->player], settings->player_health)->id;
    if (settings->companion) {
        emerge_id companion = enlist(game, OPPONENTS, "Companion", settings->health)->id;
        CHECK(game, emerge_set_handle(game->world, companion, "leader", player));
        CHECK(game, emerge_agent_set_always_known(game->world, companion, player, 1));
    }
}

void muster_fighters(battle *game) {
    const battle_settings *settings = &game->settings;
    form_hivemind(game, SQUAD);
    muster_squad(game);
    form_hivemind(game, OPPONENTS);
    if (!settings->against_bots) {
        muster_player(game);
        return;
    }
    for (int i = 0; i < settings->soldiers; i++) {
        enlist(game, OPPONENTS, "ArenaBot", settings->health);
    }
}

const fighter *fighter_of(const battle *game, emerge_id body) {
    for (int i = 0; i < game->fighter_count; i++) {
        if (game->fighters[i].id == body) {
            return &game->fighters[i];
        }
    }
    return NULL;
}

int count_living(const battle *game, side team) {
    int count = 0;
    for (int i = 0; i < game->fighter_count; i++) {
        count += game->fighters[i].is_alive && game->fighters[i].team == team;
    }
    return count;
}

emerge_hivemind_state squad_state(const battle *game) {
    emerge_hivemind_state state = {0};
    CHECK(game,
          emerge_get_hivemind_state(game->world, game->hiveminds[SQUAD], &state, sizeof state));
    return state;
}

bool find_in_view(const battle *game, const fighter *viewer, const fighter *other,
                  emerge_belief *belief) {
    return other->is_alive && other->team != viewer->team &&
           emerge_get_belief(game->world, viewer->id, other->id, belief, sizeof *belief) ==
               EMERGE_OK &&
           belief->in_view;
}

emerge_sound sound_of(const fighter *maker, float loudness) {
    return (emerge_sound){.maker = maker->id,
                          .tags = 1,
                          .position = eyes_of(maker),
                          .loudness = loudness,
                          .names_maker = 1};
}

void make_sound(battle *game, const fighter *maker, float loudness) {
    emerge_sound sound = sound_of(maker, loudness);
    CHECK(game, emerge_emit_sounds(game->world, &sound, sizeof sound, 1));
}

// Nobody is told. The body stays under its own handle, so whoever sees it knows who has died.
static void lay_out_corpse(battle *game, emerge_id body) {
    emerge_body_desc desc;
    CHECK(game, emerge_agent_suspend(game->world, body, 1));
    CHECK(game, emerge_agent_set_hivemind(game->world, body, EMERGE_NONE));
    CHECK(game, emerge_body_set_cover(game->world, body, EMERGE_NONE));
    CHECK(game, emerge_body_get(game->world, body, &desc, sizeof desc));
    desc.tags = TAG_DEAD;
    desc.stance = EMERGE_STANCE_PRONE;
    desc.hidden_from = EMERGE_SENSE_PROXIMITY;
    CHECK(game, emerge_body_set(game->world, body, &desc));
}

void wound(battle *game, fighter *victim, emerge_sound blow) {
    victim->health -= (int)blow.loudness;
    double share = (double)victim->health / victim->full_health;
    CHECK(game, emerge_set_real(game->world, victim->id, "health", share));
    CHECK(game, emerge_report_damage(game->world, victim->id, &blow, sizeof blow));
}

void fell_the_dead(battle *game) {
    for (fighter *one = game->fighters; one < game->fighters + game->fighter_count; one++) {
        if (one->is_alive && one->health <= 0) {
            one->is_alive = false;
            one->previous = one->position;
            lay_out_corpse(game, one->id);
        }
    }
}

static void read_pose(battle *game, fighter *one) {
    emerge_pose pose = {0};
    CHECK(game, emerge_get_pose(game->world, one->id, &pose, sizeof pose));
    CHECK(game, emerge_body_get_cover(game->world, one->id, &one->cover));
    one->previous = one->position;
    one->position = vec2_of(pose.position);
    one->forward = vec2_of(pose.forward);
    one->velocity = vec2_of(pose.velocity);
    one->crouches = pose.stance != EMERGE_STANCE_STAND;
}

static void tread(battle *game, const fighter *one) {
    if (game->steps % (STEPS_PER_SECOND / 3) == 0 && !one->crouches &&
        vec2_length(one->velocity) > QUIET_SPEED) {
        make_sound(game, one, FOOTSTEP_REACH);
    }
}

void move_fighters(battle *game) {
    emerge_motion_desc motion;
    emerge_motion_desc_init(&motion, sizeof motion);
    motion.turn_rate = TURN_RATE;
    motion.acceleration = ACCELERATION;
    CHECK(game, emerge_move_agents(game->world, &motion, STEP));
    for (fighter *one = game->fighters; one < game->fighters + game->fighter_count; one++) {
        if (one->is_alive) {
            read_pose(game, one);
            tread(game, one);
        }
    }
}
