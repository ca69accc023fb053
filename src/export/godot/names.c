// The names of uniforms and properties. They are the same in Godot 3 and 4.
#include "base/prefix.h"
#include "export/godot/godot.h"

static const char GODOT_SHADER_WORDS[] = SHADER_WORDS
    // Constants, hints and keywords
    " E PI TAU TIME hint_albedo hint_aniso hint_anisotropy hint_black hint_black_albedo hint_color "
    "hint_default_black hint_default_transparent hint_default_white hint_depth_texture hint_enum "
    "hint_normal hint_normal_roughness_texture hint_range hint_roughness_a hint_roughness_b "
    "hint_roughness_g hint_roughness_gray hint_roughness_normal hint_roughness_r "
    "hint_screen_texture hint_white source_color instance_index filter_linear "
    "filter_linear_mipmap filter_linear_mipmap_anisotropic filter_nearest filter_nearest_mipmap "
    "filter_nearest_mipmap_anisotropic repeat_disable repeat_enable stencil_mode "
    "color_conversion_disabled hint_blit_source0 hint_blit_source1 hint_blit_source2 "
    "hint_blit_source3 "
    // Built-in functions that WebGL lacks
    "bitCount bitfieldExtract bitfieldInsert bitfieldReverse dFdxCoarse dFdxFine dFdyCoarse "
    "dFdyFine emit_subparticle findLSB findMSB fwidthCoarse fwidthFine imulExtended packSnorm4x8 "
    "packUnorm4x8 screen_uv_to_sdf sdf_to_screen_uv textureGather textureQueryLevels "
    "textureQueryLod texture_sdf texture_sdf_normal uaddCarry umulExtended unpackSnorm4x8 "
    "unpackUnorm4x8 usubBorrow";

static const char GDSCRIPT_WORDS[] =
    // Keywords
    "and as assert await bool break breakpoint case class class_name const continue do elif else "
    "enum export extends false float for func if in int is master mastersync match namespace not "
    "null onready or pass preload puppet puppetsync remote remotesync return self setget signal "
    "slave static super switch sync tool trait true var void when while yield "
    // Built-in functions, which Godot 3 treats as keywords
    "abs acos asin atan atan2 bytes2var cartesian2polar ceil char clamp convert cos cosh "
    "db2linear decimals dectime deep_equal deg2rad dict2inst ease exp floor fmod fposmod funcref "
    "get_stack hash inst2dict instance_from_id inverse_lerp is_equal_approx is_inf "
    "is_instance_valid is_nan is_zero_approx len lerp lerp_angle linear2db load log max min "
    "move_toward nearest_po2 ord parse_json polar2cartesian posmod pow print print_debug "
    "print_stack printerr printraw prints printt push_error push_warning rad2deg rand_range "
    "rand_seed randf randi randomize range range_lerp round seed sign sin sinh smoothstep sqrt "
    "step_decimals stepify str str2var tan tanh to_json type_exists typeof validate_json "
    "var2bytes var2str weakref wrapf wrapi "
    // Those that Godot 4 adds
    "absf absi acosh angle_difference asinh atanh bezier_derivative bezier_interpolate "
    "bytes_to_var bytes_to_var_with_objects ceilf ceili clampf clampi cubic_interpolate "
    "cubic_interpolate_angle cubic_interpolate_angle_in_time cubic_interpolate_in_time "
    "db_to_linear deg_to_rad dict_to_inst error_string floorf floori inst_to_dict is_finite "
    "is_instance_id_valid is_instance_of is_same lerpf linear_to_db maxf maxi minf mini pingpong "
    "print_rich print_verbose rad_to_deg rand_from_seed randf_range randfn randi_range remap "
    "rid_allocate_id rid_from_int64 rotate_toward roundf roundi signf signi snapped snappedf "
    "snappedi str_to_var type_convert type_string var_to_bytes var_to_bytes_with_objects "
    "var_to_str wrap "
    // What a ShaderMaterial has
    "add_user_signal call call_deferred callv can_translate_messages cancel_free changed connect "
    "create_placeholder disconnect duplicate duplicate_deep emit_changed emit_signal free "
    "generate_scene_unique_id get get_class get_id_for_path get_incoming_connections get_indexed "
    "get_instance_id get_local_scene get_meta get_meta_list get_method_argument_count "
    "get_method_list get_name get_next_pass get_path get_property_list get_reference_count "
    "get_render_priority get_rid get_scene_unique_id get_script get_shader get_shader_param "
    "get_shader_parameter get_signal_connection_list get_signal_list get_translation_domain "
    "has_connections has_meta has_method has_signal has_user_signal init_ref "
    "inspect_native_shader_code is_blocking_signals is_built_in is_class is_connected "
    "is_local_to_scene is_queued_for_deletion next_pass notification notify_property_list_changed "
    "property_can_revert property_get_revert property_list_changed reference remove_meta "
    "remove_user_signal render_priority reset_state resource_local_to_scene resource_name "
    "resource_path resource_scene_unique_id script script_changed set set_block_signals "
    "set_deferred set_id_for_path set_indexed set_local_to_scene set_message_translation set_meta "
    "set_name set_next_pass set_path set_path_cache set_render_priority set_scene_unique_id "
    "set_script set_shader set_shader_param set_shader_parameter set_translation_domain "
    "setup_local_to_scene setup_local_to_scene_requested shader take_over_path to_string tr tr_n "
    "unreference "
    // What our scripts have
    "fixed_now get_now new_value place playing set_parameter set_text time";

// Godot's built-in variables and classes are too many to list, and all start with a capital. Our
// templates' own names start with "host_".
static bool is_taken(const char *name)
{
    return (*name >= 'A' && *name <= 'Z') || starts_with(name, "host_");
}

const naming GODOT_UNIFORM_NAMING = {
    .prefix = "", .reserved = GODOT_SHADER_WORDS, .is_taken = is_taken};
const naming GODOT_PROPERTY_NAMING = {
    .prefix = "", .reserved = GDSCRIPT_WORDS, .is_taken = is_taken};
