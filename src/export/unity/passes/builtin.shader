SubShader
{
    Tags { {{>tags.shader}} }
    Cull [_Cull]

    {{>builtin_color.shader}}
{{#lit}}

    {{>builtin_added.shader}}
{{/lit}}
{{#casts}}

    {{>builtin_shadow.shader}}
{{/casts}}

    {{>meta.shader}}
}
