#include "common/view/canvas.h"

#include <SDL.h>
#include <SDL_ttf.h>

enum {
    MOST_VERTICES = 3 * 8192,
    FIRST_GLYPH = ' ',
    GLYPHS = '~' - ' ' + 1
};

struct canvas {
    SDL_Renderer *renderer;
    float density;
    SDL_Vertex vertices[MOST_VERTICES];
    int vertex_count;
    TTF_Font *fonts[TEXT_SIZES];
    SDL_Texture *glyphs[TEXT_SIZES][GLYPHS];
};

static TTF_Font *open_font(int points) {
    const char *const paths[] = {SDL_getenv("EMERGE_FONT"),
                                 "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
                                 "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
                                 "/usr/share/fonts/TTF/DejaVuSans.ttf",
                                 "/System/Library/Fonts/Supplemental/Arial.ttf",
                                 "C:/Windows/Fonts/segoeui.ttf"};
    TTF_Font *font = NULL;
    for (size_t i = 0; i < DEMO_COUNT(paths) && !font; i++) {
        font = paths[i] ? TTF_OpenFont(paths[i], points) : NULL;
    }
    return font;
}

canvas *canvas_create(SDL_Renderer *renderer, float density, demo_error *error) {
    static const float points[TEXT_SIZES] = {11, 13, 19, 32};
    canvas *surface = renderer && TTF_Init() == 0 ? SDL_calloc(1, sizeof *surface) : NULL;
    if (!surface) {
        demo_fail(error, "cannot draw: %s", SDL_GetError());
        return NULL;
    }
    surface->renderer = renderer;
    surface->density = density;
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    for (int size = 0; size < TEXT_SIZES; size++) {
        surface->fonts[size] = open_font((int)(points[size] * density));
        if (!surface->fonts[size]) {
            demo_fail(error,
                      "found no font: install DejaVu Sans, or set EMERGE_FONT to a .ttf file");
            canvas_destroy(surface);
            return NULL;
        }
    }
    return surface;
}

// The renderer frees the glyphs.
void canvas_destroy(canvas *surface) {
    if (surface) {
        for (int size = 0; size < TEXT_SIZES && surface->fonts[size]; size++) {
            TTF_CloseFont(surface->fonts[size]);
        }
        SDL_free(surface);
        TTF_Quit();
    }
}

void canvas_flush(canvas *surface) {
    if (surface->vertex_count > 0) {
        SDL_RenderGeometry(surface->renderer, NULL, surface->vertices, surface->vertex_count, NULL,
                           0);
        surface->vertex_count = 0;
    }
}

static SDL_Color color_of(uint32_t color) {
    return (SDL_Color){(Uint8)(color >> 24), (Uint8)(color >> 16), (Uint8)(color >> 8),
                       (Uint8)color};
}

void canvas_triangle(canvas *surface, vec2 a, vec2 b, vec2 c, uint32_t color) {
    if (surface->vertex_count == MOST_VERTICES) {
        canvas_flush(surface);
    }
    const vec2 corners[] = {a, b, c};
    for (int i = 0; i < 3; i++) {
        vec2 corner = vec2_scale(corners[i], surface->density);
        surface->vertices[surface->vertex_count++] =
            (SDL_Vertex){.position = {corner.x, corner.y}, .color = color_of(color)};
    }
}

static void quad(canvas *surface, vec2 a, vec2 b, vec2 c, vec2 d, uint32_t color) {
    canvas_triangle(surface, a, b, c, color);
    canvas_triangle(surface, a, c, d, color);
}

void canvas_box(canvas *surface, box area, uint32_t color) {
    float right = area.x + area.width;
    float bottom = area.y + area.height;
    quad(surface, (vec2){area.x, area.y}, (vec2){right, area.y}, (vec2){right, bottom},
         (vec2){area.x, bottom}, color);
}

void canvas_line(canvas *surface, vec2 from, vec2 to, float width, uint32_t color) {
    vec2 side = vec2_rotate(vec2_unit(vec2_sub(to, from)), (vec2){0, width / 2});
    quad(surface, vec2_add(from, side), vec2_add(to, side), vec2_sub(to, side),
         vec2_sub(from, side), color);
}

static int sides_for(float radius) {
    return (int)clamp(5 + 4 * sqrtf(radius), 6, 64);
}

// A fan from the middle, so that a translucent colour covers nothing twice.
void canvas_rounded_box(canvas *surface, box area, float radius, uint32_t color) {
    static const vec2 corners[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    const int sides = 6;
    vec2 middle = box_middle(area);
    vec2 reach = {area.width / 2 - radius, area.height / 2 - radius};
    vec2 last = {middle.x + reach.x + radius, middle.y - reach.y};
    for (int corner = 0; corner < 4; corner++) {
        vec2 centre = {middle.x + corners[corner].x * reach.x,
                       middle.y + corners[corner].y * reach.y};
        for (int i = 0; i <= sides; i++) {
            float angle = ((float)corner + (float)i / (float)sides) * DEMO_PI / 2;
            vec2 next = vec2_add(centre, vec2_scale(vec2_at_angle(angle), radius));
            canvas_triangle(surface, middle, last, next, color);
            last = next;
        }
    }
}

void canvas_ring(canvas *surface, vec2 centre, float radius, float width, uint32_t color) {
    int sides = sides_for(radius);
    vec2 step = vec2_at_angle(2 * DEMO_PI / (float)sides);
    vec2 outer = {radius + width / 2, 0};
    float inward = greater(radius - width / 2, 0) / outer.x;
    for (int i = 0; i < sides; i++) {
        vec2 next = vec2_rotate(outer, step);
        quad(surface, vec2_add(centre, outer), vec2_add(centre, next),
             vec2_add(centre, vec2_scale(next, inward)),
             vec2_add(centre, vec2_scale(outer, inward)), color);
        outer = next;
    }
}

void canvas_oval(canvas *surface, vec2 centre, vec2 axis, float ratio, uint32_t color) {
    int sides = sides_for(vec2_length(axis));
    vec2 step = vec2_at_angle(2 * DEMO_PI / (float)sides);
    vec2 round = {1, 0};
    vec2 corner = vec2_add(centre, axis);
    for (int i = 0; i < sides; i++) {
        round = i + 1 < sides ? vec2_rotate(round, step) : (vec2){1, 0};
        vec2 next = vec2_add(centre, vec2_rotate((vec2){round.x, round.y * ratio}, axis));
        canvas_triangle(surface, centre, corner, next, color);
        corner = next;
    }
}

void canvas_disc(canvas *surface, vec2 centre, float radius, uint32_t color) {
    canvas_oval(surface, centre, (vec2){radius, 0}, 1, color);
}

static SDL_Texture *glyph_of(canvas *surface, text_size size, Uint16 character) {
    SDL_Texture **glyph = &surface->glyphs[size][character - FIRST_GLYPH];
    if (!*glyph) {
        SDL_Surface *pixels =
            TTF_RenderGlyph_Blended(surface->fonts[size], character, color_of(0xffffffff));
        *glyph = pixels ? SDL_CreateTextureFromSurface(surface->renderer, pixels) : NULL;
        SDL_FreeSurface(pixels);
    }
    return *glyph;
}

static Uint16 printable(char character) {
    return character >= ' ' && character <= '~' ? (Uint16)character : '?';
}

static int advance_of(const canvas *surface, text_size size, Uint16 character) {
    int advance = 0;
    TTF_GlyphMetrics(surface->fonts[size], character, NULL, NULL, NULL, NULL, &advance);
    return advance;
}

float canvas_text_width(const canvas *surface, text_size size, const char *text) {
    int width = 0;
    for (; *text; text++) {
        width += advance_of(surface, size, printable(*text));
    }
    return (float)width / surface->density;
}

void canvas_label(canvas *surface, vec2 at, text_size size, uint32_t color, const char *text) {
    at.x -= canvas_text_width(surface, size, text) / 2;
    canvas_text(surface, at, size, color, "%s", text);
}

float canvas_text(canvas *surface, vec2 at, text_size size, uint32_t color, const char *format,
                  ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    canvas_flush(surface);
    SDL_Color tint = color_of(color);
    SDL_Rect place = {(int)(at.x * surface->density), (int)(at.y * surface->density), 0, 0};
    for (const char *next = text; *next; next++) {
        Uint16 character = printable(*next);
        SDL_Texture *glyph = glyph_of(surface, size, character);
        if (glyph) {
            SDL_QueryTexture(glyph, NULL, NULL, &place.w, &place.h);
            SDL_SetTextureColorMod(glyph, tint.r, tint.g, tint.b);
            SDL_SetTextureAlphaMod(glyph, tint.a);
            SDL_RenderCopy(surface->renderer, glyph, NULL, &place);
        }
        place.x += advance_of(surface, size, character);
    }
    return (float)place.x / surface->density - at.x;
}

uint32_t mix_colors(uint32_t from, uint32_t to, float share) {
    uint32_t mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float start = (float)(from >> shift & 0xff);
        float end = (float)(to >> shift & 0xff);
        mixed |= (uint32_t)(start + (end - start) * clamp(share, 0, 1)) << shift;
    }
    return mixed;
}
