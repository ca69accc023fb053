// Which UV tiles a mesh reaches.
#include "sumi/baking.h"

#include "mesh/mesh.h"
#include "surface/request.h"

enum { TILES_ACROSS = 10, TILE_COUNT = LAST_UDIM - SUMI_FIRST_UDIM + 1 };

// An island that strays no farther than this over a border has not entered the next tile.
#define MARGIN (1.0 / 256)

typedef struct {
    vector corners[3], low, high; // z is 0
} uv_triangle;

static uv_triangle uvs_of(const sumi_mesh *mesh, const mesh_triangle *triangle)
{
    uv_triangle t = {.low = {INFINITY, INFINITY}, .high = {-INFINITY, -INFINITY}};
    for (int i = 0; i < 3; i++) {
        const float *uv = mesh->vertices.items[triangle->corners[i]].uv;
        t.corners[i] = (vector){uv[0], uv[1]};
        t.low = (vector){fmin(t.low.x, uv[0]), fmin(t.low.y, uv[1])};
        t.high = (vector){fmax(t.high.x, uv[0]), fmax(t.high.y, uv[1])};
    }
    return t;
}

// Of a tile that the triangle's box reaches: whether no edge has all of the tile outside it.
static bool enters(const uv_triangle *t, int u, int v)
{
    for (int i = 0; i < 3; i++) {
        vector from = t->corners[i], edge = vector_sub(t->corners[(i + 1) % 3], from);
        double inward = vector_cross(edge, vector_sub(t->corners[(i + 2) % 3], from)).z;
        double centre = vector_cross(edge, vector_sub((vector){u + 0.5, v + 0.5}, from)).z;
        double reach = (0.5 - MARGIN) * (fabs(edge.x) + fabs(edge.y));
        if (inward == 0 || (inward > 0 ? centre : -centre) <= -reach)
            return false;
    }
    return true;
}

// False if it lies where tiles have no numbers.
static bool mark_tiles(const uv_triangle *t, bool used[TILE_COUNT])
{
    vector first = {floor(t->low.x + MARGIN), floor(t->low.y + MARGIN)};
    vector last = {floor(t->high.x - MARGIN), floor(t->high.y - MARGIN)};
    if (!(first.x >= 0 && first.y >= 0 && last.x < TILES_ACROSS &&
          last.y * TILES_ACROSS + last.x < TILE_COUNT))
        return false;
    for (int v = (int)first.y; v <= (int)last.y; v++)
        for (int u = (int)first.x; u <= (int)last.x; u++)
            used[v * TILES_ACROSS + u] = used[v * TILES_ACROSS + u] || enters(t, u, v);
    return true;
}

static bool find_tiles(const sumi_mesh *mesh, bool used[TILE_COUNT], sumi_error *error)
{
    if (!mesh)
        return fail(error, "there is no mesh");
    if (!mesh_check_uvs(mesh, false, true, error))
        return false;
    for (int i = 0; i < mesh->triangles.count; i++) {
        uv_triangle t = uvs_of(mesh, &mesh->triangles.items[i]);
        if (!mark_tiles(&t, used))
            return fail(error,
                        "'%s' has UVs where there are no UDIM tiles, which start at (0, 0) and "
                        "end at u = 10",
                        mesh->name);
    }
    return true;
}

int sumi_mesh_udims(const sumi_mesh *mesh, int *tiles, int room, sumi_error *error)
{
    bool used[TILE_COUNT] = {0};
    if (!find_tiles(mesh, used, error))
        return 0;
    int count = 0;
    for (int i = 0; i < TILE_COUNT; i++) {
        if (used[i] && tiles && count < room)
            tiles[count] = SUMI_FIRST_UDIM + i;
        count += used[i];
    }
    if (!count)
        fail(error, "the UVs of '%s' cover no part of any tile", mesh->name);
    return count;
}
