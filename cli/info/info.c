// sumi info: what is in a model, a font or a surface.
#include "info.h"

#include "os/path.h"
#include "sumi.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static load_options load;
static bool as_json;

static const option OPTIONS[] = {
    {"json", NULL, "Print it as one JSON object.", read_switch, &as_json},
    LOAD_OPTIONS(&load),
    {0},
};

typedef struct {
    const char *name;
    describer *describe;
    const char *extensions[10];
} file_kind;

static const file_kind KINDS[] = {
    {"model", describe_model, {".glb", ".gltf", ".obj", ".fbx"}},
    {"font",
     describe_font,
     {".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2", ".pcf", ".gz", ".bdf"}},
    {"surface", describe_surface, {".lua"}},
};

static const file_kind *kind_of(const char *file)
{
    for (const file_kind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++)
        for (const char *const *extension = kind->extensions; *extension; extension++)
            if (path_has_extension(file, *extension))
                return kind;
    return sumi_mesh_is_builtin(file) ? &KINDS[0] : NULL;
}

json_t *color_json(sumi_rgba color)
{
    const double channels[4] = {color.r, color.g, color.b, color.a};
    char text[10] = "#";
    for (size_t i = 0; i < (color.a < 1 ? 4U : 3U); i++)
        snprintf(text + 1 + 2 * i, 3, "%02x", (uint8_t)lround(255 * fmin(fmax(channels[i], 0), 1)));
    return json_string(text);
}

static bool print_facts(json_t *facts)
{
    enum { FLOAT_DIGITS = 7 };
    buffer text = {0};
    char *json =
        as_json ? json_dumps(facts, JSON_INDENT(2) | JSON_REAL_PRECISION(FLOAT_DIGITS)) : NULL;
    if (json)
        buffer_print(&text, "%s\n", json);
    else if (!as_json)
        put_facts(&text, facts);
    bool ok = text.size && !text.failed;
    fputs(ok ? text.bytes : "", stdout);
    free(json);
    buffer_free(&text);
    return ok;
}

static int run(const char *file)
{
    const file_kind *kind = kind_of(file);
    if (!kind)
        return report_usage("'%s' is not a model (.glb, .gltf, .obj, .fbx), a font (.ttf, .otf, "
                            ".ttc, .woff, .pcf, .bdf) or a surface (.lua)",
                            file);
    if (load.assignments.count && kind->describe != describe_surface)
        return report_usage("--set is for a surface, and '%s' is a %s", file, kind->name);
    sumi_error error;
    json_t *facts = json_pack("{so ss}", "file", text_json(file), "kind", kind->name);
    bool ok = kind->describe(&facts, file, &load, &error) &&
              ((facts && print_facts(facts)) || fail_memory(&error));
    json_decref(facts);
    return ok ? STATUS_DONE : report(&error);
}

const command INFO_COMMAND = {
    .name = "info",
    .operand = "FILE",
    .summary = "List what is in a model, a font or a surface",
    .details = "For a model: its bounds, parts, materials and UVs. For a font: its faces, with "
               "their axes and features. For a surface: its parameters, and its textures with "
               "their bytes.",
    .options = OPTIONS,
    .run = run,
};
