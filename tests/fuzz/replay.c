// Stands in for libFuzzer under any compiler: runs a target once on each file.
#include "fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    static uint8_t bytes[1 << 20];
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        printf("%s\n", argv[i]);
        fflush(stdout);
        if (!file) {
            return 1;
        }
        size_t size = fread(bytes, 1, sizeof bytes, file);
        fclose(file);
        // A block of just its size, so that a read past its end is seen.
        uint8_t *data = malloc(size + (size == 0));
        LLVMFuzzerTestOneInput(memcpy(data, bytes, size), size);
        free(data);
    }
    return argc < 2;
}
