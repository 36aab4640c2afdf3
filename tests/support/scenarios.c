#include "support/scenarios.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"

// The map's name may hold spaces, so the five numbers are read from the end.
static bool read_row(char *text, scenario *row) {
    double numbers[5];
    char *end = text + strlen(text);
    for (int i = 5; i-- > 0;) {
        while (end > text && strchr(SPACES, end[-1])) {
            end--;
        }
        char *start = end;
        while (start > text && !strchr(SPACES, start[-1])) {
            start--;
        }
        char *stop;
        numbers[i] = strtod(start, &stop);
        if (start == text || stop != end || !(numbers[i] >= 0 && numbers[i] < 1e6)) {
            return false;
        }
        end = start;
    }
    row->ends.from = (emerge_vec3){(float)numbers[0] + 0.5F, (float)numbers[1] + 0.5F, 0};
    row->ends.to = (emerge_vec3){(float)numbers[2] + 0.5F, (float)numbers[3] + 0.5F, 0};
    row->length = numbers[4];
    return true;
}

scenario *read_scenarios(const char *path, uint32_t *count) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        fprintf(stderr, "%s: cannot read the file\n", path);
        return NULL;
    }
    scenario *rows = test_malloc(sizeof *rows);
    char text[4096];
    *count = 0;
    for (uint32_t line = 1; rows && fgets(text, sizeof text, file); line++) {
        if (!text[strspn(text, SPACES)] || (*count == 0 && strstr(text, "version"))) {
            continue;
        }
        rows = test_realloc(rows, (*count + 1) * sizeof *rows);
        rows[*count].line = line;
        if (!read_row(text, &rows[(*count)++])) {
            fprintf(stderr, "%s:%u: this is no row of a scenario file\n", path, (unsigned)line);
            test_free(rows);
            rows = NULL;
        }
    }
    fclose(file);
    if (*count == 0) {
        fprintf(stderr, "%s: there are no rows, or the lines do not end in LF or CRLF\n", path);
        test_free(rows);
        return NULL;
    }
    return rows;
}

// Summed in doubles, and infinite if there is no whole path.
static double path_length(emerge_world *world, trip ends, uint32_t flags) {
    static emerge_vec3 corners[1 << 16];
    emerge_navigation_query query = query_between(ends.from, ends.to, 0.3F);
    emerge_navigation_answer path;
    query.flags = flags;
    query.reach = 0.1F;
    OK(emerge_find_path(world, &query, corners, COUNT_OF(corners), &path, sizeof path));
    double length = path.outcome == EMERGE_PATH_WHOLE ? 0 : (double)INFINITY;
    for (uint32_t i = 0; i < path.count; i++) {
        emerge_vec3 last = i > 0 ? corners[i - 1] : ends.from;
        length += hypot((double)(corners[i].x - last.x), (double)(corners[i].y - last.y));
    }
    return length;
}

bool solves(emerge_world *world, const scenario *row) {
    double stepped = path_length(world, row->ends, EMERGE_NAVIGATION_UNSMOOTHED);
    double smoothed = path_length(world, row->ends, 0);
    if (fabs(stepped - row->length) <= 0.01 && smoothed <= stepped + 1e-6) {
        return true;
    }
    printf("line %u: the optimum is %.3f, but the path has %.3f, and smoothed %.3f\n",
           (unsigned)row->line, row->length, stepped, smoothed);
    return false;
}
