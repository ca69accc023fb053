// What the surface bounces and emits, for baking light. The scene's time counts as 0.
Pass
{
    Name "Meta"
    Tags { "LightMode" = "Meta" }
    Cull Off

    HLSLPROGRAM
    #pragma target 3.5
    #pragma vertex vert
    #pragma fragment frag
    #pragma shader_feature EDITOR_VISUALIZATION
{{#urp}}
    #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
    #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/MetaInput.hlsl"
{{/urp}}
{{^urp}}
    #include "UnityCG.cginc"
    #include "UnityMetaPass.cginc"
{{/urp}}

    {{>attributes.hlsl}}

    struct Varyings
    {
        float4 pos : SV_POSITION;
        HostPoint at;
    #ifdef EDITOR_VISUALIZATION // the Scene view's modes that show baked light
        float2 shown_uv : TEXCOORD7;
        float4 in_light : TEXCOORD8;
    #endif
    };

    Varyings vert(Attributes v)
    {
        Varyings o = (Varyings)0;
        {{>point.hlsl}}
{{#frame_call}}
        host_frame(o.at, 0.0);
{{/frame_call}}
        o.pos = UnityMetaVertexPosition(v.vertex{{#urp}}.xyz{{/urp}}, v.lightmap_uv, v.dynamic_lightmap_uv, unity_LightmapST, unity_DynamicLightmapST);
    #ifdef EDITOR_VISUALIZATION
        o.shown_uv = unity_VisualizationMode == EDITORVIZ_TEXTURE
            ? UnityMetaVizUV(unity_EditorViz_UVIndex, v.uv, v.lightmap_uv, v.dynamic_lightmap_uv, unity_EditorViz_Texture_ST)
            : v.lightmap_uv * unity_LightmapST.xy + unity_LightmapST.zw;
        o.in_light = mul(unity_EditorViz_WorldToLight, float4(o.at.world, 1.0));
    #endif
        return o;
    }

    float4 frag(Varyings i) : SV_Target
    {
        HostSurface surface = host_surface(i.at, 0.0);
        UnityMetaInput baked = (UnityMetaInput)0;
        baked.Albedo = surface.color;
{{#lit}}
        // A lightmap holds only scattered light, of which a metal gives more the rougher it is.
        baked.Albedo *= lerp(1.0, 0.5 * (1.0 - surface.smoothness) * (1.0 - surface.smoothness), surface.metallic);
{{/lit}}
{{#emitted}}
        baked.Emission = host_from_linear(surface.emitted.rgb);
{{/emitted}}
    #ifdef EDITOR_VISUALIZATION
        baked.VizUV = i.shown_uv;
        baked.LightCoord = i.in_light;
    #endif
        return UnityMetaFragment(baked);
    }
    ENDHLSL
}
