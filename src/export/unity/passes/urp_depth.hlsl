{{>urp_core.hlsl}}

{{>attributes.hlsl}}

{{>varyings.hlsl}}

Varyings vert(Attributes v)
{
    {{>vertex.hlsl}}
{{#relief_normal}}
    {{>frame.hlsl}}
{{/relief_normal}}
    o.pos = TransformObjectToHClip(v.vertex.xyz);
    return o;
}
