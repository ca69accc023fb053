#include "export/looks.h"

#include "export/file_words.h"
#include "export/values.h"
#include "mesh/parts.h"
#include "mesh/slots.h"

#include <stdlib.h>
#include <string.h>

static const char *const MAP_ENDINGS[MAP_KINDS] = {
    [MAP_COLOR] = "_color",
    [MAP_METALLIC_ROUGHNESS] = "_metallic_roughness",
    [MAP_NORMAL] = "_normal",
    [MAP_EMISSION] = "_emission",
};

typedef struct {
    export_job *job;
    manifest *manifest;
    const model_needs *needs;
    bool ascii;
    string_map words; // those that files have claimed
    int *map_indexes; // by slot_map_number: the place among the job's maps, counted from 1
    bool failed;      // for want of memory
} look_writer;

// Names

static identifier take_word(look_writer *w, identifier word)
{
    w->failed |= !file_word_claim(&w->words, &word);
    return word;
}

// The targets' other files have these words, so no look may.
static void reserve_words(look_writer *w)
{
    take_word(w, (identifier){"2d"});
    take_word(w, (identifier){"ui"});
    const shader *printed = &w->manifest->shader;
    for (int i = 0; i < printed->textures.count; i++)
        take_word(w, printed->textures.items[i].word);
}

// A look is named after its material, if the surface has `original`, and the parts that it lies in.
static identifier name_look(look_writer *w, const mesh_section *section)
{
    const sumi_mesh *mesh = w->manifest->looks.mesh;
    const char *own = w->needs->original ? mesh->materials.items[section->material].name : "";
    buffer name = {0};
    buffer_put(&name, own);
    for (int i = 0; i < w->needs->parts.count; i++) {
        const char *part = w->needs->parts.items[i];
        if (section_is_named(mesh, section, part) && strcmp(part, own) != 0)
            buffer_print(&name, "%s%s", name.size ? "-" : "", part);
    }
    identifier word = file_word_of(name.size            ? buffer_text(&name)
                                   : w->needs->original ? "material"
                                                        : "rest");
    w->failed |= name.failed;
    buffer_free(&name);
    return take_word(w, word);
}

static void put_name(buffer *out, const char *before, const char *name, bool ascii)
{
    buffer_print(out, "%s'", before);
    put_comment_text(out, name, ascii);
    buffer_put(out, "'");
}

// Such as: the material 'paint' in 'door', as on 'body'
static void put_where(buffer *out, const look_writer *w, const mesh_section *section)
{
    const sumi_mesh *mesh = w->manifest->looks.mesh;
    const char *own = mesh->materials.items[section->material].name;
    if (*own)
        put_name(out, w->needs->original ? "the material " : "materials such as ", own, w->ascii);
    else
        buffer_put(out, "a material with no name");
    const char *before = " in ";
    for (int i = 0; i < w->needs->parts.count; i++) {
        const char *part = w->needs->parts.items[i];
        if (section_is_named(mesh, section, part) && strcmp(part, own) != 0) {
            put_name(out, before, part, w->ascii);
            before = " and ";
        }
    }
    const char *owner = section->node >= 0 ? mesh->nodes.items[section->node].name : "";
    if (*owner || *section->mesh_name)
        put_name(out, ", as on ", *owner ? owner : section->mesh_name, w->ascii);
}

// Slots

static void describe_values(dict *values, const look_writer *w)
{
    const shader *printed = &w->manifest->shader;
    dict_list(values, "look_values");
    for (int i = 0; i < printed->uniforms.count; i++) {
        const shader_uniform *uniform = &printed->uniforms.items[i];
        if (uniform->source->index < w->manifest->parameter_count)
            continue;
        dict *item = dict_add(values, "look_values");
        dict_set(item, "uniform", uniform->name.text);
        put_comment_text(dict_buffer(item, "label"), uniform->source->name, w->ascii);
        put_quoted(dict_buffer(item, "quoted"), uniform->source->name);
        describe_numbers(item, &printed->dialect, uniform->source);
    }
}

static identifier name_map(const shader_texture *slot, int number, const identifier *look)
{
    if (number <= BLANK_MAPS)
        return number == 1 ? (identifier){"white"} : (identifier){"level"};
    map_kind which = 0;
    while (slot->picture->name != MAP_NAMES[which])
        which++;
    return identifier_join(look->text, MAP_ENDINGS[which]);
}

// Its place among the job's maps, where it is added if this look is the first to show it.
static int find_map(look_writer *w, const shader_texture *slot, const identifier *look)
{
    int number = slot_map_number(w->manifest->looks.mesh, slot->picture);
    if (!w->map_indexes[number]) {
        shader_texture map = *slot;
        map.picture = slot->picture->lender;
        map.word = take_word(w, name_map(slot, number, look));
        w->failed |= !array_push(&w->job->maps, map);
        w->map_indexes[number] = w->job->maps.count;
    }
    return w->map_indexes[number] - 1;
}

static void describe_maps(dict *values, look_writer *w, const identifier *look)
{
    const shader *printed = &w->manifest->shader;
    dict_list(values, "look_maps");
    for (int i = 0; i < printed->textures.count; i++) {
        shader_texture slot = printed->textures.items[i];
        int index = is_map_slot(&slot) ? find_map(w, &slot, look) : -1;
        if (index < 0 || w->failed)
            continue;
        slot.word = w->job->maps.items[index].word;
        dict *item = dict_add(values, "look_maps");
        describe_texture(item, &slot);
        dict_print(item, "index", "%d", index);
    }
}

// Looks

static void describe_look(dict *item, look_writer *w)
{
    const manifest *m = w->manifest;
    int first = m->looks.sections.items[m->look];
    const mesh_section *section = &m->looks.mesh->sections.items[first];
    const mesh_material *own = section_material(m->looks.mesh, first);
    identifier word = name_look(w, section);
    dict_print(item, "index", "%d", m->look);
    dict_set(item, "look_word", word.text);
    put_quoted(dict_buffer(item, "quoted_look"), word.text);
    put_where(dict_buffer(item, "where"), w, section);
    dict_flag(item, "look_opaque", manifest_is_opaque(m, m->look));
    dict_flag(item, "masked", w->needs->original && own->alpha == ALPHA_MASK);
    dict_flag(item, "double_sided", own->double_sided);
    dict_flag(item, "chosen", m->look == 0);
    describe_values(item, w);
    describe_maps(item, w, &word);
}

static void add_name(dict *item, const char *name)
{
    if (*name)
        put_quoted(dict_buffer(dict_add(item, "names"), "quoted"), name);
}

static void describe_section(dict *item, const look_list *looks, int index)
{
    const sumi_mesh *mesh = looks->mesh;
    const mesh_section *section = &mesh->sections.items[index];
    dict_print(item, "first_triangle", "%d", section->first);
    dict_print(item, "triangle_count", "%d", section->count);
    dict_print(item, "look", "%d", looks->of_section[index]);
    put_quoted(dict_buffer(item, "quoted_material"), section_material(mesh, index)->name);
    dict_list(item, "names");
    add_name(item, section->mesh_name);
    for (int at = section->node; at >= 0; at = mesh->nodes.items[at].parent)
        add_name(item, mesh->nodes.items[at].name);
}

static void describe_model(dict *values, const look_writer *w)
{
    const manifest *m = w->manifest;
    int opaque_count = 0;
    for (int i = 0; i < look_count(&m->looks); i++)
        opaque_count += manifest_is_opaque(m, i);
    dict_flag(values, "opaque", opaque_count == look_count(&m->looks));
    dict_flag(values, "mixed_looks", opaque_count > 0 && opaque_count < look_count(&m->looks));
    describe_values(values, w);
    for (int i = 0; i < w->job->maps.count; i++) {
        dict *item = dict_add(values, "maps");
        describe_texture(item, &w->job->maps.items[i]);
        dict_print(item, "index", "%d", i);
    }
    for (int i = 0; i < m->looks.mesh->sections.count; i++)
        describe_section(dict_add(values, "sections"), &m->looks, i);
}

bool describe_looks(export_job *job, manifest *m, bool ascii)
{
    static const char *const LISTS[] = {"look_values", "maps", "looks", "sections"};
    for (int i = 0; i < COUNT_OF(LISTS); i++)
        dict_list(job->values, LISTS[i]);
    dict_flag(job->values, "mixed_looks", false);
    if (!m->looks.mesh)
        return true;
    look_writer w = {job, m, model_needs_of(m->surface), ascii};
    w.map_indexes = calloc(BLANK_MAPS + m->looks.mesh->textures.count + 1, sizeof *w.map_indexes);
    reserve_words(&w);
    bool ok = w.map_indexes || fail_memory(job->error);
    for (int i = 0; ok && i < look_count(&m->looks); i++) {
        ok = manifest_show_look(m, i, job->error);
        if (ok)
            describe_look(dict_add(job->values, "looks"), &w);
    }
    ok = ok && manifest_show_look(m, 0, job->error);
    if (ok)
        describe_model(job->values, &w);
    free(w.map_indexes);
    string_map_free(&w.words);
    return ok && ((!w.failed && !dict_failed(job->values)) || fail_memory(job->error));
}

void choose_look(const export_job *job, int look)
{
    for (int i = 0; i < dict_count(job->values, "looks"); i++)
        dict_flag(dict_item(job->values, "looks", i), "chosen", i == look);
}

bool look_is_opaque_apart(const export_job *job, int look)
{
    return dict_is_set(job->values, "mixed_looks") && manifest_is_opaque(job->manifest, look);
}
