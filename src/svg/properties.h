// The properties of CSS that decide how an element is drawn.
#ifndef SUMI_SVG_PROPERTIES_H
#define SUMI_SVG_PROPERTIES_H

#include <stdbool.h>

typedef enum {
    // Children inherit these...
    SVG_FILL,
    SVG_FILL_OPACITY,
    SVG_FILL_RULE,
    SVG_STROKE,
    SVG_STROKE_OPACITY,
    SVG_STROKE_WIDTH,
    SVG_STROKE_LINECAP,
    SVG_STROKE_LINEJOIN,
    SVG_STROKE_MITERLIMIT,
    SVG_STROKE_DASHARRAY,
    SVG_STROKE_DASHOFFSET,
    SVG_PAINT_ORDER,
    SVG_COLOR,
    SVG_COLOR_INTERPOLATION,
    SVG_COLOR_INTERPOLATION_FILTERS,
    SVG_CLIP_RULE,
    SVG_VISIBILITY,
    SVG_IMAGE_RENDERING,
    SVG_MARKER_START,
    SVG_MARKER_MID,
    SVG_MARKER_END,
    // ...and not these.
    SVG_FONT_SIZE, // its value as a number is inherited: see scope.h
    SVG_DISPLAY,
    SVG_OPACITY,
    SVG_TRANSFORM,
    SVG_TRANSFORM_ORIGIN,
    SVG_TRANSFORM_BOX,
    SVG_CLIP,
    SVG_CLIP_PATH,
    SVG_OVERFLOW,
    SVG_MASK,
    SVG_MASK_TYPE,
    SVG_FILTER,
    SVG_VECTOR_EFFECT,
    SVG_MIX_BLEND_MODE,
    SVG_ISOLATION,
    SVG_STOP_COLOR,
    SVG_STOP_OPACITY,
    SVG_FLOOD_COLOR,
    SVG_FLOOD_OPACITY,
    SVG_PASSED_OVER, // the name of a property that would change the picture, and is not followed
    SVG_PROPERTY_COUNT,
    SVG_INHERITED_COUNT = SVG_FONT_SIZE,
} svg_property;

typedef struct {
    const char *name, *initial;
    const char *keywords; // if it takes nothing else: in lower case, and parted by spaces
    bool css_only;        // an attribute of that name means nothing
} property_info;

extern const property_info SVG_PROPERTIES[SVG_PROPERTY_COUNT];

int property_named(const char *name); // -1 if there is none

// A trimmed value as it should be kept, or NULL if CSS drops it as no value of that property.
// Keywords are changed to lower case.
const char *property_value(svg_property property, char *value);

#endif
