// The constructors of each kind of node, with their rules for widths.
#include "graph/graph.h"

#include <assert.h>
#include <string.h>

static expr make_leaf(graph *g, const struct node *draft)
{
    return graph_intern(g, draft, NULL, 0);
}

expr constant(graph *g, double value)
{
    // Adding 0 turns -0 into 0.
    return make_leaf(g, &(struct node){.op = OP_CONSTANT, .width = 1, .value = value + 0.0});
}

expr constant_vector(graph *g, int width, const double *values)
{
    expr parts[4] = {0};
    for (int i = 0; i < width; i++)
        parts[i] = constant(g, values[i]);
    struct node draft = {.op = OP_VECTOR, .width = (uint8_t)width};
    return width == 1 ? parts[0] : graph_intern(g, &draft, parts, width);
}

expr input_value(graph *g, input which)
{
    struct node draft = {.op = OP_INPUT, .width = (uint8_t)INPUTS[which].width, .index = which};
    return named(make_leaf(g, &draft), INPUTS[which].name);
}

expr parameter_value(graph *g, parameter *source, int width)
{
    return make_leaf(g, &(struct node){.op = OP_PARAMETER, .width = width, .target = source});
}

expr placeholder(graph *g)
{
    return wide_placeholder(g, 2);
}

expr wide_placeholder(graph *g, int width)
{
    struct node leaf = {.op = OP_PLACEHOLDER, .width = width, .index = g->nodes.count};
    return make_leaf(g, &leaf);
}

expr image_size(graph *g, image *picture)
{
    return make_leaf(g, &(struct node){.op = OP_IMAGE_SIZE, .width = 2, .target = picture});
}

static expr apply(op code, const expr *arguments, int count)
{
    struct node draft = {.op = code, .width = 1};
    for (int i = 0; i < count && OPS[code].arity; i++) {
        int width = arguments[i]->width;
        assert(width == 1 || draft.width == 1 || width == draft.width);
        draft.width = width > draft.width ? width : draft.width;
    }
    assert(count == OPS[code].arity || (code == OP_LENGTH && count == 1) ||
           (code == OP_DOT && count == 2 && arguments[0]->width == arguments[1]->width));
    return graph_make(arguments[0]->graph, &draft, arguments, count);
}

expr apply1(op code, expr a)
{
    return apply(code, &a, 1);
}

expr apply2(op code, expr a, expr b)
{
    return apply(code, (expr[]){a, b}, 2);
}

expr apply3(op code, expr a, expr b, expr c)
{
    return apply(code, (expr[]){a, b, c}, 3);
}

expr join(int width, const expr *parts, int count)
{
    int total = 0;
    for (int i = 0; i < count; i++)
        total += parts[i]->width;
    assert(width <= 4 && (total == width || total == 1));
    struct node draft = {.op = OP_VECTOR, .width = (uint8_t)width};
    return graph_make(parts[0]->graph, &draft, parts, count);
}

expr spread(expr e, int width)
{
    return e->width == width ? e : join(width, &e, 1);
}

expr swizzle(expr vector, const char *components)
{
    static const char letters[] = "xyzwrgba";
    struct node draft = {.op = OP_SWIZZLE};
    for (; components[draft.width]; draft.width++) {
        const char *letter = strchr(letters, components[draft.width]);
        assert(letter && (letter - letters) % 4 < vector->width && draft.width < 4);
        draft.index |= (uint32_t)(letter - letters) % 4 << 2 * draft.width;
    }
    return graph_make(vector->graph, &draft, &vector, 1);
}

expr component(expr vector, int index)
{
    if (vector->width == 1)
        return vector;
    assert(index < vector->width);
    if (vector->op == OP_VECTOR && vector->arity == vector->width)
        return vector->arguments[index];
    struct node draft = {.op = OP_SWIZZLE, .width = 1, .index = (uint32_t)index};
    return graph_make(vector->graph, &draft, &vector, 1);
}

static expr read_data(op code, void *source, int flags, const expr *arguments, int count)
{
    for (int i = 0; i < count; i++)
        assert(arguments[i]->width == (code == OP_ROW ? 1 : 2));
    struct node draft = {.op = code, .width = 4, .index = (uint32_t)flags, .target = source};
    return graph_make(arguments[0]->graph, &draft, arguments, count);
}

expr fetch_row(table *rows, expr row)
{
    return read_data(OP_ROW, rows, 0, &row, 1);
}

expr fetch_texel(image *picture, expr xy)
{
    return read_data(OP_TEXEL, picture, 0, &xy, 1);
}

expr sample_image(image *picture, expr uv, int flags)
{
    return read_data(OP_SAMPLE, picture, flags, &uv, 1);
}

expr sample_sloped(image *picture, expr uv, expr uv_dx, expr uv_dy, int flags)
{
    return read_data(OP_SAMPLE, picture, flags, (expr[]){uv, uv_dx, uv_dy}, 3);
}

expr loop_counter(graph *g, const char *name)
{
    int index = 0;
    while (g->loop_names[index] && strcmp(g->loop_names[index], name) != 0) {
        index++;
        assert(index < COUNT_OF(g->loop_names));
    }
    g->loop_names[index] = name;
    return named(make_leaf(g, &(struct node){.op = OP_ROW_NUMBER, .width = 1, .index = index}),
                 name);
}

expr loop_over(op code, expr counter, expr first, expr count, expr body)
{
    assert(first->width == 1 && count->width == 1 && (code != OP_LOOP_OVER || body->width == 4));
    assert(code != OP_LOOP_TALLY || body->width == 3);
    assert(!((first->loops | count->loops) & counter->loops));
    struct node draft = {.op = code, .width = body->width, .index = counter->index};
    return graph_make(body->graph, &draft, (expr[]){first, count, body}, 3);
}

expr loop_total(expr counter, int width)
{
    struct node draft = {.op = OP_TOTAL, .width = (uint8_t)width, .index = counter->index};
    return make_leaf(counter->graph, &draft);
}

expr loop_fold(expr counter, expr first, expr count, expr body, expr start)
{
    struct node draft = {.op = OP_LOOP_FOLD, .width = start->width, .index = counter->index};
    return graph_make(body->graph, &draft, (expr[]){first, count, body, start}, 4);
}

bool constant_components(expr e, double values[4])
{
    if (e->rate != RATE_CONSTANT)
        return false;
    for (int i = 0; i < e->width; i++)
        values[i] = component(e, i)->value;
    return true;
}

bool is_constant(expr e, double value)
{
    bool same = e->rate == RATE_CONSTANT;
    for (int i = 0; same && i < e->width; i++)
        same = component(e, i)->value == value;
    return same;
}
