#include "support/ground.h"
#include "support/soldiers.h"

#include <math.h>
#include <stdlib.h>

static const char yard[] =
    "................\n................\n..444....@@@@@@.\n.........@@@@@@.\n................\n..1."
    "....4.......\n................\n................\n";

typedef struct covers {
    emerge_spot_desc all[512];
    uint32_t count;
} covers;

static void generate(emerge_world *world, const emerge_cover_survey *survey, covers *found) {
    emerge_id ids[512];
    uint32_t made;
    OK(emerge_generate_cover(world, survey, &made));
    OK(emerge_get_spots(world, ids, 512, &found->count));
    assert_int_equal(made, found->count);
    for (uint32_t i = 0; i < found->count; i++) {
        OK(emerge_spot_get(world, ids[i], &found->all[i], sizeof *found->all));
    }
}

static const emerge_spot_desc *cover_at(const covers *found, float x, float y) {
    for (uint32_t i = 0; i < found->count; i++) {
        if (vec2_distance(vec2_of(found->all[i].position), (vec2){x, y}) < 0.25F) {
            return &found->all[i];
        }
    }
    return NULL;
}

static void check_yard(const covers *found) {
    const emerge_spot_desc *low = cover_at(found, 3.5F, 1.5F);
    const emerge_spot_desc *high = cover_at(found, 8.5F, 3);
    if (!low || !high) {
        fail_msg("A wall has no cover.");
        return;
    }
    assert_true(cover_at(found, 3.5F, 3.5F) && cover_at(found, 1.5F, 2.5F));
    assert_near(low->forward.y, 1, 1e-3);
    assert_near(low->height, 1, 0.02);
    assert_near(low->length, 2.2, 0.21);
    assert_true(high->height > 2 && high->forward.x > 0.99F);
    assert_null(cover_at(found, 1.5F, 5.5F));
    // Four sides each of two low walls, and both ends of each side of the high block.
    assert_int_equal(found->count, 4 + 4 + 6);
}

static void the_level_and_backends_alone_give_the_same_cover(void **state) {
    emerge_world *world = *state;
    static covers found;
    static box_backend boxes;
    lent_navigation lent = {.level = new_world(0, 1)};
    load_rows(lent.level, yard);
    generate(lent.level, NULL, &found);
    check_yard(&found);

    emerge_cover_survey survey;
    OK(emerge_cover_survey_init(&survey, sizeof survey));
    load_rows(world, yard);
    replace_level_with_backend(world, &boxes);
    lend_navigation(world, &lent);
    REFUSED(emerge_generate_cover(world, &survey, NULL), EMERGE_ERROR_ARGUMENT, "box");
    survey.low = (emerge_vec3){0.13F, 8, 0}; // Any two opposite corners will do.
    survey.high = (emerge_vec3){16, 0.21F, 0};
    generate(world, &survey, &found);
    check_yard(&found);

    emerge_world *other = new_world(0, 1);
    lent.has_no_walk = true;
    load_rows(other, yard);
    replace_level_with_backend(other, &boxes);
    lend_navigation(other, &lent);
    generate(other, &survey, &found);
    check_yard(&found);
    emerge_world_destroy(other);
    emerge_world_destroy(lent.level);
}

static void all_generated_cover_is_floor_behind_a_wall(void **state) {
    (void)state;
    static covers found;
    for (uint64_t number = 1; number <= 8; number++) {
        uint64_t seed = number;
        float heights[20 * 20];
        emerge_world *world = new_world(0, 1);
        for (int i = 0; i < 400; i++) {
            heights[i] = random_below(&seed, 8) ? 0 : (float)(1 + 2 * random_below(&seed, 2));
        }
        load_heights(world, 20, 20, heights);
        floor_plan plan = plan_of(world);
        generate(world, NULL, &found);
        assert_true(found.count > 80);
        for (uint32_t i = 0; i < 2 * found.count; i++) {
            const emerge_spot_desc *cover = &found.all[i / 2];
            vec2 left = {-cover->forward.y, cover->forward.x};
            vec2 end = vec2_add(vec2_of(cover->position),
                                vec2_scale(left, cover->length * (i % 2 ? 0.5F : -0.5F)));
            vec2 wall = vec2_add(end, vec2_scale(vec2_of(cover->forward), 0.7F));
            assert_true(clearance_at(&plan, vec3_of(end)) > 0.39F);
            assert_false(is_floor(&plan, (int)floorf(wall.x), (int)floorf(wall.y)));
        }
        free(plan.heights);
        emerge_world_destroy(world);
    }
}

// A wall 1 m high and 3 m long, at 30 degrees, round the origin.
static emerge_status cast_at_slanted_wall(void *context, const emerge_ray *rays, uint32_t ray_size,
                                          emerge_hit *hits, uint32_t hit_size, uint32_t count) {
    const vec2 along = *(const vec2 *)context;
    assert_true(ray_size == sizeof *rays && hit_size == sizeof *hits);
    for (uint32_t i = 0; i < count; i++) {
        float distance = -vec2_cross(along, vec2_of(rays[i].origin)) /
                         vec2_cross(along, vec2_of(rays[i].direction));
        float offset = vec2_dot(along, vec2_add(vec2_of(rays[i].origin),
                                                vec2_scale(vec2_of(rays[i].direction), distance)));
        if (distance >= 0 && fabsf(offset) <= 1.5F && rays[i].origin.z < 1) {
            hits[i].distance = distance;
        }
    }
    return EMERGE_OK;
}

static void a_slanted_wall_has_cover_on_both_sides(void **state) {
    emerge_world *world = *state;
    static covers found;
    vec2 along = {0.866F, 0.5F};
    emerge_raycast_backend backend = {sizeof backend, &along, cast_at_slanted_wall, 0};
    emerge_cover_survey survey;
    OK(emerge_set_raycast_backend(world, &backend));
    OK(emerge_cover_survey_init(&survey, sizeof survey));
    survey.low = (emerge_vec3){-5, -5, 0};
    survey.high = (emerge_vec3){5, 5, 0};
    generate(world, &survey, &found);
    assert_true(found.count == 2 && cover_at(&found, 0.25F, -0.433F) &&
                cover_at(&found, -0.25F, 0.433F));
    assert_near(vec2_dot(along, vec2_of(found.all[0].forward)), 0, 1e-3);
}

static void a_shut_door_is_no_cover(void **state) {
    emerge_world *world = *state;
    static covers found;
    load_rows(world, yard);
    add_door(world, EMERGE_NONE, (emerge_vec3){10, 6, 0}, (emerge_vec3){13, 6, 0},
             EMERGE_DOOR_SHUT);
    generate(world, NULL, &found);
    check_yard(&found);
}

// From the south: a long low wall, one that is too high, one that is too thick, a kerb and a crate.
static const char course[] = "....................\n....................\n44444444444444444444\n"
                             "....................\n....................\n66666666666666666666\n"
                             "....................\n....................\n44444444444444444444\n"
                             "44444444444444444444\n....................\n....................\n"
                             "11111@@@@@@@@@@@@@@@\n....................\n....................\n"
                             "..........4.........\n....................\n....................\n";

static emerge_link_desc vault_of(emerge_world *world) {
    emerge_link_desc like;
    OK(emerge_link_desc_init(&like, sizeof like));
    like.action = action_named(world, "Vault");
    like.cost = 1;
    return like;
}

static void check_vaults(emerge_world *world, const emerge_cover_survey *survey) {
    const emerge_link_desc like = vault_of(world);
    emerge_id links[64];
    uint32_t made;
    uint32_t count;
    uint32_t by_row[18] = {0};
    OK(emerge_generate_vaults(world, survey, &like, &made));
    OK(emerge_get_links(world, links, COUNT_OF(links), &count));
    for (uint32_t i = 0; i < count; i++) {
        emerge_link_desc link;
        OK(emerge_link_get(world, links[i], &link, sizeof link));
        assert_true(link.action == like.action && link.cost == 1);
        assert_near(link.from.x, link.to.x, 1e-3);
        assert_near(fabsf(link.from.y - link.to.y), 2, 0.06);
        by_row[(int)((link.from.y + link.to.y) / 2)]++;
    }
    assert_int_equal(by_row[2], 4);
    assert_int_equal(by_row[12], 1);
    assert_true(made == 5 && count == 5);
}

static void low_thin_walls_get_a_few_vaults(void **state) {
    emerge_world *world = *state;
    load_rows(world, course);
    check_vaults(world, NULL);
    const emerge_id walker =
        add_walker(world, (emerge_vec3){1, 1, 0}, (emerge_vec3){18, 4, 0}, 0.4F);
    assert_int_equal(travel(world, walker, 30, 0.05F), 1);
}

static void backends_alone_give_the_same_vaults(void **state) {
    emerge_world *world = *state;
    static box_backend boxes;
    lent_navigation lent = {.level = new_world(0, 1)};
    emerge_cover_survey survey;
    load_rows(lent.level, course);
    load_rows(world, course);
    replace_level_with_backend(world, &boxes);
    lend_navigation(world, &lent);
    OK(emerge_cover_survey_init(&survey, sizeof survey));
    survey.low = (emerge_vec3){0.13F, 0.21F, 0};
    survey.high = (emerge_vec3){20, 18, 0};
    check_vaults(world, &survey);
    emerge_world_destroy(lent.level);
}

static void the_survey_and_the_link_say_which_vaults(void **state) {
    emerge_world *world = *state;
    emerge_cover_survey survey;
    emerge_link_desc like = vault_of(world);
    uint32_t count;
    load_rows(world, course);
    OK(emerge_cover_survey_init(&survey, sizeof survey));
    survey.vault_height = 1.5F;
    survey.vault_depth = 2;
    survey.vault_spacing = 100;
    OK(emerge_generate_vaults(world, &survey, &like, &count));
    assert_int_equal(count, 4);
    like.both_ways = 0;
    OK(emerge_generate_vaults(world, &survey, &like, &count));
    assert_int_equal(count, 8);
    like.action = EMERGE_NONE;
    REFUSED(emerge_generate_vaults(world, &survey, &like, NULL), EMERGE_ERROR_ARGUMENT, "action");
    survey.vault_spacing = 0;
    REFUSED(emerge_generate_vaults(world, &survey, &like, NULL), EMERGE_ERROR_ARGUMENT, "spacing");
}

TESTS(WORLD_TEST(a_shut_door_is_no_cover), WORLD_TEST(low_thin_walls_get_a_few_vaults),
      WORLD_TEST(backends_alone_give_the_same_vaults),
      WORLD_TEST(the_survey_and_the_link_say_which_vaults),
      WORLD_TEST(the_level_and_backends_alone_give_the_same_cover),
      cmocka_unit_test(all_generated_cover_is_floor_behind_a_wall),
      WORLD_TEST(a_slanted_wall_has_cover_on_both_sides))
