#include "scene/ground.h"

#include "engine/binds.h"

#include <stdlib.h>

#define STEP_UP 0.6F // Ground this far above a point is as good as ground under it.
#define LEVEL 0.3F   // A straight way keeps within so many metres of the ground's height.
#define NUDGE 0.01F  // metres past a triangle's edge, where the next is sought
#define HAIR 1e-3F   // metres

enum {
    HINTS = 1 << 12
};

typedef struct box {
    emerge_vec3 low, high;
} box;

// A face is a triangle, or else a whole region whose polygons Godot does not give out, such as a
// tile's.
typedef struct face {
    box bounds;
    emerge_vec3 corners[3];
    uint32_t layers;
    float headroom; // to the next face over or under it, or negative until that is needed
    uint64_t region;
} face;

// The hierarchy is implicit: a run of faces is halved until one is left, and the bounds of a run
// are kept at the index where it is cut.
struct gd_ground {
    face *faces;
    box *runs;
    uint32_t count;
    GDExtensionObjectPtr navigation_server;
    uint32_t hints[HINTS]; // by agent, the face that it last asked about
};

typedef struct search {
    const gd_server *server;
    emerge_vec3 point;
    float height;
    uint32_t layers;
    float best; // a squared distance
    emerge_vec3 found;
    uint32_t face;
} search;

// These are inlined, where fminf() and fmaxf() would be calls.
static float lesser(float a, float b) {
    return a < b ? a : b;
}

static float greater(float a, float b) {
    return a > b ? a : b;
}

static box joined(box a, box b) {
    return (box){
        {lesser(a.low.x, b.low.x), lesser(a.low.y, b.low.y), lesser(a.low.z, b.low.z)},
        {greater(a.high.x, b.high.x), greater(a.high.y, b.high.y), greater(a.high.z, b.high.z)}};
}

static float middle_of(const face *each, bool is_along_x) {
    const box *bounds = &each->bounds;
    return is_along_x ? bounds->low.x + bounds->high.x : bounds->low.y + bounds->high.y;
}

// Puts the lower half of the faces first, by Hoare's selection.
static void halve(face *faces, uint32_t count, bool is_along_x) {
    const int64_t half = count / 2;
    for (int64_t low = 0, high = count - 1; low < high;) {
        const float pivot = middle_of(&faces[half], is_along_x);
        int64_t up = low, down = high;
        while (up <= down) {
            while (middle_of(&faces[up], is_along_x) < pivot) {
                up++;
            }
            while (middle_of(&faces[down], is_along_x) > pivot) {
                down--;
            }
            if (up <= down) {
                const face moved = faces[up];
                faces[up++] = faces[down];
                faces[down--] = moved;
            }
        }
        low = down < half ? up : low;
        high = half < up ? down : high;
    }
}

static void build(gd_ground *ground, uint32_t first, uint32_t count) {
    if (count < 2) {
        return;
    }
    box bounds = ground->faces[first].bounds;
    for (uint32_t i = 1; i < count; i++) {
        bounds = joined(bounds, ground->faces[first + i].bounds);
    }
    const emerge_vec3 extent = gd_between(bounds.low, bounds.high);
    halve(ground->faces + first, count, extent.x > extent.y);
    ground->runs[first + count / 2] = bounds;
    build(ground, first, count / 2);
    build(ground, first + count / 2, count - count / 2);
}

static float beyond(float value, float low, float high) {
    return value < low ? low - value : value > high ? value - high : 0;
}

// Height counts only outside the band in which a point belongs to a floor, and then double, so that
// the edge of this storey wins over the middle of another.
static float distance_to(const search *ask, const box *bounds) {
    const float x = beyond(ask->point.x, bounds->low.x, bounds->high.x);
    const float y = beyond(ask->point.y, bounds->low.y, bounds->high.y);
    const float z = 2 * beyond(ask->point.z, bounds->low.z - STEP_UP, bounds->high.z + ask->height);
    return x * x + y * y + z * z;
}

static void offer(search *ask, emerge_vec3 point) {
    const float distance = distance_to(ask, &(box){point, point});
    if (distance < ask->best) {
        ask->best = distance;
        ask->found = point;
    }
}

static float cross(emerge_vec3 a, emerge_vec3 b) {
    return a.x * b.y - a.y * b.x;
}

static void try_triangle(search *ask, const emerge_vec3 *corners) {
    const emerge_vec3 u = gd_between(corners[0], corners[1]),
                      v = gd_between(corners[0], corners[2]);
    const emerge_vec3 way = gd_between(corners[0], ask->point);
    const float area = cross(u, v);
    const float s = area != 0 ? cross(way, v) / area : -1,
                t = area != 0 ? cross(u, way) / area : -1;
    if (s >= 0 && t >= 0 && s + t <= 1) {
        offer(ask, (emerge_vec3){ask->point.x, ask->point.y, corners[0].z + s * u.z + t * v.z});
        return;
    }
    for (int i = 0; i < 3; i++) {
        const emerge_vec3 edge = gd_between(corners[i], corners[(i + 1) % 3]);
        const emerge_vec3 off = gd_between(corners[i], ask->point);
        const float length = edge.x * edge.x + edge.y * edge.y;
        const float share = length > 0 ? (off.x * edge.x + off.y * edge.y) / length : 0;
        offer(ask, gd_along(corners[i], edge, share < 0 ? 0 : share > 1 ? 1 : share));
    }
}

static void try_region(search *ask, uint64_t region) {
    const gd_space space = ask->server->space;
    const gd_vector near = gd_to_engine(space, ask->point);
    gd_vector nearest = {0, 0, 0};
    gd.object_method_bind_ptrcall(
        space.is_2d ? GD_BIND(NavigationServer2D, region_get_closest_point)
                    : GD_BIND(NavigationServer3D, region_get_closest_point),
        ask->server->ground->navigation_server, GD_ARGUMENTS(&region, &near), &nearest);
    offer(ask, gd_to_library(space, nearest));
}

static float distance_to_run(const search *ask, uint32_t first, uint32_t count) {
    const gd_ground *ground = ask->server->ground;
    return distance_to(ask, count == 1 ? &ground->faces[first].bounds
                                       : &ground->runs[first + count / 2]);
}

static void try_face(search *ask, uint32_t index) {
    const face *each = &ask->server->ground->faces[index];
    const float before = ask->best;
    if (each->layers & ask->layers && each->region) {
        try_region(ask, each->region);
    } else if (each->layers & ask->layers) {
        try_triangle(ask, each->corners);
    }
    ask->face = ask->best < before ? index : ask->face;
}

static void visit(search *ask, uint32_t first, uint32_t count) {
    if (count == 1) {
        try_face(ask, first);
        return;
    }
    const uint32_t firsts[] = {first, first + count / 2}, counts[] = {count / 2, count - count / 2};
    const float distances[] = {distance_to_run(ask, firsts[0], counts[0]),
                               distance_to_run(ask, firsts[1], counts[1])};
    for (int turn = 0, half = distances[1] < distances[0]; turn < 2; turn++, half = !half) {
        if (distances[half] < ask->best) {
            visit(ask, firsts[half], counts[half]);
        }
    }
}

// Returns how far some points reach inside a triangle, as seen from above, past the edge where that
// is least.
static float depth_in(const emerge_vec3 *corners, const emerge_vec3 *points, int count) {
    const float area =
        cross(gd_between(corners[0], corners[1]), gd_between(corners[0], corners[2]));
    float least = area != 0 ? INFINITY : 0;
    for (int i = 0; area != 0 && i < 3; i++) {
        const emerge_vec3 edge = gd_between(corners[i], corners[(i + 1) % 3]);
        float deepest = -INFINITY;
        for (int k = 0; k < count; k++) {
            const float inward = cross(edge, gd_between(corners[i], points[k]));
            deepest = greater(deepest, area > 0 ? inward : -inward);
        }
        least = lesser(least, deepest / gd_flat_length(edge));
    }
    return least;
}

static float headroom_in(const gd_ground *ground, const face *own, uint32_t first, uint32_t count) {
    const face *other = &ground->faces[first];
    const box *a = &own->bounds,
              *b = count == 1 ? &other->bounds : &ground->runs[first + count / 2];
    if (a->low.x > b->high.x || b->low.x > a->high.x || a->low.y > b->high.y ||
        b->low.y > a->high.y) {
        return INFINITY;
    }
    if (count > 1) {
        return lesser(headroom_in(ground, own, first, count / 2),
                      headroom_in(ground, own, first + count / 2, count - count / 2));
    }
    const bool overlaps = other->region || (depth_in(own->corners, other->corners, 3) > HAIR / 2 &&
                                            depth_in(other->corners, own->corners, 3) > HAIR / 2);
    return other != own && overlaps
               ? greater(greater(a->low.z - b->high.z, b->low.z - a->high.z), 0)
               : INFINITY;
}

// Returns whether a point that is on a face can be on no other.
static bool is_only_face(gd_ground *ground, face *own, const search *ask) {
    if (own->headroom < 0) {
        own->headroom = headroom_in(ground, own, 0, ground->count);
    }
    return own->headroom > ask->height + STEP_UP && depth_in(own->corners, &ask->point, 1) > HAIR;
}

// A walker asks about much the same place on every tick, so its last face is tried first. If that
// might not be the search's answer, it only narrows the search. So no answer depends on the past.
static void search_from(search *ask, uint32_t *hint) {
    gd_ground *ground = ask->server->ground;
    const float limit = ask->best;
    if (!ground->faces[*hint].region) {
        try_face(ask, *hint);
    }
    if (ask->best == 0 && is_only_face(ground, &ground->faces[*hint], ask)) {
        return;
    }
    const float narrowed = sqrtf(ask->best) + NUDGE;
    ask->best = lesser(limit, narrowed * narrowed);
    visit(ask, 0, ground->count);
    *hint = ask->best < limit ? ask->face : *hint;
}

bool gd_find_ground(const gd_server *server, const emerge_navigation_query *query,
                    emerge_vec3 *found) {
    const uint32_t layers = (uint32_t)query->abilities;
    const float limit = query->reach * query->reach + 1e-6F;
    search ask = {server,    query->to, query->height, layers ? layers : UINT32_MAX, limit,
                  query->to, 0};
    if (server->ground && server->ground->count > 0) {
        search_from(&ask, &server->ground->hints[query->agent % HINTS]);
    }
    *found = ask.found;
    return ask.best < limit;
}

// Returns the share of a line's way at which it leaves a triangle.
static float exit_from(const emerge_vec3 *corners, emerge_vec3 from, emerge_vec3 way) {
    const float area =
        cross(gd_between(corners[0], corners[1]), gd_between(corners[0], corners[2]));
    float share = area != 0 ? INFINITY : 0;
    for (int i = 0; i < 3; i++) {
        const emerge_vec3 edge = gd_between(corners[i], corners[(i + 1) % 3]);
        if (cross(way, edge) * area > 0) {
            share = fminf(share, cross(gd_between(from, corners[i]), edge) / cross(way, edge));
        }
    }
    return share;
}

static bool is_level_with(const emerge_vec3 *corners, emerge_vec3 point) {
    search ask = {.point = point, .best = INFINITY};
    try_triangle(&ask, corners);
    return fabsf(ask.found.z - point.z) <= LEVEL;
}

bool gd_is_open_ground(const gd_server *server, emerge_vec3 from, emerge_vec3 to, uint32_t layers) {
    if (!server->ground || server->ground->count == 0) {
        return false;
    }
    const emerge_vec3 way = gd_between(from, to);
    const float nudge = NUDGE / fmaxf(gd_flat_length(way), NUDGE);
    for (float share = 0; share < 1;) {
        const float next = fminf(share + nudge, 1);
        search ask = {server, gd_along(from, way, next), STEP_UP, layers, 1e-8F, from, 0};
        visit(&ask, 0, server->ground->count);
        const face *under = &server->ground->faces[ask.face];
        const float end = fmaxf(next, fminf(exit_from(under->corners, from, way), 1));
        if (!(end > share && ask.best < 1e-8F) || under->region || under->layers == UINT32_MAX ||
            !is_level_with(under->corners, gd_along(from, way, share)) ||
            !is_level_with(under->corners, gd_along(from, way, end))) {
            return false;
        }
        share = end;
    }
    return true;
}

/// is_open_ground(from: Variant, to: Variant, layers: int) -> bool
/// Whether a straight line runs all the way on triangles of [method set_ground] that have any of
/// these layers. One that has every layer, as a doorway does, is not open.
GD_METHOD(is_open_ground) {
    emerge_vec3 from, to;
    return gd_bool(gd_to_vector(server->space, &arguments[0], &from) &&
                   gd_to_vector(server->space, &arguments[1], &to) &&
                   gd_is_open_ground(server, from, to, (uint32_t)gd_to_int(&arguments[2])));
}

// A piece is an array of its layers, its corners, and for a whole region that region.
static bool is_piece(gd_space space, const gd_variant *piece) {
    return gd_type(piece) == GD(ARRAY) && gd_size(piece) == 3 &&
           gd_type(gd_item(piece, 1)) == gd_vectors_type(space);
}

static void add_faces(gd_ground *ground, gd_space space, const gd_variant *piece) {
    const void *corners = gd_packed_items(gd_item(piece, 1));
    for (size_t i = 0, count = gd_size(gd_item(piece, 1)) / 3; i < count; i++) {
        face *each = &ground->faces[ground->count++];
        *each = (face){.layers = (uint32_t)gd_to_int(gd_item(piece, 0)),
                       .headroom = -1,
                       .region = gd_to_rid(gd_item(piece, 2))};
        for (size_t c = 0; c < 3; c++) {
            each->corners[c] = gd_read_vector(space, corners, 3 * i + c);
            const box point = {each->corners[c], each->corners[c]};
            each->bounds = c == 0 ? point : joined(each->bounds, point);
        }
    }
}

/// set_ground(pieces: Array) -> bool
/// Replaces the copy of the navigation map. Each piece is an array of its layers, its triangles'
/// corners, and an RID. If that is a region, the one triangle only spans its bounds.
GD_METHOD(set_ground) {
    const gd_variant *pieces = &arguments[0];
    const uint32_t count = gd_size(pieces);
    size_t faces = 1;
    for (uint32_t i = 0; i < count; i++) {
        if (!is_piece(server->space, gd_item(pieces, i))) {
            return gd_bool(gd_fail(server, "a piece of ground is layers, corners and a region"));
        }
        faces += gd_size(gd_item(gd_item(pieces, i), 1)) / 3;
    }
    gd_ground *ground = calloc(1, sizeof *ground);
    if (!ground || !(ground->faces = calloc(faces, sizeof(face))) ||
        !(ground->runs = calloc(faces, sizeof(box)))) {
        gd_ground_free(ground);
        return gd_bool(gd_fail(server, "out of memory"));
    }
    ground->navigation_server =
        gd_singleton(server->space.is_2d ? "NavigationServer2D" : "NavigationServer3D");
    for (uint32_t i = 0; i < count; i++) {
        add_faces(ground, server->space, gd_item(pieces, i));
    }
    build(ground, 0, ground->count);
    gd_ground_free(server->ground);
    server->ground = ground;
    return gd_bool(true);
}

void gd_ground_free(gd_ground *ground) {
    if (ground) {
        free(ground->faces);
        free(ground->runs);
        free(ground);
    }
}
