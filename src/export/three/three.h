// What the targets for three.js's two renderers share.
#ifndef SUMI_EXPORT_THREE_THREE_H
#define SUMI_EXPORT_THREE_THREE_H

#include "export/web/module.h"

// How to print a surface as GLSL, with the entries and the helpers that both materials call.
manifest_options three_options(const sumi_surface_desc *settings);

// Adds the module NAME.TARGET.js from a template, and its types. `runtime` is as for
// module_set_runtime.
bool three_write_module(const export_job *job, const char *path, const char *const *runtime);

// What both call the inputs, but for the normals.
#define THREE_INPUTS                                                                            \
    [INPUT_TIME] = "sumi_time", [INPUT_TIME_REST] = "sumi_time_rest", [INPUT_NOW] = "sumi_now", \
    [INPUT_ASPECT] = "sumi_aspect", [INPUT_SCALE] = "host_scale", [INPUT_POINT] = "host_uv",    \
    [INPUT_CENTROID_UV] = "host_centroid_uv", [INPUT_POSITION] = "host_position",               \
    [INPUT_WORLD] = "host_world", [INPUT_MAP_UV] = "host_map_uv",                               \
    [INPUT_VERTEX_COLOR] = "host_vertex_color", [INPUT_VIEW_POSITION] = "host_view_position",   \
    [INPUT_VIEW_DX] = "host_view_position * host_stretch"

#define THREE_RUNTIME                                                            \
    "export/three/feed.js", "export/three/looks.js", "export/three/material.js", \
        "export/three/texture.js"

#endif
