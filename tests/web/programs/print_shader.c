// `print_shader FILE WIDTH HEIGHT TIME [NAME VALUE]...` prints all that sumi_shader lists of a flat
// picture in WGSL, as the JSON of a program for ../wgsl_host.js. The values are set after the
// shader has been made.
#include "shader/names.h"
#include "sumi.h"

#include <stdio.h>
#include <stdlib.h>

enum { BIND_GROUP = 2 };

static void put_uniforms(buffer *out, const sumi_shader *shader)
{
    sumi_uniform_info uniform;
    for (int i = 0; sumi_shader_uniform(shader, i, &uniform); i++)
        buffer_print(out, "%s[%.9g, %.9g, %.9g, %.9g]", i ? ", " : "", uniform.value[0],
                     uniform.value[1], uniform.value[2], uniform.value[3]);
}

static void put_textures(buffer *out, const sumi_shader *shader)
{
    sumi_texture_info texture;
    for (int i = 0; sumi_shader_texture(shader, i, &texture); i++) {
        buffer_print(out,
                     "%s{\"width\": %d, \"height\": %d, \"floats\": %d, \"sampled\": %d, "
                     "\"filtered\": %d, \"repeats\": %d, \"levels\": [",
                     i ? ", " : "", texture.width, texture.height,
                     texture.format == SUMI_TEXELS_RGBA32F, texture.sampled, texture.filtered,
                     texture.repeats);
        sumi_texels texels;
        for (int level = 0; sumi_shader_texels(shader, i, level, &texels); level++) {
            buffer_put(out, level ? ", \"" : "\"");
            put_base64(out, texels.bytes, texels.stride * texels.height);
            buffer_put(out, "\"");
        }
        buffer_put(out, "]}");
    }
}

static void print_program(const sumi_shader *shader)
{
    buffer out = {0};
    buffer_print(&out, "{\"group\": %d, \"source\": ", BIND_GROUP);
    put_quoted(&out, sumi_shader_source(shader));
    buffer_put(&out, ", \"uniforms\": [");
    put_uniforms(&out, shader);
    buffer_put(&out, "], \"textures\": [");
    put_textures(&out, shader);
    printf("%s]}\n", buffer_text(&out));
    buffer_free(&out);
}

int main(int argc, char **argv)
{
    if (argc < 5)
        return EXIT_FAILURE;
    sumi_shader_frame frame = {.width = (int)strtol(argv[2], NULL, 10),
                               .height = (int)strtol(argv[3], NULL, 10),
                               .time = strtod(argv[4], NULL)};
    sumi_shader_desc desc = {.dialect = SUMI_DIALECT_WGSL, .flat = true, .bind_group = BIND_GROUP};
    sumi_error error;
    sumi_surface *s = sumi_load(argv[1], NULL, &error);
    sumi_shader *shader = s ? sumi_shader_create(s, &desc, &error) : NULL;
    bool ok = shader;
    for (int i = 5; ok && i + 1 < argc; i += 2)
        ok = sumi_set(s, argv[i], argv[i + 1], &error);
    ok = ok && sumi_shader_update(shader, &frame, &error);
    if (ok)
        print_program(shader);
    else
        fprintf(stderr, "%s\n", error.message);
    sumi_shader_destroy(shader);
    sumi_surface_destroy(s);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
