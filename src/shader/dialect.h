// Shading languages, as data. A target copies one of these and changes what its engine needs.
//
// The printer keeps to what all of them allow: no overloading, structs, macros or global variables,
// every function defined before its use, no int where a float is wanted, braces round every branch,
// and no assignment to an argument or to several components of a vector.
#ifndef SUMI_SHADER_DIALECT_H
#define SUMI_SHADER_DIALECT_H

#include "graph/ops.h"
#include "shader/names.h"

// The fields with {{marks}} are templates: see base/template.h.

// How a language introduces a {{name}} of a {{type}}.
typedef struct {
    const char *value;    // one that is never assigned again, up to its " = "
    const char *variable; // one that is
    const char *argument;
    const char *function; // with its {{arguments}}. The type is empty if it returns nothing
    const char *output;   // an argument through which a function sets one of the host's globals
    const char *address, *contents; // go before such a global where it is passed, and is set
} statement_forms;

typedef struct {
    statement_forms forms;
    const char *types[5];            // by width
    const char *int1, *int2;         // an int, and a vector of two
    const char *functions[OP_COUNT]; // where the name is not GLSL's
    const char *dx, *dy;             // the differences between neighbouring pixels
    bool typed_slopes;               // the type follows those names, where nothing can overload
    bool casts_to_spread;            // (float3)x, where GLSL has vec3(x)
    bool spreads_arguments;          // min(v, vec3(x)), where GLSL allows min(v, x)
    const char *select;              // a function of (no, yes, test) that replaces ?:; or NULL
    bool coarse_sines;               // they may be far less exact than a float
    bool lacks_mod;                  // it has none that takes the sign of the divisor
    bool rounds_literals;      // its compiler keeps only six digits, or fourteen decimal places
    const char *branch, *loop; // attributes that keep an `if` or a `for` as it is; or NULL

    naming naming;             // its prefix goes before the names of textures too
    const char *image_stem;    // if set, images have this name and a number from 0 instead
    bool pads_uniforms;        // every vector parameter is declared with four components
    const char *uniform_block; // goes before a uniform's name where it is read; or NULL
    // How a colour parameter {{name}} is read as sRGB with straight alpha; NULL for the name alone.
    const char *color_uniform;
    const char *choice_uniform; // likewise, how a choice is read as a whole number
    // An image parameter is one texture however its layers sample it, so `sample_parameter` cannot
    // leave {{#nearest}} and {{#clamp}} to the sampler.
    bool one_texture_per_parameter;

    // Tables are RGBA bytes, one texel for each float, since the engine may cut floats to 16 bits.
    bool tables_as_bytes;

    // Reading the texture {{name}}. Its lines are in the order of shader_texels, so y is up in an
    // image; where it is not, flip it here.
    const char *size;       // statements that return its size as a vec2
    const char *row;        // the vec4 at the int2 {{at}} of a table, whose x counts rows
    const char *row_helper; // code that it needs, printed if it is used; or NULL
    const char *texel;      // the same of an image, unfiltered, whose size is the vec2 {{size}}
    const char *sample;     // premultiplied sRGB at {{uv}}, whose slopes are {{dx}} and {{dy}}
    const char *sample_parameter; // the same for an image that the user can replace; or NULL
    const char *sample_helper;    // code that those two need, printed if either is used; or NULL
    // Both also have the sections {{#nearest}}, {{#clamp}}, {{#data}} and {{#canvas}}, and
    // {{#mixed}} if the texture's sampler is not set as this read needs. `row` has {{#live}}.

    // Declarations, which only shader_put_declarations uses.
    const char *uniform; // of a {{type}} {{name}}, whose default is {{value}}
    // Of {{name}}, with a section {{#sampled}} for filtered ones; or NULL. Where resources are
    // numbered, the uniforms have 0, and each texture a {{binding}} and then a {{sampler_binding}}.
    const char *texture;
    // A constant array {{name}} of {{count}} vec4 {{rows}}, for shader_options.arrays.
    const char *array;
} dialect;

// GLSL 3.30 and GLSL ES 3.00 differ only in the lines that targets put first.
extern const dialect DIALECT_GLSL;
// Shader model 4 and later: a Texture2D {{name}} with a SamplerState sampler{{name}}.
extern const dialect DIALECT_HLSL;
// Godot's language. It differs from 3 to 4 only in declarations, which are the target's to write.
extern const dialect DIALECT_GODOT;
// WebGPU's. Uniforms are members of a struct, which the target declares as `sumi_uniforms`. It also
// declares `sumi_group`, the number of the bind group. A texture's sampler is {{name}}__sampler.
extern const dialect DIALECT_WGSL;

// For targets that add their engine's words: `naming.reserved = SHADER_WORDS " TIME UV"`.
#define SHADER_WORDS                                                                              \
    "active asm atomic_uint attribute bool break buffer bvec2 bvec3 bvec4 case cast cbuffer "     \
    "centroid class coherent column_major common compile const continue default discard do "      \
    "double dvec2 dvec3 dvec4 dword else enum export extern external false filter fixed flat "    \
    "float float2 float3 float4 for fvec2 fvec3 fvec4 global goto group_uniforms groupshared "    \
    "half half2 half3 half4 highp hvec2 hvec3 hvec4 if in inline inout input instance int int2 "  \
    "int3 int4 interface invariant ivec2 ivec3 ivec4 layout light line lineadj linear long lowp " \
    "main mat2 mat3 mat4 mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4 matrix "  \
    "mediump namespace nointerpolation noinline noperspective out output packed packoffset "      \
    "partition pass patch point precise precision public readonly register render_mode resource " \
    "restrict return row_major sample sampler shader_type shared short signed sizeof smooth "     \
    "snorm static string struct subroutine superp switch tbuffer technique template texture "     \
    "this triangle triangleadj true typedef uint uniform union unorm unsigned using uvec2 uvec3 " \
    "uvec4 varying vector vec2 vec3 vec4 vertex fragment void volatile while writeonly abs acos " \
    "acosh all any asin asinh atan atan2 atanh ceil clamp clip cos cosh cross dFdx dFdy ddx ddy " \
    "degrees determinant distance dot dst equal exp exp2 faceforward floor fma fmod frac fract "  \
    "frexp fwidth greaterThan inverse inversesqrt isinf isnan ldexp length lerp lessThan lit "    \
    "log log10 log2 mad max min mix mod modf mul noise noise1 noise2 noise3 noise4 normalize "    \
    "not pow radians rcp reflect refract round rsqrt saturate sign sin sincos sinh smoothstep "   \
    "sqrt step tan tanh texelFetch textureGrad textureLod textureSize transpose trunc "           \
    "floatBitsToInt floatBitsToUint greaterThanEqual intBitsToFloat lessThanEqual "               \
    "matrixCompMult notEqual outerProduct packHalf2x16 packSnorm2x16 packUnorm2x16 roundEven "    \
    "texelFetchOffset textureGradOffset textureLodOffset textureOffset textureProj "              \
    "textureProjGrad textureProjGradOffset textureProjLod textureProjLodOffset "                  \
    "textureProjOffset uintBitsToFloat unpackHalf2x16 unpackSnorm2x16 unpackUnorm2x16 defined"

// WGSL's keywords and reserved words, and the names that it declares itself but for a few families.
#define WGSL_WORDS                                                                                 \
    "alias break case const const_assert continue continuing default diagnostic discard else "     \
    "enable false fn for if let loop override requires return struct switch true var while NULL "  \
    "Self abstract active alignas alignof as asm asm_fragment async attribute auto await become "  \
    "binding_array cast catch class co_await co_return co_yield coherent column_major common "     \
    "compile compile_fragment concept const_cast consteval constexpr constinit crate debugger "    \
    "decltype delete demote demote_to_helper do dynamic_cast enum explicit export extends extern " \
    "external fallthrough filter final finally friend from fxgroup get goto groupshared highp "    \
    "impl implements import inline instanceof interface layout lowp macro macro_rules match "      \
    "mediump meta mod module move mut mutable namespace new nil noexcept noinline "                \
    "nointerpolation non_coherent noncoherent noperspective null nullptr of operator package "     \
    "packoffset partition pass patch pixelfragment precise precision premerge priv protected pub " \
    "public readonly ref regardless register reinterpret_cast require resource restrict self set " \
    "shared sizeof smooth snorm static static_assert static_cast std subroutine super target "     \
    "template this thread_local throw trait try type typedef typeid typename typeof union unless " \
    "unorm unsafe unsized use using varying virtual volatile wgsl where with writeonly yield "     \
    "array atomic bool f16 f32 i32 u32 ptr sampler sampler_comparison vec2f vec3f vec4f vec2i "    \
    "function private workgroup uniform storage read write read_write main abs acos acosh all "    \
    "any arrayLength asin asinh atan atan2 atanh bitcast ceil clamp cos cosh cross degrees "       \
    "determinant distance dot dpdx dpdy exp exp2 faceForward floor fma fract frexp fwidth "        \
    "inverseSqrt ldexp length log log2 max min mix modf normalize pow radians reflect refract "    \
    "round saturate select sign sin sinh smoothstep sqrt step tan tanh transpose trunc "           \
    "sumi_uniforms sumi_uniform_block sumi_group"

#endif
