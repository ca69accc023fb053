#version 330 core
layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in vec4 vertex_map_uv;
layout(location = 4) in vec4 vertex_color;
uniform mat4 model, model_view, projection;

out vec2 uv;
out vec3 position, normal, world_position, view_position;
out vec4 map_uv, own_color;
centroid out vec2 centroid_uv;
centroid out vec3 centroid_normal;

void main()
{
    uv = vertex_uv;
    map_uv = vertex_map_uv;
    own_color = vertex_color;
    position = vertex_position;
    normal = centroid_normal = vertex_normal;
    world_position = (model * vec4(vertex_position, 1.0)).xyz;
    view_position = (model_view * vec4(vertex_position, 1.0)).xyz;
{{#bake}}
    centroid_uv = vec2(0.5); // the layout's UVs are wrapped already
    gl_Position = vec4(vertex_uv * 2.0 - 1.0, 0.0, 1.0);
{{/bake}}
{{^bake}}
    centroid_uv = vertex_uv;
    gl_Position = projection * vec4(view_position, 1.0);
{{/bake}}
}
