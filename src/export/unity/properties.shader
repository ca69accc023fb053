{{#parameters}}
{{#read}}
{{#is_scalar}}
{{#drawer}}[{{drawer}}] {{/drawer}}{{uniform}} ("{{caption}}", {{#slider}}Range({{plain_min}}, {{plain_max}}){{/slider}}{{^slider}}Float{{/slider}}) = {{plain_value}}
{{/is_scalar}}
{{^is_scalar}}
{{uniform}} ("{{caption}}", {{#is_color}}Color{{/is_color}}{{^is_color}}Vector{{/is_color}}) = ({{plain_value}})
{{/is_scalar}}
{{/read}}
{{#textures}}
[{{#is_canvas}}HideInInspector{{/is_canvas}}{{^is_canvas}}NoScaleOffset{{/is_canvas}}] {{uniform}} ("{{caption}}", 2D) = "black" {}
{{/textures}}
{{/parameters}}
{{#look_values}}
{{uniform}} ("{{label}}", {{#is_scalar}}Float) = {{plain_value}}{{/is_scalar}}{{^is_scalar}}{{#is_color}}Color{{/is_color}}{{^is_color}}Vector{{/is_color}}) = ({{plain_value}}){{/is_scalar}}
{{/look_values}}
{{#textures}}
{{#is_map}}
[NoScaleOffset] {{uniform}} ("{{map_label}}", 2D) = "{{#is_normal_map}}bump{{/is_normal_map}}{{^is_normal_map}}white{{/is_normal_map}}" {}
{{/is_map}}
{{/textures}}
{{#reads_time}}
[Enum(Scene, 0, Stopped, 1{{#shared_loop}}, Shared by all players, 2{{/shared_loop}})] _SumiTimeSource ("Time follows", Float) = 0
_SumiTime ("Seconds added to the time", Float) = 0
{{/reads_time}}
{{#reads_now}}
[Enum({{#vrchat}}Local time, 0, Stopped, 1, UTC, 2{{/vrchat}}{{^vrchat}}Scene, 0, Stopped, 1{{/vrchat}})] _SumiNowSource ("Time of day follows", Float) = 0
_SumiNow ("Seconds added to the time of day", Float) = 0
{{/reads_now}}
{{#owns_textures}}
// Textures that are not modifiable come from this shader's .meta file, whatever a material holds.
{{/owns_textures}}
{{#textures}}
{{^replaceable}}
{{^is_map}}
[NonModifiableTextureData] [HideInInspector] {{uniform}} ("{{label}}", 2D) = "black" {}
{{/is_map}}
{{/replaceable}}
{{/textures}}
[MainTexture] _MainTex ("Tiling and offset (needs no texture)", 2D) = "white" {}
{{^flat}}
[Enum(UnityEngine.Rendering.CullMode)] _Cull ("Hidden side", Float) = 2
{{/flat}}
{{#flat}}
{{^reads_aspect}}[HideInInspector] {{/reads_aspect}}_SumiAspect ("Width over height", Float) = 1
{{/flat}}
[HideInInspector] _SumiClock ("Time, time of day, 1 if a script sets them, and what rounding took from the time", Vector) = (0, 0, 0, 0)
{{#live}}
[HideInInspector] _SumiTexts ("The texts that a script has laid out", 2D) = "black" {}
[HideInInspector] _SumiHasTexts ("1 if it has", Float) = 0
{{/live}}
{{#placed}}
[HideInInspector] _SumiToRootX ("From the mesh to its model's root: x", Vector) = (1, 0, 0, 0)
[HideInInspector] _SumiToRootY ("From the mesh to its model's root: y", Vector) = (0, 1, 0, 0)
[HideInInspector] _SumiToRootZ ("From the mesh to its model's root: z", Vector) = (0, 0, 1, 0)
{{/placed}}
