// What the targets for three.js's two renderers share.
#ifndef SUMI_EXPORT_THREE_THREE_H
#define SUMI_EXPORT_THREE_THREE_H

#include "export/web/module.h"

// How to print a surface as GLSL, with the entries and the helpers that both materials call.
manifest_options three_options(const sumi_surface_desc *settings);

// Adds the module NAME.TARGET.js from a template, and its types. `runtime` is as for
// module_set_runtime.
bool three_write_module(const export_job *job, const char *path, const char *const *runtime);

#define THREE_RUNTIME "export/three/feed.js", "export/three/material.js", "export/three/texture.js"

#endif
