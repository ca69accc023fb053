// One tile is drawn upright round the origin, at the size that it has in the plane, and repeated.
#include "svg/patterns.h"

#include "graph/formula.h"
#include "sumi.h"
#include "surface/paint.h"
#include "svg/draw.h"
#include "svg/edges.h"
#include "svg/lengths.h"
#include "svg/silhouette.h"
#include "svg/templates.h"
#include "svg/transforms.h"

static box tile_of(const scope *at, const template_chain *chain, box extent)
{
    static const char *const NAMES[] = {"x", "y", "width", "height"};
    bool in_box = !template_says(chain, "patternUnits", "userSpaceOnUse");
    point whole = in_box ? (point){1, 1} : at->viewport;
    double v[4];
    for (int i = 0; i < 4; i++)
        v[i] = length_from(at, NAMES[i], template_attribute(chain, NAMES[i], false),
                           i % 2 ? whole.y : whole.x, 0);
    affine map = in_box ? onto_box(extent) : IDENTITY;
    return (box){affine_apply(&map, (point){v[0], v[1]}),
                 affine_apply(&map, (point){v[0] + v[2], v[1] + v[3]})};
}

static void map_contents(scope *at, const template_chain *chain, point tile, box extent)
{
    box view;
    if (read_view_box(at, template_attribute(chain, "viewBox", false), &view)) {
        scope_map(at,
                  fit_view(view, tile, template_attribute(chain, "preserveAspectRatio", false)));
        at->viewport = box_sides(view);
    } else if (template_says(chain, "patternContentUnits", "objectBoundingBox")) {
        scope_map(at, affine_scale(box_sides(extent)));
    }
}

typedef struct {
    scope at; // its map takes the tile's middle to the origin
    template_chain chain;
    box extent;
    point size, scale; // of the tile in the pattern's units, and from those to the plane's
} pattern;

// False if it has no tiles.
static bool read_pattern(const svg_paint *paint, pattern *self)
{
    self->at = scope_enter_definition(paint->owner, paint->server);
    self->chain = find_templates(&self->at, "pattern");
    self->extent = paint->extent;
    box tile = tile_of(&self->at, &self->chain, paint->extent);
    scope_transform(&self->at, template_transform(&self->chain, "patternTransform"));
    scope_map(&self->at, affine_move(point_between(tile.low, tile.high, 0.5)));
    self->size = box_sides(tile);
    self->scale = (point){point_length(self->at.map.x_axis), point_length(self->at.map.y_axis)};
    return box_has_area(tile) && affine_invert(&self->at.map, &(affine){0});
}

static point tile_in_plane(const pattern *self)
{
    return (point){self->size.x * self->scale.x, self->size.y * self->scale.y};
}

// Adds to the layers, or with none to the parts.
static void draw_tile(const pattern *self, layer_list *layers, silhouette *parts)
{
    const template_chain *chain = &self->chain;
    int holder = 0;
    while (holder + 1 < chain->count && !chain->nodes[holder]->first_child)
        holder++;
    scope at = scope_enter_definition(&self->at, chain->nodes[holder]);
    outline border = {0};
    at.pass = layers ? PASS_PAINT : PASS_OUTLINE;
    at.layers = layers;
    at.parts = parts;
    at.opacity = 1;
    at.fades = false;
    at.clip = NULL;
    at.context = NULL;
    at.tile = tile_in_plane(self);
    at.map = affine_scale(self->scale);
    scope_map(&at, affine_move(point_times(self->size, -0.5)));
    find_box_edge(&at, (box){{0, 0}, self->size}, &border);
    at.clip = &border;
    map_contents(&at, chain, self->size, self->extent);
    draw_children(&at);
    outline_free(&border);
}

static mean_color mean_of_tile(const pattern *self)
{
    silhouette parts = {0};
    draw_tile(self, NULL, &parts);
    point half = point_times(tile_in_plane(self), 0.5);
    mean_color mean = silhouette_mean(&self->at, &parts, (box){point_times(half, -1), half});
    silhouette_free(&parts);
    return mean;
}

double pattern_alpha(const svg_paint *paint, bool *fades)
{
    pattern self;
    mean_color mean = read_pattern(paint, &self) ? mean_of_tile(&self) : (mean_color){0};
    *fades = mean.fades;
    return mean.color.a;
}

// Tiles under three pixels wide fade to their mean before they can beat with the pixels.
static void compile_faded(const layer *self, const place *at, draws *out)
{
    expr per_tile = divide(local_pixel_span(at), self->values[1]);
    expr fade = named(saturate(sub(mul(per_tile, 3), 1)), "fade");
    int first = out->count;
    compile_layer(self->children[0], at, out);
    draw *tiles = group_draws(at, out, first);
    if (!tiles)
        return;
    tiles->color = mul(tiles->color, sub(1, fade));
    add_draw(at, out, "pattern", mul(paint_from_image(at, self->values[0]), fade), NULL);
    out->items[out->count - 1].mode = SUMI_BLEND_ADD;
    isolate_draws(at, out, first);
}

static sumi_layer faded_far_away(const pattern *self, sumi_layer tiles)
{
    static const layer_kind kind = {"pattern", compile_faded};
    sumi_surface *s = self->at.walk->surface;
    // The mean comes from an outline pass. That pass's notes are not true of the picture, so they
    // are dropped.
    fault_list *notes = &self->at.walk->report.notes;
    int earlier = notes->count;
    mean_color mean = mean_of_tile(self);
    notes->count = earlier;
    if (!mean.plain)
        return tiles;
    graph *g = surface_graph(s);
    const double premultiplied[] = {mean.color.r, mean.color.g, mean.color.b, mean.color.a};
    const layer *inner = layer_argument(s, tiles, "svg: a pattern");
    point tile = tile_in_plane(self);
    return layer_add(
        s, &(layer){&kind,
                    {constant_vector(g, 4, premultiplied), constant(g, fmax(tile.x, tile.y))},
                    .children = &inner,
                    .child_count = 1});
}

sumi_layer pattern_layer(const svg_paint *paint)
{
    pattern self;
    layer_list layers = {0};
    if (read_pattern(paint, &self))
        draw_tile(&self, &layers, NULL);
    sumi_layer tiles = group_of(&self.at, &layers);
    if (!tiles.id)
        return tiles;
    sumi_surface *s = self.at.walk->surface;
    point tile = tile_in_plane(&self);
    tiles = sumi_transform_layer(s, tiles, sumi_tile(s, sumi_vec2(s, tile.x, tile.y)));
    tiles = faded_far_away(&self, tiles);
    scope_map(&self.at, affine_scale((point){1 / self.scale.x, 1 / self.scale.y}));
    tiles = mapped_layer(&self.at, tiles, &self.at.map);
    return tiles.id && paint->color.a < 1 ? sumi_opacity(s, tiles, sumi_number(s, paint->color.a))
                                          : tiles;
}
