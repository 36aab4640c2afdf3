// tests/run trees FILE...: loads other people's tree files with stand-ins, and ticks their trees.
#include "support/stand_ins.h"

#include <stdio.h>

int main(int argc, char **argv) {
    int failed = 0;
    for (int i = 1; i < argc; i++) {
        failed += !try_with_stand_ins(argv[i]);
    }
    if (argc == 1) {
        fputs("usage: tests/run trees FILE...\n", stderr);
        return 2;
    }
    printf("%d passed, %d failed\n", argc - 1 - failed, failed);
    return failed > 0;
}
