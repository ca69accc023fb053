// The surface as a flat picture, which is what it is on a quad of side 1 that faces +z.
HostPoint flat_point(float2 uv)
{
    float3 normal = float3(0.0, 0.0, 1.0);
    float4x4 unmoved = float4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
    HostPoint at = host_point(float3(0.5 - uv.x, uv.y - 0.5, 0.0), normal, uv, normal, unmoved);
{{#frame_call}}
    host_frame(at, _Time.y);
{{/frame_call}}
    return at;
}

// Unlit, with straight alpha.
float4 flat_color(HostPoint at)
{
    HostSurface surface = host_surface(at, _Time.y);
    return host_finish(surface, surface.color);
}
