#include "shader/dialect.h"

#include <string.h>

// The forms of the languages that follow C.
#define C_FORMS                                                                     \
    .forms = {.value = "{{type}} {{name}}",                                         \
              .variable = "{{type}} {{name}}",                                      \
              .argument = "{{type}} {{name}}",                                      \
              .function = "{{type}}{{^type}}void{{/type}} {{name}}({{arguments}})", \
              .output = "out {{type}} {{name}}",                                    \
              .address = "",                                                        \
              .contents = ""},                                                      \
    .int1 = "int"

// What Godot's language shares with GLSL.
#define GLSL_FAMILY                                                                                \
    C_FORMS, .types = {"", "float", "vec2", "vec3", "vec4"}, .int2 = "ivec2",                      \
             .functions = {[OP_ATAN2] = "atan"}, .dx = "dFdx", .dy = "dFdy",                       \
             .size = "return vec2(textureSize({{name}}, 0));",                                     \
             .row = "texelFetch({{name}}, {{at}}, 0)", .texel = "texelFetch({{name}}, {{at}}, 0)", \
             .sample = "textureGrad({{name}}, {{uv}}, {{dx}}, {{dy}})",                            \
             .texture = "uniform highp sampler2D {{name}};"

const dialect DIALECT_GLSL = {
    GLSL_FAMILY,
    .naming = {.prefix = "", .reserved = SHADER_WORDS},
    .uniform = "uniform {{type}} {{name}}; // = {{value}}",
    .array = "const vec4 {{name}}[{{count}}] = vec4[{{count}}](\n    {{rows}}\n);",
};

const dialect DIALECT_GODOT = {
    GLSL_FAMILY,
    .rounds_literals = true,
    .naming = {.prefix = "", .reserved = SHADER_WORDS " E PI TAU"},
    .uniform = "uniform {{type}} {{name}} = {{value}};",
};

const dialect DIALECT_HLSL = {
    C_FORMS,
    .types = {"", "float", "float2", "float3", "float4"},
    .int2 = "int2",
    .functions = {[OP_FRACT] = "frac", [OP_MIX] = "lerp", [OP_SATURATE] = "saturate"},
    .dx = "ddx",
    .dy = "ddy",
    .casts_to_spread = true,
    .lacks_mod = true,
    .branch = "[branch]",
    .loop = "[loop]",
    .naming = {.prefix = "", .reserved = SHADER_WORDS},

    .size = "uint sumi_width, sumi_height;\n"
            "{{name}}.GetDimensions(sumi_width, sumi_height);\n"
            "return float2(sumi_width, sumi_height);",
    .row = "{{name}}.Load(int3({{at}}, 0))",
    .texel = "{{name}}.Load(int3({{at}}, 0))",
    .sample = "{{name}}.SampleGrad(sampler{{name}}, {{uv}}, {{dx}}, {{dy}})",
    .uniform = "uniform {{type}} {{name}}; // = {{value}}",
    .texture = "Texture2D {{name}};{{#sampled}}\nSamplerState sampler{{name}};{{/sampled}}",
    .array = "static const float4 {{name}}[{{count}}] = {\n    {{rows}}\n};",
};

// At module scope, a texture with such a name would hide the type or function from all the code.
static bool is_declared_by_wgsl(const char *name)
{
    static const char *const STARTS[] = {"vec2",
                                         "vec3",
                                         "vec4",
                                         "mat2",
                                         "mat3",
                                         "mat4",
                                         "dpdx",
                                         "dpdy",
                                         "fwidth",
                                         "texture_",
                                         "textureDimensions",
                                         "textureGather",
                                         "textureLoad",
                                         "textureNum",
                                         "textureSample",
                                         "textureStore",
                                         "pack2",
                                         "pack4",
                                         "unpack2",
                                         "unpack4"};
    for (int i = 0; i < COUNT_OF(STARTS); i++)
        if (strncmp(name, STARTS[i], strlen(STARTS[i])) == 0)
            return true;
    return false;
}

const dialect DIALECT_WGSL = {
    .forms = {.value = "let {{name}}",
              .variable = "var {{name}}",
              .argument = "{{name}}: {{type}}",
              .function = "fn {{name}}({{arguments}}){{#type}} -> {{type}}{{/type}}",
              .output = "{{name}}: ptr<private, {{type}}>",
              .address = "&",
              .contents = "*"},
    .types = {"", "f32", "vec2f", "vec3f", "vec4f"},
    .int1 = "i32",
    .int2 = "vec2i",
    .functions = {[OP_SATURATE] = "saturate"},
    .dx = "dpdx",
    .dy = "dpdy",
    .spreads_arguments = true,
    .select = "select",
    .coarse_sines = true,
    .lacks_mod = true,
    .naming = {.prefix = "", .reserved = WGSL_WORDS, .is_taken = is_declared_by_wgsl},
    .uniform_block = "sumi_uniforms.",

    .size = "return vec2f(textureDimensions({{name}}));",
    .row = "textureLoad({{name}}, {{at}}, 0)",
    .texel = "textureLoad({{name}}, {{at}}, 0)",
    .sample = "textureSampleGrad({{name}}, {{name}}__sampler, {{uv}}, {{dx}}, {{dy}})",
    // With one size for all, a host finds a member's offset without knowing the rules of alignment.
    .uniform = "@size(16) {{name}}: {{type}}, // = {{value}}",
    .texture =
        "@group(sumi_group) @binding({{binding}}) var {{name}}: texture_2d<f32>;{{#sampled}}\n"
        "@group(sumi_group) @binding({{sampler_binding}}) var {{name}}__sampler: "
        "sampler;{{/sampled}}",
};
