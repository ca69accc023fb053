// The functions that hosts call.
#include "shader/cost/walk.h"
#include "shader/printer/frame.h"
#include "shader/printer/layers.h"
#include "shader/printer/lower.h"
#include "shader/templates.h"
#include "surface/inputs.h"

#include <assert.h>
#include <stdio.h>

#define BIT(n) (1U << (n))

const char *entry_word(entry which)
{
    static const char *const WORDS[ENTRY_CHANNELS] = {
        [ENTRY_SURFACE] = "surface", [ENTRY_LAYERS] = "layers", [ENTRY_EMISSION] = "emission"};
    return which < ENTRY_CHANNELS ? WORDS[which] : CHANNELS[which - ENTRY_CHANNELS].name;
}

static const char *const SUMMARIES[ENTRY_COUNT] = {
    [ENTRY_SURFACE] = "The surface's colour: sRGB, premultiplied.",
    [ENTRY_LAYERS] = "The layers, composited and premultiplied.",
    [ENTRY_EMISSION] = "The light that the surface gives off, premultiplied.",
};

// The order of an entry's arguments.
static const int ARGUMENTS[] = {
    INPUT_POINT,       INPUT_CENTROID_UV,   INPUT_POSITION,   INPUT_NORMAL,    INPUT_WORLD,
    INPUT_VIEW_NORMAL, INPUT_VIEW_POSITION, INPUT_TIME,       INPUT_TIME_REST, INPUT_NOW,
    INPUT_ASPECT,      INPUT_SCALE,         INPUT_PIXEL_SIZE,
};

static const input SLOPED[] = {INPUT_POINT, INPUT_POSITION, INPUT_NORMAL, INPUT_WORLD};

static bool takes(const shader *printed, entry which, int argument)
{
    if (argument == INPUT_CENTROID_UV)
        return printed->centroid && takes(printed, which, INPUT_POINT);
    return printed->entries[which].inputs & BIT(argument);
}

void shader_put_call(buffer *out, const shader *printed, entry which,
                     const char *const inputs[HOST_INPUT_COUNT])
{
    const char *comma = "";
    buffer_print(out, "%s(", printed->entries[which].name.text);
    for (int i = 0; i < COUNT_OF(ARGUMENTS); i++) {
        if (takes(printed, which, ARGUMENTS[i])) {
            assert(inputs[ARGUMENTS[i]]);
            buffer_print(out, "%s%s", comma, inputs[ARGUMENTS[i]]);
            comma = ", ";
        }
    }
    buffer_put(out, ")");
}

void shader_put_frame_call(buffer *out, const shader *printed,
                           const char *const inputs[HOST_INPUT_COUNT], const char *prefix)
{
    const shader_frame *frame = &printed->frame;
    buffer_print(out, "%s(", frame->name.text);
    for (int i = 0; i < COUNT_OF(ARGUMENTS); i++)
        if (frame->inputs & BIT(ARGUMENTS[i]))
            buffer_print(out, "%s, ", inputs[ARGUMENTS[i]]);
    for (int i = 0; i < frame->vector_count; i++)
        buffer_print(out, "%s%s%s%s", printed->dialect.forms.address, prefix,
                     frame->vectors[i].text, i + 1 < frame->vector_count ? ", " : ")");
}

uint32_t inputs_taken(const printer *p, uint32_t needed)
{
    for (int i = 0; i < COUNT_OF(SLOPED); i++) {
        uint32_t slopes = BIT(SLOPED[i] + 1) | BIT(SLOPED[i] + 2);
        needed = needed & slopes ? (needed & ~slopes) | BIT(SLOPED[i]) : needed;
    }
    if (needed & BIT(INPUT_POINT) && !(p->surface->settings.aspect > 0))
        needed |= BIT(INPUT_ASPECT);
    return needed & ~(BIT(INPUT_COLOR) | BIT(INPUT_EMISSION));
}

typedef struct {
    body body;
    entry which;
    uint32_t needed; // by its own code
    expr arguments[HOST_INPUT_COUNT];
    identifier names[HOST_INPUT_COUNT];
} entry_writer;

static void take_argument(entry_writer *w, int which)
{
    printer *p = w->body.printer;
    const char *raw = which == INPUT_POINT         ? "uv"
                      : which == INPUT_CENTROID_UV ? "centroid_uv"
                      : which == INPUT_NORMAL      ? "raw_normal"
                                                   : NULL;
    int width = INPUTS[which == INPUT_CENTROID_UV ? INPUT_POINT : which].width;
    w->arguments[which] =
        raw ? mutable_value(p->graph, width, which) : input_value(p->graph, which);
    w->names[which] =
        body_argument(&w->body, w->arguments[which], width, raw ? raw : INPUTS[which].name);
}

static void define_input(body *b, input which, const char *operation, expr value, expr factor)
{
    identifier name = body_name(b, NULL, INPUTS[which].name);
    const char *type = b->printer->language->types[value->width];
    if (operation)
        body_line(b, factor ? "@ = %%($) * $;" : "@ = %%($);", type, name.text, operation,
                  b->printer->language->typed_slopes ? type : "", value, factor);
    else
        body_line(b, "@ = $;", type, name.text, value);
    body_bind(b, input_value(value->graph, which));
}

static expr wrapped_uv(const entry_writer *w)
{
    expr uv = w->arguments[INPUT_POINT], centroid = w->arguments[INPUT_CENTROID_UV];
    if (w->body.printer->options->compile.view != VIEW_MESH)
        return uv;
    return centroid ? saturate(sub(uv, floor_of(centroid))) : fract(uv);
}

// Differences between pixels are taken here, before any branch.
static void put_inputs(entry_writer *w)
{
    body *b = &w->body;
    printer *p = b->printer;
    expr plane =
        settle_inputs(p->surface, VIEW_MESH, join2(input_value(p->graph, INPUT_ASPECT), 1));
    if (w->needed & BIT(INPUT_POINT))
        define_input(b, INPUT_POINT, NULL, mul(sub(mul(wrapped_uv(w), 2), 1), plane), NULL);
    if (w->needed & 7U << INPUT_NORMAL)
        define_input(b, INPUT_NORMAL, NULL, normalize(w->arguments[INPUT_NORMAL]), NULL);
    for (int i = 0; i < COUNT_OF(SLOPED); i++) {
        bool is_point = SLOPED[i] == INPUT_POINT;
        if (w->needed & 6U << SLOPED[i])
            p->out->differenced |= BIT(SLOPED[i]);
        for (input slope = SLOPED[i] + 1; slope <= SLOPED[i] + 2; slope++)
            if (w->needed & BIT(slope))
                define_input(b, slope, slope == SLOPED[i] + 1 ? p->language->dx : p->language->dy,
                             is_point ? w->arguments[INPUT_POINT]
                                      : input_value(p->graph, SLOPED[i]),
                             is_point ? join2(mul(x_of(plane), 2), 2) : NULL);
    }
}

// `passed_on` is what it takes only to hand to other entries.
static void start_entry(entry_writer *w, printer *p, entry which, uint32_t needed,
                        uint32_t passed_on)
{
    *w = (entry_writer){.which = which, .needed = needed};
    body_start(&w->body, p);
    shader_entry *out = &p->out->entries[which];
    snprintf(out->name.text, sizeof out->name.text, "sumi_%s", entry_word(which));
    out->inputs = inputs_taken(p, needed) | passed_on;
    p->out->inputs |= out->inputs;
    for (int i = 0; i < COUNT_OF(ARGUMENTS); i++)
        if (takes(p->out, which, ARGUMENTS[i]))
            take_argument(w, ARGUMENTS[i]);
    put_inputs(w);
}

static void finish_entry(entry_writer *w, expr result)
{
    body *b = &w->body;
    body_forget_uses(b);
    body_count_uses(b, result);
    body_prepare(b, result);
    body_line(b, "return $;", result);
    body_finish(b, SUMMARIES[w->which], result->width,
                b->printer->out->entries[w->which].name.text);
}

static void print_layers(printer *p, entry which, const entry_work *work)
{
    entry_writer w;
    start_entry(&w, p, which, work->layers->inputs, 0);
    put_frame_reads(&w.body, work);
    finish_entry(&w, put_layers(&w.body, work->layers));
}

static void put_part(entry_writer *w, input holder, entry part)
{
    body *b = &w->body;
    const char *names[HOST_INPUT_COUNT];
    for (int i = 0; i < HOST_INPUT_COUNT; i++)
        names[i] = w->names[i].text;
    buffer text = {0};
    shader_put_call(&text, b->printer->out, part, names);
    identifier name = body_name(b, input_value(b->printer->graph, holder), INPUTS[holder].name);
    body_line(b, "@ = %;", b->printer->language->types[4], name.text, buffer_text(&text));
    buffers_release(&b->text, &text);
}

static void print_value(printer *p, entry which, const entry_work *work)
{
    expr value = work->value;
    bool colors = value->inputs & BIT(INPUT_COLOR), emits = value->inputs & BIT(INPUT_EMISSION);
    entry_writer w;
    start_entry(&w, p, which, value->inputs,
                (colors ? p->out->entries[ENTRY_LAYERS].inputs : 0) |
                    (emits ? p->out->entries[ENTRY_EMISSION].inputs : 0));
    put_frame_reads(&w.body, work);
    if (colors)
        put_part(&w, INPUT_COLOR, ENTRY_LAYERS);
    if (emits)
        put_part(&w, INPUT_EMISSION, ENTRY_EMISSION);
    finish_entry(&w, value);
}

// A helper keeps every argument of its definition, since code that we do not print calls it.
static void print_helpers(printer *p)
{
    p->keeps_arguments = true;
    for (const function_def *const *def = p->options->helpers; def && *def; def++) {
        function *defined = function_of(p->graph, *def, 0, NULL);
        function *lowered = defined ? lower_function(p, defined) : NULL;
        if (lowered)
            function_name(p, lowered);
    }
    p->keeps_arguments = false;
    p->out->helpers = p->functions;
    p->functions = (buffer){0};
}

static void print_frame(printer *p)
{
    const shader_frame *frame = &p->out->frame;
    expr *outputs = graph_alloc(p->graph, frame->vector_count * sizeof(expr));
    if (!outputs)
        return;
    entry_writer w = {0};
    body_start(&w.body, p);
    for (int i = 0; i < COUNT_OF(ARGUMENTS); i++)
        if (frame->inputs & BIT(ARGUMENTS[i]))
            take_argument(&w, ARGUMENTS[i]);
    for (int i = 0; i < frame->vector_count; i++) {
        char name[32];
        snprintf(name, sizeof name, "frame_%d", i);
        outputs[i] = mutable_value(p->graph, 4, p->graph->nodes.count);
        body_output(&w.body, outputs[i], name);
    }
    put_frame_values(&w.body, outputs);
    body_finish(&w.body,
                "What is the same for every pixel of a frame, for the vertex stage to pass on.", 0,
                frame->name.text);
}

// Neither stage has the other's functions, so each prints all that it calls.
static void print_frame_apart(printer *p)
{
    expr_map of_pixels = p->printed;
    p->printed = (expr_map){0};
    print_frame(p);
    expr_map_free(&p->printed);
    p->printed = of_pixels;
    p->frame_functions = p->functions;
    p->functions = (buffer){0};
    p->frame_readers = p->readers.count;
}

// `plans` has room for those of the layers and of the emission.
static void plan_entries(printer *p, draw_list *list, plan plans[2], entry_work work[ENTRY_COUNT])
{
    unsigned wanted = p->options->entries;
    bool finished = wanted & BIT(ENTRY_SURFACE);
    uint32_t parts = finished ? list->finish->inputs : 0;
    p->out->emits = list->emission.count > 0;

    // Layers that need no finishing are the surface's own function.
    bool plain = finished && list->finish->op == OP_INPUT && !(wanted & BIT(ENTRY_LAYERS));
    if (wanted & BIT(ENTRY_LAYERS) || parts & BIT(INPUT_COLOR)) {
        plans[0] = plan_layers(p, &list->layers);
        work[plain ? ENTRY_SURFACE : ENTRY_LAYERS].layers = &plans[0];
        p->out->opaque = plans[0].opaque;
    }
    if (wanted & BIT(ENTRY_EMISSION) || parts & BIT(INPUT_EMISSION)) {
        plans[1] = plan_layers(p, &list->emission);
        work[ENTRY_EMISSION].layers = &plans[1];
    }
    if (finished && !plain)
        work[ENTRY_SURFACE].value = lower(p, list->finish);
    for (material_channel i = 0; i < CHANNEL_COUNT; i++)
        if (wanted & BIT(ENTRY_CHANNELS + i))
            work[ENTRY_CHANNELS + i].value = lower(p, list->channels[i]);
}

// Layers come first, since the finished surface calls them.
static void print_entries(printer *p, draw_list *list)
{
    plan plans[2] = {0};
    entry_work work[ENTRY_COUNT] = {0};
    plan_entries(p, list, plans, work);
    frame_split(p, work);
    if (p->out->frame.vector_count && p->options->frame.stage == FRAME_IN_VERTEX)
        print_frame(p);
    if (p->out->frame.vector_count && p->options->frame.stage == FRAME_IN_VERTEX_APART)
        print_frame_apart(p);
    for (entry which = 0; which < ENTRY_COUNT; which++)
        if (work[which].layers)
            print_layers(p, which, &work[which]);
    for (entry which = 0; which < ENTRY_COUNT; which++)
        if (work[which].value)
            print_value(p, which, &work[which]);
    list_entries(p, work);
    for (int i = 0; i < COUNT_OF(plans); i++)
        plan_free(&plans[i]);
}

bool shader_print(sumi_surface *s, draw_list *list, const shader_options *options, shader *out,
                  sumi_error *error)
{
    printer p;
    printer_start(&p, s, options, out);
    for (entry which = 0; which < ENTRY_COUNT; which++)
        take_global(&p, entry_word(which));
    print_helpers(&p);
    if (!s->graph.failed)
        print_entries(&p, list);
    return printer_finish(&p, error);
}
