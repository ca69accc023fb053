// What hosts ask of a printed shader. The printing itself is in printer/.
#include "shader/shader.h"

#include "shader/cost/listing.h"
#include "shader/templates.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void free_table(table *rows)
{
    if (rows)
        free(rows->rows.items);
    free(rows);
}

void shader_free(shader *printed)
{
    listing_destroy(printed->listing);
    free_table(printed->fixed);
    free_table(printed->live);
    free(printed->frame.values.items);
    buffer_free(&printed->frame.code);
    free(printed->parameter_names);
    free(printed->uniforms.items);
    free(printed->textures.items);
    buffer_free(&printed->helpers);
    buffer_free(&printed->code);
    *printed = (shader){0};
}

void put_literal(buffer *out, const dialect *language, const double *values, int width)
{
    if (width > 1)
        buffer_print(out, "%s(", language->types[width]);
    for (int i = 0; i < width; i++) {
        put_float(out, values[i]);
        buffer_put(out, i + 1 < width ? ", " : width > 1 ? ")" : "");
    }
}

void shader_put_uniforms(buffer *out, const shader *printed)
{
    const dialect *language = &printed->dialect;
    for (int i = 0; i < printed->uniforms.count; i++) {
        const shader_uniform *uniform = &printed->uniforms.items[i];
        int width = uniform->source->kind->width;
        buffer value = {0};
        put_literal(&value, language, uniform->source->value, width);
        put_template(out, language->uniform, {"type", language->types[width]},
                     {"name", uniform->name.text}, {"value", buffer_text(&value)});
        buffer_put(out, "\n");
        buffers_release(out, &value);
    }
}

identifier array_name(const shader_texture *texture, int first_row)
{
    char ending[24] = "";
    if (first_row > 0)
        snprintf(ending, sizeof ending, "_from_%d", first_row);
    return identifier_join(texture->name.text, ending);
}

static void declare_array(buffer *out, const dialect *language, const shader_texture *texture,
                          int first_row)
{
    buffer rows = {0}, count = {0};
    int left = texture->rows->rows.count - first_row;
    int length = left < ARRAY_ROWS ? left : ARRAY_ROWS;
    for (int i = 0; i < length; i++) {
        const float *v = texture->rows->rows.items[first_row + i].v;
        buffer_put(&rows, i == 0 ? "" : i % 2 ? ", " : ",\n");
        put_literal(&rows, language, (double[]){v[0], v[1], v[2], v[3]}, 4);
    }
    buffer_print(&count, "%d", length);
    identifier name = array_name(texture, first_row);
    put_template(out, language->array, {"name", name.text}, {"count", buffer_text(&count)},
                 {"rows", buffer_text(&rows)});
    buffers_release(out, &rows, &count);
}

static void declare_arrays(buffer *out, const dialect *language, const shader_texture *texture)
{
    for (int first = 0; first < texture->rows->rows.count; first += ARRAY_ROWS) {
        buffer_put(out, first > 0 ? "\n" : "");
        declare_array(out, language, texture, first);
    }
}

static void declare_texture(buffer *out, const dialect *language, const shader_texture *texture,
                            int index)
{
    char binding[16], sampler_binding[16];
    snprintf(binding, sizeof binding, "%d", 1 + 2 * index);
    snprintf(sampler_binding, sizeof sampler_binding, "%d", 2 + 2 * index);
    put_template(out, language->texture, {"name", texture->name.text},
                 {"sampled", mark_if(texture->kind == TEXTURE_SAMPLED)}, {"binding", binding},
                 {"sampler_binding", sampler_binding});
}

void shader_put_textures(buffer *out, const shader *printed)
{
    const dialect *language = &printed->dialect;
    for (int i = 0; i < printed->textures.count; i++) {
        const shader_texture *texture = &printed->textures.items[i];
        if (texture->rows && printed->arrays)
            declare_arrays(out, language, texture);
        else if (language->texture)
            declare_texture(out, language, texture, i);
        else
            continue;
        buffer_put(out, "\n");
    }
}

bool shader_frame_vectors(const shader *printed, const frame_inputs *inputs, double *numbers)
{
    const shader_frame *frame = &printed->frame;
    frame_evaluator values = {inputs};
    bool ok = true;
    for (int i = 0; ok && i < frame->values.count; i++)
        ok = evaluate_in_frame(&values, frame->values.items[i].value,
                               numbers + frame->values.items[i].offset);
    frame_evaluator_free(&values);
    return ok;
}

int shader_level_count(const shader_texture *texture)
{
    return is_filtered(texture) ? texture->picture->level_count : 1;
}

static texture_level table_texels(const shader_texture *texture)
{
    int count = texture->rows->rows.count, line = 1 << table_line_bits(texture->as_bytes);
    int texels_a_row = texture->as_bytes ? 4 : 1;
    return (texture_level){.bytes = (const uint8_t *)texture->rows->rows.items,
                           .width = (count < line ? count : line) * texels_a_row,
                           .height = (count + line - 1) / line,
                           .texel_size = (int)sizeof(table_row) / texels_a_row};
}

texture_level shader_texels(const shader_texture *texture, int level)
{
    if (texture->kind == TEXTURE_TABLE)
        return table_texels(texture);
    const image *picture = texture->picture;
    image_level texels = texture->kind == TEXTURE_RAW ? picture->raw : picture->levels[level];
    return (texture_level){.bytes = (const uint8_t *)texels.texels,
                           .width = texels.width,
                           .height = texels.height,
                           .texel_size = sizeof *texels.texels};
}

void shader_put_slopes(buffer *out, const shader *printed)
{
    const dialect *language = &printed->dialect;
    const uint32_t of_width[] = {[2] = 1U << INPUT_POINT,
                                 [3] = 1U << INPUT_POSITION | 1U << INPUT_NORMAL |
                                       1U << INPUT_WORLD | 1U << INPUT_VIEW_POSITION,
                                 [4] = 1U << INPUT_MAP_UV};
    if (printed->differenced)
        buffer_put(out, "// The slopes of an interpolated value at this very pixel. A plain "
                        "difference is the mean slope over\n"
                        "// two pixels, which is some percent out at a slant; but the value over "
                        "its depth has only one.\n");
    for (int width = 2; width <= 4; width++)
        for (int axis = 0; axis < 2 && printed->differenced & of_width[width]; axis++)
            put_template(out, template_file("shader/slope.glsl"), {"type", language->types[width]},
                         {"name", axis ? language->dy : language->dx},
                         {"difference", axis ? DIALECT_GLSL.dy : DIALECT_GLSL.dx});
}
