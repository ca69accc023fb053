// What the hand-written shaders share. They work in pixels from the centre, with y up.
uniform float time;
const vec3 BACKGROUND = vec3(0.08, 0.09, 0.12);

vec2 unturn(vec2 p, float angle)
{
    float c = cos(angle), s = sin(angle);
    return vec2(c * p.x + s * p.y, c * p.y - s * p.x);
}

float cover(float d)
{
    return clamp(0.5 - d, 0.0, 1.0);
}

float box(vec2 p, vec2 size, float corner)
{
    vec2 q = abs(p) - 0.5 * size + corner;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - corner;
}

// Two mirrors fold the plane onto the top side, which is then a segment.
float hexagon(vec2 p, float radius)
{
    const vec2 mirror = vec2(0.8660254, -0.5);
    p = abs(p);
    p -= 2.0 * max(dot(p, mirror), 0.0) * mirror;
    p = vec2(max(abs(p.x) - 0.5 * radius, 0.0), p.y - 0.8660254 * radius);
    return length(p) * sign(p.y);
}

// Mirrors through the notches fold every arm onto the top one.
float star(vec2 p, float radius, float inner)
{
    const vec2 notch = vec2(0.5877853, 0.809017), mirror = vec2(notch.y, -notch.x);
    for (int i = 0; i < 2; i++) {
        p.x = abs(p.x);
        p -= 2.0 * max(dot(p, mirror), 0.0) * mirror;
    }
    p = vec2(abs(p.x), p.y - radius);
    vec2 edge = notch * inner - vec2(0.0, radius);
    float along = clamp(dot(p, edge) / dot(edge, edge), 0.0, 1.0);
    return length(p - edge * along) * sign(edge.x * p.y - edge.y * p.x);
}
