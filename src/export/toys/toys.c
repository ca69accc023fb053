// Shadertoy and twigl: one piece of ASCII code to paste, since neither keeps a texture of ours.
#include "export/target.h"
#include "export/values.h"

// Direct3D, which browsers use on Windows, has 4096 registers for all of a shader's constants.
enum { MOST_IMAGES = 4, PORTABLE_ROW_COUNT = 4096 };

#define OWN_WORDS "sumi_canvas sumi_uv sumi_fit sumi_premultiplied"

typedef struct {
    const char *name, *template, *reserved;
    const char *time, *now;
    bool has_channels, has_wall_clock;
} site;

static const site SHADERTOY = {
    .name = "Shadertoy",
    .template = "export/toys/shadertoy.glsl",
    .reserved = SHADER_WORDS
    " mainImage fragColor fragCoord iResolution iTime iTimeDelta iFrame iFrameRate iDate iMouse "
    "iSampleRate iChannel0 iChannel1 iChannel2 iChannel3 iChannelTime iChannelResolution iCh0 iCh1 "
    "iCh2 iCh3 st_assert shadertoy_out_color HW_PERFORMANCE " OWN_WORDS,
    .time = "iTime",
    .now = "iDate.w",
    .has_channels = true,
    .has_wall_clock = true,
};

static const site TWIGL = {
    .name = "twigl",
    .template = "export/toys/twigl.glsl",
    .reserved = SHADER_WORDS " resolution time mouse frame backbuffer outColor " OWN_WORDS,
    .time = "time",
    .now = "mod(time, 86400.0)",
};

static const char *file_of(const shader_texture *texture)
{
    const image *picture = texture->picture;
    return picture->path ? picture->path : picture->name ? picture->name : texture->word.text;
}

static bool check_images(const export_job *job, const site *to)
{
    const shader *printed = &job->manifest->shader;
    for (int i = 0, images = 0; i < printed->textures.count; i++) {
        const shader_texture *texture = &printed->textures.items[i];
        if (texture->picture && !to->has_channels)
            return fail_as(job->error, SUMI_ERROR_UNSUPPORTED,
                           "%s has no textures, so it cannot show the image '%s'", to->name,
                           file_of(texture));
        if (texture->picture && images++ == MOST_IMAGES)
            return fail_as(job->error, SUMI_ERROR_UNSUPPORTED,
                           "%s has only %d channels, and none is left for the image '%s'", to->name,
                           MOST_IMAGES, file_of(texture));
    }
    return true;
}

// The site filters a channel as it is, so only a premultiplied copy keeps soft edges clean.
static bool add_image(const export_job *job, const site *to, const shader_texture *texture)
{
    return export_texture(job, texture) &&
           export_note(job, "%s keeps no image of yours: for '%s', put %s_%s.png in %s (%s, %s)",
                       to->name, file_of(texture), job->name, texture->word.text,
                       texture->name.text, is_filtered(texture) ? "mipmap" : "nearest",
                       texture->flags & SAMPLE_CLAMP ? "clamp" : "repeat");
}

static bool note_limits(const export_job *job, const site *to)
{
    int rows = job->manifest->shader.fixed->rows.count;
    if (rows > PORTABLE_ROW_COUNT &&
        !export_note(job,
                     "the code holds %d rows of data, and browsers on Windows may refuse more "
                     "than %d",
                     rows, PORTABLE_ROW_COUNT))
        return false;
    return to->has_wall_clock || !manifest_reads(job->manifest, INPUT_NOW) ||
           export_note(job, "%s has no wall clock, so `now` starts at 0", to->name);
}

static void describe_call(const export_job *job, const site *to)
{
    const char *loop = dict_text(job->values, "loop");
    if (*loop)
        dict_print(job->values, "time", "mod(%s, %s)", to->time, loop);
    else
        dict_set(job->values, "time", to->time);
    const char *inputs[HOST_INPUT_COUNT] = {
        [INPUT_POINT] = "sumi_uv",
        [INPUT_TIME] = dict_text(job->values, "time"),
        [INPUT_NOW] = to->now,
        [INPUT_ASPECT] = "sumi_canvas.x / sumi_canvas.y",
        [INPUT_SCALE] = dict_text(job->values, "scale"),
        [INPUT_PIXEL_SIZE] = "vec2(2.0 / sumi_canvas.y)",
    };
    describe_calls(job->values, job->manifest, inputs);
}

static bool write_toy(const export_job *job)
{
    const site *to = job->target->variant;
    const shader *printed = &job->manifest->shader;
    describe_call(job, to);
    bool done = check_images(job, to) && export_template(job, to->template, "%s.glsl", job->name);
    for (int i = 0; done && i < printed->textures.count; i++)
        done =
            !printed->textures.items[i].picture || add_image(job, to, &printed->textures.items[i]);
    return done && note_limits(job, to);
}

static void configure_toy(const export_target *self, const sumi_surface_desc *settings,
                          manifest_options *options)
{
    (void)settings;
    dialect language = DIALECT_GLSL;
    language.naming.reserved = ((const site *)self->variant)->reserved;
    language.uniform = "const {{type}} {{name}} = {{value}};";
    language.texture = NULL;
    language.image_stem = "iChannel";
    language.sample = "{{^data}}sumi_premultiplied({{/data}}textureGrad({{name}}, {{uv}}, {{dx}}, "
                      "{{dy}}){{^data}}){{/data}}";
    language.sample_helper =
        "// Leaves a premultiplied colour as it is, and makes do with one that is not.\n"
        "vec4 sumi_premultiplied(vec4 texel)\n{\n    return min(texel, texel.a);\n}\n";
    options->shader = (shader_options){.dialect = language,
                                       .compile = {.view = VIEW_FLAT_SQUARE, .no_textures = true},
                                       .entries = 1U << ENTRY_SURFACE,
                                       .arrays = true,
                                       .ascii = true};
}

const export_target SHADERTOY_TARGET = {.name = "shadertoy",
                                        .variant = &SHADERTOY,
                                        .configure = configure_toy,
                                        .write = write_toy,
                                        .flat = true};
const export_target TWIGL_TARGET = {.name = "twigl",
                                    .variant = &TWIGL,
                                    .configure = configure_toy,
                                    .write = write_toy,
                                    .flat = true};
