// The camera's depth texture is drawn with this pass too.
Pass
{
    Name "ShadowCaster"
    Tags { "LightMode" = "ShadowCaster" }

    HLSLPROGRAM
    {{>pragmas.hlsl}}
    #pragma multi_compile_instancing
    #pragma multi_compile_shadowcaster
    #include "UnityCG.cginc"

    {{>attributes.hlsl}}

    struct Varyings
    {
        float4 pos : SV_POSITION;
        HostPoint at;
        float3 vec : TEXCOORD7; // from a point light, where cube maps cannot hold depth
        {{>ids.hlsl}}
    };

    Varyings vert(Attributes v)
    {
        {{>vertex.hlsl}}
{{^opaque}}
        {{>frame.hlsl}}
{{/opaque}}
        TRANSFER_SHADOW_CASTER_NORMALOFFSET(o)
        return o;
    }

    float4 frag(Varyings i) : SV_Target
    {
        {{>fragment.hlsl}}
{{^opaque}}
        clip(host_surface(i.at, _Time.y).alpha - 0.5);
{{/opaque}}
        {{>fade.hlsl}}
        SHADOW_CASTER_FRAGMENT(i)
    }
    ENDHLSL
}
