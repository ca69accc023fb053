// What Godot 3 and 4 spell differently.
#include "export/godot/godot.h"

static const struct {
    const char *key, *words[2]; // by godot_version
} SPELLINGS[] = {
    {"engine", {"Godot 3", "Godot 4"}},

    // Shaders
    {"shader_extension", {"shader", "gdshader"}},
    {"color_hint", {"hint_color", "source_color"}},
    {"model_matrix", {"WORLD_MATRIX", "MODEL_MATRIX"}},
    {"alpha_prepass", {"depth_draw_alpha_prepass", "depth_prepass_alpha"}},

    // Resources
    {"resource_format", {"2", "3"}},
    {"id_quote", {"", "\""}},
    {"uniform_folder", {"shader_param", "shader_parameter"}},

    // Classes
    {"texture_class", {"Texture", "Texture2D"}},
    {"imported_class", {"StreamTexture", "CompressedTexture2D"}},
    {"bytes_class", {"PoolByteArray", "PackedByteArray"}},
    {"integers_class", {"PoolIntArray", "PackedInt32Array"}},
    {"floats_class", {"PoolRealArray", "PackedFloat32Array"}},
    {"points_class", {"PoolVector2Array", "PackedVector2Array"}},
    {"colors_class", {"PoolColorArray", "PackedColorArray"}},
    {"vec4_class", {"Plane", "Vector4"}},
    {"node_class", {"Spatial", "Node3D"}},
    {"mesh_node_class", {"MeshInstance", "MeshInstance3D"}},
    {"counted_class", {"Reference", "RefCounted"}},
    {"viewport_class", {"Viewport", "SubViewport"}},
    {"transform_class", {"Transform", "Transform3D"}},

    // Scripts
    {"at", {"", "@"}},
    {"export_text", {"export(String, MULTILINE)", "@export_multiline"}},
    {"set_uniform", {"set_shader_param", "set_shader_parameter"}},
    {"set_own_uniform", {"set_shader_param", "set_shader_parameter"}},
    {"override_material", {"set_surface_material", "set_surface_override_material"}},
    {"get_uniform", {"get_shader_param", "get_shader_parameter"}},
    {"microseconds", {"OS.get_ticks_usec()", "Time.get_ticks_usec()"}},
    {"unix_time", {"OS.get_system_time_msecs() / 1000.0", "Time.get_unix_time_from_system()"}},
    {"local_time", {"OS.get_time()", "Time.get_time_dict_from_system()"}},
    {"code_at", {"ord_at", "unicode_at"}},
    {"get_image", {"get_data", "get_image"}},
    {"update_texture", {"set_data", "update"}},
    {"fill_image", {"create_from_data", "set_data"}},
};

void godot_describe_version(dict *values, godot_version version)
{
    dict_flag(values, "godot", true);
    dict_flag(values, "godot3", version == GODOT_3);
    dict_flag(values, "godot4", version == GODOT_4);
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++)
        dict_set(values, SPELLINGS[i].key, SPELLINGS[i].words[version]);
}
