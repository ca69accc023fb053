#include "shader/printer/blend.h"

#include "graph/formula.h"
#include "vocabulary/colors.h"

expr draw_source(const draw *layer, expr group)
{
    return mul(group ? mul(group, layer->color) : layer->color, layer->coverage);
}

expr draw_onto(expr backdrop, const draw *layer, expr group)
{
    if (layer->mode == SUMI_BLEND_OVER && !group && is_constant(w_of(layer->color), 1))
        return mix(backdrop, layer->color, layer->coverage);
    return blend_colors(layer->mode, backdrop, draw_source(layer, group));
}

expr layer_source(const draw *first)
{
    const draw *last = last_of_layer(first);
    if (last == first)
        return draw_source(first, NULL);
    expr backdrop = last->color->graph->zeros[4];
    for (const draw *inner = first + 1; inner < last; inner = last_of_layer(inner) + 1)
        backdrop = blend_colors(last_of_layer(inner)->mode, backdrop, layer_source(inner));
    return draw_source(last, named(backdrop, "group"));
}
