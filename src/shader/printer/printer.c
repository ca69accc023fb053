#include "shader/printer/printer.h"

#include "shader/cost/listing.h"
#include "shader/printer/lower.h"
#include "shader/printer/packing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A slot is named as a texture is.
static bool name_slots(printer *p)
{
    int first = p->surface->parameters.count, count = p->compiled->slot_count;
    identifier *names = realloc(p->out->parameter_names, (first + count + 1) * sizeof *names);
    if (!names)
        return false;
    p->out->parameter_names = names;
    for (int i = 0; i < count; i++)
        names[first + i] = take_uniform_name(p, p->compiled->slots[i]->name);
    return true;
}

// Users' projects refer to the parameters' names, so those are taken before any other.
static void name_parameters(printer *p)
{
    const dialect *language = p->language;
    int count = p->surface->parameters.count;
    p->out->parameter_names = parameter_identifiers(p->surface, &language->naming);
    p->reads_parameter = calloc(count + p->compiled->slot_count + 1, sizeof *p->reads_parameter);
    bool ok = p->out->parameter_names && p->reads_parameter;
    for (int i = 0; ok && i < count; i++)
        ok = symbols_add(&p->globals, p->out->parameter_names[i].text, NULL);
    if (!ok || !name_slots(p))
        graph_fail_memory(p->graph);
}

void printer_start(printer *p, sumi_surface *s, const compilation *compiled,
                   const shader_options *options, shader *out)
{
    *out = (shader){
        .dialect = options->dialect, .arrays = options->arrays, .centroid = options->centroid};
    *p = (printer){.surface = s,
                   .compiled = compiled,
                   .graph = &s->graph,
                   .options = options,
                   .language = &options->dialect,
                   .out = out};
    p->lowering = (rewriter){.rule = lower_node, .context = p};
    p->ranges = (range_finder){s->settings.loop};
    name_parameters(p);
    packing_start(p);
    out->listing = options->listed ? listing_create() : NULL;
    if (options->listed && !out->listing)
        graph_fail_memory(p->graph);
}

static bool list_uniforms(const printer *p)
{
    for (int i = 0; i < p->surface->parameters.count + p->compiled->slot_count; i++) {
        shader_uniform next = {p->out->parameter_names[i], parameter_at(p, i)};
        if (p->reads_parameter[i] && !array_push(&p->out->uniforms, next))
            return false;
    }
    return true;
}

static void complete_shader(printer *p)
{
    shader *out = p->out;
    put_readers(p, p->frame_readers, &out->frame.code);
    buffer_put(&out->frame.code, buffer_text(&p->frame_functions));
    put_readers(p, p->readers.count, &out->code);
    buffer_put(&out->code, buffer_text(&p->functions));
    bool padded = out->arrays || table_fill_lines(out->fixed, out->fixed->rows.count,
                                                  p->language->tables_as_bytes);
    if (!padded || !list_uniforms(p) || !tell_textures_apart(out) || out->code.failed ||
        out->helpers.failed || p->functions.failed || p->frame_functions.failed ||
        out->frame.code.failed || (out->listing && !listing_finish(out->listing)))
        graph_fail_memory(p->graph);
}

bool printer_finish(printer *p, sumi_error *error)
{
    if (!p->graph->failed)
        complete_shader(p);
    expr_map_free(&p->lowering.done);
    expr_map_free(&p->global_of);
    expr_map_free(&p->printed);
    expr_map_free(&p->lowered_functions);
    expr_map_free(&p->fixed_starts);
    expr_map_free(&p->live_numbers);
    free(p->reads_parameter);
    expr_map_free(&p->passed_as);
    range_finder_free(&p->ranges);
    expr_map_free(&p->function_costs);
    free(p->globals.all.items);
    free(p->readers.items);
    buffer_free(&p->functions);
    buffer_free(&p->frame_functions);
    if (surface_recover(p->surface, error))
        return true;
    shader_free(p->out);
    return false;
}

int take_global(printer *p, const char *word)
{
    identifier name;
    snprintf(name.text, sizeof name.text, "sumi_%.80s", identifier_of(word, "", NULL).text);
    const symbol *taken;
    do
        taken = symbols_add(&p->globals, name.text, p->language->naming.reserved);
    while (taken && has_word(p->language->naming.reserved, taken->name.text));
    if (!taken)
        graph_fail_memory(p->graph);
    return p->graph->failed ? 0 : p->globals.all.count;
}

const char *global_name(const printer *p, int symbol_number)
{
    return p->graph->failed ? "sumi_" : p->globals.all.items[symbol_number - 1].name.text;
}
