// What an export target is, what it is given, and how it hands back files and notes.
#ifndef SUMI_EXPORT_TARGET_H
#define SUMI_EXPORT_TARGET_H

#include "host/manifest.h"
#include "shader/templates.h"
#include "sumi/export.h"
#include "sumi/mesh.h"

typedef struct export_target export_target;

typedef struct {
    const export_target *target;
    const char *name; // to name files after. It is the user's: escape it anywhere else
    const manifest *manifest;
    // The images that the looks show, each once: see export/looks.h.
    ARRAY(shader_texture) maps;
    dict *values; // the manifest for templates, as export/values.h lists it. Add your own
    sumi_bundle *bundle;
    sumi_error *error;
} export_job;

// A target is one of these, and a row of the table in export.c.
struct export_target {
    const char *name;
    const void *variant; // the target's own: what tells apart those that share their code
    // Says how a surface with these settings is to be printed. `options` starts zeroed.
    void (*configure)(const export_target *self, const sumi_surface_desc *settings,
                      manifest_options *options);
    // Adds the files, the main one first.
    bool (*write)(const export_job *job);
    bool flat; // it draws on no mesh, and so reads no model
};

// For a host that lights the surface itself: the layers, and the other parts that the surface has.
unsigned entries_for_engine(const sumi_surface_desc *settings);

// Each adds a file whose name is printed from `format`. The first fills a template from the job's
// values. The others take the buffer and leave it empty, even when they fail, and fail if it has.
bool export_template(const export_job *job, const char *path, const char *format, ...)
    PRINTF_LIKE(3, 4);
bool export_text(const export_job *job, buffer *text, const char *format, ...) PRINTF_LIKE(3, 4);
bool export_bytes(const export_job *job, buffer *bytes, const char *format, ...) PRINTF_LIKE(3, 4);

// A line for the user. The notes on textures and on fixed text are added for every target.
bool export_note(const export_job *job, const char *format, ...) PRINTF_LIKE(2, 3);
// If the picture depends on where a model's nodes put its meshes, notes the engine's `step`.
bool export_note_placement(const export_job *job, const char *step);

// Appends an upright PNG file of an image's texels, which are premultiplied if it is sampled.
bool texture_png(const shader_texture *texture, buffer *png, sumi_error *error);
// Adds the file NAME_WORD.EXTENSION: a table's floats, or an image's texture_png.
bool export_texture(const export_job *job, const shader_texture *texture);

// Calls `add` for each texture that needs a file, with its item of the values: the shader's own,
// and the maps in place of their slots.
typedef bool texture_adder(const export_job *job, const shader_texture *texture, dict *item);
bool export_each_texture(const export_job *job, texture_adder *add);

// Appends a PNG file of any pixels. It is compressed, unless the core was built alone.
// `packed` is as in an image.
bool export_png(const sumi_pixels *pixels, bool packed, buffer *png, sumi_error *error);
// The mesh that the surface names: a built-in one, or a model file unless the core was built alone.
// NULL with the error set.
sumi_mesh *export_mesh(sumi_surface *s, const char *name, sumi_error *error);

#endif
