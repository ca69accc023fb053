// {{name}}, exported by sumi for {{#vrchat}}VRChat worlds{{/vrchat}}{{^vrchat}}URP and the built-in pipeline{{/vrchat}}. Exporting again replaces this file.
Shader "Sumi/{{name}}{{#opaque_apart}} (opaque){{/opaque_apart}}"
{
    Properties
    {
        {{>properties.shader}}
    }

    HLSLINCLUDE
    {{>shared.hlsl}}
    ENDHLSL
{{#pipelines}}

{{#urp}}
    {{>passes/urp.shader}}
{{/urp}}
{{^urp}}
    {{>passes/builtin.shader}}
{{/urp}}
{{/pipelines}}
}
