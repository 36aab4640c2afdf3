// This converts between variants and the C values that a gd_variable describes. A handle is an RID,
// and a record is a dictionary.
#ifndef GD_API_VALUES_H
#define GD_API_VALUES_H

#include "api/table.h"

// Fails for a value of another type, a number that does not fit, or a key that the record lacks.
// A key that is left out has its default.
bool gd_read_value(gd_server *server, const gd_variable *variable, const gd_variant *from,
                   void *to);

gd_variant gd_wrap_value(const gd_server *server, const gd_variable *variable, const void *from);
gd_variant gd_wrap_record(const gd_server *server, const gd_record *record, const void *from);

#endif
