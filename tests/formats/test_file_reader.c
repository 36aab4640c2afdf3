// A world with a file reader gets its trees and maps from the host, and never from the disk.
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define TREE(name) "<BehaviorTree ID='" name "'><Stop/></BehaviorTree>"
#define INCLUDE(path) "<include path='" path "'/>"
#define ROOT(content) "<root BTCPP_format='4'>\n" content "</root>"
#define MAP "type octile\nheight 1\nwidth 2\nmap\n.@\n"
#define OUTSIDE "no such file within the folder"

typedef struct archive {
    const char *files[4][2]; // A path of NULL stands for any.
    int64_t errors[2];       // These are added to the size in the first answer and in the second.
    bool fails_to_copy;
    emerge_world *meddled;
    char asked[512]; // the path of each first question, and a space
} archive;

static void meddle(emerge_world *world) {
    REFUSED(emerge_set_file_reader(world, NULL), EMERGE_ERROR_IN_TICK, "callback");
    REFUSED(emerge_set_include_folder(world, NULL), EMERGE_ERROR_IN_TICK, "callback");
    REFUSED(emerge_tree_load_file(world, "a", NULL), EMERGE_ERROR_IN_TICK, "callback");
    REFUSED(emerge_tick(world, 0.1F), EMERGE_ERROR_IN_TICK, "callback");
    REFUSED(emerge_world_destroy(world), EMERGE_ERROR_IN_TICK, "callback");
    assert_int_equal(stats_of(world).ticks, 0);
}

static const char *text_of(const archive *pack, const char *path) {
    for (uint32_t i = 0; i < COUNT_OF(pack->files); i++) {
        if (!pack->files[i][0] || strcmp(pack->files[i][0], path) == 0) {
            return pack->files[i][1];
        }
    }
    return NULL;
}

static emerge_status unpack(void *context, const char *path, void *buffer, uint64_t capacity,
                            uint64_t *size) {
    archive *pack = context;
    const char *text = text_of(pack, path);
    size_t used = strlen(pack->asked);
    if (!buffer) {
        assert_int_equal(capacity, 0);
        snprintf(pack->asked + used, sizeof pack->asked - used, "%s ", path);
    }
    if (pack->meddled) {
        meddle(pack->meddled);
    }
    if (!text || (buffer && pack->fails_to_copy)) {
        return EMERGE_ERROR_NOT_FOUND;
    }
    size_t length = strlen(text);
    *size = length + (uint64_t)pack->errors[buffer != NULL];
    if (buffer && capacity >= length) {
        memcpy(buffer, text, length);
    }
    return EMERGE_OK;
}

static void mount(emerge_world *world, archive *pack) {
    OK(emerge_set_file_reader(world,
                              &(emerge_file_reader){sizeof(emerge_file_reader), pack, unpack}));
}

static archive game(void) {
    return (archive){
        .files = {{"res://ai/main.xml", ROOT(INCLUDE("parts\\a.xml") INCLUDE("./b.xml") TREE("M"))},
                  {"res://ai/parts/a.xml",
                   ROOT(INCLUDE("res://ai/b.xml") INCLUDE("../main.xml") TREE("A"))},
                  {"res://ai/b.xml", ROOT(TREE("B"))},
                  {"res://yard.map", MAP}}};
}

static void trees_and_maps_come_from_the_reader_and_each_file_once(void **state) {
    emerge_world *world = *state;
    archive pack = game();
    mount(world, &pack);
    OK(emerge_tree_load_file(world, "res://ai/./main.xml", NULL));
    OK(emerge_tree_find(world, "B", &(emerge_id){0}));
    OK(emerge_level_load_file(world, NULL, "res://ai/../yard.map"));
    assert_string_equal(pack.asked,
                        "res://ai/main.xml res://ai/parts/a.xml res://ai/b.xml res://yard.map ");
}

static void the_reader_gets_normalised_paths(void **state) {
    static const char *const cases[][2] = {
        {"res://a//b/./../c", "res://a/c "},
        {"user:\\\\a\\b", "user://a/b "},
        {"res://../../a", "res://a "},
        {"file:///a/../../b", "file:///b "},
        {"/../a/", "/a "},
        {"\\\\server\\a", "//server/a "},
        {"C:\\\\a\\..\\..\\b", "C:/b "},
        {"./a/../../../b", "../../b "},
        {"..a/.../.b", "..a/.../.b "},
        {"a/..", ". "},
        {"", ". "},
    };
    emerge_world *world = *state;
    for (uint32_t i = 0; i < COUNT_OF(cases); i++) {
        archive pack = {.files = {{NULL, MAP}}};
        mount(world, &pack);
        OK(emerge_level_load_file(world, NULL, cases[i][0]));
        assert_string_equal(pack.asked, cases[i][1]);
    }
    static char endless[5000];
    memset(endless, 'a', sizeof endless - 1);
    REFUSED(emerge_tree_load_file(world, endless, NULL), EMERGE_ERROR_FILE, "too long");
}

static void check_include(emerge_world *world, const char *first, const char *path, bool is_let) {
    char text[256];
    snprintf(text, sizeof text, ROOT(INCLUDE("%s") TREE("M")), path);
    archive pack = {.files = {{first, text}, {NULL, ROOT(TREE("A"))}}};
    mount(world, &pack);
    REFUSED(emerge_tree_load_file(world, first, NULL), is_let ? EMERGE_OK : EMERGE_ERROR_FILE,
            is_let ? "" : OUTSIDE);
    assert_int_equal(strlen(pack.asked) > strlen(first) + 1, is_let);
    OK(emerge_set_file_reader(world, NULL));
}

static void an_include_stays_in_the_folder_of_the_first_file(void **state) {
    static const char *const outside[][2] = {
        {"res://ai/m", "../a"},
        {"res://ai/m", "..\\ai2\\a"},
        {"res://ai/m", "res://a"},
        {"res://m", "user://a"},
        {"res://m", "/a"},
        {"res://m", "res:///a"},
        {"m", "../a"},
        {"m", "a/../../a"},
        {"m", "/a"},
        {"m", "res://a"},
        {"m", "./C:/a"},
        {"../m", "../a"},
        {"/m", "//server/a"},
        {"C:/m", "D:/a"},
    };
    static const char *const inside[][2] = {
        {"res://ai/m", "../ai/a"}, {"res://m", "../a"}, {"m", "b/../a"},      {"m", "..a"},
        {"../m", "b/a"},           {"/m", "/b/a"},      {"C:/m", "C:\\b\\a"},
    };
    for (uint32_t i = 0; i < COUNT_OF(outside); i++) {
        check_include(*state, outside[i][0], outside[i][1], false);
    }
    for (uint32_t i = 0; i < COUNT_OF(inside); i++) {
        check_include(*state, inside[i][0], inside[i][1], true);
    }
}

static void the_include_folder_may_be_set_before_the_reader_or_after(void **state) {
    static const char *const cases[][2] = {
        {"res://", "res://ai/m"}, {"res://mods/", "res://mods/ai/m"}, {"packed", "packed/ai/m"}};
    emerge_world *world = *state;
    archive pack = {0};
    mkdir("packed", 0700);
    for (uint32_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        if (i % 2) {
            mount(world, &pack);
        }
        OK(emerge_set_include_folder(world, cases[i / 2][0]));
        check_include(world, cases[i / 2][1], "../a", true);
        check_include(world, cases[i / 2][1], "user://a", false);
        check_include(world, cases[i / 2][1], "../../a", i < 2);
    }
}

static void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

static void only_snapshots_use_the_disk_until_it_is_given_back(void **state) {
    emerge_world *world = *state;
    archive pack = {0};
    write_file("loose.xml", ROOT(INCLUDE("loose_part.xml") TREE("M")));
    write_file("loose_part.xml", ROOT(TREE("A")));
    mount(world, &pack);
    OK(emerge_save_file(world, "loose.bin"));
    OK(emerge_restore_file(world, "loose.bin"));
    assert_string_equal(pack.asked, "");
    REFUSED(emerge_tree_load_file(world, "loose.xml", NULL), EMERGE_ERROR_FILE, "loose.xml: ");
    OK(emerge_set_include_folder(world, "."));
    OK(emerge_set_file_reader(world, NULL));
    OK(emerge_tree_load_file(world, "loose.xml", NULL));
    OK(emerge_set_include_folder(world, "res://"));
    REFUSED(emerge_tree_load_file(world, "loose.xml", NULL), EMERGE_ERROR_FILE, OUTSIDE);
}

static void an_error_names_the_path_and_the_line_that_includes_it(void **state) {
    emerge_world *world = *state;
    archive pack = game();
    mount(world, &pack);
    pack.files[2][1] = NULL;
    REFUSED(emerge_tree_load_file(world, "res://ai/main.xml", NULL), EMERGE_ERROR_FILE,
            "res://ai/parts/a.xml:2: res://ai/b.xml: the file reader cannot read it");
    pack.files[2][1] = "";
    REFUSED(emerge_tree_load_file(world, "res://ai/main.xml", NULL), EMERGE_ERROR_FORMAT,
            "res://ai/b.xml:1: ");
    REFUSED(emerge_tree_load_text(world, pack.files[0][1], strlen(pack.files[0][1]), NULL, NULL),
            EMERGE_ERROR_FORMAT, "only a file can include");
}

static void a_file_that_changes_between_the_two_calls_is_refused(void **state) {
    emerge_world *world = *state;
    archive pack = game();
    mount(world, &pack);
    for (int i = 0; i < 4; i++) {
        pack.errors[i % 2] = i < 2 ? -5 : 5;
        pack.errors[1 - i % 2] = 0;
        REFUSED(emerge_level_load_file(world, NULL, "res://yard.map"), EMERGE_ERROR_FILE,
                "res://yard.map: its size changed");
    }
    pack.fails_to_copy = true;
    REFUSED(emerge_level_load_file(world, NULL, "res://yard.map"), EMERGE_ERROR_FILE,
            "cannot read");
}

static void the_reader_cannot_change_the_world(void **state) {
    emerge_world *world = *state;
    archive pack = game();
    pack.meddled = world;
    mount(world, &pack);
    OK(emerge_tree_load_file(world, "res://ai/main.xml", NULL));
    OK(emerge_level_load_file(world, NULL, "res://yard.map"));
}

// The context counts down to the one allocation that fails.
static void *allocate(void *context, uint64_t bytes) {
    return --*(int64_t *)context == 0 ? NULL : malloc((size_t)bytes);
}

static void release(void *context, void *block, uint64_t bytes) {
    (void)context;
    (void)bytes;
    free(block);
}

static emerge_world *world_counting(int64_t *countdown) {
    emerge_world *world;
    emerge_world_desc desc;
    emerge_allocator allocator = {sizeof allocator, countdown, allocate, release};
    *countdown = 0;
    assert_int_equal(emerge_world_desc_init(&desc, sizeof desc), EMERGE_OK);
    desc.allocator = &allocator;
    assert_int_equal(emerge_world_create(&desc, &world), EMERGE_OK);
    return world;
}

static void a_file_that_is_too_large_is_refused_before_any_allocation(void **state) {
    (void)state;
    const int64_t excesses[] = {32 << 20, INT64_C(1) << 32, INT64_MIN};
    int64_t countdown;
    emerge_world *world = world_counting(&countdown);
    archive pack = game();
    mount(world, &pack);
    countdown = 1;
    for (uint32_t i = 0; i < COUNT_OF(excesses); i++) {
        pack.errors[0] = excesses[i];
        REFUSED(emerge_tree_load_file(world, "res://ai/b.xml", NULL), EMERGE_ERROR_LIMIT, "b.xml");
        REFUSED(emerge_level_load_file(world, NULL, "res://yard.map"), EMERGE_ERROR_LIMIT, "yard");
    }
    assert_int_equal(countdown, 1);
    emerge_world_destroy(world);
}

static emerge_status load_game(emerge_world *world, archive *pack) {
    OK(emerge_set_file_reader(world, NULL));
    emerge_status status = emerge_set_include_folder(world, ".");
    mount(world, pack);
    status = status ? status : emerge_set_include_folder(world, "res://");
    status = status ? status : emerge_tree_load_file(world, "res://ai/main.xml", NULL);
    return status ? status : emerge_level_load_file(world, NULL, "res://yard.map");
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    int64_t countdown = 0;
    for (int64_t failing = 1; countdown <= 0; failing++) {
        emerge_world *world = world_counting(&countdown);
        archive pack = game();
        countdown = failing;
        emerge_status status = load_game(world, &pack);
        if (status != EMERGE_OK) {
            assert_int_equal(status, EMERGE_ERROR_OUT_OF_MEMORY);
            OK(load_game(world, &pack));
        }
        emerge_world_destroy(world);
    }
}

TESTS(WORLD_TEST(trees_and_maps_come_from_the_reader_and_each_file_once),
      WORLD_TEST(the_reader_gets_normalised_paths),
      WORLD_TEST(an_include_stays_in_the_folder_of_the_first_file),
      WORLD_TEST(the_include_folder_may_be_set_before_the_reader_or_after),
      WORLD_TEST(only_snapshots_use_the_disk_until_it_is_given_back),
      WORLD_TEST(an_error_names_the_path_and_the_line_that_includes_it),
      WORLD_TEST(a_file_that_changes_between_the_two_calls_is_refused),
      WORLD_TEST(the_reader_cannot_change_the_world),
      cmocka_unit_test(a_file_that_is_too_large_is_refused_before_any_allocation),
      cmocka_unit_test(any_allocation_may_fail))
