Pass
{
    Name "ShadowCaster"
    Tags { "LightMode" = "ShadowCaster" }
    ColorMask 0

    HLSLPROGRAM
    {{>pragmas.hlsl}}
    #pragma multi_compile_instancing
    #pragma multi_compile_vertex _ _CASTING_PUNCTUAL_LIGHT_SHADOW
    {{>urp_core.hlsl}}
    #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"

    float3 _LightDirection;
    float3 _LightPosition;

    {{>attributes.hlsl}}

    {{>varyings.hlsl}}

    Varyings vert(Attributes v)
    {
        {{>vertex.hlsl}}
{{^opaque}}
        {{>frame.hlsl}}
{{/opaque}}
    #ifdef _CASTING_PUNCTUAL_LIGHT_SHADOW
        float3 to_light = normalize(_LightPosition - o.at.world);
    #else
        float3 to_light = _LightDirection;
    #endif
        o.pos = TransformWorldToHClip(ApplyShadowBias(o.at.world, o.at.world_normal, to_light));
        // What lies before the light's near plane is pressed onto it, and still casts.
    #if UNITY_REVERSED_Z
        o.pos.z = min(o.pos.z, o.pos.w * UNITY_NEAR_CLIP_VALUE);
    #else
        o.pos.z = max(o.pos.z, o.pos.w * UNITY_NEAR_CLIP_VALUE);
    #endif
        return o;
    }

    float4 frag(Varyings i) : SV_Target
    {
        {{>fragment.hlsl}}
{{^opaque}}
        clip(host_surface(i.at, _Time.y).alpha - 0.5);
{{/opaque}}
        {{>fade.hlsl}}
        return 0.0;
    }
    ENDHLSL
}
