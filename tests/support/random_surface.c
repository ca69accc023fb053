// Each choice is a statement of its own, since C does not fix the order of a call's arguments.
#include "support/random_surface.h"

#include "base/array.h"
#include "base/buffer.h"
#include "support/test.h"

#include <math.h>

typedef struct {
    sumi_surface *s;
    uint64_t seed;
    sumi_source picture;
    sumi_value knob;
    sumi_value cell; // of the enclosing `tiles`, if there is one
    bool many_parts; // gradients have many stops, and half of the primitives many arcs
    bool crowds;     // the next shapes may be made of many
    bool extras;     // there are skews, uneven corners, overlays, slices, cells and lookups too
    bool texts;      // half of the primitives are text
    bool rich;       // and it has spans, `reveal` or `each`
    bool materials;
} maker;

static int one_of(maker *m, int count)
{
    return random_below(&m->seed, count);
}

static sumi_value fixed(maker *m, double low, double high)
{
    return sumi_number(m->s, random_between(&m->seed, low, high));
}

// A number in that range: most often fixed, or else following the time, the knob or the cell.
static sumi_value number(maker *m, double low, double high)
{
    sumi_surface *s = m->s;
    int kind = one_of(m, 8);
    if (kind > 2 || (kind == 2 && !m->cell.id))
        return fixed(m, low, high);
    sumi_value drive = kind == 0   ? sumi_time(s)
                       : kind == 1 ? m->knob
                                   : sumi_dot(s, m->cell, sumi_vec2(s, 0.7, 1.9));
    sumi_value wave = sumi_abs(s, sumi_sin(s, sumi_add(s, drive, fixed(m, 0, 6))));
    return sumi_mix(s, sumi_number(s, low), sumi_number(s, high), wave);
}

static sumi_value vector(maker *m, int width, double low, double high)
{
    sumi_value parts[4];
    for (int i = 0; i < width; i++)
        parts[i] = number(m, low, high);
    return sumi_vector(m->s, width, parts, width);
}

static sumi_value color(maker *m)
{
    if (m->extras && one_of(m, 3) == 0) {
        sumi_value hue = number(m, -2, 2);
        sumi_value saturation = number(m, 0, 1);
        return sumi_hsv(m->s, hue, saturation, number(m, 0.3, 1), (sumi_value){0});
    }
    return vector(m, 3 + one_of(m, 2), 0.1, 1);
}

static sumi_shape wavy_disc(maker *m, sumi_value radius)
{
    sumi_surface *s = m->s;
    sumi_value p = sumi_placeholder(s);
    sumi_value ripple = sumi_sin(s, sumi_mul(s, sumi_swizzle(s, p, "x"), fixed(m, 3, 9)));
    sumi_value edge = sumi_add(s, radius, sumi_mul(s, ripple, sumi_number(s, 0.06)));
    return sumi_custom_shape(s, p, sumi_sub(s, sumi_length(s, p), edge));
}

// A wavy loop round the origin, of lines or of curves.
static buffer long_path_data(maker *m)
{
    buffer data = {0};
    int count = 20 + one_of(m, 130), waves = 2 + one_of(m, 6);
    bool curved = one_of(m, 2);
    for (int i = 0; i <= 2 * count; i++) {
        double angle = 3.0 * i / count, radius = 0.5 + 0.2 * sin(waves * angle);
        radius += random_between(&m->seed, 0, 0.5 / count);
        const char *command = i == 0 ? "M" : !curved ? "L" : i % 2 ? "Q" : " ";
        buffer_print(&data, "%s%f %f", command, radius * cos(angle), radius * sin(angle));
    }
    return data;
}

static sumi_shape long_outline(maker *m)
{
    buffer data = long_path_data(m);
    sumi_curve_desc desc = {buffer_text(&data), .pen.width = number(m, 0.003, 0.1)};
    int kind = one_of(m, 5);
    if (kind == 2 || kind == 4) {
        desc.from = number(m, 0, 0.3);
        desc.to = number(m, 0.5, 1);
    }
    if (kind >= 3) {
        desc.pen.dash = number(m, 0, 0.2);
        desc.pen.phase = number(m, 0, 3);
    }
    sumi_shape made = kind ? sumi_curve(m->s, &desc) : sumi_path(m->s, desc.data, 0);
    buffer_free(&data);
    return made;
}

static sumi_font any_font(maker *m)
{
    switch (one_of(m, 5)) {
    case 0: return sumi_font_segments(m->s, &(sumi_segments_desc){.count = 16});
    case 1: return sumi_font_bitmap(m->s, NULL);
#ifndef CORE_ONLY // the core reads no font files
    case 2: return sumi_font_system(m->s, &(sumi_font_system_desc){.family = "DejaVu Sans"});
#endif
    default: return (sumi_font){0};
    }
}

// A number in that range, or half of the time one that waves through it from character to
// character.
static sumi_value per_character(maker *m, sumi_value character, double low, double high)
{
    sumi_surface *s = m->s;
    if (one_of(m, 2))
        return number(m, low, high);
    sumi_value wave = sumi_sin(s, sumi_add(s, sumi_time(s), sumi_swizzle(s, character, "x")));
    return sumi_add(s, sumi_number(s, (low + high) / 2),
                    sumi_mul(s, wave, sumi_number(s, (high - low) / 2)));
}

static sumi_each_desc each_rule(maker *m)
{
    sumi_each_desc rule = {sumi_character_placeholder(m->s)};
    if (one_of(m, 2)) {
        sumi_value x = per_character(m, rule.character, -0.7, 0.7);
        sumi_value parts[] = {x, per_character(m, rule.character, -0.2, 0.2)};
        rule.move = sumi_vector(m->s, 2, parts, 2);
    }
    if (one_of(m, 3) == 0)
        rule.rotate = per_character(m, rule.character, -1, 1);
    if (one_of(m, 3) == 0)
        rule.scale =
            one_of(m, 3) ? per_character(m, rule.character, 0, 1.5) : vector(m, 2, 0.3, 1.5);
    if (one_of(m, 3) == 0)
        rule.opacity = per_character(m, rule.character, -0.2, 1.2);
    return rule;
}

static sumi_shape rich_text(maker *m)
{
    sumi_surface *s = m->s;
    sumi_span_style spans[] = {{"a", .underline = true}, {"b", .emphasis = true}, {"i"}};
    spans[0].color = color(m);
    spans[0].each = each_rule(m);
    spans[1].font = any_font(m);
    spans[1].scale = random_between(&m->seed, 0.6, 1.6);
    spans[2].icon = sumi_fill(s, sumi_circle(s, number(m, 0.3, 1.2)), spans[0].color);
    sumi_text_desc desc = {"WI<a>LL</a> <i/>7\n<ruby=14>TI</ruby><b>LT</b>",
                           .style = {any_font(m)}};
    desc.style.size = number(m, 0.15, 0.5);
    desc.style.vertical = one_of(m, 4) == 0;
    desc.style.each = each_rule(m);
    if (one_of(m, 2))
        desc.style.reveal = number(m, 2, 13);
    if (one_of(m, 3)) {
        desc.style.styles = spans;
        desc.style.style_count = 3;
    } else {
        desc.string = "WILL 71\nTILT";
        desc.style.spacing = number(m, -0.2, 0.6);
    }
    return sumi_text(s, &desc);
}

static sumi_shape text(maker *m)
{
    sumi_surface *s = m->s;
    if (m->rich)
        return rich_text(m);
    sumi_text_style style = {any_font(m)};
    style.size = number(m, 0.15, 0.5);
    style.spacing = number(m, -0.4, 0.6);
    style.line_height = number(m, -0.5, 2);
    style.align = one_of(m, 3);
    style.vertical = one_of(m, 4) == 0;
    if (one_of(m, 4) == 0)
        return sumi_number_text(
            s, &(sumi_number_text_desc){number(m, -200, 200), .suffix = "\nLIT", .style = style});
    return sumi_text(s, &(sumi_text_desc){"WILL 71\n\nTILT-IV 4\nL", .style = style});
}

// A length from `low` up, whose limit the compiler cannot know.
static sumi_value open_length(maker *m, double low, double high)
{
    sumi_surface *s = m->s;
    sumi_value drive = one_of(m, 2) ? m->knob : sumi_mul(s, sumi_time(s), sumi_number(s, 0.1));
    return sumi_add(s, sumi_number(s, low), sumi_mul(s, drive, fixed(m, 0, high - low)));
}

static sumi_shape primitive(maker *m)
{
    sumi_surface *s = m->s;
    if (m->texts && one_of(m, 2))
        return text(m);
    if (m->many_parts && one_of(m, 2))
        return long_outline(m);
    sumi_value radius = number(m, 0.1, 0.6);
    sumi_value width = number(m, 0.003, 0.2);
    sumi_value size = vector(m, 2, 0.05, 1.2);
    if (m->extras && one_of(m, 3) == 0)
        return sumi_rect(s, size, vector(m, 4, -0.2, 0.7));
    sumi_value angle = number(m, -7, 7);
    int count = 3 + one_of(m, 13);
    switch (one_of(m, 11)) {
    case 0: return sumi_circle(s, radius);
    case 1: return sumi_ellipse(s, size);
    case 2: return sumi_rect(s, size, count % 2 ? width : (sumi_value){0});
    case 3: return sumi_rhombus(s, size);
    case 4: return sumi_ring(s, radius, width);
    case 5: return sumi_arc(s, &(sumi_arc_desc){radius, width, angle, number(m, -3, 3), count % 2});
    case 6: return sumi_line(s, &(sumi_line_desc){size, vector(m, 2, -1, 0), width, count % 2});
    case 7: return sumi_polygon(s, count, radius);
    case 8: return sumi_star(s, &(sumi_star_desc){count, radius, number(m, 0.05, 0.4)});
    case 9: return sumi_heart(s, radius, count % 2);
    default: return wavy_disc(m, radius);
    }
}

static sumi_transform ripple(maker *m)
{
    sumi_surface *s = m->s;
    sumi_value p = sumi_placeholder(s);
    sumi_value wave = sumi_sin(s, sumi_mul(s, sumi_swizzle(s, p, "yx"), fixed(m, 2, 6)));
    return sumi_warp(s, p, sumi_add(s, p, sumi_mul(s, wave, sumi_number(s, 0.08))));
}

static sumi_transform transform(maker *m)
{
    sumi_surface *s = m->s;
    sumi_value size = number(m, 0.4, 1.4);
    if (m->extras && one_of(m, 3) == 0)
        return sumi_skew(s, number(m, -1.5, 1.5));
    switch (one_of(m, 14)) {
    case 0:
    case 1: return sumi_rotate(s, number(m, -4, 4));
    case 2: return sumi_scale(s, size);
    case 3: return sumi_scale(s, sumi_mul(s, vector(m, 2, 0.4, 1.6), sumi_vec2(s, -1, 1)));
    case 4: return sumi_orbit(s, size, number(m, 0, 6));
    case 5: return sumi_mirror(s, one_of(m, 2));
    case 6: return sumi_tile(s, vector(m, 2, 0.3, 1.3));
    case 7: return sumi_radial(s, 1 + one_of(m, 7));
    case 8: return sumi_bend(s, one_of(m, 2) ? size : sumi_neg(s, size));
    case 9: return ripple(m);
    default: return sumi_move(s, vector(m, 2, -0.7, 0.7));
    }
}

static sumi_shape shape(maker *m, int depth);

// Many small shapes as a union, a smooth union, or the holes in a plate.
static sumi_shape crowd(maker *m)
{
    sumi_surface *s = m->s;
    m->crowds = one_of(m, 8) == 0; // and seldom another inside it
    int kind = one_of(m, 3), count = m->crowds ? 6 : 6 + one_of(m, 24);
    bool alike = one_of(m, 3); // so that shaders put them in a table
    sumi_value fillet = number(m, 0.01, 0.1);
    sumi_shape part = shape(m, 1), whole = sumi_circle(s, fixed(m, 0.1, kind == 2 ? 1.2 : 0.2));
    m->crowds = false;
    for (int i = 0; i < count; i++) {
        part = alike || i > 6 ? part : shape(m, 1);
        sumi_shape next = sumi_transform_shape(s, part, sumi_scale(s, fixed(m, 0.15, 0.4)));
        sumi_value x = alike ? fixed(m, -0.8, 0.8) : number(m, -0.8, 0.8);
        sumi_value to = sumi_vector(s, 2, (sumi_value[]){x, fixed(m, -0.8, 0.8)}, 2);
        next = sumi_transform_shape(s, next, sumi_move(s, to));
        whole = kind == 0   ? sumi_union(s, (sumi_shape[]){whole, next}, 2)
                : kind == 1 ? sumi_smooth_union(s, whole, next, fillet)
                            : sumi_subtract(s, whole, next);
    }
    return whole;
}

// A point near the placeholder, or at a fixed place.
static sumi_value looked_at(maker *m, sumi_value p)
{
    sumi_value offset = vector(m, 2, -0.3, 0.3);
    int kind = one_of(m, 6);
    return kind == 0 ? offset : kind == 1 ? p : sumi_add(m->s, p, offset);
}

// A disc that another shape's distance pushes in and out, far from that shape too.
static sumi_shape measuring(maker *m, sumi_shape measured)
{
    sumi_surface *s = m->s;
    sumi_value p = sumi_placeholder(s);
    sumi_value far = sumi_shape_distance(s, measured, looked_at(m, p));
    sumi_value radius =
        sumi_mix(s, sumi_number(s, 0.8), sumi_number(s, 0.4), sumi_saturate(s, far));
    return sumi_custom_shape(s, p, sumi_sub(s, sumi_length(s, p), radius));
}

static sumi_shape shape(maker *m, int depth)
{
    sumi_surface *s = m->s;
    if (m->crowds && one_of(m, 2))
        return crowd(m);
    if (depth == 0 || one_of(m, 4) == 0)
        return primitive(m);
    sumi_shape parts[2] = {shape(m, depth - 1)};
    if (m->extras && one_of(m, 8) == 0)
        return measuring(m, parts[0]);
    int kind = one_of(m, 12);
    if (kind < 5) {
        sumi_shape other = shape(m, depth - 1);
        parts[1] = sumi_transform_shape(s, other, sumi_move(s, vector(m, 2, -0.3, 0.3)));
    }
    switch (kind) {
    case 0: return sumi_union(s, parts, 2);
    case 1: return sumi_intersect(s, parts, 2);
    case 2: return sumi_subtract(s, parts[0], parts[1]);
    case 3: return sumi_smooth_union(s, parts[0], parts[1], number(m, 0.02, 0.4));
    case 4: return sumi_morph(s, parts[0], parts[1], number(m, -0.2, 1.2));
    case 5: return sumi_grow(s, parts[0], number(m, -0.05, 0.2));
    case 6: return sumi_outline(s, parts[0], number(m, 0.004, 0.1));
    default: return sumi_transform_shape(s, parts[0], transform(m));
    }
}

static sumi_layer gradient(maker *m)
{
    sumi_stop stops[20] = {0};
    int count = m->many_parts ? 20 : 3;
    for (int i = 0; i < count; i++)
        stops[i].color = color(m);
    sumi_gradient_desc desc = {one_of(m, 3), .stops = stops, .stop_count = count};
    bool linear = desc.kind == SUMI_GRADIENT_LINEAR;
    desc.from = linear ? vector(m, 2, -1, -0.2) : number(m, 0, 0.3);
    desc.to = linear ? vector(m, 2, 0.2, 1) : number(m, 0.6, 3);
    return sumi_gradient(m->s, &desc);
}

static sumi_layer grid(maker *m)
{
    sumi_grid_desc desc = {number(m, 0.1, 0.7)};
    desc.width = number(m, 0.002, 0.05);
    desc.soft = one_of(m, 3) ? (sumi_value){0} : number(m, 0, 0.08);
    desc.color = color(m);
    desc.space = one_of(m, 2) ? SUMI_SPACE_PLANE : one_of(m, 4);
    return sumi_grid(m->s, &desc);
}

static sumi_layer nine_slice(maker *m)
{
    sumi_stamp_desc desc = {m->picture, .size = vector(m, 2, 0.3, 1.8)};
    desc.slice = vector(m, 4, 0, 9);
    desc.border = vector(m, 2, 0.1, 0.4);
    return sumi_stamp(m->s, &desc);
}

static sumi_layer simple_layer(maker *m)
{
    sumi_surface *s = m->s;
    if (m->extras && one_of(m, 8) == 0)
        return nine_slice(m);
    int kind = one_of(m, 10);
    if (kind == 0)
        return grid(m);
    if (kind == 1) {
        sumi_value size = vector(m, 2, 0.3, 1.5);
        return sumi_stamp(s, &(sumi_stamp_desc){m->picture, .size = size, .fit = one_of(m, 3)});
    }
    sumi_shape drawn = shape(m, 3);
    sumi_value paint = color(m);
    switch (kind) {
    case 2: return sumi_fill_with(s, drawn, gradient(m));
    case 3: return sumi_stroke(s, drawn, paint, number(m, 0.003, 0.08));
    case 4: return sumi_glow(s, drawn, paint, number(m, 0.05, 0.4));
    default: return sumi_fill(s, drawn, paint);
    }
}

static sumi_layer layer(maker *m, int depth);

static sumi_layer tiles(maker *m, int depth)
{
    sumi_surface *s = m->s;
    sumi_tiles_desc desc = {fixed(m, 0.3, 0.8), .cell = sumi_placeholder(s)};
    desc.columns = 1 + one_of(m, 4);
    desc.rows = 1 + one_of(m, 3);
    sumi_value outer = m->cell;
    m->cell = desc.cell;
    sumi_layer each = layer(m, depth);
    m->cell = outer;
    each = sumi_transform_layer(s, each, sumi_scale(s, fixed(m, 0.1, 0.5)));
    return sumi_transform_layer(s, each, sumi_tiles(s, &desc));
}

static sumi_layer with_material(maker *m, sumi_layer plain)
{
    sumi_material_desc desc = {0};
    if (one_of(m, 3))
        desc.metallic = number(m, 0, 1);
    if (one_of(m, 3))
        desc.smoothness = number(m, 0, 0.7);
    if (one_of(m, 3) == 0)
        desc.emission = number(m, 0, 2);
    if (one_of(m, 3)) {
        desc.height = number(m, -0.01, 0.01);
        desc.bevel = one_of(m, 3) ? number(m, 0.01, 0.1) : (sumi_value){0};
    }
    return sumi_material(m->s, plain, &desc);
}

static sumi_layer plain_layer(maker *m, int depth)
{
    sumi_surface *s = m->s;
    int kind = depth ? one_of(m, 14) : 0;
    if (kind < 3)
        return simple_layer(m);
    if (kind == 3)
        return tiles(m, depth - 1);
    sumi_layer parts[2] = {layer(m, depth - 1)};
    if (kind < 7)
        parts[1] = layer(m, depth - 1);
    switch (kind) {
    case 4:
    case 5: return sumi_group(s, parts, 2);
    case 6: return sumi_mask_with(s, parts[0], parts[1]);
    case 7: return sumi_mask(s, parts[0], shape(m, 1));
    case 8: return sumi_opacity(s, parts[0], number(m, 0.3, 1));
    case 9: return sumi_tint(s, parts[0], color(m));
    case 10: return sumi_blend(s, parts[0], one_of(m, 4));
    default: return sumi_transform_layer(s, parts[0], transform(m));
    }
}

static sumi_layer layer(maker *m, int depth)
{
    sumi_layer plain = plain_layer(m, depth);
    return m->materials && one_of(m, 3) == 0 ? with_material(m, plain) : plain;
}

// One layer, or so many small copies of it that they are gathered.
static sumi_layer scattered(maker *m, sumi_layer one)
{
    sumi_surface *s = m->s;
    sumi_layer copies[12];
    if (one_of(m, 2))
        return one;
    one = sumi_transform_layer(s, simple_layer(m), sumi_scale(s, fixed(m, 0.2, 0.5)));
    for (int i = 0; i < COUNT_OF(copies); i++) {
        double x = random_between(&m->seed, -0.8, 0.8);
        sumi_value to = sumi_vec2(s, x, random_between(&m->seed, -0.8, 0.8));
        copies[i] = sumi_transform_layer(s, one, sumi_move(s, to));
    }
    return sumi_group(s, copies, COUNT_OF(copies));
}

static sumi_layer extra_layer(maker *m)
{
    sumi_surface *s = m->s;
    sumi_layer made = layer(m, 1);
    sumi_value p = sumi_placeholder(s);
    switch (one_of(m, 5)) {
    case 0: return sumi_blend(s, made, SUMI_BLEND_OVERLAY);
    case 1: made = sumi_pixelate(s, made, number(m, 0.005, 0.04)); break;
    case 2: made = sumi_pixelate(s, made, vector(m, 2, 0.03, 0.2)); break;
    case 3:
        made = scattered(m, made);
        made = sumi_custom_layer(s, p, sumi_layer_color(s, made, looked_at(m, p)));
        break;
    default: break;
    }
    return one_of(m, 2) ? made : sumi_transform_layer(s, made, transform(m));
}

// Layers that are thrown at the origin from all round it.
static void add_decals(maker *m)
{
    sumi_surface *s = m->s;
    sumi_layer thrown = layer(m, 1);
    for (int count = one_of(m, 2) ? 2 : 18; count > 0; count--) {
        double from[3];
        for (int k = 0; k < 3; k++)
            from[k] = random_between(&m->seed, k == 2 ? 0.2 : -0.6, 0.6);
        sumi_project_desc desc = {sumi_vec3(s, from[0], from[1], from[2]),
                                  sumi_vec3(s, -0.5 * from[0], -0.5 * from[1], -from[2])};
        desc.size = count < 3 ? vector(m, 2, 0.1, 0.5) : fixed(m, 0.1, 0.3);
        desc.depth = fixed(m, 0.3, 1);
        sumi_add_layer(s, sumi_project(s, thrown, &desc));
    }
}

static sumi_layer lettering(maker *m)
{
    sumi_surface *s = m->s;
    sumi_shape drawn = text(m);
    if (one_of(m, 2))
        drawn = sumi_transform_shape(s, drawn, transform(m));
    sumi_value paint = color(m);
    switch (one_of(m, 6)) {
    case 0: return sumi_glow(s, drawn, paint, open_length(m, 0.02, 0.4));
    case 1: return sumi_stroke(s, drawn, paint, open_length(m, 0.01, 0.2));
    case 2: return sumi_shadow(s, drawn, &(sumi_shadow_desc){.blur = open_length(m, 0, 0.1)});
    case 3: return sumi_fill(s, sumi_grow(s, drawn, open_length(m, -0.01, 0.2)), paint);
    case 4: return sumi_fill_with(s, drawn, gradient(m));
    default: return sumi_fill(s, drawn, paint);
    }
}

// Gentle, since GPUs differ in how they filter sharp detail.
static sumi_source ramp_picture(sumi_surface *s)
{
    enum { WIDTH = 32, HEIGHT = 16 };
    uint8_t bytes[HEIGHT][WIDTH][4];
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            uint8_t *texel = bytes[y][x];
            texel[0] = (uint8_t)(60 + 4 * x);
            texel[1] = (uint8_t)(220 - 6 * y);
            texel[2] = 90;
            texel[3] = (uint8_t)(255 - 2 * x);
        }
    return sumi_source_from_pixels(s, &(sumi_pixels){bytes[0][0], WIDTH, HEIGHT});
}

static sumi_surface *make_surface(uint64_t seed, bool materials)
{
    sumi_surface *s = sumi_surface_create();
    assert_non_null(s);
    maker m = {s, seed, ramp_picture(s), .materials = materials};
    m.knob = sumi_param_number(s, "knob", 0.4, NULL);
    if (one_of(&m, 2))
        sumi_add_layer(s, sumi_solid(s, color(&m)));
    for (int count = 2 + one_of(&m, 3); count > 0; count--)
        sumi_add_layer(s, layer(&m, 3));

    sumi_surface_desc settings = {.linear = one_of(&m, 5) == 0};
    settings.lit = one_of(&m, 5) == 0;
    if (one_of(&m, 6) == 0)
        settings.emission = layer(&m, 1);
    sumi_surface_configure(s, &settings);
    m.many_parts = one_of(&m, 3) == 0;
    if (m.many_parts)
        sumi_add_layer(s, layer(&m, 1));
    m.many_parts = false;
    m.crowds = one_of(&m, 3) == 0;
    if (m.crowds)
        sumi_add_layer(s, layer(&m, 1));
    m.crowds = false;
    if (one_of(&m, 4) == 0)
        add_decals(&m);
    m.texts = one_of(&m, 3) == 0;
    if (m.texts)
        sumi_add_layer(s, one_of(&m, 4) ? lettering(&m) : layer(&m, 1));
    m.texts = m.texts && one_of(&m, 2);
    m.extras = one_of(&m, 2);
    if (m.extras)
        sumi_add_layer(s, extra_layer(&m));
    m.rich = m.texts = one_of(&m, 5) == 0;
    if (m.rich)
        sumi_add_layer(s, one_of(&m, 4) ? lettering(&m) : layer(&m, 1));
    if (sumi_surface_error(s))
        fail_msg("%s", sumi_surface_error(s));
    return s;
}

sumi_surface *random_surface(uint64_t seed)
{
    return make_surface(seed, false);
}

sumi_surface *random_materials(uint64_t seed)
{
    return make_surface(seed, true);
}
