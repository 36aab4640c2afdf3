// Tree files that are built to cost as much as a file can.
#ifndef TESTS_SUPPORT_MONSTERS_H
#define TESTS_SUPPORT_MONSTERS_H

#include "support/support.h"

typedef struct monster {
    const char *name;
    const char *refusal; // words of the message
    void (*write)(char *text);
} monster;

enum {
    MONSTER_SIZE = 5 << 20
};

// Ends with no name.
extern const monster monsters[];

typedef struct ordeal {
    emerge_status status;
    uint64_t peak_bytes; // that the world held
    double seconds;      // of CPU time
    char message[256];
} ordeal;

ordeal load_monster(const monster *beast);

#endif
