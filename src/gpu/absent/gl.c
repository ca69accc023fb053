// What the command needs of sumi/gl.h, in a build that has no OpenGL.
#include "sumi/gl.h"

#include "base/error.h"

static bool refuse(sumi_error *error)
{
    return fail_as(error, SUMI_ERROR_UNSUPPORTED,
                   "this build of sumi has no OpenGL, and so no --gpu; it draws on the CPU");
}

sumi_gpu *sumi_gpu_create(sumi_surface *s, sumi_error *error)
{
    (void)s;
    refuse(error);
    return NULL;
}

void sumi_gpu_destroy(sumi_gpu *gpu)
{
    (void)gpu;
}

bool sumi_gpu_render(sumi_gpu *gpu, const sumi_render_desc *desc, const sumi_pixels *target,
                     sumi_error *error)
{
    (void)gpu, (void)desc, (void)target;
    return refuse(error);
}
