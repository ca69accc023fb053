// The vocabulary as one include file, printed from the definitions that the renderers use.
#include "export/bundle.h"
#include "nodes/motion.h"
#include "vocabulary/catalog.h"

#include <stdlib.h>
#include <string.h>

typedef ARRAY(const function_def *) definitions;

// The last is NULL. False when memory runs out.
static bool list_definitions(definitions *all)
{
    bool ok = true;
    for (const catalog_entry *row = CATALOG; row->def; row++)
        if (!row->first_variant && !row->internal) // a variant is a case of a listed function
            ok = ok && array_push(all, row->def);
    for (int i = 0; i < COUNT_OF(EASINGS); i++)
        ok = ok && array_push(all, &EASINGS[i]);
    ok = ok && array_push(all, &BEZIER_EASING);
    for (int i = 0; i < COUNT_OF(NOISES); i++)
        ok = ok && array_push(all, &NOISES[i]);
    return ok && array_push(all, NULL);
}

typedef struct {
    const char *name, *title;
    const dialect *dialect;
    bool has_preprocessor;
} library_language;

static const library_language LANGUAGES[] = {
    {"glsl", "GLSL 3.30 or GLSL ES 3.00", &DIALECT_GLSL, true},
    {"hlsl", "HLSL", &DIALECT_HLSL, true},
    {"wgsl", "WGSL", &DIALECT_WGSL, false},
};

// Sets a key to the declaration of a value that has the same name.
static void declare(dict *values, const dialect *language, int width, const char *name)
{
    put_template(dict_buffer(values, name), language->forms.value, {"type", language->types[width]},
                 {"name", name});
}

static bool write_library(const export_job *job, const shader *printed,
                          const library_language *language)
{
    dict_set(job->values, "language", language->title);
    dict_flag(job->values, "guarded", language->has_preprocessor);
    declare(job->values, language->dialect, 2, "p");
    declare(job->values, language->dialect, 1, "pixel");
    declare(job->values, language->dialect, 1, "d");
    dict_set(job->values, "vec2", printed->dialect.types[2]);
    dict_set(job->values, "vec4", printed->dialect.types[4]);
    dict_set(job->values, "dy", printed->dialect.dy);
    dict_set(job->values, "helpers", buffer_text(&printed->helpers));
    return export_template(job, "export/plain/library.in", "sumi.%s", language->name);
}

// The functions are the helpers of an empty surface.
static bool fill_bundle(sumi_bundle *bundle, const library_language *language, sumi_error *error)
{
    definitions all = {0};
    sumi_surface *empty = sumi_surface_create();
    bool ok = (empty && list_definitions(&all)) || fail_memory(error);
    manifest_options options = {.shader = {.dialect = *language->dialect, .helpers = all.items}};
    manifest *m = ok ? manifest_create(empty, &options, error) : NULL;
    export_job job = {.values = &(dict){0}, .bundle = bundle, .error = error};
    ok = m && write_library(&job, &m->shader, language);
    dict_free(job.values);
    manifest_destroy(m);
    sumi_surface_destroy(empty);
    free(all.items);
    return ok;
}

sumi_bundle *sumi_export_library(const char *language, sumi_error *error)
{
    language = language ? language : "";
    const library_language *found = NULL;
    for (int i = 0; i < COUNT_OF(LANGUAGES); i++)
        found = strcmp(language, LANGUAGES[i].name) == 0 ? &LANGUAGES[i] : found;
    if (!found) {
        fail(error, "the library comes in glsl, hlsl and wgsl, not '%s'", language);
        return NULL;
    }
    sumi_bundle *bundle = bundle_create(error);
    if (bundle && fill_bundle(bundle, found, error))
        return bundle;
    sumi_bundle_destroy(bundle);
    return NULL;
}
