// The faces of a font file, with their axes and features.
#include "info.h"
#include "sumi.h"

static json_t *axes_json(const sumi_face_info *face)
{
    json_t *list = json_array();
    for (int i = 0; i < face->axis_count; i++) {
        const sumi_axis_info *axis = &face->axes[i];
        add_item(&list, json_pack("{so so sf sf sf}", "tag", text_json(axis->tag), "name",
                                  text_json(axis->name), "min", axis->min, "default", axis->initial,
                                  "max", axis->max));
    }
    return list;
}

static json_t *instances_json(const sumi_face_info *face)
{
    json_t *list = json_array();
    for (int i = 0; i < face->instance_count; i++)
        add_item(&list, json_pack("{so so}", "name", text_json(face->instances[i].name), "axes",
                                  text_json(face->instances[i].axes)));
    return list;
}

static json_t *face_json(const sumi_face_info *face, int index)
{
    return json_pack("{si so so si sb sb so so so}", "index", index, "family",
                     text_json(face->family), "style", text_json(face->style), "glyphs",
                     face->glyph_count, "outlines", face->has_outlines, "colored", face->colored,
                     "features", texts_json(face->features, face->feature_count), "axes",
                     axes_json(face), "instances", instances_json(face));
}

bool describe_font(json_t **facts, const char *file, const load_options *load, sumi_error *error)
{
    (void)load;
    sumi_surface *s = sumi_surface_create();
    if (!s)
        return fail_memory(error);
    json_t *faces = json_array();
    for (int index = 0, count = 1; index < count; index++) {
        sumi_font opened = sumi_font_file(s, &(sumi_font_file_desc){.path = file, .index = index});
        const sumi_face_info *face = sumi_font_describe(s, opened);
        count = face ? face->face_count : 0;
        if (face)
            add_item(&faces, face_json(face, index));
    }
    add_field(facts, "faces", faces);
    bool ok = sumi_surface_check(s, error);
    sumi_surface_destroy(s);
    return ok;
}
