#version 300 es
{{source}}

uniform vec3 host_scale;
in vec2 host_uv;
centroid in vec2 host_centroid_uv;
in vec3 host_position, host_view_position;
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
    host_color = sumi_shade(at);
}
