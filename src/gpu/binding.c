// sumi_gl: a sumi_shader in someone's OpenGL context. It is also the model for other interfaces.
#include "gpu/binding.h"

#include <epoxy/gl.h>
#include <stdlib.h>

static bool build(sumi_gl *gl, sumi_surface *s, const sumi_gl_desc *desc,
                  const compile_options *request, sumi_error *error)
{
    sumi_shader_desc wanted = {.dialect = desc->es ? SUMI_DIALECT_GLSL_ES : SUMI_DIALECT_GLSL,
                               .unlit = desc->unlit,
                               .centroid = desc->centroid,
                               .width = desc->width,
                               .height = desc->height,
                               .mesh = desc->mesh};
    gl->first_unit = desc->first_unit;
    gl->shader = public_shader_create(s, &wanted, request, error);
    if (!gl->shader)
        return false;
    while (sumi_shader_texture(gl->shader, gl->texture_count, &(sumi_texture_info){0}))
        gl->texture_count++;
    gl->map_count = sumi_shader_describe(gl->shader).map_count;
    gl->textures = calloc(gl->texture_count + gl->map_count + 1, sizeof *gl->textures);
    return gl->textures || fail_memory(error);
}

sumi_gl *gl_create(sumi_surface *s, const sumi_gl_desc *desc, const compile_options *request,
                   sumi_error *error)
{
    sumi_gl *gl = calloc(1, sizeof *gl);
    if (gl ? build(gl, s, desc, request, error) : fail_memory(error))
        return gl;
    sumi_gl_destroy(gl);
    return NULL;
}

sumi_gl *sumi_gl_create(sumi_surface *s, const sumi_gl_desc *desc, sumi_error *error)
{
    static const sumi_gl_desc defaults = {0};
    desc = desc ? desc : &defaults;
    return check_surface(s, error)
               ? gl_create(s, desc, &(compile_options){public_view(s, desc->flat)}, error)
               : NULL;
}

void sumi_gl_destroy(sumi_gl *gl)
{
    if (!gl)
        return;
    if (gl->owns_textures)
        glDeleteTextures(gl->texture_count + gl->map_count, gl->textures);
    free(gl->textures);
    sumi_shader_destroy(gl->shader);
    free(gl);
}

void gl_forget_textures(sumi_gl *gl)
{
    gl->owns_textures = false;
}

const char *sumi_gl_source(const sumi_gl *gl)
{
    return gl ? sumi_shader_source(gl->shader) : NULL;
}

const sumi_shader *sumi_gl_shader(const sumi_gl *gl)
{
    return gl ? gl->shader : NULL;
}

static void set_uniforms(const sumi_gl *gl, unsigned program)
{
    sumi_uniform_info uniform;
    for (int i = 0; sumi_shader_uniform(gl->shader, i, &uniform); i++) {
        int location = glGetUniformLocation(program, uniform.name);
        switch (uniform.width) {
        case 1: glUniform1fv(location, 1, uniform.value); break;
        case 2: glUniform2fv(location, 1, uniform.value); break;
        case 3: glUniform3fv(location, 1, uniform.value); break;
        default: glUniform4fv(location, 1, uniform.value); break;
        }
    }
}

static void set_sampling(const sumi_texture_info *texture)
{
    int wrap = texture->repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    texture->filtered ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                    texture->filtered ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
}

// The mipmaps are the CPU's own, since drivers make theirs in different ways.
static void upload(const sumi_texture_info *texture, const sumi_texels *texels)
{
    bool floats = texture->format == SUMI_TEXELS_RGBA32F;
    GLenum type = floats ? GL_FLOAT : GL_UNSIGNED_BYTE;
    GLint format = floats ? GL_RGBA32F : texture->srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8;
    glPixelStorei(GL_UNPACK_ROW_LENGTH, (int)(texels->stride / (floats ? 16 : 4)));
    if (texels->whole)
        glTexImage2D(GL_TEXTURE_2D, texels->level, format, texels->width, texels->height, 0,
                     GL_RGBA, type, texels->bytes);
    else
        glTexSubImage2D(GL_TEXTURE_2D, texels->level, texels->x, texels->y, texels->width,
                        texels->height, GL_RGBA, type, texels->bytes);
}

// Each of a model's maps is uploaded once, when a look first shows it.
static void bind_texture(sumi_gl *gl, int index, const sumi_texture_info *texture)
{
    unsigned *name = &gl->textures[texture->map ? gl->texture_count + texture->map - 1 : index];
    bool is_new = texture->map ? !*name : !gl->uploaded;
    if (!*name)
        glGenTextures(1, name);
    gl->owns_textures = true;
    glActiveTexture(GL_TEXTURE0 + gl->first_unit + index);
    glBindTexture(GL_TEXTURE_2D, *name);
    if (is_new)
        set_sampling(texture);
    sumi_texels texels;
    for (int level = 0; is_new && sumi_shader_texels(gl->shader, index, level, &texels); level++)
        upload(texture, &texels);
    for (int i = 0; !is_new && !texture->map && sumi_shader_change(gl->shader, i, &texels); i++)
        if (texels.texture == index)
            upload(texture, &texels);
}

static bool bind_textures(sumi_gl *gl, unsigned program, sumi_error *error)
{
    int largest;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    sumi_texture_info texture;
    for (int i = 0; sumi_shader_texture(gl->shader, i, &texture); i++) {
        if (texture.width > largest || texture.height > largest)
            return fail_as(error, SUMI_ERROR_LIMIT,
                           "the texture '%s' is %d x %d, and this GPU takes at most %d a side",
                           texture.parameter ? texture.parameter : texture.name, texture.width,
                           texture.height, largest);
        bind_texture(gl, i, &texture);
        glUniform1i(glGetUniformLocation(program, texture.name), gl->first_unit + i);
    }
    return true;
}

bool sumi_gl_apply(sumi_gl *gl, unsigned program, const sumi_gl_frame *frame, sumi_error *error)
{
    if (!gl)
        return fail(error, "the sumi_gl is missing");
    sumi_gl_frame given = frame ? *frame : (sumi_gl_frame){0};
    sumi_shader_frame moment = {.time = given.time,
                                .now = given.now,
                                .width = given.width,
                                .height = given.height,
                                .scale = {given.scale[0], given.scale[1], given.scale[2]},
                                .look = given.look};
    if (!sumi_shader_update(gl->shader, &moment, error))
        return false;
    glUseProgram(program);
    set_uniforms(gl, program);

    int active, row_length;
    glGetIntegerv(GL_ACTIVE_TEXTURE, &active);
    glGetIntegerv(GL_UNPACK_ROW_LENGTH, &row_length);
    gl->uploaded = bind_textures(gl, program, error);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, row_length);
    glActiveTexture(active);
    return gl->uploaded;
}
