// The scenario of twin.py, in C. Usage: twin TREE AGENTS TICKS
// Prints the world's hash.
#include <emerge/emerge.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define DT 0.05F

// The benchmark loads this file as a library, and times this call.
void step(emerge_world *world, emerge_pose *poses, emerge_intent *intents, uint32_t count);

static void must(const emerge_world *world, emerge_status status) {
    if (status != EMERGE_OK) {
        (void)fprintf(stderr, "%s\n", emerge_last_error(world));
        abort();
    }
}

static void populate(emerge_world *world, emerge_id brain, uint32_t count) {
    emerge_cone_desc cone;
    emerge_cone_desc_init(&cone, sizeof cone);
    cone.range = 8;
    for (uint32_t i = 0; i < count; i++) {
        emerge_id agent;
        emerge_agent_desc desc;
        emerge_agent_desc_init(&desc, sizeof desc);
        uint32_t row = i / 100;
        desc.position = (emerge_vec3){(float)(i % 100 * 4), (float)(row * 4), 0};
        desc.tags = i % 7 == 0 ? 1 : 2;
        desc.brain = brain;
        must(world, emerge_agent_create(world, &desc, &agent));
        must(world, emerge_set_real(world, agent, "pace", 1 + i % 3));
        must(world, emerge_cone_create(world, agent, &cone, NULL));
    }
}

void step(emerge_world *world, emerge_pose *poses, emerge_intent *intents, uint32_t count) {
    must(world, emerge_set_poses(world, poses, sizeof *poses, count));
    must(world, emerge_tick(world, DT));
    must(world, emerge_get_intents(world, intents, sizeof *intents, count, &count));
    for (uint32_t i = 0; i < count; i++) {
        emerge_vec3 velocity = intents[i].velocity;
        poses[i].position.x += velocity.x * DT;
        poses[i].position.y += velocity.y * DT;
        poses[i].forward.x = velocity.x;
        poses[i].forward.y = velocity.y;
    }
}

static void run(emerge_world *world, uint32_t count, uint32_t ticks) {
    emerge_pose *poses = calloc(count, sizeof *poses);
    emerge_intent *intents = calloc(count, sizeof *intents);
    must(world, emerge_get_intents(world, intents, sizeof *intents, count, &count));
    for (uint32_t i = 0; i < count; i++) {
        must(world, emerge_get_poses(world, &intents[i].agent, &poses[i], sizeof *poses, 1));
    }
    for (uint32_t tick = 0; tick < ticks; tick++) {
        step(world, poses, intents, count);
    }
    free(poses);
    free(intents);
}

static uint32_t number(const char *text) {
    return (uint32_t)strtoul(text, NULL, 10);
}

int main(int argc, char **argv) {
    if (argc != 4) {
        return 2;
    }
    emerge_world *world = NULL;
    emerge_id brain;
    uint64_t hash;
    must(NULL, emerge_world_create(NULL, &world));
    must(world, emerge_enum_declare(world, "WOLF", 1));
    must(world, emerge_entry_declare(world, "pace", EMERGE_TYPE_REAL));
    must(world, emerge_tree_load_file(world, argv[1], &brain));
    populate(world, brain, number(argv[2]));
    run(world, number(argv[2]), number(argv[3]));
    must(world, emerge_hash(world, &hash));
    printf("%" PRIu64 "\n", hash);
    return emerge_world_destroy(world);
}
