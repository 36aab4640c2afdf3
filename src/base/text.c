#include "base/text.h"

#include "base/random.h"

#include <float.h>
#include <stdio.h>
#include <string.h>

enum {
    LONGEST_SPELLING = 255,
    LARGEST_EXPONENT = 9999
};

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static int to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

// Returns 16 for a character that is no digit in any base used here.
static uint32_t digit_value(char c) {
    int lower = to_lower(c);
    if (is_digit(c)) {
        return (uint32_t)(c - '0');
    }
    return lower >= 'a' && lower <= 'f' ? (uint32_t)(lower - 'a' + 10) : 16;
}

static const char *skip_sign(const char *text) {
    return text + (*text == '-' || *text == '+');
}

size_t emg_scan_integer(const char *text, int64_t *value) {
    const char *at = skip_sign(text);
    bool negative = *text == '-';
    bool hex = at[0] == '0' && to_lower(at[1]) == 'x' && digit_value(at[2]) < 16;
    uint32_t base = hex ? 16 : 10;
    at += hex ? 2 : 0;
    // Hexadecimal may set the top bit, as a mask of tags does.
    uint64_t largest = hex ? UINT64_MAX : (uint64_t)INT64_MAX + negative;
    const char *first = at;
    uint64_t magnitude = 0;
    for (; digit_value(*at) < base; at++) {
        if (magnitude > (largest - digit_value(*at)) / base) {
            return 0;
        }
        magnitude = magnitude * base + digit_value(*at);
    }
    *value = (int64_t)(negative ? 0 - magnitude : magnitude);
    return at == first ? 0 : (size_t)(at - text);
}

typedef struct decimal {
    uint64_t digits;
    int64_t exponent;
} decimal;

static const char *scan_digits(const char *at, decimal *number, bool is_fraction) {
    for (; is_digit(*at); at++) {
        bool fits = number->digits < UINT64_MAX / 10 - 1;
        if (fits) {
            number->digits = number->digits * 10 + digit_value(*at);
        }
        number->exponent += (fits ? 0 : 1) - (is_fraction ? 1 : 0);
    }
    return at;
}

static const char *scan_exponent(const char *at, decimal *number) {
    if (to_lower(*at) != 'e' || !is_digit(*skip_sign(at + 1))) {
        return at;
    }
    int64_t sign = at[1] == '-' ? -1 : 1;
    int64_t exponent = 0;
    for (at = skip_sign(at + 1); is_digit(*at); at++) {
        exponent = exponent < LARGEST_EXPONENT ? exponent * 10 + digit_value(*at) : exponent;
    }
    number->exponent += sign * exponent;
    return at;
}

// The result is correctly rounded for up to 15 digits and exponents to 22. Beyond that it is still
// the same on every platform.
static double decimal_value(decimal number) {
    double value = (double)number.digits;
    int64_t left = number.exponent < 0 ? -number.exponent : number.exponent;
    while (left > 0) {
        double power = 1;
        for (int step = 0; step < 22 && left > 0; step++, left--) {
            power *= 10;
        }
        value = number.exponent < 0 ? value / power : value * power;
    }
    return value;
}

size_t emg_scan_real(const char *text, double *value) {
    const char *at = skip_sign(text);
    if (!is_digit(at[0]) && !(at[0] == '.' && is_digit(at[1]))) {
        return 0;
    }
    decimal number = {0, 0};
    at = scan_digits(at, &number, false);
    if (at[0] == '.' && is_digit(at[1])) {
        at = scan_digits(at + 1, &number, true);
    }
    at = scan_exponent(at, &number);
    double magnitude = decimal_value(number);
    *value = *text == '-' ? -magnitude : magnitude;
    return magnitude <= DBL_MAX ? (size_t)(at - text) : 0;
}

bool emg_read_real(const char *text, double *value) {
    size_t length = emg_scan_real(text, value);
    return length > 0 && !text[length];
}

emg_number_text emg_real_text(double value, int digits) {
    char local[sizeof(emg_number_text)];
    (void)snprintf(local, sizeof local, "%.*g", digits, value);
    // The locale's decimal mark, which may be several bytes, becomes a point.
    emg_number_text number = {{0}};
    size_t length = 0;
    for (const char *at = local; *at; at++) {
        if (strchr("0123456789+-einfa", *at)) {
            number.text[length++] = *at;
        } else if (length > 0 && number.text[length - 1] != '.') {
            number.text[length++] = '.';
        }
    }
    return number;
}

// Returns the length of the well-formed sequence at `bytes`, or 0.
static size_t utf8_length(const unsigned char *bytes, size_t size) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (bytes[0] < 0x80) {
        return 1;
    }
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8) {
        return 0;
    }
    size_t length = 2U + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if (i == size || (bytes[i] & 0xc0) != 0x80) {
            return 0;
        }
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    return code >= smallest[length] && code <= 0x10ffff && !is_surrogate ? length : 0;
}

bool emg_are_utf8(const char *bytes, size_t size) {
    for (size_t at = 0; at < size;) {
        size_t length = utf8_length((const unsigned char *)bytes + at, size - at);
        if (length == 0) {
            return false;
        }
        at += length;
    }
    return true;
}

bool emg_is_utf8(const char *text) {
    return emg_are_utf8(text, strlen(text));
}

uint64_t emg_hash_text(const char *text) {
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (; *text; text++) {
        hash = (hash ^ (unsigned char)*text) * UINT64_C(0x100000001b3);
    }
    return emg_scramble(hash);
}

static uint32_t smaller(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

// Returns the Levenshtein distance, ignoring case.
static uint32_t edit_distance(const char *a, const char *b) {
    size_t width = strlen(b);
    uint32_t row[LONGEST_SPELLING + 1];
    for (size_t j = 0; j <= width; j++) {
        row[j] = (uint32_t)j;
    }
    for (; *a; a++) {
        uint32_t diagonal = row[0]++;
        for (size_t j = 1; j <= width; j++) {
            uint32_t replace = diagonal + (to_lower(*a) != to_lower(b[j - 1]));
            diagonal = row[j];
            row[j] = smaller(replace, smaller(row[j], row[j - 1]) + 1);
        }
    }
    return row[width];
}

void emg_spelling_init(emg_spelling *spelling, const char *unknown) {
    // A hint at this distance or more misleads more than it helps.
    size_t length = strlen(unknown);
    size_t too_far = length < 4 ? 2 : 3 + length / 6;
    spelling->unknown = unknown;
    spelling->distance = length > LONGEST_SPELLING ? 0 : (uint32_t)too_far;
    spelling->hint[0] = '\0';
}

// A swap of two letters counts as two edits, which is otherwise too far for so short a name.
static bool is_short_swap(const char *a, const char *b) {
    return strlen(a) == 3 && strlen(b) == 3 &&
           ((a[0] == b[0] && a[1] == b[2] && a[2] == b[1]) ||
            (a[0] == b[1] && a[1] == b[0] && a[2] == b[2]));
}

void emg_spelling_offer(emg_spelling *spelling, const char *known) {
    if (spelling->distance == 0 || strlen(known) > LONGEST_SPELLING) {
        return;
    }
    uint32_t distance = edit_distance(spelling->unknown, known);
    if (distance < spelling->distance ||
        (!spelling->hint[0] && is_short_swap(spelling->unknown, known))) {
        spelling->distance = distance;
        (void)snprintf(spelling->hint, sizeof spelling->hint, "; did you mean '%s'?", known);
    }
}
