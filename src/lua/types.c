// The types that fields may have.
#include "base/utf8.h"
#include "lua/advice.h"
#include "lua/call.h"
#include "lua/script.h"
#include "lua/things.h"

#include <limits.h>
#include <math.h>
#include <string.h>

static const char *field_name(const call *c)
{
    return c->reading ? c->reading->name : "it";
}

static bool read_boolean(call *c, int slot, argument *out)
{
    out->boolean = lua_toboolean(c->lua, slot);
    return lua_isboolean(c->lua, slot);
}

static bool read_real(call *c, int slot, argument *out)
{
    out->number = lua_tonumber(c->lua, slot);
    return lua_type(c->lua, slot) == LUA_TNUMBER && isfinite(out->number);
}

static bool read_positive(call *c, int slot, argument *out)
{
    return read_real(c, slot, out) && out->number > 0;
}

static bool read_integer(call *c, int slot, argument *out)
{
    argument real;
    if (!read_real(c, slot, &real) || real.number != floor(real.number))
        return false;
    if (fabs(real.number) > INT_MAX)
        call_fail(c, "%s is too large: %g", field_name(c), real.number);
    out->integer = (int)real.number;
    return true;
}

static bool read_count(call *c, int slot, argument *out)
{
    return read_integer(c, slot, out) && out->integer > 0;
}

static bool read_bytes(call *c, int slot, argument *out)
{
    if (lua_type(c->lua, slot) != LUA_TSTRING)
        return false;
    out->text = lua_tostring(c->lua, slot);
    if (strlen(out->text) != lua_rawlen(c->lua, slot))
        call_fail(c, "%s has a zero byte in it", field_name(c));
    return true;
}

static bool read_string(call *c, int slot, argument *out)
{
    if (!read_bytes(c, slot, out))
        return false;
    if (out->text[utf8_valid_length(out->text)])
        call_fail(c, "%s is not valid UTF-8; is the file saved in another encoding?",
                  field_name(c));
    return true;
}

static bool read_path(call *c, int slot, argument *out)
{
    if (!read_bytes(c, slot, out))
        return false;
    out->text = push_path_beside(c->lua, script_position(c->lua).file, out->text);
    call_keep(c);
    return true;
}

static bool read_choice(call *c, int slot, argument *out)
{
    argument word;
    if (!read_bytes(c, slot, &word))
        return false;
    const char *const *choices = c->reading->choices;
    for (out->integer = 0; choices[out->integer]; out->integer++)
        if (strcmp(choices[out->integer], word.text) == 0)
            return true;
    suggestion search = {word.text};
    sumi_error listed = {""};
    for (int i = 0; choices[i]; i++) {
        suggestion_offer(&search, choices[i]);
        const char *before = i == 0 ? "" : choices[i + 1] ? ", " : " or ";
        fail(&listed, "%s%s\"%s\"", listed.message, before, choices[i]);
    }
    call_fail(c, "%s must be %s, not \"%s\"%s", field_name(c), listed.message, word.text,
              push_hint(c->lua, search.best));
}

static bool read_table(call *c, int slot, argument *out)
{
    (void)out;
    return lua_istable(c->lua, slot);
}

static bool read_function(call *c, int slot, argument *out)
{
    (void)out;
    return lua_isfunction(c->lua, slot);
}

static sumi_value number_or_value(const call *c, int slot)
{
    if (lua_type(c->lua, slot) == LUA_TNUMBER)
        return sumi_number(c->surface, lua_tonumber(c->lua, slot));
    thing_note_read(c->lua, slot);
    return thing_handle(sumi_value, c->lua, slot, THING_VALUE);
}

// {x, y}, {x, y, z} or {x, y, z, w}
static sumi_value listed_vector(const call *c, int slot)
{
    lua_Unsigned width = lua_rawlen(c->lua, slot);
    if (width < 2 || width > 4)
        return (sumi_value){0};
    sumi_value parts[4];
    for (int i = 0; i < (int)width; i++) {
        lua_rawgeti(c->lua, slot, i + 1);
        parts[i] = number_or_value(c, -1);
        lua_pop(c->lua, 1);
        if (sumi_value_width(c->surface, parts[i]) != 1)
            return (sumi_value){0};
    }
    return sumi_vector(c->surface, (int)width, parts, (int)width);
}

static sumi_value named_color(call *c, const char *name)
{
    sumi_rgba color;
    sumi_error error;
    if (!sumi_parse_color(name, &color, &error))
        call_fail(c, "%s%s", error.message, advice_on_word(c->binding));
    return sumi_vec4(c->surface, color.r, color.g, color.b, color.a);
}

static bool read_widths(call *c, int slot, argument *out, int least, int most)
{
    sumi_value value =
        lua_istable(c->lua, slot) ? listed_vector(c, slot) : number_or_value(c, slot);
    argument name;
    if (most == 4 && read_bytes(c, slot, &name))
        value = named_color(c, name.text);
    call_check(c);
    int width = sumi_value_width(c->surface, value);
    if (width < least || width > most)
        return false;
    out->value = value;
    return true;
}

static bool read_value(call *c, int slot, argument *out)
{
    return read_widths(c, slot, out, 1, 4);
}

static bool read_number(call *c, int slot, argument *out)
{
    return read_widths(c, slot, out, 1, 1);
}

static bool read_vec2(call *c, int slot, argument *out)
{
    return read_widths(c, slot, out, 2, 2);
}

static bool read_vec3(call *c, int slot, argument *out)
{
    return read_widths(c, slot, out, 3, 3);
}

static bool read_size(call *c, int slot, argument *out)
{
    return read_widths(c, slot, out, 1, 2);
}

static bool read_color(call *c, int slot, argument *out)
{
    return read_widths(c, slot, out, 3, 4);
}

static bool read_shape(call *c, int slot, argument *out)
{
    out->shape = thing_handle(sumi_shape, c->lua, slot, THING_SHAPE);
    return out->shape.id;
}

static bool read_layer(call *c, int slot, argument *out)
{
    out->layer = thing_handle(sumi_layer, c->lua, slot, THING_LAYER);
    return out->layer.id;
}

static bool read_shape_or_layer(call *c, int slot, argument *out)
{
    return read_shape(c, slot, out) || read_layer(c, slot, out);
}

static bool read_paint(call *c, int slot, argument *out)
{
    return read_layer(c, slot, out) || read_color(c, slot, out);
}

static bool read_source(call *c, int slot, argument *out)
{
    argument path;
    if (read_path(c, slot, &path)) {
        budget_begin_reading(c->lua);
        out->source = sumi_source_load(c->surface, path.text);
        budget_end_reading(c->lua);
    } else {
        out->source = thing_handle(sumi_source, c->lua, slot, THING_SOURCE);
    }
    call_check(c);
    return out->source.id;
}

static bool read_text(call *c, int slot, argument *out)
{
    const thing *found = thing_at(c->lua, slot);
    out->string = found && found->picked ? (sumi_string){found->picked, found->tag}
                                         : thing_handle(sumi_string, c->lua, slot, THING_STRING);
    return out->string.id || read_string(c, slot, out);
}

static bool read_array(call *c, int slot, argument *out)
{
    out->array = thing_handle(sumi_array, c->lua, slot, THING_ARRAY);
    return out->array.id;
}

static bool read_font(call *c, int slot, argument *out)
{
    out->font = thing_handle(sumi_font, c->lua, slot, THING_FONT);
    return out->font.id;
}

const field_type TYPE_BOOLEAN = {"true or false", "boolean", read_boolean};
const field_type TYPE_INTEGER = {"a plain whole number", "integer", read_integer};
const field_type TYPE_COUNT = {"a plain whole number from 1 up", "integer", read_count};
const field_type TYPE_REAL = {"a plain number", "number", read_real};
const field_type TYPE_POSITIVE = {"a plain number above 0", "number", read_positive};
const field_type TYPE_STRING = {"a string", "string", read_string};
const field_type TYPE_PATH = {"a path", "string", read_path};
const field_type TYPE_CHOICE = {"a string", "string", read_choice};
const field_type TYPE_TABLE = {"a table", "table", read_table};
const field_type TYPE_FUNCTION = {"a function", "fun(p: sumi.Value): any", read_function};
const field_type TYPE_VALUE = {"a number, a vector or a colour", "sumi.Any", read_value};
const field_type TYPE_COORDINATES = {"a number or a vector", "sumi.Number|sumi.Vector", read_value};
const field_type TYPE_NUMBER = {"a number", "sumi.Number", read_number};
const field_type TYPE_VEC2 = {"a vec2", "sumi.Vector", read_vec2};
const field_type TYPE_VEC3 = {"a vec3", "sumi.Vector", read_vec3};
const field_type TYPE_SIZE = {"a number or a vec2", "sumi.Size", read_size};
const field_type TYPE_COLOR = {"a colour", "sumi.Color", read_color};
const field_type TYPE_SHAPE = {"a shape", "sumi.Shape", read_shape};
const field_type TYPE_LAYER = {"a layer", "sumi.Layer", read_layer};
const field_type TYPE_SHAPE_OR_LAYER = {"a shape or a layer", "sumi.Shape|sumi.Layer",
                                        read_shape_or_layer};
const field_type TYPE_PAINT = {"a colour or a layer", "sumi.Color|sumi.Layer", read_paint};
const field_type TYPE_SOURCE = {"a path or a param.image", "string|sumi.Image", read_source};
const field_type TYPE_TEXT = {"a string or a param.text", "string|sumi.Text", read_text};
const field_type TYPE_ARRAY = {"a param.array", "sumi.Array", read_array};
const field_type TYPE_FONT = {"a font", "sumi.Font", read_font};
