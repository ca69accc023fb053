// The names of uniforms, properties and files. They are the same in Godot 3 and 4.
#include "emit/targets/godot.h"

#include <string.h>

static const char GODOT_SHADER_WORDS[] =
    SHADER_WORDS " E PI TAU TIME hint_albedo hint_aniso hint_anisotropy hint_black "
                 "hint_black_albedo hint_color hint_default_black hint_default_transparent "
                 "hint_default_white hint_depth_texture hint_enum hint_normal "
                 "hint_normal_roughness_texture hint_range hint_roughness_a hint_roughness_b "
                 "hint_roughness_g hint_roughness_gray hint_roughness_normal hint_roughness_r "
                 "hint_screen_texture hint_white source_color instance_index filter_linear "
                 "filter_linear_mipmap filter_linear_mipmap_anisotropic filter_nearest "
                 "filter_nearest_mipmap filter_nearest_mipmap_anisotropic repeat_disable "
                 "repeat_enable stencil_mode";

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
    // What a ShaderMaterial has
    "call changed connect disconnect duplicate free get next_pass notification "
    "property_list_changed reference render_priority resource_local_to_scene resource_name "
    "resource_path resource_scene_unique_id script script_changed set setup_local_to_scene "
    "setup_local_to_scene_requested shader tr unreference "
    // What our scripts have
    "fixed_now get_now new_value playing set_text time";

// Godot's built-in variables and classes are too many to list, and all start with a capital.
static void put_own_words(buffer *out, const sumi_surface *s)
{
    for (int i = 0; i < s->parameters.count; i++) {
        identifier plain = identifier_of(s->parameters.items[i]->name, "", NULL);
        bool capital = *plain.text >= 'A' && *plain.text <= 'Z';
        if (capital || strncmp(plain.text, "host_", strlen("host_")) == 0)
            buffer_print(out, " %s", plain.text);
    }
}

bool godot_reserve_words(godot_export *e)
{
    buffer_put(&e->shader_words, GODOT_SHADER_WORDS);
    buffer_put(&e->script_words, GDSCRIPT_WORDS);
    put_own_words(&e->shader_words, e->job->surface);
    put_own_words(&e->script_words, e->job->surface);
    return !(e->shader_words.failed || e->script_words.failed) || fail_memory(e->job->error);
}

identifier godot_uniform_name(const godot_export *e, const parameter *which)
{
    return parameter_identifier(e->job->surface, which, "", e->shader_words.bytes);
}

identifier godot_property_name(const godot_export *e, const parameter *which)
{
    return parameter_identifier(e->job->surface, which, "", e->script_words.bytes);
}

static buffer file_name(const godot_export *e, const char *part, const char *extension)
{
    buffer name = {0};
    put_template(&name, "{{name}}{{#part}}.{{part}}{{/part}}.{{extension}}", {"name", e->job->name},
                 {"part", part}, {"extension", extension});
    return name;
}

void godot_put_path(buffer *out, const godot_export *e, const char *part, const char *extension)
{
    buffer name = file_name(e, part, extension);
    put_quoted(out, buffer_text(&name));
    buffers_release(out, &name);
}

void godot_put_texture_path(buffer *out, const godot_export *e, const shader_texture *texture)
{
    godot_put_path(out, e, texture->word.text, texture->rows ? "tres" : "png");
}

bool godot_add_text(const godot_export *e, buffer *text, const char *part, const char *extension)
{
    buffer name = file_name(e, part, extension);
    text->failed |= name.failed;
    bool added = export_text(e->job, text, "%s", buffer_text(&name));
    buffer_free(&name);
    return added;
}
