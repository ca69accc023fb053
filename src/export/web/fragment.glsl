#version 300 es
{{#reads_metres}}
uniform highp vec3 host_stretch;
#define SUMI_STRETCH host_stretch
{{/reads_metres}}
{{source}}

uniform vec3 host_scale;
in vec2 host_uv;
centroid in vec2 host_centroid_uv;
in vec3 host_position, host_view_position;
{{#reads_map_uv}}
in vec4 host_map_uv;
{{/reads_map_uv}}
{{#reads_vertex_color}}
in vec4 host_vertex_color;
{{/reads_vertex_color}}
{{>normals.glsl}}

out vec4 host_color;

void main() {
    sumi_fragment at;
    at.uv = host_uv;
    at.centroid_uv = host_centroid_uv;
    at.position = host_position;
    at.world_position = host_position * host_scale;
    at.normal = host_object_normal();
    at.view_normal = host_facing_normal();
    at.view_position = host_view_position;
{{#reads_map_uv}}
    at.map_uv = host_map_uv;
{{/reads_map_uv}}
{{#reads_vertex_color}}
    at.vertex_color = host_vertex_color;
{{/reads_vertex_color}}
    host_color = sumi_shade(at);
}
