#include "text/sway.h"

#include "base/limits.h"
#include "graph/formula.h"
#include "graph/range.h"
#include "surface/compilation.h"

#include <math.h>

static double largest_size(interval of)
{
    return fmax(-of.low, of.high);
}

static double in_steps(double length)
{
    return length < LIMIT_TEXT_STEP ? ceil(length / SWAY_STEP) * SWAY_STEP : LIMIT_TEXT_STEP;
}

// What a part of a rule can be, or `usual` if the rule has none.
static range range_for_any(range_finder *finder, const each_rule *rule, expr part, double usual)
{
    if (!part)
        return (range){{{usual, usual}, {usual, usual}}};
    expr never_negative = rule->character ? absolute(rule->character) : NULL;
    return range_of(finder,
                    never_negative ? substitute(part, &rule->character, &never_negative, 1) : part);
}

static sway sway_of(range_finder *finder, const each_rule *rule)
{
    range move = range_for_any(finder, rule, rule->move, 0);
    range scale = range_for_any(finder, rule, rule->scale, 1);
    double angle = fmin(largest_size(range_for_any(finder, rule, rule->rotate, 0).of[0]), PI);
    double low = fmax(fmin(scale.of[0].low, scale.of[1].low), -LIMIT_TEXT_STEP);
    double high = fmin(fmax(scale.of[0].high, scale.of[1].high), LIMIT_TEXT_STEP);
    double stretch = fmax(fmax(fabs(low - 1), fabs(low * cos(angle) - 1)),
                          fmax(fabs(high - 1), fabs(high * cos(angle) - 1)));
    return (sway){in_steps(largest_size(move.of[0])), in_steps(largest_size(move.of[1])),
                  in_steps(stretch), in_steps(fmax(-low, high) * sin(fmin(angle, PI / 2)))};
}

const sway *find_sways(sumi_surface *s, const text_style *style)
{
    sway *sways = compilation_alloc(s, (style->each_count + 1) * sizeof *sways);
    range_finder finder = {s->settings.loop};
    for (int i = 0; sways && i < style->each_count; i++)
        sways[i] = sway_of(&finder, &style->eaches[i]);
    range_finder_free(&finder);
    return sways;
}

// How far a glyph's ink can show beyond its box, along x and y.
static point glyph_room(const placed_glyph *glyph, const sway *sways, double reach)
{
    if (glyph->look.each == 0)
        return (point){0};
    sway most = sways[glyph->look.each - 1];
    point centre = glyph->look.centre;
    double x = fmax(fabs(glyph->ink.left - centre.x), fabs(glyph->ink.right - centre.x));
    double y = fmax(fabs(glyph->ink.bottom - centre.y), fabs(glyph->ink.top - centre.y));
    return (point){fmin(reach, most.move_x + most.stretch * x + most.turn * y),
                   fmin(reach, most.move_y + most.stretch * y + most.turn * x)};
}

void leave_room(placed_glyphs *glyphs, const sway *sways, double reach)
{
    for (int i = 0; i < glyphs->count; i++) {
        placed_glyph *glyph = &glyphs->items[i];
        point room = glyph->look.room = glyph_room(glyph, sways, reach);
        text_box ink = glyph->ink;
        glyph->ink = (text_box){ink.left - room.x, ink.bottom - room.y, ink.right + room.x,
                                ink.top + room.y};
    }
}
