#include "export/web/module.h"

#include "base/prefix.h"
#include "host/source.h"

#include <string.h>

static const char *const STATE_FILES[] = {"export/web/clock.js",
                                          "export/web/decode.js",
                                          "export/web/live.js",
                                          "export/web/array.js",
                                          "export/web/texts.js",
                                          "export/web/state.js",
                                          NULL};

// Only a surface with live text needs these.
static const char *const LAYOUT_FILES[] = {"export/web/typeface.js",
                                           "export/web/tags.js",
                                           "export/web/items.js",
                                           "export/web/lines.js",
                                           "export/web/table.js",
                                           "export/web/layout.js",
                                           NULL};

manifest_options module_options(int frame_vectors)
{
    sumi_shader_desc desc = {
        .dialect = SUMI_DIALECT_GLSL_ES, .centroid = true, .flat_varyings = frame_vectors};
    shader_options options = source_options(&desc, VIEW_MESH, 0);
    options.dialect.naming.prefix = "u_";
    options.ascii = false;
    return (manifest_options){.shader = options, .layout = LAYOUT_BY_HOST};
}

// Escapes the shader for a template literal, since its comments hold the author's words.
void module_put_shader(buffer *out, const char *path, const dict *values)
{
    buffer text = {0};
    put_template_file(&text, path, values);
    for (const char *at = buffer_text(&text); *at; at++) {
        if (strchr("\\`$", *at))
            buffer_put(out, "\\");
        buffer_add(out, at, 1);
    }
    buffers_release(out, &text);
}

void module_set_shader(const export_job *job, const char *key, const char *path)
{
    module_put_shader(dict_buffer(job->values, key), path, job->values);
}

// Joins modules into one by dropping their imports, which take a line each,
// and the word "export". So no two of them may declare the same name.
static void put_joined(buffer *out, const char *const *files)
{
    for (; *files; files++) {
        for (const char *line = template_file(*files), *next; *line; line = next) {
            next = strchr(line, '\n') + 1;
            if (starts_with(line, "import ") || starts_with(line, "/** @import"))
                continue;
            line = without_prefix(line, "export ");
            buffer_add(out, line, (size_t)(next - line));
        }
        buffer_put(out, "\n");
    }
}

void module_set_runtime(const export_job *job, const char *const *files)
{
    buffer *runtime = dict_buffer(job->values, "runtime");
    if (job->manifest->texts.count > 0)
        put_joined(runtime, LAYOUT_FILES);
    put_joined(runtime, STATE_FILES);
    put_joined(runtime, files);
}

void module_add_runtime(const export_job *job, const char *const *files)
{
    put_joined(dict_buffer(job->values, "runtime"), files);
}

void module_set_types(const export_job *job)
{
    put_template_file(dict_buffer(job->values, "types"), "export/web/members.d.ts.in", job->values);
}
