#include "gpu/engine.h"

#include "gpu/target.h"
#include "shader/templates.h"

#include <epoxy/gl.h>
#include <stdio.h>
#include <string.h>

engine engine_start(int width, int height)
{
    engine host = {.width = width, .height = height};
    sumi_error error;
    if (!context_create(&host.context, &error) ||
        !context_enter(&host.context, &host.before, &error))
        fail_msg("%s", error.message);
    GLuint array;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    target_prepare(&(gpu_target){0}, width, height, false);
    glViewport(0, 0, width, height);
    return host;
}

unsigned engine_program(const char *fragment)
{
    const char *es_vertex = "#version 300 es\nvoid main() { gl_Position = vec4(gl_VertexID == 1 ? "
                            "3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }";
    bool es = strstr(fragment, "#version 300 es") == fragment;
    sumi_error error;
    GLuint program =
        link_program(es ? es_vertex : template_file("gpu/screen.vert"), fragment, &error);
    if (!program)
        fail_msg("%s", error.message);
    glUseProgram(program);
    return program;
}

sumi_pixels engine_read(const engine *host)
{
    sumi_pixels picture = blank_picture(host->width, host->height);
    for (int y = 0; y < host->height; y++)
        glReadPixels(0, host->height - 1 - y, host->width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     picture.rgba + 4 * (size_t)y * host->width);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return picture;
}

sumi_pixels engine_draw(const engine *host)
{
    glDrawArrays(GL_TRIANGLES, 0, 3);
    sumi_pixels picture = engine_read(host);
    for (size_t i = 0; i < (size_t)host->width * host->height; i++)
        picture.rgba[4 * i + 3] = 255;
    return picture;
}

void engine_stop(engine *host)
{
    context_leave(&host->context, &host->before);
    context_destroy(&host->context);
}

void load_image(const char *file, bool top_first, bool srgb)
{
    sumi_pixels picture;
    assert_true(sumi_pixels_load(file, &picture, NULL));
    glTexImage2D(GL_TEXTURE_2D, 0, srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, picture.width, picture.height,
                 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    for (int y = 0; y < picture.height; y++)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, top_first ? y : picture.height - 1 - y, picture.width,
                        1, GL_RGBA, GL_UNSIGNED_BYTE, pixel_at(&picture, 0, y));
    glGenerateMipmap(GL_TEXTURE_2D);
    sumi_pixels_free(&picture);
}

static void load_table(const char *file, const char *size)
{
    char *rest;
    int width = (int)strtol(size, &rest, 10), height = (int)strtol(rest + strlen(" x"), NULL, 10);
    buffer floats = shell_output("cat %s", file);
    assert_int_equal(floats.size, 16 * (size_t)width * height);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, width, height, 0, GL_RGBA, GL_FLOAT, floats.bytes);
    buffer_free(&floats);
}

void set_texture_unit(unsigned program, const char *name, int unit)
{
    char combined[3][256];
    snprintf(combined[0], sizeof combined[0], "%s", name);
    snprintf(combined[1], sizeof combined[1], "SPIRV_Cross_Combined%ssampler%s", name, name);
    snprintf(combined[2], sizeof combined[2], "SPIRV_Cross_Combined%sSPIRV_Cross_DummySampler",
             name);
    for (int i = 0; i < COUNT_OF(combined); i++)
        glUniform1i(glGetUniformLocation(program, combined[i]), unit);
}

buffer translate_hlsl(const char *file)
{
    return shell_output(
        "glslangValidator -D -V --auto-map-bindings --auto-map-locations -e main %s "
        "-o s.spv >&2 --quiet && spirv-cross s.spv --version 330 --no-420pack-extension",
        file);
}

// From a line of the header, such as "//   sumi_logo: s_logo.png, 64 x 64, RGBA8, nearest".
static bool load_texture(GLuint program, const char *line, int unit, bool hlsl)
{
    char name[96], file[128], rest[128];
    if (sscanf(line, "//   %95[A-Za-z0-9_]: %127[^,], %127[^\n]", name, file, rest) != 3)
        return false;
    GLuint texture;
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    strstr(rest, "RGBA32F") ? load_table(file, rest) : load_image(file, hlsl, false);
    bool nearest = strstr(rest, "nearest");
    int wrap = strstr(rest, "clamped") ? GL_CLAMP_TO_EDGE : GL_REPEAT;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    nearest ? GL_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, nearest ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    set_texture_unit(program, name, unit);
    return true;
}

// The export with its parameters at their defaults, and the call that its header shows.
static void write_fragment(const char *target, const engine *host, double time, double height)
{
    bool hlsl = strcmp(target, "hlsl") == 0;
    const char *vec = hlsl ? "float" : "vec";
    FILE *out = fopen("main.txt", "w");
    assert_non_null(out);
    fputs(hlsl ? "float4 main(float4 at : SV_Position) : SV_Target {\n"
               : "out vec4 result; void main() { vec4 at = gl_FragCoord;\n",
          out);
    fprintf(out, "%s2 uv = at.xy / %s2(%d, %d); float time = %f, now = time, aspect = %f;\n", vec,
            vec, host->width, host->height, time, (double)host->width / host->height);
    fprintf(out,
            "%s3 position = %s3(uv - 0.5, 0), world = position, normal = %s3(0, 0, 1),\n"
            "view_normal = normal, view_position = position - 1.3737387 * normal,\n"
            "object_scale = %s3(1, 1, 1);\n",
            vec, vec, vec, vec);
    fprintf(out, "%s3 metres = %s3(uv.x * aspect, uv.y, 0) * %f;\n", vec, vec, height);
    assert_int_equal(fclose(out), 0);
    shell("{ echo '%s'; sed -E 's|^uniform (.*); // =(.*)|%s const \\1 =\\2;|' s.%s; cat main.txt; "
          "sed -n 's|^//\\(.* color = \\)|\\1|p' s.%s; echo '%s color; }'; } > s.frag",
          hlsl ? "" : "#version 330 core", hlsl ? "static" : "", target, target,
          hlsl ? "return" : "result =");
}

sumi_pixels draw_export(sumi_surface *s, const char *target, int width, int height, double time)
{
    sumi_error error;
    sumi_bundle *bundle = sumi_export(s, &(sumi_export_desc){target, "s", .mesh = "none"}, &error);
    if (!bundle || !sumi_bundle_write(bundle, ".", &error))
        fail_msg("%s", error.message);
    bool hlsl = strcmp(target, "hlsl") == 0;
    engine host = engine_start(width, height);
    double scale = sumi_surface_settings(s).scale[1];
    write_fragment(target, &host, time, scale ? scale : 1);
    buffer fragment = hlsl ? translate_hlsl("s.frag") : shell_output("cat s.frag");
    GLuint program = engine_program(buffer_text(&fragment));

    sumi_file_info code;
    assert_true(sumi_bundle_file(bundle, 0, &code));
    int unit = 0;
    for (const char *line = code.bytes; *line == '/'; line = strchr(line, '\n') + 1)
        unit += load_texture(program, line, unit, hlsl);
    sumi_pixels picture = engine_draw(&host);
    engine_stop(&host);
    buffer_free(&fragment);
    sumi_bundle_destroy(bundle);
    return picture;
}
