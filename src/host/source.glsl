{{#es}}
precision highp float;
precision highp int;

{{/es}}
{{>inputs.glsl}}
{{#frame_vectors}}
{{#from_vertex}}flat in{{/from_vertex}}{{^from_vertex}}uniform{{/from_vertex}} vec4 {{vector}};
{{/frame_vectors}}
{{uniforms}}
{{textures}}

{{#slopes}}
{{slopes}}

{{/slopes}}
{{code}}

struct sumi_fragment {
    vec2 uv, centroid_uv;
    vec3 position, normal, world_position;
    vec3 view_normal, view_position;
{{#reads_map_uv}}
    vec4 map_uv;
{{/reads_map_uv}}
{{#reads_vertex_color}}
    vec4 vertex_color;
{{/reads_vertex_color}}
};

{{#reads_metres}}
#ifndef SUMI_STRETCH
#define SUMI_STRETCH 1.0 // scales the distances over which the relief rises
#endif

{{/reads_metres}}
vec4 sumi_shade(sumi_fragment at)
{
    return {{call}};
}
