// sumi_gpu: frames drawn by the rules of mesh/view.h and mesh/bake.h, in a context of our own.
//
// A flat picture takes one pass. A mesh takes two: into samples, and from those into bytes.
#include "base/pixels.h"
#include "gpu/binding.h"
#include "gpu/geometry.h"
#include "gpu/program.h"
#include "gpu/target.h"
#include "mesh/bake.h"
#include "mesh/view.h"
#include "os/gl_context.h"
#include "shader/templates.h"
#include "surface/request.h"

#include <epoxy/gl.h>
#include <stdio.h>
#include <stdlib.h>

struct sumi_gpu {
    sumi_surface *surface;
    gl_context context;
    char name[128];
    GLuint no_vertices;
    gpu_target target;
    gpu_geometry geometry;

    // For one revision of the surface, seen in one way.
    sumi_gl *gl;
    GLuint program, resolver;
    unsigned revision;
    compile_options request;
};

sumi_gpu *sumi_gpu_create(sumi_surface *s, sumi_error *error)
{
    if (!s) {
        check_surface(s, error);
        return NULL;
    }
    sumi_gpu *gpu = calloc(1, sizeof *gpu);
    if (!gpu) {
        fail_memory(error);
        return NULL;
    }
    gl_context before;
    if (!context_create(&gpu->context, error) || !context_enter(&gpu->context, &before, error)) {
        sumi_gpu_destroy(gpu);
        return NULL;
    }
    gpu->surface = s;
    snprintf(gpu->name, sizeof gpu->name, "%s", (const char *)glGetString(GL_RENDERER));
    glGenVertexArrays(1, &gpu->no_vertices);
    context_leave(&gpu->context, &before);
    return gpu;
}

void sumi_gpu_destroy(sumi_gpu *gpu)
{
    if (!gpu)
        return;
    if (gpu->gl)
        gl_forget_textures(gpu->gl); // they go with the context
    sumi_gl_destroy(gpu->gl);
    geometry_free(&gpu->geometry);
    context_destroy(&gpu->context);
    free(gpu);
}

const char *sumi_gpu_name(const sumi_gpu *gpu)
{
    return gpu ? gpu->name : NULL;
}

static GLuint link_templates(const sumi_gpu *gpu, const char *vertex, const char *fragment,
                             sumi_error *error)
{
    sumi_shader_info info = sumi_shader_describe(gpu->gl->shader);
    const mark marks[] = {{"bake", mark_if(gpu->request.unlit)},
                          {"map_uv", mark_if(info.reads_map_uv)},
                          {"vertex_color", mark_if(info.reads_vertex_color)},
                          {"surface", sumi_gl_source(gpu->gl)},
                          {"finish", template_file("gpu/finish.glsl")},
                          {0}};
    buffer texts[2] = {{0}};
    template_fill(&texts[0], template_file(vertex), marks);
    template_fill(&texts[1], template_file(fragment), marks);
    GLuint program = texts[0].failed || texts[1].failed
                         ? fail_memory(error)
                         : link_program(texts[0].bytes, texts[1].bytes, error);
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    return program;
}

static const look_list *looks_of(const sumi_gpu *gpu)
{
    return &gpu->gl->shader->manifest->looks;
}

static bool prepare_programs(sumi_gpu *gpu, const sumi_mesh *mesh, compile_options request,
                             sumi_error *error)
{
    sumi_surface *s = gpu->surface;
    if (gpu->program && gpu->revision == s->revision && is_same_request(&gpu->request, &request) &&
        looks_fit(looks_of(gpu), s, mesh))
        return true;
    sumi_gl_destroy(gpu->gl);
    glDeleteProgram(gpu->program);
    glDeleteProgram(gpu->resolver);
    gpu->program = gpu->resolver = 0;
    gpu->revision = s->revision;
    gpu->request = request;

    gpu->gl = gl_create(s, &(sumi_gl_desc){.unlit = request.unlit, .centroid = true, .mesh = mesh},
                        &request, error);
    if (gpu->gl && request.view != VIEW_MESH) {
        gpu->program = link_templates(gpu, "gpu/screen.vert", "gpu/flat.frag", error);
    } else if (gpu->gl) {
        gpu->resolver = link_templates(gpu, "gpu/screen.vert", "gpu/resolve.frag", error);
        if (gpu->resolver)
            gpu->program = link_templates(gpu, "gpu/mesh.vert", "gpu/mesh.frag", error);
    }
    return gpu->program;
}

static bool prepare_mesh(sumi_gpu *gpu, const sumi_render_desc *desc, const sumi_pixels *picture,
                         sumi_error *error)
{
    mesh_view view;
    sumi_shader_info info = sumi_shader_describe(gpu->gl->shader);
    if (!mesh_check_uvs(desc->mesh, info.reads_uv, desc->bake, error) ||
        !view_of_mesh(desc, picture->width, picture->height, &view, error) ||
        !geometry_prepare(&gpu->geometry, desc, info.reads_map_uv || info.reads_vertex_color,
                          error))
        return false;
    GLuint program = gpu->program;
    glUniformMatrix4fv(glGetUniformLocation(program, "model"), 1, false, view.model);
    glUniformMatrix4fv(glGetUniformLocation(program, "model_view"), 1, false, view.model_view);
    glUniformMatrix3fv(glGetUniformLocation(program, "normal_view"), 1, false, view.normal_view);
    glUniformMatrix4fv(glGetUniformLocation(program, "projection"), 1, false, view.projection);
    return true;
}

typedef struct {
    sumi_gpu *gpu;
    const sumi_render_desc *desc;
    sumi_pixels picture; // with its stride filled in
    uint8_t *drawn;      // for a bake: a byte for each texel
} gpu_frame;

static bool apply_look(const gpu_frame *frame, int look, sumi_error *error)
{
    const sumi_render_desc *desc = frame->desc;
    sumi_gl_frame moment = {desc->time,
                            desc->now,
                            frame->picture.width,
                            frame->picture.height,
                            {desc->scale[0], desc->scale[1], desc->scale[2]},
                            look};
    return sumi_gl_apply(frame->gpu->gl, frame->gpu->program, &moment, error);
}

// The sections go in order, since of two triangles at one depth the earlier wins.
static bool draw_sections(const gpu_frame *frame, sumi_error *error)
{
    const sumi_gpu *gpu = frame->gpu;
    const sumi_mesh *mesh = gpu->geometry.drawn;
    const look_list *looks = looks_of(gpu);
    bool whole = look_count(looks) == 1;
    for (int i = 0; i < (whole ? 1 : mesh->sections.count); i++) {
        const mesh_section *section = &mesh->sections.items[i];
        if (!whole && !apply_look(frame, looks->of_section[i], error))
            return false;
        glUniform1i(glGetUniformLocation(gpu->program, "first_triangle"), section->first);
        geometry_draw(&gpu->geometry, section->first,
                      whole ? mesh->triangles.count : section->count);
    }
    return true;
}

static bool draw_samples(const gpu_frame *frame, gpu_tile tile, sumi_error *error)
{
    const sumi_gpu *gpu = frame->gpu;
    glUseProgram(gpu->program);
    glBindFramebuffer(GL_FRAMEBUFFER, gpu->target.samples);
    glViewport(-tile.x, -tile.y, frame->picture.width, frame->picture.height);
    glEnable(GL_DEPTH_TEST);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    bool drawn = draw_sections(frame, error);
    glDisable(GL_DEPTH_TEST);

    // The surface's textures have these units too, but under another target.
    glUseProgram(gpu->resolver);
    for (int unit = 1; unit >= 0; unit--) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D_MULTISAMPLE,
                      unit ? gpu->target.sample_depths : gpu->target.sample_colors);
        glUniform1i(glGetUniformLocation(gpu->resolver, unit ? "depths" : "colors"), unit);
    }
    return drawn;
}

static void draw_bytes(const gpu_frame *frame, gpu_tile tile, bool as_mask)
{
    const sumi_gpu *gpu = frame->gpu;
    const sumi_pixels *picture = &frame->picture;
    GLuint program = frame->desc->mesh ? gpu->resolver : gpu->program;
    sumi_rgba behind = frame->desc->background;
    glUniform4f(glGetUniformLocation(program, "background"), (float)behind.r, (float)behind.g,
                (float)behind.b, (float)behind.a);
    glUniform4i(glGetUniformLocation(program, "tile"), tile.x, tile.y, tile.width, tile.height);
    glUniform2i(glGetUniformLocation(program, "size"), picture->width, picture->height);
    glUniform1i(glGetUniformLocation(program, "as_mask"), as_mask);
    glBindFramebuffer(GL_FRAMEBUFFER, gpu->target.picture);
    glViewport(0, 0, tile.width, tile.height);
    glBindVertexArray(gpu->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    if (as_mask)
        target_read(tile, frame->drawn, (size_t)picture->width, picture->height, 1);
    else
        target_read(tile, picture->rgba, picture->stride, picture->height, 4);
}

static bool draw_tiles(const gpu_frame *frame, sumi_error *error)
{
    const gpu_target *target = &frame->gpu->target;
    int width = frame->picture.width, height = frame->picture.height;
    for (int y = 0; y < height; y += target->height) {
        for (int x = 0; x < width; x += target->width) {
            gpu_tile tile = {x, y, width - x < target->width ? width - x : target->width,
                             height - y < target->height ? height - y : target->height};
            if (frame->desc->mesh && !draw_samples(frame, tile, error))
                return false;
            draw_bytes(frame, tile, false);
            if (frame->drawn)
                draw_bytes(frame, tile, true);
        }
    }
    return true;
}

static bool draw_frame(const gpu_frame *frame, sumi_error *error)
{
    sumi_gpu *gpu = frame->gpu;
    const sumi_render_desc *desc = frame->desc;
    const sumi_pixels *picture = &frame->picture;
    if (!prepare_programs(gpu, desc->mesh, options_of_request(gpu->surface, desc, picture),
                          error) ||
        !apply_look(frame, 0, error) || (desc->mesh && !prepare_mesh(gpu, desc, picture, error)))
        return false;
    target_prepare(&gpu->target, picture->width, picture->height, desc->mesh);
    if (!draw_tiles(frame, error))
        return false;
    GLenum fault = glGetError();
    if (fault != GL_NO_ERROR) {
        gpu->target.width = 0; // so that the next frame makes it afresh
        return fail_as(error,
                       fault == GL_OUT_OF_MEMORY ? SUMI_ERROR_MEMORY : SUMI_ERROR_UNSUPPORTED,
                       "OpenGL failed to draw the frame (error 0x%x)", fault);
    }
    if (frame->drawn && desc->channel == SUMI_MAP_NORMAL &&
        !bake_smooth_tangents(gpu->surface, desc, &gpu->geometry.layout, picture, error))
        return false;
    return !frame->drawn ||
           bake_pad(desc->mesh, (bake_mapping){0}, picture, 1, frame->drawn, error);
}

bool sumi_gpu_render(sumi_gpu *gpu, const sumi_render_desc *desc, const sumi_pixels *target,
                     sumi_error *error)
{
    if (!gpu)
        return fail(error, "the GPU is missing");
    sumi_render_desc whole = complete_request(gpu->surface, desc);
    desc = &whole;
    if (!check_request(gpu->surface, desc, target, error))
        return false;
    gpu_frame frame = {gpu, desc, *target};
    frame.picture.stride = pixel_stride(target);
    frame.drawn = desc->bake ? malloc((size_t)target->width * target->height) : NULL;
    if (desc->bake && !frame.drawn)
        return fail_memory(error);

    gl_context before;
    bool done = context_enter(&gpu->context, &before, error);
    if (done) {
        done = draw_frame(&frame, error);
        context_leave(&gpu->context, &before);
    }
    free(frame.drawn);
    return done;
}
