// Layers, and painting shapes to make them.
#include "lua/binding.h"

static int build_fill_shape(call *c)
{
    const argument *paint = arg(c, "paint");
    return give_layer(c, paint->layer.id ? sumi_fill_with(c->surface, c->self.shape, paint->layer)
                                         : sumi_fill(c->surface, c->self.shape, paint->value));
}

static int build_stroke(call *c)
{
    const argument *paint = arg(c, "paint");
    sumi_value width = arg(c, "width")->value;
    if (paint->layer.id)
        return give_layer(c, sumi_stroke_with(c->surface, c->self.shape, paint->layer, width));
    return give_layer(c, sumi_stroke(c->surface, c->self.shape, paint->value, width));
}

static int build_glow(call *c)
{
    const argument *paint = arg(c, "paint");
    sumi_value radius = arg(c, "radius")->value;
    if (paint->layer.id)
        return give_layer(c, sumi_glow_with(c->surface, c->self.shape, paint->layer, radius));
    return give_layer(c, sumi_glow(c->surface, c->self.shape, paint->value, radius));
}

const binding PAINT_BINDINGS[] = {
    {":fill", build_fill_shape, &TYPE_LAYER,
     "Paints the inside. Only transforms that come later move the paint.",
     FIELDS({"paint", &TYPE_PAINT}), .self = &TYPE_SHAPE},
    {":stroke", build_stroke, &TYPE_LAYER, "Paints a band centred on the edge.",
     FIELDS({"paint", &TYPE_PAINT}, {"width", &TYPE_NUMBER}), .self = &TYPE_SHAPE},
    {":glow", build_glow, &TYPE_LAYER,
     "Paints the inside, and fades out to `radius` beyond the edge: at distance d the alpha is "
     "(1 - d / radius)².",
     FIELDS({"paint", &TYPE_PAINT}, {"radius", &TYPE_NUMBER}), .self = &TYPE_SHAPE},
    {0},
};

static int build_fill(call *c)
{
    const argument *paint = arg(c, "paint");
    return give_layer(c, paint->layer.id ? paint->layer : sumi_solid(c->surface, paint->value));
}

static int build_group(call *c)
{
    const argument *list = arg(c, "layers");
    sumi_layer *layers = call_alloc(c, (size_t)list->count, sizeof *layers);
    for (int i = 0; i < list->count; i++)
        layers[i] = list->items[i].layer;
    return give_layer(c, sumi_group(c->surface, layers, list->count));
}

static int build_custom(call *c)
{
    sumi_value point = sumi_placeholder(c->surface);
    sumi_value color = call_back(c, "color", point, &TYPE_COLOR).value;
    return give_layer(c, sumi_custom_layer(c->surface, point, color));
}

static int build_image(call *c)
{
    sumi_image_desc desc = {
        .source = arg(c, "source")->source,
        .filter = arg(c, "filter")->integer,
        .wrap = arg(c, "wrap")->integer,
    };
    return give_layer(c, sumi_image(c->surface, &desc));
}

static bool read_sides(call *c, int slot, argument *out)
{
    return lua_type(c->lua, slot) != LUA_TSTRING && TYPE_VALUE.read(c, slot, out);
}

static const field_type TYPE_SIDES = {"a number, { x, y } or { top, right, bottom, left }",
                                      "sumi.Size", read_sides};

static int build_stamp(call *c)
{
    sumi_stamp_desc desc = {
        .source = arg(c, "source")->source,
        .at = arg(c, "at")->value,
        .size = arg(c, "size")->value,
        .filter = arg(c, "filter")->integer,
        .fit = arg(c, "fit")->integer,
        .slice = arg(c, "slice")->value,
        .border = arg(c, "border")->value,
    };
    return give_layer(c, sumi_stamp(c->surface, &desc));
}

static int build_grid(call *c)
{
    sumi_grid_desc desc = {
        .cell = arg(c, "cell")->value,
        .width = arg(c, "width")->value,
        .soft = arg(c, "soft")->value,
        .color = arg(c, "color")->value,
        .space = arg(c, "space")->integer,
    };
    return give_layer(c, sumi_grid(c->surface, &desc));
}

// A colour, or {position, colour}. The colour is in .value, and the position in its one item.
static bool read_stop(call *c, int slot, argument *out)
{
    if (!lua_istable(c->lua, slot) || lua_rawlen(c->lua, slot) != 2)
        return TYPE_COLOR.read(c, slot, out);
    argument *position = call_alloc(c, 1, sizeof *position);
    lua_rawgeti(c->lua, slot, 1);
    lua_rawgeti(c->lua, slot, 2);
    bool is_stop = TYPE_NUMBER.read(c, lua_gettop(c->lua) - 1, position);
    if (is_stop) {
        out->value = call_read(c, -1, &TYPE_COLOR, "what follows a stop's position").value;
        out->items = position;
    }
    lua_pop(c->lua, 2);
    return is_stop;
}

static const field_type TYPE_STOP = {"a colour or { position, colour }",
                                     "sumi.Color|[sumi.Number, sumi.Color]", read_stop};

static int build_gradient(call *c)
{
    const argument *list = arg(c, "stops");
    sumi_stop *stops = call_alloc(c, (size_t)list->count, sizeof *stops);
    for (int i = 0; i < list->count; i++) {
        stops[i].color = list->items[i].value;
        if (list->items[i].items)
            stops[i].position = list->items[i].items->value;
    }
    sumi_gradient_desc desc = {
        .kind = arg(c, "kind")->integer,
        .from = arg(c, "from")->value,
        .to = arg(c, "to")->value,
        .at = arg(c, "at")->value,
        .stops = stops,
        .stop_count = list->count,
    };
    return give_layer(c, sumi_gradient(c->surface, &desc));
}

static int build_opacity(call *c)
{
    return give_layer(c, sumi_opacity(c->surface, c->self.layer, arg(c, "opacity")->value));
}

static int build_tint(call *c)
{
    return give_layer(c, sumi_tint(c->surface, c->self.layer, arg(c, "color")->value));
}

static int build_mask(call *c)
{
    const argument *mask = arg(c, "mask");
    return give_layer(c, mask->layer.id ? sumi_mask_with(c->surface, c->self.layer, mask->layer)
                                        : sumi_mask(c->surface, c->self.layer, mask->shape));
}

static int build_blend(call *c)
{
    return give_layer(c, sumi_blend(c->surface, c->self.layer, arg(c, "mode")->integer));
}

static int build_pixelate(call *c)
{
    return give_layer(c, sumi_pixelate(c->surface, c->self.layer, arg(c, "cell")->value));
}

static int build_color(call *c)
{
    return give_value(c, sumi_layer_color(c->surface, c->self.layer, arg(c, "p")->value));
}

// clang-format off
#define SOURCE {"source", &TYPE_SOURCE, "A PNG, JPEG, TGA, BMP, PSD, GIF or WebP image.", .unnamed = true}
#define FILTER {"filter", &TYPE_CHOICE, "How texels are blended.", "", CHOICES("linear", "nearest")}
// clang-format on

static const field IMAGE[] = {
    SOURCE,
    FILTER,
    {"wrap", &TYPE_CHOICE, "What lies beyond its edges.", "", CHOICES("repeat", "clamp")},
    {0},
};

static const field STAMP[] = {
    SOURCE,
    {"at", &TYPE_VEC2, "Its centre.", "{ 0, 0 }"},
    {"size", &TYPE_SIZE, "Its width and height, or its height alone to keep its proportions."},
    FILTER,
    {"fit", &TYPE_CHOICE, "How it fills a `size` of other proportions.", "",
     CHOICES("stretch", "contain", "cover")},
    {"slice", &TYPE_SIDES,
     "For a nine-slice: how many texels at each side are its frame. The rest stretches.", ""},
    {"border", &TYPE_SIDES,
     "How wide that frame is drawn. If `size` has no room for it, all its sides shrink alike.", ""},
    {0},
};

static const field GRID[] = {
    {"cell", &TYPE_COORDINATES, "The distance between lines: one number, or one for each axis."},
    {"width", &TYPE_NUMBER, "A line's full thickness."},
    {"soft", &TYPE_NUMBER, "The full width of a smoothstep centred on each edge of a line.", "0"},
    {"color", &TYPE_COLOR, "The lines' colour.", "\"white\""},
    {"space", &TYPE_CHOICE,
     "Where the lines lie. Transforms move only the plane's. \"scaled\" is object space times the "
     "object's scale, so that cells keep their size and stay with it.",
     "", CHOICES("plane", "object", "world", "scaled")},
    {0},
};

static const field GRADIENT[] = {
    {"stops", &TYPE_STOP, "Positions run from 0 to 1. Stops without one are spread evenly.",
     .unnamed = true, .list = true},
    {"kind", &TYPE_CHOICE, "Whether it runs along a line, outward, or round.", "",
     CHOICES("linear", "radial", "angular")},
    {"from", &TYPE_SIZE,
     "Where position 0 lies: a point if linear, else a radius or an angle, by default 0.", ""},
    {"to", &TYPE_SIZE,
     "Where position 1 lies: a point, a radius, or an angle, by default one turn on.", ""},
    {"at", &TYPE_VEC2, "The centre of a radial or angular one.", "{ 0, 0 }"},
    {0},
};

const binding LAYER_BINDINGS[] = {
    {"fill", build_fill, &TYPE_LAYER, "Paint everywhere.", FIELDS({"paint", &TYPE_PAINT})},
    {"group", build_group, &TYPE_LAYER, "Layers composited first, and then treated as one.",
     .fields =
         FIELDS({"layers", &TYPE_LAYER, "From the bottom up.", .unnamed = true, .list = true})},
    {"layer", build_custom, &TYPE_LAYER, "A layer of your own.",
     FIELDS({"color", &TYPE_FUNCTION,
             "Gets the point and returns its colour. It runs once, on an expression."})},
    {"image", build_image, &TYPE_LAYER, "An image over the whole UV square.", .fields = IMAGE},
    {"stamp", build_stamp, &TYPE_LAYER, "An image at any place and size.", .fields = STAMP},
    {"grid", build_grid, &TYPE_LAYER, "Lines at whole multiples of `cell`.", .fields = GRID},
    {"gradient", build_gradient, &TYPE_LAYER,
     "Colours mixed premultiplied between stops, and clamped at the ends.", .fields = GRADIENT},
    {":opacity", build_opacity, &TYPE_LAYER, "Multiplies the layer's alpha.",
     FIELDS({"opacity", &TYPE_NUMBER}), .self = &TYPE_LAYER},
    {":tint", build_tint, &TYPE_LAYER, "Multiplies the layer by a colour.",
     FIELDS({"color", &TYPE_COLOR}), .self = &TYPE_LAYER},
    {":mask", build_mask, &TYPE_LAYER, "Keeps what lies inside a shape, or under a layer's alpha.",
     FIELDS({"mask", &TYPE_SHAPE_OR_LAYER}), .self = &TYPE_LAYER},
    {":blend", build_blend, &TYPE_LAYER, "Sets how the layer meets those below, by CSS's formulas.",
     FIELDS({"mode", &TYPE_CHOICE,
             .choices = CHOICES("over", "add", "multiply", "screen", "overlay")}),
     .self = &TYPE_LAYER},
    {":pixelate", build_pixelate, &TYPE_LAYER,
     "Each cell, with a corner at the origin, takes the unfiltered colour at its centre. As cells "
     "shrink from two pixels to one, it fades to the layer as it was.",
     FIELDS({"cell", &TYPE_SIZE}), .self = &TYPE_LAYER},
    {":color", build_color, &TYPE_COLOR,
     "The colour at a point, with straight alpha, filtered for as far as `p` moves across a pixel.",
     FIELDS({"p", &TYPE_VEC2}), .self = &TYPE_LAYER},
    {0},
};
