#include "text/pose.h"

#include "graph/formula.h"
#include "graph/rewrite.h"
#include "path/formulas.h"
#include "surface/fields.h"
#include "surface/paint.h"
#include "text/lookup.h"
#include "text/nearby.h"
#include "vocabulary/colors.h"
#include "vocabulary/moves.h"

#include <math.h>
#include <stddef.h>

// Where ink can move further than this, in em, it pays to test a glyph's box before its field.
#define WIDE_SWAY 0.15
// A character that is scaled down further than this is not drawn.
#define LEAST_SCALE 1e-3

typedef struct {
    const rich_text *text;
    const place *em;
    expr record, look;
    bool is_steady; // so far
} character;

static expr record_row(const character *c, int row, const char *name)
{
    return named(fetch_row(c->text->grid->rows, add(c->record, row)), name);
}

static character character_at(const rich_text *text, expr record, const place *em)
{
    character c = {text, em, named(record, "record"), .is_steady = true};
    c.look = record_row(&c, RECORD_LOOK, "look");
    return c;
}

static expr rule_number(const character *c)
{
    expr halved = mul(w_of(c->look), 0.5);
    return named(c->text->grid->face.vertical ? floor_of(halved) : halved, "rule");
}

static expr resolve_for(const character *c, const each_rule *rule, expr part, expr counts)
{
    place inside = *c->em;
    inside.bindings = &(substitution){rule->character, counts, c->em->bindings};
    return resolve(&inside, part);
}

static expr rule_value(character *c, const each_rule *rule, expr part)
{
    expr totals = grid_header_row(c->text->grid, part->graph, GRID_TOTALS_ROW);
    expr any_counts = fetch_row(c->text->grid->rows, part->graph->zeros[1]);
    c->is_steady = c->is_steady && is_steady(resolve_for(c, rule, part, any_counts));
    expr where_set = swizzle(record_row(c, RECORD_CENTRE, "centre"), "zw");
    return resolve_for(c, rule, part, join3(z_of(c->look), y_of(totals), where_set));
}

// One part of the rule that a character follows, or `usual` where that has none. NULL if no rule
// has the part. `member` is its offset in an each_rule.
static expr ruled(character *c, size_t member, expr usual)
{
    const text_style *style = c->text->style;
    expr result = NULL;
    for (int number = 1; number <= style->each_count; number++) {
        const each_rule *rule = &style->eaches[number - 1];
        expr part = *(const expr *)((const char *)rule + member);
        if (!part)
            continue;
        expr value = spread(rule_value(c, rule, part), usual->width);
        expr follows = equal(rule_number(c), number), otherwise = result ? result : usual;
        if (style->each_count == 1 && style->each)
            result = value;
        else if (value->rate <= RATE_STEPPED)
            result = choose(follows, value, otherwise);
        else
            result = where(follows, value, otherwise);
    }
    return result;
}

#define RULED(c, name, usual) ruled(c, offsetof(each_rule, name), usual)

static expr opacity_of(character *c)
{
    expr reveal = resolve(c->em, c->text->style->reveal);
    expr revealed = reveal ? saturate(sub(reveal, z_of(c->look))) : NULL;
    expr own = RULED(c, opacity, constant(c->look->graph, 1));
    c->is_steady = c->is_steady && is_steady(reveal);
    if (!own)
        return revealed;
    return revealed ? mul(revealed, saturate(own)) : saturate(own);
}

static bool keeps_proportions(const text_style *style)
{
    for (const each_rule *rule = style->eaches; rule < style->eaches + style->each_count; rule++)
        if (rule->scale && x_of(rule->scale) != y_of(rule->scale))
            return false;
    return true;
}

// The most that any rule moves ink; infinite if one turns or scales it.
static double widest_sway(const rich_text *text)
{
    double widest = 0;
    for (const sway *each = text->sways; each < text->sways + text->style->each_count; each++)
        widest = each->stretch > 0 || each->turn > 0
                     ? INFINITY
                     : fmax(widest, fmax(each->move_x, each->move_y));
    return widest;
}

// Undoes the turn and the scale of `each`. Sets `*stretch` to the sizes of that scale.
static expr turn_and_scale_back(character *c, expr p, expr *stretch, glyph_pose *pose)
{
    graph *g = p->graph;
    expr angle = RULED(c, rotate, g->zeros[1]), scale = RULED(c, scale, vec2(g, 1, 1));
    if (!angle && !scale)
        return p;
    expr centre = swizzle(record_row(c, RECORD_CENTRE, "centre"), "xy");
    p = sub(p, centre);
    expr arm = sub(pose->origin, centre);
    if (angle) {
        p = call(&ROTATE, p, neg(named(angle, "angle")));
        arm = call(&ROTATE, arm, angle);
        pose->axis = call(&ROTATE, pose->axis, angle);
    }
    if (scale) {
        scale = named(pose->is_rigid ? x_of(scale) : scale, "scale");
        *stretch = absolute(scale);
        expr exists = less(LEAST_SCALE, least_of(*stretch));
        pose->scale = maximum(least_of(*stretch), LEAST_SCALE);
        pose->opacity = pose->opacity ? mul(pose->opacity, exists) : exists;
        p = divide(p, choose(exists, scale, 1));
        arm = mul(arm, scale);
        pose->axis = mul(pose->axis, scale);
    }
    pose->origin = add(centre, arm);
    return add(p, centre);
}

glyph_pose pose_of(const rich_text *text, expr row, const place *em)
{
    graph *g = row->graph;
    const text_style *style = text->style;
    expr entry = named(fetch_row(text->grid->rows, row), "entry"), stretch = constant(g, 1);
    character c = character_at(text, w_of(entry), em);
    glyph_pose pose = {.key = z_of(entry),
                       .record = c.record,
                       .size =
                           style->tags || style->upright ? swizzle(c.look, "xy") : vec2(g, 1, 1),
                       .scale = stretch,
                       .opacity = opacity_of(&c),
                       .is_rigid = keeps_proportions(style)};

    expr turned = style->face.vertical ? fract(mul(w_of(c.look), 0.5)) : g->zeros[1];
    pose.origin = swizzle(entry, "xy");
    pose.axis = mul(choose(turned, vec2(g, 0, -1), vec2(g, 1, 0)), x_of(pose.size));

    expr ink = record_row(&c, RECORD_INK, "ink"), move = RULED(&c, move, g->zeros[2]);
    expr p = sub(em->point, glyph_slide(text->grid, row));
    double sway_length = widest_sway(text);
    if (sway_length > style->reach)
        pose.cut = named(sub(most_of(outside_box(p, ink)), style->reach), "cut");
    p = turn_and_scale_back(&c, move ? sub(p, named(move, "move")) : p, &stretch, &pose);
    if (fmin(sway_length, style->reach) > WIDE_SWAY || !is_filled(em))
        pose.gap = named(most_of(mul(outside_box(p, ink), stretch)), "gap");

    pose.point = turn_back(sub(p, swizzle(entry, "xy")), turned);
    pose.origin = add(add(pose.origin, move ? move : g->zeros[2]), glyph_slide(text->grid, row));
    pose.is_steady = c.is_steady;
    return pose;
}

bool has_tints(const text_style *style)
{
    for (int i = 0; i < style->each_count; i++)
        if (style->eaches[i].color)
            return true;
    return style->tags;
}

// What the tags round a character give.
static tint tagged_tint(const character *c)
{
    const text_style *style = c->text->style;
    if (!style->tags)
        return (tint){0};
    expr stored = record_row(c, RECORD_COLOR, "color"), code = w_of(stored), named_color = NULL;
    for (int i = 0; i < style->span_count; i++) {
        if (!style->spans[i].color)
            continue;
        expr own = paint_from_color(c->em, resolve(c->em, style->spans[i].color));
        named_color =
            named_color ? choose(equal(code, FIRST_SPAN_COLOR - i), own, named_color) : own;
    }
    expr literal = paint_from_image(c->em, premultiply(stored));
    return (tint){sub(1, equal(code, NO_COLOR)),
                  named_color ? where(step(0, code), literal, named_color) : literal};
}

tint tint_of(const rich_text *text, expr record, const place *em)
{
    const text_style *style = text->style;
    character c = character_at(text, record, em);
    tint all = tagged_tint(&c);
    for (int number = 1; number <= style->each_count; number++) {
        const each_rule *rule = &style->eaches[number - 1];
        if (!rule->color)
            continue;
        tint own = {equal(rule_number(&c), number),
                    paint_from_color(em, rule_value(&c, rule, rule->color))};
        // A span's colour lies inside the text's own rule, and the innermost wins.
        all = number == style->each ? tint_over(own, all) : tint_over(all, own);
    }
    return all;
}
