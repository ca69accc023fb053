#include "lua/spans.h"

#include "base/array.h"
#include "base/limits.h"
#include "lua/call.h"
#include "lua/script.h"
#include "lua/things.h"

static bool read_table(call *c, int slot, argument *out)
{
    return TYPE_TABLE.read(c, slot, out);
}

static bool read_function(call *c, int slot, argument *out)
{
    return TYPE_FUNCTION.read(c, slot, out);
}

const field_type TYPE_STYLES = {"a table of styles by name", "table<string, sumi.fields.style>",
                                read_table};
const field_type TYPE_EACH = {"a function", "fun(c: sumi.Character): sumi.fields.each",
                              read_function};

static const field STYLE[] = {
    {"color", &TYPE_COLOR, "Replaces the RGB of a fill's paint, and multiplies its alpha.", ""},
    {"font", &TYPE_FONT, "In place of the font round it.", ""},
    {"scale", &TYPE_POSITIVE, "Of the text's size.", "1"},
    {"rise", &TYPE_REAL, "Above the baseline, in em.", "0"},
    {"underline", &TYPE_BOOLEAN, "A line under it, or beside it in a column.", "false"},
    {"strike", &TYPE_BOOLEAN, "A line through it.", "false"},
    {"emphasis", &TYPE_BOOLEAN, "A dot over each character, or right of it in a column.", "false"},
    {"each", &TYPE_EACH, "In place of the text's own `each`.", ""},
    {"icon", &TYPE_LAYER, "What `<name/>` shows. Its square from -1 to 1 becomes one em.", ""},
    {0},
};

static const field EACH[] = {
    {"move", &TYPE_VEC2, "In em.", "{0, 0}"},
    {"rotate", &TYPE_NUMBER, "About the character's centre.", "0"},
    {"scale", &TYPE_SIZE, "About the character's centre.", "1"},
    {"opacity", &TYPE_NUMBER, "It holds for strokes, glows and shadows too.", "1"},
    {"color", &TYPE_COLOR, "As a style's. A span's own wins, unless this `each` is the span's.",
     ""},
    {0},
};

const binding STYLE_FORM = {"style", .help = "One of a text's `styles`.", .fields = STYLE};
const binding EACH_FORM = {"each", .help = "What a text's `each` returns.", .fields = EACH};

static void push_character(call *c, sumi_value character)
{
    static const char *const NAMES[][2] = {
        {"index", "x"}, {"count", "y"}, {"word", "z"}, {"line", "w"}};
    lua_newtable(c->lua);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        give_value(c, sumi_swizzle(c->surface, character, NAMES[i][1]));
        thing_note_read(c->lua, -1);
        lua_setfield(c->lua, -2, NAMES[i][0]);
    }
}

// A form under a name that says where its table lies.
static const binding *form_within(call *c, const binding *form, const char *name)
{
    binding *named = call_alloc(c, 1, sizeof *named);
    *named = *form;
    named->name = lua_pushfstring(c->lua, "%s: %s", c->binding->name, name);
    return named;
}

sumi_each_desc read_each(call *c)
{
    if (!arg(c, "each")->given)
        return (sumi_each_desc){0};
    sumi_value character = sumi_character_placeholder(c->surface);
    const binding *form = form_within(c, &EACH_FORM, "what each returns");
    call_check(c);
    push_character(c, character);
    call_script(c, arg(c, "each")->slot);
    call_read(c, -1, &TYPE_TABLE, "what each returns");
    const call *got = call_table(c, -1, form);
    return (sumi_each_desc){character,
                            arg(got, "move")->value,
                            arg(got, "rotate")->value,
                            arg(got, "scale")->value,
                            arg(got, "opacity")->value,
                            arg(got, "color")->value};
}

// The style's name is on top of the stack.
static sumi_span_style read_style(call *c, int styles)
{
    const char *name = call_read(c, -1, &TYPE_STRING, "a style's name").text;
    lua_pushvalue(c->lua, -1);
    lua_rawget(c->lua, styles);
    int slot = lua_gettop(c->lua);
    const char *what = lua_pushfstring(c->lua, "style '%s'", name);
    call_read(c, slot, &TYPE_TABLE, what);
    call *got = call_table(c, slot, form_within(c, &STYLE_FORM, what));
    return (sumi_span_style){.name = name,
                             .color = arg(got, "color")->value,
                             .font = arg(got, "font")->font,
                             .scale = arg(got, "scale")->number,
                             .rise = arg(got, "rise")->number,
                             .underline = arg(got, "underline")->boolean,
                             .strike = arg(got, "strike")->boolean,
                             .emphasis = arg(got, "emphasis")->boolean,
                             .each = read_each(got),
                             .icon = arg(got, "icon")->layer};
}

void read_styles(call *c, sumi_text_style *out)
{
    const argument *given = arg(c, "styles");
    if (!given->given)
        return;
    // This list stays on the stack, and keeps the names alive.
    int count = push_sorted_keys(c->lua, given->slot), names = lua_gettop(c->lua);
    if (count > LIMIT_TEXT_STYLES)
        call_fail(c, "it has more than the limit of %d styles", LIMIT_TEXT_STYLES);
    sumi_span_style *styles = call_alloc(c, (size_t)count + 1, sizeof *styles);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(c->lua, names, i + 1);
        styles[i] = read_style(c, given->slot);
        lua_settop(c->lua, names);
    }
    out->tags = true;
    out->styles = styles;
    out->style_count = count;
}
