// What a script cannot do, and that it cannot go on for ever. A limit that fails to hold shows as a
// timeout of this test, or as its running out of address space.
#include "os/clock.h"
#include "scripts.h"

#include <sys/resource.h>
#include <time.h>

#define ENDLESS "function() while true do end end"
#define CHAIN "local t = {} for _ = 1, 1900 do t = setmetatable({}, { __index = t }) end "
#define HUGE_LIST "local t = setmetatable({}, { __len = function() return 1 << 60 end }) "

// clang-format off
static const char *const TOO_SLOW[] = {
    "while true do end",
    "::again:: goto again",
    "local function f() return f() end f()",
    "while true do pcall(" ENDLESS ") end",
    "xpcall(" ENDLESS ", " ENDLESS ")",
    "xpcall(error, " ENDLESS ")",
    "while true do coroutine.resume(coroutine.create(" ENDLESS ")) end",
    "coroutine.wrap(function() coroutine.wrap(" ENDLESS ")() end)()",
    "local x <close> = setmetatable({}, { __close = " ENDLESS " }) while true do end",
    "do local x <close> = setmetatable({}, { __close = " ENDLESS " }) end",
    "print(setmetatable({}, { __tostring = " ENDLESS " }))",
    "shape(" ENDLESS ")",
    "load 'while true do end' ()",
    "load(function() return ' ' end)",
    "load('return a' .. (' and a'):rep(300000))",
    "table.sort({ 3, 2, 1 }, " ENDLESS ")",
    "local s, t = ('x'):rep(1 << 22), {} for i = 1, 100000 do t[i] = s end table.sort(t)",
    "table.move({}, 1, 1 << 60, 2)",
    HUGE_LIST "table.insert(t, 1, 0)",
    HUGE_LIST "table.remove(t, 1)",
    HUGE_LIST "table.sort(t)",
    "table.concat(setmetatable({}, { __index = function() return '' end }), '', 1, 1 << 60)",
    CHAIN "while true do table.unpack(t, 1, 900000) end",
    "local s = ('x'):rep(1 << 22) local t = s .. 'y' while true do local _ = s < t end",
    "('a'):rep(60):find(('a*'):rep(30) .. 'b')",
    "('a'):rep(60):match(('a?'):rep(60) .. ('a'):rep(60))",
    "pcall(string.gsub, ('a'):rep(1e5), '.-.-.-b', '')",
    "for _ in ('('):rep(1e6):gmatch '%b()' do end",
    "('a'):rep(4e6):find(('a'):rep(2e6) .. 'b', 1, true)",
    "('a'):rep(1e6):find('[' .. ('b'):rep(1e6) .. ']')",
    "local t = {} for _ = 1, 100 do t = { t, t } end surface(t)",
};

static const char *const TOO_LARGE[] = {
    "local t = {} while true do t[#t + 1] = {} end",
    "local s = 'x' while true do s = s .. s end",
    "local s = ('x'):rep(1 << 30)",
    "local t = {} while true do pcall(function() t[#t + 1] = ('x'):rep(1000) .. #t end) end",
    "pcall(string.rep, 'x', 1 << 30) return surface {}",
    "coroutine.resume(coroutine.create(function() local t while true do t = { t } end end)) return surface {}",
    "local t, s = {}, ('x'):rep(1e5) for i = 1, 1e4 do t[i] = s end table.concat(t)",
    "local s = ('x'):rep(1e5) s:gsub('.', s)",
    "local function f() return 1 + f() end f()",
    "for i = 1, math.huge do pcall(circle, { radius = i * time }) end",
};
// clang-format on

static void assert_all_stopped(const char *const *scripts, int count, sumi_load_desc desc,
                               const char *message)
{
    for (int i = 0; i < count; i++) {
        buffer source = {0};
        buffer_print(&source, "\n;%s", scripts[i]);
        desc.source = source.bytes;
        assert_refused(&desc, message);
        buffer_free(&source);
    }
}

TEST(time_runs_out_wherever_it_is_spent)
{
    assert_all_stopped(TOO_SLOW, COUNT_OF(TOO_SLOW), (sumi_load_desc){.seconds = 0.1},
                       "the script ran past its limit of 0.1 s");
}

TEST(memory_runs_out_wherever_it_is_spent)
{
    assert_all_stopped(TOO_LARGE, COUNT_OF(TOO_LARGE),
                       (sumi_load_desc){.memory = 2 << 20, .seconds = 100},
                       "test.lua:2: the script needs more memory than its limit of 2 MiB");
    assert_refused(&(sumi_load_desc){.source = "local s = 'x' while true do s = s .. s end"},
                   "test.lua:1: a string needs more memory than its limit of 16 MiB");
}

TEST(an_endless_loop_is_named_by_its_line)
{
    assert_refused(&(sumi_load_desc){.source = "\n\nwhile true do end", .seconds = 0.3},
                   "test.lua:3: ");
}

TEST(garbage_does_not_count)
{
    const char *source = "for _ = 1, 2e4 do local _ = { 1, 2, 3, {} } end return surface {}";
    sumi_surface *s =
        sumi_load("test.lua", &(sumi_load_desc){.source = source, .memory = 1 << 19}, NULL);
    assert_non_null(s);
    sumi_surface_destroy(s);
}

TEST(any_small_budget_gives_an_error_or_a_surface)
{
    const char *source = "return surface { circle { radius = sin(time) }:fill 'red' }";
    sumi_surface *s = NULL;
    for (size_t memory = 1; !s; memory += 997) {
        sumi_error error;
        s = sumi_load("test.lua", &(sumi_load_desc){.source = source, .memory = memory}, &error);
        if (!s)
            assert_contains(error.message, "more memory than its limit");
    }
    sumi_surface_destroy(s);
}

TEST(the_system_is_out_of_reach)
{
    static const refusal LIST[] = {
        {"io.open 'x'", "'io' is not available"},
        {"os.time()", "'os' is not available"},
        {"debug.sethook()", "'debug' is not available"},
        {"package.loadlib('x', 'y')", "'package' is not available"},
        {"dofile 'x'", "'dofile' is not available"},
        {"loadfile 'x'", "'loadfile' is not available"},
        {"require 'os'", "cannot read 'os.lua'"},
        {"assert(load(string.dump(function() end), 'x', 'b'))", "binary chunk"},
        {"\x1bLuaT", "binary chunk"},
        {"setmetatable({}, { __gc = " ENDLESS " })", "cannot have finalizers"},
        {"getmetatable(time).__add = nil", "attempt to index a string"},
    };
    assert_each_refused(LIST, COUNT_OF(LIST), (sumi_load_desc){0});
}

TEST(what_would_hang_lua_itself_just_ends)
{
    assert_prints("print(#string.rep('', 1 << 60))", "0\n");
    assert_prints("local late = {} setmetatable({}, late) late.__gc = " ENDLESS " collectgarbage()",
                  "");
}

static void assert_loads(const sumi_load_desc *desc)
{
    sumi_surface_destroy(load_surface("test.lua", desc));
}

static void sleep_a_while(void *user, const char *line)
{
    (void)user, (void)line;
    nanosleep(&(struct timespec){.tv_nsec = 300000000}, NULL);
}

TEST(waiting_does_not_count)
{
    assert_loads(&(sumi_load_desc){
        .source = "print() return surface {}", .seconds = 0.1, .print = sleep_a_while});
}

// Uses more processor time than the scripts below are given, and then finds no file.
static bool read_slowly(void *user, const char *path, sumi_contents *contents, sumi_error *error)
{
    (void)path, (void)contents, (void)error;
    ++*(int *)user;
    for (double end = clock_thread_seconds() + 0.06; clock_thread_seconds() < end;)
        continue;
    return false;
}

TEST(reading_does_not_count)
{
    static const char *const CALLS[] = {
        "image, { 'a.png' }",         "param.image, 'a', 'a.png'",
        "svg, { 'a.svg', size = 1 }", "svg_layer, { 'a.svg', size = 1 }",
        "font.baked, { 'a.json' }",   "font.file, { 'a.ttf' }",
    };
    for (int i = 0; i < COUNT_OF(CALLS); i++) {
        int reads = 0;
        buffer source = {0};
        buffer_print(&source, "pcall(%s) return surface {}", CALLS[i]);
        assert_loads(&(sumi_load_desc){
            .source = source.bytes, .seconds = 0.05, .read = read_slowly, .user = &reads});
        assert_true(reads > 0);
        buffer_free(&source);
    }
}

TEST(an_endless_loop_of_reading_ends)
{
    assert_refused(&(sumi_load_desc){.source = "while true do pcall(image, { 'a.png' }) end",
                                     .seconds = 0.05,
                                     .read = read_slowly,
                                     .user = &(int){0}},
                   "test.lua:1: the script has read fonts, images and SVG for over 0.5 s");
}

static int limit_process(void **state)
{
    (void)state;
    if (IS_SANITIZED) // sanitizers reserve terabytes of address space
        return 0;
    const rlim_t bytes = (rlim_t)400000 * 1024, seconds = 20;
    return setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes}) ||
           setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_runs_out_wherever_it_is_spent),
        cmocka_unit_test(memory_runs_out_wherever_it_is_spent),
        cmocka_unit_test(an_endless_loop_is_named_by_its_line),
        cmocka_unit_test(garbage_does_not_count),
        cmocka_unit_test(any_small_budget_gives_an_error_or_a_surface),
        cmocka_unit_test(the_system_is_out_of_reach),
        cmocka_unit_test(what_would_hang_lua_itself_just_ends),
        cmocka_unit_test(waiting_does_not_count),
        cmocka_unit_test(reading_does_not_count),
        cmocka_unit_test(an_endless_loop_of_reading_ends),
    };
    return cmocka_run_group_tests(tests, limit_process, NULL);
}
