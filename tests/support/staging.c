#include "support/staging.h"

emerge_id tree_named(emerge_world *world, const char *name) {
    emerge_id tree;
    OK(emerge_tree_find(world, name, &tree));
    return tree;
}

emerge_id expect_end(emerge_world *world, emerge_id agent, double earliest, double latest) {
    OK(emerge_set_real(world, agent, "earliest", earliest));
    OK(emerge_set_real(world, agent, "latest", latest));
    return agent;
}

emerge_id add_due(emerge_world *world, const char *tree, float x, float y, double due) {
    return expect_end(world, add_agent(world, x, y, tree_named(world, tree)), due - 0.25,
                      due + 0.35);
}

emerge_id add_busy(emerge_world *world, const char *tree, float x, float y) {
    return expect_end(world, add_agent(world, x, y, tree_named(world, tree)), 0, EVENTUALLY);
}

emerge_id set_goal(emerge_world *world, emerge_id agent, float x, float y) {
    OK(emerge_set_position(world, agent, "goal", &(emerge_vec3){x, y, 0}));
    return agent;
}

emerge_id set_handle(emerge_world *world, emerge_id agent, const char *name, emerge_id id) {
    OK(emerge_set_handle(world, agent, name, id));
    return agent;
}

void add_sight(emerge_world *world, emerge_id agent, float notice_time) {
    emerge_sight_desc desc;
    emerge_sight_desc_init(&desc, sizeof desc);
    desc.notice_time = notice_time;
    OK(emerge_sight_create(world, agent, &desc, NULL));
}

void load_floor(emerge_world *world, uint32_t columns, uint32_t rows) {
    emerge_level_desc desc;
    emerge_level_desc_init(&desc, sizeof desc);
    desc.columns = columns;
    desc.rows = rows;
    desc.muffling = 3;
    OK(emerge_level_load(world, &desc, NULL));
}

void build_wall(emerge_world *world, uint32_t column, uint32_t first_row, uint32_t rows,
                float height) {
    for (uint32_t row = first_row; row < first_row + rows; row++) {
        OK(emerge_level_set_height(world, column, row, height));
    }
}

emerge_id enlist(emerge_world *world, emerge_id squad, emerge_id agent) {
    OK(emerge_agent_set_hivemind(world, agent, squad));
    return agent;
}
