// A surface's shader, which the library keeps up to date while the web export's player draws it.
#include "calls.h"

#include "preview/picture.h"

static bool suits_mesh(const sumi_shader *shader, const sumi_mesh *mesh, sumi_error *error)
{
    return !mesh || !sumi_shader_describe(shader).reads_uv || sumi_mesh_check_uvs(mesh, error);
}

// {surface, mesh?} gives the shader, and its picture without the textures' data.
json_t *call_create_shader(json_t *request, sumi_error *error)
{
    sumi_surface *s = address_at(request, "surface");
    const sumi_mesh *mesh = address_at(request, "mesh");
    sumi_shader *shader = picture_shader(s, mesh, error);
    json_t *answer = NULL;
    if (shader && suits_mesh(shader, mesh, error))
        answer = json_pack("{so so}", "shader", address_json(shader), "picture",
                           picture_json(s, shader, mesh, NULL));
    if (!answer)
        sumi_shader_destroy(shader);
    return answer;
}

// {shader}
json_t *call_destroy_shader(json_t *request, sumi_error *error)
{
    (void)error;
    sumi_shader_destroy(address_at(request, "shader"));
    return json_null();
}

static json_t *uniforms_json(const sumi_shader *shader)
{
    json_t *list = json_array();
    sumi_uniform_info info;
    for (int i = 0; sumi_shader_uniform(shader, i, &info); i++) {
        json_t *numbers = json_array();
        for (int k = 0; k < info.width; k++)
            add_item(&numbers, json_real(info.value[k]));
        add_item(&list, json_pack("[so]", info.name, numbers));
    }
    return list;
}

// The GPU makes the other levels.
static json_t *changes_json(const sumi_shader *shader, bool all)
{
    json_t *list = json_array();
    sumi_texels part;
    for (int i = 0;
         all ? sumi_shader_texels(shader, i, 0, &part) : sumi_shader_change(shader, i, &part); i++)
        if (part.level == 0)
            add_item(&list, json_pack("{si si si si si sb so sI}", "texture", part.texture, "x",
                                      part.x, "y", part.y, "width", part.width, "height",
                                      part.height, "whole", part.whole, "address",
                                      address_json(part.bytes), "stride", (json_int_t)part.stride));
    return list;
}

// {shader, time, now, look, all} gives the uniforms, and the rectangles of texels that have
// changed, or all.
json_t *call_update_shader(json_t *request, sumi_error *error)
{
    sumi_shader *shader = address_at(request, "shader");
    sumi_shader_frame frame = {number_at(request, "time"), number_at(request, "now"),
                               .look = (int)number_at(request, "look")};
    if (!sumi_shader_update(shader, &frame, error))
        return NULL;
    return json_pack("{so so}", "uniforms", uniforms_json(shader), "changes",
                     changes_json(shader, json_is_true(json_object_get(request, "all"))));
}
