#include "terrain/grid_rays.h"

typedef struct axis {
    int32_t cell;
    int32_t step;
    float offset; // of the ray's start from the level's origin
    float pace;   // metres of ray per metre along this axis
    float exit;   // how far along the ray it leaves the cell
} axis;

// A ray's passage through one cell after another.
typedef struct walk {
    const emg_grid *grid;
    const emerge_ray *ray;
    axis x;
    axis y;
    float entry;
    float exit;
} walk;

// Computed afresh for each cell, so that no error builds up along a long ray.
static void find_exit(axis *along, float cell_size) {
    float boundary = (float)(along->cell + (along->step > 0)) * cell_size;
    along->exit = along->step == 0 ? INFINITY : (boundary - along->offset) * along->pace;
}

static axis start_axis(const emg_grid *grid, float offset, float direction) {
    axis along = {.cell = emg_grid_cell(grid, offset), .offset = offset};
    if (fabsf(direction) > 1e-20F) {
        along.step = direction > 0 ? 1 : -1;
        along.pace = 1 / direction;
    }
    find_exit(&along, grid->cell_size);
    return along;
}

static void measure_cell(walk *path) {
    path->exit = emg_clamp(emg_min(path->x.exit, path->y.exit), path->entry, path->ray->length);
}

static walk start_walk(const emg_grid *grid, const emerge_ray *ray) {
    walk path = {.grid = grid,
                 .ray = ray,
                 .x = start_axis(grid, ray->origin.x - grid->origin.x, ray->direction.x),
                 .y = start_axis(grid, ray->origin.y - grid->origin.y, ray->direction.y)};
    measure_cell(&path);
    return path;
}

static bool is_inside(const walk *path) {
    return (uint32_t)path->x.cell < path->grid->columns &&
           (uint32_t)path->y.cell < path->grid->rows;
}

// One axis at a time, so that a ray cannot slip between two walls that touch at a corner.
static bool advance(walk *path) {
    if (path->exit >= path->ray->length || !is_inside(path)) {
        return false;
    }
    axis *along = path->x.exit <= path->y.exit ? &path->x : &path->y;
    along->cell += along->step;
    find_exit(along, path->grid->cell_size);
    path->entry = path->exit;
    measure_cell(path);
    return true;
}

static float wall_height(const walk *path) {
    return emg_grid_height(path->grid, path->x.cell, path->y.cell);
}

// Whether the ray is inside this cell's wall at any point, and from where to where.
static bool is_in_wall(const walk *path, float *from, float *to) {
    float height = wall_height(path);
    if (height == 0) {
        return false;
    }
    *from = path->entry;
    *to = path->exit;
    float climb = path->ray->direction.z;
    float headroom = height - emg_grid_altitude(path->grid, path->ray->origin);
    bool enters_below = climb * *from < headroom;
    bool exits_below = climb * *to < headroom;
    if (enters_below != exits_below) {
        *(enters_below ? to : from) = emg_clamp(headroom / climb, *from, *to);
    }
    return enters_below || exits_below;
}

static emerge_hit muffle(walk *path) {
    float thickness = 0;
    do {
        float from;
        float to;
        if (!is_inside(path)) {
            return (emerge_hit){path->entry, 1};
        }
        thickness += is_in_wall(path, &from, &to) ? to - from : 0;
    } while (advance(path));
    double halvings = (double)emg_min(thickness * path->grid->muffling, 200);
    return (emerge_hit){path->ray->length, (float)emg_exp2(-halvings)};
}

emerge_hit emg_grid_cast(const emg_grid *grid, const emerge_ray *ray) {
    walk path = start_walk(grid, ray);
    if (ray->channel == EMERGE_CHANNEL_SOUND) {
        return muffle(&path);
    }
    do {
        float from;
        float to;
        if (ray->channel == EMERGE_CHANNEL_MOVEMENT && wall_height(&path) > 0) {
            return (emerge_hit){path.entry, 1};
        }
        if (is_in_wall(&path, &from, &to)) {
            return (emerge_hit){from, 1};
        }
    } while (advance(&path));
    return (emerge_hit){ray->length, 1};
}

bool emg_grid_low_wall_hides(const emg_grid *grid, emg_vec3 eye, emg_vec3 point) {
    emerge_ray ray = emg_ray_between(eye, point);
    walk path = start_walk(grid, &ray);
    do {
        float from;
        float to;
        if (wall_height(&path) <= emg_grid_altitude(grid, eye) && is_in_wall(&path, &from, &to)) {
            return true;
        }
    } while (advance(&path));
    return false;
}
