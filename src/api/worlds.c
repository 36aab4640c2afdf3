// Each copy's step is made of the public calls that a host would make for it alone.
#include "api/api.h"

#include "sense/fan.h"

static const emerge_worlds_desc defaults = {
    .pose_size = sizeof(emerge_pose), .ray_size = sizeof(emerge_fan_ray), .dt = 0.1F};

// A copy is one world, with its part of the host's arrays.
typedef struct copy {
    emerge_world *world;
    const emerge_worlds_desc *desc;
    size_t number;
    uint32_t fan_rays;
} copy;

typedef struct round_of_copies {
    emerge_worlds_desc desc;
    emerge_world **worlds;
    emerge_status (*act)(const copy *one);
    emerge_status *statuses;
    uint32_t count;
    uint32_t jobs;
    uint32_t fan_rays;
} round_of_copies;

emerge_status emerge_worlds_desc_init(emerge_worlds_desc *desc, uint32_t size) {
    return emg_api_init_desc(EMG_LAYOUT(emerge_worlds_desc), &defaults, desc, size);
}

static emerge_pose *pose_of(const copy *one, uint32_t body) {
    const size_t place = one->number * one->desc->body_count + body;
    return (emerge_pose *)((char *)one->desc->poses + place * one->desc->pose_size);
}

static emerge_fan_ray *fan_of(const copy *one, uint32_t learner) {
    const size_t place = (one->number * one->desc->learner_count + learner) * one->fan_rays;
    return (emerge_fan_ray *)((char *)one->desc->rays + place * one->desc->ray_size);
}

static bool is_there(const copy *one, uint32_t body) {
    return emg_bodies_find(&one->world->state.bodies, one->desc->bodies[body]) != NULL;
}

// Makes one call for each run of learners that are still there.
static emerge_status for_learners(const copy *one,
                                  emerge_status (*call)(const copy *, uint32_t, uint32_t)) {
    for (uint32_t first = 0, end = 0; end <= one->desc->learner_count; end++) {
        if (end == one->desc->learner_count || !is_there(one, end)) {
            EMG_TRY(end > first ? call(one, first, end - first) : EMERGE_OK);
            first = end + 1;
        }
    }
    return EMERGE_OK;
}

static emerge_status move(const copy *one, uint32_t first, uint32_t count) {
    const emerge_worlds_desc *desc = one->desc;
    return emerge_move_bodies(one->world, desc->motion, desc->bodies + first,
                              desc->velocities + one->number * desc->learner_count + first, count,
                              desc->solid_tags, desc->dt);
}

static emerge_status look(const copy *one, uint32_t first, uint32_t count) {
    uint32_t found;
    return emerge_cast_fans(one->world, one->desc->fan, one->desc->bodies + first, count,
                            fan_of(one, first), one->desc->ray_size, count * one->fan_rays, &found);
}

static emerge_status report(const copy *one) {
    const emerge_worlds_desc *desc = one->desc;
    for (uint32_t i = 0; i < desc->body_count; i++) {
        if (is_there(one, i)) {
            EMG_TRY(emerge_get_pose(one->world, desc->bodies[i], pose_of(one, i), desc->pose_size));
            continue;
        }
        pose_of(one, i)->body = EMERGE_NONE;
        if (i < desc->learner_count) {
            memset(fan_of(one, i), 0, (size_t)one->fan_rays * desc->ray_size);
        }
    }
    return for_learners(one, look);
}

static emerge_status destroy_the_gone(const copy *one) {
    for (uint32_t i = 0; i < one->desc->body_count; i++) {
        if (pose_of(one, i)->body == EMERGE_NONE && is_there(one, i)) {
            EMG_TRY(emerge_body_destroy(one->world, one->desc->bodies[i]));
        }
    }
    return EMERGE_OK;
}

static emerge_status reset(const copy *one) {
    const emerge_worlds_desc *desc = one->desc;
    EMG_TRY(emerge_restore(one->world, desc->snapshot, desc->snapshot_size));
    EMG_TRY(emerge_set_seed(one->world, desc->seeds[one->number]));
    EMG_TRY(destroy_the_gone(one));
    for (uint32_t i = 0; i < desc->body_count; i++) {
        if (is_there(one, i)) {
            EMG_TRY(emerge_set_poses(one->world, pose_of(one, i), desc->pose_size, 1));
        }
    }
    return report(one);
}

static emerge_status step(const copy *one) {
    EMG_TRY(destroy_the_gone(one));
    EMG_TRY(for_learners(one, move));
    EMG_TRY(emerge_tick(one->world, one->desc->dt));
    EMG_TRY(emerge_move_agents(one->world, one->desc->motion, one->desc->dt));
    return report(one);
}

static void run_share(void *work, uint32_t job) {
    const round_of_copies *all = work;
    const size_t end = (size_t)((uint64_t)all->count * (job + 1) / all->jobs);
    for (size_t i = (size_t)((uint64_t)all->count * job / all->jobs); i < end; i++) {
        const copy one = {all->worlds[i], &all->desc, i, all->fan_rays};
        all->statuses[i] = one.world ? all->act(&one) : EMERGE_OK;
    }
}

// Two threads must never meet in one world. Marking each as busy finds one that is listed twice.
static emerge_status check_worlds(emerge_world *world, emerge_world **worlds, uint32_t count) {
    EMG_REQUIRE(world, worlds || count == 0, "worlds is NULL");
    uint32_t marked = 0;
    for (; marked < count; marked++) {
        if (worlds[marked] && (worlds[marked] == world || !emg_api_become_busy(worlds[marked]))) {
            break;
        }
    }
    for (uint32_t i = 0; i < marked; i++) {
        emg_api_end_busy(worlds[i], worlds[i] != NULL);
    }
    EMG_REQUIRE(world, marked == count,
                "world %u is listed twice, is in a tick, or is the one that lends its threads",
                (unsigned)marked);
    return EMERGE_OK;
}

static emerge_status read_desc(emerge_world *world, const emerge_worlds_desc *given,
                               round_of_copies *all) {
    emerge_worlds_desc *desc = &all->desc;
    emerge_fan_desc fan = EMG_DEFAULT_FAN;
    EMG_REQUIRE(world, given, "desc is NULL");
    EMG_TRY(emg_api_read_desc(&world->error, EMG_LAYOUT(emerge_worlds_desc), given, desc));
    EMG_TRY(emg_api_read_desc(&world->error, EMG_LAYOUT(emerge_fan_desc), desc->fan, &fan));
    EMG_TRY(emg_api_refuse(world, emg_validate_fan(&fan)));
    EMG_TRY(emg_api_check_dt(world, desc->dt));
    EMG_REQUIRE(world, desc->bodies || desc->body_count == 0, "bodies is NULL");
    EMG_REQUIRE(world, desc->learner_count <= desc->body_count,
                "learner_count must be at most body_count");
    EMG_TRY(emg_api_check_array(world, EMG_LAYOUT(emerge_pose), desc->poses, desc->pose_size,
                                desc->body_count));
    all->fan_rays = fan.rays;
    return emg_api_check_array(world, EMG_LAYOUT(emerge_fan_ray), desc->rays, desc->ray_size,
                               desc->learner_count);
}

static emerge_status first_refusal(emerge_world *world, const round_of_copies *all) {
    for (uint32_t i = 0; i < all->count; i++) {
        if (all->statuses[i] != EMERGE_OK) {
            return EMG_FAIL(&world->error, all->statuses[i], "world %u: %s", (unsigned)i,
                            emerge_last_error(all->worlds[i]));
        }
    }
    return EMERGE_OK;
}

// Each thread gets several shares, since some worlds are dearer than others.
static emerge_status run(emerge_world *world, round_of_copies *all) {
    const uint32_t shares = 8;
    EMG_TRY(check_worlds(world, all->worlds, all->count));
    if (all->count == 0) {
        return EMERGE_OK;
    }
    all->statuses = emg_alloc(&world->memory, all->count, sizeof *all->statuses);
    if (!all->statuses) {
        return EMG_NO_MEMORY(&world->error);
    }
    all->jobs = emg_at_most(all->count, world->threads * shares);
    world->busy = true;
    emg_jobs_run(&world->jobs, run_share, all, all->jobs);
    world->busy = false;
    const emerge_status status = first_refusal(world, all);
    emg_free(&world->memory, all->statuses);
    return status;
}

static bool lists_any(emerge_world **worlds, uint32_t count) {
    for (uint32_t i = 0; worlds && i < count; i++) {
        if (worlds[i]) {
            return true;
        }
    }
    return false;
}

emerge_status emerge_worlds_reset(emerge_world *world, const emerge_worlds_desc *desc,
                                  emerge_world **worlds, uint32_t count) {
    EMG_CHANGES_LOCALLY(world);
    round_of_copies all = {.desc = defaults, .worlds = worlds, .act = reset, .count = count};
    EMG_TRY(read_desc(world, desc, &all));
    EMG_REQUIRE(world, all.desc.seeds || !lists_any(worlds, count), "seeds is NULL");
    return run(world, &all);
}

emerge_status emerge_worlds_step(emerge_world *world, const emerge_worlds_desc *desc,
                                 emerge_world **worlds, uint32_t count) {
    EMG_CHANGES_LOCALLY(world);
    round_of_copies all = {.desc = defaults, .worlds = worlds, .act = step, .count = count};
    EMG_TRY(read_desc(world, desc, &all));
    EMG_REQUIRE(world, all.desc.velocities || all.desc.learner_count == 0, "velocities is NULL");
    return run(world, &all);
}
