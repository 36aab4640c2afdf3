#include "common/error.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    LONGEST_WORD = 63
};

bool demo_fail(demo_error *error, const char *format, ...) {
    if (!demo_failed(error)) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(error->text, sizeof error->text, format, arguments);
        va_end(arguments);
    }
    return false;
}

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

static size_t edit_distance(const char *word, size_t length, const char *name) {
    size_t row[LONGEST_WORD + 1];
    for (size_t i = 0; i <= length; i++) {
        row[i] = i;
    }
    for (; *name; name++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            size_t replaced = diagonal + (word[i - 1] != *name);
            diagonal = row[i];
            row[i] = least(replaced, least(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

void demo_guess_consider(demo_guess *guess, const char *name) {
    size_t edits = edit_distance(guess->word, least(guess->length, LONGEST_WORD), name);
    if (!guess->nearest || edits < guess->edits) {
        guess->nearest = name;
        guess->edits = edits;
    }
}

void demo_list_words(const char *const *words, size_t count, const char *last_joint, char *text,
                     size_t capacity) {
    size_t length = 0;
    text[0] = '\0';
    for (size_t i = 0; i < count && length < capacity; i++) {
        const char *joint = i + 1 < count ? ", " : last_joint;
        length +=
            (size_t)snprintf(text + length, capacity - length, "%s%s", i ? joint : "", words[i]);
    }
}
