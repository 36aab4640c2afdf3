// All that the public API shows of a world's saved state, as text.
//
// A line is a record: a key, then its fields, with tabs between them. Before the first record of
// each kind, a line that starts with # names the fields. Stored dumps are compared with fresh ones,
// so add new kinds freely, but add a field only at the end of its record.
#ifndef TESTS_SUPPORT_DUMP_H
#define TESTS_SUPPORT_DUMP_H

#include "support/support.h"

// The handles of trees and actions are not saved, so it gives their names. `actions` lists those
// that are declared, up to a NULL. The caller frees the text.
char *dump_world(emerge_world *world, const char *const *actions);

#endif
