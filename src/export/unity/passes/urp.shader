SubShader
{
    PackageRequirements { "com.unity.render-pipelines.universal" }
    Tags { "RenderPipeline" = "UniversalPipeline" {{>tags.shader}} }
    Cull [_Cull]

    {{>urp_color.shader}}
{{#lit}}

    {{>urp_2d.shader}}
{{/lit}}
{{#casts}}

    {{>urp_shadow.shader}}
{{/casts}}
{{#opaque}}

    {{>urp_depth.shader}}

    {{>urp_motion.shader}}
{{/opaque}}

    {{>meta.shader}}
}
