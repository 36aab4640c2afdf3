// tests/run limits: what it costs to refuse tree files that pass each limit.
#include "support/monsters.h"

#include <stdio.h>

int main(void) {
    for (const monster *beast = monsters; beast->name; beast++) {
        ordeal result = load_monster(beast);
        printf("%-22s %.2f s %4u MB  %s\n", beast->name, result.seconds,
               (unsigned)(result.peak_bytes >> 20), result.message);
    }
    return 0;
}
