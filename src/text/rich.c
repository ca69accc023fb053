// A plain fill takes the glyph that gives a pixel most ink, and then that glyph's colour. Any other
// use takes the nearest glyph that shows, and then its opacity.
#include "text/rich.h"

#include "graph/formula.h"
#include "graph/slope.h"
#include "surface/fields.h"
#include "surface/paint.h"
#include "surface/silhouette.h"
#include "text/items.h"
#include "text/loops.h"
#include "text/marks.h"
#include "text/nearby.h"
#include "text/pose.h"
#include "vocabulary/colors.h"
#include "vocabulary/shapes.h"

#include <math.h>

// An opacity that is worked out twice may differ by less than this.
#define OPACITY_SLACK (1.0 / 1024)

// The glyphs of one font that are near the point.
typedef struct {
    const rich_text *text;
    const place *em;
    int font;
    nearby_rows near;
    expr row;                      // the counter of the loop over them
    const struct atlas_page *page; // as in their glyph_field, once that is known
} font_search;

// What a search gives.
typedef struct {
    field shape;
    expr bare;  // for a plain fill: 1 less the most ink or art, and then that glyph's record
    expr color; // for a plain fill of icons: the tint, in place of the record's
} search_result;

double least_glyph_scale(const text_style *style)
{
    double least = 1;
    for (int i = 0; i < style->span_count; i++)
        least = fmin(least, style->spans[i].scale);
    return style->tags ? least * RUBY_SCALE : least;
}

static expr over_glyphs(const font_search *search, op code, expr body)
{
    const nearby_rows *near = &search->near;
    expr all = loop_over(code, search->row, near->first, near->count, body);
    return near->step ? loop_over(code, near->step, near->first_step, near->step_count, all) : all;
}

static font *font_of(const font_search *search)
{
    return search->text->grid->face.chain.fonts[search->font];
}

static field exact_field(expr distance, expr thickness)
{
    return (field){distance, thickness, constant(distance->graph, 1), .unit_slope = true};
}

// One glyph

static field scaled_field(field inner, expr scale)
{
    inner.distance = mul(inner.distance, scale);
    inner.thickness = inner.thickness ? mul(inner.thickness, scale) : NULL;
    return inner;
}

static field square_field(const glyph_pose *pose)
{
    return exact_field(call(&RECT, pose->point, pose->size, pose->key->graph->zeros[1]),
                       least_of(pose->size));
}

static field mark_field(const glyph_pose *pose)
{
    expr corner = mul(equal(pose->key, MARK_DOT), mul(least_of(pose->size), 0.5));
    return exact_field(call(&RECT, pose->point, pose->size, corner), least_of(pose->size));
}

static field letter_field(font_search *search, const glyph_pose *pose)
{
    const text_style *style = search->text->style;
    bool may_squeeze = style->face.vertical && style->upright > 0;
    expr size = may_squeeze ? pose->size : x_of(pose->size);
    place own = *search->em;
    own.point = own.inset = divide(pose->point, size);
    own.reach = divide(own.reach, least_of(size));
    own.stretch = own.stretch && pose->is_steady
                      ? divide(own.stretch, mul(least_of(size), pose->scale))
                      : NULL;
    own.similar = own.similar && own.stretch && pose->is_rigid && !may_squeeze;
    glyph_needs needs = search->text->grid->needs;
    glyph_field drawn =
        draw_glyph(font_of(search), needs, pose->key, &own, slope_on_screen(own.point));
    search->page = drawn.page;
    field letter = as_field(&own, drawn);
    letter.unit_slope = letter.unit_slope && !may_squeeze;
    return scaled_field(letter, least_of(size));
}

// From the glyph's own field to one in em.
static field posed(field own, const glyph_pose *pose, const place *em)
{
    field glyph = scaled_field(own, pose->scale);
    glyph.unit_slope = glyph.unit_slope && pose->is_rigid && pose->is_steady;
    glyph.lipschitz = pose->is_steady ? glyph.lipschitz : NULL;
    if (!is_filled(em)) {
        // A stroke or a glow shrinks with its character, and stays where the glyph is listed.
        expr shrunk = mul(maximum(em->reach, 0), sub(1, minimum(pose->scale, 1)));
        glyph.distance = add(glyph.distance, em->everywhere ? shrunk->graph->zeros[1] : shrunk);
        if (!glyph.unit_slope)
            glyph.distance = maximum(glyph.distance, pose->gap);
    }
    if (!pose->cut)
        return glyph;
    field cut = exact_field(pose->cut, NULL);
    glyph.distance = maximum(glyph.distance, pose->cut);
    glyph.ink = glyph.ink ? minimum(glyph.ink, field_coverage(em, &cut)) : NULL;
    glyph.art = glyph.art ? mul(glyph.art, field_coverage(em, &cut)) : NULL;
    return glyph;
}

// An icon stands for its square here.
static field glyph_field_of(font_search *search, const glyph_pose *pose)
{
    const text_style *style = search->text->style;
    field own = search->font == style->marks_font   ? mark_field(pose)
                : search->font == style->icons_font ? square_field(pose)
                                                    : letter_field(search, pose);
    return posed(own, pose, search->em);
}

static expr is_shown(const glyph_pose *pose, const place *em)
{
    if (!pose->opacity)
        return constant(pose->key->graph, !em->fainter);
    return em->fainter ? less(add(em->fainter, OPACITY_SLACK), pose->opacity)
                       : less(0, pose->opacity);
}

static expr is_in_sight(const glyph_pose *pose, const place *em)
{
    if (!pose->gap || em->everywhere)
        return constant(pose->key->graph, 1);
    return less(pose->gap, sight_of(em));
}

static expr faded(expr value, const glyph_pose *pose)
{
    return pose->opacity ? mul(value, pose->opacity) : value;
}

// Out of sight, the gap stands in for the distance.
static expr shown_distance(const glyph_pose *pose, expr distance, const place *em)
{
    expr shown = is_shown(pose, em);
    if (!pose->gap)
        return choose(shown, distance, FAR);
    return where(mul(shown, is_in_sight(pose, em)), distance, choose(shown, pose->gap, FAR));
}

// One font

// The distance to the nearest glyph, and its row.
static expr find_nearest(const font_search *search, const glyph_pose *pose, expr distance)
{
    expr body = join2(shown_distance(pose, distance, search->em), search->row);
    return named(over_glyphs(search, OP_LOOP_MIN, body), "nearest");
}

static expr was_found(expr nearest)
{
    return less(x_of(nearest), FAR / 2);
}

// Ink inside a faded glyph or an icon is not solid. So this guard lets a renderer skip only the
// blocks that lie beyond the reach.
static void trust_only_outside(field *drawn, const place *em)
{
    if (!drawn->lipschitz || !em->stretch)
        return;
    expr beyond = maximum(sub(drawn->distance, maximum(em->reach, 0)), 0);
    drawn->guard = nearer_guard(drawn->guard, divide(beyond, mul(drawn->lipschitz, em->stretch)));
}

static field found_shape(const font_search *search, const glyph_pose *pose, const field *glyph,
                         expr distance)
{
    field drawn = {.distance = distance,
                   .lipschitz = glyph->lipschitz,
                   .guard = search->em->guard,
                   .unit_slope = glyph->unit_slope};
    if (pose->opacity || search->font == search->text->style->icons_font)
        trust_only_outside(&drawn, search->em);
    return drawn;
}

// A renderer may then work the loop out glyph by glyph, unless it hangs on another such loop.
static void offer_loop(const font_search *search, glyph_loop offered)
{
    offered.grid = search->text->grid;
    offered.font = search->font;
    if (!search->em->fainter && !is_constant(search->near.count, 1))
        glyph_loop_offer(offered, search->em);
}

static void offer_fill(const font_search *search, expr loop, const glyph_pose *pose,
                       const field *glyph)
{
    const place *em = search->em;
    glyph_loop offered = {loop};
    if (glyph->unit_slope && !glyph->ink && em->similar && em->options->view == VIEW_FLAT_SQUARE) {
        offered.page = search->page;
        offered.pose = join2(pose->origin, pose->axis);
        offered.opacity = faded(constant(loop->graph, 1), pose);
        offered.cut_at = pose->cut ? search->text->style->reach : INFINITY;
    }
    offer_loop(search, offered);
}

static search_result filled_glyphs(font_search *search)
{
    const place *em = search->em;
    glyph_pose pose = pose_of(search->text, search->row, em);
    field glyph = glyph_field_of(search, &pose);
    expr nearest = over_glyphs(search, OP_LOOP_MIN, shown_distance(&pose, glyph.distance, em));
    search_result all = {found_shape(search, &pose, &glyph, named(nearest, "nearest"))};

    expr matters = mul(is_shown(&pose, em), is_in_sight(&pose, em));
    expr ink = named(where(matters, faded(field_coverage(em, &glyph), &pose), 0), "inked");
    expr art = glyph.art ? where(matters, faded(glyph.art, &pose), ink->graph->zeros[4]) : NULL;
    expr bare = sub(1, art ? maximum(ink, w_of(art)) : ink);
    expr body = has_tints(search->text->style) ? join2(bare, pose.record) : bare;
    all.bare = named(over_glyphs(search, OP_LOOP_MIN, body), "bare");
    offer_fill(search, all.bare, &pose, &glyph);
    all.shape.ink_follows = !glyph.ink;
    // A font's own ink adds up, so that glyphs which touch show no seam.
    all.shape.ink =
        saturate(glyph.ink ? over_glyphs(search, OP_LOOP_SUM, ink) : sub(1, x_of(all.bare)));
    if (art)
        all.shape.art = named(over_glyphs(search, OP_LOOP_OVER, art), "art");
    return all;
}

// Gives a shape the thickness and the opacity of the glyph that was found.
static void take_from_nearest(field *drawn, expr found, const glyph_pose *pose, expr thickness)
{
    drawn->thickness = thickness ? choose(found, hold(thickness), 0) : NULL;
    drawn->opacity = pose->opacity ? choose(found, hold(pose->opacity), 1) : NULL;
}

static search_result nearest_glyph(font_search *search)
{
    glyph_pose pose = pose_of(search->text, search->row, search->em);
    field glyph = glyph_field_of(search, &pose);
    expr nearest = find_nearest(search, &pose, glyph.distance);
    offer_loop(search, (glyph_loop){nearest});
    field drawn = found_shape(search, &pose, &glyph, x_of(nearest));
    pose = pose_of(search->text, y_of(nearest), search->em);
    take_from_nearest(&drawn, was_found(nearest), &pose, glyph_field_of(search, &pose).thickness);
    return (search_result){drawn};
}

// Icons. A layer is too long to put inside the loop, which only finds the nearest square.

static const icon_set *icons_of(const font_search *search)
{
    return font_of(search)->data;
}

static place inside_icon(const font_search *search, const glyph_pose *pose)
{
    place inner = *search->em;
    inner.point = inner.inset = named(mul(divide(pose->point, x_of(pose->size)), 2), "in_icon");
    inner.reach = mul(inner.reach, 2 / least_glyph_scale(search->text->style));
    inner.stretch = inner.guard = inner.fainter = NULL;
    inner.similar = false;
    return inner;
}

static expr by_key(const font_search *search, expr key, int icon, expr value, expr others)
{
    return icons_of(search)->count == 1 ? value : where(equal(key, icon), value, others);
}

// The distance to the nearest icon's square and its row, leaving out the row `passed` unless that
// is NULL. Also gives the shape of the squares.
static expr find_square(font_search *search, expr passed, field *squares)
{
    glyph_pose pose = pose_of(search->text, search->row, search->em);
    field square = glyph_field_of(search, &pose);
    expr distance =
        passed ? choose(equal(search->row, passed), FAR, square.distance) : square.distance;
    expr body = join2(hold(shown_distance(&pose, distance, search->em)), search->row);
    expr nearest = named(over_glyphs(search, OP_LOOP_MIN, body), "icon");
    *squares = found_shape(search, &pose, &square, x_of(nearest));
    return nearest;
}

static search_result filled_icons(font_search *search)
{
    const place *em = search->em;
    search_result all = {0};
    expr nearest = find_square(search, NULL, &all.shape), none = nearest->graph->zeros[4];
    offer_loop(search, (glyph_loop){nearest});
    glyph_pose pose = pose_of(search->text, y_of(nearest), em);
    place inner = inside_icon(search, &pose);
    expr art = none;
    for (int i = 0; i < icons_of(search)->count; i++)
        art = by_key(search, pose.key, i, layer_color(icons_of(search)->layers[i], &inner, NULL),
                     art);
    field square = glyph_field_of(search, &pose);
    art = named(art, "art");
    expr ink = faded(minimum(saturate(w_of(art)), field_coverage(em, &square)), &pose);
    expr straight = join2(swizzle(call(&UNPREMULTIPLY, art), "rgb"), ink);
    expr is_near = less(x_of(nearest), sight_of(em));
    // A shader prints the layers once. The CPU would pay to merge all four numbers at every pixel.
    if (!em->options->probes)
        straight = named(where(is_near, straight, none), "icon_color");
    all.shape.ink = em->options->probes ? where(is_near, ink, 0) : w_of(straight);
    all.shape.ink_follows = true;
    tint of_span = tint_of(search->text, pose.record, em);
    expr alpha = where(all.shape.ink, tint_alpha(of_span), 1);
    all.color = mul(join2(swizzle(straight, "rgb"), 1), alpha);
    return all;
}

// The silhouette of the icon that was found, cut to its square.
static field icon_silhouette(const font_search *search, expr nearest)
{
    const place *em = search->em;
    glyph_pose pose = pose_of(search->text, y_of(nearest), em);
    place inner = inside_icon(search, &pose);
    field all = square_field(&pose);
    expr distance = constant(nearest->graph, FAR);
    for (int i = 0; i < icons_of(search)->count; i++) {
        field own = compile_silhouette(icons_of(search)->layers[i], &inner);
        field shared = field_shared(&all, &own);
        all.lipschitz = shared.lipschitz;
        all.unit_slope = shared.unit_slope;
        distance = by_key(search, pose.key, i, own.distance, distance);
    }
    all.distance = maximum(all.distance, mul(distance, mul(x_of(pose.size), 0.5)));
    all = posed(all, &pose, em);
    expr is_near = em->everywhere ? was_found(nearest) : less(x_of(nearest), sight_of(em));
    all.distance = named(where(is_near, all.distance, x_of(nearest)), "silhouette");
    take_from_nearest(&all, was_found(nearest), &pose, all.thickness);
    return all;
}

// Between two icons, the nearer silhouette may be that of the further square.
static search_result nearest_icon(font_search *search)
{
    field squares, others;
    expr first = find_square(search, NULL, &squares);
    field a = icon_silhouette(search, first);
    field b = icon_silhouette(search, find_square(search, y_of(first), &others));
    field both = field_union(&a, &b);
    both.guard = squares.guard;
    return (search_result){both};
}

// All fonts

static search_result search_font(const grid_lookup *lookup, int font_index, const place *em)
{
    font_search search = {lookup->rich, em, font_index, rows_needed(lookup, font_index, em),
                          loop_counter(em->point->graph, "glyph")};
    bool are_icons = font_index == lookup->rich->style->icons_font;
    search_result all = is_filled(em) ? (are_icons ? filled_icons : filled_glyphs)(&search)
                                      : (are_icons ? nearest_icon : nearest_glyph)(&search);
    guard_by_list(&all.shape, lookup, &search.near, em);
    return all;
}

// Adds the colours to a plain fill. `letters` has the `bare` of all fonts but the icons'.
static tint fill_tint(const rich_text *text, const search_result *letters,
                      const search_result *icons, const place *em)
{
    tint of_letter = {0}, of_icon = {0};
    expr letter_ink = em->point->graph->zeros[1];
    if (letters->bare) {
        letter_ink = letters->shape.ink;
        of_letter = tint_of(text, y_of(letters->bare), em);
        expr shows = letters->shape.art ? sub(1, x_of(letters->bare)) : letter_ink;
        of_letter.applies = where(shows, of_letter.applies, 0);
    }
    if (icons->color)
        of_icon = (tint){less(letter_ink, icons->shape.ink), icons->color};
    return tint_over(of_letter, of_icon);
}

static field join_fonts(const place *em, field so_far, field next)
{
    return so_far.distance ? join_fields(em, so_far, next) : next;
}

field rich_field(const grid_lookup *lookup, const place *em)
{
    search_result letters = {0}, icons = {0};
    for (int i = 0; i < lookup->grid->face.chain.count; i++) {
        if (!grid_draws(lookup->grid, i))
            continue;
        search_result next = search_font(lookup, i, em);
        if (next.color) {
            icons = next;
            continue;
        }
        letters.shape = join_fonts(em, letters.shape, next.shape);
        letters.bare = letters.bare && next.bare ? choose(less(x_of(next.bare), x_of(letters.bare)),
                                                          next.bare, letters.bare)
                                                 : next.bare;
    }
    field all = icons.color ? join_fonts(em, letters.shape, icons.shape) : letters.shape;
    if (is_filled(em) && has_tints(lookup->rich->style))
        all.tint = fill_tint(lookup->rich, &letters, &icons, em);
    return all;
}
