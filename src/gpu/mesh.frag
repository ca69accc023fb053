#version 330 core
{{surface}}
in vec2 uv;
in vec3 position, normal, world_position, view_position;
in vec4 map_uv, own_color;
centroid in vec2 centroid_uv;
centroid in vec3 centroid_normal;
uniform mat3 normal_view;
uniform int first_triangle;
out vec4 result;

void main()
{
    // Drivers put the centroid in different places, so it serves only where the pixel's centre is
    // far outside the triangle.
    vec3 outward = distance(normal, centroid_normal) < 0.1 ? normal : centroid_normal;
    vec3 facing = normal_view * (gl_FrontFacing ? outward : -outward);
    vec4 color = sumi_shade(sumi_fragment(
        uv, centroid_uv, position, outward, world_position, facing, view_position
        {{#map_uv}}, map_uv{{/map_uv}}{{#vertex_color}}, own_color{{/vertex_color}}));
    result = clamp(color, 0.0, 1.0);
{{#bake}}
    gl_FragDepth = float(first_triangle + gl_PrimitiveID) * exp2(-28.0); // the earlier triangle wins
{{/bake}}
}
