// This turns the library's debug shapes into lines that Godot draws in one call.
#include "server.h"

#include <stdlib.h>

enum {
    CIRCLE_SIDES = 20
};

typedef struct pen {
    gd_space space;
    float *points, *colors; // They are NULL while it only counts.
    size_t count;
} pen;

// A line has one color in 2D, and one at each end in 3D.
static void draw_line(pen *to, emerge_vec3 from, emerge_vec3 end, uint32_t color) {
    for (int i = 0; to->points && i < 2; i++) {
        const gd_vector point = gd_to_engine(to->space, i == 0 ? from : end);
        *to->points++ = point.x;
        *to->points++ = point.y;
        if (!to->space.is_2d) {
            *to->points++ = point.z;
        }
        for (int shift = 24; shift >= 0 && (i == 0 || !to->space.is_2d); shift -= 8) {
            *to->colors++ = (float)(color >> shift & 0xff) / 255;
        }
    }
    to->count++;
}

static emerge_vec3 on_circle(const emerge_shape *shape, int step) {
    const float angle = (float)(360 * GD_DEGREE) * (float)step / CIRCLE_SIDES;
    return gd_along(shape->from, (emerge_vec3){cosf(angle), sinf(angle), 0}, shape->radius);
}

static void draw_shape(pen *to, const emerge_shape *shape) {
    for (int i = 0; shape->kind == EMERGE_SHAPE_CIRCLE && i < CIRCLE_SIDES; i++) {
        draw_line(to, on_circle(shape, i), on_circle(shape, i + 1), shape->color);
    }
    if (shape->kind == EMERGE_SHAPE_LINE || shape->kind == EMERGE_SHAPE_ARROW) {
        draw_line(to, shape->from, shape->to, shape->color);
    }
    const emerge_vec3 back = gd_between(shape->to, shape->from);
    const emerge_vec3 barb = gd_scaled(back, 0.25F / fmaxf(gd_length(back), 1));
    for (int side = -1; shape->kind == EMERGE_SHAPE_ARROW && side <= 1; side += 2) {
        const emerge_vec3 out = gd_along(barb, (emerge_vec3){-barb.y, barb.x, 0}, (float)side / 2);
        draw_line(to, shape->to, gd_along(shape->to, out, 1), shape->color);
    }
}

static void draw_shapes(pen *to, const emerge_shape *shapes, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        draw_shape(to, &shapes[i]);
    }
}

/// get_lines(body: RID, layers: int) -> Array
/// The shapes of [method get_shapes], as the ends of lines and their colors, in two packed arrays.
GD_METHOD(get_lines) {
    const emerge_id body = gd_to_rid(&arguments[0]);
    const uint32_t layers = (uint32_t)gd_to_int(&arguments[1]);
    uint32_t count = 0;
    emerge_get_shapes(server->world, body, layers, NULL, sizeof(emerge_shape), 0, &count);
    emerge_shape *shapes = calloc((size_t)count + 1, sizeof *shapes);
    if (!shapes || !gd_check(server, emerge_get_shapes(server->world, body, layers, shapes,
                                                       sizeof *shapes, count, &count))) {
        count = 0;
    }
    pen counter = {.space = server->space};
    draw_shapes(&counter, shapes, count);
    const gd_variant points = gd_packed(gd_vectors_type(server->space), 2 * counter.count);
    const gd_variant colors =
        gd_packed(GD(PACKED_COLOR_ARRAY), (server->space.is_2d ? 1 : 2) * counter.count);
    pen writer = {server->space, gd_packed_items(&points), gd_packed_items(&colors), 0};
    draw_shapes(&writer, shapes, writer.colors ? count : 0);
    free(shapes);
    const gd_variant both = gd_empty(GD(ARRAY));
    gd_append(&both, points);
    gd_append(&both, colors);
    return both;
}
