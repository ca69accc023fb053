Pass
{
    Name "DepthOnly"
    Tags { "LightMode" = "DepthOnly" }
    ColorMask R

    HLSLPROGRAM
    {{>pragmas.hlsl}}
    #pragma multi_compile_instancing
    {{>urp_depth.hlsl}}

    float4 frag(Varyings i) : SV_Target
    {
        {{>fragment.hlsl}}
        {{>fade.hlsl}}
        return i.pos.z;
    }
    ENDHLSL
}

Pass
{
    Name "DepthNormals"
    Tags { "LightMode" = "DepthNormalsOnly" }

    HLSLPROGRAM
    {{>pragmas.hlsl}}
    #pragma multi_compile_instancing
    #pragma multi_compile_fragment _ _GBUFFER_NORMALS_OCT
    #include_with_pragmas "Packages/com.unity.render-pipelines.universal/ShaderLibrary/RenderingLayers.hlsl"
    {{>urp_depth.hlsl}}

    {{>urp_targets.hlsl}}

    Targets frag(Varyings i, bool front : SV_IsFrontFace)
    {
        {{>fragment.hlsl}}
        float3 normal = normalize({{>normal.hlsl}});
    #ifdef _GBUFFER_NORMALS_OCT
        normal = PackFloat2To888(saturate(PackNormalOctQuadEncode(normal) * 0.5 + 0.5));
    #endif
        {{>fade.hlsl}}
        return with_layers(float4(normal, 0.0));
    }
    ENDHLSL
}
