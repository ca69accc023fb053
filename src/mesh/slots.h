// What differs between a model's looks, as a compilation reads it. One for a single look has
// constants, and the model's own images. One that serves any look has *slots* in their place:
// uniforms and textures that the host fills for each.
#ifndef SUMI_MESH_SLOTS_H
#define SUMI_MESH_SLOTS_H

#include "mesh/mesh.h"
#include "surface/tree.h"

// Where a slot's numbers come from.
typedef struct {
    const sumi_mesh *mesh;
    const mesh_section *section;
    const mesh_material *material;
    const material_map *map; // of the slot's own kind
    const char *part;        // the slot's own
} slot_source;

typedef struct {
    const char *name; // follows its map's or its part's
    int width;
    void (*read)(const slot_source *from, double values[4]);
    bool color;    // sRGB with straight alpha, which engines pick and convert
    bool editable; // it is a slot even if all the looks agree, so that users can change it
} slot_kind;

// One slot. `map` and `part` matter only to the kinds that read them.
typedef struct {
    const slot_kind *kind;
    map_kind map;
    const char *part;
    bool of_map; // it says how that map is read, so it does not matter to a look that has none
} slot_key;

extern const char *const MAP_NAMES[MAP_KINDS];

// The place must have a mesh, for all of these.
expr slot_value(const place *at, const char *prefix, slot_key key);
// The image to read for a map; NULL if the look has none, or if no look has. A slot whose look has
// none holds one texel that changes nothing.
image *slot_image(const place *at, map_kind which);
// Notes the alpha of the model's own colour, for slots_hide_all.
void slots_note_alpha(const place *at, expr alpha);

// Gives a compilation's slots the values and images of one section. It must be prepared again.
void slots_show(const compilation *compiled, const sumi_mesh *mesh, int section);
// Tells apart the images that a slot can show. It counts from 1: the blank ones, and then the
// mesh's.
enum { BLANK_MAPS = 2 };
int slot_map_number(const sumi_mesh *mesh, const image *slot);
// Whether the model's own colour covers the whole mesh, so that an opaque material makes an opaque
// look. Ask before the list is printed.
bool slots_hide_all(const draw_list *list);

#endif
