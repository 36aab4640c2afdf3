// This file chooses the best heading. It is written once, over the operations of base/wide/.
//
// The highest bin alone flees badly, since all that is not danger looks alike. So attraction is
// smoothed and competes by sector, while repulsion is summed as a vector that leans on every
// sector.

// Attraction counts less with its angle from a sector, and not at all from this one on.
#define SMOOTHING_DEGREES 20.0F
// Memories that have faded below this yield to inertia and walls.
#define INDIFFERENCE 0.02F
// This times the inertia is the bonus for attraction that lies straight ahead.
#define COMMITMENT 4.0F
// A wall that touches costs this many times the strongest pull.
#define WALL_COST 2.5F

enum {
    FULL_CONFIDENCE = 8,
    MARGIN = 24 // sectors: the furthest that smoothing or a wall reaches, with the most bins
};

// A ring holds a value for each sector, with room to repeat the ends on either side.
typedef float ring[MARGIN + EMG_MAX_SECTORS + MARGIN];

typedef struct context_map {
    const emg_heading_memory *headings;
    const emg_compass *compass;
    int32_t sectors;
    int32_t spread; // of the smoothing, in sectors to each side
    float weights[2 * MARGIN + 1];
    float unit; // makes a smoothed sum of stored values a mean affinity
    float attraction[EMG_MAX_SECTORS];
    float blockage[EMG_MAX_SECTORS];
    float strongest;
    emg_vec3 push;
} context_map;

// Steps through the sectors by eights, and ends at `sectors`. The last eight may overlap the
// others.
static inline int32_t next_eight(int32_t sector, int32_t sectors) {
    return sector + 16 <= sectors || sector + 8 == sectors ? sector + 8 : sectors - 8;
}

static inline float greatest(floats lanes) {
    return 0 - f_least(f_sub(f_all(0), lanes));
}

static inline void close_ring(float *values, int32_t sectors, int32_t reach) {
    for (int32_t i = 0; i < reach; i++) {
        values[-1 - i] = values[sectors - 1 - i];
        values[sectors + i] = values[i];
    }
}

static void set_smoothing(context_map *map, float unit) {
    float falloff = 360 / SMOOTHING_DEGREES / (float)map->sectors;
    float sum = 0;
    map->spread = (int32_t)(1 / falloff);
    for (int32_t offset = -map->spread; offset <= map->spread; offset++) {
        map->weights[MARGIN + offset] = 1 - (float)(offset < 0 ? -offset : offset) * falloff;
        sum += map->weights[MARGIN + offset];
    }
    map->unit = unit / (sum * EMG_SECTOR * FULL_CONFIDENCE);
}

// A body that passes leaves a trail of bins, which would outweigh one that is straight ahead. So a
// bin counts for much less once the cone has looked there again and found nothing.
static inline void sum_eight_sectors(const int16_t *bins, ints *liked, ints *all) {
    ints liked_pairs[4];
    ints all_pairs[4];
    for (size_t i = 0; i < 4; i++) {
        shorts two_sectors = s_load(bins + 2 * i * EMG_SECTOR);
        shorts values = s_and(two_sectors, s_all(~EMG_UNCHALLENGED));
        shorts unchallenged = s_and(two_sectors, s_all(EMG_UNCHALLENGED));
        shorts confidence = s_add(s_mul(unchallenged, s_all(FULL_CONFIDENCE - 1)), s_all(1));
        liked_pairs[i] = s_dot_pairs(s_max(values, s_all(0)), confidence);
        all_pairs[i] = s_dot_pairs(values, confidence);
    }
    *liked = i_sum_fours(liked_pairs);
    *all = i_sum_fours(all_pairs);
}

// Fills `pull` by sector, and sums the push. Floats are added one by one, in one order.
static void sum_sectors(context_map *map, float *pull) {
    const int32_t sectors = map->sectors;
    float push_x[EMG_MAX_SECTORS];
    float push_y[EMG_MAX_SECTORS];
    ints any_push = i_all(0);
    for (int32_t sector = 0; sector < sectors; sector = next_eight(sector, sectors)) {
        ints liked;
        ints all;
        sum_eight_sectors(map->headings->values + (size_t)sector * EMG_SECTOR, &liked, &all);
        floats push = f_from(i_sub(all, liked));
        any_push = i_or(any_push, f_less(push, f_all(0)));
        f_store(pull + sector, f_from(liked));
        f_store(push_x + sector, f_mul(push, f_load(map->compass->sector_x + sector)));
        f_store(push_y + sector, f_mul(push, f_load(map->compass->sector_y + sector)));
    }
    emg_vec3 push = {0, 0, 0};
    for (int32_t sector = 0, end = i_bits(any_push) ? sectors : 0; sector < end; sector++) {
        push.x += push_x[sector];
        push.y += push_y[sector];
    }
    map->push = emg_scale(push, map->unit);
}

static void weigh_affinities(context_map *map) {
    const int32_t sectors = map->sectors;
    const int32_t spread = map->spread;
    ring padded;
    float *pull = padded + MARGIN;
    sum_sectors(map, pull);
    close_ring(pull, sectors, spread);
    floats strongest = f_all(0);
    for (int32_t sector = 0; sector < sectors; sector = next_eight(sector, sectors)) {
        floats sum = f_all(0);
        for (int32_t offset = -spread; offset <= spread; offset++) {
            floats weight = f_all(map->weights[MARGIN + offset] * map->unit);
            sum = f_add(sum, f_mul(weight, f_load(pull + sector + offset)));
        }
        f_store(map->attraction + sector, sum);
        strongest = f_max(strongest, sum);
    }
    map->strongest = greatest(strongest);
}

static inline ints has_attractor(const context_map *map, int32_t sector) {
    return i_equal(i_load_byte(emg_heading_walls(map->headings) + sector),
                   i_all(EMG_WALL_BEHIND_ATTRACTOR));
}

// Measures how much each sector's wall blocks, and for how many sectors to each side. Returns the
// greatest of those widths.
static int32_t measure_walls(const context_map *map, float radius, float *blockage, float *width) {
    const int32_t sectors = map->sectors;
    const floats wall_distance = f_all(map->headings->wall_distance);
    floats widest = f_all(0);
    for (int32_t sector = 0; sector < sectors; sector = next_eight(sector, sectors)) {
        floats stored = f_from(i_load_byte(emg_heading_walls(map->headings) + sector));
        floats nearness =
            f_div(f_choose(has_attractor(map, sector), f_all(0), stored), f_all(EMG_WALL_TOUCHING));
        floats distance = f_max(f_mul(f_sub(f_all(1), nearness), wall_distance), f_all(0.001F));
        floats angle = f_min(f_div(f_all(radius), distance), f_all(0.8F));
        floats reach =
            f_add(f_div(f_mul(angle, f_all((float)sectors)), f_all((float)EMG_TAU)), f_all(0.7F));
        reach = f_choose(f_less(f_all(0), nearness), reach, f_all(0));
        f_store(blockage + sector, f_mul(nearness, nearness));
        f_store(width + sector, reach);
        widest = f_max(widest, reach);
    }
    return (int32_t)greatest(widest);
}

static bool remembers_walls(const context_map *map) {
    const uint8_t *walls = emg_heading_walls(map->headings);
    uint64_t any = 0;
    for (int32_t sector = 0; sector < map->sectors; sector = next_eight(sector, map->sectors)) {
        uint64_t eight;
        memcpy(&eight, walls + sector, sizeof eight);
        any |= eight;
    }
    return any != 0;
}

// A wall also blocks the headings that would pass it by less than the body's radius.
static void weigh_walls(context_map *map, float radius) {
    const int32_t sectors = map->sectors;
    ring padded[2];
    float *own = padded[0] + MARGIN;
    float *width = padded[1] + MARGIN;
    const int32_t widest = measure_walls(map, radius, own, width);
    close_ring(own, sectors, widest);
    close_ring(width, sectors, widest);
    for (int32_t sector = 0; sector < sectors; sector = next_eight(sector, sectors)) {
        floats most = f_load(own + sector);
        for (int32_t apart = 1; apart <= widest; apart++) {
            for (int32_t other = sector - apart; other <= sector + apart; other += 2 * apart) {
                ints reaches = f_at_most(f_all((float)apart), f_load(width + other));
                most = f_max(most, f_choose(reaches, f_load(own + other), f_all(0)));
            }
        }
        f_store(map->blockage + sector, f_choose(has_attractor(map, sector), f_all(0), most));
    }
}

// The pull of a far body wavers by half as it crosses bins and sectors. Without a bonus of that
// size for what lies ahead, two equal attractors would win by turns.
static inline floats favour_ahead(const emg_heading_question *question, floats x, floats y) {
    floats cosine =
        f_add(f_mul(f_all(question->preferred.x), x), f_mul(f_all(question->preferred.y), y));
    floats ahead = f_mul(f_mul(cosine, f_add(cosine, f_abs(cosine))), f_all(0.5F));
    return f_add(f_all(1), f_mul(f_mul(f_all(COMMITMENT * question->inertia), ahead), ahead));
}

// Returns the first of the sectors that score best. `wall_cost` is 0 if no walls have been weighed.
static int32_t best_sector(const context_map *map, const emg_heading_question *question,
                           emg_vec3 bias, float wall_cost) {
    static const float lanes[8] = {0, 1, 2, 3, 4, 5, 6, 7};
    floats best_score = f_all(-INFINITY);
    floats best = f_all(0);
    for (int32_t sector = 0; sector < map->sectors; sector = next_eight(sector, map->sectors)) {
        floats x = f_load(map->compass->sector_x + sector);
        floats y = f_load(map->compass->sector_y + sector);
        floats score = f_mul(f_load(map->attraction + sector), favour_ahead(question, x, y));
        score = f_add(f_add(score, f_mul(f_all(bias.x), x)), f_mul(f_all(bias.y), y));
        if (wall_cost > 0) {
            score = f_sub(score, f_mul(f_all(wall_cost), f_load(map->blockage + sector)));
        }
        best =
            f_choose(f_less(best_score, score), f_add(f_all((float)sector), f_load(lanes)), best);
        best_score = f_max(score, best_score);
    }
    ints is_best = f_at_most(f_all(greatest(best_score)), best_score);
    return (int32_t)f_least(f_choose(is_best, best, f_all((float)map->sectors - 1)));
}

// Adds the direction of each bin of a sector, times how much it attracts.
static inline emg_vec3 add_pull(const context_map *map, size_t first, emg_vec3 pull) {
    ints bins = i_load_short(map->headings->values + first);
    ints is_challenged = i_equal(i_and(bins, i_all(EMG_UNCHALLENGED)), i_all(0));
    floats liked = f_max(f_from(i_and(bins, i_all(~EMG_UNCHALLENGED))), f_all(0));
    liked = f_choose(is_challenged, liked, f_mul(liked, f_all(FULL_CONFIDENCE)));
    float x[EMG_SECTOR];
    float y[EMG_SECTOR];
    f_store(x, f_mul(liked, f_load(map->compass->x + first)));
    f_store(y, f_mul(liked, f_load(map->compass->y + first)));
    for (int i = 0; i < EMG_SECTOR; i++) {
        pull.x += x[i];
        pull.y += y[i];
    }
    return pull;
}

// Within the sector, aims at the middle of what attracts, so that headings do not go in steps.
static emg_vec3 refine(const context_map *map, int32_t sector, emg_vec3 bias) {
    const int32_t sectors = map->sectors;
    emg_vec3 pull = {0, 0, 0};
    for (int32_t near = sector - map->spread; near <= sector + map->spread; near++) {
        int32_t wrapped = near + (near < 0 ? sectors : 0) - (near >= sectors ? sectors : 0);
        pull = add_pull(map, (size_t)wrapped * EMG_SECTOR, pull);
    }
    emg_vec3 wanted = emg_along(bias, pull, map->unit);
    emg_vec3 right = map->compass->sector_edges[sector];
    emg_vec3 left = map->compass->sector_edges[sector + 1];
    if (emg_cross_z(right, wanted) >= 0 && emg_cross_z(wanted, left) >= 0) {
        return emg_unit_or(wanted, right);
    }
    return emg_dot(wanted, right) > emg_dot(wanted, left) ? right : left;
}

static emerge_heading weigh_headings(const emg_heading_question *question) {
    context_map map;
    map.headings = question->headings;
    map.compass = question->compass;
    map.sectors = (int32_t)map.compass->sectors;
    set_smoothing(&map, question->unit);
    weigh_affinities(&map);
    bool has_walls = remembers_walls(&map);
    if (has_walls) {
        weigh_walls(&map, question->radius);
    }

    float repulsion = emg_length(map.push);
    float strength = emg_max(emg_max(map.strongest, repulsion), INDIFFERENCE);
    emg_vec3 bias =
        emg_along(map.push, question->preferred, emg_max(question->inertia, 0.001F) * strength);
    int32_t sector = best_sector(&map, question, bias, has_walls ? WALL_COST * strength : 0);
    return (emerge_heading){refine(&map, sector, bias), map.strongest, repulsion};
}
