// Bytes as calls to the C interface, with any handles and numbers, and then a frame and an export.
#include "base/array.h"
#include "fuzz.h"
#include "sumi.h"

#include <math.h>

enum { KEPT = 16, MOST_CALLS = 40, SIDE = 24 };

// The newest handles of one kind.
typedef struct {
    uint32_t ids[KEPT];
    unsigned count;
} shelf;

typedef struct {
    const uint8_t *next, *end;
    sumi_surface *s;
    sumi_source picture;
    shelf values, shapes, layers;
} player;

static int byte(player *p)
{
    return p->next < p->end ? *p->next++ : 0;
}

static uint32_t take(player *p, const shelf *from)
{
    return from->ids[(from->count - 1 - (unsigned)byte(p)) % KEPT];
}

static void keep(shelf *on, uint32_t id)
{
    if (id)
        on->ids[on->count++ % KEPT] = id;
}

// The operands of one call, read before it so that their order is fixed.
typedef struct {
    sumi_value a, b, c, d;
    sumi_shape shapes[2];
    sumi_layer layers[2];
    int option;
} operands;

static operands read_operands(player *p)
{
    operands in = {.option = byte(p)};
    sumi_value *values[] = {&in.a, &in.b, &in.c, &in.d};
    for (int i = 0; i < COUNT_OF(values); i++)
        values[i]->id = take(p, &p->values);
    for (int i = 0; i < 2; i++) {
        in.shapes[i].id = take(p, &p->shapes);
        in.layers[i].id = take(p, &p->layers);
    }
    return in;
}

static sumi_value make_value(const player *p, int which, operands in)
{
    static const double extremes[] = {0, 1, -1, 1e-30, 1e30, 1e300, INFINITY, NAN};
    static sumi_value (*const inputs[])(sumi_surface *) = {
        sumi_time, sumi_uv, sumi_position, sumi_normal, sumi_pixel, sumi_aspect, sumi_placeholder};
    static sumi_value (*const unary[])(sumi_surface *, sumi_value) = {
        sumi_neg, sumi_abs, sumi_sign,   sumi_floor,    sumi_round, sumi_fract,
        sumi_sin, sumi_tan, sumi_asin,   sumi_acos,     sumi_atan,  sumi_sqrt,
        sumi_exp, sumi_log, sumi_length, sumi_normalize};
    static sumi_value (*const binary[])(sumi_surface *, sumi_value, sumi_value) = {
        sumi_add, sumi_sub,   sumi_mul,  sumi_div, sumi_mod,   sumi_min, sumi_max,
        sumi_pow, sumi_atan2, sumi_step, sumi_dot, sumi_cross, sumi_lt,  sumi_eq};
    static sumi_value (*const ternary[])(sumi_surface *, sumi_value, sumi_value, sumi_value) = {
        sumi_clamp, sumi_mix, sumi_smoothstep, sumi_choose};
    static const char *const swizzles[] = {"x", "y", "yx", "xxx", "zy", "wzyx"};
    sumi_surface *s = p->s;
    switch (which % 9) {
    case 0: return sumi_number(s, (in.option - 100) / 64.0);
    case 1: return sumi_number(s, extremes[in.option % COUNT_OF(extremes)]);
    case 2: return inputs[in.option % COUNT_OF(inputs)](s);
    case 3: return unary[in.option % COUNT_OF(unary)](s, in.a);
    case 4: return binary[in.option % COUNT_OF(binary)](s, in.a, in.b);
    case 5: return ternary[in.option % COUNT_OF(ternary)](s, in.a, in.b, in.c);
    case 6: return sumi_swizzle(s, in.a, swizzles[in.option % COUNT_OF(swizzles)]);
    case 7: return sumi_sample(s, p->picture, in.a);
    default:
        return sumi_vector(s, 2 + in.option % 3, (sumi_value[]){in.a, in.b, in.c},
                           in.option / 3 % 4);
    }
}

static sumi_transform make_transform(sumi_surface *s, operands in)
{
    int count = in.option / 9;
    switch (in.option % 9) {
    case 0: return sumi_move(s, in.a);
    case 1: return sumi_rotate(s, in.a);
    case 2: return sumi_scale(s, in.a);
    case 3: return sumi_bend(s, in.a);
    case 4: return sumi_warp(s, in.a, in.b);
    case 5: return sumi_mirror(s, count);
    case 6: return sumi_tile(s, in.a);
    case 7: return sumi_radial(s, count);
    default: return sumi_tiles(s, &(sumi_tiles_desc){in.a, count % 4, count / 4, in.b});
    }
}

static sumi_shape make_shape(sumi_surface *s, int which, operands in)
{
    switch (which % 18) {
    case 0: return sumi_circle(s, in.a);
    case 1: return sumi_ellipse(s, in.a);
    case 2: return sumi_rect(s, in.a, in.b);
    case 3: return sumi_rhombus(s, in.a);
    case 4: return sumi_arc(s, &(sumi_arc_desc){in.a, in.b, in.c, in.d, in.option % 3});
    case 5: return sumi_line(s, &(sumi_line_desc){in.a, in.b, in.c, in.option % 3});
    case 6: return sumi_polygon(s, in.option, in.a);
    case 7: return sumi_star(s, &(sumi_star_desc){in.option, in.a, in.b});
    case 8: return sumi_heart(s, in.a, in.option % 3);
    case 9: return sumi_custom_shape(s, in.a, in.b);
    case 10: return sumi_union(s, in.shapes, in.option % 3);
    case 11: return sumi_intersect(s, in.shapes, in.option % 3);
    case 12: return sumi_subtract(s, in.shapes[0], in.shapes[1]);
    case 13: return sumi_smooth_union(s, in.shapes[0], in.shapes[1], in.a);
    case 14: return sumi_morph(s, in.shapes[0], in.shapes[1], in.a);
    case 15: return sumi_grow(s, in.shapes[0], in.a);
    case 16: return sumi_outline(s, in.shapes[0], in.a);
    default: return sumi_transform_shape(s, in.shapes[0], make_transform(s, in));
    }
}

static sumi_layer make_layer(const player *p, int which, operands in)
{
    sumi_surface *s = p->s;
    sumi_stop stops[] = {{in.d, in.c}, {.color = in.c}, {in.d, in.c}};
    switch (which % 14) {
    case 0: return sumi_fill(s, in.shapes[0], in.a);
    case 1: return sumi_fill_with(s, in.shapes[0], in.layers[0]);
    case 2: return sumi_glow(s, in.shapes[0], in.a, in.b);
    case 3: return sumi_custom_layer(s, in.a, in.b);
    case 4:
        return sumi_stamp(
            s, &(sumi_stamp_desc){p->picture, .size = in.a, in.option % 2, in.option % 3});
    case 5: return sumi_grid(s, &(sumi_grid_desc){in.a, in.b, in.c, .space = in.option % 5});
    case 6:
        return sumi_gradient(
            s, &(sumi_gradient_desc){in.option % 3, in.a, in.b, .stops = stops, in.option % 4});
    case 7: return sumi_group(s, in.layers, in.option % 3);
    case 8: return sumi_opacity(s, in.layers[0], in.a);
    case 9: return sumi_blend(s, in.layers[0], in.option % 5);
    case 10: return sumi_mask(s, in.layers[0], in.shapes[0]);
    case 11: return sumi_mask_with(s, in.layers[0], in.layers[1]);
    case 12: return sumi_solid(s, in.a);
    default: return sumi_transform_layer(s, in.layers[0], make_transform(s, in));
    }
}

static void play(player *p)
{
    keep(&p->values, sumi_placeholder(p->s).id);
    keep(&p->values, sumi_color(p->s, "tomato").id);
    keep(&p->values, sumi_vec2(p->s, 0.3, 0.6).id);
    keep(&p->values, sumi_param_number(p->s, "knob", 0.4, NULL).id);
    for (int i = 0; i < MOST_CALLS && p->next < p->end; i++) {
        int call = byte(p);
        operands in = read_operands(p);
        if (call % 3 == 0)
            keep(&p->values, make_value(p, call / 3, in).id);
        else if (call % 3 == 1)
            keep(&p->shapes, make_shape(p->s, call / 3, in).id);
        else
            keep(&p->layers, make_layer(p, call / 3, in).id);
        sumi_surface_clear_error(p->s);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static uint8_t texels[3][5][4] = {{{255, 0, 0, 255}}, {{0, 90, 0, 128}}}, rgba[SIDE][SIDE][4];
    player p = {bytes, bytes + size, sumi_surface_create()};
    p.picture = sumi_source_from_pixels(p.s, &(sumi_pixels){texels[0][0], 5, 3});
    int flags = byte(&p);
    play(&p);
    sumi_add_layer(p.s, (sumi_layer){take(&p, &p.layers)});
    sumi_surface_configure(p.s, &(sumi_surface_desc){.linear = flags & 1, .lit = flags & 2});

    sumi_mesh *mesh = flags & 4 ? sumi_mesh_builtin("cube", NULL) : NULL;
    sumi_render_desc desc = {.time = 0.5, .mesh = mesh, .threads = 1, .exhaustive = flags & 8};
    sumi_render(p.s, &desc, &(sumi_pixels){rgba[0][0], SIDE, SIDE}, NULL);
    if (flags & 16)
        sumi_bundle_destroy(sumi_export(p.s, &(sumi_export_desc){.target = "glsl"}, NULL));
    sumi_mesh_destroy(mesh);
    sumi_surface_destroy(p.s);
    return 0;
}
