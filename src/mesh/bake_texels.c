#include "mesh/bake_texels.h"

#include "mesh/view.h"

static texel_range range_within(double low, double high, int count)
{
    return (texel_range){(int)fmin(fmax(floor(low), 0), count),
                         (int)fmin(fmax(ceil(high) + 1, 0), count)};
}

texel_triangle texel_triangle_of(const bake_layout *layout, int index, int width, int height)
{
    double x[3], y[3];
    for (int i = 0; i < 3; i++) {
        uint32_t vertex = layout->mesh->triangles.items[index].corners[i];
        x[i] = (double)layout->mesh->vertices.items[vertex].uv[0] * width - 0.5;
        y[i] = (double)layout->mesh->vertices.items[vertex].uv[1] * height - 0.5;
    }
    texel_triangle t = {.width = width};
    double area = (x[1] - x[0]) * (y[2] - y[0]) - (x[2] - x[0]) * (y[1] - y[0]);
    if (area == 0)
        return t;
    for (int i = 0; i < 3; i++) {
        int from = (i + 1) % 3, to = (i + 2) % 3;
        t.weights[i][0] = (y[from] - y[to]) / area;
        t.weights[i][1] = (x[to] - x[from]) / area;
        t.weights[i][2] = (x[from] * y[to] - x[to] * y[from]) / area;
    }
    t.rows = range_within(fmin(fmin(y[0], y[1]), y[2]), fmax(fmax(y[0], y[1]), y[2]), height);
    return t;
}

texel_range texel_columns(const texel_triangle *t, int y)
{
    double low = 0, high = t->width;
    for (int i = 0; i < 3; i++) {
        const double *w = t->weights[i];
        double most = w[1] * y + w[2] + fabs(w[1]) / 2; // at x = 0, anywhere in the row
        if (w[0] > 0)
            low = fmax(low, -most / w[0]);
        else if (w[0] < 0)
            high = fmin(high, -most / w[0]);
    }
    return range_within(low, high, t->width);
}

unsigned texel_samples(const texel_triangle *t, int x, int y)
{
    unsigned covered = (1U << VIEW_SAMPLES) - 1;
    for (int i = 0; i < 3; i++) {
        const double *w = t->weights[i], eightfold = 8 * texel_weight(t, i, x, y);
        if (eightfold > 4 * (fabs(w[0]) + fabs(w[1])))
            continue;
        for (int k = 0; k < VIEW_SAMPLES; k++)
            if (eightfold + w[0] * VIEW_SAMPLE_POINTS[k][0] + w[1] * VIEW_SAMPLE_POINTS[k][1] < 0)
                covered &= ~(1U << k);
    }
    return covered;
}
