cbuffer UnityPerMaterial
{
    float4 _MainTex_ST;
    float4 _SumiClock;
{{#placed}}
    float4 _SumiToRootX, _SumiToRootY, _SumiToRootZ;
{{/placed}}
{{#reads_time}}
    float _SumiTimeSource, _SumiTime;
{{/reads_time}}
{{#reads_now}}
    float _SumiNowSource, _SumiNow;
{{/reads_now}}
{{#flat}}
    float _SumiAspect;
{{/flat}}
{{#live}}
    float _SumiHasTexts;
{{/live}}
{{#parameters}}
{{#read}}
    float{{^is_scalar}}4{{/is_scalar}} {{uniform}};
{{/read}}
{{/parameters}}
{{#look_values}}
    float{{^is_scalar}}4{{/is_scalar}} {{uniform}};
{{/look_values}}
};
{{#reads_aspect}}

#define HOST_ASPECT {{#flat}}_SumiAspect{{/flat}}{{^flat}}1.0{{/flat}}
{{/reads_aspect}}
{{#samplers}}

{{>precision.hlsl}}
{{samplers}}
{{/samplers}}
{{#live}}
HostTexture2D _SumiTexts;

// The exported strings belong to the shader, where no script can replace them. A script's own come
// in a second texture.
float4 host_live_row(int2 at)
{
    float4 row;
    [branch] if (_SumiHasTexts > 0.0)
        row = _SumiTexts.Load(int3(at, 0));
    else
        row = {{uniform}}.Load(int3(at, 0));
    return row;
}
{{/live}}

{{helpers}}

{{>colors.hlsl}}
{{#has_looks}}

// A texel of a model's colours, in linear light.
float4 host_decoded(float4 c) { return float4(host_to_linear(c.rgb), c.a); }
{{/has_looks}}
{{#animated}}

{{>clock.hlsl}}
{{/animated}}
{{#filters}}

{{>filter.hlsl}}
{{/filters}}

{{#frame_vectors}}
static float4 {{vector}};
{{#last}}

{{/last}}
{{/frame_vectors}}
{{code}}

struct HostPoint
{
    float2 uv : TEXCOORD0;
    centroid float2 centroid_uv : TEXCOORD1;
    float3 world : TEXCOORD2;
    float3 world_normal : TEXCOORD3;
{{#reads_position}}
    float3 position : TEXCOORD4;
{{/reads_position}}
{{#reads_normal}}
    float3 normal : TEXCOORD5;
{{/reads_normal}}
{{#reads_scale}}
    nointerpolation float3 scale : TEXCOORD6;
{{/reads_scale}}
{{#reads_map_uv}}
    float4 map_uv : MAP_UV;
{{/reads_map_uv}}
{{#reads_vertex_color}}
    float4 vertex_color : VERTEX_COLOR;
{{/reads_vertex_color}}
{{#frame_vectors}}
    nointerpolation float4 {{vector}} : INTERP{{index}};
{{/frame_vectors}}
};

HostPoint host_point(float3 position, float3 normal, float2 uv, float3 world_normal, float4x4 model)
{
    HostPoint at{{#frame_call}} = (HostPoint)0{{/frame_call}};
    at.uv = uv * _MainTex_ST.xy + _MainTex_ST.zw;
    at.centroid_uv = at.uv;
    at.world = mul(model, float4(position, 1.0)).xyz;
    at.world_normal = world_normal;
{{#reads_map_uv}}
    at.map_uv = uv.xyxy;
{{/reads_map_uv}}
{{#reads_vertex_color}}
    at.vertex_color = (float4)1.0;
{{/reads_vertex_color}}
{{#placed}}

    // These are measured from the model's root. x, y and z are its axes, as the mesh has them.
    float4 here = float4(position, 1.0);
    float volume = dot(_SumiToRootX.xyz, cross(_SumiToRootY.xyz, _SumiToRootZ.xyz));
    float4 x = float4(cross(_SumiToRootY.xyz, _SumiToRootZ.xyz) / volume, 0.0);
    float4 y = float4(cross(_SumiToRootZ.xyz, _SumiToRootX.xyz) / volume, 0.0);
    float4 z = float4(cross(_SumiToRootX.xyz, _SumiToRootY.xyz) / volume, 0.0);
{{#reads_position}}
    at.position = float3(dot(_SumiToRootX, here), dot(_SumiToRootY, here), dot(_SumiToRootZ, here));
{{/reads_position}}
{{#reads_normal}}
    at.normal = normalize(float3(dot(x.xyz, normal), dot(y.xyz, normal), dot(z.xyz, normal)));
{{/reads_normal}}
{{#reads_scale}}
    at.scale = float3(length(mul(model, x)), length(mul(model, y)), length(mul(model, z)));
{{/reads_scale}}
{{/placed}}
    return at;
}
{{#frame_call}}

// For the vertex stage of each pass that calls host_surface.
void host_frame(inout HostPoint at, float seconds)
{
    {{>time.hlsl}}
    {{frame_call}};
}
{{/frame_call}}
{{#spatial}}

// Unity's importers make a model left-handed by negating x.
float3 host_right_handed(float3 v)
{
    return float3(-v.x, v.y, v.z);
}
{{/spatial}}

struct HostSurface
{
    float3 color; // in the project's colour space, straight
    float alpha;
{{#emitted}}
    float4 emitted; // in linear light, premultiplied
{{/emitted}}
{{#channels}}
    float {{channel}};
{{/channels}}
};

HostSurface host_surface(HostPoint at, float seconds)
{
    {{>time.hlsl}}
{{#frame_vectors}}
    {{vector}} = at.{{vector}};
{{/frame_vectors}}
    HostSurface surface;
    float4 layers = {{layers}};
    surface.color = {{#linear}}host_from_linear{{/linear}}{{^linear}}host_from_srgb{{/linear}}(sumi_unpremultiply(layers).rgb);
    surface.alpha = {{#opaque}}1.0{{/opaque}}{{^opaque}}saturate(layers.a){{/opaque}};
{{#emitted}}
    surface.emitted = {{emitted}};
{{/emitted}}
{{#material}}
    float2 host_material = {{material}};
{{/material}}
{{#channels}}
    surface.{{channel}} = {{call}};
{{/channels}}
    return surface;
}
{{#relief_normal}}

// A normal in the world, tilted by the relief.
float3 host_tilted(HostPoint at, float seconds, float3 normal)
{
    {{>time.hlsl}}
{{#frame_vectors}}
    {{vector}} = at.{{vector}};
{{/frame_vectors}}
    return {{relief_normal}};
}
{{/relief_normal}}

// The pixel, with straight alpha, for the light that the surface reflects.
float4 host_finish(HostSurface surface, float3 light)
{
{{#emitted}}
    float4 sum = sumi_add_emission(float4(host_to_linear(light), surface.alpha), surface.emitted);
    return float4(host_from_linear(sum.rgb), sum.a);
{{/emitted}}
{{^emitted}}
    return float4(light, surface.alpha);
{{/emitted}}
}
