#include "support/dump_differences.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_TOLD = 10
};

static int line_length(const char *line) {
    return (int)strcspn(line, "\n");
}

static const char *next_line(const char *line) {
    while (*line && *line++ != '\n') {
    }
    return line;
}

// The line from `text` on that has the same key as `like`, or the empty end of the text.
static const char *find_line(const char *text, const char *like) {
    size_t length = strcspn(like, "\t") + 1;
    while (*text && strncmp(text, like, length) != 0) {
        text = next_line(text);
    }
    return text;
}

static void tell_difference(const char *stored, const char *old, const char *now) {
    char heading[EMERGE_MAX_STRING + 1];
    assert_true(snprintf(heading, sizeof heading, "# %.*s\t", (int)strcspn(old, " "), old) <
                (int)sizeof heading);
    const char *names = find_line(stored, heading);
    fprintf(stderr, "       %.*s\nstored %.*s\nnow    %.*s\n", line_length(names), names,
            line_length(old), old, line_length(now), now);
}

uint32_t count_differences(const char *stored, const char *fresh, bool tells) {
    uint32_t differences = 0;
    const char *now = fresh;
    for (const char *old = stored; *old; old = next_line(old)) {
        now = find_line(now, old); // Records mostly come in the same order.
        now = *now ? now : find_line(fresh, old);
        size_t length = (size_t)line_length(old);
        if (strncmp(old, now, length) != 0 || (now[length] != '\t' && now[length] != '\n')) {
            if (tells && differences < MOST_TOLD) {
                tell_difference(stored, old, now);
            }
            differences++;
        }
    }
    return differences;
}
