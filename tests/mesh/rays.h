// A slow ray tracer that shares nothing with the rasteriser.
#ifndef SUMI_TESTS_MESH_RAYS_H
#define SUMI_TESTS_MESH_RAYS_H

#include "mesh/mesh.h"
#include "support/test.h"

typedef struct {
    vector from, along;
} ray;

// Through a point of the picture, in pixels from its top left. The camera's distance must be set.
ray camera_ray(const sumi_mesh *mesh, sumi_camera camera, const sumi_pixels *picture, double x,
               double y);

typedef struct {
    int triangle;  // -1 for a miss
    double margin; // the least of its corners' weights
    vector position, normal, uv;
} hit;

hit trace(const sumi_mesh *mesh, ray r);

#endif
