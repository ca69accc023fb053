// What both of Unity's pipelines offer, for a quad that fills the view. Its lighting is sumi's own,
// so that a lit export can be compared with the CPU's picture.
#include "studio.hlsl" // the exported library, renamed

float4 _Time;
#define UNITY_MATRIX_M float4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
#define UNITY_VERTEX_INPUT_INSTANCE_ID float instance : TEXCOORD13;
#define UNITY_VERTEX_OUTPUT_STEREO float eye : TEXCOORD14;
#define UNITY_SETUP_INSTANCE_ID(v) float instance_id = v.instance
#define UNITY_TRANSFER_INSTANCE_ID(v, o) o.instance = instance_id
#define UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(o) o.eye = instance_id
#define UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(i) float stereo_eye = i.eye
#define unity_LightmapST float4(1, 1, 0, 0)
#define unity_DynamicLightmapST float4(1, 1, 0, 0)

// Looking along -z in a left-handed world, +x is on the left.
float4 to_clip(float3 world) { return float4(-2 * world.x, 2 * world.y, 0.5, 1); }
float3 to_eye(float3 world) { return float3(0, 0, 1.3737387) - world; }

float3 studio_lit(float3 albedo, float3 normal, float3 eye, float metallic, float smoothness)
{
    float3 mirror = float3(-1, 1, 1);
#ifdef UNITY_COLORSPACE_GAMMA
    albedo = lerp(albedo / 12.92, pow(abs(albedo + 0.055) / 1.055, 2.4), step(0.04045, albedo));
#endif
#ifdef SOFTBOXES
    float blur = min(sqrt(length(normal - float3(0, 0, 1))), 0.5); // as relief tilts the quad
    float3 light = library_light_material(albedo, normal * mirror, -eye * mirror, metallic, smoothness, blur);
#else
    float3 light = library_light_surface(albedo, normal * mirror, -eye * mirror, metallic, smoothness);
#endif
#ifdef UNITY_COLORSPACE_GAMMA
    light = lerp(light * 12.92, 1.055 * pow(abs(light), 1 / 2.4) - 0.055, step(0.0031308, light));
#endif
    return light;
}

// With FOG, everything is half lost in white.
#ifdef FOG
#define FOG_SHARE 0.5
#else
#define FOG_SHARE 0.0
#endif

// An object that is fading keeps every other column of pixels.
void dither(float2 pixel) { clip(0.5 - frac(pixel.x / 2)); }

// The lightmap lies as the view does. It takes the albedo, or with BAKE_EMISSION the emission.
#define EDITORVIZ_TEXTURE 2
#define unity_VisualizationMode EDITORVIZ_TEXTURE
#define unity_EditorViz_UVIndex 0
#define unity_EditorViz_Texture_ST float4(1, 1, 0, 0)
#define unity_EditorViz_WorldToLight UNITY_MATRIX_M

struct UnityMetaInput
{
    float3 Albedo, Emission;
    float2 VizUV;
    float4 LightCoord;
};

float2 UnityMetaVizUV(int index, float2 a, float2 b, float2 c, float4 tiling) { return a; }

float4 UnityMetaFragment(UnityMetaInput baked)
{
#ifdef BAKE_EMISSION
    return float4(baked.Emission, 1);
#else
    return float4(baked.Albedo, 1);
#endif
}
