#include "support/yard.h"

#include "support/brains.h"
#include "support/staging.h"

#include <stdio.h>

enum {
    PROP = 1,
    FOOTFALL = 2,
    SHOT = 4
};

static emerge_id set_team(emerge_world *world, emerge_id body, uint32_t team) {
    emerge_body_desc desc;
    OK(emerge_body_get(world, body, &desc, sizeof desc));
    desc.team = team;
    OK(emerge_body_set(world, body, &desc));
    return body;
}

// It faces +x.
static emerge_id add_cover(emerge_world *world, float x, float y) {
    emerge_spot_desc desc;
    emerge_id spot;
    emerge_spot_desc_init(&desc, sizeof desc);
    desc.position = (emerge_vec3){x, y, 0};
    desc.forward = (emerge_vec3){1, 0, 0};
    desc.tags = PROP;
    desc.height = 1.25F;
    desc.length = 3;
    OK(emerge_spot_create(world, &desc, &spot));
    return spot;
}

static void play(emerge_world *world, uint32_t steps) {
    for (uint32_t i = 0; i < steps; i++) {
        step_sample(world);
    }
}

// The first tick takes no time, so that timers start at 0.
static void play_from_start(emerge_world *world, uint32_t steps) {
    run_ticks(world, 1, 0);
    play(world, steps);
}

static void shift_origin(emerge_world *world) {
    OK(emerge_shift_origin(world, &(emerge_vec3){64, -32, 2}));
}

// Each has a lane of its own, with a low wall between it and its goal.
static emerge_id add_in_lane(emerge_world *world, const char *name, const char *form) {
    char tree[64];
    float y = 2 + 4 * (float)stats_of(world).agents;
    snprintf(tree, sizeof tree, "%s%s", name, form);
    return set_goal(world, add_due(world, tree, 8.5F, y, 2), 20.5F, y);
}

static void add_lanes(emerge_world *world, const char *form) {
    static const char *const timed[] = {"Wait",
                                        "Sleep",
                                        "Delay",
                                        "Timeout",
                                        "LookAround",
                                        "Sequence",
                                        "Fallback",
                                        "SequenceWithMemory",
                                        "HaltedMemory",
                                        "Repeat",
                                        "Retry",
                                        "RunOnce",
                                        "Cooldown",
                                        "Service",
                                        "Parallel",
                                        "ParallelAll",
                                        "Latches",
                                        "Reactive",
                                        "Switch",
                                        "RandomSelector",
                                        "UtilitySelector",
                                        "SubTree",
                                        "Callbacks",
                                        "CallbackLeaves",
                                        "Action",
                                        "Holding",
                                        "Stop",
                                        "Wander",
                                        "Permit"};
    static const char *const walking[] = {
        "MoveTo",      "Flee",        "Claim",         "UseSpot",        "FindCover",
        "MoveToCover", "HideInCover", "PeekFromCover", "MoveAlongCover", "LeaveCover"};
    for (uint32_t i = 0; i < COUNT_OF(timed); i++) {
        add_in_lane(world, timed[i], form);
    }
    for (uint32_t i = 0; i < COUNT_OF(walking); i++) {
        emerge_id agent = expect_end(world, add_in_lane(world, walking[i], form), 1.5, 2.5);
        float y = pose_of(world, agent).position.y;
        set_handle(world, agent, "spot", add_cover(world, 9.5F, y + 0.5F));
        build_wall(world, 10, (uint32_t)y - 2, 4, i < 2 ? 0 : 1.25F); // The first two walk freely.
    }
}

void stage_nodes(emerge_world *world) {
    load_floor(world, 24, 328);
    add_lanes(world, "Behavior");
    add_lanes(world, "States");
    add_in_lane(world, "DelayedTransition", "");
    add_in_lane(world, "AllTasks", "");
    add_in_lane(world, "Link", "");
    play_from_start(world, 10);
    shift_origin(world);
}

// From column 20 on, walls with a gap at alternate ends make the way wind.
static void build_maze(emerge_world *world, uint32_t walls, uint32_t rows) {
    for (uint32_t i = 0; i < walls; i++) {
        build_wall(world, 20 + 2 * i, i % 2, rows - 1, EMERGE_FULL_WALL);
    }
}

void stage_budgets(emerge_world *world) {
    emerge_budget budget;
    emerge_budget_init(&budget, sizeof budget);
    budget.sight_rays = 4;
    budget.path_nodes = 40;
    budget.cover_tests = 1;
    OK(emerge_set_budget(world, &budget));
    load_floor(world, 32, 16);
    build_maze(world, 4, 16);
    build_wall(world, 10, 1, 14, 1.25F);
    emerge_id foe = set_team(world, add_body(world, 17, 8, 0), 1);
    add_agent(world, 1, 15, EMERGE_NONE); // With this in the first slot, no turn is at its default.
    emerge_id spoilt = add_cover(world, 9.5F, 2.5F);
    for (uint32_t i = 0; i < 6; i++) {
        add_body(world, 4, 1 + 0.5F * (float)i, PROP);
    }
    for (uint32_t i = 0; i < 3; i++) {
        float y = 6 + 3 * (float)i;
        emerge_belief belief = {.body = foe, .position = {17, 8, 0}, .awareness = 1, .team = 1};
        add_sight(world, add_busy(world, "SeeAll", 0.5F, 2 + 0.25F * (float)i), 0);
        set_goal(world, add_busy(world, "Travel", 18.5F, y), 30, y);
        add_cover(world, 9.5F, y);
        emerge_id soldier = set_handle(world, add_busy(world, "TakeCover", 6, y), "foe", foe);
        OK(emerge_belief_plant(world, set_handle(world, soldier, "spot", spoilt), &belief,
                               sizeof belief));
    }
    play(world, 2);
    emerge_stats stats = stats_of(world);
    assert_true(stats.sight_delay > 0 && stats.path_delay > 0 && stats.cover_delay > 0);
    shift_origin(world);
}

static emerge_id add_squad(emerge_world *world, float share_delay, float search_time) {
    emerge_hivemind_desc desc;
    emerge_id squad;
    emerge_hivemind_desc_init(&desc, sizeof desc);
    desc.share_delay = share_delay;
    desc.alarming_tags = SHOT;
    desc.harmless_tags = PROP;
    desc.share_range = 50;
    desc.combat_time = 3;
    desc.search_time = search_time;
    desc.search_speed = 2.5F;
    desc.search_spacing = 1.5F;
    desc.search_places = 60;
    desc.max_attackers = 1;
    desc.max_movers = 2;
    desc.max_investigators = 3;
    desc.bark_cooldown = 4;
    desc.reply_delay = 1;
    OK(emerge_hivemind_create(world, &desc, &squad));
    return squad;
}

static void add_reporters(emerge_world *world, emerge_id foe) {
    emerge_id squad = add_squad(world, 2, 20);
    emerge_id spotter = set_handle(world, add_due(world, "Aim", 10, 4, 2), "foe", foe);
    add_sight(world, enlist(world, squad, set_goal(world, spotter, 23, 4)), 0);
    enlist(world, squad, set_handle(world, add_due(world, "Learn", 2, 2, 2), "foe", foe));
}

// Returns the one who writes to the squad's blackboard when it is halted.
static emerge_id add_cooperators(emerge_world *world) {
    emerge_id squad = add_squad(world, 0, 20);
    enlist(world, squad, add_due(world, "Attack", 2, 4, 2));
    enlist(world, squad, expect_end(world, add_busy(world, "Attack", 2, 5), 3.75, 4.6));
    enlist(world, squad, add_agent(world, 2, 6, tree_named(world, "Call")));
    enlist(world, squad, add_due(world, "ReadShared", 2, 8, 1.2));
    emerge_id post = add_cover(world, 3, 9);
    enlist(world, squad, set_handle(world, add_due(world, "Patrol", 2, 9, 2), "spot", post));
    return enlist(world, squad,
                  set_goal(world, add_agent(world, 2, 7, tree_named(world, "Share")), 3, 3));
}

static void add_searchers(emerge_world *world) {
    emerge_id squad = add_squad(world, 0, 20);
    enlist(world, squad, add_busy(world, "Seek", 2, 12));
    enlist(world, squad, add_busy(world, "SeekStates", 2, 14));
    OK(emerge_hivemind_set_alert(world, squad, EMERGE_ALERT_HIGH, &(emerge_vec3){9, 12, 0}));
    emerge_id calming = add_squad(world, 0, 2);
    enlist(world, calming, add_due(world, "Calm", 2, 15, 2));
    OK(emerge_hivemind_set_alert(world, calming, EMERGE_ALERT_HIGH, NULL));
}

// Returns a foe in cover behind a low wall, whose watcher will go on tracking it by that cover.
static emerge_id add_siege(emerge_world *world) {
    emerge_hivemind_desc desc;
    emerge_id squad = add_squad(world, 0, 20);
    OK(emerge_hivemind_get(world, squad, &desc, sizeof desc));
    desc.cover_sight = 1;
    OK(emerge_hivemind_set(world, squad, &desc));
    emerge_id watcher = enlist(world, squad, add_agent(world, 30, 8, EMERGE_NONE));
    emerge_id foe = set_team(world, add_body(world, 23.5F, 8, 0), 1);
    face(world, watcher, -1, 0);
    add_sight(world, watcher, 0);
    build_wall(world, 24, 6, 4, 1.25F);
    OK(emerge_body_set_cover(world, foe, add_cover(world, 23.5F, 8)));
    return foe;
}

void stage_squads(emerge_world *world) {
    load_floor(world, 32, 16);
    build_maze(world, 1, 16);
    emerge_id disbanded = add_squad(world, 0, 1);
    emerge_id runner = set_team(world, add_body(world, 18, 14, FOOTFALL), 2);
    emerge_pose pose = {.body = runner, .position = {18, 14, 0}, .velocity = {1, 2, 0}};
    OK(emerge_set_poses(world, &pose, sizeof pose, 1));
    add_reporters(world, set_team(world, add_body(world, 15, 4, FOOTFALL), 1));
    emerge_id writer = add_cooperators(world);
    add_searchers(world);
    add_sight(world, enlist(world, add_squad(world, 0, 20), add_agent(world, 14, 14, EMERGE_NONE)),
              0);
    emerge_id besieged = add_siege(world);
    set_team(world, add_body(world, 16, 6, 0), 7);
    OK(emerge_set_team_attitude(world, 0, 7, EMERGE_ATTITUDE_NEUTRAL));
    play_from_start(world, 2);
    place(world, runner, 22, 1);
    pose =
        (emerge_pose){.body = besieged, .position = {23.5F, 8, 0}, .stance = EMERGE_STANCE_PRONE};
    OK(emerge_set_poses(world, &pose, sizeof pose, 1));
    play(world, 8);
    OK(emerge_agent_suspend(world, writer, 1));
    OK(emerge_hivemind_destroy(world, disbanded));
    shift_origin(world);
}

static emerge_id add_feeler(emerge_world *world, emerge_id agent) {
    OK(emerge_proximity_create(world, agent, NULL, NULL));
    return agent;
}

// The corridor is row 0 of the first 12 columns.
static void add_jam(emerge_world *world) {
    for (uint32_t column = 0; column < 12; column++) {
        build_wall(world, column, 1, 1, EMERGE_FULL_WALL);
    }
    add_feeler(world, set_goal(world, add_busy(world, "Travel", 8, 0.5F), 18, 0.5F));
    add_feeler(world, add_agent(world, 9.5F, 0.5F, tree_named(world, "Rest")));
    add_feeler(world,
               set_goal(world, add_agent(world, 1, 0.5F, tree_named(world, "Travel")), 6, 0.5F));
    add_feeler(world,
               set_goal(world, add_agent(world, 5, 0.5F, tree_named(world, "Travel")), 0.5F, 0.5F));
}

static void knock_back(emerge_world *world, emerge_id agent) {
    emerge_pose pose = pose_of(world, agent);
    pose.velocity = (emerge_vec3){-pose.velocity.x, -pose.velocity.y, 0};
    OK(emerge_set_poses(world, &pose, sizeof pose, 1));
}

void stage_setbacks(emerge_world *world) {
    load_floor(world, 100, 5);
    build_maze(world, 38, 5);
    build_wall(world, 97, 0, 5, EMERGE_FULL_WALL);
    build_wall(world, 10, 2, 3, EMERGE_FULL_WALL);
    add_jam(world);
    emerge_id hiker = set_goal(world, add_busy(world, "Travel", 19, 3), 95.5F, 3);
    expect_end(world, hiker, 0, 3 * EVENTUALLY);
    emerge_id stroller = add_busy(world, "Stroll", 4, 3.5F);
    OK(emerge_agent_set_think_period(world, stroller, 16));
    emerge_id held = add_cover(world, 9.5F, 3.5F);
    set_handle(world, add_due(world, "Hold", 8, 3, 2), "spot", held);
    add_cover(world, 14.5F, 3);
    add_cover(world, 16.5F, 3);
    build_wall(world, 15, 2, 2, 1.25F);
    build_wall(world, 17, 2, 2, 1.25F);
    set_goal(world, add_busy(world, "Relocate", 13, 3), 19.5F, 3);
    emerge_id peeker = set_team(world, add_agent(world, 9.5F, 3.5F, EMERGE_NONE), 1);
    play_from_start(world, 8);
    set_goal(world, set_handle(world, expect_end(world, peeker, 0, 2), "spot", held), 14, 3.5F);
    OK(emerge_agent_set_brain(world, peeker, tree_named(world, "NoPeek")));
    play(world, 1);
    set_handle(world, add_due(world, "Snatch", 7, 3, 1.1), "spot", held);
    set_goal(world, add_due(world, "NoCover", 2, 3, 1.1), 8, 3);
    set_goal(world, add_busy(world, "GiveUp", 98.5F, 1), 2, 3);
    set_goal(world, add_busy(world, "Cornered", 98.5F, 3), 95, 3);
    knock_back(world, hiker);
    play(world, 1);
    OK(emerge_level_set_height(world, 0, 4, 0.5F));
}

static float appraise(void *context, emerge_world *world, emerge_id agent, emerge_id body) {
    (void)context;
    (void)world;
    (void)agent;
    (void)body;
    return 1.5F;
}

static void add_odd_sensors(emerge_world *world, emerge_id agent, uint32_t enabled) {
    emerge_cone_desc cone;
    emerge_sight_desc sight;
    emerge_hearing_desc hearing;
    emerge_proximity_desc proximity;
    emerge_id sensor;
    emerge_cone_desc_init(&cone, sizeof cone);
    cone.enabled = enabled;
    cone.tags = PROP | FOOTFALL;
    cone.appraised_tags = PROP;
    cone.range = 15;
    cone.field_of_view = 2.5F;
    cone.vertical_range = 3;
    cone.wall_distance = 2;
    cone.keep_rays = 0;
    cone.backend_stride = 2;
    OK(emerge_cone_create(world, agent, &cone, &sensor));
    set_handle(world, agent, "cone", sensor);
    emerge_sight_desc_init(&sight, sizeof sight);
    sight.enabled = enabled;
    sight.tags = PROP | SHOT;
    sight.sought_tags = PROP;
    sight.range = 17;
    sight.lose_margin = 1;
    sight.field_of_view = 2.25F;
    sight.vertical_field_of_view = 1.5F;
    sight.near_range = 0.5F;
    sight.notice_time = 6;
    sight.points = 2;
    sight.ignores_friends = 1;
    OK(emerge_sight_create(world, agent, &sight, &sensor));
    set_handle(world, agent, "sight", sensor);
    emerge_hearing_desc_init(&hearing, sizeof hearing);
    hearing.enabled = enabled;
    hearing.tags = FOOTFALL | SHOT;
    hearing.sensitivity = 1.25F;
    hearing.error = 0.125F;
    hearing.round_corners = 0;
    OK(emerge_hearing_create(world, agent, &hearing, &sensor));
    set_handle(world, agent, "hearing", sensor);
    emerge_proximity_desc_init(&proximity, sizeof proximity);
    proximity.enabled = enabled;
    proximity.range = 3;
    proximity.max_neighbours = 4;
    proximity.feels_unnoticed_foes = 1;
    proximity.makes_way = 0;
    proximity.squeeze = 0.75F;
    OK(emerge_proximity_create(world, agent, &proximity, &sensor));
    set_handle(world, agent, "proximity", sensor);
}

static void set_odd_policy(emerge_world *world, emerge_id agent) {
    emerge_cover_policy policy;
    emerge_cover_policy_init(&policy, sizeof policy);
    policy.distance_weight = 1.5F;
    policy.travel_weight = 0.25F;
    policy.danger_weight = 2.5F;
    policy.spread_weight = 3.5F;
    policy.loyalty = 4.5F;
    policy.return_cost = 5.5F;
    policy.flank_angle = 1;
    policy.min_distance = 3;
    policy.threat_age = 7;
    policy.muzzle = 0.75F;
    policy.max_tests = 9;
    OK(emerge_agent_set_cover_policy(world, agent, &policy));
}

static void fill_blackboard(emerge_world *world, emerge_id holder) {
    const emerge_vec3 vectors[] = {{1, 2, 3}, {-4, 5, 0.5F}};
    OK(emerge_set_boolean(world, holder, "boolean", 1));
    OK(emerge_set_integer(world, holder, "integer", -(INT64_C(1) << 40)));
    OK(emerge_set_real(world, holder, "real", 0.1));
    OK(emerge_set_string(world, holder, "string", "na\xc3\xafve words"));
    OK(emerge_set_position(world, holder, "position", &vectors[0]));
    OK(emerge_set_direction(world, holder, "direction", &vectors[1]));
    OK(emerge_set_handle(world, holder, "handle", holder));
    OK(emerge_set_list(world, holder, "booleans", EMERGE_TYPE_BOOLEAN, (uint8_t[]){1, 0}, 2));
    OK(emerge_set_list(world, holder, "integers", EMERGE_TYPE_INTEGER, (int64_t[]){3, -4}, 2));
    OK(emerge_set_list(world, holder, "reals", EMERGE_TYPE_REAL, (double[]){0.5, -1e9}, 2));
    OK(emerge_set_list(world, holder, "positions", EMERGE_TYPE_POSITION, vectors, 2));
    OK(emerge_set_list(world, holder, "directions", EMERGE_TYPE_DIRECTION, vectors, 2));
    OK(emerge_set_list(world, holder, "handles", EMERGE_TYPE_HANDLE, &holder, 1));
    OK(emerge_set_list(world, holder, "empty", EMERGE_TYPE_REAL, NULL, 0));
    OK(emerge_set_integer(world, holder, "unset", 1));
    OK(emerge_unset(world, holder, "unset"));
}

static emerge_id add_odd_agent(emerge_world *world) {
    emerge_agent_desc desc;
    emerge_id agent;
    emerge_agent_desc_init(&desc, sizeof desc);
    desc.team = 3;
    desc.tags = UINT64_C(1) << 63;
    desc.user_data = UINT64_C(0x0123456789abcdef);
    desc.position = (emerge_vec3){0, 20, 0.25F};
    desc.forward = (emerge_vec3){4, 1, 0};
    desc.radius = 0.3F;
    desc.height = 1.6F;
    desc.visibility = 0.5F;
    desc.apparent_team = 4;
    desc.hidden_from = EMERGE_SENSE_HEARING;
    desc.stance = EMERGE_STANCE_CROUCH;
    desc.seed = 99;
    desc.max_speed = 3;
    desc.memory_span = 25;
    desc.max_beliefs = 7;
    desc.heading_bins = 64;
    desc.heading_half_life = 0.75F;
    desc.patience = 4;
    OK(emerge_agent_create(world, &desc, &agent));
    add_odd_sensors(world, agent, 1);
    set_odd_policy(world, agent);
    fill_blackboard(world, agent);
    emerge_affinity row = {.tags = PROP | FOOTFALL,
                           .without = SHOT,
                           .value = -2,
                           .appraisal = 0.5F,
                           .min_distance = 1,
                           .max_distance = 12,
                           .senses = EMERGE_SENSE_CONE | EMERGE_SENSE_HEARING};
    OK(emerge_agent_set_affinities(world, agent, &row, sizeof row, 1));
    return agent;
}

// Three bodies in view are each neutral or a friend by another kind of rule.
static void add_acquaintances(emerge_world *world, emerge_id agent) {
    set_team(world, add_body(world, 6, 20, PROP), 5);
    OK(emerge_set_team_attitude(world, 3, 5, EMERGE_ATTITUDE_NEUTRAL));
    set_team(world, add_body(world, 6, 22, PROP), 6);
    OK(emerge_agent_set_team_attitude(world, agent, 6, EMERGE_ATTITUDE_FRIEND));
    emerge_id pardoned = add_body(world, 6, 24, PROP);
    OK(emerge_agent_set_attitude(world, agent, pardoned, EMERGE_ATTITUDE_NEUTRAL));
    emerge_pose pose = {
        .body = pardoned, .position = {6, 24, 0}, .velocity = {1, 0, 0}, .gaze = {0, 1, 1}};
    OK(emerge_set_poses(world, &pose, sizeof pose, 1));
    OK(emerge_body_set_cover(world, pardoned, add_cover(world, 6, 24)));
    add_sight(world, add_agent(world, -9, 22, EMERGE_NONE), 6);
}

static void add_odd_spot(emerge_world *world) {
    emerge_spot_desc desc;
    emerge_id spot;
    emerge_spot_desc_init(&desc, sizeof desc);
    desc.enabled = 0;
    desc.user_data = 77;
    desc.capacity = 3;
    OK(emerge_spot_create(world, &desc, &spot));
    fill_blackboard(world, spot);
}

static emerge_id ticket_of(emerge_world *world, emerge_id agent) {
    return intent_of(world, agent).ticket;
}

static void make_noises(emerge_world *world, emerge_id victim, emerge_id maker) {
    emerge_sound sound = {.tags = SHOT, .position = {-2, 18, 0}, .loudness = 9};
    OK(emerge_emit_sounds(world, &sound, sizeof sound, 1));
    sound.maker = maker;
    sound.tags = FOOTFALL;
    sound.names_maker = 1;
    OK(emerge_report_damage(world, victim, &sound, sizeof sound));
    sound.maker = add_body(world, -2, 18, 0);
    OK(emerge_emit_sounds(world, &sound, sizeof sound, 1));
}

// It plays the scene's first second.
static void play_with_tickets(emerge_world *world, emerge_id victim, emerge_id maker) {
    emerge_id locked = add_due(world, "Impatient", 0, 0, 2.1);
    emerge_id finished = add_due(world, "Harvest", 0, 2, 1.1);
    emerge_id failed = add_due(world, "Botch", 0, 4, 1.1);
    emerge_id suspended = add_agent(world, 0, 6, tree_named(world, "Labour"));
    emerge_id driven = set_goal(world, add_due(world, "Travel", 0, 8, 2.1), 50, 8);
    emerge_id walk;
    OK(emerge_action_find(world, "Walk", &walk));
    OK(emerge_agent_set_move_action(world, driven, walk));
    OK(emerge_set_boolean(world, driven, "is_driven", 1));
    play_from_start(world, 5);
    make_noises(world, victim, maker);
    play(world, 5);
    OK(emerge_ticket_lock(world, ticket_of(world, locked), 1));
    OK(emerge_set_integer(world, ticket_of(world, finished), "yield", 5));
    OK(emerge_ticket_finish(world, ticket_of(world, finished), 1));
    OK(emerge_ticket_finish(world, ticket_of(world, failed), 0));
    OK(emerge_agent_suspend(world, suspended, 1));
}

// The agent keeps their handles in its list `gone`.
static void remove_things(emerge_world *world, emerge_id keeper) {
    emerge_id first = add_body(world, 0, 0, 0);
    OK(emerge_body_destroy(world, first));
    emerge_id body = add_body(world, 0, 0, 0);
    emerge_id agent = add_agent(world, 0, 0, EMERGE_NONE);
    emerge_id spot = add_cover(world, 0, 0);
    emerge_id squad = add_squad(world, 0, 1);
    emerge_id cone;
    OK(emerge_cone_create(world, keeper, NULL, &cone));
    add_sight(world, agent, 1);
    OK(emerge_cone_destroy(world, cone));
    OK(emerge_body_destroy(world, body));
    OK(emerge_body_destroy(world, agent));
    OK(emerge_spot_destroy(world, spot));
    OK(emerge_hivemind_destroy(world, squad));
    emerge_id gone[] = {first, body, agent, spot, squad, cone};
    OK(emerge_set_list(world, keeper, "gone", EMERGE_TYPE_HANDLE, gone, COUNT_OF(gone)));
}

static void send_news(emerge_world *world, emerge_id maker) {
    emerge_sound shot = {
        .maker = maker, .tags = SHOT, .position = {3, 18, 1}, .loudness = 12, .names_maker = 1};
    OK(emerge_hearing_create(world, add_due(world, "Hear", 1, 16, 1.1), NULL, NULL));
    OK(emerge_emit_sounds(world, &shot, sizeof shot, 1));
    OK(emerge_report_damage(world, add_due(world, "Suffer", 1, 14, 1.1), &shot, sizeof shot));
    emerge_id reader = set_goal(world, add_due(world, "Post", 1, 12, 1.1), 7, 8);
    OK(emerge_agent_send_event(world, reader, "Bell", EMERGE_TYPE_POSITION,
                               &(emerge_vec3){7, 8, 0}));
    OK(emerge_agent_send_event(world, reader, "Word", EMERGE_TYPE_STRING, "dong"));
    OK(emerge_agent_send_event(world, reader, "Knock", EMERGE_TYPE_ANY, NULL));
}

void stage_host(emerge_world *world) {
    emerge_appraiser appraiser = {sizeof appraiser, NULL, appraise};
    OK(emerge_set_appraiser(world, &appraiser));
    emerge_id odd = add_odd_agent(world);
    emerge_id dormant = add_agent(world, 0, -20, EMERGE_NONE);
    add_odd_sensors(world, dormant, 0);
    add_acquaintances(world, odd);
    add_odd_spot(world);
    fill_blackboard(world, add_squad(world, 0, 1));
    emerge_id slow = EMERGE_NONE;
    for (uint32_t i = 0; i < 3; i++) {
        slow = expect_end(world, add_busy(world, "Rest", -30, (float)i), 1.95, 2.8);
        OK(emerge_agent_set_think_period(world, slow, 4));
    }
    emerge_id sleeper = add_due(world, "Hear", -3, 16, 1.65);
    OK(emerge_hearing_create(world, sleeper, NULL, NULL));
    OK(emerge_agent_set_think_period(world, sleeper, 16));
    play_with_tickets(world, odd, dormant);
    send_news(world, dormant);
    remove_things(world, slow);
    shift_origin(world);
}

void stage_reload(emerge_world *world) {
    emerge_level_desc level;
    emerge_id tree;
    emerge_level_desc_init(&level, sizeof level);
    level.columns = 3;
    level.rows = 2;
    level.cell_size = 2.5F;
    level.origin = (emerge_vec3){-1, -1, 0};
    OK(emerge_level_load(world, &level, (float[]){0, 0, 0.5F, 0, EMERGE_FULL_WALL, 2}));
    OK(try_tree(world, TREES("<BehaviorTree ID='Reloaded'><Work/></BehaviorTree>"), &tree));
    emerge_id agent = add_agent(world, 0, 0, tree);
    play_from_start(world, 10);
    OK(try_tree(world, TREES("<BehaviorTree ID='Reloaded'><Stop/></BehaviorTree>"), &tree));
    OK(emerge_set_boolean(world, agent, "restarts", 1));
}
