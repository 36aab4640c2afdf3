// What a text file's first bytes say of it, which is surer than what it declares.
#ifndef EMG_FORMATS_ENCODING_H
#define EMG_FORMATS_ENCODING_H

#include <stddef.h>
#include <stdint.h>

typedef struct emg_encoding {
    const char *name; // as Expat knows it, or NULL if it is no Unicode
    size_t start;     // past a byte-order mark and blank space
    uint32_t lines;   // that lie before there
} emg_encoding;

emg_encoding emg_detect_encoding(const char *text, size_t length);

#endif
