// The fonts that need no file.
#include "lua/binding.h"

static int build_strokes(call *c)
{
    sumi_strokes_desc desc = {.weight = arg(c, "weight")->number};
    return give_font(c, sumi_font_strokes(c->surface, &desc));
}

static int build_segments(call *c)
{
    sumi_segments_desc desc = {
        .count = arg(c, "count")->integer,
        .weight = arg(c, "weight")->number,
        .slant = arg(c, "slant")->number,
    };
    return give_font(c, sumi_font_segments(c->surface, &desc));
}

// Either sign will do, since shaders keep these words in signed integers.
static uint32_t read_word(call *c, const char *name)
{
    int is_whole;
    lua_Integer word = lua_tointegerx(c->lua, -1, &is_whole);
    if (lua_type(c->lua, -1) != LUA_TNUMBER || !is_whole || word < INT32_MIN || word > UINT32_MAX)
        call_fail(c, "the words of \"%s\" must be two whole numbers of 32 bits", name);
    return (uint32_t)word;
}

// The glyph's table is on top of the stack, and keeps its strings alive.
static void read_dots(call *c, sumi_bitmap_glyph *glyph)
{
    int count = lua_istable(c->lua, -1) ? (int)lua_rawlen(c->lua, -1) : 0;
    if (count == 0 || count > 8)
        call_fail(c, "\"%s\" must be two words, or from 1 to 8 rows of text", glyph->character);
    bool as_words = lua_rawgeti(c->lua, -1, 1) == LUA_TNUMBER;
    lua_pop(c->lua, 1);
    if (as_words && count != 2)
        call_fail(c, "\"%s\" must have two words, not %d", glyph->character, count);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(c->lua, -1, i + 1);
        if (as_words)
            glyph->words[i] = read_word(c, glyph->character);
        else
            glyph->rows[i] = call_read(c, -1, &TYPE_STRING, "a glyph's row").text;
        lua_pop(c->lua, 1);
    }
}

static void read_glyphs(call *c, int slot, sumi_bitmap_desc *desc)
{
    size_t count = 0;
    for (lua_pushnil(c->lua); lua_next(c->lua, slot); lua_pop(c->lua, 1))
        count++;
    sumi_bitmap_glyph *glyphs = call_alloc(c, count + 1, sizeof *glyphs);
    for (lua_pushnil(c->lua); lua_next(c->lua, slot); lua_pop(c->lua, 1)) {
        if (lua_type(c->lua, -2) != LUA_TSTRING)
            call_fail(c, "name each glyph by its character, as in A = {...} or [\"1\"] = {...}");
        sumi_bitmap_glyph *glyph = &glyphs[desc->glyph_count++];
        glyph->character = call_read(c, -2, &TYPE_STRING, "a glyph's name").text;
        read_dots(c, glyph);
    }
    desc->glyphs = glyphs;
}

static int build_bitmap(call *c)
{
    sumi_bitmap_desc desc = {
        .advance = arg(c, "advance")->number,
        .proportional = arg(c, "proportional")->boolean,
    };
    if (arg(c, "glyphs")->given)
        read_glyphs(c, arg(c, "glyphs")->slot, &desc);
    return give_font(c, sumi_font_bitmap(c->surface, &desc));
}

const binding LETTERING_BINDINGS[] = {
    {"font.strokes", build_strokes, &TYPE_FONT,
     "The default font: a rounded sans serif of lines and arcs, with all printable ASCII.",
     .fields = FIELDS({"weight", &TYPE_POSITIVE, "The pen's width in em, up to 0.2.", "0.08"})},
    {"font.segments", build_segments, &TYPE_FONT,
     "A display of segments. Sixteen show all printable ASCII; seven show digits and some letters.",
     .fields =
         FIELDS({"count", &TYPE_COUNT, "7 or 16.", "7"},
                {"weight", &TYPE_POSITIVE,
                 "A segment's width in cell heights: by default 0.11 for 7, 0.075 for 16.", ""},
                {"slant", &TYPE_REAL, "Radians to the right, up to 0.3.", "0"})},
    {"font.bitmap", build_bitmap, &TYPE_FONT,
     "Square dots, 8 by 8: all printable ASCII, and any glyphs of your own.",
     .fields = FIELDS({"glyphs", &TYPE_TABLE,
                       "By character: rows of text from the top, in which a full stop is dark; or "
                       "two words, with bit x * 8 + y for each dot from the bottom left.",
                       ""},
                      {"advance", &TYPE_POSITIVE, "From one glyph to the next, in cells.", "1"},
                      {"proportional", &TYPE_BOOLEAN,
                       "Instead, each glyph advances by its own width and one dot.", "false"})},
    {0},
};
