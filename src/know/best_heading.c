// The highest bin alone flees badly, since all that is not danger looks alike. So attraction is
// smoothed and competes by sector, while repulsion is summed as a vector that leans on every
// sector.
#include "know/best_heading.h"

// Attraction counts less with its angle from a sector, and not at all from this one on.
#define SMOOTHING_DEGREES 20.0F
// Memories that have faded below this yield to inertia and walls.
#define INDIFFERENCE 0.02F
// Times the inertia, the bonus for attraction that lies straight ahead.
#define COMMITMENT 4.0F
// A wall that touches costs this many times the strongest pull.
#define WALL_COST 2.5F

enum {
    FULL_CREDENCE = 8,
    MOST_SMOOTHED = 10 // sectors to each side, with the most bins
};

typedef struct survey {
    const emg_heading_memory *headings;
    const emg_compass *compass;
    int32_t sectors;
    int32_t spread; // of the smoothing, in sectors to each side
    float falloff;  // of the smoothing, per sector
    float unit;     // makes a smoothed sum of stored values a mean affinity
    float attraction[EMG_MAX_SECTORS];
    float blockage[EMG_MAX_SECTORS];
    float strongest;
    emg_vec3 push;
} survey;

static int32_t wrap(int32_t sector, int32_t sectors) {
    return sector + (sector < 0 ? sectors : 0) - (sector >= sectors ? sectors : 0);
}

// A body that passes leaves a trail of bins, which would outweigh one that is straight ahead. So a
// bin counts for much less once the cone has looked there again and found nothing.
static inline int32_t credence(int16_t bin) {
    return emg_bin_value(bin) * (1 + (FULL_CREDENCE - 1) * (bin & EMG_UNCHALLENGED));
}

static float weight_at(const survey *around, int32_t offset) {
    return 1 - (float)(offset < 0 ? -offset : offset) * around->falloff;
}

static void set_smoothing(survey *around, emg_time now) {
    around->falloff = 360 / SMOOTHING_DEGREES / (float)around->sectors;
    around->spread = (int32_t)(1 / around->falloff);
    float weights = 0;
    for (int32_t offset = -around->spread; offset <= around->spread; offset++) {
        weights += weight_at(around, offset);
    }
    around->unit =
        emg_heading_memory_unit(around->headings, now) / (weights * EMG_SECTOR * FULL_CREDENCE);
}

// Fills `pull` by sector, with the ends repeated on either side, and sums the push.
static void sum_sectors(survey *around, float *pull) {
    const int16_t *values = around->headings->values;
    emg_vec3 push = {0, 0, 0};
    for (int32_t sector = 0; sector < around->sectors; sector++) {
        int32_t liked = 0;
        int32_t all = 0;
        for (int i = 0; i < EMG_SECTOR; i++) {
            int32_t value = credence(*values++);
            liked += value > 0 ? value : 0;
            all += value;
        }
        pull[sector] = (float)liked;
        push.x += (float)(all - liked) * around->compass->sector_x[sector];
        push.y += (float)(all - liked) * around->compass->sector_y[sector];
    }
    around->push = emg_scale(push, around->unit);
    for (int32_t i = 0; i < around->spread; i++) {
        pull[-1 - i] = pull[around->sectors - 1 - i];
        pull[around->sectors + i] = pull[i];
    }
}

static void weigh_affinities(survey *around) {
    float padded[EMG_MAX_SECTORS + 2 * MOST_SMOOTHED];
    float *pull = padded + MOST_SMOOTHED;
    sum_sectors(around, pull);
    int32_t sectors = around->sectors;
    memset(around->attraction, 0, (size_t)sectors * sizeof(float));
    for (int32_t offset = -around->spread; offset <= around->spread; offset++) {
        float weight = weight_at(around, offset) * around->unit;
        for (int32_t sector = 0; sector < sectors; sector++) {
            around->attraction[sector] += weight * pull[sector + offset];
        }
    }
    around->strongest = 0;
    for (int32_t sector = 0; sector < sectors; sector++) {
        around->strongest = emg_max(around->strongest, around->attraction[sector]);
    }
}

// A wall also blocks the headings that would pass it by less than the body's radius.
static void weigh_walls(survey *around, float radius) {
    const uint8_t *walls = emg_heading_walls(around->headings);
    int32_t sectors = around->sectors;
    memset(around->blockage, 0, (size_t)sectors * sizeof(float));
    for (int32_t sector = 0; sector < sectors; sector++) {
        if (walls[sector] == 0 || walls[sector] == EMG_WALL_BEHIND_PRIZE) {
            continue;
        }
        float nearness = (float)walls[sector] / EMG_WALL_TOUCHING;
        float distance = emg_max((1 - nearness) * around->headings->wall_distance, 0.001F);
        float angle = emg_min(radius / distance, 0.8F);
        int32_t width = (int32_t)(angle * (float)sectors / (float)EMG_TAU + 0.7F);
        for (int32_t offset = -width; offset <= width; offset++) {
            int32_t beside = wrap(sector + offset, sectors);
            if (walls[beside] != EMG_WALL_BEHIND_PRIZE) {
                around->blockage[beside] = emg_max(around->blockage[beside], nearness * nearness);
            }
        }
    }
}

// The pull of a far body wavers by half as it crosses bins and sectors. Without a bonus of that
// size for what lies ahead, two equal prizes would win by turns.
static void favour_ahead(survey *around, emg_vec3 preferred, float inertia) {
    const float *xs = around->compass->sector_x;
    const float *ys = around->compass->sector_y;
    for (int32_t sector = 0, sectors = around->sectors; sector < sectors; sector++) {
        float cosine = preferred.x * xs[sector] + preferred.y * ys[sector];
        float ahead = cosine * (cosine + fabsf(cosine)) / 2;
        around->attraction[sector] *= 1 + COMMITMENT * inertia * ahead * ahead;
    }
}

static int32_t best_sector(const survey *around, emg_vec3 lean, float wall_cost) {
    int32_t best = 0;
    float best_score = -INFINITY;
    for (int32_t sector = 0; sector < around->sectors; sector++) {
        float score = around->attraction[sector] + lean.x * around->compass->sector_x[sector] +
                      lean.y * around->compass->sector_y[sector] -
                      wall_cost * around->blockage[sector];
        best = score > best_score ? sector : best;
        best_score = emg_max(score, best_score);
    }
    return best;
}

// Within the sector, aims at the middle of what attracts, so that headings do not go in steps.
static emg_vec3 refine(const survey *around, int32_t sector, emg_vec3 lean) {
    const emg_compass *compass = around->compass;
    emg_vec3 pull = {0, 0, 0};
    for (int32_t offset = -around->spread; offset <= around->spread; offset++) {
        int32_t first = wrap(sector + offset, around->sectors) * EMG_SECTOR;
        for (int32_t bin = first; bin < first + EMG_SECTOR; bin++) {
            float liked = emg_max((float)credence(around->headings->values[bin]), 0);
            pull.x += liked * compass->x[bin];
            pull.y += liked * compass->y[bin];
        }
    }
    emg_vec3 wanted = emg_along(lean, pull, around->unit);
    emg_vec3 right = compass->sector_edges[sector];
    emg_vec3 left = compass->sector_edges[sector + 1];
    if (emg_cross_z(right, wanted) >= 0 && emg_cross_z(wanted, left) >= 0) {
        return emg_unit_or(wanted, right);
    }
    return emg_dot(wanted, right) > emg_dot(wanted, left) ? right : left;
}

emerge_heading emg_best_heading(const emg_knowledge *knowledge, const emg_compasses *compasses,
                                emg_time now, emg_vec3 preferred, float inertia) {
    if (!knowledge->headings.values) {
        return (emerge_heading){.direction = preferred};
    }
    survey around;
    around.headings = &knowledge->headings;
    around.compass = emg_compass_of(compasses, knowledge->headings.bins);
    around.sectors = (int32_t)around.compass->sectors;
    set_smoothing(&around, now);
    weigh_affinities(&around);
    weigh_walls(&around, knowledge->self.radius);
    favour_ahead(&around, preferred, inertia);

    float repulsion = emg_length(around.push);
    float strength = emg_max(emg_max(around.strongest, repulsion), INDIFFERENCE);
    emg_vec3 lean = emg_along(around.push, preferred, emg_max(inertia, 0.001F) * strength);
    int32_t sector = best_sector(&around, lean, WALL_COST * strength);
    return (emerge_heading){refine(&around, sector, lean), around.strongest, repulsion};
}

emerge_heading emg_best_heading_ahead(const emg_knowledge *knowledge,
                                      const emg_compasses *compasses, emg_time now) {
    return emg_best_heading(knowledge, compasses, now, emg_self_facing(&knowledge->self),
                            EMG_USUAL_INERTIA);
}

void emg_best_heading_draw(const emg_knowledge *knowledge, const emg_compasses *compasses,
                           emg_time now, const emg_pen *pen) {
    if (knowledge->headings.values) {
        emg_vec3 centre = knowledge->self.position;
        emg_vec3 best = emg_best_heading_ahead(knowledge, compasses, now).direction;
        emg_draw_arrow(pen, centre, emg_along(centre, best, 2.5F), 0xffffffff);
    }
}
