#include "formats/encoding.h"

#include "base/text.h"

#include <string.h>

// Markup and maps begin with ASCII, so in UTF-16 one of the first two bytes is 0.
emg_encoding emg_detect_encoding(const char *text, size_t length) {
    bool has_mark =
        length >= 2 && (memcmp(text, "\xff\xfe", 2) == 0 || memcmp(text, "\xfe\xff", 2) == 0);
    bool is_wide = has_mark || (length >= 2 && !text[0] != !text[1]);
    size_t low = is_wide && (text[0] == '\xfe' || !text[0]);
    emg_encoding encoding = {low ? "UTF-16BE" : "UTF-16LE", has_mark ? 2 : 0, 0};
    if (!is_wide) {
        encoding.name = emg_are_utf8(text, length) ? "UTF-8" : NULL;
        encoding.start = length >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    }
    for (size_t unit = is_wide ? 2 : 1; encoding.start + unit <= length; encoding.start += unit) {
        char next = text[encoding.start + low];
        if (!next || !strchr(" \t\r\n", next) || (is_wide && text[encoding.start + 1 - low])) {
            break;
        }
        encoding.lines += next == '\n';
    }
    return encoding;
}
