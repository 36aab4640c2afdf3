#include "common/record.h"

#include "common/settings.h"

#include <assert.h>
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

static demo_field *add(demo_record *record, const char *name) {
    assert(record->count < DEMO_MAX_FIELDS);
    demo_field *field = &record->fields[record->count++];
    *field = (demo_field){.name = name};
    return field;
}

void demo_record_count(demo_record *record, const char *name, uint64_t value) {
    demo_field *field = add(record, name);
    snprintf(field->value, sizeof field->value, "%" PRIu64, value);
}

void demo_record_real(demo_record *record, const char *name, double value) {
    demo_field *field = add(record, name);
    if (fabs(value) <= DBL_MAX) {
        snprintf(field->value, sizeof field->value, "%.7g", round(value * 1e4) / 1e4);
    }
}

void demo_record_mean(demo_record *record, const char *name, double sum, double count) {
    demo_record_real(record, name, count > 0 ? sum / count : (double)NAN);
}

void demo_record_word(demo_record *record, const char *name, const char *value) {
    demo_field *field = add(record, name);
    snprintf(field->value, sizeof field->value, "%s", value);
    field->is_word = true;
}

void demo_record_hash(demo_record *record, uint64_t hash) {
    char text[17];
    snprintf(text, sizeof text, "%016" PRIx64, hash);
    demo_record_word(record, "hash", text);
}

double demo_record_get(const demo_record *record, const char *name) {
    for (int i = 0; i < record->count; i++) {
        const demo_field *field = &record->fields[i];
        double value;
        if (strcmp(field->name, name) == 0 && demo_parse_number(field->value, &value)) {
            return value;
        }
    }
    return (double)NAN;
}

void demo_record_write_json(const demo_record *record, FILE *file) {
    fputc('{', file);
    for (int i = 0; i < record->count; i++) {
        const demo_field *field = &record->fields[i];
        fprintf(file, "%s\"%s\": ", i ? ", " : "", field->name);
        if (field->is_word) {
            fprintf(file, "\"%s\"", field->value);
        } else {
            fputs(field->value[0] ? field->value : "null", file);
        }
    }
    fputs("}\n", file);
}

void demo_record_write_summary(const demo_record *record, FILE *file) {
    for (int i = 0; i < record->count; i++) {
        const demo_field *field = &record->fields[i];
        fprintf(file, "%-24s %s\n", field->name, field->value[0] ? field->value : "-");
    }
}

static void write_row(const demo_record *record, bool names, FILE *file) {
    for (int i = 0; i < record->count; i++) {
        const demo_field *field = &record->fields[i];
        fprintf(file, "%s%s", i ? "," : "", names ? field->name : field->value);
    }
    fputc('\n', file);
}

void demo_record_write_csv(const demo_record *record, bool with_header, FILE *file) {
    if (with_header) {
        write_row(record, true, file);
    }
    write_row(record, false, file);
}
