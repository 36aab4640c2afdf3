// Random queries in random ruins are answered beside a reference that tests every candidate.
#include "support/places.h"

#include <math.h>
#include <stdio.h>

typedef struct question {
    emerge_vec3 threats[3];
    float best_range;
    float range_weight;
    float path_weight;
    float hiding_weight; // 0 makes it a demand
    bool needs_a_shot;   // at the first threat, from whom it then need not hide
} question;

static emerge_vec3 head_at(emerge_vec3 place) {
    return (emerge_vec3){place.x, place.y, 0.9F * 1.8F};
}

static float metres(emerge_vec3 a, emerge_vec3 b) {
    return hypotf(a.x - b.x, a.y - b.y);
}

static float reference_score(emerge_world *world, const question *asked, emerge_vec3 place,
                             uint32_t *rays) {
    float hidden = 0;
    if (asked->needs_a_shot) {
        hidden = !is_in_sight(world, head_at(place), head_at(asked->threats[1]));
        *rays += 2;
        if (!is_in_sight(world, head_at(place), head_at(asked->threats[0]))) {
            return -INFINITY;
        }
    } else {
        for (int i = 0; i < 3; i++) {
            hidden += is_in_sight(world, head_at(place), head_at(asked->threats[i])) ? 0 : 1 / 3.0F;
        }
        *rays += 3;
    }
    emerge_navigation_query query = query_between((emerge_vec3){20, 20, 0}, place, 0.4F);
    emerge_navigation_answer way;
    emerge_vec3 corners[EMERGE_MAX_PATH];
    query.max_length = 60;
    OK(emerge_find_path(world, &query, corners, EMERGE_MAX_PATH, &way, sizeof way));
    if (way.outcome != EMERGE_PATH_WHOLE || (asked->hiding_weight == 0 && hidden < 0.99F)) {
        return -INFINITY;
    }
    return asked->hiding_weight * hidden - asked->path_weight * way.cost -
           asked->range_weight * fabsf(metres(place, asked->threats[0]) - asked->best_range);
}

static question draw_question(uint64_t *seed) {
    question asked = {.best_range = (float)(5 + random_below(seed, 15))};
    asked.range_weight = (float)random_below(seed, 3);
    asked.path_weight = (float)(1 + random_below(seed, 4)) / 4;
    asked.hiding_weight = (float)(random_below(seed, 2) * 6);
    asked.needs_a_shot = random_below(seed, 2);
    for (int i = 0; i < 3; i++) {
        asked.threats[i].x = (float)random_below(seed, 40) + 0.25F;
        asked.threats[i].y = (float)random_below(seed, 40) + 0.75F;
    }
    return asked;
}

static emerge_id add_asker(emerge_world *world, const question *asked) {
    char from[64];
    char nodes[1024];
    snprintf(from, sizeof from, "from='%g;%g'", (double)asked->threats[1].x,
             (double)asked->threats[1].y);
    snprintf(nodes, sizeof nodes,
             "<FindPlace place='{goal}'><PathCost weight='-%g'/><Hidden margin='0' %s %s/>"
             "<LineOfFire target='{foe}' _skipIf='%d'/>"
             "<Distance to='{foe}' best='%g' weight='%g'/><Stop/></FindPlace>",
             (double)asked->path_weight, asked->needs_a_shot ? from : "",
             asked->hiding_weight > 0 ? "weight='6'" : "", !asked->needs_a_shot,
             (double)asked->best_range, (double)asked->range_weight);
    char xml[2048];
    emerge_id tree;
    snprintf(xml, sizeof xml, TREES(MAIN("%s")), nodes);
    OK(emerge_entry_declare(world, "foe", EMERGE_TYPE_HANDLE));
    OK(try_tree(world, xml, &tree));
    const emerge_id agent = add_agent(world, 20, 20, tree);
    OK(emerge_agent_watch(world, agent, 1));
    for (int i = 2; i >= 0; i--) {
        OK(emerge_set_handle(
            world, agent, "foe",
            add_known_foe(world, agent, asked->threats[i].x, asked->threats[i].y)));
    }
    return agent;
}

static void the_answer_is_that_of_testing_every_candidate(void **state) {
    uint32_t own_rays = 0;
    uint32_t all_rays = 0;
    uint32_t answered = 0;
    (void)state;
    for (uint64_t run = 0; run < 60; run++) {
        uint64_t seed = 1 + run;
        emerge_world *world = new_world(run, 1);
        load_ruins(world, &seed);
        const question asked = draw_question(&seed);
        const emerge_id agent = add_asker(world, &asked);
        for (int tick = 0; tick < 100 && report_of(world, agent)->count == 0; tick++) {
            run_ticks(world, 1, 0.01F);
            own_rays += stats_of(world).rays;
        }
        const place_report *report = report_of(world, agent);
        float best = -INFINITY;
        float chosen = -INFINITY;
        assert_true(report->count > 250);
        for (uint32_t i = 0; i < report->count; i++) {
            const emerge_place_candidate *candidate = &report->candidates[i];
            const float score = reference_score(world, &asked, candidate->position, &all_rays);
            best = fmaxf(best, score);
            if (candidate->verdict == EMERGE_PLACE_CHOSEN) {
                assert_near(candidate->score, score, 1e-3);
                chosen = score;
                answered++;
            }
        }
        assert_true(chosen >= best - 1e-3F);
        emerge_world_destroy(world);
    }
    print_message("%u rays of %u\n", (unsigned)own_rays, (unsigned)all_rays);
    assert_true(answered > 50 && own_rays > 0 && 5 * own_rays <= all_rays);
}

// Each tick's state goes through a snapshot into a world with other threads and its own rays.
static void a_query_goes_on_after_a_save(void **state) {
    (void)state;
    for (uint64_t run = 0; run < 6; run++) {
        emerge_world *twins[] = {new_world(run, 1), new_world(run, 2)};
        emerge_id agent = EMERGE_NONE;
        for (int i = 0; i < 2; i++) {
            emerge_world *world = twins[i];
            uint64_t seed = 1 + run;
            emerge_budget budget;
            load_ruins(world, &seed);
            const question asked = draw_question(&seed);
            agent = add_asker(world, &asked);
            OK(emerge_budget_init(&budget, sizeof budget));
            budget.cover_tests = 2;
            OK(emerge_set_budget(world, &budget));
        }
        uint32_t ticks = 0;
        for (; report_of(twins[0], agent)->count == 0; ticks++) {
            emerge_world *world = twins[0];
            if (ticks == 3) {
                OK(emerge_shift_origin(world, &(emerge_vec3){8, 0, 0}));
            }
            copy_world(twins[0], twins[1]);
            run_ticks(twins[0], 1, 0.001F);
            run_ticks(twins[1], 1, 0.001F);
            assert_int_equal(hash_of(twins[0]), hash_of(twins[1]));
            assert_in_range(stats_of(world).rays, 0, 2 * 8 + 3);
        }
        assert_in_range(ticks, 5, 1000);
        emerge_world_destroy(twins[0]);
        emerge_world_destroy(twins[1]);
    }
}

static void a_long_query_holds_up_no_short_one(void **state) {
    emerge_world *world = *state;
    load_heights(world, 130, 130, NULL);
    const emerge_id slow = add_soldier(
        world, 65, 65,
        "<FindPlace radius='60' spacing='1' place='{goal}'><Hidden from='1;1'/></FindPlace>");
    run_ticks(world, 2, 0.01F);
    emerge_id tree;
    OK(try_tree(world, TREES(MAIN("<FindPlace radius='3' place='{goal}'/>")), &tree));
    const emerge_id quick = add_agent(world, 9, 9, tree);
    run_ticks(world, 2, 0.01F);
    assert_near(position_entry(world, quick, "goal").x, 9, 0);
    assert_int_equal(report_of(world, slow)->count, 0);
}

static emerge_status count_calls(void *calls, const emerge_ray *rays, uint32_t ray_size,
                                 emerge_hit *hits, uint32_t hit_size, uint32_t count) {
    (void)rays, (void)ray_size, (void)hits, (void)hit_size;
    ((uint32_t *)calls)[0]++;
    ((uint32_t *)calls)[1] += count;
    return EMERGE_OK;
}

static void a_host_gets_the_rays_in_batches(void **state) {
    emerge_world *world = *state;
    uint32_t counts[2] = {0};
    const emerge_raycast_backend backend = {sizeof backend, counts, count_calls, 0};
    emerge_id tree;
    OK(emerge_set_raycast_backend(world, &backend));
    OK(try_tree(world, TREES(MAIN("<FindPlace><Hidden from='30;1'/></FindPlace>")), &tree));
    const emerge_id agent = add_agent(world, 0, 0, tree);
    OK(emerge_agent_watch(world, agent, 1));
    for (int tick = 0; tick < 40 && report_of(world, agent)->count == 0; tick++) {
        run_ticks(world, 1, 0.01F);
    }
    assert_int_equal(counts[1], report_of(world, agent)->count);
    assert_true(10 * counts[0] < counts[1]);
}

TESTS(cmocka_unit_test(the_answer_is_that_of_testing_every_candidate),
      cmocka_unit_test(a_query_goes_on_after_a_save),
      WORLD_TEST(a_long_query_holds_up_no_short_one), WORLD_TEST(a_host_gets_the_rays_in_batches))
