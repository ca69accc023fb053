// The standard functions that the sandbox replaces: the same as Lua's own, and the same on each
// run.
#include "os/files.h"
#include "scripts.h"

#include <lauxlib.h>
#include <lualib.h>
#include <string.h>

static int print_to_buffer(lua_State *lua)
{
    keep_line(lua_touserdata(lua, lua_upvalueindex(1)), lua_tostring(lua, 1));
    return 0;
}

static buffer run_in_stock_lua(const char *source)
{
    buffer printed = {0};
    lua_State *lua = luaL_newstate();
    luaL_openlibs(lua);
    lua_pushlightuserdata(lua, &printed);
    lua_pushcclosure(lua, print_to_buffer, 1);
    lua_setglobal(lua, "print");
    if (luaL_dostring(lua, source))
        fail_msg("%s", lua_tostring(lua, -1));
    lua_close(lua);
    return printed;
}

TEST(patterns_and_tables_behave_as_in_stock_lua)
{
    buffer source = {0};
    assert_true(files_read(NULL, SOURCE_DIR "/tests/lua/library.lua", &source, NULL));
    buffer theirs = run_in_stock_lua(source.bytes), ours = run_statements(source.bytes);
    assert_true(theirs.size > 500000);
    size_t same = 0;
    while (same < theirs.size && ours.bytes[same] == theirs.bytes[same])
        same++;
    size_t shown = same > 150 ? same - 150 : 0;
    if (same < theirs.size || same < ours.size)
        fail_msg("Lua:\n%.200s\nsumi:\n%.200s", theirs.bytes + shown, ours.bytes + shown);
    buffer_free(&source);
    buffer_free(&theirs);
    buffer_free(&ours);
}

#define KEYS                                                                               \
    "local function keys(t) local all = {} for k, v in pairs(t) do all[#all + 1] = v end " \
    "print(table.concat(all, ' ')) end "

TEST(pairs_has_one_order)
{
    assert_prints(KEYS "keys { zebra = 9, [true] = 11, [false] = 10, ab = 8, a = 7, [0.5] = 6, "
                       "[-1] = 4, [0] = 5, [100] = 3, 1, 2 }",
                  "1 2 3 4 5 6 7 8 9 10 11\n");
    assert_prints(KEYS "local t = {} for i = 1, 9 do collectgarbage() "
                       "t[i % 3 == 0 and {} or i % 3 == 1 and function() return i end or "
                       "coroutine.create(print)] = i end keys(t)",
                  "1 2 3 4 5 6 7 8 9\n");
    assert_prints(KEYS "local t = {} for i = 1, 9 do t[circle { radius = -i }] = i end keys(t)",
                  "1 2 3 4 5 6 7 8 9\n");
}

TEST(a_table_may_change_while_it_is_walked)
{
    assert_prints("local t = { a = 1, b = 2, c = 3, d = 4 } "
                  "for k in next, t do t[k], t.c = nil, nil print(k, next(t)) end",
                  "a\tb\t2\nb\td\t4\nd\tnil\n");
    assert_prints("local t = { a = 1, c = 1 } for k in pairs(t) do if k == 'c' then break end end "
                  "t.b = 1 for k in pairs(t) do for j in pairs(t) do t[j] = k end print(k) end",
                  "a\nb\nc\n");
    assert_prints("for k in pairs(setmetatable({}, { __pairs = function() return ipairs { 7 } end "
                  "})) do print(k) end",
                  "1\n");
}

TEST(sort_keeps_equal_items_in_order)
{
    assert_prints("local t = {} for i = 1, 1000 do t[i] = i end "
                  "table.sort(t, function(a, b) return a % 2 < b % 2 end) "
                  "for i = 1, 500 do assert(t[i] == 2 * i and t[500 + i] == 2 * i - 1) end",
                  "");
}

TEST(no_address_is_shown)
{
    const char *source = "local t = {} assert(tostring(t) ~= tostring {}) "
                         "print(tostring(t), ('%s %s %%p'):format(print, fill 'red'), "
                         "(pcall(string.format, '%-9p', 'x')))";
    buffer first = run_statements(source);
    assert_null(strstr(first.bytes, "0x"));
    assert_contains(first.bytes, "function: 0 layer: ");
    assert_contains(first.bytes, " %p\tfalse\n");
    assert_prints(source, first.bytes);
    buffer_free(&first);
}

TEST(a_tables_number_counts_only_tables_functions_and_threads)
{
    assert_prints("local a, grown = {}, {} for i = 1, 99 do grown['key' .. i] = i end local b = {} "
                  "print(tostring(b):match '%d+' - tostring(a):match '%d+')",
                  "2\n");
}

TEST(chance_starts_from_seed_zero)
{
    buffer theirs = run_in_stock_lua("math.randomseed(0) print(math.random(1 << 50))");
    assert_prints("print(math.random(1 << 50))", theirs.bytes);
    assert_prints("math.random() math.randomseed() print(math.random(1 << 50))", theirs.bytes);
    buffer_free(&theirs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patterns_and_tables_behave_as_in_stock_lua),
        cmocka_unit_test(pairs_has_one_order),
        cmocka_unit_test(a_table_may_change_while_it_is_walked),
        cmocka_unit_test(sort_keeps_equal_items_in_order),
        cmocka_unit_test(no_address_is_shown),
        cmocka_unit_test(a_tables_number_counts_only_tables_functions_and_threads),
        cmocka_unit_test(chance_starts_from_seed_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
