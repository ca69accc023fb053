// A font file's names, axes and features, for programs that list them.
#include "sumi/inspect.h"

#include "base/decimal.h"
#include "fonts/files/face.h"

#include <hb-ot.h>

static const char *kept_tag(sumi_surface *s, hb_tag_t tag)
{
    char text[5] = "";
    hb_tag_to_string(tag, text);
    return surface_string(s, text);
}

static const char *kept_name(sumi_surface *s, hb_face_t *tables, hb_ot_name_id_t id)
{
    char text[256] = "";
    hb_ot_name_get_utf8(tables, id, HB_LANGUAGE_INVALID, &(unsigned){sizeof text}, text);
    return surface_string(s, text);
}

static void list_axes(sumi_surface *s, hb_face_t *tables, sumi_face_info *info)
{
    hb_ot_var_axis_info_t found[MOST_AXES];
    unsigned count = MOST_AXES;
    hb_ot_var_get_axis_infos(tables, 0, &count, found);
    sumi_axis_info *axes = surface_alloc(s, (count + 1) * sizeof *axes);
    for (const hb_ot_var_axis_info_t *axis = found; axes && axis < found + count; axis++)
        axes[info->axis_count++] =
            (sumi_axis_info){kept_tag(s, axis->tag), kept_name(s, tables, axis->name_id),
                             axis->min_value, axis->max_value, axis->default_value};
    info->axes = axes;
}

static const char *kept_axes(sumi_surface *s, hb_face_t *tables, unsigned instance,
                             const sumi_face_info *info)
{
    float values[MOST_AXES];
    unsigned count = (unsigned)info->axis_count;
    hb_ot_var_named_instance_get_design_coords(tables, instance, &count, values);
    buffer text = {0};
    for (unsigned i = 0; i < count; i++)
        buffer_print(&text, "%s%s=%s", i ? "," : "", info->axes[i].tag, decimal_of(values[i]).text);
    if (text.failed)
        graph_fail_memory(surface_graph(s));
    const char *kept = surface_string(s, buffer_text(&text));
    buffer_free(&text);
    return kept;
}

static void list_instances(sumi_surface *s, hb_face_t *tables, sumi_face_info *info)
{
    unsigned count = hb_ot_var_get_named_instance_count(tables);
    sumi_instance_info *instances = surface_alloc(s, (count + 1) * sizeof *instances);
    for (unsigned i = 0; !surface_failed(s) && i < count; i++)
        instances[info->instance_count++] = (sumi_instance_info){
            kept_name(s, tables, hb_ot_var_named_instance_get_subfamily_name_id(tables, i)),
            kept_axes(s, tables, i, info)};
    info->instances = instances;
}

// A table lists a feature once for each script and language that has it.
static void add_features(hb_set_t *tags, hb_face_t *tables, hb_tag_t which)
{
    hb_tag_t tag;
    for (unsigned i = 0;
         i < hb_ot_layout_table_get_feature_tags(tables, which, i, &(unsigned){1}, &tag); i++)
        hb_set_add(tags, tag);
}

static void list_features(sumi_surface *s, hb_face_t *tables, sumi_face_info *info)
{
    hb_set_t *tags = hb_set_create();
    add_features(tags, tables, HB_OT_TAG_GSUB);
    add_features(tags, tables, HB_OT_TAG_GPOS);
    if (!hb_set_allocation_successful(tags))
        graph_fail_memory(surface_graph(s));
    const char **features = surface_alloc(s, (hb_set_get_population(tags) + 1) * sizeof *features);
    for (hb_tag_t tag = HB_SET_VALUE_INVALID; features && hb_set_next(tags, &tag);)
        features[info->feature_count++] = kept_tag(s, tag);
    info->features = features;
    hb_set_destroy(tags);
}

const sumi_face_info *sumi_font_describe(sumi_surface *s, sumi_font id)
{
    const font_chain *chain = font_argument(s, id, "sumi_font_describe");
    if (chain && chain->fonts[0]->kind->measure != face_measure)
        surface_fail(s, "sumi_font_describe: %s is not a font file", chain->fonts[0]->name);
    sumi_face_info *info = chain && !surface_failed(s) ? surface_alloc(s, sizeof *info) : NULL;
    if (!info)
        return NULL;
    const font_face *self = chain->fonts[0]->data;
    FT_Face face = self->face;
    *info = (sumi_face_info){.family = face->family_name ? face->family_name : "",
                             .style = face->style_name ? face->style_name : "",
                             .face_count = (int)face->num_faces,
                             .glyph_count = (int)face->num_glyphs,
                             .has_outlines = FT_IS_SCALABLE(face),
                             .colored = chain->fonts[0]->colored};
    hb_face_t *tables = hb_font_get_face(self->shaper);
    list_axes(s, tables, info);
    list_instances(s, tables, info);
    list_features(s, tables, info);
    return surface_failed(s) ? NULL : info;
}
