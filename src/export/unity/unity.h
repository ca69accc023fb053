// The parts of the Unity export: the shader, the assets round it, and the C# component. Each adds
// the values that its templates need to the job's.
#ifndef SUMI_EXPORT_UNITY_UNITY_H
#define SUMI_EXPORT_UNITY_UNITY_H

#include "export/target.h"

extern const export_target UNITY_TARGET, UNITY_UI_TARGET;

dialect unity_dialect(void);

// Whether the user may put any texture in its place, which the shader then filters by itself.
static inline bool unity_is_ordinary(const shader_texture *texture)
{
    return texture->kind == TEXTURE_SAMPLED && texture->parameter && !texture->parameter->canvas;
}

// Whether the export is for a Canvas.
static inline bool unity_is_ui(const export_job *job)
{
    return job->target == &UNITY_UI_TARGET;
}

// A file of the export, whose name is `stem` + `ending`.
typedef struct {
    const char *stem, *ending;
    const char *source;   // the path of its template
    const char *importer; // the path of the template for the rest of its .meta file
} unity_file;

// Sets `key` to the GUID of the file whose name is `stem` + `ending`.
void unity_set_guid(dict *values, const char *key, const char *stem, const char *ending);

// Adds the file and its .meta file, both filled in from `values`.
bool unity_add_file(const export_job *job, const unity_file *file, dict *values);

// The values that the files share: GUIDs, and names as ShaderLab can hold them.
void unity_describe_assets(const export_job *job);
void unity_describe_shader(const export_job *job); // with its properties
void unity_describe_properties(const export_job *job);
void unity_describe_looks(const export_job *job);

// Unity finds its blocks of code by words such as ENDHLSL, wherever they stand. This respells any
// that users' names have brought into a value.
void unity_disarm(dict *values, const char *key);

bool unity_add_shaders(const export_job *job);
bool unity_add_texture_shader(const export_job *job);
bool unity_add_material(const export_job *job); // with its textures
bool unity_add_looks(const export_job *job);    // a material for each, and a note on where it goes
bool unity_add_component(const export_job *job);

#endif
