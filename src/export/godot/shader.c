// The spatial and canvas_item shaders, which share one printed code.
#include "export/godot/godot.h"
#include "export/values.h"
#include "vocabulary/colors.h"

static dialect dialect_of(godot_version version)
{
    dialect language = DIALECT_GODOT;
    language.naming = GODOT_UNIFORM_NAMING;
    language.dx = "host_dx_";
    language.dy = "host_dy_";
    language.typed_slopes = true;
    language.color_uniform = "host_srgb({{name}})";

    // On some phones, Godot 4 cuts a float texture to 16 bits.
    language.tables_as_bytes = true;
    language.row = "host_row({{name}}, {{at}})";
    language.row_helper =
        template_file(version == GODOT_3 ? "export/godot/row3.in" : "export/godot/row4.in");

    // Godot keeps an image's top row first. In Godot 3, texelFetch would decode its bytes as sRGB.
    language.texel = "textureLod({{name}}, vec2(0.0, 1.0) + (vec2({{at}}) + 0.5) / {{size}} * "
                     "vec2(1.0, -1.0), 0.0)";
    language.sample =
        "{{#decoded}}host_decoded({{/decoded}}"
        "{{^mixed}}textureGrad({{name}}, vec2({{uv}}.x, 1.0 - {{uv}}.y), {{dx}}, {{dy}}){{/mixed}}"
        "{{#mixed}}{{^nearest}}host_clamped({{name}}, {{uv}}, {{dx}}, {{dy}}){{/nearest}}"
        "{{#nearest}}host_nearest({{name}}, {{#clamp}}{{uv}}{{/clamp}}"
        "{{^clamp}}fract({{uv}}){{/clamp}}){{/nearest}}{{/mixed}}"
        "{{#decoded}}){{/decoded}}";
    language.one_texture_per_parameter = true;
    return language;
}

// Godot lights a mesh itself, from the parts. A canvas shows the finished picture.
void godot_configure_shader(godot_version version, const sumi_surface_desc *settings,
                            shader_options *options)
{
    static const function_def *const HELPERS[] = {&TO_SRGB, &TO_LINEAR, &UNPREMULTIPLY, NULL};
    *options = (shader_options){
        .dialect = dialect_of(version),
        // A canvas item's aspect comes from differences between pixels.
        .frame = {FRAME_IN_VERTEX, .vectors = 6,
                  .rivals = PLACED_INPUTS | 1U << INPUT_WORLD | 1U << INPUT_MAP_UV,
                  .lacks = 1U << INPUT_ASPECT},
        .compile.exact_time = true,
        .entries = 1U << ENTRY_SURFACE | (settings->lit ? entries_for_engine(settings) : 0),
        .helpers = HELPERS,
        .centroid = true,
    };
}

// On a canvas the picture is the quad of side 1, as in surface/inputs.c.
static void describe_stage_calls(dict *values, const manifest *m, bool canvas, const char *scale)
{
    const char *quad = "vec3(host_square - 0.5, 0.0)", *facing = "vec3(0.0, 0.0, 1.0)";
    const char *const inputs[HOST_INPUT_COUNT] = {
        [INPUT_TIME] = "host_seconds.x",
        [INPUT_TIME_REST] = "host_time_rest",
        [INPUT_NOW] = "host_seconds.y",
        [INPUT_ASPECT] = "host_shape",
        [INPUT_POINT] = "host_uv",
        [INPUT_CENTROID_UV] = "host_inner_uv",
        [INPUT_SCALE] = canvas ? scale : "host_scale",
        [INPUT_POSITION] = canvas ? quad : "host_position",
        [INPUT_WORLD] = canvas ? quad : "host_world",
        [INPUT_NORMAL] = canvas ? facing : "host_normal",
        [INPUT_MAP_UV] = canvas ? "vec4(host_square, host_square)" : "host_map_uv",
        [INPUT_VERTEX_COLOR] = canvas ? "vec4(1.0)" : "COLOR",
        [INPUT_VIEW_NORMAL] = canvas ? facing : "normalize(NORMAL)",
        [INPUT_VIEW_POSITION] = "vec3(host_square - 0.5, -0.5 / tan(radians(20.0)))",
        [INPUT_VIEW_DX] = canvas ? "host_metres" : "VERTEX",
    };
    describe_calls(values, m, inputs);
    describe_frame(values, m, inputs, "host_");
}

// Godot has no overloading, so each type has its own pair of functions.
static void describe_slopes(dict *values, const char *type, bool taken)
{
    dict_list(values, "slopes");
    for (int axis = 0; taken && axis < 2; axis++) {
        dict *item = dict_add(values, "slopes");
        dict_set(item, "type", type);
        dict_set(item, "axis", axis ? "y" : "x");
    }
}

void godot_describe_shaders(dict *values, const manifest *m)
{
    const uint32_t uv = 1U << INPUT_POINT, world = 1U << INPUT_WORLD, maps = 1U << INPUT_MAP_UV;
    const uint32_t of_quad = uv | world | maps | 1U << INPUT_POSITION | 1U << INPUT_VIEW_POSITION;
    uint32_t inputs = m->shader.inputs, differenced = m->shader.differenced;
    describe_stage_calls(dict_add(values, "on_mesh"), m, false, NULL);
    describe_stage_calls(dict_add(values, "on_canvas"), m, true, dict_text(values, "scale"));
    dict_flag(values, "reads_vertices",
              inputs & (uv | world | maps | PLACED_INPUTS) || differenced ||
                  m->shader.frame.vector_count);
    dict_flag(values, "reads_quad", inputs & of_quad);
    dict_flag(values, "sloped", differenced);
    describe_slopes(values, "vec2", differenced & uv);
    describe_slopes(values, "vec3", differenced & ~(uv | maps));
    describe_slopes(values, "vec4", differenced & maps);
}
