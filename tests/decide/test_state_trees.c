#include "support/brains.h"

#include <string.h>

#define BEGIN(members)                                                                             \
    logged_world *test = *state;                                                                   \
    emerge_world *world = test->world;                                                             \
    emerge_id agent = add_thinker(world, members)

static void selection_backs_out_of_a_state_with_no_selectable_child(void **state) {
    BEGIN("<State name='A'><Log id='a'/><State name='A1' if='false'/>"
          "  <State name='A2'><Conditions><Log id='c' results='F'/></Conditions></State></State>"
          "<State name='B'><Log id='b'/><State name='B1'><Log id='b1'/></State></State>");
    STEP(test, agent, "+c +b +b1", "T/B/B1");
    STEP(test, agent, "b b1", "T/B/B1");
}

static void exits_run_up_before_entries_run_down_and_ancestors_stay(void **state) {
    BEGIN("<State name='Top'><Log id='top'/>"
          "  <State name='A'><Log id='a'/><State name='A1'><Log id='a1'/><Transition event='go' "
          "to='B'/></State></State>"
          "  <State name='B'><Log id='b'/><State name='B1'><Log id='b1'/></State></State></State>");
    STEP(test, agent, "+top +a +a1", "T/Top/A/A1");
    OK(emerge_agent_watch(world, agent, 1));
    send_event(world, agent, "go");
    STEP(test, agent, "top a a1 -a1 -a +b +b1", "T/Top/B/B1");
    assert_string_equal(event_texts(world, EMERGE_EVENT_STATE_EXITED).text, "A1|A");
    assert_string_equal(event_texts(world, EMERGE_EVENT_STATE_ENTERED).text, "B|B1");
}

static void a_state_completes_with_any_task_or_with_all(void **state) {
    BEGIN("<State name='Any'><Log id='slow'/><Log id='quick' results='RS'/><Transition "
          "on='success' to='@next'/></State>"
          "<State name='All' complete='all'><Log id='x' results='F'/><Log id='y' results='RS'/>"
          "  <Transition on='success' to='Any'/><Transition on='failure' to='Idle'/></State>"
          "<State name='Idle'/>");
    STEP(test, agent, "+slow +quick", "T/Any");
    STEP(test, agent, "slow quick -slow +x +y", "T/All");
    STEP(test, agent, "y", "T/Idle");
    STEP(test, agent, "", "T/Idle");
}

static void with_no_transition_it_selects_from_the_root_and_says_so(void **state) {
    BEGIN("<Log id='root'/><State name='A'><Log id='a' results='RF'/></State>");
    OK(emerge_agent_watch(world, agent, 1));
    STEP(test, agent, "+root +a", "T/A");
    STEP(test, agent, "root a +a", "T/A");
    assert_string_equal(event_texts(world, EMERGE_EVENT_TRACE).text,
                        "Log on line 1 failed, and so A does|"
                        "A failed and no transition applies: selecting from the root");
}

static void a_parent_hears_its_child_complete_and_is_entered_afresh_if_it_did(void **state) {
    BEGIN("<State name='P'><Log id='p' results='RRRS'/><Transition on='failure' to='C2'/>"
          "  <State name='C1'><Log id='c1' results='RF'/></State>"
          "  <State name='C2'><Log id='c2'/><Transition on='success' "
          "to='Never'/></State></State><State name='Never'/>");
    STEP(test, agent, "+p +c1", "T/P/C1");
    STEP(test, agent, "p c1 +c2", "T/P/C2");
    STEP(test, agent, "p c2", "T/P/C2");
    STEP(test, agent, "p c2 -c2 +p +c1", "T/P/C1");
}

static void the_first_of_the_highest_priority_that_selects_wins(void **state) {
    BEGIN("<Entry name='n' default='0'/>"
          "<Transition event='go' if='n == 2' to='High' priority='1'/><Transition event='go' "
          "to='Outer'/>"
          "<Transition event='back' to='Start'/>"
          "<State name='Start'><Transition event='go' to='Shut' priority='9'/>"
          "  <Transition event='go' if='n > 0' to='Inner'/><Transition event='go' if='n > 0' "
          "to='Outer'/></State>"
          "<State name='Shut' if='false'/><State name='Outer'/><State name='Inner'/><State "
          "name='High'/>");
    const char *const paths[] = {"T/Outer", "T/Inner", "T/High"};
    for (int n = 0; n < 3; n++) {
        OK(emerge_set_integer(world, agent, "n", n));
        send_event(world, agent, "back");
        send_event(world, agent, "go");
        STEP(test, agent, "", paths[n]);
    }
}

static void a_standing_condition_holds_its_state_but_lets_events_through(void **state) {
    BEGIN("<Transition if='true' to='Flee' priority='1'/><Transition if='true' "
          "to='Rest'/><Transition event='die' to='Dead'/>"
          "<State name='Rest'/><State name='Dead'/>"
          "<State name='Flee'><State name='Turn'><Log id='turn' results='RS'/><Transition "
          "on='success' to='@next'/></State>"
          "  <State name='Run'><Log id='run'/></State></State>");
    STEP(test, agent, "+turn", "T/Flee/Turn");
    STEP(test, agent, "turn +run", "T/Flee/Run");
    STEP(test, agent, "run", "T/Flee/Run");
    send_event(world, agent, "die");
    STEP(test, agent, "run -run", "T/Dead");
}

static void events_come_in_order_with_their_payloads(void **state) {
    BEGIN("<Entry name='said' default='.'/>"
          "<State name='A' on_enter='said := is_set(word) ? said .. word : said'>"
          "  <Transition event='say' payload='{word}' if=\"word != 'no'\" to='A'/></State>");
    const char *const words[] = {"a", "no", "b", "c"};
    for (uint32_t i = 0; i < COUNT_OF(words); i++) {
        OK(emerge_agent_send_event(world, agent, "say", EMERGE_TYPE_STRING, words[i]));
        send_event(world, agent, "unheeded");
    }
    STEP(test, agent, "", "T/A");
    char said[16];
    OK(emerge_get_string(world, agent, "said", said, sizeof said));
    assert_string_equal(said, ".abc");
    for (int i = 0; i < EMERGE_MAX_SENT_EVENTS; i++) {
        send_event(world, agent, "x");
    }
    REFUSED(emerge_agent_send_event(world, agent, "x", 0, NULL), EMERGE_ERROR_LIMIT, "wait");
}

static void a_delay_counts_seconds_and_ends_with_its_state(void **state) {
    BEGIN("<State name='A'><Log id='a' results='S'/><Transition on='success' delay='0.2' to='B'/>"
          "  <Transition on='completion' to='C'/></State>"
          "<State name='B'><Transition delay='0.3' to='A'/><Transition event='go' "
          "to='C'/></State><State name='C'/>");
    STEP(test, agent, "+a", "T/A");
    STEP(test, agent, "", "T/A");
    STEP(test, agent, "", "T/B");
    STEP(test, agent, "", "T/B");
    send_event(world, agent, "go");
    STEP(test, agent, "", "T/C");
    STEP(test, agent, "", "T/C");
}

static void states_that_complete_at_once_chain_but_do_not_spin(void **state) {
    BEGIN("<State name='A'><Log id='a' results='S'/><Transition on='success' to='B'/></State>"
          "<State name='B'><Log id='b' results='S'/></State>");
    STEP(test, agent, "+a +b", "T/B");
    STEP(test, agent, "+a +b", "T/B");
}

static void evaluators_and_global_tasks_live_as_long_as_the_tree(void **state) {
    BEGIN("<Evaluators><Log id='e' results='S'/></Evaluators><GlobalTasks><Log id='g'/><Log "
          "id='once' results='F'/></GlobalTasks>"
          "<Log id='root' results='RS'/><Transition event='end' to='@success'/>"
          "<State name='A'><Background><Log id='bg' results='S'/></Background></State>");
    STEP(test, agent, "+e +g +once +root +bg", "T/A");
    STEP(test, agent, "+e g root +root +bg", "T/A");
    send_event(world, agent, "end");
    STEP(test, agent, "+e g root -g", "");
    STEP(test, agent, "+e +g +once +root +bg", "T/A");
}

static void utility_tries_the_highest_first(void **state) {
    BEGIN("<Entry name='hunger' default='0.2'/><State name='Choose' select='utility'><Transition "
          "event='think' to='Choose'/>"
          "<State name='Eat' utility='hunger'/><State name='Play' utility='0.5'/><State name='Fly' "
          "utility='9' if='false'/></State>");
    STEP(test, agent, "", "T/Choose/Play");
    OK(emerge_set_real(world, agent, "hunger", 0.8));
    send_event(world, agent, "think");
    STEP(test, agent, "", "T/Choose/Eat");
}

static void chance_follows_the_weights_of_what_can_be_selected(void **state) {
    BEGIN(
        "<Entry name='a' default='0'/><Entry name='b' default='0'/><State name='R' select='random'>"
        "<State name='A' weight='3'><Script code='a += 1'/></State><State name='B'><Script code='b "
        "+= 1'/></State>"
        "<State name='Shut' weight='9' if='false'/><State name='Never' weight='0'/>"
        "<Transition on='completion' delay='0.1' to='R'/></State>");
    run_ticks(world, 4000, 0.1F);
    assert_int_equal(integer_of(world, agent, "a") + integer_of(world, agent, "b"), 4000);
    assert_in_range(integer_of(world, agent, "b"), 900, 1100);
}

static const char errand[] =
    "<StateTree ID='Errand'><Parameter name='label' type='string' default='plain'/><Parameter "
    "name='count'/>"
    "<GlobalTasks><Log id='g'/></GlobalTasks><Evaluators><Script code='open := true'/></Evaluators>"
    "<State name='Do' if='open' on_exit='count += 1'><Log id='{label}' results='RS'/><Transition "
    "on='success' to='@failure'/></State>"
    "</StateTree>";

static void a_link_binds_parameters_and_completes_its_holder(void **state) {
    logged_world *test = *state;
    emerge_world *world = test->world;
    OK(try_tree(world, errand, NULL));
    emerge_id agent =
        add_thinker(world, "<Entry name='done' default='10'/>"
                           "<State name='Do'><Link ID='Errand' label='first' "
                           "count='{done}'/><Transition on='failure' to='@next'/></State>"
                           "<State name='Again'><Link ID='Errand' count='0'/><Transition "
                           "on='failure' to='End'/></State><State name='End'/>");
    STEP(test, agent, "+g +first", "T/Do/Errand/Do");
    STEP(test, agent, "g first -g +g +plain", "T/Again/Errand/Do");
    STEP(test, agent, "g plain -g", "T/End");
    assert_int_equal(integer_of(world, agent, "done"), 11);
}

static void reloading_restarts_only_what_has_changed(void **state) {
    logged_world *test = *state;
    emerge_world *world = test->world;
    const char *members = "<Entry name='n' default='1'/><Link ID='Sub'/>";
    OK(try_tree(world, "<StateTree ID='Sub'><Log id='old'/></StateTree>", NULL));
    emerge_id agent = add_thinker(world, members);
    STEP(test, agent, "+old", "T/Sub");
    OK(emerge_set_integer(world, agent, "n", 5));
    load_states(world, members);
    STEP(test, agent, "old", "T/Sub");
    REFUSED(try_tree(world, "<StateTree ID='Sub'><Parameter name='p'/></StateTree>", NULL),
            EMERGE_ERROR_FORMAT, "needs its parameter 'p'");
    STEP(test, agent, "old", "T/Sub");
    OK(try_tree(world, "<StateTree ID='Sub'><Log id='new'/></StateTree>", NULL));
    STEP(test, agent, "-old +new", "T/Sub");
    assert_string_equal(event_texts(world, EMERGE_EVENT_TREE_RESTARTED).text, "T");
    OK(emerge_agent_set_brain(world, agent, EMERGE_NONE));
    STEP(test, agent, "-new", "");
    assert_int_equal(integer_of(world, agent, "n"), 5);
}

static void reloading_passes_the_new_arguments(void **state) {
    logged_world *test = *state;
    emerge_world *world = test->world;
    OK(try_tree(world, "<StateTree ID='Sub'><Parameter name='p'/><Log id='{p}'/></StateTree>",
                NULL));
    emerge_id agent = add_thinker(world, "<Link ID='Sub' p='old'/>");
    STEP(test, agent, "+old", "T/Sub");
    load_states(world, "<Link ID='Sub' p='new'/>");
    STEP(test, agent, "-old +new", "T/Sub");
}

static void builder_calls_make_the_same_tree_as_xml(void **state) {
    BEGIN("<State name='A'><Log id='a'/></State>");
    STEP(test, agent, "+a", "T/A");
    const char *const parts[][3] = {
        {"StateTree", "ID", "T"}, {"State", "name", "A"}, {"Log", "id", "a"}};
    emerge_id builder;
    OK(emerge_builder_create(world, &builder));
    for (int i = 0; i < 3; i++) {
        OK(emerge_builder_begin(world, builder, parts[i][0]));
        OK(emerge_builder_set(world, builder, parts[i][1], parts[i][2]));
    }
    REFUSED(emerge_builder_set(world, builder, "id", "b"), EMERGE_ERROR_ARGUMENT, "set already");
    REFUSED(emerge_builder_finish(world, builder, NULL), EMERGE_ERROR_ARGUMENT,
            "Log is still open");
    for (int i = 0; i < 3; i++) {
        OK(emerge_builder_end(world, builder));
    }
    uint64_t hash = hash_of(world);
    OK(emerge_builder_finish(world, builder, NULL));
    REFUSED(emerge_builder_end(world, builder), EMERGE_ERROR_STALE_HANDLE, "builder");
    assert_int_equal(hash_of(world), hash);

    emerge_node nodes[4];
    uint32_t count;
    char name[8];
    OK(emerge_get_nodes(world, agent, nodes, sizeof *nodes, 4, &count));
    assert_true(nodes[3].parent == 2 && nodes[3].kind == EMERGE_NODE_LEAF &&
                nodes[3].result == EMERGE_RUNNING);
    OK(emerge_get_node_name(world, agent, 2, name, sizeof name));
    assert_string_equal(name, "A");
}

static void a_restarting_transition_enters_its_active_target_afresh(void **state) {
    BEGIN(
        "<Entry name='noise' default='true'/>"
        "<Transition if='noise' to='Check' restart='true'/>"
        "<Transition event='again' to='Check' restart='true'/>"
        "<Transition event='onward' to='Check'/>"
        "<State name='Idle'/>"
        "<State name='Check' on_enter='noise := false'><Log id='check'/>"
        "  <State name='Go'><Log id='go' results='RS'/><Transition on='success' to='Look'/></State>"
        "  <State name='Look'><Log id='look'/></State></State>");
    STEP(test, agent, "+check +go", "T/Check/Go");
    STEP(test, agent, "check go +look", "T/Check/Look");
    OK(emerge_set_boolean(world, agent, "noise", 1));
    STEP(test, agent, "check look -look -check +check +go", "T/Check/Go");
    STEP(test, agent, "check go +look", "T/Check/Look");
    send_event(world, agent, "again");
    STEP(test, agent, "check look -look -check +check +go", "T/Check/Go");
    STEP(test, agent, "check go +look", "T/Check/Look");
    send_event(world, agent, "onward");
    STEP(test, agent, "check look -look +go", "T/Check/Go");
}

static void a_restart_also_enters_a_leaf_afresh(void **state) {
    BEGIN("<Entry name='noise' default='false'/>"
          "<State name='Check' on_enter='noise := false'><Log id='check'/>"
          "  <Transition if='noise' to='Check' restart='true'/></State>");
    STEP(test, agent, "+check", "T/Check");
    OK(emerge_set_boolean(world, agent, "noise", 1));
    STEP(test, agent, "check -check +check", "T/Check");
    STEP(test, agent, "check", "T/Check");
}

static void a_held_state_that_completes_starts_again_with_no_other_between(void **state) {
    BEGIN("<Entry name='danger' default='true'/><Transition if='danger' to='Fight'/>"
          "<State name='Idle'><Log id='idle'/></State>"
          "<State name='Fight'><Log id='fight' results='RS'/></State>");
    STEP(test, agent, "+idle -idle +fight", "T/Fight");
    STEP(test, agent, "fight +fight", "T/Fight");
    OK(emerge_set_boolean(world, agent, "danger", 0));
    STEP(test, agent, "fight +idle", "T/Idle");
}

static void a_hold_ends_when_the_root_selects_elsewhere(void **state) {
    BEGIN("<Entry name='full' default='false'/><State name='Rest' if='full'/>"
          "<State name='Hungry'><Transition if='true' to='Feed'/><State name='Roam'/>"
          "  <State name='Feed'><Log id='feed' results='RS'/></State></State>");
    STEP(test, agent, "+feed", "T/Hungry/Feed");
    STEP(test, agent, "feed +feed", "T/Hungry/Feed");
    OK(emerge_set_boolean(world, agent, "full", 1));
    STEP(test, agent, "feed", "T/Rest");
}

TESTS(LOGGED_TEST(a_hold_ends_when_the_root_selects_elsewhere),
      LOGGED_TEST(a_held_state_that_completes_starts_again_with_no_other_between),
      LOGGED_TEST(a_restarting_transition_enters_its_active_target_afresh),
      LOGGED_TEST(a_restart_also_enters_a_leaf_afresh),
      LOGGED_TEST(selection_backs_out_of_a_state_with_no_selectable_child),
      LOGGED_TEST(exits_run_up_before_entries_run_down_and_ancestors_stay),
      LOGGED_TEST(a_state_completes_with_any_task_or_with_all),
      LOGGED_TEST(with_no_transition_it_selects_from_the_root_and_says_so),
      LOGGED_TEST(a_parent_hears_its_child_complete_and_is_entered_afresh_if_it_did),
      LOGGED_TEST(the_first_of_the_highest_priority_that_selects_wins),
      LOGGED_TEST(a_standing_condition_holds_its_state_but_lets_events_through),
      LOGGED_TEST(events_come_in_order_with_their_payloads),
      LOGGED_TEST(a_delay_counts_seconds_and_ends_with_its_state),
      LOGGED_TEST(states_that_complete_at_once_chain_but_do_not_spin),
      LOGGED_TEST(evaluators_and_global_tasks_live_as_long_as_the_tree),
      LOGGED_TEST(utility_tries_the_highest_first),
      LOGGED_TEST(chance_follows_the_weights_of_what_can_be_selected),
      LOGGED_TEST(a_link_binds_parameters_and_completes_its_holder),
      LOGGED_TEST(reloading_restarts_only_what_has_changed),
      LOGGED_TEST(reloading_passes_the_new_arguments),
      LOGGED_TEST(builder_calls_make_the_same_tree_as_xml))
