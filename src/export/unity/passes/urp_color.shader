Pass
{
    Name "Color"
{{#lit}}
    Tags { "LightMode" = "UniversalForwardOnly" }
{{/lit}}
    {{>blend.shader}}

    HLSLPROGRAM
    {{>pragmas.hlsl}}
    #pragma multi_compile_instancing
    #pragma instancing_options renderinglayer
    #pragma multi_compile_fog
{{#opaque}}
    #pragma multi_compile_fragment _ _DBUFFER_MRT1 _DBUFFER_MRT2 _DBUFFER_MRT3
    #include_with_pragmas "Packages/com.unity.render-pipelines.universal/ShaderLibrary/RenderingLayers.hlsl"
{{/opaque}}
{{#lit}}
    {{>urp_lighting_keywords.hlsl}}
{{/lit}}
    {{>urp_core.hlsl}}
    #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/{{#lit}}Lighting{{/lit}}{{^lit}}DBuffer{{/lit}}.hlsl"

    {{>attributes.hlsl}}

    struct Varyings
    {
        float4 pos : SV_POSITION;
        HostPoint at;
        float4 light_and_depth : TEXCOORD7; // the light of the lesser lamps, and the depth for fog
{{#lit}}
        float4 lightmap_uvs : TEXCOORD8; // in the baked one, and in the dynamic one
{{/lit}}
        {{>ids.hlsl}}
    };

    {{>urp_targets.hlsl}}

    Varyings vert(Attributes v)
    {
        {{>vertex.hlsl}}
        {{>frame.hlsl}}
        o.pos = TransformObjectToHClip(v.vertex.xyz);
        o.light_and_depth.w = o.pos.z;
{{#lit}}
        o.light_and_depth.rgb = VertexLighting(o.at.world, o.at.world_normal);
        o.lightmap_uvs.xy = v.lightmap_uv * unity_LightmapST.xy + unity_LightmapST.zw;
    #ifdef DYNAMICLIGHTMAP_ON
        o.lightmap_uvs.zw = v.dynamic_lightmap_uv * unity_DynamicLightmapST.xy + unity_DynamicLightmapST.zw;
    #endif
{{/lit}}
        return o;
    }
{{#lit}}

    {{>urp_lighting.hlsl}}
{{/lit}}

    Targets frag(Varyings i{{#lit}}, bool front : SV_IsFrontFace{{/lit}})
    {
        {{>fragment.hlsl}}
        HostSurface surface = host_surface(i.at, _Time.y);
{{#lit}}
        float3 normal = normalize({{>normal.hlsl}});
        float4 color = host_finish(surface, reflected_light(i, surface, normal));
{{/lit}}
{{^lit}}
    #ifdef _DBUFFER
        half3 with_decals = surface.color;
        ApplyDecalToBaseColor(i.pos, with_decals);
        surface.color = with_decals;
    #endif
        float4 color = host_finish(surface, surface.color);
{{/lit}}
        {{>fade.hlsl}}
        return with_layers(float4(MixFog(color.rgb, ComputeFogFactor(i.light_and_depth.w)), color.a));
    }
    ENDHLSL
}
