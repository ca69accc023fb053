{{>pragmas.hlsl}}
#pragma multi_compile_instancing
#include_with_pragmas "Packages/com.unity.render-pipelines.core/ShaderLibrary/FoveatedRenderingKeywords.hlsl"
{{>urp_core.hlsl}}
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/MotionVectorsCommon.hlsl"

struct Attributes
{
    float4 vertex : POSITION;
    float3 last_vertex : TEXCOORD4; // of a skinned mesh
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

struct Varyings
{
    float4 pos : SV_POSITION;
    float4 here : TEXCOORD0; // both in clip space, without the jitter of antialiasing
    float4 before : TEXCOORD1;
    {{>ids.hlsl}}
};

Varyings motion_of(Attributes v)
{
    Varyings o = (Varyings)0;
    UNITY_SETUP_INSTANCE_ID(v);
    UNITY_TRANSFER_INSTANCE_ID(v, o);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(o);
    float3 last = unity_MotionVectorsParams.x == 1.0 ? v.last_vertex : v.vertex.xyz;
    o.pos = TransformObjectToHClip(v.vertex.xyz);
    o.here = mul(_NonJitteredViewProjMatrix, mul(UNITY_MATRIX_M, float4(v.vertex.xyz, 1.0)));
    o.before = mul(_PrevViewProjMatrix, mul(UNITY_PREV_MATRIX_M, float4(last, 1.0)));
    return o;
}
