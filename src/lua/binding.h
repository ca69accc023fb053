// How a function of the public interface becomes a name in Lua.
//
// Each name is declared once, as a `binding` with its `field`s. From that come the checks on what a
// script passes, the editor's definitions and the manual's reference. A builder runs only when its
// arguments are right, and an error that it leaves on the surface is raised with the script's line.
// List a new table of bindings in vocabulary.c, then run scripts/reference.
#ifndef SUMI_LUA_BINDING_H
#define SUMI_LUA_BINDING_H

#include "base/error.h"
#include "sumi.h"

#include <lauxlib.h>
#include <lua.h>

typedef struct call call;

// What a script passed for one field. Its type says which member is set; the rest are zero, as all
// are if it was omitted. Pointers last until the builder returns.
typedef struct argument {
    bool given;
    bool boolean;
    int integer; // also the position of a choice
    double number;
    const char *text;
    sumi_value value;
    sumi_shape shape;
    sumi_layer layer;
    sumi_source source;
    sumi_string string;
    sumi_array array;
    sumi_font font;
    int slot;                     // where it lies on Lua's stack; 0 for a list and its items
    const struct argument *items; // of a list
    int count;
} argument;

// A file may add types of its own.
typedef struct {
    const char *noun;       // for errors: "a number or a vec2"
    const char *annotation; // for editors: "sumi.Size"
    // False if the thing at `slot` is of another type. Leaves the stack as it was, and may raise.
    bool (*read)(call *c, int slot, argument *out);
} field_type;

// Plain Lua data, which cannot change once the script has run:
extern const field_type TYPE_BOOLEAN;  // .boolean
extern const field_type TYPE_INTEGER;  // .integer
extern const field_type TYPE_COUNT;    // .integer, 1 or more
extern const field_type TYPE_REAL;     // .number, finite
extern const field_type TYPE_POSITIVE; // .number, above 0: for a `_desc` field whose 0 is "omitted"
extern const field_type TYPE_STRING;   // .text, valid UTF-8
extern const field_type TYPE_PATH;     // .text, joined to the folder of the file that names it
extern const field_type TYPE_CHOICE;   // .integer, a position in the field's `choices`
extern const field_type TYPE_TABLE;    // .slot
extern const field_type TYPE_FUNCTION; // .slot; see call_back
// Values, constant or live, in .value:
extern const field_type TYPE_VALUE, TYPE_COORDINATES; // of any width
extern const field_type TYPE_NUMBER;
extern const field_type TYPE_VEC2;
extern const field_type TYPE_VEC3;
extern const field_type TYPE_SIZE; // a number or a vec2
extern const field_type TYPE_COLOR;
// Things:
extern const field_type TYPE_SHAPE;          // .shape
extern const field_type TYPE_LAYER;          // .layer
extern const field_type TYPE_SHAPE_OR_LAYER; // .shape or .layer
extern const field_type TYPE_PAINT;          // .value or .layer
extern const field_type TYPE_SOURCE;         // .source, from a path or a param.image
extern const field_type TYPE_TEXT;           // .text, or .string from a param.text
extern const field_type TYPE_ARRAY;          // .array
extern const field_type TYPE_FONT;           // .font

#define CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})

// An array of fields ends with {0}.
typedef struct {
    const char *name;
    const field_type *type;
    const char *help;
    // NULL if the field is required. Otherwise its default as the manual shows it, or "" if `help`
    // explains. The default itself is the C interface's: a zero. A choice defaults to its first.
    const char *otherwise;
    const char *const *choices; // in the order of the C enumeration
    bool unnamed;               // may come first in the table without its name, or instead of it
    // Any number, in .items: lists may nest, and nil and false are skipped. It takes the rest of
    // the arguments, what is given under its name or, if `unnamed`, all that has no name.
    bool list;
} field;

#define FIELDS(...) ((const field[]){__VA_ARGS__, {0}})

// Returns how many results it has left on the stack, as the `give` functions do.
typedef int builder(call *c);

// An array of bindings ends with {0}.
typedef struct {
    const char *name; // "circle", "font.atlas", or for a method ":move"
    builder *build;
    const field_type *result;
    const char *help;
    const field *arguments;     // in order, as in morph(a, b, t)
    const field *fields;        // of a table that follows them, as in circle{radius = 1}
    const field *shared_fields; // more of that table, which other bindings have too
    const field_type *self;     // of a method: TYPE_SHAPE, TYPE_LAYER or TYPE_SHAPE_OR_LAYER
    bool constant;              // built once, before the script runs: `time`, `pi`
    bool plain;                 // plain numbers in give a plain number out, and build nothing
    const void *data;           // for a builder that serves several names
} binding;

enum { MOST_FIELDS = 32 };

struct call {
    lua_State *lua;
    sumi_surface *surface;
    const binding *binding;
    argument self;
    const field *reading; // the field whose type is at work
    int kept;             // the slot of a table that holds what must outlast the stack
    int count;
    const field *fields[MOST_FIELDS];
    argument arguments[MOST_FIELDS];
};

// The argument or field of that name, which the binding must have declared.
const argument *arg(const call *c, const char *name);

// Reads the thing at `slot` as a type, or raises "binding: WHAT must be ...".
argument call_read(call *c, int slot, const field_type *type, const char *what);
// Calls the script's function, in the named field, on a value, and reads its result.
argument call_back(call *c, const char *name, sumi_value parameter, const field_type *result);
argument call_back_at(call *c, int slot, sumi_value parameter, const field_type *result);
// Calls the function at `slot` on what is on top of the stack, which its result replaces.
void call_script(call *c, int slot);
// Reads a table within the arguments, which has the fields of `form`. Errors start with the
// form's name. The result is for `arg`, and it and the stack must stay until the last use of that.
call *call_table(call *c, int slot, const binding *form);

// Raises "file:line: binding: cause". Raising jumps, so a builder must hold nothing from malloc:
// call_alloc gives zeroed memory that lasts until it returns.
_Noreturn void call_fail(call *c, const char *format, ...) PRINTF_LIKE(2, 3);
_Noreturn void call_fail_with(call *c, const sumi_error *cause);
void *call_alloc(call *c, size_t count, size_t size);

// Each pushes a result and returns 1.
int give_value(call *c, sumi_value value); // a constant number comes out as a plain one
int give_shape(call *c, sumi_shape shape);
int give_layer(call *c, sumi_layer layer);
int give_source(call *c, sumi_source source);
int give_string(call *c, sumi_string string);
int give_array(call *c, sumi_array array);
int give_font(call *c, sumi_font font);
int give_transformed(call *c, const argument *shape_or_layer, sumi_transform by);

#endif
