#include "engine/interface.h"

#include <stdarg.h>
#include <stdio.h>

gd_interface gd;

#define LOAD(type, name)                                                                           \
    gd.name = (GDExtensionInterface##type)(void (*)(void))find(#name);                             \
    is_whole &= gd.name != NULL;

bool gd_load_interface(GDExtensionInterfaceGetProcAddress find,
                       GDExtensionClassLibraryPtr library) {
    bool is_whole = true;
    GD_INTERFACE(LOAD)
    gd.get_proc_address = find;
    gd.library = library;
    return is_whole;
}

void gd_error(const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    gd.print_error(text, "EmergeServer", "emerge", 0, false);
}
