// The first thing that went wrong, in words.
#ifndef DEMO_COMMON_ERROR_H
#define DEMO_COMMON_ERROR_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __GNUC__
#define DEMO_PRINTF(at) __attribute__((format(__printf__, at, (at) + 1)))
#else
#define DEMO_PRINTF(at)
#endif

typedef struct demo_error {
    char text[1024]; // Empty while all is well.
} demo_error;

// Keeps the message unless there is one already, and returns false.
bool demo_fail(demo_error *error, const char *format, ...) DEMO_PRINTF(2);

static inline bool demo_failed(const demo_error *error) {
    return error->text[0] != '\0';
}

// The known name that is nearest to a misspelt word. Start with the word and its length alone.
typedef struct demo_guess {
    const char *word;
    size_t length;
    const char *nearest;
    size_t edits;
} demo_guess;

void demo_guess_consider(demo_guess *guess, const char *name);

// Writes "a, b or c", where " or " is `last_joint`.
void demo_list_words(const char *const *words, size_t count, const char *last_joint, char *text,
                     size_t capacity);

#endif
