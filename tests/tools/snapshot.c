// tests/run snapshot FILE: saves a busy village. Keep one of each format in tests/world/snapshots.
#include "support/village.h"

#include <stdio.h>

int main(int argc, char **argv) {
    static uint8_t bytes[1 << 20];
    uint64_t size;
    emerge_world *world = new_busy_village();
    OK(emerge_save(world, bytes, sizeof bytes, &size));
    emerge_world_destroy(world);
    FILE *file = argc == 2 ? fopen(argv[1], "wb") : NULL;
    if (!file) {
        fputs("usage: tests/run snapshot FILE, where FILE can be written\n", stderr);
        return 2;
    }
    bool is_whole = fwrite(bytes, 1, (size_t)size, file) == size;
    return fclose(file) != 0 || !is_whole;
}
