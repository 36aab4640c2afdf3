// Slabs are a world's allocator. On the heap, each agent's blocks would lie among its nodes, and a
// tick would touch a new page for each of them. Here blocks of one size lie side by side.
#ifndef GD_SLABS_H
#define GD_SLABS_H

#include <emerge/world.h>

enum {
    GD_SLAB_GRAIN = 16, // bytes, as malloc() aligns
    GD_SLAB_SIZES = 256
};

// All zero is empty. A released block waits for the next of its size, until the world is freed.
typedef struct gd_slabs {
    struct gd_link *all;
    struct gd_link *vacant[GD_SLAB_SIZES];
} gd_slabs;

emerge_allocator gd_slabs_allocator(gd_slabs *slabs);
void gd_slabs_free(gd_slabs *slabs);

#endif
