{{>urp_core.hlsl}}

{{>attributes.hlsl}}

{{>varyings.hlsl}}

Varyings vert(Attributes v)
{
    {{>vertex.hlsl}}
    o.pos = TransformObjectToHClip(v.vertex.xyz);
    return o;
}
