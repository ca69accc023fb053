uniform float sumi_time, sumi_time_rest, sumi_now, sumi_aspect;
{{uniforms}}
{{samplers}}

in vec2 host_uv;
centroid in vec2 host_centroid_uv;
in vec3 host_position, host_world, host_view_position, host_scale;
{{#reads_map_uv}}
in vec4 host_map_uv;
{{/reads_map_uv}}
{{#reads_vertex_color}}
in vec4 host_vertex_color;
{{/reads_vertex_color}}
{{#reads_metres}}
uniform vec3 host_stretch; // from a quad of side 1 to the flat picture that it stands for
{{/reads_metres}}
{{#frame_vectors}}
flat in vec4 {{vector}};
{{/frame_vectors}}
{{normals}}

{{slopes}}
{{helpers}}

{{code}}

// three.js works in linear light, with straight alpha.
vec4 host_straight(vec4 premultiplied, bool linear) {
    vec4 color = sumi_unpremultiply(premultiplied);
    if (linear) return color;
    color = clamp(color, 0.0, 1.0);
    return vec4(sumi_to_linear(color.rgb), color.a);
}

vec3 host_emissive = vec3(0.0);

vec4 host_color() {
{{#surface}}
#ifdef HOST_LIGHTING_STUDIO
    return host_straight({{surface}}, false);
#endif
{{/surface}}
    bool linear = {{#linear}}true{{/linear}}{{^linear}}false{{/linear}};
    vec4 color = host_straight({{layers}}, linear);
{{#emitted}}
    vec4 glow = {{emitted}};
    // The two shares of the sum stay apart, since three.js lights only one of them.
    host_emissive = sumi_add_emission(vec4(vec3(0.0), color.a), glow).rgb;
    color = sumi_add_emission(color, vec4(vec3(0.0), glow.a));
#ifndef HOST_LIGHTING_SCENE
    color.rgb = clamp(color.rgb + host_emissive, 0.0, 1.0);
#endif
{{/emitted}}
    return color;
}
{{#material}}

vec2 host_channels() {
    return {{material}};
}
{{/material}}
{{#tilt}}

vec3 host_tilted(vec3 lit_normal) {
    return {{tilt}};
}
{{/tilt}}
