// A crease or a UV seam shows in a mesh as twins: different vertices at one position.
#include "mesh/topology.h"

#include "mesh/vector.h"

#include <stdlib.h>
#include <string.h>

static uint64_t hash_more(uint64_t hash, uint32_t word)
{
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 29;
}

static uint64_t hash_words(uint64_t hash, const void *words, size_t size)
{
    for (size_t at = 0; at < size; at += 4) {
        uint32_t word;
        memcpy(&word, (const char *)words + at, 4);
        hash = hash_more(hash, word);
    }
    return hash;
}

// Bits are compared, so that NaN equals itself. Adding zero turns -0 into 0.
static uint32_t bits_of(const char *key, int part)
{
    float value = ((const float *)key)[part] + 0.0F;
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static bool same_key(const char *a, const char *b, int width)
{
    for (int i = 0; i < width; i++)
        if (bits_of(a, i) != bits_of(b, i))
            return false;
    return true;
}

bool topology_match(const void *keys, size_t stride, int width, uint32_t count, uint32_t *first)
{
    size_t size = 2 * (size_t)count + 1;
    uint32_t *slots = calloc(size, sizeof *slots); // a key's number plus one
    if (!slots)
        return false;
    const char *start = keys;
    for (uint32_t i = 0; i < count; i++) {
        const char *key = start + i * stride;
        uint64_t hash = 1;
        for (int k = 0; k < width; k++)
            hash = hash_more(hash, bits_of(key, k));
        size_t at = hash % size;
        while (slots[at] && !same_key(key, start + (slots[at] - 1) * stride, width))
            at = (at + 1) % size;
        slots[at] = slots[at] ? slots[at] : i + 1;
        first[i] = slots[at] - 1;
    }
    free(slots);
    return true;
}

static void *gather(const void *items, size_t size, const uint32_t *sources, uint32_t count)
{
    char *gathered = items ? calloc(count ? count : 1, size) : NULL;
    for (size_t i = 0; gathered && i < count; i++)
        memcpy(gathered + i * size, (const char *)items + sources[i] * size, size);
    return gathered;
}

// An array that was empty stays so.
#define REPLACE_ITEMS(array, with, total)           \
    (free((array)->items), (array)->items = (with), \
     (array)->count = (array)->capacity = (with) ? (int)(total) : 0)

bool topology_gather(sumi_mesh *mesh, const uint32_t *sources, uint32_t count)
{
    mesh_vertex *vertices = gather(mesh->vertices.items, sizeof *vertices, sources, count);
    mesh_color *colors = gather(mesh->colors.items, sizeof *colors, sources, count);
    mesh_uv *uvs = gather(mesh->second_uvs.items, sizeof *uvs, sources, count);
    bool ok = vertices && (colors || !mesh->colors.items) && (uvs || !mesh->second_uvs.items);
    REPLACE_ITEMS(&mesh->vertices, vertices, count);
    REPLACE_ITEMS(&mesh->colors, colors, count);
    REPLACE_ITEMS(&mesh->second_uvs, uvs, count);
    return ok;
}

static bool match_vertices(const sumi_mesh *mesh, uint32_t *first)
{
    uint32_t count = (uint32_t)mesh->vertices.count;
    if (!mesh->colors.count && !mesh->second_uvs.count)
        return topology_match(mesh->vertices.items, sizeof(mesh_vertex),
                              sizeof(mesh_vertex) / sizeof(float), count, first);
    struct {
        mesh_vertex vertex;
        mesh_color color;
        mesh_uv second;
    } *keys = calloc(count, sizeof *keys);
    for (uint32_t i = 0; keys && i < count; i++) {
        keys[i].vertex = mesh->vertices.items[i];
        keys[i].color = mesh->colors.count ? mesh->colors.items[i] : keys[i].color;
        keys[i].second = mesh->second_uvs.count ? mesh->second_uvs.items[i] : keys[i].second;
    }
    bool ok =
        keys && topology_match(keys, sizeof *keys, sizeof *keys / sizeof(float), count, first);
    free(keys);
    return ok;
}

bool topology_weld(sumi_mesh *mesh)
{
    uint32_t count = (uint32_t)mesh->vertices.count, kept = 0;
    // For each vertex, the first equal one and then its new number; and the old numbers of the
    // kept.
    uint32_t *numbers = calloc(count, 2 * sizeof *numbers);
    if (!numbers || !match_vertices(mesh, numbers)) {
        free(numbers);
        return false;
    }
    uint32_t *sources = numbers + count;
    for (uint32_t i = 0; i < count; i++) {
        bool is_first = numbers[i] == i;
        numbers[i] = is_first ? kept : numbers[numbers[i]];
        if (is_first)
            sources[kept++] = i;
    }
    for (int i = 0; i < mesh->triangles.count; i++)
        for (int k = 0; k < 3; k++)
            mesh->triangles.items[i].corners[k] = numbers[mesh->triangles.items[i].corners[k]];
    bool ok = kept == count || topology_gather(mesh, sources, kept);
    free(numbers);
    return ok;
}

// For each vertex, the first one at its position.
static bool find_twins(const sumi_mesh *mesh, uint32_t *twins)
{
    return topology_match(mesh->vertices.items->position, sizeof(mesh_vertex), 3,
                          (uint32_t)mesh->vertices.count, twins);
}

static uint32_t leader_of(uint32_t *leaders, uint32_t vertex)
{
    while (leaders[vertex] != vertex)
        vertex = leaders[vertex] = leaders[leaders[vertex]];
    return vertex;
}

static void unite(uint32_t *leaders, uint32_t a, uint32_t b)
{
    a = leader_of(leaders, a);
    b = leader_of(leaders, b);
    leaders[a > b ? a : b] = a > b ? b : a;
}

static uint8_t group_of(uint32_t *leaders, uint32_t vertex)
{
    return (uint8_t)(1 + hash_more(1, leader_of(leaders, vertex)) % SMOOTHING_GROUPS);
}

// A smoothing group is a connected piece. Where a label meets itself, as round a sphere's UV seam
// or when two pieces draw the same one, the triangles along the join get none.
static bool label_smoothing_groups(sumi_mesh *mesh, const uint32_t *twins, uint32_t *leaders)
{
    struct {
        uint64_t once, twice; // a bit for each label met at this position
    } *met = calloc((size_t)mesh->vertices.count, sizeof *met);
    mesh->smoothing_groups = malloc((size_t)mesh->triangles.count);
    bool ok = met && mesh->smoothing_groups;
    for (uint32_t i = 0; ok && i < (uint32_t)mesh->vertices.count; i++) {
        uint64_t bit = 1ULL << group_of(leaders, i);
        met[twins[i]].twice |= met[twins[i]].once & bit;
        met[twins[i]].once |= bit;
    }
    for (int i = 0; ok && i < mesh->triangles.count; i++) {
        const uint32_t *corners = mesh->triangles.items[i].corners;
        uint8_t group = group_of(leaders, corners[0]);
        int on_join = 0;
        for (int k = 0; k < 3; k++)
            on_join += (int)(met[twins[corners[k]]].twice >> group & 1);
        mesh->smoothing_groups[i] = on_join < 2 ? group : 0;
    }
    free(met);
    return ok;
}

// Every edge is walked as often one way as the other, so their hashes cancel.
static bool is_closed(const sumi_mesh *mesh, const uint32_t *twins)
{
    uint64_t balance = 0;
    for (int i = 0; i < mesh->triangles.count; i++)
        for (int k = 0; k < 3; k++) {
            const uint32_t *corners = mesh->triangles.items[i].corners;
            uint32_t from = twins[corners[k]], to = twins[corners[(k + 1) % 3]];
            balance += hash_more(hash_more(1, from), to) - hash_more(hash_more(1, to), from);
        }
    return balance == 0;
}

// A closed mesh is solid unless some body of it is inside out, or is a flat sheet with two sides.
static bool find_solid(sumi_mesh *mesh, const uint32_t *twins, uint32_t *leaders)
{
    if (!is_closed(mesh, twins))
        return true;
    double *volumes = calloc((size_t)mesh->vertices.count, sizeof *volumes);
    if (!volumes)
        return false;
    for (uint32_t i = 0; i < (uint32_t)mesh->vertices.count; i++)
        unite(leaders, i, twins[i]);
    for (int i = 0; i < mesh->triangles.count; i++) {
        const mesh_triangle *triangle = &mesh->triangles.items[i];
        uint32_t body = leader_of(leaders, triangle->corners[0]);
        vector height =
            vector_sub(mesh_position(mesh, triangle->corners[0]), mesh_position(mesh, body));
        volumes[body] += vector_dot(height, mesh_face_normal(mesh, triangle));
    }
    double least = 1e-15 * pow(mesh->radius, 3);
    mesh->solid = true;
    for (int i = 0; i < mesh->triangles.count && mesh->solid; i++)
        mesh->solid = volumes[leader_of(leaders, mesh->triangles.items[i].corners[0])] > least;
    free(volumes);
    return true;
}

bool topology_find(sumi_mesh *mesh)
{
    size_t vertices = (size_t)mesh->vertices.count, triangles = (size_t)mesh->triangles.count;
    mesh->fingerprint =
        hash_words(hash_words(1, mesh->vertices.items, vertices * sizeof(mesh_vertex)),
                   mesh->triangles.items, triangles * sizeof(mesh_triangle));

    uint32_t *twins = calloc(2 * vertices, sizeof *twins);
    if (!twins)
        return false;
    uint32_t *leaders = twins + vertices;
    for (uint32_t i = 0; i < vertices; i++)
        leaders[i] = i;
    for (size_t i = 0; i < triangles; i++)
        for (int k = 1; k < 3; k++)
            unite(leaders, mesh->triangles.items[i].corners[0],
                  mesh->triangles.items[i].corners[k]);
    bool ok = find_twins(mesh, twins) && label_smoothing_groups(mesh, twins, leaders) &&
              find_solid(mesh, twins, leaders);
    free(twins);
    return ok;
}
