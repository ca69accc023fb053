vec3 shade(vec2 p)
{
    vec2 gaps = 1.0 - clamp(1.25 - abs(p - 50.0 * round(p / 50.0)), 0.0, 1.0);
    vec3 color = mix(vec3(0.3, 0.35, 0.45), BACKGROUND, gaps.x * gaps.y);

    const vec2 count = vec2(24.0, 14.0);
    vec2 cell = clamp(floor(p / 77.0 + 0.5 * count), vec2(0.0), count - 1.0);
    vec2 q = unturn(p - 77.0 * (cell + 0.5 - 0.5 * count), time + dot(cell, vec2(0.3, 0.2)));
    return mix(color, vec3(0.3 + 0.03 * cell.x, 0.8, 0.3 + 0.05 * cell.y), cover(star(q, 30.0, 13.5)));
}
