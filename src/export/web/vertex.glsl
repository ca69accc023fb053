#version 300 es
uniform mat4 host_model_view, host_projection;
uniform vec3 host_scale; // which host_model_view includes

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;

out vec2 host_uv;
out vec3 host_normal, host_view_normal, host_position, host_view_position;
centroid out vec2 host_centroid_uv;
centroid out vec3 host_centroid_normal, host_centroid_view_normal;
{{#reads_map_uv}}
layout(location = 3) in vec2 second_uv;
out vec4 host_map_uv;
{{/reads_map_uv}}
{{#reads_vertex_color}}
layout(location = 4) in vec4 color;
out vec4 host_vertex_color;
{{/reads_vertex_color}}

{{vertex_source}}

void main() {
    host_uv = host_centroid_uv = uv;
    host_position = position;
    host_normal = host_centroid_normal = normal;
    host_view_position = (host_model_view * vec4(position, 1.0)).xyz;
    host_view_normal = host_centroid_view_normal = mat3(host_model_view) * (normal / (host_scale * host_scale));
{{#reads_map_uv}}
    host_map_uv = vec4(uv, second_uv);
{{/reads_map_uv}}
{{#reads_vertex_color}}
    host_vertex_color = color;
{{/reads_vertex_color}}
    gl_Position = host_projection * vec4(host_view_position, 1.0);
    sumi_vertex();
}
