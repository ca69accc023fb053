#include "text/em.h"

#include "graph/formula.h"
#include "surface/fields.h"
#include "surface/paint.h"

place place_in_em(const place *at, expr scale)
{
    place em = *at;
    expr per_em = divide(1, maximum(scale, 1e-9));
    em.point = named(mul(at->point, per_em), "in_em");
    em.inset = mul(at->inset, per_em);
    em.reach = mul(at->reach, least_of(per_em));
    em.stretch = at->stretch && is_steady(scale) ? mul(at->stretch, most_of(per_em)) : NULL;
    em.similar = at->similar && em.stretch && scale->width == 1;
    em.narrowed = scale->width > 1;
    return em;
}

// Text that is squeezed further than this loses the faint tails at the corners of its block.
#define MOST_FRINGE_GROWTH 8

field field_from_em(field in_em, expr scale)
{
    field scaled = in_em;
    // A shader takes no slopes after a text's loop, and the CPU must join it to shapes likewise.
    scaled.normal = unknown_normal(scale->graph);
    expr unit = most_of(scale), least = least_of(scale);
    scaled.distance = mul(in_em.distance, unit);
    scaled.thickness = in_em.thickness ? mul(in_em.thickness, unit) : NULL;
    scaled.bounds = bounds_scaled(in_em.bounds, scale);
    if (scale->width > 1) {
        expr steeper = divide(unit, maximum(least, 1e-9));
        scaled.lipschitz = in_em.lipschitz ? mul(in_em.lipschitz, steeper) : NULL;
        scaled.unit_slope = false;
        // A live string may be squeezed without limit, and no shader could skip bounds with an
        // endless fringe.
        if (scaled.bounds.centre)
            scaled.bounds.fringe = mul(in_em.bounds.fringe, minimum(steeper, MOST_FRINGE_GROWTH));
    }
    return field_if(less(0, least), field_shaped_by(scale, scaled));
}
