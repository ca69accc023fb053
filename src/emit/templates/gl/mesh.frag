#version 330 core
{{surface}}
in vec2 uv;
in vec3 position, world_position, view_position;
centroid in vec2 centroid_uv;
centroid in vec3 normal, view_normal;
out vec4 result;

void main()
{
    vec3 facing = gl_FrontFacing ? view_normal : -view_normal;
    vec4 color = sumi_shade(
        sumi_fragment(uv, centroid_uv, position, normal, world_position, facing, view_position));
    result = clamp(color, 0.0, 1.0);
{{#bake}}
    gl_FragDepth = float(gl_PrimitiveID) * exp2(-28.0); // the earlier triangle wins
{{/bake}}
}
