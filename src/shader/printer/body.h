// Writing the statements of one function.
//
// A value becomes a variable if it has a name, is used more than once, or would make a line too
// long. The rest is written where it is used.
#ifndef SUMI_SHADER_PRINTER_BODY_H
#define SUMI_SHADER_PRINTER_BODY_H

#include "shader/printer/printer.h"

typedef struct {
    int outer_symbols; // how many there were before it
    expr counter;      // if it is a loop's
} open_block;

typedef struct {
    printer *printer;
    buffer text;      // the finished lines
    buffer line;      // the one being written
    buffer arguments; // as the signature lists them
    ARRAY(open_block) blocks;
    symbols locals;
    expr_map variables; // a value to its symbol
    expr_map uses;
    size_t scope_start;  // in `text`, of the plain block that is open
    unsigned open_loops; // a bit for each counter
} body;

// Finishing it frees it.
void body_start(body *b, printer *p);

// Takes a name like `wanted`, for an argument or a variable. Until the present block closes,
// `value` is written by that name, unless it is NULL.
identifier body_name(body *b, expr value, const char *wanted);
// The same for the function's next argument, and for one through which it sets a global.
identifier body_argument(body *b, expr value, int width, const char *wanted);
void body_output(body *b, expr value, const char *wanted);
// Gives the name that was taken last to `value`.
void body_bind(body *b, expr value);
// Writes a leaf that is used only in this block as the variable `value`.
void body_alias(body *b, expr leaf, expr value);
// The name that `value` has now, or NULL.
const char *body_variable(const body *b, expr value);

// A leaf for a variable that the caller declares and assigns to. Equal numbers give the same one.
expr mutable_value(graph *g, int width, int number);

// Count all the values of some statements first, so that what they share is computed once.
void body_forget_uses(body *b);
void body_count_uses(body *b, expr value);
// Declares the variables that writing `value` needs.
void body_prepare(body *b, expr value);
// The same, and makes `value` a variable too. `wanted` may be NULL.
void body_declare(body *b, expr value, const char *wanted);

// Writes a line. Each "$" takes an expr that has been prepared, each "?" one to write as a
// condition, and each "%" a string. "@" takes a type and a name, and declares a value that is never
// assigned again; "&" does so for a variable. A "{" at the end opens a block and a "}" at the start
// closes one.
void body_line(body *b, const char *format, ...);
// Opens a block with an attribute, which may be NULL, and a line such as "if (?) {".
#define body_open(b, attribute, format, ...) \
    body_line((b), "%%" format, (attribute) ? (attribute) : "", (attribute) ? " " : "", __VA_ARGS__)
// Opens the block that runs if a test passes.
void body_open_test(body *b, expr test);
// Opens a loop in which `counter` runs from `first` up to `end`.
void body_open_loop(body *b, expr counter, const char *name, expr first, expr end);
// A plain block, whose braces are left out if it turns out to declare nothing.
void body_open_scope(body *b);
void body_close_scope(body *b);
// Leaves a line blank, unless a block has just opened.
void body_gap(body *b);
// Ends a function that returns `width` numbers, or none, and adds it to the shader after a comment.
void body_finish(body *b, const char *summary, int width, const char *name);
// The same with no comment, and into `out`.
void body_finish_into(body *b, buffer *out, int width, const char *name);

// expression.c
void put_expression(body *b, expr e);
void put_condition(body *b, expr e);
bool is_comparison(expr e);
// variables.c
identifier suggested_name(const body *b, expr e);
const char *allowed_name(const char *name);

#endif
