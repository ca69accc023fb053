// A surface as the web runtime takes it: the types that state.js and view.js declare.
#ifndef SUMI_CLI_PREVIEW_PICTURE_H
#define SUMI_CLI_PREVIEW_PICTURE_H

#include "../json.h"
#include "sumi.h"

// The parameters, with their present values, and with their uniforms if there is a shader.
json_t *parameters_json(const sumi_surface *s, const sumi_shader *shader);

// The shader for picture_json with that mesh, or NULL with the error set.
sumi_shader *picture_shader(sumi_surface *s, const sumi_mesh *mesh, sumi_error *error);

// The shaders, the description and the mesh, which may be NULL. Each texture and the mesh have a
// `key`, and go without their data if it is among those in `held`, which the page has already.
// With NULL for `held`, the textures have neither, for the caller reads them from the shader.
// A shader that has looks is updated for each, and left at the first.
json_t *picture_json(const sumi_surface *s, sumi_shader *shader, const sumi_mesh *mesh,
                     const char *held);

// A PNG file, in base64.
json_t *pixels_json(const sumi_pixels *pixels);

// Whether the page edits it as text, and leaves the library to set it.
static inline bool is_typed(const sumi_param_info *info)
{
    return info->kind == SUMI_PARAM_TEXT || info->kind == SUMI_PARAM_ARRAY;
}

// Such a parameter's value, as sumi_set takes it.
void put_typed_value(buffer *out, const sumi_param_info *info);
json_t *typed_json(const sumi_param_info *info);

// What the page calls a plain parameter's kind, and the parameter itself.
const char *plain_kind(const sumi_plain_info *info);
json_t *plain_json(const sumi_plain_info *info);

#endif
