// The 2D renderer has no 3D lights, so it shows the colours as they are.
Pass
{
    Name "Unlit2D"
    Tags { "LightMode" = "Universal2D" }
    {{>blend.shader}}

    HLSLPROGRAM
    #pragma target 3.5
    #pragma vertex vert
    #pragma fragment frag
    #pragma multi_compile_instancing
    #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"

    {{>attributes.hlsl}}

    {{>varyings.hlsl}}

    Varyings vert(Attributes v)
    {
        {{>vertex.hlsl}}
        {{>frame.hlsl}}
        o.pos = TransformObjectToHClip(v.vertex.xyz);
        return o;
    }

    float4 frag(Varyings i) : SV_Target
    {
        {{>fragment.hlsl}}
        HostSurface surface = host_surface(i.at, _Time.y);
        return host_finish(surface, surface.color);
    }
    ENDHLSL
}
