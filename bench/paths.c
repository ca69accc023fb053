// A dense kanji as a path, turning in a 1080p frame on one thread, beside Cairo filling its
// outline.
#include "path/figure.h"
#include "support.h"
#include "text/font.h"

#include <cairo.h>
#include <math.h>

enum { FRAMES = 30 };

#define SIZE 1.6 // of the em, in the plane
#define RADIANS_A_FRAME 0.05

static outline kanji_outline(sumi_surface *s, uint32_t code_point)
{
    sumi_font found = sumi_font_system(s, &(sumi_font_system_desc){.family = "Noto Serif CJK JP"});
    require(!sumi_surface_error(s), sumi_surface_error(s));
    font *face = font_argument(s, found, "font")->fonts[0];
    outline path = {0};
    sumi_error error;
    require(face->kind->trace(face, face->kind->find(face, code_point), &path, &error),
            error.message);
    for (int i = 0; i < path.curves.count; i++)
        for (point *p = path.curves.items[i].at; p < path.curves.items[i].at + 4; p++)
            *p = (point){(p->x - 0.5) * SIZE, (p->y - 0.38) * SIZE};
    return path;
}

static void draw_with_cairo(cairo_t *canvas, const outline *path, int frame)
{
    cairo_set_source_rgb(canvas, 1, 1, 1);
    cairo_paint(canvas);
    cairo_identity_matrix(canvas);
    cairo_translate(canvas, WIDTH / 2.0, HEIGHT / 2.0);
    cairo_scale(canvas, HEIGHT / 2.0, -HEIGHT / 2.0);
    cairo_rotate(canvas, frame * RADIANS_A_FRAME);
    for (int i = 0; i < path->curves.count; i++) {
        const curve *next = &path->curves.items[i];
        const point *p = next->at;
        require(next->degree != 2, "the font was expected to have cubic curves");
        if (next->opens)
            cairo_move_to(canvas, p[0].x, p[0].y);
        if (next->degree == 1)
            cairo_line_to(canvas, p[1].x, p[1].y);
        else
            cairo_curve_to(canvas, p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y);
    }
    cairo_set_source_rgb(canvas, 0, 0, 0);
    cairo_fill(canvas);
}

static void run(const char *name, uint32_t code_point)
{
    sumi_surface *s = sumi_surface_create();
    outline path = kanji_outline(s, code_point);
    double start = cpu_milliseconds();
    sumi_shape kanji = figure_shape(s, &path, false, NULL);
    double built = cpu_milliseconds() - start, own = INFINITY, peer = INFINITY;
    sumi_transform turn = sumi_rotate(s, sumi_time(s));
    sumi_add_layer(s, sumi_solid(s, sumi_color(s, "white")));
    sumi_add_layer(s, sumi_fill(s, sumi_transform_shape(s, kanji, turn), sumi_color(s, "black")));

    sumi_pixels ours = new_picture(WIDTH, HEIGHT), theirs = new_picture(WIDTH, HEIGHT);
    cairo_surface_t *target = cairo_image_surface_create_for_data(theirs.rgba, CAIRO_FORMAT_ARGB32,
                                                                  WIDTH, HEIGHT, 4 * WIDTH);
    cairo_t *canvas = cairo_create(target);
    for (int frame = 1; frame <= FRAMES; frame++) {
        sumi_error error;
        sumi_render_desc desc = {.time = frame * RADIANS_A_FRAME, .threads = 1};
        start = cpu_milliseconds();
        require(sumi_render(s, &desc, &ours, &error), error.message);
        double between = cpu_milliseconds();
        draw_with_cairo(canvas, &path, frame);
        own = fmin(own, between - start);
        peer = fmin(peer, cpu_milliseconds() - between);
    }
    for (int i = 0; i < 4 * WIDTH * HEIGHT; i++)
        require(abs(ours.rgba[i] - theirs.rgba[i]) < 160, "Cairo's picture is not ours");
    printf("%s: %d curves, built in %.1f ms; a frame %.2f ms, Cairo %.2f ms: %.2f times ours\n",
           name, path.curves.count, built, own, peer, peer / own);
    cairo_destroy(canvas);
    cairo_surface_destroy(target);
    free(ours.rgba);
    free(theirs.rgba);
    outline_free(&path);
    sumi_surface_destroy(s);
}

int main(void)
{
    run("永", 0x6C38);
    run("鬱", 0x9B31);
    return 0;
}
