#include "svg/properties.h"
#include "svg/words.h"

#include <string.h>
#include <strings.h>

#define COLOR_SPACES "auto srgb linearrgb"

const property_info SVG_PROPERTIES[SVG_PROPERTY_COUNT] = {
    [SVG_FILL] = {"fill", "black"},
    [SVG_FILL_OPACITY] = {"fill-opacity", "1"},
    [SVG_FILL_RULE] = {"fill-rule", "nonzero", "nonzero evenodd"},
    [SVG_STROKE] = {"stroke", "none"},
    [SVG_STROKE_OPACITY] = {"stroke-opacity", "1"},
    [SVG_STROKE_WIDTH] = {"stroke-width", "1"},
    [SVG_STROKE_LINECAP] = {"stroke-linecap", "butt", "butt round square"},
    [SVG_STROKE_LINEJOIN] = {"stroke-linejoin", "miter", "miter miter-clip round bevel arcs"},
    [SVG_STROKE_MITERLIMIT] = {"stroke-miterlimit", "4"},
    [SVG_STROKE_DASHARRAY] = {"stroke-dasharray", "none"},
    [SVG_STROKE_DASHOFFSET] = {"stroke-dashoffset", "0"},
    [SVG_PAINT_ORDER] = {"paint-order", "normal"},
    [SVG_COLOR] = {"color", "currentcolor"},
    [SVG_COLOR_INTERPOLATION] = {"color-interpolation", "srgb", COLOR_SPACES},
    [SVG_COLOR_INTERPOLATION_FILTERS] = {"color-interpolation-filters", "linearrgb", COLOR_SPACES},
    [SVG_CLIP_RULE] = {"clip-rule", "nonzero", "nonzero evenodd"},
    [SVG_VISIBILITY] = {"visibility", "visible", "visible hidden collapse"},
    [SVG_IMAGE_RENDERING] = {"image-rendering", "auto",
                             "auto smooth optimizequality optimizespeed pixelated crisp-edges"},
    [SVG_MARKER_START] = {"marker-start", "none"},
    [SVG_MARKER_MID] = {"marker-mid", "none"},
    [SVG_MARKER_END] = {"marker-end", "none"},
    [SVG_FONT_SIZE] = {"font-size", "inherit"},
    [SVG_DISPLAY] = {"display", "inline"},
    [SVG_OPACITY] = {"opacity", "1"},
    [SVG_TRANSFORM] = {"transform", "none"},
    [SVG_TRANSFORM_ORIGIN] = {"transform-origin", "none"},
    [SVG_TRANSFORM_BOX] = {"transform-box", "view-box",
                           "view-box fill-box stroke-box content-box border-box", true},
    [SVG_CLIP] = {"clip", "auto"},
    [SVG_CLIP_PATH] = {"clip-path", "none"},
    [SVG_OVERFLOW] = {"overflow", "visible", "visible auto hidden scroll clip"},
    [SVG_MASK] = {"mask", "none"},
    [SVG_MASK_TYPE] = {"mask-type", "luminance", "luminance alpha"},
    [SVG_FILTER] = {"filter", "none"},
    [SVG_VECTOR_EFFECT] = {"vector-effect", "none"},
    [SVG_MIX_BLEND_MODE] = {"mix-blend-mode", "normal",
                            "normal multiply screen overlay darken lighten color-dodge color-burn "
                            "hard-light soft-light difference exclusion hue saturation color "
                            "luminosity plus-lighter plus-darker",
                            true},
    [SVG_ISOLATION] = {"isolation", "auto", "auto isolate", true},
    [SVG_STOP_COLOR] = {"stop-color", "black"},
    [SVG_STOP_OPACITY] = {"stop-opacity", "1"},
    [SVG_FLOOD_COLOR] = {"flood-color", "black"},
    [SVG_FLOOD_OPACITY] = {"flood-opacity", "1"},
    [SVG_PASSED_OVER] = {"", "none"},
};

int property_named(const char *name)
{
    for (int i = 0; i < SVG_PASSED_OVER; i++)
        if (*name == *SVG_PROPERTIES[i].name && strcmp(name, SVG_PROPERTIES[i].name) == 0)
            return i;
    return -1;
}

const char *property_value(svg_property property, char *value)
{
    const property_info *info = &SVG_PROPERTIES[property];
    bool unset = !strcasecmp(value, "unset") || !strcasecmp(value, "revert");
    if (!strcasecmp(value, "inherit") || (unset && property < SVG_INHERITED_COUNT) ||
        (property == SVG_COLOR && !strcasecmp(value, "currentcolor")))
        return "inherit";
    if (unset || !strcasecmp(value, "initial"))
        return info->initial;
    if (!info->keywords || strstr(value, "var("))
        return !strcasecmp(value, "none") ? "none" : *value ? value : NULL;
    make_lower_case(value);
    return is_one_of(value, info->keywords) ? value : NULL;
}
