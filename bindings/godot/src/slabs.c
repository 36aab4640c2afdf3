#include "slabs.h"

#include <stdbool.h>
#include <stdlib.h>

enum {
    BLOCKS_IN_A_SLAB = 32
};

// A link starts each slab, and each vacant block.
typedef struct gd_link {
    struct gd_link *next;
} gd_link;

static void push(gd_link **list, void *block) {
    gd_link *first = block;
    first->next = *list;
    *list = first;
}

static bool add_slab(gd_slabs *slabs, size_t grains) {
    char *slab = malloc((1 + BLOCKS_IN_A_SLAB * grains) * GD_SLAB_GRAIN);
    if (!slab) {
        return false;
    }
    push(&slabs->all, slab);
    for (size_t i = BLOCKS_IN_A_SLAB; i-- > 0;) {
        push(&slabs->vacant[grains], slab + (1 + i * grains) * GD_SLAB_GRAIN);
    }
    return true;
}

// Returns 0 for a block that is left to the heap.
static size_t grains_for(uint64_t bytes) {
    const uint64_t grains = (bytes + GD_SLAB_GRAIN - 1) / GD_SLAB_GRAIN;
    return grains < GD_SLAB_SIZES ? (size_t)grains : 0;
}

static void *allocate(void *context, uint64_t bytes) {
    gd_slabs *slabs = context;
    const size_t grains = grains_for(bytes);
    if (grains == 0) {
        return malloc((size_t)bytes);
    }
    if (!slabs->vacant[grains] && !add_slab(slabs, grains)) {
        return NULL;
    }
    gd_link *block = slabs->vacant[grains];
    slabs->vacant[grains] = block->next;
    return block;
}

static void release(void *context, void *block, uint64_t bytes) {
    gd_slabs *slabs = context;
    const size_t grains = grains_for(bytes);
    if (grains == 0) {
        free(block);
    } else {
        push(&slabs->vacant[grains], block);
    }
}

emerge_allocator gd_slabs_allocator(gd_slabs *slabs) {
    return (emerge_allocator){sizeof(emerge_allocator), slabs, allocate, release};
}

void gd_slabs_free(gd_slabs *slabs) {
    while (slabs->all) {
        gd_link *slab = slabs->all;
        slabs->all = slab->next;
        free(slab);
    }
}
