// These short names of types let a table of functions give each signature on one line.
#ifndef EMG_DECIDE_EXPRESSIONS_SIGNATURES_H
#define EMG_DECIDE_EXPRESSIONS_SIGNATURES_H

#include "decide/data/expression.h"

enum {
    ANY = EMERGE_TYPE_ANY,
    BOOLEAN = EMERGE_TYPE_BOOLEAN,
    INTEGER = EMERGE_TYPE_INTEGER,
    REAL = EMERGE_TYPE_REAL,
    POSITION = EMERGE_TYPE_POSITION,
    DIRECTION = EMERGE_TYPE_DIRECTION,
    BODY = EMERGE_TYPE_HANDLE,
    LIST = EMERGE_TYPE_LIST,
    PLACE = EMG_TYPE_PLACE
};

#endif
