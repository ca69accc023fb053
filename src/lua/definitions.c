#include "lua/definitions.h"

#include "lua/spans.h"
#include "lua/vocabulary.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char PRELUDE[] =
    "---@meta\n"
    "-- The language of sumi " SUMI_VERSION
    ", for the Lua language server. This file is generated.\n"
    "\n"
    "---A number, vector or colour that may be known only when it is drawn.\n"
    "---@class sumi.Value\n"
    "---@field x sumi.Value\n"
    "---@field y sumi.Value\n"
    "---@field z sumi.Value\n"
    "---@field w sumi.Value\n"
    "---@field [string|integer] sumi.Value Any swizzle of xyzw or rgba.\n"
    "---@operator add: sumi.Value\n"
    "---@operator sub: sumi.Value\n"
    "---@operator mul: sumi.Value\n"
    "---@operator div: sumi.Value\n"
    "---@operator idiv: sumi.Value\n"
    "---@operator mod: sumi.Value\n"
    "---@operator pow: sumi.Value\n"
    "---@operator unm: sumi.Value\n"
    "\n"
    "---@alias sumi.Number number|sumi.Value\n"
    "---@alias sumi.Vector sumi.Value|sumi.Number[]\n"
    "---@alias sumi.Size sumi.Number|sumi.Vector\n"
    "---@alias sumi.Color string|sumi.Vector\n"
    "---@alias sumi.Any sumi.Number|sumi.Color\n"
    "\n"
    "---A list that can be set later.\n"
    "---@class sumi.Array\n"
    "---@field length sumi.Value How many items it has now.\n"
    "---@field at fun(self: sumi.Array, index: sumi.Number): sumi.Value Item floor(index), from "
    "0.\n"
    "\n"
    "---@class sumi.Image\n"
    "---@class sumi.Text\n"
    "---@class sumi.Font\n"
    "---@class sumi.Surface\n"
    "\n"
    "---What a text's `each` is given. All but `count` start from 0.\n"
    "---@class sumi.Character\n"
    "---@field index sumi.Value\n"
    "---@field count sumi.Value\n"
    "---@field word sumi.Value\n"
    "---@field line sumi.Value\n"
    "\n"
    "---A signed distance, negative inside. Give it a colour with :fill, :stroke or :glow.\n"
    "---@class sumi.Shape\n"
    "local Shape = {}\n"
    "\n"
    "---A colour with alpha at each point.\n"
    "---@class sumi.Layer\n"
    "local Layer = {}\n"
    "\n"
    "---The vocabulary again, for names that a script has taken for itself.\n"
    "sumi = {}\n";

static void put_type(buffer *out, const field *f)
{
    if (!f->choices)
        buffer_put(out, f->type->annotation);
    for (int i = 0; f->choices && f->choices[i]; i++)
        buffer_print(out, "%s\"%s\"", i ? "|" : "", f->choices[i]);
    if (f->list)
        buffer_print(out, "|false|nil|(%s|false|nil|table[])[]", f->type->annotation);
}

// Finishes a line of `@param` or `@field`.
static void put_type_and_help(buffer *out, const field *f)
{
    buffer_put(out, " ");
    put_type(out, f);
    if (f->help)
        buffer_print(out, " # %s", f->help);
    if (default_of(f))
        buffer_print(out, f->choices ? "%s Default: \"%s\"." : "%s Default: %s.",
                     f->help ? "" : " #", default_of(f));
    buffer_put(out, "\n");
}

// Returns whether the table may be left out.
static bool put_fields_class(buffer *out, const binding *b)
{
    bool optional = true;
    const field *f;
    buffer_print(out, "---@class sumi.fields.%s\n", bare_name(b));
    for (int i = 0; (f = field_at(b, i)); i++) {
        buffer_print(out, "---@field %s%s", f->name,
                     f->otherwise || f->unnamed || f->list ? "?" : "");
        put_type_and_help(out, f);
        if (f->unnamed) {
            buffer_put(out, f->list ? "---@field [integer]" : "---@field [1]?");
            put_type_and_help(out, f);
        }
        optional = optional && (f->otherwise || f->list);
    }
    buffer_put(out, "\n");
    return optional;
}

// What a builder gives is narrower than what a field of the same type takes.
static const char *result_of(const binding *b)
{
    if (b->plain)
        return "sumi.Number";
    if (b->result == &TYPE_SOURCE)
        return "sumi.Image";
    if (b->result == &TYPE_TEXT)
        return "sumi.Text";
    bool is_value = b->result == &TYPE_VALUE || b->result == &TYPE_NUMBER ||
                    b->result == &TYPE_VEC2 || b->result == &TYPE_VEC3 || b->result == &TYPE_COLOR;
    return is_value ? "sumi.Value" : b->result->annotation;
}

static void put_table_parameter(buffer *out, const binding *b, bool optional)
{
    const field *unnamed = unnamed_field(b);
    buffer_print(out, "---@param fields%s sumi.fields.%s", optional ? "?" : "", bare_name(b));
    if (unnamed)
        buffer_print(out, "|%s", unnamed->type->annotation);
    buffer_put(out, "\n");
    if (unnamed && unnamed->list) {
        buffer_put(out, "---@param ...");
        put_type_and_help(out, unnamed);
    }
}

// `class` is what a method belongs to, and NULL for any other function.
static void put_function(buffer *out, const binding *b, const char *class, bool optional_table)
{
    buffer_print(out, "---%s\n", b->help);
    for (const field *f = b->arguments; f && f->name; f++) {
        buffer_print(out, "---@param %s%s", f->list ? "..." : f->name,
                     f->otherwise && !f->list ? "?" : "");
        put_type_and_help(out, f);
    }
    if (field_at(b, 0))
        put_table_parameter(out, b, optional_table);
    if (class && b->result == &TYPE_SHAPE_OR_LAYER)
        buffer_print(out, "---@return sumi.%s\n", class);
    else
        buffer_print(out, "---@return %s\n", result_of(b));
    buffer_print(out, "---@nodiscard\nfunction %s%s(", class ? class : "", b->name);
    const field *unnamed = unnamed_field(b);
    const char *comma = "";
    for (const field *f = b->arguments; f && f->name; f++, comma = ", ")
        buffer_print(out, "%s%s", comma, f->list ? "..." : f->name);
    if (b->fields || b->shared_fields)
        buffer_print(out, "%sfields%s", comma, unnamed && unnamed->list ? ", ..." : "");
    buffer_put(out, ") end\n");
}

static void put_namespace(buffer *out, const binding *b)
{
    int length = (int)strcspn(b->name, ".");
    char declaration[64];
    snprintf(declaration, sizeof declaration, "sumi.%.*s = ", length, b->name);
    if (b->name[length] && !strstr(buffer_text(out), declaration))
        buffer_print(out, "%.*s = {}\n%s%.*s\n\n", length, b->name, declaration, length, b->name);
}

static void put_binding(buffer *out, const binding *b)
{
    buffer_put(out, "\n");
    put_namespace(out, b);
    bool optional_table = field_at(b, 0) && put_fields_class(out, b);
    if (b->constant)
        buffer_print(out, "---%s\n---@type %s\n%s = nil\n", b->help, result_of(b), b->name);
    else if (!b->self)
        put_function(out, b, NULL, optional_table);
    if (b->self && b->self != &TYPE_LAYER)
        put_function(out, b, "Shape", optional_table);
    if (b->self && b->self != &TYPE_SHAPE)
        put_function(out, b, "Layer", optional_table);
    if (!b->self && !strchr(b->name, '.'))
        buffer_print(out, "sumi.%s = %s\n", b->name, b->name);
}

void put_definitions(buffer *out)
{
    buffer_put(out, PRELUDE);
    buffer_put(out, "\n");
    put_fields_class(out, &STYLE_FORM);
    put_fields_class(out, &EACH_FORM);
    for (const chapter *each = VOCABULARY; each->title; each++)
        for (const binding *b = each->bindings; b->name; b++)
            put_binding(out, b);
}

char *sumi_lua_definitions(void)
{
    buffer out = {0};
    put_definitions(&out);
    if (out.failed)
        buffer_free(&out);
    return out.bytes;
}

void sumi_lua_definitions_free(char *definitions)
{
    free(definitions);
}
