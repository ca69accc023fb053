#include "host/public.h"

#include "host/source.h"
#include "mesh/slots.h"
#include "surface/request.h"

#include <stdlib.h>

static void set_frame(sumi_shader *self, const sumi_shader_frame *frame)
{
    const manifest *m = self->manifest;
    double width = self->width ? self->width : self->flat ? frame->width : 1;
    double height = self->height ? self->height : self->flat ? frame->height : 1;
    double aspect = m->aspect > 0 ? m->aspect : width / height;
    double(*values)[4] = self->inputs.of;
    double time = surface_time(m->surface, frame->time);
    values[INPUT_TIME][0] = (float)time;
    values[INPUT_TIME_REST][0] = time_rest(time);
    values[INPUT_NOW][0] = (float)time_of_day(frame->now);
    values[INPUT_ASPECT][0] = aspect;
    values[INPUT_PIXEL_SIZE][0] = 2 * aspect / width;
    values[INPUT_PIXEL_SIZE][1] = 2 / height;
    for (int i = 0; i < 3; i++)
        values[INPUT_SCALE][i] = frame->scale[i] ? frame->scale[i] : 1;
}

static bool work_out_frame(sumi_shader *self)
{
    return !self->frame_vectors ||
           shader_frame_vectors(&self->manifest->shader, &self->inputs, self->frame_vectors);
}

// An input that follows only from a size which never changes is a constant.
static void write_sources(sumi_shader *self, const sumi_shader_desc *desc)
{
    const double *constants[INPUT_POINT] = {0};
    for (input i = 0; i < INPUT_POINT; i++) {
        if (self->width && (i == INPUT_ASPECT || i == INPUT_PIXEL_SIZE))
            constants[i] = self->inputs.of[i];
        else if (manifest_reads(self->manifest, i))
            self->input_uniforms[self->input_uniform_count++] = i;
    }
    put_source(&self->source, self->manifest, desc, constants);
    if (desc->flat_varyings)
        put_vertex_source(&self->vertex_source, self->manifest, constants);
}

static bool build(sumi_shader *self, sumi_surface *s, const sumi_shader_desc *desc,
                  const compile_options *request, sumi_error *error)
{
    view_kind view = request->view;
    if (desc->dialect < SUMI_DIALECT_GLSL || desc->dialect > SUMI_DIALECT_WGSL)
        return fail(error, "there is no dialect numbered %d", (int)desc->dialect);
    if (desc->flat_varyings < 0)
        return fail(error, "flat_varyings cannot be negative, as %d is", desc->flat_varyings);
    if (desc->flat_varyings && !is_glsl(desc->dialect))
        return fail_as(error, SUMI_ERROR_UNSUPPORTED, "flat_varyings needs a dialect of GLSL");
    if (desc->bind_group < 0)
        return fail(error, "bind_group cannot be negative, as %d is", desc->bind_group);
    manifest_options options = {.shader = source_options(desc, view, s->parameters.count),
                                .layout = LAYOUT_BY_LIBRARY};
    options.shader.compile.mesh = view == VIEW_MESH ? desc->mesh : NULL;
    options.shader.compile.shown = request->shown;
    options.shader.compile.brightest = request->brightest;
    self->manifest = manifest_create(s, &options, error);
    if (!self->manifest)
        return false;
    self->flat = view != VIEW_MESH;
    if (self->flat && desc->width > 0 && desc->height > 0) {
        self->width = desc->width;
        self->height = desc->height;
    }
    set_frame(self, &(sumi_shader_frame){.width = 1, .height = 1});
    write_sources(self, desc);
    bool ok = !self->source.failed && !self->vertex_source.failed;
    int vector_count = self->manifest->shader.frame.vector_count;
    if (ok && vector_count && !desc->flat_varyings) {
        self->frame_vectors = calloc(vector_count, sizeof(double[4]));
        ok = self->frame_vectors && work_out_frame(self);
    }
    return ok || fail_memory(error);
}

sumi_shader *public_shader_create(sumi_surface *s, const sumi_shader_desc *desc,
                                  const compile_options *request, sumi_error *error)
{
    sumi_shader *self = calloc(1, sizeof *self);
    if (self ? build(self, s, desc, request, error) : fail_memory(error))
        return self;
    sumi_shader_destroy(self);
    return NULL;
}

view_kind public_view(const sumi_surface *s, bool flat)
{
    if (!flat)
        return VIEW_MESH;
    // A surface with no aspect of its own takes the rectangle's, so its pixels are square.
    return s->settings.aspect > 0 ? VIEW_FLAT : VIEW_FLAT_SQUARE;
}

sumi_shader *sumi_shader_create(sumi_surface *s, const sumi_shader_desc *desc, sumi_error *error)
{
    static const sumi_shader_desc defaults = {0};
    desc = desc ? desc : &defaults;
    if (!check_surface(s, error))
        return NULL;
    return public_shader_create(s, desc, &(compile_options){public_view(s, desc->flat)}, error);
}

void sumi_shader_destroy(sumi_shader *self)
{
    if (!self)
        return;
    change_log_free(&self->changes);
    free(self->frame_vectors);
    buffer_free(&self->source);
    buffer_free(&self->vertex_source);
    manifest_destroy(self->manifest);
    free(self);
}

const char *sumi_shader_source(const sumi_shader *self)
{
    return self ? buffer_text(&self->source) : NULL;
}

const char *sumi_shader_vertex_source(const sumi_shader *self)
{
    return self && self->vertex_source.size ? buffer_text(&self->vertex_source) : NULL;
}

sumi_shader_info sumi_shader_describe(const sumi_shader *self)
{
    if (!self)
        return (sumi_shader_info){0};
    const manifest *m = self->manifest;
    return (sumi_shader_info){.opaque = m->shader.opaque,
                              .animated = manifest_is_animated(m),
                              .reads_uv = manifest_reads(m, INPUT_POINT),
                              .reads_map_uv = manifest_reads(m, INPUT_MAP_UV),
                              .reads_vertex_color = manifest_reads(m, INPUT_VERTEX_COLOR),
                              .look_count = look_count(&m->looks),
                              .map_count =
                                  m->looks.mesh ? BLANK_MAPS + m->looks.mesh->textures.count : 0};
}

bool sumi_shader_range_at(const sumi_shader *self, int index, sumi_shader_range *range)
{
    const look_list *looks = self ? &self->manifest->looks : NULL;
    if (!looks || !looks->mesh || !range || index < 0 || index >= looks->mesh->sections.count)
        return false;
    const mesh_section *section = &looks->mesh->sections.items[index];
    int look = looks->of_section[index];
    *range = (sumi_shader_range){section->first, section->count, look,
                                 manifest_is_opaque(self->manifest, look)};
    return true;
}

bool sumi_shader_check_mesh(const sumi_shader *self, const sumi_mesh *mesh, sumi_error *error)
{
    return self ? manifest_check_mesh(self->manifest, mesh, error)
                : fail(error, "there is no shader");
}

bool sumi_shader_update(sumi_shader *self, const sumi_shader_frame *frame, sumi_error *error)
{
    static const sumi_shader_frame defaults = {0};
    frame = frame ? frame : &defaults;
    if (!self)
        return fail(error, "the shader is missing");
    self->changes.rectangles.count = 0;
    if (self->flat && !self->width && (frame->width < 1 || frame->height < 1))
        return fail(error, "a flat surface needs the width and height of its rectangle");
    if (!check_times(frame->time, frame->now, error))
        return false;
    set_frame(self, frame);
    return manifest_show_look(self->manifest, frame->look, error) &&
           manifest_refresh(self->manifest, error) &&
           (work_out_frame(self) || fail_memory(error)) &&
           change_log_update(&self->changes, self->manifest, error);
}

static sumi_uniform_info uniform_info(const char *name, const double *values, int width)
{
    sumi_uniform_info info = {.name = name, .width = width};
    for (int i = 0; i < width; i++)
        info.value[i] = (float)values[i];
    return info;
}

bool sumi_shader_uniform(const sumi_shader *self, int index, sumi_uniform_info *info)
{
    if (!self || !info || index < 0)
        return false;
    if (index < self->input_uniform_count) {
        input which = self->input_uniforms[index];
        *info = uniform_info(SOURCE_INPUTS[which], self->inputs.of[which], INPUTS[which].width);
        return true;
    }
    const shader *printed = &self->manifest->shader;
    index -= self->input_uniform_count;
    int vector_count = self->frame_vectors ? printed->frame.vector_count : 0;
    if (self->frame_vectors && index < vector_count) {
        *info = uniform_info(printed->frame.vectors[index].text,
                             self->frame_vectors + 4 * (size_t)index, 4);
        return true;
    }
    index -= vector_count;
    if (index >= printed->uniforms.count)
        return false;
    const parameter *source = printed->uniforms.items[index].source;
    *info =
        uniform_info(printed->uniforms.items[index].name.text, source->value, source->kind->width);
    info->is_slot = source->index >= self->manifest->parameter_count;
    info->parameter = info->is_slot ? NULL : source->name;
    return true;
}

static const shader_texture *texture_at(const sumi_shader *self, int index)
{
    if (!self || index < 0 || index >= self->manifest->shader.textures.count)
        return NULL;
    const shader_texture *texture = &self->manifest->shader.textures.items[index];
    // An image that has been set since the last update has no levels yet.
    bool ready = texture->kind != TEXTURE_SAMPLED || image_prepare(texture->picture, NULL);
    return ready ? texture : NULL;
}

bool sumi_shader_texture(const sumi_shader *self, int index, sumi_texture_info *info)
{
    const shader_texture *texture = texture_at(self, index);
    if (!texture || !info)
        return false;
    texture_level first = shader_texels(texture, 0);
    bool sampled = texture->kind == TEXTURE_SAMPLED;
    *info = (sumi_texture_info){
        .name = texture->name.text,
        .parameter = texture->parameter ? texture->parameter->name : NULL,
        .format = texture->kind == TEXTURE_TABLE ? SUMI_TEXELS_RGBA32F : SUMI_TEXELS_RGBA8,
        .width = first.width,
        .height = first.height,
        .level_count = shader_level_count(texture),
        .sampled = sampled,
        .is_data = texture->picture && texture->picture->is_data,
        .filtered = is_filtered(texture),
        .repeats = sampled && !(texture->flags & SAMPLE_CLAMP),
        .srgb = texture->picture && texture->picture->decoded,
        .map = is_map_slot(texture) ? slot_map_number(self->manifest->looks.mesh, texture->picture)
                                    : 0,
    };
    return true;
}

bool sumi_shader_change(const sumi_shader *self, int index, sumi_texels *texels)
{
    if (!self || !texels || index < 0 || index >= self->changes.rectangles.count)
        return false;
    *texels = self->changes.rectangles.items[index];
    return true;
}

bool sumi_shader_texels(const sumi_shader *self, int texture, int level, sumi_texels *texels)
{
    const shader_texture *found = texture_at(self, texture);
    if (!found || !texels || level < 0 || level >= shader_level_count(found))
        return false;
    *texels = whole_level(self->manifest, texture, level);
    return true;
}
