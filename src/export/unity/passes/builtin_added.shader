// Unity draws this pass for one object at a time, so it has no instancing.
Pass
{
    Name "AddedLight"
    Tags { "LightMode" = "ForwardAdd" }
    Blend SrcAlpha One, Zero One
    ZWrite Off

    HLSLPROGRAM
    {{>pragmas.hlsl}}
    #pragma multi_compile_fog
    #pragma multi_compile_fwdadd{{#opaque}}_fullshadows{{/opaque}}
    {{>builtin_lighting.hlsl}}

    float4 frag(Varyings i, bool front : SV_IsFrontFace) : SV_Target
    {
        {{>fragment.hlsl}}
        HostSurface surface = host_surface(i.at, _Time.y);
        SurfaceOutputStandard material = standard_material(surface, {{>normal.hlsl}});
        UNITY_LIGHT_ATTENUATION(shade, i, i.at.world)
        UnityGI gi = direct_light(i.at.world);
        gi.light.color *= shade;
        float3 to_eye = normalize(UnityWorldSpaceViewDir(i.at.world));
        float4 color = float4(LightingStandard(material, to_eye, gi).rgb, surface.alpha);
        UNITY_APPLY_FOG_COLOR(i.fogCoord, color, float4(0.0, 0.0, 0.0, 0.0));
        {{>fade.hlsl}}
        return color;
    }
    ENDHLSL
}
