// What both renderers make of a request for a frame.
#ifndef SUMI_SURFACE_REQUEST_H
#define SUMI_SURFACE_REQUEST_H

#include "sumi/render.h"
#include "surface/draw_list.h"

enum { LAST_UDIM = 9999 };

bool check_times(double time, double now, sumi_error *error);
// `camera` may be NULL.
bool check_view(const double scale[3], const sumi_camera *camera, sumi_error *error);
// The request, which may be NULL, with the surface's own scale and camera where it has none.
sumi_render_desc complete_request(const sumi_surface *s, const sumi_render_desc *desc);
bool check_request(const sumi_surface *s, const sumi_render_desc *desc, const sumi_pixels *target,
                   sumi_error *error);

// How the surface must be compiled for it, but for the mesh.
compile_options options_of_request(const sumi_surface *s, const sumi_render_desc *desc,
                                   const sumi_pixels *target);
// Whether a list that was compiled for one serves the other.
bool is_same_request(const compile_options *a, const compile_options *b);

#endif
