// tests/run paths MAP SCEN: checks the length of the path for each row of a Moving AI scenario
// file.
#include "support/scenarios.h"

#include <stdio.h>

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: tests/run paths MAP SCEN\n", stderr);
        return 2;
    }
    emerge_world *world = new_world(0, 1);
    if (emerge_level_load_file(world, NULL, argv[1]) != EMERGE_OK) {
        fprintf(stderr, "%s\n", emerge_last_error(world));
        return 2;
    }
    uint32_t count;
    scenario *rows = read_scenarios(argv[2], &count);
    if (!rows) {
        return 2;
    }
    uint32_t passed = 0;
    for (uint32_t i = 0; i < count; i++) {
        passed += solves(world, &rows[i]);
    }
    test_free(rows);
    emerge_world_destroy(world);
    printf("%u passed, %u failed\n", (unsigned)passed, (unsigned)(count - passed));
    return passed < count;
}
