Pass
{
    Name "Color"
{{#lit}}
    Tags { "LightMode" = "ForwardBase" }
{{/lit}}
    {{>blend.shader}}

    HLSLPROGRAM
    {{>pragmas.hlsl}}
    #pragma multi_compile_instancing
    #pragma multi_compile_fog
{{^lit}}
    #include "UnityCG.cginc"

    {{>attributes.hlsl}}

    struct Varyings
    {
        float4 pos : SV_POSITION;
        HostPoint at;
        UNITY_FOG_COORDS(7)
        {{>ids.hlsl}}
    };

    Varyings vert(Attributes v)
    {
        {{>vertex.hlsl}}
        {{>frame.hlsl}}
        o.pos = UnityObjectToClipPos(v.vertex);
        UNITY_TRANSFER_FOG(o, o.pos);
        return o;
    }

    float4 frag(Varyings i) : SV_Target
    {
        {{>fragment.hlsl}}
        HostSurface surface = host_surface(i.at, _Time.y);
        float4 color = host_finish(surface, surface.color);
        UNITY_APPLY_FOG(i.fogCoord, color);
        {{>fade.hlsl}}
        return color;
    }
{{/lit}}
{{#lit}}
    #pragma multi_compile_fwdbase{{^opaque}} noshadow{{/opaque}}
    {{>builtin_lighting.hlsl}}

    UnityGIInput surroundings(Varyings i, UnityLight lamp, float shade)
    {
        UnityGIInput data = (UnityGIInput)0;
        data.light = lamp;
        data.atten = shade;
        data.worldPos = i.at.world;
        data.worldViewDir = normalize(UnityWorldSpaceViewDir(i.at.world));
    #if defined(LIGHTMAP_ON) || defined(DYNAMICLIGHTMAP_ON)
        data.lightmapUV = i.ambient;
    #elif UNITY_SHOULD_SAMPLE_SH
        data.ambient = i.ambient.rgb;
    #endif
        data.probeHDR[0] = unity_SpecCube0_HDR;
        data.probeHDR[1] = unity_SpecCube1_HDR;
    #if defined(UNITY_SPECCUBE_BLENDING) || defined(UNITY_SPECCUBE_BOX_PROJECTION)
        data.boxMin[0] = unity_SpecCube0_BoxMin;
    #endif
    #ifdef UNITY_SPECCUBE_BOX_PROJECTION
        data.boxMin[1] = unity_SpecCube1_BoxMin;
        data.boxMax[0] = unity_SpecCube0_BoxMax;
        data.boxMax[1] = unity_SpecCube1_BoxMax;
        data.probePosition[0] = unity_SpecCube0_ProbePosition;
        data.probePosition[1] = unity_SpecCube1_ProbePosition;
    #endif
        return data;
    }

    float4 frag(Varyings i, bool front : SV_IsFrontFace) : SV_Target
    {
        {{>fragment.hlsl}}
        HostSurface surface = host_surface(i.at, _Time.y);
        SurfaceOutputStandard material = standard_material(surface, {{>normal.hlsl}});
        UNITY_LIGHT_ATTENUATION(shade, i, i.at.world)
        UnityGI gi = direct_light(i.at.world);
        UnityGIInput data = surroundings(i, gi.light, shade);
        LightingStandard_GI(material, data, gi);
        float4 color = host_finish(surface, LightingStandard(material, data.worldViewDir, gi).rgb);
        UNITY_APPLY_FOG(i.fogCoord, color);
        {{>fade.hlsl}}
        return color;
    }
{{/lit}}
    ENDHLSL
}
