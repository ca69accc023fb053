// A stand-in for UnityCG.cginc, UnityPBSLighting.cginc, AutoLight.cginc and UnityMetaPass.cginc.
#include "common.hlsl"

#define UNITY_FOG_COORDS(n) float fogCoord : TEXCOORD##n;
#define UNITY_TRANSFER_FOG(o, p) o.fogCoord = FOG_SHARE
#define UNITY_APPLY_FOG_COLOR(fog, c, to) c.rgb = lerp(c.rgb, (to).rgb, fog)
#define UNITY_APPLY_FOG(fog, c) c.rgb = lerp(c.rgb, 1, fog)
#define UNITY_LIGHTING_COORDS(a, b) float shadow : TEXCOORD##a;
#define UNITY_TRANSFER_LIGHTING(o, uv) o.shadow = 1
#define UNITY_LIGHT_ATTENUATION(name, i, p) float name = i.shadow;
#define TRANSFER_SHADOW_CASTER_NORMALOFFSET(o) o.pos = to_clip(v.vertex.xyz + 0 * v.normal);
#define SHADOW_CASTER_FRAGMENT(i) return 0;
#define UNITY_MATRIX_P float4x4(-2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0.5, 0, 0, 0, 1) // as to_clip
#define _LightColor0 float4(1, 1, 1, 1)
#define unity_SpecCube0_HDR float4(1, 1, 0, 0)
#define unity_SpecCube1_HDR float4(1, 1, 0, 0)
#define unity_SpecCube0_BoxMin float4(-1, -1, -1, 0)
#define unity_SpecCube1_BoxMin float4(-1, -1, -1, 0)
#define unity_SpecCube0_BoxMax float4(1, 1, 1, 0)
#define unity_SpecCube1_BoxMax float4(1, 1, 1, 0)
#define unity_SpecCube0_ProbePosition float4(0, 0, 0, 0)
#define unity_SpecCube1_ProbePosition float4(0, 0, 0, 0)
#ifdef LOD_FADE_CROSSFADE
#define UNITY_APPLY_DITHER_CROSSFADE(pixel) dither(pixel)
#else
#define UNITY_APPLY_DITHER_CROSSFADE(pixel)
#endif
#ifdef VERTEXLIGHT_ON
float4 unity_4LightPosX0, unity_4LightPosY0, unity_4LightPosZ0, unity_4LightAtten0, unity_LightColor[8];
#endif

float4 _ScreenParams;

float4 UnityObjectToClipPos(float4 p) { return to_clip(p.xyz); }
float4 UnityMetaVertexPosition(float4 p, float2 a, float2 b, float4 c, float4 d) { return to_clip(p.xyz); }
float3 UnityObjectToWorldNormal(float3 n) { return n; }
float3 UnityWorldSpaceViewDir(float3 p) { return to_eye(p); }
float3 UnityWorldSpaceLightDir(float3 p) { return float3(0, 1, 0); }
float3 ShadeSHPerVertex(float3 n, float3 ambient) { return ambient; }
float3 Shade4PointLights(float4 x, float4 y, float4 z, float3 a, float3 b, float3 c, float3 d,
                         float4 falloff, float3 p, float3 n) { return 0; }

struct UnityLight { float3 color, dir; };
struct UnityGI { UnityLight light; };
struct UnityGIInput
{
    UnityLight light;
    float3 worldPos, worldViewDir, ambient;
    float atten;
    float4 lightmapUV, probeHDR[2], boxMin[2], boxMax[2], probePosition[2];
};

struct SurfaceOutputStandard
{
    float3 Albedo, Normal;
    float Metallic, Smoothness, Occlusion, Alpha;
};

void LightingStandard_GI(SurfaceOutputStandard s, UnityGIInput data, inout UnityGI gi) {}

float4 LightingStandard(SurfaceOutputStandard s, float3 eye, UnityGI gi)
{
    return float4(studio_lit(s.Albedo, s.Normal, eye, s.Metallic, s.Smoothness), s.Alpha);
}
