// tests/run traces FILE: replays runs that BehaviorTree.CPP recorded, one JSON object to a line.
#include "support/traces.h"

#include <stdio.h>

int main(int argc, char **argv) {
    trace_counts counts;
    if (argc != 2 || !replay_traces(argv[1], &counts)) {
        fputs(argc != 2 ? "usage: tests/run traces FILE\n" : "traces: cannot read the file\n",
              stderr);
        return 2;
    }
    printf("%u passed, %u failed\n", (unsigned)counts.passed, (unsigned)counts.failed);
    return counts.failed > 0 || counts.passed == 0;
}
