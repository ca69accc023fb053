#include "vocabulary/catalog.h"

#include "vocabulary/colors.h"
#include "vocabulary/edges.h"
#include "vocabulary/joins.h"
#include "vocabulary/lighting.h"
#include "vocabulary/links.h"
#include "vocabulary/moves.h"
#include "vocabulary/relief.h"
#include "vocabulary/shapes.h"
#include "vocabulary/texels.h"

const catalog_entry CATALOG[] = {
    {&CIRCLE, KERNEL_SHAPE, {1}},
    {&ELLIPSE, KERNEL_SHAPE, {1}},
    {&RECT, KERNEL_SHAPE, {1}},
    {&UNEVEN_RECT, KERNEL_SHAPE, {1}},
    {&RHOMBUS, KERNEL_SHAPE, {1}},
    {&RING, KERNEL_SHAPE, {1}},
    // Without a kernel, the sines of an arc's ends are taken once a frame, and in double.
    {&ARC},
    {&BUTT_ARC},
    {&LINE, KERNEL_SHAPE, {1}},
    {&BUTT_LINE, KERNEL_SHAPE, {1}},
    {&ANY_POLYGON},
    {&POLYGON, KERNEL_SHAPE, {1}, 3, 8},
    {&ANY_STAR},
    {&STAR, KERNEL_SHAPE, {1}, 4, 8},
    {&HEART, KERNEL_SHAPE, {1}},
    {&ELLIPSE_HEART, KERNEL_SHAPE, {1}},
    {&SMOOTH_UNION, KERNEL_DISTANCE, {2}},

    {&NEARER, KERNEL_STEP, {2}, .internal = true},
    {&MERGED, KERNEL_STEP, {2}, .internal = true},
    {&ADD_COVERAGE, KERNEL_VALUE, {2}, .internal = true},
    {&ADD_EDGE, KERNEL_VALUE, {2}, .internal = true},
    {&UNITED, KERNEL_VALUE, {1}, .internal = true},
    {&BOX_GAPS[1], KERNEL_DISTANCE, {1}, .internal = true},

    {&LINK_DISTANCE, KERNEL_VALUE, {3}, .internal = true},
    {&LINE_DISTANCE, KERNEL_VALUE, {2}, .internal = true},
    {&LINE_PART, KERNEL_VALUE, {4}, .internal = true},
    {&DISC_GAP, KERNEL_VALUE, {3}, .internal = true},
    {&LINK_CROSSING, KERNEL_VALUE, {4}, .internal = true},
    {&EDGE_LINK, KERNEL_DISTANCE, {4}, .internal = true},
    {&PACKED_LINK, KERNEL_DISTANCE, {5}, .internal = true},
    {&FIRST_WORD, KERNEL_VALUE, {1}, .internal = true},
    {&COLUMN_AND_LINE, KERNEL_VALUE, {1}, .internal = true},
    {&SEGMENT, KERNEL_VALUE, {2}, .internal = true},
    {&GLYPH_SPOT, KERNEL_DISTANCE, {3}, .internal = true},
    {&SHARP_GLYPH, KERNEL_DISTANCE, {3}, .internal = true},
    {&ROUNDED_GLYPH, KERNEL_DISTANCE, {3}, .internal = true},

    {&DOT, KERNEL_DISTANCE, {2}, .internal = true},
    {&ROTATE},
    {&UNBEND},
    {&TILE_CELL},
    {&WEDGE_ANGLE},

    {&COVERAGE, KERNEL_VALUE, {1, 2}},
    {&THIN_COVERAGE, KERNEL_VALUE, {1, 3}},
    {&GLOW, KERNEL_VALUE, {1}},
    {&FOOTPRINT, KERNEL_VALUE, {2}},
    {&SPANS[0], KERNEL_DISTANCE, {2}, .internal = true},
    {&SPANS[1], KERNEL_DISTANCE, {2}, .internal = true},
    {&GRIDS[0][0], KERNEL_PATTERN, {1, 3}},
    {&GRIDS[0][1], KERNEL_PATTERN, {1}},
    {&GRIDS[1][0], KERNEL_VALUE, {3}},
    {&GRIDS[1][1], KERNEL_VALUE, {3}},

    {&LIGHT, KERNEL_VALUE, {3}},
    {&SOFTBOX_LIGHT, KERNEL_VALUE, {3, 6}, .internal = true},
    {&ADD_EMISSION, KERNEL_VALUE, {2}, .internal = true},
    {&BEVEL, KERNEL_VALUE, {3}, .internal = true},
    {&TILT, KERNEL_VALUE, {4}, .internal = true},
    {&TO_TANGENT_SPACE, KERNEL_VALUE, {6}, .internal = true},
    {&UNPREMULTIPLY, KERNEL_VALUE, {1}},
    {&TO_LINEAR, KERNEL_VALUE, {1}, .quick = &QUICK_TO_LINEAR},
    {&TO_SRGB, KERNEL_VALUE, {1}, .quick = &QUICK_TO_SRGB},
    {&FROM_HSV},
    {&BLENDS[SUMI_BLEND_OVER]},
    {&BLENDS[SUMI_BLEND_ADD]},
    {&BLENDS[SUMI_BLEND_MULTIPLY]},
    {&BLENDS[SUMI_BLEND_SCREEN]},
    {&BLENDS[SUMI_BLEND_OVERLAY]},
    {0},
};
