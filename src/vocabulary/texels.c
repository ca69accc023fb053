#include "vocabulary/texels.h"

#include "graph/formula.h"

FORMULA(bilinear)
{
    static const char *const NAMES[] = {"t00", "t10", "t01", "t11"};
    expr u = x_of(in[1]), v = y_of(in[1]), four[4];
    for (int i = 0; i < 4; i++)
        four[i] = named(fetch_texel(context, add(in[0], vec2(u->graph, i & 1, i >> 1))), NAMES[i]);
    return mix(mix(four[0], four[1], u), mix(four[2], four[3], u), v);
}

const function_def BILINEAR = {"bilinear",
                               "Four texels mixed exactly, which a sampler does not promise.",
                               {{"first", 2}, {"part", 2}},
                               bilinear};
