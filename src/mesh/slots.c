#include "mesh/slots.h"

#include "graph/formula.h"
#include "surface/parameters.h"

#include <stdlib.h>
#include <string.h>

const char *const MAP_NAMES[MAP_KINDS] = {
    [MAP_COLOR] = "original_color_map",
    [MAP_METALLIC_ROUGHNESS] = "original_metallic_roughness_map",
    [MAP_NORMAL] = "original_normal_map",
    [MAP_EMISSION] = "original_emission_map",
};

typedef struct {
    parameter uniform; // first, so that the compilation's list leads back to the key
    slot_key key;
} value_slot;

typedef struct {
    ARRAY(parameter *) values; // each is a value_slot's
    image maps[MAP_KINDS];     // those in use have a name
    expr alpha;                // see slots_note_alpha
} slot_list;

// The images own no texels.
static void destroy_slots(void *object)
{
    free(((slot_list *)object)->values.items);
}

static const attachment_kind SLOTS = {.destroy = destroy_slots};

// NULL if the surface has failed.
static slot_list *slots_of(sumi_surface *s)
{
    slot_list *all = compilation_attached(s->compiling, &SLOTS);
    if (all)
        return all;
    all = compilation_alloc(s, sizeof *all);
    return all && compilation_attach(s, &SLOTS, all) ? all : NULL;
}

static void read_slot(slot_key key, const sumi_mesh *mesh, int section, double values[4])
{
    const mesh_material *own = section_material(mesh, section);
    memset(values, 0, sizeof(double[4]));
    key.kind->read(
        &(slot_source){mesh, &mesh->sections.items[section], own, &own->maps[key.map], key.part},
        values);
}

// Whether all the looks that the slot matters to give it the same values, which it then sets.
static bool all_agree(slot_key key, const sumi_mesh *mesh, double common[4])
{
    bool found = false;
    for (int i = 0; i < mesh->sections.count; i++) {
        if (key.of_map && !section_material(mesh, i)->maps[key.map].texture)
            continue;
        double own[4];
        read_slot(key, mesh, i, found ? own : common);
        for (int k = 0; found && k < 4; k++)
            if (own[k] != common[k])
                return false;
        found = true;
    }
    return true;
}

static const parameter_kind *kind_of_uniform(const slot_kind *kind)
{
    static const parameter_kind VEC3 = {"vec3", "a vec3", STORES_NUMBERS, .width = 3};
    if (kind->color)
        return &PARAMETER_KINDS[SUMI_PARAM_COLOR];
    return kind->width == 3
               ? &VEC3
               : &PARAMETER_KINDS[kind->width == 2 ? SUMI_PARAM_VEC2 : SUMI_PARAM_NUMBER];
}

static parameter *add_uniform(const place *at, slot_list *all, const char *prefix, slot_key key)
{
    sumi_surface *s = at->surface;
    buffer name = {0};
    buffer_print(&name, "%s_%s", prefix, key.part ? key.part : key.kind->name);
    value_slot *added = compilation_alloc(s, sizeof *added);
    const char *kept = compilation_string(s, buffer_text(&name));
    bool ok = added && kept && !name.failed && array_push(&all->values, &added->uniform);
    buffer_free(&name);
    if (!ok) {
        graph_fail_memory(&s->graph);
        return NULL;
    }
    *added = (value_slot){
        {kept, s->parameters.count + all->values.count - 1, kind_of_uniform(key.kind)}, key};
    read_slot(key, at->options->mesh, 0, added->uniform.value);
    s->compiling->slots = all->values.items;
    s->compiling->slot_count = all->values.count;
    return &added->uniform;
}

static parameter *find_uniform(const place *at, const char *prefix, slot_key key)
{
    slot_list *all = slots_of(at->surface);
    for (int i = 0; all && i < all->values.count; i++) {
        slot_key known = ((const value_slot *)all->values.items[i])->key;
        if (known.kind == key.kind && known.map == key.map && known.part == key.part)
            return all->values.items[i];
    }
    return all ? add_uniform(at, all, prefix, key) : NULL;
}

expr slot_value(const place *at, const char *prefix, slot_key key)
{
    graph *g = &at->surface->graph;
    const sumi_mesh *mesh = at->options->mesh;
    double values[4] = {0};
    if (at->options->section) {
        read_slot(key, mesh, at->options->section - 1, values);
    } else if (key.kind->editable || !all_agree(key, mesh, values)) {
        parameter *uniform = find_uniform(at, prefix, key);
        return uniform ? parameter_value(g, uniform, key.kind->width) : g->zeros[key.kind->width];
    }
    return constant_vector(g, key.kind->width, values);
}

// White, and a level normal.
static const _Alignas(uint32_t) uint8_t BYTES[BLANK_MAPS][4] = {{255, 255, 255, 255},
                                                                {128, 128, 255, 255}};
static const image BLANKS[BLANK_MAPS] = {
    {.raw = {(uint32_t *)BYTES[0], 1, 1}, .levels = {{(uint32_t *)BYTES[0], 1, 1}}, 1},
    {.raw = {(uint32_t *)BYTES[1], 1, 1}, .levels = {{(uint32_t *)BYTES[1], 1, 1}}, 1},
};

static void show_map(image *slot, const material_map *map, map_kind which)
{
    image *shown = map->texture ? &map->texture->picture : (image *)&BLANKS[which == MAP_NORMAL];
    if (slot->lender != shown)
        image_borrow(slot, shown);
}

int slot_map_number(const sumi_mesh *mesh, const image *slot)
{
    for (int i = 0; i < mesh->textures.count; i++)
        if (&mesh->textures.items[i]->picture == slot->lender)
            return BLANK_MAPS + 1 + i;
    return (int)(slot->lender - BLANKS) + 1;
}

image *slot_image(const place *at, map_kind which)
{
    const sumi_mesh *mesh = at->options->mesh;
    int first = at->options->section ? at->options->section - 1 : 0;
    int end = at->options->section ? first + 1 : mesh->sections.count;
    while (first < end && !section_material(mesh, first)->maps[which].texture)
        first++;
    if (first == end)
        return NULL;
    image *own = &section_material(mesh, first)->maps[which].texture->picture;
    if (at->options->section)
        return own;
    slot_list *all = slots_of(at->surface);
    if (all && !all->maps[which].name) {
        all->maps[which] = (image){MAP_NAMES[which], .is_data = own->is_data,
                                   .decoded = own->decoded, .is_slot = true};
        show_map(&all->maps[which], &section_material(mesh, 0)->maps[which], which);
    }
    return all ? &all->maps[which] : NULL;
}

void slots_note_alpha(const place *at, expr alpha)
{
    slot_list *all = at->options->section ? NULL : slots_of(at->surface);
    if (all)
        all->alpha = alpha;
}

void slots_show(const compilation *compiled, const sumi_mesh *mesh, int section)
{
    slot_list *all = compilation_attached(compiled, &SLOTS);
    for (int i = 0; all && i < all->values.count; i++) {
        value_slot *slot = (value_slot *)all->values.items[i];
        read_slot(slot->key, mesh, section, slot->uniform.value);
    }
    for (map_kind i = 0; all && i < MAP_KINDS; i++)
        if (all->maps[i].name)
            show_map(&all->maps[i], &section_material(mesh, section)->maps[i], i);
}

bool slots_hide_all(const draw_list *list)
{
    const slot_list *all = compilation_attached(list->owner, &SLOTS);
    const draws *colors = &list->passes[PASS_COLOR];
    for (int i = 0; all && all->alpha && i < colors->count; i++) {
        const draw *item = last_of_layer(&colors->items[i]);
        if (item->kind == DRAW_PAINT && is_constant(item->coverage, 1) &&
            w_of(item->color) == all->alpha)
            return true;
        i = (int)(item - colors->items);
    }
    return false;
}
