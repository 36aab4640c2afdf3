#include "support/brains.h"

static const char duel[] =
    "<Transition event='cut' to='Dodge'/>"
    "<State name='Attack'><Swing target='{self()}' force='{2 * 4}' hits='{hits}'/><Transition "
    "on='success' to='Won'/></State>"
    "<State name='Dodge'><Roll/><Swing name='Parry'/></State><State name='Won'/>";

static emerge_id add_fighter(emerge_world *world, emerge_id *swing) {
    const emerge_port ports[] = {{"force", "1", EMERGE_TYPE_REAL, EMERGE_PORT_IN},
                                 {"hits", NULL, EMERGE_TYPE_INTEGER, EMERGE_PORT_OUT}};
    OK(emerge_action_declare(world, "Swing", ports, sizeof *ports, 2, swing));
    OK(emerge_action_declare(world, "Roll", NULL, 0, 0, NULL));
    emerge_id agent = add_thinker(world, duel);
    run_ticks(world, 1, 0.1F);
    return agent;
}

static void an_action_runs_until_the_host_finishes_it(void **state) {
    emerge_world *world = *state;
    emerge_id swing;
    emerge_id agent = add_fighter(world, &swing);
    emerge_event start;
    assert_int_equal(find_events(world, EMERGE_EVENT_ACTION_STARTED, &start), 1);
    assert_true(start.action == swing && start.other == agent);
    run_ticks(world, 5, 0.1F);
    emerge_intent intent = intent_of(world, agent);
    assert_true(intent.ticket == start.ticket && intent.action == swing && intent.target == agent);
    assert_int_equal(integer_of(world, start.ticket, "force"), 8);
    REFUSED(emerge_set_real(world, start.ticket, "hits", 1.5), EMERGE_ERROR_WRONG_TYPE, "integer");
    OK(emerge_set_integer(world, start.ticket, "hits", 3));
    OK(emerge_ticket_finish(world, start.ticket, 1));
    run_ticks(world, 1, 0.1F);
    assert_int_equal(stats_of(world).events, 0);
    assert_int_equal(integer_of(world, agent, "hits"), 3);
    assert_int_equal(intent_of(world, agent).ticket, EMERGE_NONE);
}

static void halts_come_before_starts_and_a_late_finish_is_harmless(void **state) {
    emerge_world *world = *state;
    emerge_id agent = add_fighter(world, NULL);
    emerge_id old = intent_of(world, agent).ticket;
    send_event(world, agent, "cut");
    run_ticks(world, 1, 0.1F);
    emerge_event events[3];
    uint32_t count;
    OK(emerge_get_events(world, events, sizeof *events, 3, &count));
    assert_true(count == 3 && events[0].type == EMERGE_EVENT_ACTION_HALTED &&
                events[0].ticket == old);
    uint64_t hash = hash_of(world);
    OK(emerge_ticket_finish(world, old, 1));
    assert_int_equal(hash_of(world), hash);
    OK(emerge_body_destroy(world, agent));
    run_ticks(world, 1, 0.1F);
    assert_string_equal(event_texts(world, EMERGE_EVENT_ACTION_HALTED).text, "Roll|Swing");
}

static void a_lock_makes_the_brain_wait_and_lose_no_event(void **state) {
    emerge_world *world = *state;
    emerge_id agent = add_fighter(world, NULL);
    emerge_id ticket = intent_of(world, agent).ticket;
    OK(emerge_ticket_lock(world, ticket, 1));
    send_event(world, agent, "cut");
    run_ticks(world, 3, 0.1F);
    assert_int_equal(intent_of(world, agent).ticket, ticket);
    OK(emerge_ticket_lock(world, ticket, 0));
    run_ticks(world, 1, 0.1F);
    assert_string_equal(event_texts(world, EMERGE_EVENT_ACTION_STARTED).text, "Roll|Swing");
}

// The host's list of what runs, kept from events and its own finishes alone.
typedef struct ledger {
    emerge_id open[8];
    uint32_t count;
    uint32_t starts;
} ledger;

static void strike_off(ledger *book, emerge_id ticket) {
    uint32_t at = 0;
    while (at < book->count && book->open[at] != ticket) {
        at++;
    }
    assert_true(at < book->count);
    book->open[at] = book->open[--book->count];
}

static void read_events(emerge_world *world, ledger *book) {
    emerge_event events[16];
    uint32_t count;
    OK(emerge_get_events(world, events, sizeof *events, 16, &count));
    for (uint32_t i = 0; i < count; i++) {
        if (events[i].type == EMERGE_EVENT_ACTION_STARTED) {
            book->open[book->count++] = events[i].ticket;
            book->starts++;
        } else if (events[i].type == EMERGE_EVENT_ACTION_HALTED) {
            strike_off(book, events[i].ticket);
        }
    }
    OK(emerge_get_tickets(world, EMERGE_NONE, NULL, sizeof(emerge_ticket), 0, &count));
    assert_int_equal(count, book->count);
}

static void every_start_gets_exactly_one_finish_or_halt(void **state) {
    emerge_world *world = *state;
    emerge_id agent = add_fighter(world, NULL);
    emerge_id tree;
    ledger book = {{0}, 0, 0};
    uint64_t seed = 9;
    OK(emerge_agent_get_brain(world, agent, &tree));
    for (int tick = 0; tick < 3000; tick++) {
        read_events(world, &book);
        uint32_t choice = random_below(&seed, 8);
        if (book.count > 0 && random_below(&seed, 2)) {
            emerge_id ticket = book.open[random_below(&seed, book.count)];
            OK(emerge_ticket_finish(world, ticket, random_below(&seed, 2)));
            strike_off(&book, ticket);
        }
        if (choice == 0) {
            OK(emerge_agent_set_brain(world, agent, tree));
        } else if (choice == 1) {
            OK(emerge_body_destroy(world, agent));
            agent = add_agent(world, 0, 0, tree);
        } else if (choice < 4) {
            send_event(world, agent, "cut");
        }
        run_ticks(world, 1, 0.1F);
    }
    assert_true(book.starts > 2000);
}

static void an_action_is_found_by_name(void **state) {
    emerge_world *world = *state;
    emerge_id declared;
    emerge_id found;
    OK(emerge_action_declare(world, "Curtsy", NULL, 0, 0, &declared));
    OK(emerge_action_find(world, "Curtsy", &found));
    assert_int_equal(found, declared);
    REFUSED(emerge_action_find(world, "MoveTo", &found), EMERGE_ERROR_NOT_FOUND, "no action");
}

// The goal moves a little and the agent then nears it, which makes the route outdated.
static void a_locked_move_keeps_its_ticket(void **state) {
    emerge_world *world = *state;
    emerge_id drive;
    OK(emerge_action_declare(world, "Drive", NULL, 0, 0, &drive));
    OK(emerge_entry_declare(world, "goal", EMERGE_TYPE_POSITION));
    emerge_id agent = add_thinker(world, "<MoveTo goal='{goal}'/>");
    OK(emerge_agent_set_move_action(world, agent, drive));
    for (int x = 20; x <= 22; x += 2) {
        OK(emerge_set_position(world, agent, "goal", &(emerge_vec3){(float)x, 0, 0}));
        run_ticks(world, 1, 0.1F);
    }
    emerge_id ticket = intent_of(world, agent).ticket;
    OK(emerge_ticket_lock(world, ticket, 1));
    place(world, agent, 15, 0);
    run_ticks(world, 2, 0.1F);
    OK(emerge_agent_teleport(world, agent, &(emerge_vec3){16, 0, 0}, &(emerge_vec3){1, 0, 0}));
    OK(emerge_agent_set_move_action(world, agent, EMERGE_NONE));
    run_ticks(world, 2, 0.1F);
    assert_int_equal(intent_of(world, agent).ticket, ticket);
    OK(emerge_ticket_lock(world, ticket, 0));
    run_ticks(world, 1, 0.1F);
    assert_int_equal(find_events(world, EMERGE_EVENT_ACTION_HALTED, NULL), 1);
    assert_true(intent_of(world, agent).velocity.x > 0);
}

TESTS(WORLD_TEST(a_locked_move_keeps_its_ticket), WORLD_TEST(an_action_is_found_by_name),
      WORLD_TEST(an_action_runs_until_the_host_finishes_it),
      WORLD_TEST(halts_come_before_starts_and_a_late_finish_is_harmless),
      WORLD_TEST(a_lock_makes_the_brain_wait_and_lose_no_event),
      WORLD_TEST(every_start_gets_exactly_one_finish_or_halt))
