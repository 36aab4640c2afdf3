#include "support/monsters.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// A format may use the number of the repeat, and the one after it.
static char *repeat(char *text, int times, const char *format) {
    for (int i = 0; i < times; i++) {
        text += sprintf(text, format, i, i + 1, i + 1);
    }
    return text;
}

static char *put(char *text, const char *part) {
    return repeat(text, 1, part);
}

#define OPEN "<root BTCPP_format='4'><BehaviorTree ID='T'>"
#define CLOSE "</BehaviorTree></root>"

static void write_long_file(char *text) {
    memset(text, ' ', MONSTER_SIZE - 1);
}

static void write_many_elements(char *text) {
    repeat(put(text, OPEN), 1000000, "<a/>");
}

static void write_many_attributes(char *text) {
    put(repeat(put(text, OPEN "<a"), 350000, " a%d=''"), "/>" CLOSE);
}

static void write_deep_elements(char *text) {
    repeat(put(text, OPEN), 1000000, "<a>");
}

static void write_deep_nodes(char *text) {
    put(repeat(put(repeat(put(text, OPEN), 100, "<Inverter>"), "<Stop/>"), 100, "</Inverter>"),
        CLOSE);
}

static void write_deep_expression(char *text) {
    put(repeat(put(text, OPEN "<Script code='"), 1000000, "("), "'/>" CLOSE);
}

static void write_long_script(char *text) {
    put(repeat(put(text, OPEN "<Script code='"), 2000000, "1;"), "'/>" CLOSE);
}

static void write_many_entries(char *text) {
    put(repeat(put(text, OPEN "<Script code='"), 300000, "e%d:=1;"), "'/>" CLOSE);
}

static void write_many_trees(char *text) {
    put(repeat(put(text, "<root>"), 100000, "<StateTree ID='T%d'/>"), "</root>");
}

static void write_doubling_subtrees(char *text) {
    text = repeat(put(text, "<root BTCPP_format='4'>"), 28,
                  "<BehaviorTree ID='T%d'><Sequence><SubTree ID='T%d'/><SubTree "
                  "ID='T%d'/></Sequence></BehaviorTree>");
    put(text, "<BehaviorTree ID='T28'><Stop/>" CLOSE);
}

static void write_much_used_subtree(char *text) {
    text =
        put(repeat(put(text, OPEN "<Sequence>"), 30000, "<Stop/>"), "</Sequence></BehaviorTree>");
    put(repeat(text, 4000, "<BehaviorTree ID='U%d'><SubTree ID='T'/></BehaviorTree>"), "</root>");
}

static void write_much_used_script(char *text) {
    text = put(repeat(put(text, OPEN "<Script code='1"), 2000000, " "), "'/></BehaviorTree>");
    put(repeat(put(text, "<BehaviorTree ID='U'><Sequence>"), 30000, "<SubTree ID='T'/>"),
        "</Sequence>" CLOSE);
}

static void write_many_states(char *text) {
    text = put(text, "<StateTree ID='T'>");
    for (int group = 0; group < 60; group++) {
        char format[96];
        snprintf(format, sizeof format,
                 "<State name='s%d_%%d'><Transition on='success' to='last'/></State>", group);
        text += sprintf(text, "<State name='g%d'>", group);
        text = put(repeat(text, 64, format), "</State>");
    }
    put(repeat(text, 50000, "<Stop/>"), "<State name='last'/></StateTree>");
}

const monster monsters[] = {
    {"a long file", "4 MiB", write_long_file},
    {"many elements", "500000 elements", write_many_elements},
    {"many attributes", "128 attributes", write_many_attributes},
    {"deep elements", "nested 256 deep", write_deep_elements},
    {"deep nodes", "nested 64 deep", write_deep_nodes},
    {"a deep expression", "100 deep", write_deep_expression},
    {"a long script", "limit of work and memory", write_long_script},
    {"many entries", "4096 entries", write_many_entries},
    {"many trees", "4096 trees", write_many_trees},
    {"doubling subtrees", "65535 nodes", write_doubling_subtrees},
    {"a much used subtree", "limit of work and memory", write_much_used_subtree},
    {"a much used script", "limit of work and memory", write_much_used_script},
    {"many states", "limit of work and memory", write_many_states},
    {0},
};

typedef struct gauge {
    uint64_t bytes;
    uint64_t peak;
} gauge;

static void *allocate(void *context, uint64_t bytes) {
    gauge *held = context;
    held->bytes += bytes;
    held->peak = held->bytes > held->peak ? held->bytes : held->peak;
    return malloc((size_t)bytes);
}

static void release(void *context, void *block, uint64_t bytes) {
    ((gauge *)context)->bytes -= bytes;
    free(block);
}

ordeal load_monster(const monster *beast) {
    gauge held = {0};
    emerge_allocator allocator = {sizeof allocator, &held, allocate, release};
    emerge_world_desc desc;
    emerge_world *world = NULL;
    OK(emerge_world_desc_init(&desc, sizeof desc));
    desc.allocator = &allocator;
    OK(emerge_world_create(&desc, &world));
    char *text = calloc(MONSTER_SIZE, 1);
    beast->write(text);

    clock_t start = clock();
    ordeal result = {.status = emerge_tree_load_text(world, text, strlen(text), NULL, NULL)};
    result.seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    result.peak_bytes = held.peak;
    snprintf(result.message, sizeof result.message, "%.255s", emerge_last_error(world));
    free(text);
    emerge_world_destroy(world);
    return result;
}
