// Agents cross links and open doors by the host's actions, and plan by what they believe of doors.
#include "support/ground.h"
#include "support/soldiers.h"

#define DT 0.05F

enum {
    KEY = 1,
    CLIMBING = 2
};

static const emerge_vec3 west = {2.5F, 2.5F, 0};
static const emerge_vec3 east = {17.5F, 2.5F, 0};

// A wall at x = 10 has gaps in the rows given, which end with 0.
static void build_wall(emerge_world *world, const uint32_t *gaps) {
    load_heights(world, 20, 20, NULL);
    for (uint32_t row = 0; row < 20; row++) {
        OK(emerge_level_set_height(world, 10, row, *gaps && row == *gaps ? 0 : 3));
        gaps += *gaps && row == *gaps;
    }
}

static emerge_id hang_door(emerge_world *world, float row, uint32_t state) {
    return add_door(world, action_named(world, "Open"), (emerge_vec3){10.5F, row, 0},
                    (emerge_vec3){10.5F, row + 1, 0}, state);
}

static emerge_id raise_ladder(emerge_world *world) {
    return add_link(world, action_named(world, "Climb"), (emerge_vec3){9.5F, 5.5F, 0},
                    (emerge_vec3){11.5F, 5.5F, 0});
}

static emerge_link_desc link_of(emerge_world *world, emerge_id link) {
    emerge_link_desc desc;
    OK(emerge_link_get(world, link, &desc, sizeof desc));
    return desc;
}

static uint32_t belief_in(emerge_world *world, emerge_id agent, emerge_id door) {
    uint32_t state;
    OK(emerge_get_door_belief(world, agent, door, &state));
    return state;
}

static uint32_t state_of(emerge_world *world, emerge_id door) {
    emerge_door_desc desc;
    OK(emerge_door_get(world, door, &desc, sizeof desc));
    return desc.state;
}

// Walks until the agent holds a ticket, and returns that.
static emerge_id walk_to_ticket(emerge_world *world, emerge_id walker) {
    for (int tick = 0; tick < 600 && !intent_of(world, walker).ticket; tick++) {
        run_ticks(world, 1, DT);
        OK(emerge_move_agents(world, NULL, DT));
    }
    assert_true(intent_of(world, walker).ticket != EMERGE_NONE);
    return intent_of(world, walker).ticket;
}

// Links.

static void a_link_needs_its_abilities_and_its_direction(void **state) {
    emerge_world *world = *state;
    build_wall(world, (uint32_t[]){0});
    const emerge_id ladder = raise_ladder(world);
    emerge_link_desc desc = link_of(world, ladder);
    desc.abilities = CLIMBING;
    desc.both_ways = 0;
    OK(emerge_link_set(world, ladder, &desc));
    const emerge_id dog = add_walker(world, west, east, 0.3F);
    assert_int_equal(travel(world, dog, 30, DT), -1);
    const float frames[] = {1.0F / 20, 1.0F / 240};
    for (uint32_t i = 0; i < COUNT_OF(frames); i++) {
        const emerge_id there = add_walker(world, (emerge_vec3){2.5F, 8, 0}, east, 0.3F);
        const emerge_id back = add_walker(world, (emerge_vec3){15, 12, 0}, west, 0.3F);
        OK(emerge_agent_set_abilities(world, there, CLIMBING));
        OK(emerge_agent_set_abilities(world, back, CLIMBING));
        assert_int_equal(travel(world, there, 30, frames[i]), 1);
        assert_int_equal(outcome_of(world, back), -1);
        OK(emerge_bodies_destroy(world, (emerge_id[]){there, back}, 2));
    }
}

static void nothing_cuts_a_crossing_short(void **state) {
    emerge_world *world = *state;
    emerge_id tree;
    build_wall(world, (uint32_t[]){0});
    const emerge_id ladder = raise_ladder(world);
    OK(emerge_entry_declare(world, "alarm", EMERGE_TYPE_BOOLEAN));
    OK(try_tree(world,
                TREES(MAIN("<ReactiveFallback><Wait seconds='99' _failureIf='not is_set(alarm)'/>"
                           "<MoveTo goal='17;5'/></ReactiveFallback>")),
                &tree));
    const emerge_id climber = add_agent(world, 7, 5, tree);
    const emerge_id ticket = walk_to_ticket(world, climber);
    emerge_id target;
    OK(emerge_get_handle(world, ticket, "target", &target));
    assert_true(target == ladder && intent_of(world, climber).target == ladder);
    assert_false(intent_of(world, climber).flags & EMERGE_INTENT_MOVE);
    OK(emerge_set_boolean(world, climber, "alarm", 1));
    OK(emerge_link_destroy(world, ladder));
    OK(emerge_navigation_changed(world));
    OK(emerge_agent_teleport(world, climber, &(emerge_vec3){10.5F, 5.5F, 3},
                             &(emerge_vec3){1, 0, 0}));
    OK(emerge_shift_origin(world, &(emerge_vec3){100, 0, 0}));
    for (int tick = 0; tick < 300; tick++) {
        copy_world(world, world);
        run_ticks(world, 1, DT);
        OK(emerge_move_agents(world, NULL, DT));
        assert_int_equal(intent_of(world, climber).ticket, ticket);
    }
    emerge_vec3 end;
    OK(emerge_get_position(world, ticket, "destination", &end));
    assert_near(end.x, 11.5 - 100, 1e-4);
    assert_true(pose_of(world, climber).position.x == 10.5F - 100 &&
                pose_of(world, climber).position.z == 3);
    OK(emerge_ticket_finish(world, ticket, 1));
    run_ticks(world, 1, DT);
    assert_false(intent_of(world, climber).flags & EMERGE_INTENT_DESTINATION);
}

static void a_link_that_the_host_fails_is_shunned(void **state) {
    emerge_world *world = *state;
    build_wall(world, (uint32_t[]){18, 0});
    raise_ladder(world);
    for (uint32_t succeeded = 0; succeeded < 2; succeeded++) {
        const emerge_id walker = add_walker(world, west, east, 0.3F);
        OK(emerge_ticket_finish(world, walk_to_ticket(world, walker), succeeded));
        assert_int_equal(walk_for(world, walker, 40), 1);
        OK(emerge_body_destroy(world, walker));
    }
}

static void a_crowd_takes_a_link_in_turns_from_both_ends(void **state) {
    emerge_world *world = *state;
    emerge_id walkers[10];
    build_wall(world, (uint32_t[]){0});
    const emerge_id ladder = raise_ladder(world);
    for (uint32_t i = 0; i < COUNT_OF(walkers); i++) {
        const emerge_vec3 ends[] = {{2, 1 + 1.5F * (float)i, 0}, {18, 1 + 1.5F * (float)i, 0}};
        walkers[i] = add_walker(world, ends[i % 2], ends[!(i % 2)], 0.3F);
    }
    uint32_t arrived = 0;
    for (int tick = 0; tick < 2000 && arrived < COUNT_OF(walkers); tick++) {
        uint32_t climbing = arrived = 0;
        run_ticks(world, 1, DT);
        OK(emerge_move_agents(world, NULL, DT));
        for (uint32_t i = 0; i < COUNT_OF(walkers); i++) {
            climbing += intent_of(world, walkers[i]).target == ladder;
            arrived += outcome_of(world, walkers[i]) == 1;
        }
        assert_true(climbing <= 1);
        work_tickets(world, 1);
    }
    assert_int_equal(arrived, COUNT_OF(walkers));
}

static void an_unseen_foe_on_a_link_holds_nobody_up(void **state) {
    emerge_world *world = *state;
    build_wall(world, (uint32_t[]){0});
    raise_ladder(world);
    const emerge_id foe = add_walker(world, (emerge_vec3){12.5F, 5.5F, 0}, west, 0.3F);
    set_team(world, foe, 1);
    walk_to_ticket(world, foe);
    walk_to_ticket(world, add_walker(world, west, east, 0.3F));
}

// Doors.

static void a_shut_door_is_opened_and_a_key_opens_a_locked_one(void **state) {
    emerge_world *world = *state;
    build_wall(world, (uint32_t[]){2, 0});
    const emerge_id door = hang_door(world, 2, EMERGE_DOOR_SHUT);
    for (uint32_t stands = EMERGE_DOOR_SHUT; stands <= EMERGE_DOOR_LOCKED; stands++) {
        const emerge_id walker = add_walker(world, (emerge_vec3){7, 9, 0}, east, 0.3F);
        OK(emerge_door_set_state(world, door, stands));
        OK(emerge_agent_set_abilities(world, walker, stands == EMERGE_DOOR_LOCKED ? KEY : 0));
        walk_to_ticket(world, walker);
        run_ticks(world, 300, DT);
        assert_true(intent_of(world, walker).target == door &&
                    pose_of(world, walker).position.x < 10.2F);
        assert_int_equal(travel(world, walker, 20, DT), 1);
        assert_int_equal(state_of(world, door), EMERGE_DOOR_OPEN);
        OK(emerge_body_destroy(world, walker));
    }
}

typedef enum opening {
    FINISHED,
    SWUNG_EARLY,
    FINISHED_AND_HALTED,
    OPENINGS
} opening;

static void nobody_is_surprised_by_the_door_that_he_opens(void **state) {
    emerge_world *world = *state;
    build_wall(world, (uint32_t[]){2, 0});
    const emerge_id door = hang_door(world, 2, EMERGE_DOOR_SHUT);
    add_body(world, -50, -50, 0); // so that the walker's body and mind have different slots
    for (uint32_t trial = 0; trial < 12 * OPENINGS; trial++) {
        const opening how = trial % OPENINGS;
        OK(emerge_door_set_state(world, door, EMERGE_DOOR_SHUT));
        const emerge_id walker = add_walker(world, (emerge_vec3){9, 2.5F, 0}, east, 0.3F);
        OK(emerge_sight_create(world, walker, NULL, NULL));
        const emerge_id ticket = walk_to_ticket(world, walker);
        run_ticks(world, trial / OPENINGS, DT);
        OK(how == SWUNG_EARLY ? emerge_door_set_state(world, door, EMERGE_DOOR_OPEN)
                              : emerge_ticket_finish(world, ticket, 1));
        if (how == FINISHED_AND_HALTED) {
            OK(emerge_agent_set_brain(world, walker, EMERGE_NONE));
        }
        for (int tick = 0; tick < 12; tick++) {
            run_ticks(world, 1, DT);
            assert_int_equal(find_events(world, EMERGE_EVENT_DOOR_NOTICED, NULL), 0);
        }
        assert_int_equal(belief_in(world, walker, door), EMERGE_DOOR_OPEN);
        OK(emerge_body_destroy(world, walker));
    }
}

static void a_locked_door_is_remembered_reported_and_gone_round(void **state) {
    emerge_world *world = *state;
    build_wall(world, (uint32_t[]){2, 17, 0});
    const emerge_id door = hang_door(world, 2, EMERGE_DOOR_LOCKED);
    const emerge_id scout = add_walker(world, (emerge_vec3){7.5F, 2.5F, 0}, east, 0.3F);
    const emerge_id mate =
        add_walker(world, (emerge_vec3){0.5F, 6.5F, 0}, (emerge_vec3){17.5F, 6, 0}, 0.3F);
    const emerge_id stranger = add_agent(world, 1, 18, EMERGE_NONE);
    add_hivemind(world, hivemind_desc(), (emerge_id[]){scout, mate, 0});
    uint32_t notices = 0;
    for (int tick = 0; tick < 1200 && outcome_of(world, mate) == 0; tick++) {
        travel(world, mate, DT, DT);
        notices += find_events(world, EMERGE_EVENT_DOOR_NOTICED, NULL);
        assert_true(metres_between(world, mate, (emerge_vec3){10.5F, 2.5F, 0}) > 4);
        assert_true(notices == 0 || tick > 100 ||
                    belief_in(world, scout, door) == EMERGE_DOOR_LOCKED);
        copy_world(world, world);
    }
    assert_true(notices == 1 && outcome_of(world, mate) == 1 && travel(world, scout, 20, DT) == 1);
    assert_int_equal(belief_in(world, mate, door), EMERGE_DOOR_LOCKED);
    assert_int_equal(belief_in(world, stranger, door), EMERGE_DOOR_SHUT);
    assert_int_equal(state_of(world, door), EMERGE_DOOR_LOCKED);
}

static void a_door_that_will_not_open_ends_the_move(void **state) {
    emerge_world *world = *state;
    build_wall(world, (uint32_t[]){2, 0});
    hang_door(world, 2, EMERGE_DOOR_SHUT);
    const emerge_id walker = add_walker(world, west, east, 0.3F);
    OK(emerge_ticket_finish(world, walk_to_ticket(world, walker), 0));
    assert_int_equal(walk_for(world, walker, 1), -1);
}

typedef struct tally {
    uint32_t starts;
    uint32_t halts;
    uint32_t notices;
    uint32_t dead_ends;
} tally;

// The host takes a second to open a door.
static tally play_doors(emerge_world *world, float seconds) {
    tally seen = {0};
    for (int tick = 0; (float)tick * DT < seconds; tick++) {
        run_ticks(world, 1, DT);
        seen.starts += find_events(world, EMERGE_EVENT_ACTION_STARTED, NULL);
        seen.halts += find_events(world, EMERGE_EVENT_ACTION_HALTED, NULL);
        seen.notices += find_events(world, EMERGE_EVENT_DOOR_NOTICED, NULL);
        seen.dead_ends += find_events(world, EMERGE_EVENT_UNREACHABLE, NULL);
        OK(emerge_move_agents(world, NULL, DT));
        work_tickets(world, 1);
        copy_world(world, world);
    }
    return seen;
}

static void one_who_is_locked_out_soon_finds_the_door_unlocked(void **state) {
    emerge_world *world = *state;
    emerge_id tree;
    build_wall(world, (uint32_t[]){2, 0});
    const emerge_id door = hang_door(world, 2, EMERGE_DOOR_LOCKED);
    OK(try_tree(world, TREES(MAIN("<MoveTo goal='17.5;2.5'/>")), &tree));
    for (uint32_t trial = 0; trial < 4; trial++) {
        const bool has_left = trial / 2;
        OK(emerge_door_set_state(world, door, EMERGE_DOOR_LOCKED));
        const emerge_id agent = add_agent(world, 7, 2.5F, tree);
        const tally first = play_doors(world, 10);
        assert_true(first.notices == 1 && first.dead_ends == 1);
        if (has_left) {
            const emerge_vec3 aside = {7.5F, 2.5F, 0};
            OK(emerge_agent_teleport(world, agent, &aside, &(emerge_vec3){1, 0, 0}));
            const tally second = play_doors(world, 3);
            assert_true(second.notices == 0 && second.dead_ends == 1);
            OK(emerge_agent_teleport(world, agent, &aside, &(emerge_vec3){1, 0, 0}));
        }
        OK(emerge_door_set_state(world, door, trial % 2 ? EMERGE_DOOR_OPEN : EMERGE_DOOR_SHUT));
        play_doors(world, 3);
        assert_int_equal(pose_of(world, agent).position.x > 11, !has_left);
        assert_int_equal(belief_in(world, agent, door),
                         has_left ? EMERGE_DOOR_LOCKED : EMERGE_DOOR_OPEN);
        play_doors(world, 7);
        assert_true(pose_of(world, agent).position.x > 11);
        OK(emerge_body_destroy(world, agent));
    }
}

static void a_door_is_felt_in_passing_but_not_through_a_wall(void **state) {
    emerge_world *world = *state;
    build_wall(world, (uint32_t[]){2, 0});
    const emerge_id door = hang_door(world, 2, EMERGE_DOOR_SHUT);
    OK(emerge_door_set_state(world, door, EMERGE_DOOR_OPEN));
    const emerge_vec3 north = {9.65F, 9, 0};
    const emerge_id beside = add_walker(world, (emerge_vec3){9.65F, 3.4F, 0}, north, 0.3F);
    const emerge_id passing = add_walker(world, (emerge_vec3){9.65F, 0.5F, 0}, north, 0.3F);
    play_doors(world, 3);
    assert_int_equal(belief_in(world, beside, door), EMERGE_DOOR_SHUT);
    assert_int_equal(belief_in(world, passing, door), EMERGE_DOOR_OPEN);
}

static void a_door_that_locks_itself_does_not_surprise_one_with_its_key(void **state) {
    emerge_world *world = *state;
    emerge_id tree;
    build_wall(world, (uint32_t[]){2, 0});
    const emerge_id door = hang_door(world, 2, EMERGE_DOOR_LOCKED);
    OK(try_tree(world,
                TREES(MAIN("<Sequence><MoveTo goal='14;2.5'/><Wait seconds='2'/>"
                           "<MoveTo goal='7;2.5'/><Wait seconds='2'/></Sequence>")),
                &tree));
    for (uint32_t has_sight = 0; has_sight < 2; has_sight++) {
        const emerge_id guard = add_agent(world, 7, 2.5F, tree);
        uint32_t passes = 0;
        OK(emerge_agent_set_abilities(world, guard, KEY));
        OK(has_sight ? emerge_sight_create(world, guard, NULL, NULL) : EMERGE_OK);
        for (int tick = 0; tick < 300; tick++) {
            if (fabsf(pose_of(world, guard).position.x - 10.5F) > 2) {
                OK(emerge_door_set_state(world, door, EMERGE_DOOR_LOCKED));
            }
            const tally seen = play_doors(world, DT);
            assert_int_equal(seen.notices, 0);
            passes += seen.starts;
        }
        assert_true(passes >= 3);
        OK(emerge_body_destroy(world, guard));
    }
}

static void one_of_a_crowd_opens_a_door_from_arms_length(void **state) {
    emerge_world *world = *state;
    build_wall(world, (uint32_t[]){4, 0});
    const emerge_id door = hang_door(world, 4, EMERGE_DOOR_SHUT);
    for (uint32_t are_strangers = 0; are_strangers < 2; are_strangers++) {
        emerge_id walkers[6];
        uint32_t starts = 0;
        OK(emerge_door_set_state(world, door, EMERGE_DOOR_SHUT));
        for (uint32_t i = 0; i < COUNT_OF(walkers); i++) {
            const float y = 1 + 1.2F * (float)i;
            walkers[i] = add_walker(world, (emerge_vec3){6, y, 0}, (emerge_vec3){16, y, 0}, 0.3F);
            set_team(world, walkers[i], are_strangers * i);
            OK(emerge_proximity_create(world, walkers[i], NULL, NULL));
            OK(are_strangers ? emerge_sight_create(world, walkers[i], NULL, NULL) : EMERGE_OK);
        }
        for (int tick = 0; tick < 400; tick++) {
            const tally seen = play_doors(world, DT);
            starts += seen.starts;
            assert_int_equal(seen.halts, 0);
            for (uint32_t i = 0; i < COUNT_OF(walkers); i++) {
                assert_true(!intent_of(world, walkers[i]).ticket ||
                            pose_of(world, walkers[i]).position.x > 9.5F);
            }
        }
        assert_int_equal(starts, 1);
        for (uint32_t i = 0; i < COUNT_OF(walkers); i++) {
            assert_int_equal(outcome_of(world, walkers[i]), 1);
        }
        OK(emerge_bodies_destroy(world, walkers, COUNT_OF(walkers)));
    }
}

static void only_an_ally_behind_a_door_is_waited_for(void **state) {
    emerge_world *world = *state;
    build_wall(world, (uint32_t[]){2, 0});
    hang_door(world, 2, EMERGE_DOOR_SHUT);
    for (uint32_t team = 0; team < 2; team++) {
        const emerge_id first = add_walker(world, (emerge_vec3){12.5F, 2.5F, 0}, west, 0.3F);
        set_team(world, first, team);
        walk_to_ticket(world, first);
        const emerge_id second = add_walker(world, west, east, 0.3F);
        assert_int_equal(walk_for(world, second, 20), 0);
        assert_int_equal(intent_of(world, second).ticket != EMERGE_NONE, team);
        OK(emerge_body_destroy(world, first));
        walk_to_ticket(world, second);
        OK(emerge_body_destroy(world, second));
    }
}

static void a_new_move_through_the_same_door_keeps_the_ticket(void **state) {
    emerge_world *world = *state;
    emerge_id tree;
    build_wall(world, (uint32_t[]){2, 0});
    const emerge_id door = hang_door(world, 2, EMERGE_DOOR_SHUT);
    OK(emerge_entry_declare(world, "alarm", EMERGE_TYPE_POSITION));
    OK(try_tree(world,
                TREES(MAIN("<ReactiveFallback><MoveTo goal='{alarm}' "
                           "_failureIf='not is_set(alarm)'/><MoveTo goal='17;5'/>"
                           "</ReactiveFallback>")),
                &tree));
    for (uint32_t goes_on = 0; goes_on < 2; goes_on++) {
        const emerge_id guard = add_agent(world, 7, 2.5F, tree);
        const emerge_id ticket = walk_to_ticket(world, guard);
        OK(emerge_set_position(world, guard, "alarm", goes_on ? &east : &west));
        const tally seen = play_doors(world, 0.5F);
        assert_true(seen.starts == 0 && seen.halts == !goes_on);
        assert_int_equal(intent_of(world, guard).ticket, goes_on ? ticket : EMERGE_NONE);
        play_doors(world, 2);
        assert_int_equal(pose_of(world, guard).position.x > 11, goes_on);
        OK(emerge_body_destroy(world, guard));
    }

    // The host may already have acted on a halt that it caused itself.
    OK(emerge_door_set_state(world, door, EMERGE_DOOR_SHUT));
    const emerge_id walker = add_walker(world, west, east, 0.3F);
    walk_to_ticket(world, walker);
    OK(emerge_agent_set_brain(world, walker, tree));
    assert_int_equal(play_doors(world, 0.5F).halts, 1);
}

static void an_unperceived_lock_changes_no_intent(void **state) {
    (void)state;
    emerge_world *twins[2];
    emerge_id walker = EMERGE_NONE;
    for (uint32_t i = 0; i < 2; i++) {
        emerge_world *world = twins[i] = new_world(1, 1);
        build_wall(world, (uint32_t[]){2, 17, 0});
        const emerge_id door = hang_door(world, 2, EMERGE_DOOR_SHUT);
        walker = add_walker(world, (emerge_vec3){1, 9, 0}, east, 0.3F);
        OK(emerge_sight_create(world, walker, NULL, NULL));
        travel(world, walker, 1, DT);
        OK(emerge_door_set_state(world, door, EMERGE_DOOR_SHUT + i));
    }
    for (int tick = 0; metres_between(twins[0], walker, (emerge_vec3){10.5F, 2.5F, 0}) > 1.4F;
         tick++) {
        assert_true(tick < 400);
        travel(twins[0], walker, DT, DT);
        travel(twins[1], walker, DT, DT);
        const emerge_intent intents[] = {intent_of(twins[0], walker), intent_of(twins[1], walker)};
        assert_memory_equal(&intents[0], &intents[1], sizeof *intents);
    }
    emerge_world_destroy(twins[0]);
    emerge_world_destroy(twins[1]);
}

static float strength_heard(emerge_world *world, float loudness) {
    const emerge_sound shout = {.position = {13.5F, 2.5F, 1.6F}, .loudness = loudness};
    emerge_event heard = {0};
    OK(emerge_emit_sounds(world, &shout, sizeof shout, 1));
    run_ticks(world, 1, DT);
    find_events(world, EMERGE_EVENT_HEARD, &heard);
    return heard.value;
}

static void a_shut_door_stops_sight_and_muffles_sound(void **state) {
    emerge_world *world = *state;
    build_wall(world, (uint32_t[]){2, 0});
    const emerge_id door = hang_door(world, 2, EMERGE_DOOR_OPEN);
    const emerge_id guard = add_soldier(world, 7.5F, 2.5F, NULL);
    const emerge_id foe = add_foe(world, 13.5F, 2.5F);
    OK(emerge_hearing_create(world, guard, NULL, NULL));
    play(world, 1);
    assert_true(sees(world, guard, foe));
    assert_near(strength_heard(world, 12), 0.5, 0.01);
    OK(emerge_door_set_state(world, door, EMERGE_DOOR_SHUT));
    play(world, 1);
    assert_false(sees(world, guard, foe));
    assert_near(strength_heard(world, 12), 0, 0);
    assert_near(strength_heard(world, 48), 0.5, 0.01);
}

static void a_sound_comes_by_a_link(void **state) {
    emerge_world *world = *state;
    build_wall(world, (uint32_t[]){0});
    const emerge_id guard = add_agent(world, 7.5F, 2.5F, EMERGE_NONE);
    OK(emerge_hearing_create(world, guard, NULL, NULL));
    assert_near(strength_heard(world, 15), 0, 0);
    raise_ladder(world);
    assert_true(strength_heard(world, 15) > 0.2F);
}

static void a_sleeping_guard_notices_a_door_that_has_been_opened(void **state) {
    emerge_world *world = *state;
    emerge_id tree;
    build_wall(world, (uint32_t[]){2, 17, 0});
    const emerge_id doors[] = {hang_door(world, 17, EMERGE_DOOR_SHUT),
                               hang_door(world, 2, EMERGE_DOOR_SHUT)};
    OK(try_tree(
        world,
        TREES(
            MAIN("<ReactiveFallback><Sequence><ScriptCondition code='odd_door(1) != none'/>"
                 "<Script code='odd := odd_door(1); how := door_state(odd); far := distance(odd)'/>"
                 "</Sequence><Wait seconds='99'/></ReactiveFallback>")),
        &tree));
    const emerge_id guard = add_agent(world, 4.5F, 2.5F, tree);
    OK(emerge_sight_create(world, guard, NULL, NULL));
    OK(emerge_door_set_state(world, doors[0], EMERGE_DOOR_OPEN));
    OK(emerge_door_set_state(world, doors[1], EMERGE_DOOR_LOCKED));
    run_ticks(world, 40, DT);
    assert_int_equal(stats_of(world).trees_awake, 0);
    assert_true(belief_in(world, guard, doors[0]) == EMERGE_DOOR_SHUT &&
                belief_in(world, guard, doors[1]) == EMERGE_DOOR_SHUT);
    OK(emerge_door_set_state(world, doors[1], EMERGE_DOOR_OPEN));
    run_ticks(world, 5, DT);
    double far;
    OK(emerge_get_real(world, guard, "far", &far));
    assert_true(handle_of(world, guard, "odd") == doors[1] &&
                integer_of(world, guard, "how") == EMERGE_DOOR_OPEN);
    assert_near(far, 6, 1e-4);
}

// A search of the whole level would take minutes of the budget.
static void a_goal_that_is_cut_off_is_soon_known_on_a_huge_level(void **state) {
    emerge_world *world = *state;
    load_heights(world, 1024, 1024, NULL);
    for (uint32_t i = 0; i < 11 * 11; i++) {
        const bool is_wall = (i % 11 % 10 == 0 || i / 11 % 10 == 0) && i != 5 * 11;
        OK(emerge_level_set_height(world, 500 + i % 11, 500 + i / 11, is_wall ? 3 : 0));
    }
    const emerge_id door =
        add_door(world, action_named(world, "Open"), (emerge_vec3){500.5F, 505, 0},
                 (emerge_vec3){500.5F, 506, 0}, EMERGE_DOOR_LOCKED);
    const emerge_id drop =
        add_link(world, action_named(world, "Drop"), (emerge_vec3){505.5F, 501.5F, 0},
                 (emerge_vec3){505.5F, 499.5F, 0});
    emerge_link_desc desc = link_of(world, drop);
    desc.both_ways = 0;
    OK(emerge_link_set(world, drop, &desc));
    add_volume(world, 600, 600, 3, 1);
    OK(emerge_set_area_cost(world, 0, 1, EMERGE_IMPASSABLE));
    const emerge_vec3 goals[] = {{505, 505, 0}, {600, 600, 0}};
    for (uint32_t i = 0; i < COUNT_OF(goals); i++) {
        const emerge_id walker = add_walker(world, west, goals[i], 0.3F);
        OK(emerge_door_belief_plant(world, walker, door, EMERGE_DOOR_LOCKED));
        assert_int_equal(travel(world, walker, 0.5F, DT), -1);
    }
}

static void a_sliding_body_stops_at_a_shut_door(void **state) {
    emerge_world *world = *state;
    emerge_id tree;
    build_wall(world, (uint32_t[]){2, 0});
    const emerge_id door = hang_door(world, 2, EMERGE_DOOR_SHUT);
    OK(try_tree(world, TREES(MAIN("<Stop/>")), &tree));
    const emerge_id agent = add_agent(world, 8.5F, 2.5F, tree);
    emerge_motion_desc ice;
    OK(emerge_motion_desc_init(&ice, sizeof ice));
    ice.acceleration = 0.1F;

    for (uint32_t is_open = 0; is_open < 2; is_open++) {
        emerge_pose thrown = pose_of(world, agent);
        thrown.velocity.x = 5;
        OK(emerge_set_poses(world, &thrown, sizeof thrown, 1));
        for (int tick = 0; tick < 20; tick++) {
            run_ticks(world, 1, DT);
            OK(emerge_move_agents(world, &ice, DT));
        }
        assert_int_equal(pose_of(world, agent).position.x > 10.5F, is_open);
        OK(emerge_door_set_state(world, door, EMERGE_DOOR_OPEN));
    }
}

TESTS(WORLD_TEST(a_sliding_body_stops_at_a_shut_door),
      WORLD_TEST(a_goal_that_is_cut_off_is_soon_known_on_a_huge_level),
      WORLD_TEST(a_link_needs_its_abilities_and_its_direction),
      WORLD_TEST(nothing_cuts_a_crossing_short), WORLD_TEST(a_link_that_the_host_fails_is_shunned),
      WORLD_TEST(a_crowd_takes_a_link_in_turns_from_both_ends),
      WORLD_TEST(an_unseen_foe_on_a_link_holds_nobody_up),
      WORLD_TEST(a_shut_door_is_opened_and_a_key_opens_a_locked_one),
      WORLD_TEST(nobody_is_surprised_by_the_door_that_he_opens),
      WORLD_TEST(a_locked_door_is_remembered_reported_and_gone_round),
      WORLD_TEST(a_door_that_will_not_open_ends_the_move),
      WORLD_TEST(one_who_is_locked_out_soon_finds_the_door_unlocked),
      WORLD_TEST(a_door_is_felt_in_passing_but_not_through_a_wall),
      WORLD_TEST(a_door_that_locks_itself_does_not_surprise_one_with_its_key),
      WORLD_TEST(one_of_a_crowd_opens_a_door_from_arms_length),
      WORLD_TEST(only_an_ally_behind_a_door_is_waited_for),
      WORLD_TEST(a_new_move_through_the_same_door_keeps_the_ticket),
      WORLD_TEST(an_unperceived_lock_changes_no_intent),
      WORLD_TEST(a_shut_door_stops_sight_and_muffles_sound), WORLD_TEST(a_sound_comes_by_a_link),
      WORLD_TEST(a_sleeping_guard_notices_a_door_that_has_been_opened))
