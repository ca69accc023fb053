// The layouts in JavaScript, C# and GDScript give the library's tables for seeded random strings in
// real fonts. The library shapes whole paragraphs, and knows nothing of the exported data.
//
// The programs in ports/ read cases.bin: a list of blocks, each a list of the data's numbers and a
// list of strings, which are lists of code points. A list starts with its length. They write
// tables.bin: floats, which for each string are its count of rows and then the rows.
#include "scene.h"

#include "base/utf8.h"
#include "lua/scripts.h"
#include "support/scratch.h"
#include "text/grid.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define PORTS SOURCE_DIR "/tests/text/ports/"

// Of a length in em. The data rounds a few, such as a glyph's box, to 1/256000 em.
#define TOLERANCE 2e-4

typedef struct {
    char *text;
    const char *source; // of its surface
    table_row *rows;
    int count;
} sample;

static ARRAY(sample) samples;
static arena memory; // of their strings and rows
static uint64_t seed = 14;

#define any(...) \
    ((const char *[]){__VA_ARGS__})[random_below(&seed, COUNT_OF(((const char *[]){__VA_ARGS__})))]

// Cases

static const char *const LATIN[] = {"To ",
                                    "AV",
                                    "office ",
                                    "fly, ",
                                    "Wa-",
                                    "P.",
                                    "(Yo) ",
                                    "\"Te\" ",
                                    "well? ",
                                    "a/b",
                                    " ",
                                    "  ",
                                    "é",
                                    "e\u0301",
                                    "of\u00adfer\u00adable ",
                                    "Wal\u00adlet",
                                    "\t",
                                    "\v",
                                    "\r\n",
                                    "<<",
                                    "👍🏽",
                                    "17 "};
static const char *const JAPANESE[] = {
    "「",   "」",   "『コーヒー』", "あいう。", "、",   "ちょっと", "葛\U000E0100",
    "葛",   "𠮷田", "が",           "か\u3099", "・",   "　",       "（月）",
    "12月", "3日",  "2027年",       "日!?",     "勇者", "\n"};
// `chars` has these only letter by letter, as charset.keyboard does. No line may break before ｰ, so
// the second is cut where it is too long.
static const char *const HALF_WIDTH[] = {"ｶﾞｷﾞﾊﾟﾝ", "ｶﾞｰﾞｰﾞｰｰﾞｰﾞｰﾞｰﾞ"};
#define HALF_WIDTH_LETTERS "ﾞ\nﾟ\nｶｷﾊﾝｰ"
static const char *const STYLES =
    "styles = { hot = { color = 'red', each = function(c) return { move = { 0, sin(c.index) / 9 },"
    " rotate = sin(time) / 5 } end }, big = { scale = 1.5 }, up = { scale = 0.625, rise = 0.3 },"
    " u = { underline = true }, s = { strike = true }, ['点'] = { emphasis = true },"
    " b = { font = bold }, b2 = { font = bold, color = 'blue' },"
    " coin = { icon = circle { radius = 1 }:fill 'gold' } },";
#define TAG_LETTERS "<>/=#0138abcfghilnoprstuy2点"

typedef struct {
    bool has_latin, has_tags;
} string_kind;

static const char *any_word(string_kind kind)
{
    if (random_below(&seed, 12) == 0)
        return HALF_WIDTH[random_below(&seed, COUNT_OF(HALF_WIDTH))];
    return kind.has_latin && random_below(&seed, 3)
               ? LATIN[random_below(&seed, COUNT_OF(LATIN))]
               : JAPANESE[random_below(&seed, COUNT_OF(JAPANESE))];
}

static void put_phrase(buffer *out, string_kind kind, int words, int depth)
{
    for (int i = 0; i < words; i++) {
        int choice = kind.has_tags && depth < 3 ? random_below(&seed, 24) : 24;
        const char *name = choice < 4   ? any("hot", "big", "up", "u", "s", "点", "b", "b2")
                           : choice < 5 ? "color"
                                        : "ruby";
        if (choice > 8 || (!kind.has_latin && choice == 8)) {
            buffer_put(out, any_word(kind));
        } else if (choice == 8) {
            buffer_put(out, any("<hot>", "</big>", "<no>", "<coin>", "<u/>", "<color=#1>",
                                "<ruby=>", "< ", "</ruby>", "<s=1>", "</>", "<b<b>"));
        } else if (choice == 7) {
            buffer_put(out, "<coin/>");
        } else if (choice >= 5 && !kind.has_latin) { // a wrong tag would show its Latin letters
            if (depth == 0)
                buffer_print(
                    out, "<ruby=%s>%s</ruby>", any("あ", "あいう", "ちょっとあいう"),
                    any("勇者", "葛", "<big>𠮷田</big>", "<点>12月</点>", "葛<hot>葛</hot>葛"));
        } else {
            buffer_print(out, "<%s%s>", name,
                         choice < 4   ? ""
                         : choice < 5 ? any("=#f80", "=#0F38", "=#a1b2c3", "=#00ff0080")
                                      : any("=あ", "=あいう", "=ちょっとか\u3099", "=To fly"));
            put_phrase(out, kind, 1 + random_below(&seed, 3), depth + 1);
            buffer_print(out, "</%s>", name);
        }
    }
}

static void put_options(buffer *out, int number)
{
    buffer_print(out, "vertical = %s, align = '%s', valign = '%s', %s %s %s %s",
                 number % 3 == 1 ? "true" : "false", any("left", "center", "right"),
                 any("top", "middle", "baseline", "bottom"),
                 any("", "", "spacing = 0.11,", "spacing = -0.05,"), any("", "line_height = 1.7,"),
                 any("", "trim = true,", "trim = true,"), any("", "upright = 2,", "upright = 4,"));
    static const char *const FITS[] = {
        "width = 6.3, height = 5.1, fit = 'wrap', min_size = 0.55,",
        "width = 7.7, height = 6.4, align = 'justify',",
        "width = 5.2, height = 4.6, max_lines = 3, ellipsis = '。。',",
        "width = 4.4, height = 5.3, fit = 'wrap', align = 'justify', max_lines = 6,",
        "width = 3.1, height = 2.5,",
        "width = 9, height = 4, fit = 'ink',",
        "max_lines = 2, each = function(c) return { scale = 1 + sin(c.word) / 4 } end,"};
    buffer_put(out, FITS[number % COUNT_OF(FITS)]);
}

// Noto Sans CJK has other digits among Latin letters, which no export shows: see docs/text.md.
static const char *surface_source(int number, string_kind kind)
{
    buffer out = {0};
    buffer_print(&out,
                 "local function face(name, weight)"
                 " return font.system { name, weight = weight, resolution = 16 } end\n"
                 "local own, bold = face '" CJK "', face('" CJK "', 700)\n%s\nlocal chars = [[",
                 kind.has_latin ? "own = font.fallback { face 'Noto Sans', own,"
                                  " face 'Noto Color Emoji' }; bold = face('Noto Serif', 700)"
                                : "");
    for (int i = 0; i < COUNT_OF(JAPANESE); i++)
        buffer_put(&out, strcmp(JAPANESE[i], "か\u3099") ? JAPANESE[i] : "");
    buffer_put(&out, HALF_WIDTH_LETTERS);
    for (int i = 0; kind.has_latin && i < COUNT_OF(LATIN); i++)
        buffer_put(&out, strcmp(LATIN[i], "e\u0301") ? LATIN[i] : "");
    buffer_print(&out,
                 "%s]]\nreturn surface { text { param.text('t', '', { chars = chars,"
                 " max_length = 1000 }), font = own, size = 1, lang = 'ja', %s\n",
                 kind.has_latin ? TAG_LETTERS "F" : "", kind.has_tags ? STYLES : "");
    put_options(&out, number);
    buffer_put(&out, " }:fill 'white' }");
    const char *source = arena_string(&memory, buffer_text(&out));
    buffer_free(&out);
    return source;
}

static void put_list(FILE *file, const void *numbers, int32_t count)
{
    assert_int_equal(fwrite(&count, sizeof count, 1, file), 1);
    if (numbers)
        assert_int_equal(fwrite(numbers, sizeof count, count, file), count);
}

// Under ruby, a paragraph's first space begins a line, which the next word is too long for.
#define RUBY_OVER_SPACE "<ruby=あ> </ruby>ｶﾞｰｰｰｰｰｰｰｰｰｰｰｰｰｰｰｰｰｰ"

static void add_sample(FILE *file, sumi_surface *s, const char *source, string_kind kind,
                       const char *start)
{
    buffer text = {0};
    buffer_put(&text, start);
    put_phrase(&text, kind, random_below(&seed, 14), 0);
    assert_true(sumi_set_text(s, "t", buffer_text(&text), NULL));
    const table *own = refreshed_table();
    sample next = {arena_string(&memory, buffer_text(&text)), source,
                   arena_copy(&memory, own->rows.items, own->rows.count * sizeof *next.rows),
                   own->rows.count};
    assert_true(array_push(&samples, next));

    code_points codes = {0};
    for (const char *rest = next.text; *rest;)
        assert_true(array_push(&codes, utf8_next(&rest)));
    put_list(file, codes.items, codes.count);
    free(codes.items);
    buffer_free(&text);
}

static void add_block(FILE *file, int number, int strings)
{
    string_kind kind = {number % 2 == 0, number % 5 != 4};
    const char *source = surface_source(number, kind);
    void *s = load_script(source);
    live_data data = {0};
    sumi_error error;
    if (!live_describe(live_table(s), NULL, &data, &error))
        fail_msg("%s", error.message);
    put_list(file, data.items, data.count);
    put_list(file, NULL, strings);
    for (int i = 0; i < strings; i++)
        add_sample(file, s, source, kind, i == 0 && kind.has_tags ? RUBY_OVER_SPACE : "");
    free(data.items);
    free_surface(&s);
}

static int write_cases(void **state)
{
    (void)state;
    enter_scratch("text-ports");
    bool is_full = getenv("SUMI_FULL");
    int blocks = is_full ? 42 : 7;
    FILE *file = fopen("cases.bin", "wb");
    assert_non_null(file);
    put_list(file, NULL, blocks);
    for (int i = 0; i < blocks; i++)
        add_block(file, i, is_full ? 120 : 40);
    return fclose(file);
}

static int free_cases(void **state)
{
    (void)state;
    free(samples.items);
    arena_free(&memory);
    return 0;
}

// Comparing

// Whether the floats from `first` up to `end` are the same.
static bool agree(const table_row *a, const table_row *b, int first, int end)
{
    for (int i = first; i < end; i++)
        if (!(fabsf(a[i / 4].v[i % 4] - b[i / 4].v[i % 4]) <= TOLERANCE))
            return false;
    return true;
}

static int first_entry(const sample *of)
{
    return (int)of->rows[GRID_FIRST_CELL].v[0];
}

static int entries_end(const sample *of)
{
    const float *last_cell = of->rows[first_entry(of) - 1].v;
    return (int)(last_cell[0] + last_cell[1]);
}

// The library keeps a hint of its own in a cell's third place.
static bool is_same_table(const sample *a, const sample *b)
{
    bool same = a->count == b->count;
    for (int i = 0; same && i < a->count; i++)
        same =
            agree(a->rows + i, b->rows + i, 0, i >= GRID_FIRST_CELL && i < first_entry(a) ? 2 : 4);
    return same;
}

static bool lists_all_of(const sample *a, const sample *b)
{
    bool is_rich = entries_end(a) < a->count;
    for (int i = first_entry(b); i < entries_end(b); i++) {
        table_row wanted = b->rows[i];
        wanted.v[3] += is_rich ? (float)(entries_end(a) - entries_end(b)) : 0;
        int k = first_entry(a);
        while (k < entries_end(a) && !agree(a->rows + k, &wanted, 0, 4))
            k++;
        if (k == entries_end(a))
            return false;
    }
    return true;
}

// Rounding may list a glyph whose box ends on a cell's border in one cell more or less.
static bool is_same_but_for_cells(const sample *a, const sample *b)
{
    int records = a->count - entries_end(a);
    return agree(a->rows, b->rows, 0, 4) && agree(a->rows, b->rows, 6, 4 * GRID_FIRST_CELL) &&
           records == b->count - entries_end(b) &&
           agree(a->rows + entries_end(a), b->rows + entries_end(b), 0, 4 * records) &&
           lists_all_of(a, b) && lists_all_of(b, a);
}

static void check_tables(const char *port)
{
    FILE *file = fopen("tables.bin", "rb");
    assert_non_null(file);
    int inexact = 0, wrong = 0;
    for (const sample *own = samples.items; own != array_end(&samples); own++) {
        float count = 0;
        assert_int_equal(fread(&count, sizeof count, 1, file), 1);
        sample ported = {.rows = calloc((size_t)count, sizeof(table_row)), .count = (int)count};
        assert_int_equal(fread(ported.rows, sizeof(table_row), ported.count, file), ported.count);
        bool is_exact = is_same_table(own, &ported);
        inexact += !is_exact;
        if (!is_exact && !is_same_but_for_cells(own, &ported) && wrong++ < 8)
            print_error("%s differs on \"%s\" with %s\n", port, own->text,
                        strrchr(own->source, '\n') + 1);
        free(ported.rows);
    }
    print_message("%s: %d strings, of which %d are not in the very same cells\n", port,
                  samples.count, inexact);
    assert_int_equal(fclose(file), 0);
    assert_int_equal(wrong, 0);
    assert_true(inexact <= samples.count / 50);
}

// The ports

// One parameter has the name of a method, and keeps it.
static void export_runtime(const char *target)
{
    sumi_surface *s = load_script("return surface { text { param.text('t', '', { chars = 'a' }),"
                                  " size = param.number('escape', 1) }:fill 'white' }");
    sumi_error error;
    sumi_bundle *bundle =
        sumi_export(s, &(sumi_export_desc){.target = target, .name = "port"}, &error);
    if (!bundle || !sumi_bundle_write(bundle, ".", &error))
        fail_msg("%s", error.message);
    sumi_bundle_destroy(bundle);
    sumi_surface_destroy(s);
}

TEST(javascript_gives_the_librarys_tables)
{
    shell("node '" PORTS "run.js' >&2");
    check_tables("JavaScript");
}

TEST(csharp_gives_the_librarys_tables)
{
    export_runtime("unity");
    shell("rm -f tables.bin && mcs -warnaserror -codepage:utf8 '" SOURCE_DIR
          "/tests/unity/stand-in/'*.cs *.cs '" PORTS
          "Run.cs' -out:run.exe >&2 && mono run.exe >&2");
    check_tables("C#");
    shell("grep -q 'public float Escape$' PortSurface.cs");
}

// Godot 4 is the command in $SUMI_GODOT4, which scripts/test-platforms sets.
TEST(gdscript_gives_the_librarys_tables)
{
    bool is_4 = getenv("SUMI_GODOT4");
    export_runtime(is_4 ? "godot" : "godot3");
    shell("rm -f tables.bin && touch project.godot && sed -E %s '" PORTS "run.gd' > run.gd",
          is_4 ? "-f '" PORTS "upgrade.sed'" : "''");
    shell("HOME=\"$PWD\" timeout 600 %s --path . -s run.gd >&2",
          is_4 ? "\"$SUMI_GODOT4\" --headless" : "godot3-server");
    check_tables(is_4 ? "Godot 4" : "Godot 3");
    shell("grep -q 'var escape:' port.gd && ! grep -q 'func escape' port.gd");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(javascript_gives_the_librarys_tables),
        cmocka_unit_test(csharp_gives_the_librarys_tables),
        cmocka_unit_test(gdscript_gives_the_librarys_tables),
    };
    return cmocka_run_group_tests(tests, write_cases, free_cases);
}
