{{#es}}
precision highp float;
precision highp int;

{{/es}}
{{declarations}}
{{#slopes}}
// The slopes of an interpolated value at this very pixel. A plain difference is the mean slope over
// two pixels, which is some percent out at a slant; but the value over its depth has only one.
{{slopes}}
{{/slopes}}
{{code}}
struct sumi_fragment {
    vec2 uv, centroid_uv;
    vec3 position, normal, world_position;
    vec3 view_normal, view_position;
};

vec4 sumi_shade(sumi_fragment at)
{
    return {{call}};
}
