#include "bake/overlaps.h"

#include "mesh/bake_texels.h"

#include <stdlib.h>

enum { PROBE_SIDE = 512 };

// Takes the samples that are free. Neighbours meet on a few, and islands stray a little over the
// square's border, so only a fair share of taken ones counts.
static bool is_hidden(const texel_triangle *t, uint8_t *taken)
{
    int covered = 0, lost = 0;
    for (int y = t->rows.first; y < t->rows.end; y++) {
        texel_range columns = texel_columns(t, y);
        for (int x = columns.first; x < columns.end; x++) {
            uint8_t *texel = &taken[y * PROBE_SIDE + x];
            unsigned samples = texel_samples(t, x, y);
            covered += __builtin_popcount(samples);
            lost += __builtin_popcount(samples & *texel);
            *texel |= samples;
        }
    }
    return lost >= 2 && 32 * lost > covered;
}

int overlaps_find(const sumi_render_desc *desc, const mesh_uv *places, bool *hidden,
                  sumi_error *error)
{
    bake_layout layout;
    if (!bake_lay_out(desc, places, &layout, error))
        return -1;
    uint8_t *taken = calloc(PROBE_SIDE, PROBE_SIDE);
    int count = taken || fail_memory(error) ? 0 : -1;
    for (int i = 0; taken && i < layout.mesh->triangles.count && (hidden || !count); i++) {
        texel_triangle t = texel_triangle_of(&layout, i, PROBE_SIDE, PROBE_SIDE);
        if (!is_hidden(&t, taken))
            continue;
        count++;
        if (hidden)
            hidden[layout.origins.items[i]] = true;
    }
    free(taken);
    bake_layout_free(&layout);
    return count;
}
