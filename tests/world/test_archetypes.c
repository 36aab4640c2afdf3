// Reading archetypes, and making agents from them.
#include "support/brains.h"
#include "support/calls.h"

#include <stdio.h>
#include <string.h>

// Every field.

typedef struct holder {
    const char *type;
    const char *xml; // with a place for one attribute
    const char *getter;
} holder;

#define IN_AGENT(tag) "<Archetype ID='A'><" tag " %s/></Archetype>"
static const holder holders[] = {
    {"emerge_body_desc", "<Archetype ID='A' %s/>", "emerge_body_get"},
    {"emerge_agent_desc", "<Archetype ID='A' %s/>", "emerge_agent_get"},
    {"emerge_sight_desc", IN_AGENT("Sight"), "emerge_sight_get"},
    {"emerge_hearing_desc", IN_AGENT("Hearing"), "emerge_hearing_get"},
    {"emerge_cone_desc", IN_AGENT("Cone"), "emerge_cone_get"},
    {"emerge_proximity_desc", IN_AGENT("Proximity"), "emerge_proximity_get"},
    {"emerge_affinity", IN_AGENT("Affinity"), NULL},
    {"emerge_hivemind_desc", "<root><Archetype ID='A' hivemind='H'/><Hivemind ID='H' %s/></root>",
     "emerge_hivemind_get"},
};

static void describe(emerge_world *world, const holder *of, emerge_id agent, void *desc) {
    const size_t size = api_struct_named(of->type)->size;
    uint32_t count;
    if (!of->getter) {
        OK(emerge_get_affinities(world, agent, desc, (uint32_t)size, 1, &count));
        return;
    }
    if (strstr(of->type, "hivemind")) {
        OK(emerge_agent_get_hivemind(world, agent, &agent));
    }
    const api_call *call = api_calls;
    while (strcmp(call->name, of->getter) != 0) {
        call++;
    }
    OK(call->call((api_argument[]){
        {.pointer = world}, {.number = agent}, {.pointer = desc}, {.number = size}}));
}

// Writes a valid value that is not the default, as an attribute and into the description.
static void change(emerge_world *world, const api_variable *field, char *desc, char *attribute) {
    const char *name = field->name;
    uint64_t number = 0;
    memcpy(&number, desc + field->offset, field->size);
    if (field->kind == API_REAL) {
        memcpy(desc + field->offset, &(float){0.625F}, sizeof(float));
        sprintf(attribute, "%s='0.625'", name);
        return;
    }
    if (field->kind == API_ID) {
        OK(strcmp(name, "brain") == 0 ? emerge_tree_find(world, "T", &number)
                                      : emerge_action_find(world, "T", &number));
        sprintf(attribute, "%s='T'", name);
    } else {
        number = strcmp(name, "heading_bins") == 0   ? 64
                 : strcmp(name, "think_period") == 0 ? 2
                                                     : number != 1;
        sprintf(attribute, "%s='%u'", name, (unsigned)number);
    }
    memcpy(desc + field->offset, &number, field->size);
}

static void load_with(emerge_world *world, const holder *of, const char *attribute) {
    char xml[256];
    const char *place = strstr(of->xml, "%s");
    snprintf(xml, sizeof xml, "%.*s%s%s", (int)(place - of->xml), of->xml, attribute, place + 2);
    OK(try_tree(world, xml, NULL));
}

static void check_field(const holder *of, const api_variable *field) {
    emerge_world *world = new_world(1, 1);
    uint64_t expected[32] = {0};
    uint64_t found[32] = {0};
    char attribute[64];
    LOAD(MAIN("<Stop/>"));
    OK(emerge_action_declare(world, "T", NULL, 0, 0, NULL));
    load_with(world, of, "");
    const emerge_id elder = spawn_agent(world, "A");
    describe(world, of, elder, expected);
    change(world, field, (char *)expected, attribute);
    load_with(world, of, attribute);
    describe(world, of, spawn_agent(world, "A"), found);
    assert_memory_equal(found, expected, sizeof found);
    if (strcmp(field->name, "user_data") != 0) {
        run_ticks(world, 1, 0);
        copy_world(world, world);
        describe(world, of, elder, found);
        assert_memory_equal(found, expected, sizeof found);
    }
    emerge_world_destroy(world);
}

// The fields come from the headers. Vectors and the seed are tried in the next test.
static void every_field_is_set_and_retuned_by_its_c_name(void **state) {
    (void)state;
    uint32_t tried = 0;
    for (const holder *of = holders; of < holders + COUNT_OF(holders); of++) {
        for (const api_variable *field = api_struct_named(of->type)->fields; field->name; field++) {
            const char *name = field->name;
            if (strcmp(name, "size") != 0 && strcmp(name, "seed") != 0 &&
                !strstr(name, "reserved") && !strstr(name, "position.") &&
                !strstr(name, "forward.")) {
                check_field(of, field);
                tried++;
            }
        }
    }
    assert_true(tried > 80);
}

static emerge_id make_by_calls(emerge_world *world) {
    emerge_agent_desc desc;
    emerge_sight_desc eyes;
    emerge_id agent;
    emerge_id pack;
    OK(emerge_agent_desc_init(&desc, sizeof desc));
    OK(emerge_sight_desc_init(&eyes, sizeof eyes));
    OK(emerge_tree_find(world, "T", &desc.brain));
    desc.position = (emerge_vec3){11, 2, 3};
    desc.forward = (emerge_vec3){0, 1, 0};
    desc.seed = 77;
    desc.tags = 4 | UINT64_C(1) << 63;
    desc.abilities = 6;
    desc.stance = EMERGE_STANCE_CROUCH;
    desc.apparent_team = EMERGE_UNKNOWN_TEAM;
    desc.hidden_from = EMERGE_SENSE_CONE | EMERGE_SENSE_HEARING;
    eyes.range = 9;
    eyes.near_range = 2;
    eyes.tags = ~UINT64_C(4);
    const emerge_affinity rows[] = {
        {.tags = 4, .value = -1}, {.value = 2}, {.without = 4, .value = 3}};
    OK(emerge_agent_create(world, &desc, &agent));
    OK(emerge_sight_create(world, agent, &eyes, NULL));
    OK(emerge_cone_create(world, agent, NULL, NULL));
    OK(emerge_agent_set_affinities(world, agent, rows, sizeof *rows, 3));
    OK(emerge_hivemind_create(world, NULL, &pack));
    OK(emerge_agent_set_hivemind(world, agent, pack));
    OK(emerge_set_integer(world, pack, "kills", 1));
    OK(emerge_set_real(world, agent, "pace", 2));
    OK(emerge_set_string(world, agent, "call", "howl"));
    return agent;
}

static void a_spawned_agent_is_the_one_that_calls_would_make(void **state) {
    (void)state;
    uint64_t hashes[2];
    for (int by_calls = 0; by_calls < 2; by_calls++) {
        emerge_world *world = new_world(1, 1);
        LOAD("<Archetype ID='Cub' extends='Wolf' stance='crouch' forward='0;1'>"
             "<Sight range='9'/><Cone/><Entry name='pace' default='2'/>"
             "<Affinity tags='WOLF' value='-1'/><Affinity without='WOLF' value='3'/></Archetype>"
             "<Archetype ID='Wolf' brain='T' hivemind='Pack' tags='WOLF | BIG' abilities='SWIM|4' "
             "position='1;2;3' seed='77' apparent_team='unknown' hidden_from=' cone | hearing '>"
             "<Sight range='30' near_range='2' tags='all but WOLF'/>"
             "<Affinity tags='WOLF' value='5'/><Affinity value='2'/>"
             "<Entry name='pace' type='real' default='4'/><Entry name='call' default='howl'/>"
             "</Archetype><Hivemind ID='Pack'><Entry name='kills' default='1'/></Hivemind>"
             "<Tag name='WOLF' bit='2'/><Tag name='BIG' bit='63'/><Enum name='SWIM' "
             "value='2'/>" MAIN(
                 "<Script code='sum := pace + squad.kills + WOLF; luck := random(0, 1)'/>"));
        emerge_spawn_desc desc;
        emerge_id agent = by_calls ? make_by_calls(world) : EMERGE_NONE;
        OK(emerge_spawn_desc_init(&desc, sizeof desc));
        desc.position.x = 10;
        OK(by_calls ? EMERGE_OK : emerge_agent_spawn(world, "Cub", &desc, &agent));
        add_body(world, 11, 6, 1);
        run_ticks(world, 12, 0.1F);
        assert_int_equal(integer_of(world, agent, "sum"), 7);
        hashes[by_calls] = hash_of(world);
        emerge_world_destroy(world);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

static void builder_calls_make_an_archetype(void **state) {
    emerge_world *world = *state;
    emerge_id builder;
    emerge_id tree = 1;
    emerge_sight_desc eyes;
    OK(emerge_builder_create(world, &builder));
    OK(emerge_builder_begin(world, builder, "Archetype"));
    OK(emerge_builder_set(world, builder, "ID", "Owl"));
    OK(emerge_builder_begin(world, builder, "Sight"));
    OK(emerge_builder_set(world, builder, "range", "80"));
    OK(emerge_builder_end(world, builder));
    OK(emerge_builder_end(world, builder));
    OK(emerge_builder_finish(world, builder, &tree));
    OK(emerge_sight_get(world, spawn_agent(world, "Owl"), &eyes, sizeof eyes));
    assert_int_equal(tree, EMERGE_NONE);
    assert_near(eyes.range, 80, 0);
}

static void a_mistake_names_its_line_and_changes_nothing(void **state) {
    static const char *const mistakes[][2] = {
        {"<Archetype ID='B' max_sped='1'/>", "did you mean 'max_speed'"},
        {"<Archetype ID='B' radius='-1'/>", "radius must be"},
        {"<Archetype ID='B' radius='1e300'/>", "radius must be"},
        {"<Archetype ID='B' radius='0,5'/>", "decimal point"},
        {"<Archetype ID='B' radius='{size}'/>", "'radius' needs"},
        {"<Archetype ID='B' team='4294967296'/>", "too large"},
        {"<Archetype ID='B' max_beliefs='1.5'/>", "integer"},
        {"<Archetype ID='B' tags='NEWW'/>", "did you mean 'NEW'"},
        {"<Archetype ID='B' abilities='NWE'/>", "did you mean 'NEW'"},
        {"<Archetype ID='B' abilities='NEW|CLIMB'/>", "CLIMB is no Tag or Enum"},
        {"<Archetype ID='B' tags='NEW, OLD'/>", "join tags with |"},
        {"<Archetype ID='B' tags='NEW OLD'/>", "join tags with |"},
        {"<Archetype ID='B' tags='1;2'/>", "join tags with |"},
        {"<Archetype ID='B' hidden_from='sight, cone'/>", "join several with |"},
        {"<Archetype ID=\xe2\x80\x9cX\xe2\x80\x9d/>", "straight quotes"},
        {"<Archetype ID='X\xe2\x80\x99/>", "a curly quote before here"},
        {"<Archetype ID='B'><Entry name='true'/></Archetype>", "keyword"},
        {"<Archetype ID='B'><Entry name='f(x)'/></Archetype>", "could stand in {braces}"},
        {"<Archetype ID='B' brain='T'/>"
         "<BehaviorTree ID='T'><Script code='x := fresh'/></BehaviorTree>",
         "only other archetypes declare"},
        {"<Archetype ID='B' stance='sit'/>", "stand, crouch, prone"},
        {"<Archetype ID='B' hidden_from='sight|'/>", "cone, hearing"},
        {"<Archetype ID='B' brain='Nope'/>", "no tree 'Nope'"},
        {"<Archetype ID='B' move_action='Go'/>", "no action 'Go'"},
        {"<Archetype ID='B' hivemind='A'/>", "no hivemind 'A'"},
        {"<Archetype ID='B' extends='Nope'/>", "no archetype 'Nope'"},
        {"<Archetype ID='B' extends='C'/><Archetype ID='C' extends='B'/>", "extends itself"},
        {"<Archetype ID='A'/>", "already at"},
        {"<Archetype/>", "needs an ID"},
        {"<Archtype ID='B'/>", "did you mean 'Archetype'"},
        {"<Archetype ID='B'><Sigth/></Archetype>", "did you mean 'Sight'"},
        {"<Archetype ID='B'><Sight field_of_view='120'/></Archetype>", "radians"},
        {"<Archetype ID='B'><Sight enabled='2'/></Archetype>", "'enabled' needs"},
        {"<Archetype ID='B'><Sight/><Sight/></Archetype>", "already"},
        {"<Archetype ID='B'><Sight><Cone/></Sight></Archetype>", "cannot hold 'Cone'"},
        {"<Archetype ID='B'><Affinity senses='sight'/></Archetype>", "cone or hearing"},
        {"<Archetype ID='B'><Entry name='typed' type='string'/></Archetype>", "as real elsewhere"},
        {"<Archetype ID='B'><Entry name='typed' default='x'/></Archetype>", "'typed' needs"},
        {"<Archetype ID='B'><Entry name='squad.x'/></Archetype>", "Hivemind"},
        {"<Hivemind ID='H'><Sight/></Hivemind>", "cannot hold 'Sight'"},
        {"<Hivemind ID='H' share_delay='61'/>", "share_delay must be"},
        {"<Tag name='X'/>", "'bit'"},
        {"<Tag name='X' bit='64'/>", "0 to 63"},
        {"<Tag name='X' bit='1'/>", "already the tag 'NEW'"},
        {"<Tag name='OLD' bit='5'/>", "already stands for 1"},
        {"<Enum name='typed' value='1'/>", "already an entry"},
        {"<BehaviorTree ID='T'><Wiat/></BehaviorTree>", "Wiat"},
    };
    emerge_world *world = *state;
    OK(emerge_entry_declare(world, "typed", EMERGE_TYPE_REAL));
    LOAD("<Tag name='OLD' bit='0'/><Archetype ID='A'/>");
    const emerge_id elder = spawn_agent(world, "A");
    const uint64_t hash = hash_of(world);
    for (uint32_t i = 0; i < COUNT_OF(mistakes); i++) {
        char xml[512];
        const int length = snprintf(xml, sizeof xml,
                                    "<root><Tag name='NEW' bit='1'/><Archetype ID='A' radius='2'>"
                                    "<Entry name='fresh' default='1'/></Archetype>\n%s</root>",
                                    mistakes[i][0]);
        REFUSED(emerge_tree_load_text(world, xml, (uint64_t)length, "kinds.xml", NULL),
                EMERGE_ERROR_FORMAT, mistakes[i][1]);
        assert_non_null(strstr(emerge_last_error(world), "kinds.xml:2: "));
        assert_int_equal(hash_of(world), hash);
    }
    int64_t mask;
    emerge_body_desc bodies[2];
    REFUSED(emerge_enum_find(world, "NEW", &mask), EMERGE_ERROR_NOT_FOUND, "NEW");
    REFUSED(try_tree(world, TREES(MAIN("<Script code='x := fresh'/>")), &(emerge_id){0}),
            EMERGE_ERROR_FORMAT, "'fresh' is read");
    OK(emerge_body_get(world, elder, &bodies[0], sizeof *bodies));
    OK(emerge_body_get(world, spawn_agent(world, "A"), &bodies[1], sizeof *bodies));
    assert_memory_equal(&bodies[0], &bodies[1], sizeof *bodies);
    LOAD("<Tag name='OTHER' bit='1'/><Tag name='RENAMED' bit='0'/>");
    OK(emerge_enum_find(world, "OTHER", &mask));
    assert_int_equal(mask, 2);
}

static void extending_has_a_limit(void **state) {
    emerge_world *world = *state;
    LOAD("<Archetype ID='1'/>");
    for (int depth = 2; depth <= 33; depth++) {
        char xml[64];
        snprintf(xml, sizeof xml, "<Archetype ID='%d' extends='%d'/>", depth, depth - 1);
        REFUSED(try_tree(world, xml, NULL), depth <= 32 ? EMERGE_OK : EMERGE_ERROR_LIMIT,
                depth <= 32 ? "" : "32 deep");
    }
    REFUSED(try_tree(world, "<Archetype ID='1' extends='5'/>", NULL), EMERGE_ERROR_FORMAT,
            "itself");
}

static void a_batch_is_all_or_nothing(void **state) {
    emerge_world *world = *state;
    emerge_spawn_desc descs[EMERGE_MAX_MEMBERS + 1];
    emerge_id agents[COUNT_OF(descs)];
    emerge_id pack;
    emerge_id other;
    LOAD("<Hivemind ID='Pack'/><Archetype ID='Wolf' hivemind='Pack'><Cone/></Archetype>");
    for (uint32_t i = 0; i < COUNT_OF(descs); i++) {
        OK(emerge_spawn_desc_init(&descs[i], sizeof *descs));
    }
    const uint64_t hash = hash_of(world);
    REFUSED(emerge_agents_spawn(world, "Wolf", descs, sizeof *descs, 65, agents),
            EMERGE_ERROR_LIMIT, "64 members");
    descs[3].position.x = 1e9F;
    REFUSED(emerge_agents_spawn(world, "Wolf", descs, sizeof *descs, 4, agents),
            EMERGE_ERROR_ARGUMENT, "agent 3");
    REFUSED(emerge_hivemind_find(world, "Pack", &pack), EMERGE_ERROR_NOT_FOUND, "Pack");
    assert_int_equal(hash_of(world), hash);

    descs[3].position.x = 0;
    OK(emerge_hivemind_spawn(world, "Pack", &pack));
    OK(emerge_hivemind_spawn(world, "Pack", &other));
    descs[0].hivemind = pack;
    REFUSED(emerge_agents_spawn(world, "Wolf", descs, sizeof *descs, 65, agents),
            EMERGE_ERROR_LIMIT, "64 members");
    descs[0].hivemind = other;
    OK(emerge_agents_spawn(world, "Wolf", descs, sizeof *descs, 65, agents));
    uint32_t members;
    OK(emerge_get_members(world, pack, NULL, 0, &members));
    assert_int_equal(members, 64);
}

TESTS(cmocka_unit_test(every_field_is_set_and_retuned_by_its_c_name),
      cmocka_unit_test(a_spawned_agent_is_the_one_that_calls_would_make),
      WORLD_TEST(builder_calls_make_an_archetype),
      WORLD_TEST(a_mistake_names_its_line_and_changes_nothing), WORLD_TEST(extending_has_a_limit),
      WORLD_TEST(a_batch_is_all_or_nothing))
