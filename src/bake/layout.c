#include "bake/layout.h"

#include "bake/overlaps.h"
#include "graph/graph.h"
#include "mesh/view.h"

// Each has the bits of an input and of its two slopes.
enum {
    READS_PLANE = 7U << INPUT_POINT,
    READS_SPACE = 7U << INPUT_POSITION | 7U << INPUT_NORMAL | 7U << INPUT_WORLD,
    READS_MAPS = 7U << INPUT_MAP_UV,
    READS_RELIEF = 7U << INPUT_VIEW_POSITION,
};

bool layout_repeats(const sumi_render_desc *desc, int axis)
{
    const sumi_mesh *mesh = desc->mesh;
    for (int at = 0; at < mesh->sections.count; at++) {
        const mesh_section *section = &mesh->sections.items[at];
        for (int i = 0; desc->sections[at] && i < 3 * section->count; i++) {
            uint32_t vertex = mesh->triangles.items[section->first + i / 3].corners[i % 3];
            float uv = mesh->vertices.items[vertex].uv[axis];
            uv_repeats reached = uv_repeats_of(uv, 0.5F, 0.5F);
            if (reached.lowest != 0 || reached.highest != 0)
                return true;
        }
    }
    return false;
}

// Whether a map shows the same wherever the first UVs wrap to one point.
static bool follows_uvs(const material_map *map, const bool repeats[2])
{
    bool follows = map->uv_set == 0;
    for (int row = 0; row < 2; row++)
        for (int axis = 0; axis < 2; axis++) {
            float step = repeats[axis] ? map->transform[row][axis] : 0;
            follows =
                follows &&
                (step == 0 || (map->wrap[row] == MAP_REPEAT && fabsf(step - roundf(step)) < 1e-4F));
        }
    return follows || !map->texture;
}

// What the shading of the chosen sections goes by.
typedef struct {
    bool uvs, more; // `more` is anything besides the first UVs
} dependence;

// A height is in metres, so its slopes depend on the size of each triangle. A normal map's do not.
static bool reads_more(const sumi_mesh *mesh, int section, uint32_t inputs, const bool repeats[2])
{
    const material_map *maps = section_material(mesh, section)->maps;
    bool more = inputs & READS_SPACE ||
                (inputs & 1U << INPUT_VERTEX_COLOR && mesh->sections.items[section].has_colors) ||
                (inputs & READS_RELIEF && !(inputs & READS_MAPS && maps[MAP_NORMAL].texture));
    for (int i = 0; inputs & READS_MAPS && i < MAP_KINDS; i++)
        more = more || !follows_uvs(&maps[i], repeats);
    return more;
}

static dependence find_dependence(const sumi_render_desc *desc, const section_program *programs)
{
    const bool repeats[2] = {layout_repeats(desc, 0), layout_repeats(desc, 1)};
    dependence found = {0};
    for (int i = 0, look = -1; i < desc->mesh->sections.count; i++) {
        if (!desc->sections[i])
            continue;
        found.uvs |= (programs[i].inputs & (READS_PLANE | READS_MAPS)) != 0;
        found.more |= reads_more(desc->mesh, i, programs[i].inputs, repeats) ||
                      (look >= 0 && programs[i].look != look);
        look = programs[i].look;
    }
    return found;
}

static double uv_area(const sumi_mesh *mesh, const mesh_triangle *triangle)
{
    const float *a = mesh->vertices.items[triangle->corners[0]].uv,
                *b = mesh->vertices.items[triangle->corners[1]].uv,
                *c = mesh->vertices.items[triangle->corners[2]].uv;
    return fabs((double)(b[0] - a[0]) * (c[1] - a[1]) - (double)(c[0] - a[0]) * (b[1] - a[1])) / 2;
}

// The area of the chosen triangles that have less of the square than this for each square metre.
static double area_below(const sumi_render_desc *desc, double density)
{
    const sumi_mesh *mesh = desc->mesh;
    double total = 0;
    for (int at = 0; at < mesh->sections.count; at++) {
        const mesh_section *section = &mesh->sections.items[at];
        for (int i = 0; desc->sections[at] && i < section->count; i++) {
            const mesh_triangle *triangle = &mesh->triangles.items[section->first + i];
            double area = vector_length(mesh_face_normal(mesh, triangle)) / 2;
            total += uv_area(mesh, triangle) < density * area ? area : 0;
        }
    }
    return total;
}

// Whether a part that would be noticed has less than `share` of the texels that its size calls for.
static bool is_starved(const sumi_render_desc *desc, double share)
{
    double whole = area_below(desc, INFINITY);
    return area_below(desc, share / whole) >= whole / 1000;
}

bool layout_choose(const sumi_render_desc *desc, const section_program *programs, layout_kind *kind,
                   sumi_error *error)
{
    dependence on = find_dependence(desc, programs);
    bool in_space = false;
    for (int i = 0; i < desc->mesh->sections.count; i++)
        in_space |= desc->sections[i] && programs[i].inputs & READS_SPACE;
    *kind = !on.uvs && !on.more                             ? LAYOUT_NONE
            : is_starved(desc, in_space ? 1.0 / 256 : 1e-5) ? LAYOUT_NEW
                                                            : LAYOUT_OWN;
    int overlaps = *kind == LAYOUT_OWN && on.more ? overlaps_find(desc, NULL, NULL, error) : 0;
    if (overlaps)
        *kind = LAYOUT_NEW;
    return overlaps >= 0;
}
