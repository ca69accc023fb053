// sumi draws on surfaces: describe one once, then render it or export it as a shader.
//
// A surface owns everything that is built on it, and callers hold small handles. A handle of zero
// means "omitted", and so does a zero field of any `_desc` struct: always name the fields. A NULL
// `desc` omits them all.
//
// While a surface is built the first error sticks and later calls pass it on, so check
// sumi_surface_error once at the end. Strings are UTF-8 and are copied. The library has no global
// state: a surface belongs to one thread at a time, and different surfaces need no locking.
//
// Nothing that the library gives you is for free(). An object goes back through its `_destroy`, and
// pixels through sumi_pixels_free; whatever is `const` is borrowed from the object that gave it.
#ifndef SUMI_H
#define SUMI_H

#include "sumi/baking.h"
#include "sumi/data.h"
#include "sumi/decals.h"
#include "sumi/export.h"
#include "sumi/files.h"
#include "sumi/fonts.h"
#include "sumi/gl.h"
#include "sumi/inspect.h"
#include "sumi/layers.h"
#include "sumi/lettering.h"
#include "sumi/materials.h"
#include "sumi/media.h"
#include "sumi/mesh.h"
#include "sumi/motion.h"
#include "sumi/paths.h"
#include "sumi/render.h"
#include "sumi/script.h"
#include "sumi/shader.h"
#include "sumi/shadows.h"
#include "sumi/shapes.h"
#include "sumi/surface.h"
#include "sumi/text.h"
#include "sumi/transforms.h"
#include "sumi/values.h"
#include "sumi/version.h"

#endif
