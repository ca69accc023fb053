// The web target: a module that plays the surface on a canvas, and a page that shows it.
#include "base/base64.h"
#include "export/web/module.h"
#include "host/source.h"

static const char *const RUNTIME[] = {"export/web/canvas.js", "export/web/gestures.js",
                                      "export/web/view.js",   "export/web/renderer.js",
                                      "export/web/player.js", NULL};

static void describe_arrays(dict *item, sumi_mesh_info mesh, const manifest *m)
{
    size_t count = mesh.vertex_count;
    bool has_uvs = mesh.second_uvs && manifest_reads(m, INPUT_MAP_UV);
    bool has_colors = mesh.colors && manifest_reads(m, INPUT_VERTEX_COLOR);
    put_base64(dict_buffer(item, "vertices"), mesh.vertices, sizeof(float[8]) * count);
    put_base64(dict_buffer(item, "second_uvs"), mesh.second_uvs,
               has_uvs ? sizeof(float[2]) * count : 0);
    put_base64(dict_buffer(item, "colors"), mesh.colors, has_colors ? sizeof(float[4]) * count : 0);
    put_base64(dict_buffer(item, "corners"), mesh.indices,
               sizeof(uint32_t[3]) * mesh.triangle_count);
}

static void describe_mesh(dict *item, const sumi_mesh *shown, const manifest *m)
{
    sumi_framing framing = sumi_mesh_framing(shown, m->surface);
    for (int i = 0; i < 3; i++) {
        put_float(dict_buffer(dict_add(item, "scale"), "number"), framing.scale[i]);
        put_float(dict_buffer(dict_add(item, "centre"), "number"), framing.centre[i]);
    }
    put_float(dict_buffer(item, "radius"), framing.radius);
    put_float(dict_buffer(item, "yaw"), framing.camera.yaw);
    put_float(dict_buffer(item, "pitch"), framing.camera.pitch);
    put_float(dict_buffer(item, "distance"), framing.camera.distance);
    describe_arrays(item, sumi_mesh_describe(shown), m);
}

// `mesh` is a list of one item, or of none.
static bool set_mesh(const export_job *job)
{
    const manifest *m = job->manifest;
    dict_list(job->values, "mesh");
    if (!m->mesh)
        return true;
    sumi_mesh *loaded = m->looks.mesh ? NULL : export_mesh(m->surface, m->mesh, job->error);
    const sumi_mesh *mesh = m->looks.mesh ? m->looks.mesh : loaded;
    bool ok = mesh && manifest_check_mesh(m, mesh, job->error);
    if (ok)
        describe_mesh(dict_add(job->values, "mesh"), mesh, m);
    sumi_mesh_destroy(loaded);
    return ok;
}

static bool write_web(const export_job *job)
{
    const double *const no_constants[INPUT_POINT] = {0};
    put_source(dict_buffer(job->values, "source"), job->manifest,
               &(sumi_shader_desc){.dialect = SUMI_DIALECT_GLSL_ES}, no_constants);
    put_vertex_source(dict_buffer(job->values, "vertex_source"), job->manifest, no_constants);
    module_set_shader(job, "vertex", "export/web/vertex.glsl");
    module_set_shader(job, "fragment", "export/web/fragment.glsl");
    module_set_runtime(job, RUNTIME);
    module_set_types(job);
    // The page holds its own copy of the module, since a file: URL may not import one.
    return set_mesh(job) && module_set_description(job) &&
           export_template(job, "export/web/page.html", "index.html") &&
           export_template(job, "export/web/module.js.in", "%s.js", job->name) &&
           export_template(job, "export/web/module.d.ts.in", "%s.d.ts", job->name);
}

static void configure_web(const export_target *self, const sumi_surface_desc *settings,
                          manifest_options *options)
{
    (void)self, (void)settings;
    // WebGL 2 promises 15 varyings. Ours take 8, and gl_FragCoord and gl_FrontFacing count too.
    *options = module_options(5);
}

const export_target WEB_TARGET = {.name = "web", .configure = configure_web, .write = write_web};
