// The Unity export's material for each look of a model.
#include "export/looks.h"
#include "export/unity/unity.h"

#include <stdio.h>

#define OPAQUE_ENDING ".opaque.shader"

// A .mat file stores every vector as a colour: {r: 1.0, g: 0.0, b: 0.0, a: 0.0}.
static void describe_vector(dict *item)
{
    buffer *out = dict_buffer(item, "rgba");
    for (int i = 0; i < 4; i++)
        buffer_print(out, "%s%c: %s", i ? ", " : "{", "rgba"[i],
                     i < dict_count(item, "numbers")
                         ? dict_text(dict_item(item, "numbers", i), "number")
                         : "0.0");
    buffer_put(out, "}");
}

static void describe_look(const export_job *job, dict *look)
{
    dict_flag(look, "has_vectors", false);
    for (int i = 0; i < dict_count(look, "look_values"); i++) {
        dict *item = dict_item(look, "look_values", i);
        unity_disarm(item, "uniform");
        describe_vector(item);
        if (!dict_is_set(item, "is_scalar"))
            dict_flag(look, "has_vectors", true);
    }
    for (int i = 0; i < dict_count(look, "look_maps"); i++) {
        dict *item = dict_item(look, "look_maps", i);
        char ending[sizeof(identifier) + sizeof "..png"];
        snprintf(ending, sizeof ending, ".%s.png", dict_text(item, "word"));
        unity_set_guid(item, "guid", job->name, ending);
        dict_flag(item, "native", false);
    }
}

void unity_describe_looks(const export_job *job)
{
    dict_flag(job->values, "opaque_apart", false);
    unity_set_guid(job->values, "opaque_guid", job->name, OPAQUE_ENDING);
    for (int i = 0; i < dict_count(job->values, "looks"); i++)
        describe_look(job, dict_item(job->values, "looks", i));
}

// Opaque looks have another queue and more passes than blended ones, and so a shader of their own.
static bool add_opaque_shader(const export_job *job)
{
    unity_file file = {.stem = job->name,
                       .ending = OPAQUE_ENDING,
                       .source = "export/unity/surface.shader",
                       .importer = "export/unity/importers/shader.yaml"};
    dict_flag(job->values, "opaque_apart", true);
    dict_flag(job->values, "opaque", true);
    dict_flag(job->values, "casts", true);
    bool added = unity_add_file(job, &file, job->values);
    dict_flag(job->values, "opaque_apart", false);
    dict_flag(job->values, "opaque", false);
    dict_flag(job->values, "casts", job->manifest->lit);
    return added;
}

static bool add_look(const export_job *job, int index)
{
    dict *look = dict_item(job->values, "looks", index);
    buffer name = {0};
    buffer_print(&name, "%s.%s", job->name, dict_text(look, "look_word"));
    choose_look(job, index);
    dict_flag(job->values, "opaque_apart", look_is_opaque_apart(job, index));
    dict_set(job->values, "material_name", NULL);
    put_quoted(dict_buffer(job->values, "material_name"), buffer_text(&name));
    unity_file file = {.stem = buffer_text(&name),
                       .ending = ".mat",
                       .source = "export/unity/material.yaml",
                       .importer = "export/unity/importers/material.yaml"};
    bool added =
        (!name.failed || fail_memory(job->error)) && unity_add_file(job, &file, job->values) &&
        export_note(job, "%s.mat goes in place of %s", file.stem, dict_text(look, "where"));
    buffer_free(&name);
    return added;
}

bool unity_add_looks(const export_job *job)
{
    bool ok = !dict_is_set(job->values, "mixed_looks") || add_opaque_shader(job);
    for (int i = 0; ok && i < dict_count(job->values, "looks"); i++)
        ok = add_look(job, i);
    return ok;
}
