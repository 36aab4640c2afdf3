// BehaviorTree.CPP 3 and Groot 1 name some nodes and ports differently from version 4. These
// functions translate the names, so that their files load as they are.
#ifndef EMG_DECIDE_COMPILE_FORMAT_3_H
#define EMG_DECIDE_COMPILE_FORMAT_3_H

#include "decide/data/document.h"
#include "decide/data/node_type.h"

// This tells whether the element is in a root that names no format, as Groot 1 saves it.
bool emg_is_format_3(const emg_element *element);
// This returns the type of a node that only format 3 has, or NULL. If format 4 has renamed the
// node, `name` becomes the new name.
const emg_node_type *emg_format_3_type(const char **name);
// This returns the name that format 3 has for a port, which differs only for two ports of Parallel.
const char *emg_format_3_port_name(const char *port);

#endif
