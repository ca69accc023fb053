// The small functions through which the code reads its textures, each in the dialect's way.
#include "base/template.h"
#include "shader/printer/body.h"

#include <stdio.h>

static identifier find_reader(printer *p, reader wanted)
{
    for (int i = 0; i < p->readers.count; i++) {
        const reader *known = &p->readers.items[i];
        if (known->reads == wanted.reads && known->source == wanted.source &&
            known->flags == wanted.flags)
            return known->name;
    }
    static const char *const ENDINGS[OP_COUNT] = {
        [OP_ROW] = "_row", [OP_TEXEL] = "_texel", [OP_SAMPLE] = "_at", [OP_IMAGE_SIZE] = "_size"};
    // Any texture of an image has its size, so one is listed for that only if there is no other.
    identifier word =
        wanted.reads == OP_IMAGE_SIZE ? image_word(wanted.source) : texture_for(p, &wanted).word;
    int number = take_global(p, identifier_join(word.text, ENDINGS[wanted.reads]).text);
    wanted.name = identifier_join(global_name(p, number), "");
    if (!array_push(&p->readers, wanted))
        graph_fail_memory(p->graph);
    return wanted.name;
}

static identifier size_reader_name(printer *p, void *picture)
{
    return find_reader(p, (reader){.reads = OP_IMAGE_SIZE, .source = picture});
}

identifier reader_name(printer *p, expr e)
{
    if (e->op == OP_TEXEL) // which is clamped to the size
        size_reader_name(p, e->target);
    return find_reader(p, (reader){.reads = e->op, .source = e->target, .flags = (int)e->index});
}

typedef struct {
    const dialect *language;
    shader_texture texture;
    body body;
} reader_job;

static void put_statements(reader_job *job, const char *text, const mark *marks)
{
    buffer statements = {0};
    template_fill(&statements, text, marks);
    put_template(&job->body.text, "    {{statements}}\n", {"statements", buffer_text(&statements)});
    buffers_release(&job->body.text, &statements);
}

static void put_result(reader_job *job, const char *read, const mark *marks)
{
    buffer_put(&job->body.text, "    return ");
    template_fill(&job->body.text, read, marks);
    buffer_put(&job->body.text, ";\n");
}

static void put_array_read(reader_job *job, const char *i)
{
    const shader_texture *texture = &job->texture;
    int last = (texture->rows->rows.count - 1) / ARRAY_ROWS * ARRAY_ROWS;
    for (int first = last; first > 0; first -= ARRAY_ROWS) {
        identifier name = array_name(texture, first);
        buffer_print(&job->body.text, "    if (%s >= %d) { return %s[%s - %d]; }\n", i, first,
                     name.text, i, first);
    }
    put_result(job, "{{name}}[{{i}}]", (const mark[]){{"name", texture->name.text}, {"i", i}, {0}});
}

// Its callers keep every read inside the table that it is for.
static void put_row_read(reader_job *job, bool from_array)
{
    const dialect *language = job->language;
    const shader_texture *texture = &job->texture;
    bool live = texture->live;
    identifier row = body_argument(&job->body, NULL, 1, "row");
    identifier i = body_name(&job->body, NULL, "i");
    int count = texture->rows->rows.count, bits = table_line_bits(texture->as_bytes);
    body_line(&job->body, "@ = %(%);", language->int1, i.text, language->int1, row.text);
    if (from_array) {
        put_array_read(job, i.text);
        return;
    }

    char at[320];
    if (!live && count <= 1 << bits)
        snprintf(at, sizeof at, "%s(%s, 0)", language->int2, i.text);
    else
        snprintf(at, sizeof at, "%s(%s & %d, %s >> %d)", language->int2, i.text, (1 << bits) - 1,
                 i.text, bits);
    put_result(
        job, language->row,
        (const mark[]){{"name", texture->name.text}, {"at", at}, {"live", mark_if(live)}, {0}});
}

static void put_texel_read(reader_job *job, const char *size)
{
    const dialect *language = job->language;
    identifier xy = body_argument(&job->body, NULL, 2, "xy");
    identifier at = body_name(&job->body, NULL, "at");
    identifier extent = identifier_join(size, "()");
    body_line(&job->body, "@ = %(min(max(%, %(0.0, 0.0)), % - 1.0));", language->int2, at.text,
              language->int2, xy.text, language->types[2], extent.text);
    put_result(job, language->texel,
               (const mark[]){
                   {"name", job->texture.name.text}, {"at", at.text}, {"size", extent.text}, {0}});
}

static void put_sample_read(reader_job *job, int flags)
{
    const dialect *language = job->language;
    identifier uv = body_argument(&job->body, NULL, 2, "uv");
    identifier dx = body_argument(&job->body, NULL, 2, "uv_dx");
    identifier dy = body_argument(&job->body, NULL, 2, "uv_dy");
    const parameter *source = job->texture.parameter;
    bool replaceable = source && language->sample_parameter;
    put_result(job, replaceable ? language->sample_parameter : language->sample,
               (const mark[]){{"name", job->texture.name.text},
                              {"uv", uv.text},
                              {"dx", dx.text},
                              {"dy", dy.text},
                              {"nearest", mark_if(flags & SAMPLE_NEAREST)},
                              {"clamp", mark_if(flags & SAMPLE_CLAMP)},
                              {"data", mark_if(job->texture.picture->is_data)},
                              {"decoded", mark_if(job->texture.picture->decoded)},
                              {"canvas", mark_if(source && source->canvas)},
                              {"mixed", mark_if(flags != job->texture.flags)},
                              {0}});
}

static void put_reader(printer *p, reader which, buffer *out)
{
    reader_job job = {.language = p->language, .texture = texture_for(p, &which)};
    body_start(&job.body, p);
    if (which.reads == OP_IMAGE_SIZE)
        put_statements(&job, p->language->size,
                       (const mark[]){{"name", job.texture.name.text}, {0}});
    else if (which.reads == OP_SAMPLE)
        put_sample_read(&job, which.flags);
    else if (which.reads == OP_TEXEL)
        put_texel_read(&job, size_reader_name(p, which.source).text);
    else
        put_row_read(&job, p->options->arrays);
    body_finish_into(&job.body, out, which.reads == OP_IMAGE_SIZE ? 2 : 4, which.name.text);
}

static void put_helper(const printer *p, int count, op reads, const char *helper, buffer *out)
{
    bool needed = false;
    for (int i = 0; i < count; i++)
        needed = needed || p->readers.items[i].reads == reads;
    if (needed && helper)
        buffer_print(out, "%s\n", helper);
}

void put_readers(printer *p, int count, buffer *out)
{
    put_helper(p, count, OP_SAMPLE, p->language->sample_helper, out);
    put_helper(p, count, OP_ROW, p->language->row_helper, out);
    for (int i = 0; i < count && !p->graph->failed; i++)
        put_reader(p, p->readers.items[i], out);
}
