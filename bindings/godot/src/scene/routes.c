// This is the navigation backend. The ground answers at once, and a script asks Godot for paths.
#include "api/values.h"
#include "scene/ground.h"

static emerge_status find_ground(void *context, const emerge_navigation_query *query,
                                 emerge_navigation_answer *answer) {
    const bool is_found = gd_find_ground(context, query, &answer->point);
    answer->outcome = is_found ? EMERGE_PATH_WHOLE : EMERGE_PATH_NONE;
    return EMERGE_OK;
}

static bool snap(const gd_server *server, emerge_navigation_query query, emerge_vec3 *point) {
    query.to = *point;
    return gd_find_ground(server, &query, point);
}

// Godot puts a corner wherever a path changes slope. One that is in line adds nothing.
static bool is_in_line(emerge_vec3 from, emerge_vec3 corner, emerge_vec3 to) {
    const emerge_vec3 in = gd_between(from, corner), whole = gd_between(from, to);
    const float length = gd_flat_length(whole);
    const emerge_vec3 level = gd_along(from, whole, length > 0 ? gd_flat_length(in) / length : 0);
    const emerge_vec3 off = gd_between(level, corner);
    return gd_flat_length(off) < 0.005F && fabsf(off.z) < 0.3F;
}

// Where there is no way, Godot's path ends as near as it can. That may be near enough for a move.
static uint32_t judge_end(const emerge_navigation_query *query, emerge_vec3 end) {
    const emerge_vec3 gap = gd_between(end, query->to);
    const bool is_there =
        gd_flat_length(gap) < query->radius + 0.05F && fabsf(gap.z) < query->height / 2;
    if (is_there || query->flags & EMERGE_NAVIGATION_NEAREST) {
        return EMERGE_PATH_WHOLE;
    }
    return gd_length(gap) <= query->reach ? EMERGE_PATH_PARTIAL : EMERGE_PATH_NONE;
}

// The router gives its corners from the start on, and the link that starts at each of a few. A
// baked mesh floats above the floor, so each corner is put on the ground.
static void take_route(const gd_server *server, const emerge_navigation_query *query,
                       const gd_variant *route, emerge_corner *corners, uint32_t capacity,
                       emerge_navigation_answer *answer) {
    const void *points = gd_packed_items(gd_item(route, 0));
    const uint32_t count = gd_size(gd_item(route, 0));
    for (uint32_t i = 0; i < count; i++) {
        const gd_variant link = gd_get(gd_item(route, 1), gd_int(i));
        emerge_corner corner = {gd_to_rid(&link), gd_read_vector(server->space, points, i), 0};
        snap(server, *query, &corner.position);
        const uint32_t kept = answer->count;
        const emerge_corner before =
            kept > 1 ? corners[kept - 2] : (emerge_corner){.position = query->from};
        if (kept > 0 && !before.link && !corners[kept - 1].link &&
            is_in_line(before.position, corners[kept - 1].position, corner.position)) {
            answer->count--;
        }
        if (answer->count == capacity) {
            answer->outcome = EMERGE_PATH_PARTIAL;
            return;
        }
        corners[answer->count++] = corner;
    }
    if (count > 0) {
        answer->outcome = judge_end(query, corners[answer->count - 1].position);
    }
}

// Godot's search takes time for every polygon of the map, however short the path is.
static bool can_go_straight(const gd_server *server, const emerge_navigation_query *query) {
    const uint32_t own = query->flags & EMERGE_NAVIGATION_SOUND ? 0 : (uint32_t)query->abilities;
    return server->is_straight_best &&
           gd_is_open_ground(server, query->from, query->to, own ? own : UINT32_MAX);
}

static emerge_status find_route(void *context, emerge_world *world,
                                const emerge_navigation_query *query, emerge_corner *corners,
                                uint32_t corner_size, uint32_t capacity,
                                emerge_navigation_answer *answer) {
    (void)world;
    (void)corner_size;
    const gd_server *server = context;
    emerge_navigation_query grounded = *query;
    if (!snap(server, *query, &grounded.from) || !snap(server, *query, &grounded.to)) {
        return EMERGE_OK;
    }
    if (can_go_straight(server, &grounded)) {
        corners[0] = (emerge_corner){.position = grounded.to};
        answer->count = 1;
        answer->outcome = EMERGE_PATH_WHOLE;
        return EMERGE_OK;
    }
    const gd_variant route =
        GD_CALL(&server->router, "call",
                gd_wrap_record(server, &gd_record_emerge_navigation_query, &grounded));
    const bool is_route = gd_type(&route) == GD(ARRAY) && gd_size(&route) == 2 &&
                          gd_type(gd_item(&route, 0)) == gd_vectors_type(server->space);
    if (is_route) {
        take_route(server, &grounded, &route, corners, capacity, answer);
    } else {
        answer->outcome = EMERGE_PATH_PENDING;
    }
    gd_drop(route);
    return EMERGE_OK;
}

/// set_straight_best(is_best: bool) -> void
/// Says that no way is cheaper than a straight one. The router is then not asked for a way over
/// [method is_open_ground].
GD_METHOD(set_straight_best) {
    server->is_straight_best = gd_to_int(&arguments[0]);
    return GD_NULL;
}

/// use_navigation(router: Callable) -> bool
/// Walks on the ground of [method set_ground]. The router takes a navigation query, and returns an
/// array of the corners and of a dictionary from a corner's number to the link that starts there.
/// It returns an empty array to be asked again. An invalid router leaves an open plain.
GD_METHOD(use_navigation) {
    const emerge_navigation_backend backend = {.size = sizeof backend,
                                               .context = server,
                                               .find_ground = find_ground,
                                               .find_route = find_route};
    const gd_variant is_valid = gd_call(&arguments[0], "is_valid", 0, NULL);
    if (!gd_check(server, emerge_set_navigation_backend(server->world,
                                                        gd_to_int(&is_valid) ? &backend : NULL))) {
        return gd_bool(false);
    }
    gd_drop(server->router);
    server->router = gd_copy(&arguments[0]);
    return gd_bool(true);
}
