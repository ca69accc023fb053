uniform bool host_flip_v;

out vec2 host_uv;
out vec3 host_normal, host_view_normal, host_position, host_world, host_view_position, host_scale;
centroid out vec2 host_centroid_uv;
centroid out vec3 host_centroid_normal, host_centroid_view_normal;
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
{{#frame_call}}
    {{frame_call}};
{{/frame_call}}
}
