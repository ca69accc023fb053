vec3 shade(vec2 p)
{
    float d = mix(length(p) - 400.0, star(unturn(p, time), 500.0, 225.0), 0.5);
    return mix(BACKGROUND, vec3(1.0, 0.6, 0.2), cover(d / length(vec2(dFdx(d), dFdy(d)))));
}
