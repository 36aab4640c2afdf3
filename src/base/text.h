// These functions read and write numbers without the locale, check UTF-8, and suggest corrections
// for misspelt names.
#ifndef EMG_BASE_TEXT_H
#define EMG_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Each reads the number at the start of `text` and returns its length in bytes, or 0 if there is
// none or it is out of range. Both take a sign; an integer may be hexadecimal, after 0x.
size_t emg_scan_integer(const char *text, int64_t *value);
size_t emg_scan_real(const char *text, double *value);
// Returns false unless all of the text is one number.
bool emg_read_real(const char *text, double *value);

typedef struct emg_number_text {
    char text[32];
} emg_number_text;

// Formats a number. Use the result within one expression: `emg_real_text(x, 6).text`.
emg_number_text emg_real_text(double value, int digits);

bool emg_is_utf8(const char *text);
// Returns whether bytes with no terminator are UTF-8.
bool emg_are_utf8(const char *bytes, size_t size);
uint64_t emg_hash_text(const char *text);

// A spelling finds the known name nearest to an unknown one. Offer it each known name, then append
// its hint to a message.
typedef struct emg_spelling {
    const char *unknown;
    uint32_t distance;
    char hint[288]; // "" or "; did you mean 'name'?"
} emg_spelling;

void emg_spelling_init(emg_spelling *spelling, const char *unknown);
void emg_spelling_offer(emg_spelling *spelling, const char *known);

#endif
