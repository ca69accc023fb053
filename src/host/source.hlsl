{{#inputs}}
{{#constant}}static const {{type}} {{name}} = {{constant}};{{/constant}}{{^constant}}uniform {{type}} {{name}};{{/constant}}
{{/inputs}}
{{#frame_vectors}}
uniform float4 {{vector}};
{{/frame_vectors}}
{{uniforms}}
{{textures}}

{{code}}

struct sumi_fragment {
    float2 uv, centroid_uv;
    float3 position, normal, world_position;
    float3 view_normal, view_position;
{{#reads_map_uv}}
    float4 map_uv;
{{/reads_map_uv}}
{{#reads_vertex_color}}
    float4 vertex_color;
{{/reads_vertex_color}}
};

float4 sumi_shade(sumi_fragment at)
{
    return {{call}};
}
