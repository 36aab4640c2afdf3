// This is the rasteriser for every vector width, written once over the operations of base/wide/.

static const uint32_t lane_numbers[EMG_MOST_LANES] = {0, 1, 2,  3,  4,  5,  6,  7,
                                                      8, 9, 10, 11, 12, 13, 14, 15};

// The lanes count up from `first`.
static inline ints counting_from(int32_t first) {
    return i_add(i_all(first), i_load((const int32_t *)lane_numbers));
}

static inline floats cross(floats ax, floats ay, floats bx, floats by) {
    return f_sub(f_mul(ax, by), f_mul(ay, bx));
}

static inline floats dot(floats ax, floats ay, floats bx, floats by) {
    return f_add(f_mul(ax, bx), f_mul(ay, by));
}

// Returns the compass's bin at which the raster's buffers start.
static inline uint32_t first_bin(const emg_raster *raster) {
    return raster->view.first / EMG_SECTOR * EMG_SECTOR;
}

static inline size_t bins_of(const emg_raster *raster) {
    return (size_t)raster->view.sectors * EMG_SECTOR;
}

#include "sense/cone/raster_cull.inc"
#include "sense/cone/raster_draw.inc"
#include "sense/cone/raster_rate.inc"
#include "sense/cone/raster_store.inc"

static const emg_rasteriser rasteriser = {list_runs,   list_faces, list_bodies, begin,
                                          plan_faces,  draw_faces, rate_bodies, plan_bodies,
                                          draw_bodies, finish};
