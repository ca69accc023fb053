// Cairo in this process, and Skia in Node.
#include "page.h"

#include "base/utf8.h"

#include <cairo.h>
#include <jansson.h>
#include <math.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>

#define SCENE_FILE BUILD_DIR "/bench/page.json"
#define RESULT_FILE BUILD_DIR "/bench/page.bytes"

extern char **environ;

static int outline_of(const page *scene, int placed)
{
    int glyph = scene->layout.glyphs.items[placed].is.glyph;
    return glyph_position(scene->glyphs.items, scene->glyphs.count, glyph);
}

// Cairo keeps paths in fixed point, so these are made large.
static cairo_path_t *cairo_path_of(cairo_t *cr, const outline *from)
{
    cairo_identity_matrix(cr);
    cairo_scale(cr, 1000, 1000);
    for (const curve *c = from->curves.items; c < from->curves.items + from->curves.count; c++) {
        const point *p = c->at;
        if (c->opens)
            cairo_move_to(cr, p[0].x, p[0].y);
        if (c->degree == 1)
            cairo_line_to(cr, p[1].x, p[1].y);
        else if (c->degree == 2)
            cairo_curve_to(cr, (p[0].x + 2 * p[1].x) / 3, (p[0].y + 2 * p[1].y) / 3,
                           (p[2].x + 2 * p[1].x) / 3, (p[2].y + 2 * p[1].y) / 3, p[2].x, p[2].y);
        else
            cairo_curve_to(cr, p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y);
    }
    cairo_path_t *path = cairo_copy_path(cr);
    cairo_new_path(cr);
    return path;
}

static void cairo_frame(cairo_t *cr, const page *scene, cairo_path_t **paths, int frame)
{
    cairo_matrix_t view;
    cairo_matrix_init_translate(&view, WIDTH / 2.0, HEIGHT / 2.0);
    cairo_matrix_scale(&view, scene->em, -scene->em);
    cairo_matrix_rotate(&view, frame * RADIANS_A_FRAME);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    for (int i = 0; i < scene->layout.glyphs.count; i++) {
        cairo_set_matrix(cr, &view);
        cairo_translate(cr, scene->layout.glyphs.items[i].is.x, scene->layout.glyphs.items[i].is.y);
        cairo_append_path(cr, paths[outline_of(scene, i)]);
        cairo_fill(cr);
    }
}

double draw_with_cairo(const page *scene, uint8_t *red)
{
    cairo_surface_t *target = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(target);
    cairo_path_t **paths = calloc(scene->glyphs.count, sizeof *paths);
    if (!paths || cairo_status(cr))
        give_up("Cairo has no memory");
    for (int i = 0; i < scene->glyphs.count; i++)
        paths[i] = cairo_path_of(cr, &scene->outlines[i]);
    double best = INFINITY;
    for (int frame = FRAMES; frame > 0; frame--) {
        double start = cpu_milliseconds();
        cairo_frame(cr, scene, paths, frame);
        best = fmin(best, cpu_milliseconds() - start);
    }
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        red[i] = cairo_image_surface_get_data(target)[4 * i + 2];
    for (int i = 0; i < scene->glyphs.count; i++)
        cairo_path_destroy(paths[i]);
    free(paths);
    cairo_destroy(cr);
    cairo_surface_destroy(target);
    return best;
}

// Each curve is [opens, x0, y0, x1, y1, ...].
static json_t *json_of_outline(const outline *from)
{
    json_t *curves = json_array();
    for (const curve *c = from->curves.items; c < from->curves.items + from->curves.count; c++) {
        json_t *numbers = json_pack("[b]", c->opens);
        for (int k = 0; k < 2 * (c->degree + 1); k++)
            json_array_append_new(numbers, json_real(k % 2 ? c->at[k / 2].y : c->at[k / 2].x));
        json_array_append_new(curves, numbers);
    }
    return curves;
}

static void write_scene(const page *scene, const char *way)
{
    json_t *outlines = json_array(), *placed = json_array();
    for (int i = 0; i < scene->glyphs.count; i++)
        json_array_append_new(outlines, json_of_outline(&scene->outlines[i]));
    for (int i = 0; i < scene->layout.glyphs.count; i++) {
        const placed_glyph *glyph = &scene->layout.glyphs.items[i];
        char character[5];
        utf8_encode(scene->text.items[glyph->source], character);
        json_array_append_new(
            placed, json_pack("[isff]", outline_of(scene, i), character, glyph->is.x, glyph->is.y));
    }
    json_t *all =
        json_pack("{ss ss si si si sf sf so so}", "way", way, "family", scene->family, "width",
                  WIDTH, "height", HEIGHT, "frames", FRAMES, "turn", RADIANS_A_FRAME, "em",
                  scene->em, "outlines", outlines, "placed", placed);
    if (json_dump_file(all, SCENE_FILE, JSON_COMPACT) != 0)
        give_up("cannot write " SCENE_FILE);
    json_decref(all);
}

double draw_with_skia(const page *scene, const char *way, uint8_t *red)
{
    write_scene(scene, way);
    char script[] = SOURCE_DIR "/bench/page/skia.js", from[] = SCENE_FILE, to[] = RESULT_FILE;
    char *arguments[] = {"node", script, from, to, NULL};
    pid_t child;
    int status = 0;
    if (posix_spawnp(&child, "node", NULL, NULL, arguments, environ) != 0 ||
        waitpid(child, &status, 0) < 0 || status != 0)
        give_up("Skia did not run: it needs Node, and `npm install --prefix bench`");
    FILE *result = fopen(RESULT_FILE, "rb");
    double best;
    if (!result || fread(&best, sizeof best, 1, result) != 1 ||
        fread(red, WIDTH, HEIGHT, result) != HEIGHT)
        give_up("cannot read " RESULT_FILE);
    fclose(result);
    return best;
}
