// Cairo's image backend. Paths and patterns are made once, before any frame is timed.
#include "peer.h"

#include <cairo.h>
#include <math.h>

typedef struct {
    cairo_path_t *path;
    cairo_pattern_t *source;
} prepared_item;

typedef struct {
    const scene *scene;
    cairo_surface_t *picture, *sprite;
    cairo_t *pen;
    prepared_item *prepared; // for each of the scene's items
} drawing;

static void trace_box(cairo_t *pen, double width, double height, double corner)
{
    if (corner == 0)
        cairo_rectangle(pen, -width / 2, -height / 2, width, height);
    for (int i = 0; i < 4 && corner > 0; i++)
        cairo_arc(pen, (i % 3 ? -1 : 1) * (width / 2 - corner),
                  (i < 2 ? 1 : -1) * (height / 2 - corner), corner, i * M_PI / 2,
                  (i + 1) * M_PI / 2);
}

static void use_ramp(cairo_t *pen, const item *next)
{
    const double *n = next->numbers.items;
    sumi_rgba c = next->color;
    cairo_pattern_t *ramp;
    if (next->kind == ITEM_GLOW) {
        ramp = cairo_pattern_create_radial(n[0], 0, n[1], n[0], 0, n[2]);
        for (int i = 0; i <= GLOW_STOPS; i++) {
            double t = (double)i / GLOW_STOPS;
            cairo_pattern_add_color_stop_rgba(ramp, t, c.r, c.g, c.b, c.a * (1 - t) * (1 - t));
        }
    } else {
        ramp = cairo_pattern_create_linear(-n[0], 0, n[0], 0);
        cairo_pattern_add_color_stop_rgba(ramp, 0, c.r, c.g, c.b, n[1]);
        cairo_pattern_add_color_stop_rgba(ramp, 1, c.r, c.g, c.b, c.a);
    }
    cairo_set_source(pen, ramp);
    cairo_pattern_destroy(ramp);
}

static void trace_stamp(const drawing *self, double side)
{
    double texels = cairo_image_surface_get_width(self->sprite);
    cairo_matrix_t to_texels = {
        .xx = texels / side, .yy = texels / side, .x0 = texels / 2, .y0 = texels / 2};
    cairo_set_source_surface(self->pen, self->sprite, 0, 0);
    cairo_pattern_set_matrix(cairo_get_source(self->pen), &to_texels);
    cairo_pattern_set_filter(cairo_get_source(self->pen), CAIRO_FILTER_BILINEAR);
    trace_box(self->pen, side, side, 0);
}

static void trace_outline(cairo_t *pen, const double *n, int count)
{
    for (const double *end = n + count, *from = n; n < end; from = n - 2) {
        int degree = (int)*n++;
        if (degree == 0)
            cairo_move_to(pen, n[0], n[1]);
        else if (degree == 1)
            cairo_line_to(pen, n[0], n[1]);
        else if (degree == 2)
            cairo_curve_to(pen, (from[0] + 2 * n[0]) / 3, (from[1] + 2 * n[1]) / 3,
                           (n[2] + 2 * n[0]) / 3, (n[3] + 2 * n[1]) / 3, n[2], n[3]);
        else
            cairo_curve_to(pen, n[0], n[1], n[2], n[3], n[4], n[5]);
        n += degree ? 2 * degree : 2;
    }
}

// Traces the item round the origin, and takes the path and the source from the pen.
static prepared_item prepare_item(const drawing *self, const item *next)
{
    cairo_t *pen = self->pen;
    const double *n = next->numbers.items;
    cairo_set_source_rgba(pen, next->color.r, next->color.g, next->color.b, next->color.a);
    switch (next->kind) {
    case ITEM_LETTER: break; // Cairo is given outlines
    case ITEM_DISC: cairo_arc(pen, 0, 0, n[0], 0, 2 * M_PI); break;
    case ITEM_BOX: trace_box(pen, n[0], n[1], n[2]); break;
    case ITEM_RING:
        cairo_arc(pen, 0, 0, n[0] + n[1] / 2, 0, 2 * M_PI);
        cairo_arc_negative(pen, 0, 0, n[0] - n[1] / 2, 2 * M_PI, 0);
        break;
    case ITEM_POLYGON:
        for (int i = 0; i < next->numbers.count; i += 2)
            cairo_line_to(pen, n[i], n[i + 1]);
        break;
    case ITEM_OUTLINE: trace_outline(pen, n, next->numbers.count); break;
    case ITEM_STAMP: trace_stamp(self, n[0]); break;
    case ITEM_GLOW:
        use_ramp(pen, next);
        cairo_arc(pen, n[0], 0, n[2], 0, 2 * M_PI);
        break;
    case ITEM_GRADIENT: use_ramp(pen, next); break;
    }
    prepared_item made = {cairo_copy_path(pen), cairo_pattern_reference(cairo_get_source(pen))};
    cairo_new_path(pen);
    return made;
}

static void *open_cairo(const scene *items, sumi_surface *s)
{
    (void)s;
    drawing *self = items->items.count ? calloc(1, sizeof *self) : NULL;
    if (self) {
        *self = (drawing){items, cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT),
                          cairo_image_surface_create_from_png(SPRITE)};
        self->pen = cairo_create(self->picture);
        self->prepared = calloc(items->items.count, sizeof *self->prepared);
        require(self->prepared, "out of memory");
        for (int i = 0; i < items->items.count; i++)
            self->prepared[i] = prepare_item(self, &items->items.items[i]);
    }
    return self;
}

static double draw_cairo(void *state, double time)
{
    const drawing *self = state;
    sumi_rgba behind = self->scene->background;
    double start = cpu_milliseconds();
    cairo_set_operator(self->pen, CAIRO_OPERATOR_SOURCE);
    cairo_set_source_rgba(self->pen, behind.r, behind.g, behind.b, behind.a);
    cairo_paint(self->pen);
    cairo_set_operator(self->pen, CAIRO_OPERATOR_OVER);
    for (int i = 0; i < self->scene->items.count; i++) {
        const item *next = &self->scene->items.items[i];
        cairo_translate(self->pen, next->x, next->y);
        cairo_rotate(self->pen, -(next->angle + next->speed * time));
        cairo_set_source(self->pen, self->prepared[i].source);
        if (next->kind == ITEM_GRADIENT) {
            cairo_paint(self->pen);
        } else {
            cairo_append_path(self->pen, self->prepared[i].path);
            cairo_fill(self->pen);
        }
        cairo_identity_matrix(self->pen);
    }
    cairo_surface_flush(self->picture);
    return cpu_milliseconds() - start;
}

static void read_cairo(void *state, uint8_t *rgba)
{
    const uint8_t *bgra = cairo_image_surface_get_data(((drawing *)state)->picture);
    for (int i = 0; i < 4 * WIDTH * HEIGHT; i++)
        rgba[i] = bgra[i % 2 ? i : i ^ 2];
}

static void close_cairo(void *state)
{
    drawing *self = state;
    for (int i = 0; i < self->scene->items.count; i++) {
        cairo_path_destroy(self->prepared[i].path);
        cairo_pattern_destroy(self->prepared[i].source);
    }
    free(self->prepared);
    cairo_destroy(self->pen);
    cairo_surface_destroy(self->picture);
    cairo_surface_destroy(self->sprite);
    free(self);
}

const peer CAIRO = {"Cairo", open_cairo, draw_cairo, read_cairo, close_cairo};
