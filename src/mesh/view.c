#include "mesh/view.h"

#include "mesh/placement.h"
#include "sumi/surface.h"

#define HALF_VIEW (FULL_TURN * 20 / 360)
#define FIT_MARGIN 1.04 // room left round a fitted mesh

static placement turn_about_y(double turns)
{
    double c = cos(FULL_TURN * fmod(turns, 1)), s = sin(FULL_TURN * fmod(turns, 1));
    return (placement){.axes = {{c, 0, -s}, {0, 1, 0}, {s, 0, c}}};
}

static placement turn_about_x(double turns)
{
    double c = cos(FULL_TURN * fmod(turns, 1)), s = sin(FULL_TURN * fmod(turns, 1));
    return (placement){.axes = {{1, 0, 0}, {0, c, s}, {0, -s, c}}};
}

static void write_matrix(float matrix[16], const placement *by)
{
    for (size_t i = 0; i < 3; i++)
        vector_write(&matrix[4 * i], by->axes[i]);
    vector_write(&matrix[12], by->origin);
    matrix[15] = 1;
}

static void write_normal_matrix(float matrix[9], const placement *by)
{
    placement normals = placement_for_normals(by);
    for (size_t i = 0; i < 3; i++)
        vector_write(&matrix[3 * i], normals.axes[i]);
}

// For a camera within the sphere round the mesh. What it looks at, and the ground beneath it, must
// show however large the mesh is; but a depth buffer is finer, the farther off this plane lies.
static double near_from_inside(double distance, double far)
{
    return fmin(far / 1e3, fmax(distance / 100, far / 1e6));
}

static void write_projection(mesh_view *view, double aspect, double distance, double radius)
{
    double far = distance + 1.01 * radius;
    double near = fmax(distance - 1.01 * radius, near_from_inside(distance, far));
    view->near = (float)near;
    view->far = (float)far;
    view->outside = distance - radius > near;
    view->projection[0] = (float)(1 / (aspect * tan(HALF_VIEW)));
    view->projection[5] = (float)(1 / tan(HALF_VIEW));
    view->projection[10] = (float)((near + far) / (near - far));
    view->projection[11] = -1;
    view->projection[14] = (float)(2 * near * far / (near - far));
}

static double scaled_radius(const sumi_mesh *mesh, vector scale)
{
    vector corner = {mesh->half[0] * scale.x, mesh->half[1] * scale.y, mesh->half[2] * scale.z};
    return fmin(vector_length(corner), mesh->radius * fmax(scale.x, fmax(scale.y, scale.z)));
}

sumi_framing sumi_mesh_framing(const sumi_mesh *mesh, const sumi_surface *s)
{
    if (!mesh)
        return (sumi_framing){0};
    sumi_surface_desc settings = sumi_surface_settings(s);
    sumi_framing out = {.camera = settings.camera ? *settings.camera
                                                  : (sumi_camera){mesh->yaw, mesh->pitch, 0}};
    for (int i = 0; i < 3; i++) {
        out.scale[i] = settings.scale[i] != 0 ? settings.scale[i] : 1;
        out.centre[i] = mesh->centre[i] * out.scale[i];
    }
    out.radius = scaled_radius(mesh, (vector){out.scale[0], out.scale[1], out.scale[2]});
    return out;
}

// The sphere round the mesh fits, so the mesh does however it spins.
static double fitting_distance(double radius, double aspect)
{
    return FIT_MARGIN * radius / sin(atan(tan(HALF_VIEW) * fmin(aspect, 1)));
}

bool view_of_mesh(const sumi_render_desc *desc, int width, int height, mesh_view *view,
                  sumi_error *error)
{
    const sumi_mesh *mesh = desc->mesh;
    sumi_camera camera = desc->camera ? *desc->camera : (sumi_camera){mesh->yaw, mesh->pitch, 0};
    if (!isfinite(desc->spin))
        return fail(error, "the spin must be a finite number");
    *view = (mesh_view){0};
    for (int i = 0; i < 3; i++)
        view->scale[i] = desc->scale[i] != 0 ? (float)desc->scale[i] : 1;

    vector scale = vector_read(view->scale);
    vector centre = {mesh->centre[0] * scale.x, mesh->centre[1] * scale.y,
                     mesh->centre[2] * scale.z};
    double aspect = (double)width / height, radius = scaled_radius(mesh, scale);
    double distance = camera.distance > 0 ? camera.distance : fitting_distance(radius, aspect);

    placement centred = {{{scale.x, 0, 0}, {0, scale.y, 0}, {0, 0, scale.z}},
                         vector_times(centre, -1)};
    placement spun = followed_by(centred, turn_about_y(desc->spin));
    placement seen = followed_by(followed_by(spun, turn_about_y(-camera.yaw / 360)),
                                 turn_about_x(camera.pitch / 360));
    seen.origin.z -= distance;
    spun.origin = vector_add(spun.origin, centre);

    write_matrix(view->model, &spun);
    write_matrix(view->model_view, &seen);
    write_normal_matrix(view->normal_view, &seen);
    write_projection(view, aspect, distance, radius);
    return true;
}
