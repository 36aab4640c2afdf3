/* The least host that pulls in each of the library's dependencies. It is both C and C++. */
#include <emerge/emerge.h>

#include <stdio.h>

int main(void) {
    emerge_world *world = NULL;
    if (emerge_world_create(NULL, &world) != EMERGE_OK || emerge_tick(world, 0.1f) != EMERGE_OK) {
        fputs("The library is linked, but a world does not tick.\n", stderr);
        return 1;
    }
    emerge_world_destroy(world);
    return 0;
}
