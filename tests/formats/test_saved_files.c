// Files as people save them, and as a mod could craft them.
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include "support/brains.h"
#include "support/walks.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define BODY(true_word, end)                                                                       \
    "<root BTCPP_format='4'>" end "<BehaviorTree ID='Caf\xc3\xa9'>" end                            \
    "<RunOnce then_skip='" true_word                                                               \
    "'><Script code=\"word := '\xc3\xa9' .. 1.5; flag := " true_word "\"/></RunOnce>" end          \
    "</BehaviorTree></root>"
#define DECLARES(encoding) "<?xml version='1.0' encoding='" encoding "'?>"

static void check_loaded(emerge_world *world) {
    emerge_id tree;
    char word[16];
    OK(emerge_tree_find(world, "Caf\xc3\xa9", &tree));
    emerge_id agent = add_agent(world, 0, 0, tree);
    run_ticks(world, 1, 0.1F);
    OK(emerge_get_string(world, agent, "word", word, sizeof word));
    assert_string_equal(word, "\xc3\xa9"
                              "1.5");
    assert_int_equal(integer_of(world, agent, "flag"), 1);
}

static emerge_status load_as_file(emerge_world *world, const char *bytes, size_t length) {
    FILE *file = fopen("saved.xml", "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    fclose(file);
    return emerge_tree_load_file(world, "saved.xml", NULL);
}

static void check_loads(emerge_world *world, const char *bytes, size_t length) {
    OK(load_as_file(world, bytes, length));
    check_loaded(world);
    OK(emerge_tree_load_text(world, bytes, length, NULL, NULL));
    check_loaded(world);
}

static void check_refused(emerge_world *world, const char *bytes, size_t length,
                          const char *cause) {
    REFUSED(load_as_file(world, bytes, length), EMERGE_ERROR_FORMAT, cause);
    REFUSED(emerge_tree_load_text(world, bytes, length, NULL, NULL), EMERGE_ERROR_FORMAT, cause);
}

// For text whose only letter beyond ASCII is e with an acute accent. `unit` 1 gives Latin-1.
static size_t recode(const char *text, size_t unit, bool big_endian, char *bytes) {
    size_t length = 0;
    for (; *text; text++, length += unit) {
        bool is_accent = *text == '\xc3';
        memset(bytes + length, 0, unit);
        bytes[length + big_endian] = (char)(is_accent ? '\xe9' : *text);
        text += is_accent;
    }
    return length;
}

// The four forms are both byte orders, without and with a mark.
static size_t as_utf16(const char *text, int form, char *bytes) {
    size_t mark = form / 2 ? 2 : 0;
    memcpy(bytes, form % 2 ? "\xfe\xff" : "\xff\xfe", 3);
    return mark + recode(text, 2, form % 2, bytes + mark);
}

static const char *const saved[] = {
    BODY("true", "\n") "\n",
    "\xef\xbb\xbf" DECLARES("UTF-8") BODY("true", "\r\n"),
    "\n \n" DECLARES("utf-8") "\n" BODY("True", "  \n\n") " \n\n",
    DECLARES("Utf-8") BODY("TRUE", "\r"),
    DECLARES("utf8") BODY("true", "\n"),
};

static void every_way_of_saving_a_tree_means_the_same(void **state) {
    char bytes[2048];
    for (uint32_t i = 0; i < COUNT_OF(saved); i++) {
        check_loads(*state, saved[i], strlen(saved[i]));
    }
    for (int form = 0; form < 4; form++) {
        check_loads(*state, bytes, as_utf16("\n" BODY("true", "\n"), form, bytes));
        check_loads(*state, bytes, as_utf16(DECLARES("utf-16") BODY("true", ""), form, bytes));
    }
    check_loads(*state, bytes, recode(DECLARES("ISO-8859-1") BODY("true", ""), 1, false, bytes));
}

static const char *const decoded[] = {
    DECLARES("utf-16") BODY("true", ""),
    DECLARES("ISO-8859-1") BODY("true", ""),
    "\xef\xbb\xbf" DECLARES("iso-8859-1") BODY("true", ""),
    DECLARES("US-ASCII") BODY("true", ""),
    DECLARES("windows-1252") BODY("true", ""),
};

static void a_file_that_contradicts_its_declaration_is_told_so(void **state) {
    emerge_world *world = *state;
    const char *text = DECLARES("UTF-8") BODY("true", "");
    char bytes[2048];
    for (uint32_t i = 0; i < COUNT_OF(decoded); i++) {
        REFUSED(load_as_file(world, decoded[i], strlen(decoded[i])), EMERGE_ERROR_FORMAT,
                "saved.xml:1: the file's bytes contradict its declared encoding; save it as UTF-8");
    }
    for (int form = 0; form < 4; form++) {
        REFUSED(load_as_file(world, bytes, as_utf16(text, form, bytes)), EMERGE_ERROR_FORMAT,
                "contradict its declared encoding");
    }
    check_refused(world, bytes, recode(text, 1, false, bytes), "contradicts its declared");
}

static void plain_ascii_may_declare_any_code_page(void **state) {
    emerge_world *world = *state;
    const char *text = DECLARES("windows-1252") TREES(MAIN("<AlwaysSuccess/>"));
    OK(load_as_file(world, text, strlen(text)));
}

static void a_decoded_string_may_keep_the_declaration_of_its_file(void **state) {
    emerge_world *world = *state;
    for (uint32_t i = 0; i < COUNT_OF(decoded); i++) {
        OK(try_tree(world, decoded[i], NULL));
        check_loaded(world);
    }
}

static void what_is_ambiguous_is_named(void **state) {
    emerge_world *world = *state;
    char bytes[2048];
    check_refused(world, bytes, recode(saved[0], 1, false, bytes), ":2: the file is not UTF-8");
    check_refused(world, bytes, recode(DECLARES("windows-1252") BODY("true", ""), 1, false, bytes),
                  "encoding is not supported");
    check_refused(world, "<\0\0\0r\0\0\0", 8, "UTF-32");
    check_refused(world, bytes, as_utf16(MAIN("<Script code='a & b'/>"), 2, bytes), "&amp;");
    REFUSED(try_tree(world, "\n\n" DECLARES("UTF-8") "\n<", NULL), EMERGE_ERROR_FORMAT, "t.xml:4:");
    REFUSED(try_tree(world, "\n\n" TREES(MAIN("<Wait seconds='1,5'/>")), NULL), EMERGE_ERROR_FORMAT,
            "t.xml:3: 'seconds' is '1,5': write a decimal point");
    for (int form = 0; form < 4; form++) {
        REFUSED(
            emerge_level_load_text(world, NULL, bytes, as_utf16("\ntype octile\n", form, bytes)),
            EMERGE_ERROR_FORMAT, "UTF-16");
    }
    OK(try_tree(
        world,
        TREES(MAIN("<Parallel><Stance stance=' crouch '/><Wait seconds=' {time()} '/></Parallel>")),
        NULL));
}

static void a_map_may_have_a_mark_spaces_and_blank_lines(void **state) {
    emerge_world *world = *state;
    const char text[] =
        "\xef\xbb\xbf\r\n type octile \r\nheight 2\r\n\r\nwidth 2\r\nmap\r\n\r\n.@  \r\n\r\n4.";
    OK(emerge_level_load_text(world, NULL, text, strlen(text)));
    floor_plan plan = plan_of(world);
    assert_memory_equal(plan.heights, ((float[]){0, EMERGE_FULL_WALL, 1, 0}), 4 * sizeof(float));
    free(plan.heights);
}

// tests/run makes this locale.
static void a_decimal_comma_in_the_hosts_locale_changes_nothing(void **state) {
    char number[8];
    assert_int_equal(setenv("LOCPATH", EMERGE_SOURCE_DIR "/build/locale", 1), 0);
    if (!setlocale(LC_NUMERIC, "de_DE.UTF-8")) {
        skip();
    }
    snprintf(number, sizeof number, "%.1f", 1.5);
    assert_string_equal(number, "1,5");
    check_loads(*state, saved[0], strlen(saved[0]));
    setlocale(LC_NUMERIC, "C");
}

static void write_including(const char *path, const char *included) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fprintf(
        file, "<root BTCPP_format='4'>%s%s%s<BehaviorTree ID='%s'><Stop/></BehaviorTree></root>",
        included ? "<include path='" : "", included ? included : "", included ? "'/>" : "", path);
    fclose(file);
}

#define MOD "mods/\xc3\xa9t\xc3\xa9"

static void an_include_stays_in_the_folder_that_the_host_allows(void **state) {
    emerge_world *world = *state;
    char absolute[1024];
    mkdir("mods", 0700);
    mkdir(MOD, 0700);
    mkdir(MOD "2", 0700);
    write_including("mods/common.xml", NULL);
    write_including(MOD "2/near.xml", NULL);
    unlink(MOD "/link.xml");
    assert_true(symlink("../common.xml", MOD "/link.xml") == 0 && getcwd(absolute, 900));
    memcpy(absolute + strlen(absolute), "/mods/common.xml", sizeof "/mods/common.xml");
    const char *neighbour = "../../" MOD "2/near.xml";
    const char *const ways_out[] = {"../common.xml", "..\\common.xml", "link.xml", absolute,
                                    neighbour};
    for (uint32_t i = 0; i < COUNT_OF(ways_out); i++) {
        write_including(MOD "/main.xml", ways_out[i]);
        OK(emerge_set_include_folder(world, NULL));
        REFUSED(emerge_tree_load_file(world, MOD "/main.xml", NULL), EMERGE_ERROR_FILE,
                "within the folder");
        OK(emerge_set_include_folder(world, "mods/"));
        OK(emerge_tree_load_file(world, MOD "/main.xml", NULL));
    }
    REFUSED(emerge_set_include_folder(world, "no/such"), EMERGE_ERROR_FILE, "no/such");
}

static void includes_nest_only_so_deep(void **state) {
    emerge_world *world = *state;
    mkdir("chain", 0700);
    for (int i = 0; i <= 17; i++) {
        char path[32];
        char next[32];
        snprintf(path, sizeof path, "chain/%d.xml", i);
        snprintf(next, sizeof next, "%d.xml", i + 1);
        write_including(path, i < 17 ? next : NULL);
    }
    OK(emerge_tree_load_file(world, "chain/1.xml", NULL));
    REFUSED(emerge_tree_load_file(world, "chain/0.xml", NULL), EMERGE_ERROR_LIMIT, "16 deep");
}

TESTS(WORLD_TEST(every_way_of_saving_a_tree_means_the_same),
      WORLD_TEST(a_file_that_contradicts_its_declaration_is_told_so),
      WORLD_TEST(plain_ascii_may_declare_any_code_page),
      WORLD_TEST(a_decoded_string_may_keep_the_declaration_of_its_file),
      WORLD_TEST(what_is_ambiguous_is_named),
      WORLD_TEST(a_map_may_have_a_mark_spaces_and_blank_lines),
      WORLD_TEST(a_decimal_comma_in_the_hosts_locale_changes_nothing),
      WORLD_TEST(an_include_stays_in_the_folder_that_the_host_allows),
      WORLD_TEST(includes_nest_only_so_deep))
