// Text, numbers, clocks, font sheets and lists of characters.
#include "base/array.h"
#include "lua/binding.h"
#include "lua/spans.h"
#include "lua/things.h"

#include <string.h>

// In .integer, as a sumi_fitting.
static bool read_fit(call *c, int slot, argument *out)
{
    static const char *const NAMES[] = {[SUMI_FITTING_WRAP] = "wrap",
                                        [SUMI_FITTING_SQUEEZE] = "squeeze",
                                        [SUMI_FITTING_INK] = "ink"};
    out->integer = lua_toboolean(c->lua, slot) ? SUMI_FITTING_EVEN : SUMI_FITTING_NONE;
    if (lua_type(c->lua, slot) != LUA_TSTRING)
        return lua_isboolean(c->lua, slot);
    for (out->integer = SUMI_FITTING_WRAP; out->integer < COUNT_OF(NAMES); out->integer++)
        if (strcmp(lua_tostring(c->lua, slot), NAMES[out->integer]) == 0)
            return true;
    return false;
}

static const field_type TYPE_FIT = {"true, false, \"wrap\", \"squeeze\" or \"ink\"",
                                    "boolean|\"wrap\"|\"squeeze\"|\"ink\"", read_fit};

static sumi_text_style read_style(const call *c)
{
    return (sumi_text_style){.font = arg(c, "font")->font,
                             .size = arg(c, "size")->value,
                             .align = arg(c, "align")->integer,
                             .valign = arg(c, "valign")->integer,
                             .width = arg(c, "width")->value,
                             .height = arg(c, "height")->value,
                             .fitting = arg(c, "fit")->integer,
                             .spacing = arg(c, "spacing")->value,
                             .line_height = arg(c, "line_height")->value,
                             .vertical = arg(c, "vertical")->boolean,
                             .lang = arg(c, "lang")->text,
                             .features = arg(c, "features")->text};
}

static sumi_text_desc read_text(call *c)
{
    sumi_text_style style = read_style(c);
    style.min_size = arg(c, "min_size")->value;
    style.max_lines = arg(c, "max_lines")->integer;
    style.ellipsis = arg(c, "ellipsis")->text;
    style.trim = arg(c, "trim")->boolean;
    style.upright = arg(c, "upright")->integer;
    style.keep_words = arg(c, "keep_words")->boolean;
    style.reveal = arg(c, "reveal")->value;
    style.reach = arg(c, "reach")->value;
    style.each = read_each(c);
    read_styles(c, &style);
    return (sumi_text_desc){arg(c, "string")->text, arg(c, "string")->string, style};
}

static int build_text(call *c)
{
    sumi_text_desc desc = read_text(c);
    return give_shape(c, sumi_text(c->surface, &desc));
}

static int build_measure(call *c)
{
    sumi_text_desc desc = read_text(c);
    sumi_text_extent e;
    sumi_error error;
    if (!sumi_measure_text(c->surface, &desc, &e, &error))
        call_fail_with(c, &error);
    const struct {
        const char *name;
        double value;
    } results[] = {{"left", e.left},  {"bottom", e.bottom},        {"right", e.right},
                   {"top", e.top},    {"width", e.right - e.left}, {"height", e.top - e.bottom},
                   {"scale", e.scale}};
    lua_newtable(c->lua);
    for (int i = 0; i < COUNT_OF(results); i++) {
        lua_pushnumber(c->lua, results[i].value);
        lua_setfield(c->lua, -2, results[i].name);
    }
    lua_pushinteger(c->lua, e.lines);
    lua_setfield(c->lua, -2, "lines");
    return 1;
}

static int build_escape(call *c)
{
    const char *text = arg(c, "text")->text;
    size_t size = sumi_escape_text(text, NULL, 0) + 1;
    char *escaped = call_alloc(c, size, 1);
    sumi_escape_text(text, escaped, size);
    lua_pushstring(c->lua, escaped);
    return 1;
}

static int build_bounds(call *c)
{
    sumi_text_bounds b = sumi_bounds(c->surface, arg(c, "text")->shape);
    const struct {
        const char *name;
        sumi_value value;
    } results[] = {{"left", b.left},   {"bottom", b.bottom}, {"right", b.right},
                   {"top", b.top},     {"width", b.width},   {"height", b.height},
                   {"lines", b.lines}, {"count", b.count}};
    lua_newtable(c->lua);
    for (int i = 0; i < COUNT_OF(results); i++) {
        give_value(c, results[i].value);
        thing_note_read(c->lua, -1);
        lua_setfield(c->lua, -2, results[i].name);
    }
    return 1;
}

static int build_number(call *c)
{
    sumi_number_text_desc desc = {.value = arg(c, "value")->value,
                                  .digits = arg(c, "digits")->integer,
                                  .decimals = arg(c, "decimals")->integer,
                                  .prefix = arg(c, "prefix")->text,
                                  .suffix = arg(c, "suffix")->text,
                                  .group = arg(c, "group")->text,
                                  .point = arg(c, "point")->text,
                                  .sign = arg(c, "sign")->boolean,
                                  .style = read_style(c)};
    return give_shape(c, sumi_number_text(c->surface, &desc));
}

static int build_clock(call *c)
{
    sumi_clock_desc desc = {arg(c, "format")->text, arg(c, "value")->value, read_style(c)};
    return give_shape(c, sumi_clock(c->surface, &desc));
}

static int build_glyph(call *c)
{
    return give_shape(c, sumi_glyph(c->surface, arg(c, "font")->font, arg(c, "index")->value,
                                    arg(c, "size")->value));
}

static int build_atlas(call *c)
{
    sumi_atlas_desc desc = {.source = arg(c, "source")->source,
                            .columns = arg(c, "columns")->integer,
                            .rows = arg(c, "rows")->integer,
                            .chars = arg(c, "chars")->text,
                            .origin = arg(c, "origin")->integer,
                            .channel = arg(c, "channel")->integer,
                            .distance = arg(c, "distance")->boolean,
                            .advance = arg(c, "advance")->number};
    return give_font(c, sumi_font_atlas(c->surface, &desc));
}

static int build_fallback(call *c)
{
    const argument *list = arg(c, "fonts");
    sumi_font *fonts = call_alloc(c, (size_t)list->count + 1, sizeof *fonts);
    for (int i = 0; i < list->count; i++)
        fonts[i] = list->items[i].font;
    return give_font(c, sumi_font_fallback(c->surface, fonts, list->count));
}

static int build_charset(call *c)
{
    lua_pushstring(c->lua, sumi_charset(c->surface, *(const sumi_charset_name *)c->binding->data));
    return 1;
}

static const field STYLE[] = {
    {"font", &TYPE_FONT, "What it is set in.", "font.strokes{}"},
    {"size", &TYPE_NUMBER, "The em, or the height of a cell font's cell."},
    {"align", &TYPE_CHOICE,
     "Which side of the block, by advances, lies at the origin. Only for `text`: `\"justify\"` "
     "fills `width`, or in columns `height`, and is centred.",
     "\"center\"", CHOICES("center", "left", "right", "justify")},
    {"valign", &TYPE_CHOICE,
     "Which height lies at the origin: half the cap height, the ascender, the first baseline or "
     "the descender.",
     "\"middle\"", CHOICES("middle", "top", "baseline", "bottom")},
    {"width", &TYPE_NUMBER, "Lines wrap at it. Without it they never do.", ""},
    {"height", &TYPE_NUMBER, "Columns wrap at it. Without it they never do.", ""},
    {"fit", &TYPE_FIT,
     "`true` shrinks it evenly to `width` and `height` instead of wrapping, and `\"squeeze\"` "
     "narrows it along the line alone. Only for `text`: `\"ink\"` is as `true`, by the ink; "
     "`\"wrap\"` wraps at the largest size that fits.",
     "false"},
    {"spacing", &TYPE_NUMBER, "Added between characters, in em.", "0"},
    {"line_height", &TYPE_NUMBER, "From one line to the next, in em.", "1.2"},
    {"vertical", &TYPE_BOOLEAN, "Set it in columns, from right to left.", "false"},
    {"lang", &TYPE_STRING, "A language tag such as \"ja\", which picks the font's forms for it.",
     ""},
    {"features", &TYPE_STRING, "OpenType features, as \"palt, -liga, ss01=1\".", ""},
    {0},
};

static const field STRING[] = {
    {"string", &TYPE_TEXT, "What it says: a string, a `param.text`, or a `pick` of those.",
     .unnamed = true},
    {"styles", &TYPE_STYLES,
     "Turns tags on, even when empty: `<name>…</name>`, `<name/>` for an icon, "
     "`<color=#f00>…</color>` and `<ruby=reading>base</ruby>`. `<<` is a `<`.",
     ""},
    {"reveal", &TYPE_NUMBER,
     "How many characters show. A fraction is the next one's opacity. Without it all do.", ""},
    {"each", &TYPE_EACH,
     "Gets a character's `index`, `count`, `word` and `line`, and returns what is done to it. It "
     "runs once, on expressions.",
     ""},
    {"reach", &TYPE_NUMBER,
     "Ink that `each` moves is cut this far from its place, in em. A plain number.", "0.5"},
    {"min_size", &TYPE_NUMBER, "The least size for `fit = \"wrap\"`.", "0"},
    {"max_lines", &TYPE_COUNT, "The most lines. Without it there may be any number.", ""},
    {"ellipsis", &TYPE_STRING, "In place of what `max_lines` or `min_size` leaves over.", "\"…\""},
    {"trim", &TYPE_BOOLEAN, "Set Japanese punctuation tight, as JLREQ does.", "false"},
    {"upright", &TYPE_INTEGER,
     "In a column, a run of up to this many ASCII digits, `!` or `?` stands upright in one em.",
     "0"},
    {"keep_words", &TYPE_BOOLEAN, "Korean breaks only at spaces.", "false"},
    {0},
};

static const field NUMBER[] = {
    {"value", &TYPE_NUMBER, "What it shows.", .unnamed = true},
    {"digits", &TYPE_COUNT, "The least count before the point, up to 12.", "1"},
    {"decimals", &TYPE_INTEGER, "The count after it, up to 12. Halves round away from zero.", "0"},
    {"prefix", &TYPE_STRING, "Text before it.", "\"\""},
    {"suffix", &TYPE_STRING, "Text after it.", "\"\""},
    {"group", &TYPE_STRING, "What lies between thousands: `\",\"` gives 12,800.", "\"\""},
    {"point", &TYPE_STRING, "What lies before the decimals.", "\".\""},
    {"sign", &TYPE_BOOLEAN, "Show `+` before what is not negative.", "false"},
    {0},
};

static const field CLOCK[] = {
    {"format", &TYPE_STRING,
     "`HH H mm m ss s`, `S` for tenths, `hh` and `h` for hours from 1 to 12, and `a` for AM or PM. "
     "Other letters go in single quotes.",
     "\"HH:mm:ss\""},
    {"value", &TYPE_NUMBER, "Seconds. Their largest unit does not wrap, and negatives show zero.",
     "now", .unnamed = true},
    {0},
};

static const field GLYPH[] = {
    {"font", &TYPE_FONT, "A cell font."},
    {"index", &TYPE_NUMBER, "Which cell, from 0, rounded down. One with no cell draws nothing."},
    {"size", &TYPE_NUMBER, "The height of the cell."},
    {0},
};

static const field ATLAS[] = {
    {"source", &TYPE_SOURCE, "The image.", .unnamed = true},
    {"columns", &TYPE_COUNT, "How many cells across."},
    {"rows", &TYPE_COUNT, "How many cells high.", "columns"},
    {"chars", &TYPE_STRING,
     "The character of each cell in turn. Without it, cell n holds code point n.", ""},
    {"origin", &TYPE_CHOICE, "Where cell 0 is.", "\"bottom-left\"",
     CHOICES("bottom-left", "top-left")},
    {"channel", &TYPE_CHOICE, "Which holds the glyphs.", "\"a\"", CHOICES("a", "r", "g", "b")},
    {"distance", &TYPE_BOOLEAN, "The channel is a distance, with the edge at one half.", "false"},
    {"advance", &TYPE_POSITIVE, "From one character to the next, in cells.", "1"},
    {0},
};

const binding TEXT_BINDINGS[] = {
    {"text", build_text, &TYPE_SHAPE, "A string as a shape.", .fields = STRING,
     .shared_fields = STYLE},
    {"number", build_number, &TYPE_SHAPE,
     "A number as text, computed in the shader. Its digits all have one width.", .fields = NUMBER,
     .shared_fields = STYLE},
    {"clock", build_clock, &TYPE_SHAPE,
     "The time of day, or a count of seconds, as text that is computed in the shader.",
     .fields = CLOCK, .shared_fields = STYLE},
    {"glyph", build_glyph, &TYPE_SHAPE, "One cell of a cell font, centred.", .fields = GLYPH},
    {"measure", build_measure, &TYPE_TABLE,
     "Where `text` with these fields would lie, with the parameters at their defaults: `left`, "
     "`bottom`, `right`, `top`, `width`, `height`, `lines`, and the `scale` that `fit` gives.",
     .fields = STRING, .shared_fields = STYLE},
    {"escape", build_escape, &TYPE_STRING,
     "The string with each `<` doubled, so that it shows as typed in a text that has `styles`.",
     .fields = (const field[]){{"text", &TYPE_STRING, "Any string.", .unnamed = true}, {0}}},
    {"bounds", build_bounds, &TYPE_TABLE,
     "As `measure`, but as live values that follow the string and the parameters: `left`, "
     "`bottom`, `right`, `top`, `width`, `height`, `lines`, and the `count` of characters. It "
     "takes a `text`, `number` or `clock` before any transform.",
     FIELDS({"text", &TYPE_SHAPE})},
    {"font.atlas", build_atlas, &TYPE_FONT,
     "A font from an image with one glyph in each cell of a grid.", .fields = ATLAS},
    {"font.fallback", build_fallback, &TYPE_FONT,
     "Takes each character from the first of these fonts that has it, whatever their kinds.",
     .fields = (const field[]){{"fonts", &TYPE_FONT, "In the order in which they are tried.",
                                .unnamed = true, .list = true},
                               {0}}},
    {"charset.ascii", build_charset, &TYPE_STRING, "The printable ASCII characters.",
     .constant = true, .data = &(const sumi_charset_name){SUMI_CHARSET_ASCII}},
    {"charset.kana", build_charset, &TYPE_STRING, "Hiragana, katakana and Japanese punctuation.",
     .constant = true, .data = &(const sumi_charset_name){SUMI_CHARSET_KANA}},
    {"charset.jis1", build_charset, &TYPE_STRING, "The 2,965 kanji of JIS X 0208's first level.",
     .constant = true, .data = &(const sumi_charset_name){SUMI_CHARSET_JIS1}},
    {"charset.jis2", build_charset, &TYPE_STRING, "The 3,390 kanji of JIS X 0208's second level.",
     .constant = true, .data = &(const sumi_charset_name){SUMI_CHARSET_JIS2}},
    {"charset.keyboard", build_charset, &TYPE_STRING,
     "ASCII, kana, and the full-width, half-width and other marks that a Japanese keyboard gives.",
     .constant = true, .data = &(const sumi_charset_name){SUMI_CHARSET_KEYBOARD}},
    {0},
};
