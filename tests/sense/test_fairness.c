// Twin worlds differ only in what an agent cannot perceive, and its mind must not differ at all.
//
// What it cannot perceive is settled here by plain geometry, not by asking the library. The agent
// walks in the left half of a level that a wall divides, among bodies that both twins share. The
// secret bodies are re-dealt on every tick: just behind that wall, behind its back, past its range,
// far overhead, or in plain view but hidden from the eyes. They are foes, so that proximity must
// leave them out too.
#include "support/brains.h"
#include "support/scenery.h"

#include <math.h>
#include <string.h>

enum {
    COLUMNS = 32,
    ROWS = 24,
    WALL = 14,
    SHARED = 14,
    SECRET = 24,
    TICKS = 40,
    TOLD_TAGS = 7
};

#define RANGE 9.0F

static const char brain[] =
    "<Entry name='target' default='none'/>"
    "<GlobalTasks><Affinity tags='1' value='1'/><Affinity tags='2' value='-2'/>"
    "  <Affinity tags='4' appraisal='1'/><Affinity tags='8' value='9'/></GlobalTasks>"
    "<Evaluators><PickTarget prefer='first' attitude='foe' max_age='1' "
    "target='{target}'/></Evaluators>"
    "<State name='Stare' if='knows(target) and random() > 0.5'><LookAt target='{target}'/>"
    "  <Point target='{target}'/><Wait seconds='0.2'/></State>"
    "<State name='Roam'><FollowHeading wander='0.5' speed='{2 + count() / 8 + since_heard() / "
    "1e6}'/>"
    "  <Wait seconds='0.5'/></State>";

typedef struct twin {
    emerge_world *world;
    box_backend backend;
    uint64_t secrets; // the one stream that differs
    emerge_id agent;
    emerge_id shared[SHARED];
    emerge_id secret[SECRET];
} twin;

static float appraise(void *context, emerge_world *world, emerge_id agent, emerge_id body) {
    (void)context;
    (void)agent;
    return body_of(world, body).position.y / ROWS;
}

static void lay_out(twin *one, uint64_t *seed, bool with_backend) {
    float heights[COLUMNS * ROWS];
    for (int cell = 0; cell < COLUMNS * ROWS; cell++) {
        bool is_clear = cell / COLUMNS == 12 || random_below(seed, 20) > 0;
        heights[cell] = cell % COLUMNS == WALL ? EMERGE_FULL_WALL
                                               : (is_clear ? 0 : random_between(seed, 0.5F, 3));
    }
    load_heights(one->world, COLUMNS, ROWS, heights);
    if (with_backend) {
        replace_level_with_backend(one->world, &one->backend);
    }
}

static void open_twin(twin *one, uint64_t seed, uint64_t secrets, bool with_backend) {
    emerge_world *world = one->world = new_world(seed, 1);
    emerge_appraiser appraiser = {sizeof appraiser, NULL, appraise};
    one->secrets = secrets;
    lay_out(one, &seed, with_backend);
    OK(emerge_set_appraiser(world, &appraiser));
    OK(emerge_action_declare(world, "Point", NULL, 0, 0, NULL));
    emerge_agent_desc desc;
    OK(emerge_agent_desc_init(&desc, sizeof desc));
    desc.position = (emerge_vec3){10.5F, 12.5F, 0};
    desc.team = 1;
    desc.max_beliefs = 2 + random_below(&seed, 8);
    desc.brain = load_states(world, brain);
    OK(emerge_agent_create(world, &desc, &one->agent));
    emerge_cone_desc cone = cone_of(RANGE, random_between(&seed, 90, 170));
    cone.tags = TOLD_TAGS;
    cone.appraised_tags = 4;
    cone.backend_stride = 1 + random_below(&seed, 2) * 3;
    OK(emerge_cone_create(world, one->agent, &cone, NULL));
    emerge_sight_desc eyes = sight_of(RANGE - 2, 80);
    eyes.tags = TOLD_TAGS;
    eyes.lose_margin = 2;
    eyes.notice_time = 0.3F;
    eyes.enabled = random_below(&seed, 3) > 0;
    OK(emerge_sight_create(world, one->agent, &eyes, NULL));
    OK(emerge_proximity_create(world, one->agent, NULL, NULL));
    emerge_hearing_desc ears;
    OK(emerge_hearing_desc_init(&ears, sizeof ears));
    ears.error = 0.1F;
    OK(emerge_hearing_create(world, one->agent, &ears, NULL));
    for (int i = 0; i < SECRET; i++) {
        one->secret[i] = add_body(world, 0, 0, 0);
        if (i < SHARED) {
            float x = random_between(&seed, 5, WALL);
            one->shared[i] =
                add_body(world, x, random_between(&seed, 5, 19), random_below(&seed, 8));
        }
    }
}

static void hide(emerge_body_desc *body, const emerge_pose *viewer, uint64_t *seed) {
    float near = random_between(seed, 0.5F, 4);
    float along = near;
    switch (random_below(seed, 6)) {
    case 0:
        along = -body->radius - 0.01F - near * (float)random_below(seed, 2);
        break;
    case 1:
        along = RANGE + body->radius + 0.01F + 100 * near * (float)random_below(seed, 2);
        break;
    case 2:
        body->position.z = 12;
        break;
    case 3:
        body->hidden_from = EMERGE_SENSE_CONE | EMERGE_SENSE_SIGHT;
        break;
    default:
        body->position.x = WALL + 1 + body->radius;
        body->position.y = viewer->position.y + random_between(seed, -4, 4);
        return;
    }
    body->position.x = viewer->position.x + along * viewer->forward.x;
    body->position.y = viewer->position.y + along * viewer->forward.y;
}

static void deal_secret_body(twin *one, emerge_id id, const emerge_pose *viewer) {
    emerge_world *world = one->world;
    uint64_t *seed = &one->secrets;
    emerge_body_desc body;
    OK(emerge_body_desc_init(&body, sizeof body));
    body.radius = random_between(seed, 0.1F, random_below(seed, 10) ? 1 : 5);
    body.tags = random_bits(seed);
    body.team = 2 + random_below(seed, 3);
    body.stance = random_below(seed, 3);
    hide(&body, viewer, seed);
    OK(emerge_body_set(world, id, &body));
    // Too faint for the distance or, from behind the wall, for a metre of that.
    float distance =
        hypotf(body.position.x - viewer->position.x, body.position.y - viewer->position.y);
    bool is_behind_wall = body.position.x > WALL + 1;
    emerge_sound sound = {.maker = id, .tags = 3, .position = body.position, .names_maker = 1};
    sound.loudness = distance * random_between(seed, 0, is_behind_wall ? 3.9F : 0.99F);
    OK(emerge_emit_sounds(world, &sound, sizeof sound, 1));
}

// Bodies in view keep secrets too: tags that the cone cannot tell, true teams, who made a sound.
static void deal_secrets(twin *one, int tick) {
    emerge_world *world = one->world;
    emerge_pose viewer = pose_of(world, one->agent);
    for (int i = 0; i < SECRET; i++) {
        deal_secret_body(one, one->secret[i], &viewer);
    }
    for (int i = 0; i < SHARED; i++) {
        emerge_body_desc body = body_of(world, one->shared[i]);
        body.tags = (body.tags & TOLD_TAGS) | (random_bits(&one->secrets) & ~(uint64_t)TOLD_TAGS);
        body.team = random_below(&one->secrets, 3);
        body.apparent_team = (uint32_t)i % 2;
        OK(emerge_body_set(world, one->shared[i], &body));
    }
    emerge_sound sound = {.tags = 1, .position = {7, (float)(tick % ROWS), 1}, .loudness = 7};
    sound.maker = one->secret[random_below(&one->secrets, SECRET)];
    OK(emerge_emit_sounds(world, &sound, sizeof sound, tick % 5 == 0));
}

typedef struct mind {
    emerge_intent intent;
    emerge_belief beliefs[16];
    float headings[360];
    uint32_t belief_count;
} mind;

static void live_one_tick(twin *one, int tick, mind *seen) {
    emerge_world *world = one->world;
    uint32_t bins;
    deal_secrets(one, tick);
    run_ticks(world, 1, 0.1F);
    memset(seen, 0, sizeof *seen);
    seen->intent = intent_of(world, one->agent);
    OK(emerge_get_beliefs(world, one->agent, seen->beliefs, sizeof *seen->beliefs, 16,
                          &seen->belief_count));
    OK(emerge_get_heading_memory(world, one->agent, seen->headings, 360, &bins));
    OK(emerge_move_agents(world, NULL, 0.1F));
}

// Moves a body that is in view, and returns whether there was one.
static bool move_what_it_sees(twin *one, const mind *seen) {
    for (const emerge_belief *belief = seen->beliefs; belief < seen->beliefs + seen->belief_count;
         belief++) {
        if (belief->in_view) {
            place(one->world, belief->body, COLUMNS - 1, belief->position.y);
            return true;
        }
    }
    return false;
}

typedef struct outcome {
    bool moved;
    bool intents_differed;
} outcome;

static outcome compare_twins(uint64_t seed, bool with_backend, bool as_control) {
    static twin twins[2];
    outcome result = {false, false};
    open_twin(&twins[0], seed, 2 * seed, with_backend);
    open_twin(&twins[1], seed, 2 * seed + 1, with_backend);
    for (int tick = 0; tick < TICKS && !result.intents_differed; tick++) {
        mind minds[2];
        live_one_tick(&twins[0], tick, &minds[0]);
        live_one_tick(&twins[1], tick, &minds[1]);
        result.intents_differed =
            memcmp(&minds[0].intent, &minds[1].intent, sizeof(emerge_intent)) != 0;
        if (!result.moved) {
            assert_memory_equal(&minds[0], &minds[1], sizeof(mind));
        }
        result.moved = result.moved || (as_control && move_what_it_sees(&twins[1], &minds[1]));
    }
    assert_int_not_equal(hash_of(twins[0].world), hash_of(twins[1].world));
    emerge_world_destroy(twins[0].world);
    emerge_world_destroy(twins[1].world);
    return result;
}

static void check_fairness(bool with_backend) {
    uint32_t moved = 0;
    uint32_t noticed = 0;
    for (uint64_t seed = 1; seed <= 50; seed++) {
        assert_false(compare_twins(seed, with_backend, false).intents_differed);
        outcome control = compare_twins(seed, with_backend, true);
        moved += control.moved;
        noticed += control.intents_differed;
    }
    print_message("control: a body in view was moved in %u worlds, and changed intents in %u\n",
                  moved, noticed);
    assert_true(moved >= 45 && noticed >= moved * 9 / 10);
}

static void the_built_in_level_is_fair(void **state) {
    (void)state;
    check_fairness(false);
}

static void a_raycast_backend_is_fair(void **state) {
    (void)state;
    check_fairness(true);
}

TESTS(cmocka_unit_test(the_built_in_level_is_fair), cmocka_unit_test(a_raycast_backend_is_fair))
