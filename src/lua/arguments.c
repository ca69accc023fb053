// Matching what a script passed with the arguments and fields that a binding declares.
#include "base/limits.h"
#include "lua/advice.h"
#include "lua/call.h"
#include "lua/script.h"
#include "lua/vocabulary.h"

#include <assert.h>
#include <string.h>

typedef struct {
    argument *items;
    int count, capacity;
} item_list;

static void add_item(call *c, item_list *list, const argument *item)
{
    if (list->count == list->capacity) {
        list->capacity = list->capacity ? 4 * list->capacity : 4;
        argument *larger = call_alloc(c, (size_t)list->capacity, sizeof *larger);
        if (list->count)
            memcpy(larger, list->items, (size_t)list->count * sizeof *larger);
        list->items = larger;
    }
    list->items[list->count++] = *item;
}

static void collect(call *c, int slot, item_list *list, int depth);

// Goes by the table's keys, since its length stops at a nil.
static void collect_table(call *c, int table, item_list *list, int depth)
{
    if (depth > LIMIT_NESTING)
        call_fail(c, "lists are nested more than %d deep; does one hold itself?", LIMIT_NESTING);
    luaL_checkstack(c->lua, LUA_MINSTACK, NULL);
    int count = push_sorted_keys(c->lua, table), keys = lua_gettop(c->lua);
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(c->lua, keys, i);
        if (lua_isinteger(c->lua, -1)) {
            lua_rawget(c->lua, table);
            collect(c, keys + 1, list, depth + 1);
        } else if (depth > 0) {
            call_fail(c, "a list of %s cannot have a field '%s'", c->reading->name,
                      luaL_tolstring(c->lua, -1, NULL));
        }
        lua_pop(c->lua, 1);
    }
    lua_pop(c->lua, 1);
}

static void collect(call *c, int slot, item_list *list, int depth)
{
    const field *f = c->reading;
    argument item = {.given = true};
    if (!lua_toboolean(c->lua, slot))
        return;
    if (f->type->read(c, slot, &item))
        add_item(c, list, &item);
    else if (lua_istable(c->lua, slot))
        collect_table(c, slot, list, depth);
    else
        call_refuse(c, slot, f->type, lua_pushfstring(c->lua, "each of its %s", f->name));
}

static argument *declare(call *c, const field *f)
{
    assert(c->count < MOST_FIELDS);
    c->reading = c->fields[c->count] = f;
    c->arguments[c->count] = (argument){0};
    return &c->arguments[c->count++];
}

static void keep_list(argument *out, const item_list *list)
{
    *out = (argument){.given = list->count > 0, .items = list->items, .count = list->count};
}

// Reads one field from the slots `first` to `last`. Only a list may have more than one.
static void read_field(call *c, const field *f, int first, int last)
{
    argument *out = declare(c, f);
    if (f->list) {
        item_list list = {0};
        for (int slot = first; slot <= last; slot++)
            collect(c, slot, &list, 1);
        keep_list(out, &list);
    } else if (first <= last && !lua_isnil(c->lua, first)) {
        *out = call_read(c, first, f->type, f->name);
    } else if (!f->otherwise) {
        call_fail(c, "%s is missing; it must be %s%s", f->name, f->type->noun,
                  advice_on_nil(c->lua));
    }
}

static bool is_known_key(const call *c, int slot)
{
    const field *f;
    if (lua_type(c->lua, slot) != LUA_TSTRING) {
        f = unnamed_field(c->binding);
        return f && lua_isinteger(c->lua, slot) && (f->list || lua_tointeger(c->lua, slot) == 1);
    }
    const char *name = lua_tostring(c->lua, slot);
    for (int i = 0; (f = field_at(c->binding, i)) && strcmp(f->name, name) != 0;)
        i++;
    return f;
}

static const char *push_field_names(const call *c)
{
    luaL_Buffer names;
    luaL_buffinit(c->lua, &names);
    for (int i = 0; field_at(c->binding, i); i++) {
        luaL_addstring(&names, i ? ", " : "");
        luaL_addstring(&names, field_at(c->binding, i)->name);
    }
    luaL_pushresult(&names);
    return lua_tostring(c->lua, -1);
}

static void check_has_fields(call *c)
{
    if (!field_at(c->binding, 0))
        call_fail(c, "it has no fields; write %s {}", c->binding->name);
}

static _Noreturn void refuse_bare_value(call *c)
{
    check_has_fields(c);
    call_fail(c, "its fields (%s) go in a table, as in { %s = ... }", push_field_names(c),
              field_at(c->binding, 0)->name);
}

// Names the first unknown key in the order of `pairs`, so that the error is the same on every run.
static _Noreturn void refuse_keys(call *c, int table)
{
    check_has_fields(c);
    push_sorted_keys(c->lua, table);
    for (int i = 1; lua_rawgeti(c->lua, -1, i), is_known_key(c, -1); i++)
        lua_pop(c->lua, 1);
    if (lua_type(c->lua, -1) != LUA_TSTRING)
        call_fail(c, "a value in its table has no name; its fields are %s", push_field_names(c));
    suggestion search = {lua_tostring(c->lua, -1)};
    for (int i = 0; field_at(c->binding, i); i++)
        suggestion_offer(&search, field_at(c->binding, i)->name);
    if (search.best)
        call_fail(c, "unknown field '%s'%s", search.typed, push_hint(c->lua, search.best));
    call_fail(c, "unknown field '%s'; its fields are %s", search.typed, push_field_names(c));
}

static void check_keys(call *c, int table)
{
    for (lua_pushnil(c->lua); lua_next(c->lua, table); lua_pop(c->lua, 1))
        if (!is_known_key(c, -2))
            refuse_keys(c, table);
}

static void read_from_table(call *c, const field *f, int table)
{
    bool named = lua_getfield(c->lua, table, f->name) != LUA_TNIL;
    int slot = lua_gettop(c->lua);
    if (f->unnamed && f->list) {
        argument *out = declare(c, f);
        item_list list = {0};
        collect_table(c, table, &list, 0);
        collect(c, slot, &list, 1);
        keep_list(out, &list);
        return;
    }
    if (f->unnamed && lua_rawgeti(c->lua, table, 1) != LUA_TNIL) {
        if (named)
            call_fail(c, "%s is given twice: first in the table, and by name", f->name);
        slot++;
    }
    read_field(c, f, slot, slot);
}

int read_fields(call *c, int first, int last)
{
    const field *unnamed = unnamed_field(c->binding), *f;
    bool is_list = unnamed && unnamed->list && first < last;
    bool is_table = first <= last && lua_istable(c->lua, first) && !is_list;
    if (is_table)
        check_keys(c, first);
    else if (first <= last && !unnamed && !lua_isnil(c->lua, first))
        refuse_bare_value(c);
    for (int i = 0; (f = field_at(c->binding, i)); i++) {
        if (is_table)
            read_from_table(c, f, first);
        else
            read_field(c, f, first, f == unnamed ? last : 0);
    }
    return is_list ? last + 1 : first + 1;
}

void read_arguments(call *c, int count)
{
    const binding *b = c->binding;
    int slot = 1;
    if (b->self) {
        c->self = (argument){.given = true, .slot = slot++};
        if (count == 0 || !b->self->read(c, 1, &c->self))
            call_fail(c, "call it on %s with a colon, as in thing%s(...)", b->self->noun, b->name);
    }
    for (const field *f = b->arguments; f && f->name; f++) {
        read_field(c, f, slot, count);
        slot = f->list ? count + 1 : slot + 1;
    }
    if (b->fields || b->shared_fields)
        slot = read_fields(c, slot, count);
    for (int takes = slot - 1 - (b->self != NULL); slot <= count; slot++)
        if (!lua_isnil(c->lua, slot))
            call_fail(c, "too many arguments; it takes %d", takes);
}
