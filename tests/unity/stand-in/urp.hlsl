// A stand-in for URP's shader library.
#include "common.hlsl"

#define UNITY_NEAR_CLIP_VALUE (-1.0)
#define SAMPLE_SHADOWMASK(uv) float4(1, 1, 1, 1)
#define SAMPLE_GI(vertex_light, p, n, eye, pixel, vertex_mask, mask) (0 * (p + n + eye))
#define UNITY_PREV_MATRIX_M UNITY_MATRIX_M
#define _NonJitteredViewProjMatrix UNITY_MATRIX_M
#define _PrevViewProjMatrix UNITY_MATRIX_M
#define unity_MotionVectorsParams float4(0, 1, 0, 0)

float4 TransformObjectToHClip(float3 p) { return to_clip(p); }
float4 TransformWorldToHClip(float3 p) { return to_clip(p); }
float3 TransformObjectToWorldNormal(float3 n) { return n; }
float4 TransformWorldToShadowCoord(float3 p) { return float4(p, 1); }
float3 GetWorldSpaceNormalizeViewDir(float3 p) { return normalize(to_eye(p)); }
float2 GetNormalizedScreenSpaceUV(float4 p) { return p.xy; }
float3 ApplyShadowBias(float3 p, float3 n, float3 light) { return p; }
float3 VertexLighting(float3 p, float3 n) { return 0; }
float3 GetAbsolutePositionWS(float3 p) { return p; }
float3 SampleSHPixel(float3 vertex_light, float3 n) { return 0; }
float3 SampleLightmap(float2 baked, float2 dynamic, float3 n) { return 0; }
void LODFadeCrossFade(float4 pixel) { dither(pixel.xy); }
uint GetMeshRenderingLayer() { return 1; }
float EncodeMeshRenderingLayer(uint layers) { return layers; }
float2 CalcNdcMotionVectorFromCsPositions(float4 here, float4 before) { return (here - before).xy; }
float3 CalcAswNdcMotionVectorFromCsPositions(float4 here, float4 before) { return (here - before).xyz; }
float4 UnityMetaVertexPosition(float3 p, float2 a, float2 b, float4 c, float4 d) { return to_clip(p); }
float2 PackNormalOctQuadEncode(float3 n) { return n.xy; }
float3 PackFloat2To888(float2 f) { return f.xyy; }
float ComputeFogFactor(float z) { return FOG_SHARE; }
float3 MixFog(float3 color, float fog) { return lerp(color, 1, fog); }

struct InputData
{
    float3 positionWS, normalWS, viewDirectionWS, vertexLighting, bakedGI;
    float4 shadowCoord, shadowMask;
    float2 normalizedScreenSpaceUV;
};

struct SurfaceData
{
    float3 albedo;
    float metallic, smoothness, occlusion, alpha;
};

// A red decal covers everything.
void ApplyDecalToBaseColor(float4 pixel, inout half3 color) { color = half3(1, 0, 0); }
void ApplyDecalToSurfaceData(float4 pixel, inout SurfaceData s, inout InputData d) { s.albedo = float3(1, 0, 0); }

float4 UniversalFragmentPBR(InputData d, SurfaceData s)
{
    return float4(studio_lit(s.albedo, d.normalWS, d.viewDirectionWS, s.metallic, s.smoothness), s.alpha);
}
