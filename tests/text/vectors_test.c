// vectors.json holds what every run-time layout must give. The library's own layout, which shapes
// whole paragraphs and knows nothing of the exported data, must give it too.
#include "scene.h"
#include "toy_font.h"

#include "text/grid.h"

#include <jansson.h>
#include <stdlib.h>

#define VECTORS SOURCE_DIR "/tests/text/vectors.json"
#define CHARS "<>/bghtAVTofi017-(),.e\u0301あいうえお。「」葛\U000E0100𠮷田"

typedef struct {
    const char *text;
    const char *warning, *shown; // if a port must warn, and what it then shows
} sample;

typedef struct {
    const char *name;
    sumi_align align;
    sumi_valign valign;
    double room, spacing, line_height, stroke;
    sample samples[12];
    bool vertical, rich, trim;
    int max_lines, upright;
    sumi_fitting fitting;
    double depth; // the room across the lines, if that is not `room`
} vector_block;

static const vector_block BLOCKS[] = {
    {"one line", .samples = {{""},
                             {" "},
                             {"1"},
                             {"1000"},
                             {"7"},
                             {"To AV"},
                             {"ffi ff fi"},
                             {"e\u0301e"},
                             {"葛\U000E0100葛"},
                             {"𠮷田"},
                             {"AんV", "U+3093", "AV"},
                             {"1 1 1 1 1 1 1 1 1 1", "length", "1 1 1 1 1 1 1 1 "}}},
    {"several lines", SUMI_ALIGN_RIGHT, SUMI_VALIGN_BOTTOM, .spacing = 0.125, .line_height = 1.5,
     .samples = {{"A\nV7 \r\n\n1\n"}, {"\n"}, {"T\to"}, {"A\n\n\n\n\n\n\n       V"}}},
    {"wrapped", SUMI_ALIGN_LEFT, SUMI_VALIGN_TOP, .room = 3, .line_height = 1.25,
     .samples = {{"あいう。えお"},
                 {"あい「う」"},
                 {"Too  Too  To"},
                 {"10000000"},
                 {"Too-Too"},
                 {"  Too ( Too"},
                 {"Too, Too        "}}},
    {"wrapped and centred, with a stroke", .room = 2, .line_height = 1.25, .stroke = 0.25,
     .samples = {{"To AV 1"}, {"あ𠮷う"}}},
    {"vertical", SUMI_ALIGN_RIGHT, SUMI_VALIGN_TOP, .room = 3, .line_height = 1.25,
     .vertical = true, .samples = {{"あいう。え"}, {"あAV𠮷\n1"}}},
    {"tags", .rich = true,
     .samples = {{"T<hot>o</hot> <big>A<color=#f008>V</color></big>"},
                 {"<ruby=あいう>田</ruby><ruby=あ>葛田</ruby><coin/>"},
                 {"<u>あ。T</u><<"},
                 {"<hot>A</big>"}}},
    {"justified and fitted", SUMI_ALIGN_JUSTIFY, .room = 3.5, .depth = 2.5, .trim = true,
     .fitting = SUMI_FITTING_WRAP,
     .samples = {{"「あ」「い。」う"}, {"To AV To AV To AV To"}, {"Too\u00adToo\u00adToo"}}},
    {"abridged", .room = 3, .max_lines = 2, .samples = {{"あいうえおあいう"}, {"A\nV\n1"}}},
    {"fitted by its ink", .room = 2, .fitting = SUMI_FITTING_INK, .samples = {{"fi 7\no"}}},
    {"upright", .room = 3, .vertical = true, .upright = 3, .rich = true,
     .samples = {{"10田107あ1000"}, {"<u><ruby=あ>田</ruby></u>"}}},
};

static void build(sumi_surface *s, const vector_block *block)
{
    sumi_value room = block->room ? sumi_number(s, block->room) : (sumi_value){0};
    sumi_text_desc desc = {
        .live = sumi_param_text(s, "t", "",
                                &(sumi_string_desc){CHARS, block->rich      ? 64
                                                           : block->fitting ? 24
                                                                            : 16}),
        .style = {toy_font(s), sumi_number(s, 1), block->align, block->valign, room, room,
                  .spacing = sumi_number(s, block->spacing),
                  .line_height = sumi_number(s, block->line_height ? block->line_height : 1),
                  .vertical = block->vertical}};
    sumi_span_style styles[] = {
        {"hot", sumi_color(s, "red"), .each.scale = sumi_number(s, 1.25)},
        {"big", .scale = 1.5, .rise = 0.25},
        {"u", .underline = true, .strike = true, .emphasis = true},
        {"coin", .icon = sumi_fill(s, sumi_circle(s, sumi_number(s, 1)), sumi_color(s, "gold"))}};
    desc.style.styles = styles;
    desc.style.style_count = block->rich ? COUNT_OF(styles) : 0;
    desc.style.height = block->depth ? sumi_number(s, block->depth) : room;
    desc.style.fitting = block->fitting;
    desc.style.max_lines = block->max_lines;
    desc.style.trim = block->trim;
    desc.style.upright = block->upright;
    sumi_shape text = sumi_text(s, &desc);
    fill_white(s, block->stroke ? sumi_outline(s, text, sumi_number(s, block->stroke)) : text);
}

static json_t *json_float(float value)
{
    return value == (int)value ? json_integer((int)value) : json_real(value);
}

static json_t *library_rows(sumi_surface *s, const char *text)
{
    assert_true(sumi_set_text(s, "t", text, NULL));
    const table *rows = live_table(s);
    int first_list = (int)rows->rows.items[GRID_FIRST_CELL].v[0];
    json_t *floats = json_array();
    for (int row = 0; row < rows->rows.count; row++)
        for (int i = 0; i < 4; i++) {
            bool is_hint = row >= GRID_FIRST_CELL && row < first_list && i == 2;
            json_array_append_new(floats, json_float(is_hint ? 0 : rows->rows.items[row].v[i]));
        }
    return floats;
}

static json_t *library_block(const vector_block *block)
{
    sumi_surface *s = sumi_surface_create();
    build(s, block);
    json_t *numbers = json_array(), *cases = json_array();
    for (int i = 0; i < COUNT_OF(block->samples) && block->samples[i].text; i++) {
        sample each = block->samples[i];
        json_array_append_new(cases, json_pack("{ss so ss}", "text", each.text, "rows",
                                               library_rows(s, each.shown ? each.shown : each.text),
                                               "warning", each.warning ? each.warning : ""));
    }

    assert_true(sumi_reset(s, "t", NULL));
    live_data data = {0};
    sumi_error error;
    if (!live_describe(live_table(s), NULL, &data, &error))
        fail_msg("%s", error.message);
    for (int i = 0; i < data.count; i++)
        json_array_append_new(numbers, json_integer(data.items[i]));
    free(data.items);
    sumi_surface_destroy(s);
    return json_pack("{ss so so}", "name", block->name, "data", numbers, "cases", cases);
}

TEST(the_library_gives_the_vectors)
{
    json_t *made = json_array(), *kept = json_load_file(VECTORS, 0, NULL);
    for (int i = 0; i < COUNT_OF(BLOCKS); i++)
        json_array_append_new(made, library_block(&BLOCKS[i]));
    if (!json_equal(made, kept)) {
        json_dump_file(made, BUILD_DIR "/vectors.json", JSON_COMPACT);
        fail_msg("the library now gives %s; if that is meant, copy it to %s",
                 BUILD_DIR "/vectors.json", VECTORS);
    }
    json_decref(made);
    json_decref(kept);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_library_gives_the_vectors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
