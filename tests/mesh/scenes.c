#include "scenes.h"

sumi_mesh *builtin_mesh(const char *name)
{
    sumi_error error;
    sumi_mesh *mesh = sumi_mesh_builtin(name, &error);
    if (!mesh)
        fail_msg("%s", error.message);
    return mesh;
}

void show_value(sumi_surface *s, sumi_value color)
{
    sumi_add_layer(s, sumi_solid(s, color));
}

void show_signed(sumi_surface *s, sumi_value v)
{
    sumi_value half = sumi_number(s, 0.5);
    show_value(s, sumi_add(s, sumi_mul(s, v, half), half));
}
