uniform bool host_flip_v;

out vec2 host_uv;
out vec3 host_normal, host_view_normal, host_position, host_world, host_view_position, host_scale;
centroid out vec2 host_centroid_uv;
centroid out vec3 host_centroid_normal, host_centroid_view_normal;
{{#has_looks}}
uniform mat4 host_placement, host_unplacement; // from this mesh to its model's root, and back
{{/has_looks}}
{{#reads_map_uv}}
#ifndef USE_UV1
in vec2 uv1;
#endif
out vec4 host_map_uv;
{{/reads_map_uv}}
{{#reads_vertex_color}}
#if defined(USE_COLOR) || defined(USE_COLOR_ALPHA)
#define HOST_COLOR vec4(1.0) // three.js multiplies by it
#else
in vec4 color;
#define HOST_COLOR color
#endif
out vec4 host_vertex_color;
{{/reads_vertex_color}}
{{#frame_call}}

uniform float sumi_time, sumi_time_rest, sumi_now, sumi_aspect;
{{uniforms}}
{{samplers}}
{{#frame_vectors}}
flat out vec4 {{vector}};
{{/frame_vectors}}

{{frame_code}}
{{/frame_call}}

// The pattern follows the mesh at rest, and so sticks to one that is skinned or morphed.
void host_vertex(vec3 moved, vec3 seen) {
    mat4 model = modelMatrix;
#ifdef USE_INSTANCING
    model *= instanceMatrix;
#endif
    host_uv = host_centroid_uv = vec2(uv.x, host_flip_v ? 1.0 - uv.y : uv.y);
    host_position = position;
    host_normal = host_centroid_normal = normal;
    host_world = (model * vec4(moved, 1.0)).xyz;
    host_scale = vec3(length(model[0].xyz), length(model[1].xyz), length(model[2].xyz));
    host_view_position = seen;
    host_view_normal = host_centroid_view_normal =
        mat3(viewMatrix) * mat3(model) * (normal / (host_scale * host_scale));
#ifdef FLIP_SIDED // three.js then calls the back faces the front ones
    host_view_normal = host_centroid_view_normal = -host_view_normal;
#endif
{{#has_looks}}
    host_position = (host_placement * vec4(position, 1.0)).xyz;
    host_normal = host_centroid_normal = normalize((vec4(normal, 0.0) * host_unplacement).xyz);
    mat4 root = model * host_unplacement;
    host_scale = vec3(length(root[0].xyz), length(root[1].xyz), length(root[2].xyz));
{{/has_looks}}
{{#reads_map_uv}}
    host_map_uv = vec4(host_uv, uv1.x, host_flip_v ? 1.0 - uv1.y : uv1.y);
{{/reads_map_uv}}
{{#reads_vertex_color}}
    host_vertex_color = HOST_COLOR;
{{/reads_vertex_color}}
{{#frame_call}}
    {{frame_call}};
{{/frame_call}}
}
