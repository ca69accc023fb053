// An SVG document as one shape, or as a layer in its own colours.
#include "graph/formula.h"
#include "sumi.h"
#include "surface/arguments.h"
#include "svg/draw.h"
#include "svg/images.h"
#include "svg/silhouette.h"

#include <stdlib.h>
#include <string.h>

static bool read_source(sumi_surface *s, const sumi_svg_desc *desc, document *svg,
                        svg_report *report)
{
    sumi_error error;
    buffer bytes = {0};
    if (desc->path && !files_read(&s->files, desc->path, &bytes, &error))
        return surface_fail_wrap(s, &error, "svg");
    bool ok = desc->text ? document_read(svg, desc->text, strlen(desc->text), report, &error)
                         : document_read(svg, buffer_text(&bytes), bytes.size, report, &error);
    buffer_free(&bytes);
    return ok || report_stop(report, &error);
}

static bool find_wanted(const document *svg, const char *id, const element **wanted,
                        sumi_error *error)
{
    *wanted = document_element(svg, id, strlen(id));
    if (*wanted)
        return is_graphic(*wanted) || element_is(*wanted, "symbol") ||
               fail(error, "the id \"%.80s\" is that of a <%.32s>, which is not drawn", id,
                    (*wanted)->name);
    suggestion search = {id};
    for (int i = 0; i < svg->elements.count; i++)
        if (element_attribute(svg->elements.items[i], "id"))
            suggestion_offer(&search, element_attribute(svg->elements.items[i], "id"));
    if (search.best)
        return fail(error, "no element has the id \"%.80s\"; did you mean \"%.80s\"?", id,
                    search.best);
    return fail(error, "no element has the id \"%.80s\"", id);
}

static void pass_on_report(sumi_surface *s, const sumi_svg_desc *desc, const svg_report *report,
                           const char *label)
{
    sumi_error list;
    bool has_errors = faults_describe(&report->errors, &list), fails = has_errors && !desc->skip;
    if (report->stopped) {
        list = report->cause;
    } else if (fails) {
        int line = list.line;
        fail_as(&list, list.code, "%s. With `skip`, the rest is drawn", list.message);
        fail_in_file(&list, NULL, line);
    }
    if (report->stopped || fails) {
        fail_reading(&list, desc->path);
        surface_fail_wrap(s, &list, "%s", label);
    }
    if (has_errors)
        surface_note(s, "%s: skipped: %s", label, list.message);
    if (faults_describe(&report->notes, &list))
        surface_note(s, "%s: %s", label, list.message);
}

static bool has_long_source(const document *svg)
{
    enum { LONG_SOURCE = 24 << 10 };
    size_t size = 0;
    for (int i = 0; i < svg->elements.count; i++)
        size += element_is(svg->elements.items[i], "image") ? 0 : svg->elements.items[i]->size;
    return size > LONG_SOURCE;
}

// `outside` says which pass it is, and where that adds what it draws.
static void walk_document(svg_walk *walk, const sumi_svg_desc *desc, scope outside,
                          const char *label)
{
    sumi_error error;
    if (desc->id && !find_wanted(walk->svg, desc->id, &outside.wanted, &error)) {
        surface_fail_wrap(walk->surface, &error, "%s", label);
        return;
    }
    outside.walk = walk;
    outside.svg = walk->svg;
    outside.map = IDENTITY;
    outside.opacity = 1;
    scope_reset(&outside);
    walk->is_large = !desc->id && has_long_source(walk->svg);
    walk->root_font_size = outside.font_size;
    draw_element(&outside, walk->svg->elements.items[0]);
    if (desc->id && (outside.layers ? outside.layers->count : outside.parts->count) == 0)
        report_add(&walk->report, FAULT_NOTED, outside.wanted->line, outside.wanted->name,
                   "nothing of it shows");
}

static void draw_document(sumi_surface *s, const sumi_svg_desc *desc, scope outside)
{
    if (!desc->path == !desc->text)
        surface_fail(s, "svg: give the path of a file or its text, and not both");
    sumi_value color = desc->color.id ? desc->color : sumi_vec4(s, 0, 0, 0, 1);
    document svg = {0};
    svg_walk walk = {s, &svg, desc->path, value_handle(color_argument(s, color, "svg: color"))};
    sumi_error label;
    fail(&label, "svg%s%s", desc->path ? ": " : "", desc->path ? desc->path : "");
    if (!surface_failed(s) && read_source(s, desc, &svg, &walk.report))
        walk_document(&walk, desc, outside, label.message);
    pass_on_report(s, desc, &walk.report, label.message);
    free_images(&walk);
    document_free(&svg);
}

sumi_shape sumi_svg(sumi_surface *s, const sumi_svg_desc *desc)
{
    desc = desc ? desc : &(sumi_svg_desc){0};
    expr size = number_argument(s, desc->size, "svg: size");
    silhouette parts = {0};
    draw_document(s, desc, (scope){.pass = PASS_OUTLINE, .parts = &parts});
    sumi_shape whole = shape_of_parts(s, &parts, size);
    silhouette_free(&parts);
    return whole;
}

sumi_layer sumi_svg_layer(sumi_surface *s, const sumi_svg_desc *desc)
{
    desc = desc ? desc : &(sumi_svg_desc){0};
    sumi_value size = value_handle(maximum(number_argument(s, desc->size, "svg: size"), 0));
    layer_list layers = {0};
    draw_document(s, desc, (scope){.pass = PASS_PAINT, .layers = &layers});
    sumi_layer drawn = sumi_group(s, layers.items, layers.count);
    free(layers.items);
    return sumi_transform_layer(s, drawn, sumi_scale(s, size));
}
