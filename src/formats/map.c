// This file reads Moving AI map text into the built-in level.
#include "api/level.h"

#include "formats/files.h"

#define LARGEST_FILE ((size_t)32 << 20)
#define UTF8_MARK "\xef\xbb\xbf"

typedef struct reader {
    emerge_world *world;
    const char *name;
    const char *next;
    const char *end;
    const char *line; // the current one, without its trailing space
    size_t length;
    uint32_t number;
} reader;

#define BAD_MAP(map, format, ...)                                                                  \
    EMG_FAIL(&(map)->world->error, EMERGE_ERROR_FORMAT, "%s:%u: " format, (map)->name,             \
             (unsigned)(map)->number, __VA_ARGS__)

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

// Reads a line that ends in LF, CRLF or CR. Returns false at the end of the text.
static bool read_line(reader *map) {
    map->number++;
    map->line = map->next;
    while (map->next < map->end && *map->next != '\n' && *map->next != '\r') {
        map->next++;
    }
    map->length = (size_t)(map->next - map->line);
    map->next += map->end - map->next > 1 && map->next[0] == '\r' && map->next[1] == '\n';
    map->next += map->next < map->end;
    while (map->length > 0 && is_blank(map->line[map->length - 1])) {
        map->length--;
    }
    return map->line < map->end;
}

static bool read_filled_line(reader *map) {
    bool has_line = read_line(map);
    while (has_line && map->length == 0) {
        has_line = read_line(map);
    }
    return has_line;
}

static bool read_header_line(reader *map) {
    bool has_line = read_filled_line(map);
    for (; map->length > 0 && is_blank(*map->line); map->length--) {
        map->line++;
    }
    return has_line;
}

static bool starts_with(const reader *map, const char *word) {
    size_t length = strlen(word);
    return map->length >= length && memcmp(map->line, word, length) == 0 &&
           (map->length == length || is_blank(map->line[length]));
}

static emerge_status read_side(const reader *map, const char *word, uint32_t *side) {
    size_t at = strlen(word);
    while (at < map->length && is_blank(map->line[at])) {
        at++;
    }
    *side = 0;
    for (; at < map->length && *side <= EMERGE_MAX_LEVEL_SIDE; at++) {
        uint32_t digit = (uint32_t)(map->line[at] - '0');
        *side = digit <= 9 ? *side * 10 + digit : UINT32_MAX;
    }
    if (*side < 1 || *side > EMERGE_MAX_LEVEL_SIDE) {
        return BAD_MAP(map, "the %s must be a whole number from 1 to %d", word,
                       EMERGE_MAX_LEVEL_SIDE);
    }
    return EMERGE_OK;
}

static emerge_status read_header(reader *map, emerge_level_desc *desc) {
    desc->columns = 0;
    desc->rows = 0;
    while (read_header_line(map) && !starts_with(map, "map")) {
        if (starts_with(map, "height")) {
            EMG_TRY(read_side(map, "height", &desc->rows));
        } else if (starts_with(map, "width")) {
            EMG_TRY(read_side(map, "width", &desc->columns));
        } else if (!starts_with(map, "type")) {
            return BAD_MAP(map, "%s",
                           memchr(map->line, 0, (size_t)(map->end - map->line))
                               ? "it has zero bytes, as UTF-16 does; save a map as ASCII or UTF-8"
                               : "expected 'type', 'height', 'width' or 'map'");
        }
    }
    if (desc->rows == 0 || desc->columns == 0) {
        return BAD_MAP(map, "the header gives no %s", desc->rows == 0 ? "height" : "width");
    }
    return EMERGE_OK;
}

// Returns a negative height for a character that is no cell.
static float height_of(char cell) {
    switch (cell) {
    case '.':
    case 'G':
    case 'S':
        return 0;
    case '@':
    case 'O':
    case 'T':
        return EMERGE_FULL_WALL;
    case 'W':
        return 0.001F;
    default:
        return cell >= '1' && cell <= '9' ? (float)(cell - '0') / 4 : -1;
    }
}

static emerge_status read_row(const reader *map, uint32_t columns, float *heights) {
    if (map->length != columns) {
        return BAD_MAP(map, "the row has %u cells, but the width is %u", (unsigned)map->length,
                       (unsigned)columns);
    }
    for (uint32_t column = 0; column < columns; column++) {
        char cell = map->line[column];
        heights[column] = height_of(cell);
        if (heights[column] < 0) {
            return BAD_MAP(map, "'%c' in column %u is no cell; use one of .GS@OTW or 1 to 9",
                           cell >= ' ' && cell <= '~' ? cell : '?', (unsigned)column + 1);
        }
    }
    return EMERGE_OK;
}

static emerge_status read_rows(reader *map, const emerge_level_desc *desc, float *heights) {
    for (size_t row = 0; row < desc->rows; row++) {
        if (!read_filled_line(map)) {
            return BAD_MAP(map, "the map ends after %u rows of %u", (unsigned)row,
                           (unsigned)desc->rows);
        }
        EMG_TRY(read_row(map, desc->columns, heights + row * desc->columns));
    }
    if (read_filled_line(map)) {
        return BAD_MAP(map, "the map has more rows than its height of %u", (unsigned)desc->rows);
    }
    return EMERGE_OK;
}

static emerge_status load(emerge_world *world, const emerge_level_desc *given, const char *name,
                          const char *text, size_t length) {
    size_t mark = length >= 3 && memcmp(text, UTF8_MARK, 3) == 0 ? 3 : 0;
    reader map = {.world = world, .name = name, .next = text + mark, .end = text + length};
    emerge_level_desc desc;
    EMG_TRY(emg_api_read_level_desc(world, given, &desc));
    EMG_TRY(read_header(&map, &desc));
    float *heights = emg_alloc(&world->memory, (size_t)desc.columns * desc.rows, sizeof *heights);
    emerge_status status = heights ? read_rows(&map, &desc, heights) : EMG_NO_MEMORY(&world->error);
    if (status == EMERGE_OK) {
        status = emerge_level_load(world, &desc, heights);
    }
    emg_free(&world->memory, heights);
    return status;
}

emerge_status emerge_level_load_text(emerge_world *world, const emerge_level_desc *desc,
                                     const char *text, uint64_t length) {
    EMG_CHANGES(world);
    EMG_NOT_NULL(world, text);
    if (length > LARGEST_FILE) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_LIMIT, "the text of a map has at most 32 MiB");
    }
    return load(world, desc, "map", text, (size_t)length);
}

emerge_status emerge_level_load_file(emerge_world *world, const emerge_level_desc *desc,
                                     const char *path) {
    EMG_CHANGES(world);
    EMG_NOT_NULL(world, path);
    char *text;
    size_t length;
    EMG_TRY(emg_files_read(world, path, LARGEST_FILE, &text, &length));
    emerge_status status = load(world, desc, path, text, length);
    emg_free(&world->memory, text);
    return status;
}
