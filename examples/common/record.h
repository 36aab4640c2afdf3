// A row of named figures, to be written as JSON, as CSV or for people.
#ifndef DEMO_COMMON_RECORD_H
#define DEMO_COMMON_RECORD_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum {
    DEMO_MAX_FIELDS = 64
};

typedef struct demo_field {
    const char *name;
    char value[32]; // Empty where the figure is undefined.
    bool is_word;
} demo_field;

typedef struct demo_record {
    demo_field fields[DEMO_MAX_FIELDS];
    int count;
} demo_record;

// Names and words are written as they are: keep them to letters, digits and underscores.
void demo_record_count(demo_record *record, const char *name, uint64_t value);
void demo_record_real(demo_record *record, const char *name, double value);
// Undefined (null in JSON, empty in CSV) if `count` is 0.
void demo_record_mean(demo_record *record, const char *name, double sum, double count);
void demo_record_word(demo_record *record, const char *name, const char *value);
// As the word "hash", in hexadecimal.
void demo_record_hash(demo_record *record, uint64_t hash);

// The figure of that name, or NaN if there is none or it is undefined.
double demo_record_get(const demo_record *record, const char *name);

void demo_record_write_json(const demo_record *record, FILE *file);
void demo_record_write_summary(const demo_record *record, FILE *file);
void demo_record_write_csv(const demo_record *record, bool with_header, FILE *file);

#endif
