const sumi_group = {{bind_group}};

{{#has_uniforms}}
struct sumi_uniform_block {
{{#inputs}}
{{^constant}}
    @size(16) {{name}}: {{type}},
{{/constant}}
{{/inputs}}
{{#frame_vectors}}
    @size(16) {{vector}}: vec4f,
{{/frame_vectors}}
    {{uniforms}}
}
@group(sumi_group) @binding(0) var<uniform> sumi_uniforms: sumi_uniform_block;
{{/has_uniforms}}
{{textures}}

{{code}}

struct sumi_fragment {
    uv: vec2f, centroid_uv: vec2f,
    position: vec3f, normal: vec3f, world_position: vec3f,
    view_normal: vec3f, view_position: vec3f,
{{#reads_map_uv}}
    map_uv: vec4f,
{{/reads_map_uv}}
{{#reads_vertex_color}}
    vertex_color: vec4f,
{{/reads_vertex_color}}
}

fn sumi_shade(at: sumi_fragment) -> vec4f
{
{{#inputs}}
    let {{name}} = {{constant}}{{^constant}}sumi_uniforms.{{name}}{{/constant}};
{{/inputs}}
    return {{call}};
}
