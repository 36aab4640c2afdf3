// Sequences of API calls. Each starts from good arguments, and the input changes some of them in
// any way that keeps the caller's own promises about its buffers.
#include "fuzz/fuzz.h"

#include <math.h>
#include <string.h>

typedef struct script {
    const uint8_t *next;
    const uint8_t *end;
    emerge_id ids[32]; // that calls have given
    uint32_t id_count;
} script;

static uint8_t take(script *input) {
    return input->next < input->end ? *input->next++ : 0;
}

static float take_real(script *input) {
    static const float edges[] = {0,    -0.0F, 1e-30F, 1e-3F, 0.01F,  6.2832F, 60,       100,
                                  1000, 1e4F,  1e6F,   -1e6F, 999999, 1e30F,   INFINITY, NAN};
    uint8_t byte = take(input);
    return byte < 16 ? edges[byte] : (float)(byte - 48) / 12;
}

static uint64_t take_number(script *input) {
    static const uint64_t edges[] = {64, 254, 255, 256, 1024, 1440, 16384, UINT64_MAX};
    uint8_t byte = take(input);
    return byte < 248 ? byte % 31 : edges[byte - 248];
}

static void change_field(script *input, const api_struct *layout, char *record) {
    uint32_t count = 0;
    while (layout->fields[count].name) {
        count++;
    }
    if (count == 0) {
        return;
    }
    const api_variable *field = &layout->fields[take(input) % count];
    if (field->kind == API_REAL) {
        float real = take_real(input);
        memcpy(record + field->offset, &real, sizeof real);
    } else if (field->kind == API_ID) {
        memcpy(record + field->offset, &input->ids[take(input) % 32], sizeof(emerge_id));
    } else if (field->kind == API_NUMBER && !strstr("columns rows port_count", field->name)) {
        uint64_t number = take_number(input);
        memcpy(record + field->offset, &number, field->size);
    }
}

static void change_text(script *input, char *text) {
    static const char *const words[] = {"Bell",    "home",   "apple", "nook",  "bench", "rest",
                                        "hidings", "gates",  "Walk",  "State", "ID",    "name",
                                        "Use",     "target", "speed", "Kind",  ""};
    const char *word = words[take(input) % COUNT_OF(words)];
    memcpy(text, word, strlen(word) + 1);
}

static void change(script *input, const api_variable *parameter, api_argument *given) {
    const api_struct *layout = api_struct_named(parameter->type);
    if (parameter->kind == API_REAL) {
        given->real = (double)take_real(input);
    } else if (parameter->kind == API_ID) {
        given->number = input->ids[take(input) % 32];
    } else if (parameter->kind == API_NUMBER) {
        bool is_extent = strstr(parameter->name, "size") || strstr(parameter->name, "count") ||
                         strstr("capacity length stride", parameter->name);
        uint64_t number = take_number(input);
        given->number = is_extent && number > given->number ? given->number : number;
    } else if (parameter->kind == API_INPUT && layout) {
        change_field(input, layout, given->pointer);
    } else if (parameter->kind == API_INPUT && strcmp(parameter->type, "emerge_id") == 0) {
        *(emerge_id *)given->pointer = input->ids[take(input) % 32];
    } else if (parameter->kind == API_INPUT && strstr("name element value", parameter->name)) {
        change_text(input, given->pointer);
    }
}

// The stand-in callbacks must never run, a survey may rightly take minutes, and a disk is slow.
static bool can_be_fuzzed(const api_call *call) {
    static const char *const left_out[] = {"emerge_world_", "_backend",       "_appraiser",
                                           "node_declare",  "generate_cover", "save_file",
                                           "restore_file"};
    for (uint32_t i = 0; i < COUNT_OF(left_out); i++) {
        if (strstr(call->name, left_out[i])) {
            return false;
        }
    }
    return true;
}

static void make_call(stage *scene) {
    static api_arguments outside;
    static api_arguments inside;
    api_arguments *arguments = scene->call ? &inside : &outside;
    script *input = scene->context;
    const uint32_t low = take(input); // There are more calls than a byte can name.
    const api_call *call = &api_calls[(low + 256U * take(input)) % api_call_count];
    uint32_t count = 0;
    while (call->parameters[count].name) {
        count++;
    }
    good_arguments(scene, call, arguments);
    for (int changes = take(input) % 6; changes > 0 && count > 0; changes--) {
        uint32_t index = take(input) % count;
        change(input, &call->parameters[index], &arguments->given[index]);
    }
    if (can_be_fuzzed(call) && call->call(arguments->given) == EMERGE_OK && count > 0 &&
        call->parameters[count - 1].kind == API_OUTPUT &&
        strcmp(call->parameters[count - 1].type, "emerge_id") == 0) {
        input->ids[input->id_count++ % 32] = *(emerge_id *)arguments->given[count - 1].pointer;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    stage scene;
    open_stage(&scene);
    script input = {data,
                    data + size,
                    {0, scene.tree, scene.action, scene.ticket, scene.cover, scene.hivemind,
                     scene.builder, scene.query, scene.link, scene.door, scene.volume,
                     scene.listener, scene.reserved},
                    26};
    emerge_get_bodies(scene.world, input.ids + 13, 10, &(uint32_t){0});
    emerge_get_hiveminds(scene.world, input.ids + 23, 3, &(uint32_t){0});
    scene.context = &input;
    scene.visit = make_call;
    while (input.next < input.end) {
        make_call(&scene);
        if (take(&input) % 4 == 0) {
            emerge_tick(scene.world, 0.1F);
        }
    }
    scene.visit = NULL;
    fuzz_finish(scene.world, 2);
    return 0;
}
