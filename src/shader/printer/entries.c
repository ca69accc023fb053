// The functions that hosts call.
#include "shader/cost/walk.h"
#include "shader/printer/frame.h"
#include "shader/printer/layers.h"
#include "shader/printer/lower.h"
#include "shader/templates.h"
#include "surface/inputs.h"
#include "vocabulary/lighting.h"

#include <assert.h>
#include <stdio.h>

#define BIT(n) (1U << (n))
#define SLOPE_BITS(sloped) (BIT((sloped) + 1) | BIT((sloped) + 2))

static const struct {
    const char *word, *summary;
} ENTRIES[ENTRY_COUNT] = {
    [ENTRY_SURFACE] = {"surface", "The surface's colour: sRGB, premultiplied."},
    [ENTRY_LAYERS] = {"layers", "The layers, composited and premultiplied."},
    [ENTRY_EMISSION] = {"emission", "The light that the surface gives off, premultiplied."},
    [ENTRY_LAYERS + PASS_GLOSS] = {"gloss", "Metallic, smoothness, and the alpha of each."},
    [ENTRY_LAYERS + PASS_RADIANCE] = {"radiance", "The layers' own linear light, scaled down."},
    [ENTRY_LAYERS +
        PASS_RELIEF] = {"relief", "The height in metres, and its changes over a pixel in x and y."},
    [ENTRY_MATERIAL] = {"material", "Metallic and smoothness."},
    [ENTRY_EMITTED] = {"emitted",
                       "All the light that the surface gives off: linear, premultiplied."},
    [ENTRY_NORMAL] = {"relief_normal", "The normal, tilted by the relief."},
};

const char *entry_word(entry which)
{
    return is_channel(which) ? CHANNELS[which - ENTRY_CHANNELS].name : ENTRIES[which].word;
}

// The order of an entry's arguments.
static const int ARGUMENTS[] = {
    INPUT_POINT,         INPUT_CENTROID_UV, INPUT_POSITION,     INPUT_NORMAL,
    INPUT_WORLD,         INPUT_MAP_UV,      INPUT_VERTEX_COLOR, INPUT_VIEW_NORMAL,
    INPUT_VIEW_POSITION, INPUT_VIEW_DX,     INPUT_TIME,         INPUT_TIME_REST,
    INPUT_NOW,           INPUT_ASPECT,      INPUT_SCALE,        INPUT_PIXEL_SIZE,
};

// The inputs that have slopes, which are the next two inputs. An entry finds those from the input
// itself, except that the view position's come from an argument of their own.
static const input SLOPED[] = {INPUT_POINT, INPUT_POSITION, INPUT_NORMAL,
                               INPUT_WORLD, INPUT_MAP_UV,   INPUT_VIEW_POSITION};

static input argument_of_slopes(input sloped)
{
    return sloped == INPUT_VIEW_POSITION ? INPUT_VIEW_DX : sloped;
}

static bool frame_takes(const shader_frame *frame, int argument)
{
    return argument < INPUT_POINT && frame->inputs & BIT(argument);
}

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
            const char *code = inputs[ARGUMENTS[i]];
            code = !code && ARGUMENTS[i] == INPUT_VIEW_DX ? inputs[INPUT_VIEW_POSITION] : code;
            assert(code);
            buffer_print(out, "%s%s", comma, code);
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
        if (frame_takes(frame, ARGUMENTS[i]))
            buffer_print(out, "%s, ", inputs[ARGUMENTS[i]]);
    for (int i = 0; i < frame->vector_count; i++)
        buffer_print(out, "%s%s%s%s", printed->dialect.forms.address, prefix,
                     frame->vectors[i].text, i + 1 < frame->vector_count ? ", " : ")");
}

uint32_t inputs_taken(const printer *p, uint32_t needed)
{
    for (int i = 0; i < COUNT_OF(SLOPED); i++) {
        uint32_t slopes = SLOPE_BITS(SLOPED[i]);
        needed = needed & slopes ? (needed & ~slopes) | BIT(argument_of_slopes(SLOPED[i])) : needed;
    }
    if (needed & BIT(INPUT_POINT) && !(p->surface->settings.aspect > 0))
        needed |= BIT(INPUT_ASPECT);
    return needed & (BIT(INPUT_COLOR) - 1);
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
                      : which == INPUT_VIEW_DX     ? "metres"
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
    if (w->needed & (BIT(INPUT_NORMAL) | SLOPE_BITS(INPUT_NORMAL)))
        define_input(b, INPUT_NORMAL, NULL, normalize(w->arguments[INPUT_NORMAL]), NULL);
    for (int i = 0; i < COUNT_OF(SLOPED); i++) {
        bool is_point = SLOPED[i] == INPUT_POINT;
        if (w->needed & SLOPE_BITS(SLOPED[i]))
            p->out->differenced |= BIT(SLOPED[i]);
        for (input slope = SLOPED[i] + 1; slope <= SLOPED[i] + 2; slope++)
            if (w->needed & BIT(slope))
                define_input(b, slope, slope == SLOPED[i] + 1 ? p->language->dx : p->language->dy,
                             SLOPED[i] == INPUT_NORMAL
                                 ? input_value(p->graph, INPUT_NORMAL)
                                 : w->arguments[argument_of_slopes(SLOPED[i])],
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
    p->out->inputs |=
        out->inputs | (out->inputs & BIT(INPUT_VIEW_DX) ? BIT(INPUT_VIEW_POSITION) : 0);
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
    body_finish(b, ENTRIES[w->which].summary, result->width,
                b->printer->out->entries[w->which].name.text);
}

static void print_layers(printer *p, entry which, const entry_work *work)
{
    entry_writer w;
    start_entry(&w, p, which, work->layers->inputs, 0);
    put_frame_reads(&w.body, work);
    finish_entry(&w, put_layers(&w.body, work->layers));
}

// Calls a pass's entry, and names the result.
static void put_pass_call(entry_writer *w, pass_kind pass)
{
    body *b = &w->body;
    input result = pass_result(pass);
    const char *names[HOST_INPUT_COUNT];
    for (int i = 0; i < HOST_INPUT_COUNT; i++)
        names[i] = w->names[i].text;
    buffer text = {0};
    shader_put_call(&text, b->printer->out, (entry)(ENTRY_LAYERS + pass), names);
    identifier name = body_name(b, input_value(b->printer->graph, result), INPUTS[result].name);
    body_line(b, "@ = %;", b->printer->language->types[4], name.text, buffer_text(&text));
    buffers_release(&b->text, &text);
}

static void print_value(printer *p, entry which, const entry_work *work)
{
    expr value = work->value;
    unsigned passes = passes_read(value->inputs);
    uint32_t passed_on = 0;
    for (pass_kind i = 0; i < PASS_COUNT; i++)
        passed_on |= passes >> i & 1 ? p->out->entries[ENTRY_LAYERS + i].inputs : 0;
    entry_writer w;
    start_entry(&w, p, which, value->inputs, passed_on);
    put_frame_reads(&w.body, work);
    for (pass_kind i = 0; i < PASS_COUNT; i++)
        if (passes >> i & 1)
            put_pass_call(&w, i);
    finish_entry(&w, value);
}

static void print_helper(printer *p, const function_def *def)
{
    function *defined = function_of(p->graph, def, 0, NULL);
    function *lowered = defined ? lower_function(p, defined) : NULL;
    if (lowered)
        function_name(p, lowered);
}

// A helper keeps every argument of its definition, since code that we do not print calls it.
static void print_helpers(printer *p, bool emits)
{
    p->keeps_arguments = true;
    for (const function_def *const *def = p->options->helpers; def && *def; def++)
        print_helper(p, *def);
    if (emits)
        print_helper(p, &ADD_EMISSION);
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
        if (frame_takes(frame, ARGUMENTS[i]))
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

// What an entry that is no pass returns; NULL if the surface has no such thing.
static expr value_of_entry(const draw_list *list, entry which)
{
    const material *shaded = &list->material;
    const expr *channels = shaded->channels;
    switch (which) {
    case ENTRY_SURFACE: return list->finishes[0];
    case ENTRY_MATERIAL:
        return shaded->passes & BIT(PASS_GLOSS)
                   ? join2(channels[CHANNEL_METALLIC], channels[CHANNEL_SMOOTHNESS])
                   : NULL;
    case ENTRY_EMITTED: return shaded->emitted;
    case ENTRY_NORMAL: return shaded->normal;
    default: return is_channel(which) ? channels[which - ENTRY_CHANNELS] : NULL;
    }
}

// An entry that gives several things at once replaces those that give one of them.
static unsigned entries_wanted(const printer *p, const draw_list *list)
{
    unsigned wanted = p->options->entries;
    if (wanted & BIT(ENTRY_MATERIAL) && value_of_entry(list, ENTRY_MATERIAL))
        wanted &=
            ~(BIT(ENTRY_CHANNELS + CHANNEL_METALLIC) | BIT(ENTRY_CHANNELS + CHANNEL_SMOOTHNESS));
    return wanted;
}

static void plan_entries(printer *p, draw_list *list, plan plans[PASS_COUNT],
                         entry_work work[ENTRY_COUNT])
{
    unsigned wanted = entries_wanted(p, list), passes = wanted >> ENTRY_LAYERS;
    p->out->emits = list->material.emitted;
    expr values[ENTRY_COUNT] = {0};
    for (entry which = 0; which < ENTRY_COUNT; which++) {
        values[which] = wanted & BIT(which) ? value_of_entry(list, which) : NULL;
        passes |= values[which] ? passes_read(values[which]->inputs) : 0;
    }

    // Layers that need no finishing are the surface's own function.
    bool plain = values[ENTRY_SURFACE] == input_value(p->graph, INPUT_COLOR) &&
                 !(wanted & BIT(ENTRY_LAYERS));
    for (pass_kind i = 0; i < PASS_COUNT; i++) {
        if (!(passes >> i & 1))
            continue;
        plans[i] = plan_layers(p, &list->passes[i]);
        work[plain && i == PASS_COLOR ? ENTRY_SURFACE : ENTRY_LAYERS + i].layers = &plans[i];
    }
    p->out->opaque = plans[PASS_COLOR].opaque;
    for (entry which = 0; which < ENTRY_COUNT; which++)
        if (values[which] && !work[which].layers)
            work[which].value = lower(p, values[which]);
}

// Layers come first, since the finished surface calls them.
static void print_entries(printer *p, draw_list *list)
{
    plan plans[PASS_COUNT] = {0};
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
    printer_start(&p, s, list->owner, options, out);
    bool emits = options->entries & BIT(ENTRY_EMITTED) && list->material.emitted;
    // The names of the materials' entries are reserved only where they can be printed, so that
    // elsewhere an image called gloss.png keeps the name sumi_gloss.
    for (entry which = 0; which < ENTRY_COUNT; which++)
        if (list->material.named_passes || which <= ENTRY_EMISSION || is_channel(which) ||
            (emits && which == ENTRY_EMITTED))
            take_global(&p, entry_word(which));
    print_helpers(&p, emits);
    if (!s->graph.failed)
        print_entries(&p, list);
    return printer_finish(&p, error);
}
