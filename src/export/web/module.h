// What the targets for browsers share: each is an ES module that holds a surface's shaders, its
// description, and the JavaScript runtime.
#ifndef SUMI_EXPORT_WEB_MODULE_H
#define SUMI_EXPORT_WEB_MODULE_H

#include "export/target.h"

// GLSL ES 3.00, with text laid out by the runtime. The vertex stage passes at most that many
// vectors of a frame's values.
manifest_options module_options(int frame_vectors);

// Appends a template, filled in and escaped to stand between backticks.
void module_put_shader(buffer *out, const char *path, const dict *values);
// Sets `key` to the same, from the job's values.
void module_set_shader(const export_job *job, const char *key, const char *path);

// Sets `runtime` to state.js and what it needs, and then these files. They are in the order of
// their imports, and the last is NULL.
void module_set_runtime(const export_job *job, const char *const *files);
void module_add_runtime(const export_job *job, const char *const *files);

// Sets `description` to the JSON of a Description, which state.js declares.
bool module_set_description(const export_job *job);

// Sets `types` to TypeScript for the parameters, and for the `Members` that every module's result
// has. The file that it goes into declares `Point` and `Color`.
void module_set_types(const export_job *job);

#endif
