// Expressions: as a script, among entries of every type.
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

static emerge_status build(emerge_world *world, const char *code, emerge_id *tree) {
    emerge_id builder;
    OK(emerge_builder_create(world, &builder));
    OK(emerge_builder_begin(world, builder, "BehaviorTree"));
    OK(emerge_builder_set(world, builder, "ID", "Fuzzed"));
    OK(emerge_builder_begin(world, builder, "ScriptCondition"));
    emerge_builder_set(world, builder, "code", code);
    OK(emerge_builder_end(world, builder));
    OK(emerge_builder_end(world, builder));
    return emerge_builder_finish(world, builder, tree);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const names[] = {"gates", "real", "whole", "text", "spot", "q"};
    emerge_id villager;
    emerge_id spot;
    emerge_id tree;
    emerge_world *world = fuzz_village(&villager);
    for (uint32_t i = 0; i < COUNT_OF(names); i++) {
        OK(emerge_entry_declare(world, names[i], EMERGE_TYPE_ANY));
    }
    emerge_get_spots(world, &spot, 1, &(uint32_t){0});
    OK(emerge_set_handle(world, villager, "spot", spot));
    OK(emerge_set_real(world, villager, "real", -2.5));
    OK(emerge_set_integer(world, villager, "whole", INT64_MIN));
    OK(emerge_set_string(world, villager, "text", "12"));
    char *code = memcpy(calloc(size + 1, 1), data, size);
    emerge_status status = build(world, code, &tree);
    free(code);
    if (status != EMERGE_OK) {
        return emerge_world_destroy(world);
    }
    OK(emerge_agent_set_brain(world, villager, tree));
    fuzz_finish(world, 2);
    return 0;
}
