// The state of printing one shader. The steps, each a file of this folder:
//
//   lower       rewrites the graph into forms that mean the same in every language
//   packing     is the step of that which puts all tables into two textures
//   gathers     is the step of that which writes a gather as branches and loops
//   plan        sorts draws into steps
//   regions     tests whether a layer or a part is near
//   runs        turns long runs into data, with forms for their code and reaches for their boxes
//   frame       takes what is the same for a whole frame out of the steps; split chooses that
//   layers      writes the steps; entries wraps them in the functions that targets call
//   body        writes one function: picks its variables, and opens its loops
//   expression  writes one expression
//   sines       is the step of that which avoids a language's coarse sine
//   resources   lists and names the uniforms and textures
//   readers     writes the functions that read the textures
//
// Every failure goes to the graph, so steps carry on and the caller checks once.
#ifndef SUMI_SHADER_PRINTER_PRINTER_H
#define SUMI_SHADER_PRINTER_PRINTER_H

#include "graph/formula.h"
#include "graph/range.h"
#include "graph/rewrite.h"
#include "shader/printer/symbols.h"
#include "shader/shader.h"

// A small function that reads a texture.
typedef struct {
    op reads; // OP_ROW, OP_TEXEL, OP_SAMPLE or OP_IMAGE_SIZE
    void *source;
    int flags;
    identifier name;
} reader;

typedef struct {
    sumi_surface *surface;
    const compilation *compiled;
    graph *graph;
    const shader_options *options;
    const dialect *language;
    shader *out;

    rewriter lowering;
    expr_map lowered_functions; // a function's first argument to that of its lowered copy
    expr_map passed_as;         // a value to an argument that it is passed as, for its name
    bool keeps_arguments;       // that a function does not use
    expr_map fixed_starts;      // a fixed table to its first row in the texture, counted from 1
    expr_map live_numbers;      // a live table to its place in the directory, counted from 1

    range_finder ranges;
    expr_map function_costs; // by body, plus 1

    symbols globals;
    expr_map global_of;    // a function's first argument to its symbol
    expr_map printed;      // and to 1, once it is among `functions`
    bool *reads_parameter; // by its index
    ARRAY(reader) readers;
    buffer functions;
    buffer frame_functions; // those of a vertex stage that stands apart
    int frame_readers;      // how many of the readers they use
} printer;

void printer_start(printer *p, sumi_surface *s, const compilation *compiled,
                   const shader_options *options, shader *out);
// Completes the shader and frees the rest. On failure it frees the shader too.
bool printer_finish(printer *p, sumi_error *error);

// Takes a name for a function or a texture: "sumi_" and the word, numbered if need be. Returns its
// symbol, counted from 1, or 0 after a failure.
int take_global(printer *p, const char *word);
// The same after the dialect's prefix, which is unlike any parameter's name too.
identifier take_uniform_name(printer *p, const char *word);
const char *global_name(const printer *p, int symbol_number);

// What an entry must take, for its code to have the inputs that it needs.
uint32_t inputs_taken(const printer *p, uint32_t needed);

// The parameter that has this index. The slots of mesh/slots.h follow the surface's own.
static inline parameter *parameter_at(const printer *p, int index)
{
    int count = p->surface->parameters.count;
    return index < count ? p->surface->parameters.items[index] : p->compiled->slots[index - count];
}

// What goes before a uniform's name where it is read.
static inline const char *uniform_block(const printer *p)
{
    return p->language->uniform_block ? p->language->uniform_block : "";
}

// The name of an OP_PARAMETER's uniform.
identifier uniform_name(printer *p, expr e);
// The texture that a reader needs. It is listed when it is first asked for.
shader_texture texture_for(printer *p, const reader *wanted);
// What the functions that read an image are named after, whether or not it has a texture yet.
identifier image_word(const image *picture);

// Numbers the words of textures that differ only in case, as files on Windows and macOS must not.
// False when memory runs out.
bool tell_textures_apart(shader *printed);

// The name of the function that does a node's reading of data.
identifier reader_name(printer *p, expr e);
// Writes the first `count` of them, once all else is printed.
void put_readers(printer *p, int count, buffer *out);

// Prints the function, unless that has been done.
identifier function_name(printer *p, const function *callee);

#endif
