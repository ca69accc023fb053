#include "rays.h"

ray camera_ray(const sumi_mesh *mesh, sumi_camera camera, const sumi_pixels *picture, double x,
               double y)
{
    double yaw = camera.yaw * FULL_TURN / 360, pitch = camera.pitch * FULL_TURN / 360;
    vector back = {sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch)};
    vector right = {cos(yaw), 0, -sin(yaw)}, up = vector_cross(back, right);
    double pixel = 2 * tan(20 * FULL_TURN / 360) / picture->height;
    vector across = vector_add(vector_times(right, (x - picture->width / 2.0) * pixel),
                               vector_times(up, (picture->height / 2.0 - y) * pixel));
    vector centre = {mesh->centre[0], mesh->centre[1], mesh->centre[2]};
    return (ray){vector_add(centre, vector_times(back, camera.distance)), vector_sub(across, back)};
}

static hit hit_at(const sumi_mesh *mesh, int triangle, const double weights[3])
{
    hit found = {triangle, fmin(weights[0], fmin(weights[1], weights[2]))};
    for (int k = 0; k < 3; k++) {
        const mesh_vertex *v = &mesh->vertices.items[mesh->triangles.items[triangle].corners[k]];
        found.position =
            vector_add(found.position, vector_times(vector_read(v->position), weights[k]));
        found.normal = vector_add(found.normal, vector_times(vector_read(v->normal), weights[k]));
        found.uv = vector_add(found.uv, vector_times((vector){v->uv[0], v->uv[1]}, weights[k]));
    }
    found.normal = vector_unit(found.normal);
    return found;
}

// Cramer's rule on from + t along = a + u (b - a) + v (c - a).
hit trace(const sumi_mesh *mesh, ray r)
{
    hit found = {.triangle = -1};
    double nearest = INFINITY;
    for (int i = 0; i < mesh->triangles.count; i++) {
        const uint32_t *corners = mesh->triangles.items[i].corners;
        vector a = mesh_position(mesh, corners[0]), offset = vector_sub(r.from, a);
        vector ab = vector_sub(mesh_position(mesh, corners[1]), a);
        vector ac = vector_sub(mesh_position(mesh, corners[2]), a);
        vector normal = vector_cross(ab, ac), turn = vector_cross(offset, r.along);
        double whole = -vector_dot(r.along, normal), t = vector_dot(offset, normal) / whole;
        double u = vector_dot(ac, turn) / whole, v = -vector_dot(ab, turn) / whole;
        if (u >= 0 && v >= 0 && u + v <= 1 && t > 0 && t < nearest) {
            nearest = t;
            found = hit_at(mesh, i, (double[]){1 - u - v, u, v});
        }
    }
    return found;
}
