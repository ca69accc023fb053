#include "shader/printer/body.h"

#include "base/template.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { INDENT = 4, COLUMNS = 100, LONGEST_EXPRESSION = 150 };

void body_start(body *b, printer *p)
{
    *b = (body){.printer = p};
}

static void body_free(body *b)
{
    if (b->text.failed || b->line.failed || b->arguments.failed)
        graph_fail_memory(b->printer->graph);
    buffer_free(&b->text);
    buffer_free(&b->line);
    buffer_free(&b->arguments);
    free(b->blocks.items);
    free(b->locals.all.items);
    expr_map_free(&b->variables);
    expr_map_free(&b->uses);
}

identifier body_name(body *b, expr value, const char *wanted)
{
    const printer *p = b->printer;
    const char *reserved = p->language->naming.reserved;
    identifier name = identifier_of(wanted, "", NULL);
    if (has_word(reserved, name.text))
        name = identifier_of(allowed_name(name.text), "", NULL);
    if (has_word(reserved, name.text) || symbols_have(&p->globals, name.text))
        snprintf(name.text, sizeof name.text, "the_%.80s", identifier_of(wanted, "", NULL).text);
    symbol *fresh;
    do
        fresh = symbols_add(&b->locals, name.text, reserved);
    while (fresh && symbols_have(&p->globals, fresh->name.text));
    if (!fresh)
        graph_fail_memory(p->graph);
    if (value)
        body_bind(b, value);
    return fresh ? fresh->name : name;
}

static identifier add_argument(body *b, const char *form, int width, identifier name)
{
    buffer_put(&b->arguments, b->arguments.size ? ", " : "");
    put_template(&b->arguments, form, {"type", b->printer->language->types[width]},
                 {"name", name.text});
    return name;
}

identifier body_argument(body *b, expr value, int width, const char *wanted)
{
    return add_argument(b, b->printer->language->forms.argument, width,
                        body_name(b, value, wanted));
}

void body_output(body *b, expr value, const char *wanted)
{
    add_argument(b, b->printer->language->forms.output, value->width, body_name(b, value, wanted));
}

void body_bind(body *b, expr value)
{
    if (value->graph->failed)
        return;
    b->locals.all.items[b->locals.all.count - 1].value = value;
    expr_map_set_number(&b->variables, value, (uint32_t)b->locals.all.count);
}

void body_alias(body *b, expr leaf, expr value)
{
    expr_map_set_number(&b->variables, leaf, expr_map_number(&b->variables, value));
}

const char *body_variable(const body *b, expr value)
{
    uint32_t number = expr_map_number(&b->variables, value);
    return number && !value->graph->failed ? b->locals.all.items[number - 1].name.text : NULL;
}

expr mutable_value(graph *g, int width, int number)
{
    struct node shape = {.op = OP_PLACEHOLDER, .width = width, .index = number, .target = g};
    return graph_intern(g, &shape, NULL, 0);
}

static void start_block(body *b)
{
    if (!array_push(&b->blocks, (open_block){.outer_symbols = b->locals.all.count}))
        graph_fail_memory(b->printer->graph);
}

static void close_block(body *b)
{
    open_block closed = b->blocks.count ? b->blocks.items[--b->blocks.count] : (open_block){0};
    if (closed.counter)
        expr_map_set_number(&b->variables, closed.counter, 0);
    for (; b->locals.all.count > closed.outer_symbols; symbols_pop(&b->locals)) {
        expr value = b->locals.all.items[b->locals.all.count - 1].value;
        if (value)
            expr_map_set_number(&b->variables, value, 0);
    }
}

// Where to break a line that has only `room`: at the least nested space, late rather than early.
static size_t break_point(const char *line, size_t room)
{
    size_t best = 0;
    int depth = 0, best_depth = 0;
    for (size_t i = 1; line[i] && (i <= room || !best); i++) {
        depth += (line[i] == '(') - (line[i] == ')');
        bool after_operator =
            line[i - 1] == ',' || (i > 1 && line[i - 2] == ' ' && strchr("+-*/?:<", line[i - 1]));
        int tightness = 3 * depth + (line[i - 1] != ',') + (strchr("*/", line[i - 1]) != NULL);
        if (line[i] == ' ' && after_operator && i > room / 3 &&
            (!best || tightness <= best_depth)) {
            best = i;
            best_depth = tightness;
        }
    }
    return best;
}

static void put_wrapped(buffer *out, const char *line, int indent)
{
    for (int more = 0;; more = 2 * INDENT) {
        size_t room = indent + more < COLUMNS / 2 ? COLUMNS - indent - more : COLUMNS / 2;
        size_t size = strlen(line) > room && *line != '/' ? break_point(line, room) : 0;
        buffer_print(out, "%*s%.*s\n", indent + more, "", (int)(size ? size : strlen(line)), line);
        if (!size)
            return;
        line += size + 1;
    }
}

static void put_form(body *b, const char *form, va_list *arguments)
{
    const char *type = va_arg(*arguments, const char *);
    const char *name = va_arg(*arguments, const char *);
    put_template(&b->line, form, {"type", type}, {"name", name});
}

void body_line(body *b, const char *format, ...)
{
    const statement_forms *forms = &b->printer->language->forms;
    if (*format == '}')
        close_block(b);
    va_list arguments;
    va_start(arguments, format);
    for (const char *at = format; *at; at++) {
        if (*at == '$')
            put_expression(b, va_arg(arguments, expr));
        else if (*at == '?')
            put_condition(b, va_arg(arguments, expr));
        else if (*at == '%')
            buffer_put(&b->line, va_arg(arguments, const char *));
        else if (*at == '@' || *at == '&')
            put_form(b, *at == '@' ? forms->value : forms->variable, &arguments);
        else
            buffer_add(&b->line, at, 1);
    }
    va_end(arguments);
    put_wrapped(&b->text, buffer_text(&b->line), INDENT * (b->blocks.count + 1));
    b->line.size = 0;
    if (format[strlen(format) - 1] == '{')
        start_block(b);
}

void body_open_scope(body *b)
{
    b->scope_start = b->text.size;
    body_line(b, "{");
}

void body_close_scope(body *b)
{
    bool declares =
        b->blocks.count && b->locals.all.count > b->blocks.items[b->blocks.count - 1].outer_symbols;
    if (declares || b->text.failed) {
        body_line(b, "}");
        return;
    }
    close_block(b);
    char *to = b->text.bytes + b->scope_start;
    for (const char *line = strchr(to, '\n') + 1; *line;) {
        size_t size = strcspn(line, "\n") + 1;
        memmove(to, line + INDENT, size - INDENT);
        to += size - INDENT;
        line += size;
    }
    *to = '\0';
    b->text.size = (size_t)(to - b->text.bytes);
}

void body_gap(body *b)
{
    const char *end = buffer_text(&b->text) + b->text.size;
    if (b->text.size > 1 && end[-2] != '{' && end[-2] != '\n')
        buffer_put(&b->text, "\n");
}

void body_finish_into(body *b, buffer *out, int width, const char *name)
{
    const dialect *language = b->printer->language;
    put_template(&b->line, language->forms.function, {"type", language->types[width]},
                 {"name", name}, {"arguments", buffer_text(&b->arguments)});
    put_wrapped(out, buffer_text(&b->line), 0);
    buffer_print(out, "{\n%s}\n\n", buffer_text(&b->text));
    body_free(b);
}

void body_finish(body *b, const char *summary, int width, const char *name)
{
    buffer *out = &b->printer->functions;
    while (summary && *summary) {
        size_t size = strlen(summary) > COLUMNS - 3 ? COLUMNS - 3 : strlen(summary);
        while (size > 1 && summary[size] && summary[size] != ' ')
            size--;
        buffer_print(out, "// %.*s\n", (int)size, summary);
        summary += size + (summary[size] == ' ');
    }
    body_finish_into(b, out, width, name);
}

// Whether writing it again costs nothing and reads as well as a name would.
static bool is_slight(expr e)
{
    return e->arity == 0 || e->rate == RATE_CONSTANT ||
           (!e->name &&
            (e->op == OP_SWIZZLE || e->op == OP_NEG || (e->op == OP_VECTOR && e->arity == 1)));
}

void body_forget_uses(body *b)
{
    expr_map_free(&b->uses);
}

void body_count_uses(body *b, expr value)
{
    if (value->graph->failed || body_variable(b, value))
        return;
    if (!is_slight(value)) {
        uint32_t before = expr_map_number(&b->uses, value);
        expr_map_set_number(&b->uses, value, before + 1);
        if (before)
            return;
    }
    for (int i = 0; i < value->arity; i++)
        body_count_uses(b, value->arguments[i]);
}

static void put_declaration(body *b, expr e, const char *wanted)
{
    // The name is taken first, but stands for the value only after this line.
    identifier name = body_name(b, NULL, wanted ? wanted : suggested_name(b, e).text);
    if (is_comparison(e))
        body_line(b, "@ = ?;", "bool", name.text, e);
    else
        body_line(b, "@ = $;", b->printer->language->types[e->width], name.text, e);
    body_bind(b, e);
}

static int prepare(body *b, expr e);

// Declares what a loop's body needs and its counter does not change.
static void prepare_invariants(body *b, expr e, expr_map *seen)
{
    if (!(e->loops & ~b->open_loops)) {
        prepare(b, e);
    } else if (!expr_map_number(seen, e) && !e->graph->failed) {
        expr_map_set_number(seen, e, 1);
        for (int i = 0; i < e->arity; i++)
            if (!is_seldom_needed(e, i))
                prepare_invariants(b, e->arguments[i], seen);
    }
}

// FXC warns of a loop that runs only once, so that becomes a plain block.
static void open_single_turn(body *b, expr counter, const char *name, expr first)
{
    body_line(b, "{");
    body_line(b, "@ = $;", b->printer->language->types[1], body_name(b, counter, name).text, first);
}

// FXC declares the counter in the block round the loop, so its name stays taken until that ends.
void body_open_loop(body *b, expr counter, const char *name, expr first, expr end)
{
    if (first->op == OP_CONSTANT && is_constant(end, first->value + 1)) {
        open_single_turn(b, counter, name, first);
        return;
    }
    const dialect *language = b->printer->language;
    identifier row = body_name(b, NULL, name);
    body_open(b, language->loop, "for (& = $; % < $; % += 1.0) {", language->types[1], row.text,
              first, row.text, end, row.text);
    if (counter->graph->failed)
        return;
    expr_map_set_number(&b->variables, counter, (uint32_t)b->locals.all.count);
    b->blocks.items[b->blocks.count - 1].counter = counter;
}

static void put_assignment(body *b, const char *variable, expr value);

static void put_reduction(body *b, expr loop, const char *total)
{
    expr term = loop->arguments[2];
    if (loop->op == OP_LOOP_FOLD) {
        put_assignment(b, total, term);
        return;
    }
    if (loop->op == OP_LOOP_SUM || (loop->op == OP_LOOP_MIN && loop->width == 1)) {
        body_prepare(b, term);
        if (loop->op == OP_LOOP_SUM)
            body_line(b, "% += $;", total, term);
        else
            body_line(b, "% = min($, %);", total, term, total);
        return;
    }
    body_declare(b, term, term->name ? NULL : finds_least(loop->op) ? "candidate" : "paint");
    if (loop->op == OP_LOOP_OVER) {
        body_line(b, "% = $ + % * (1.0 - $.a);", total, term, total, term);
        return;
    }
    if (loop->op == OP_LOOP_TALLY)
        body_line(b, "%.y += $.y;", total, term);
    body_line(b, "if ($.x < %.x) {", term, total);
    if (loop->op == OP_LOOP_TALLY) {
        body_line(b, "%.x = $.x;", total, term);
        body_line(b, "%.z = $.z;", total, term);
    } else {
        body_line(b, "% = $;", total, term);
    }
    body_line(b, "}");
}

static void put_loop(body *b, expr loop)
{
    graph *g = loop->graph;
    expr first = loop->arguments[0], count = loop->arguments[1];
    bool has_end = count->op == OP_SUB && count->arguments[1] == first;
    expr end = has_end ? count->arguments[0] : add(first, count);
    expr_map seen = {0};
    prepare_invariants(b, loop->arguments[2], &seen);
    expr_map_free(&seen);
    body_count_uses(b, first);
    body_prepare(b, first);
    body_declare(b, end, end->name ? NULL : "end");

    expr start = constant_vector(g, loop->width, (double[4]){finds_least(loop->op) ? FAR : 0});
    if (loop->op == OP_LOOP_FOLD)
        body_prepare(b, start = loop->arguments[3]);
    identifier total = body_name(b, loop, suggested_name(b, loop).text);
    body_line(b, "& = $;", b->printer->language->types[loop->width], total.text, start);
    const char *name = g->loop_names[loop->index];
    body_alias(b, loop_total(loop_counter(g, name), loop->width), loop);
    unsigned outer_loops = b->open_loops;
    b->open_loops |= 1U << loop->index;
    body_open_loop(b, loop_counter(g, name), name, first, end);
    put_reduction(b, loop, total.text);
    body_line(b, "}");
    b->open_loops = outer_loops;
}

static bool holds(const body *b, const char *variable, expr value)
{
    const char *name = body_variable(b, value);
    return name && strcmp(name, variable) == 0;
}

static bool is_unwritten_branch(const body *b, expr e)
{
    return e->op == OP_WHERE && !body_variable(b, e);
}

// Whether a test can be written with no statement before it.
static bool is_at_hand(const body *b, expr test)
{
    return is_comparison(test) && body_variable(b, test->arguments[0]) &&
           test->arguments[1]->rate == RATE_CONSTANT;
}

// Gives a variable a value, with `if` and `else` for the branches in it.
static void put_assignment(body *b, const char *variable, expr value)
{
    if (!is_unwritten_branch(b, value)) {
        body_prepare(b, value);
        body_line(b, "% = $;", variable, value);
        return;
    }
    body_prepare(b, value->arguments[0]);
    body_open_test(b, value->arguments[0]);
    put_assignment(b, variable, value->arguments[1]);
    expr rest = value->arguments[2];
    for (; is_unwritten_branch(b, rest) && is_at_hand(b, rest->arguments[0]);
         rest = rest->arguments[2]) {
        body_line(b, "} else if (?) {", rest->arguments[0]);
        put_assignment(b, variable, rest->arguments[1]);
    }
    if (!holds(b, variable, rest)) {
        body_line(b, "} else {");
        put_assignment(b, variable, rest);
    }
    body_line(b, "}");
}

void body_open_test(body *b, expr test)
{
    body_open(b, b->printer->language->branch, "if (?) {", test);
}

static void put_branch(body *b, expr branch)
{
    expr test = branch->arguments[0], outside = branch->arguments[2];
    body_prepare(b, test);
    body_prepare(b, outside);
    identifier result = body_name(b, branch, suggested_name(b, branch).text);
    body_line(b, "& = $;", b->printer->language->types[branch->width], result.text, outside);
    body_open_test(b, test);
    put_assignment(b, result.text, branch->arguments[1]);
    body_line(b, "}");
}

// Whether it takes statements to write.
static bool is_compound(expr e)
{
    return e->op >= OP_LOOP_MIN || e->op == OP_WHERE;
}

// Declares what `e` needs, and returns about how many characters it then takes to write.
static int prepare_arguments(body *b, expr e)
{
    const int name_size = 8;
    int sizes[MOST_ARGUMENTS] = {0}, total = e->op == OP_CALL ? 2 * name_size : name_size / 2;
    for (int i = 0; i < e->arity; i++)
        total += sizes[i] = prepare(b, e->arguments[i]);
    while (total > LONGEST_EXPRESSION) {
        int longest = 0;
        for (int i = 1; i < e->arity; i++)
            longest = sizes[i] > sizes[longest] ? i : longest;
        if (sizes[longest] < 3 * name_size)
            break;
        if (!body_variable(b, e->arguments[longest]))
            put_declaration(b, e->arguments[longest], NULL);
        total -= sizes[longest] - name_size;
        sizes[longest] = name_size;
    }
    return total;
}

static int prepare(body *b, expr e)
{
    if (e->arity > 0 && !body_variable(b, e) && !e->graph->failed) {
        if (e->op >= OP_LOOP_MIN) {
            put_loop(b, e);
        } else if (e->op == OP_WHERE) {
            put_branch(b, e);
        } else {
            int size = prepare_arguments(b, e);
            if (is_slight(e) || (!e->name && expr_map_number(&b->uses, e) < 2))
                return size;
            put_declaration(b, e, NULL);
        }
    }
    const char *name = body_variable(b, e);
    return name ? (int)strlen(name) : 6;
}

void body_prepare(body *b, expr value)
{
    // A value's own name adds nothing to a statement that only hands it on.
    bool once = expr_map_number(&b->uses, value) < 2;
    if (once && !is_compound(value) && !body_variable(b, value))
        prepare_arguments(b, value);
    else
        prepare(b, value);
}

void body_declare(body *b, expr value, const char *wanted)
{
    if (is_compound(value))
        prepare(b, named(value, wanted));
    if (body_variable(b, value) || value->arity == 0)
        return;
    prepare_arguments(b, value);
    put_declaration(b, value, wanted);
}

identifier function_name(printer *p, const function *callee)
{
    int number = (int)expr_map_number(&p->global_of, callee->arguments[0]);
    if (!number) {
        number = take_global(p, callee->name);
        expr_map_set_number(&p->global_of, callee->arguments[0], (uint32_t)number);
    }
    if (!expr_map_number(&p->printed, callee->arguments[0]) && !p->graph->failed) {
        expr_map_set_number(&p->printed, callee->arguments[0], 1);
        body b;
        body_start(&b, p);
        for (const expr *next = callee->arguments; next < callee->arguments + callee->arity; next++)
            body_argument(&b, *next, (*next)->width, (*next)->name);
        body_count_uses(&b, callee->body);
        body_prepare(&b, callee->body);
        body_line(&b, "return $;", callee->body);
        body_finish(&b, callee->summary, callee->body->width, global_name(p, number));
    }
    identifier name;
    snprintf(name.text, sizeof name.text, "%s", global_name(p, number));
    return name;
}
