// The library's version, and the size of each public struct.
#include "base/array.h"
#include "sumi.h"

#include <string.h>

const char *sumi_version(void)
{
    return SUMI_VERSION;
}

// clang-format off
#define STRUCT(type) {#type, sizeof(type)}

static const struct {
    const char *name;
    size_t size;
} STRUCTS[] = {
    STRUCT(sumi_arc_desc),
    STRUCT(sumi_array),
    STRUCT(sumi_array_desc),
    STRUCT(sumi_atlas_desc),
    STRUCT(sumi_axis_info),
    STRUCT(sumi_baked_font),
    STRUCT(sumi_baked_glyph),
    STRUCT(sumi_baked_pair),
    STRUCT(sumi_bitmap_desc),
    STRUCT(sumi_bitmap_glyph),
    STRUCT(sumi_box),
    STRUCT(sumi_camera),
    STRUCT(sumi_canvas_desc),
    STRUCT(sumi_clock_desc),
    STRUCT(sumi_copies_desc),
    STRUCT(sumi_cost),
    STRUCT(sumi_curve_desc),
    STRUCT(sumi_dashed_arc_desc),
    STRUCT(sumi_each_desc),
    STRUCT(sumi_error),
    STRUCT(sumi_export_desc),
    STRUCT(sumi_face_info),
    STRUCT(sumi_file_info),
    STRUCT(sumi_font),
    STRUCT(sumi_font_bake_desc),
    STRUCT(sumi_font_baked_desc),
    STRUCT(sumi_font_file_desc),
    STRUCT(sumi_font_system_desc),
    STRUCT(sumi_framing),
    STRUCT(sumi_gl_desc),
    STRUCT(sumi_gl_frame),
    STRUCT(sumi_gradient_desc),
    STRUCT(sumi_grid_desc),
    STRUCT(sumi_image_desc),
    STRUCT(sumi_instance_info),
    STRUCT(sumi_key),
    STRUCT(sumi_layer),
    STRUCT(sumi_layer_cost),
    STRUCT(sumi_line_desc),
    STRUCT(sumi_load_desc),
    STRUCT(sumi_map),
    STRUCT(sumi_material_desc),
    STRUCT(sumi_mesh_desc),
    STRUCT(sumi_mesh_info),
    STRUCT(sumi_model_map_info),
    STRUCT(sumi_model_material_info),
    STRUCT(sumi_noise_desc),
    STRUCT(sumi_number_text_desc),
    STRUCT(sumi_paint_desc),
    STRUCT(sumi_param_info),
    STRUCT(sumi_part_info),
    STRUCT(sumi_pen_desc),
    STRUCT(sumi_picture_desc),
    STRUCT(sumi_pixels),
    STRUCT(sumi_plain_info),
    STRUCT(sumi_plain_value),
    STRUCT(sumi_plot_desc),
    STRUCT(sumi_polyline_desc),
    STRUCT(sumi_project_desc),
    STRUCT(sumi_range_desc),
    STRUCT(sumi_render_desc),
    STRUCT(sumi_rgba),
    STRUCT(sumi_segments_desc),
    STRUCT(sumi_shader_desc),
    STRUCT(sumi_shader_frame),
    STRUCT(sumi_shader_info),
    STRUCT(sumi_shader_range),
    STRUCT(sumi_shadow_desc),
    STRUCT(sumi_shape),
    STRUCT(sumi_source),
    STRUCT(sumi_span_style),
    STRUCT(sumi_stamp_desc),
    STRUCT(sumi_star_desc),
    STRUCT(sumi_stop),
    STRUCT(sumi_string),
    STRUCT(sumi_string_desc),
    STRUCT(sumi_string_item),
    STRUCT(sumi_strokes_desc),
    STRUCT(sumi_surface_desc),
    STRUCT(sumi_svg_desc),
    STRUCT(sumi_texels),
    STRUCT(sumi_text_bounds),
    STRUCT(sumi_text_desc),
    STRUCT(sumi_text_extent),
    STRUCT(sumi_text_style),
    STRUCT(sumi_texture_info),
    STRUCT(sumi_tiles_desc),
    STRUCT(sumi_transform),
    STRUCT(sumi_uniform_info),
    STRUCT(sumi_value),
    STRUCT(sumi_video_desc),
    STRUCT(sumi_video_format),
};
// clang-format on

size_t sumi_struct_size(const char *name)
{
    for (int i = 0; name && i < COUNT_OF(STRUCTS); i++)
        if (strcmp(STRUCTS[i].name, name) == 0)
            return STRUCTS[i].size;
    return 0;
}
