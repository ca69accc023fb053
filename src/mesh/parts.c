#include "mesh/parts.h"

#include "base/string_map.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LISTED_BYTES = 240 };

bool section_is_named(const sumi_mesh *mesh, const mesh_section *section, const char *name)
{
    if (!*name)
        return false;
    for (int at = section->node; at >= 0; at = mesh->nodes.items[at].parent)
        if (strcmp(mesh->nodes.items[at].name, name) == 0)
            return true;
    return strcmp(section->mesh_name, name) == 0 ||
           strcmp(mesh->materials.items[section->material].name, name) == 0;
}

static void list_names(const sumi_mesh *mesh, buffer *list)
{
    int listed = 0;
    for (; listed < mesh->part_names.count && list->size < MOST_LISTED_BYTES; listed++)
        buffer_print(list, "%s'%s'", listed ? ", " : "", mesh->part_names.items[listed]);
    if (listed < mesh->part_names.count)
        buffer_print(list, " and %d more, which sumi info lists", mesh->part_names.count - listed);
}

bool mesh_check_part(const sumi_mesh *mesh, const char *name, sumi_error *error)
{
    for (int i = 0; i < mesh->part_names.count; i++)
        if (strcmp(mesh->part_names.items[i], name) == 0)
            return true;
    if (!mesh->part_names.count)
        return fail(error, "'%s' has no part '%s': it has no named material, mesh or node",
                    mesh->name, name);
    buffer list = {0};
    list_names(mesh, &list);
    if (list.failed)
        fail_memory(error);
    else
        fail(error, "'%s' has no part '%s': its parts are %s", mesh->name, name,
             buffer_text(&list));
    buffer_free(&list);
    return false;
}

static bool add_name(sumi_mesh *mesh, string_map *seen, const char *name)
{
    return !*name || string_map_get(seen, name) ||
           (string_map_set(seen, name, 1) && array_push(&mesh->part_names, name));
}

// `climbed` marks the nodes whose ancestors' names have been added.
static bool add_node_names(sumi_mesh *mesh, string_map *seen, bool *climbed, int node)
{
    for (int at = node; at >= 0 && !climbed[at]; at = mesh->nodes.items[at].parent) {
        climbed[at] = true;
        if (!add_name(mesh, seen, mesh->nodes.items[at].name))
            return false;
    }
    return true;
}

bool parts_find(sumi_mesh *mesh)
{
    const mesh_section *sections = mesh->sections.items;
    string_map seen = {0};
    bool *climbed = calloc((size_t)mesh->nodes.count + 1, sizeof *climbed), ok = climbed;
    for (int i = 0; ok && i < mesh->sections.count; i++)
        ok = add_name(mesh, &seen, mesh->materials.items[sections[i].material].name);
    for (int i = 0; ok && i < mesh->sections.count; i++)
        ok = add_name(mesh, &seen, sections[i].mesh_name) &&
             add_node_names(mesh, &seen, climbed, sections[i].node);
    string_map_free(&seen);
    free(climbed);
    return ok;
}
