// Finding and opening fonts, and what is said when that fails.
#include "lettering.h"
#include "support/scratch.h"
#include "text/font.h"

static font *first_of(sumi_surface *s, sumi_font id)
{
    if (sumi_surface_error(s))
        fail_msg("%s", sumi_surface_error(s));
    return font_argument(s, id, "font")->fonts[0];
}

static glyph_metrics measure(font *face, uint32_t code_point)
{
    glyph_metrics metrics;
    assert_true(face->kind->measure(face, face->kind->find(face, code_point), &metrics, NULL));
    return metrics;
}

static void refuse_file(sumi_font_file_desc desc, const char *part)
{
    sumi_surface *s = sumi_surface_create();
    assert_int_equal(sumi_font_file(s, &desc).id, 0);
    check_refusal(s, part);
}

static void refuse_family(sumi_font_system_desc desc, const char *part)
{
    sumi_surface *s = sumi_surface_create();
    assert_int_equal(sumi_font_system(s, &desc).id, 0);
    check_refusal(s, part);
}

TEST(a_woff_file_gives_its_metrics)
{
    sumi_surface *s = sumi_surface_create();
    font *face = first_of(s, sumi_font_file(s, &(sumi_font_file_desc){SAMPLE}));
    assert_near(face->metrics.ascender, 0.9, 1e-9);
    assert_near(face->metrics.descender, -0.1, 1e-9);
    assert_near(face->metrics.middle, 0.4, 1e-9);
    glyph_metrics plus = measure(face, '+');
    assert_near(plus.advance, 1, 1e-9);
    assert_near(plus.left, 0.1, 1e-4);
    assert_near(plus.top, 0.8, 1e-4);
    assert_true(measure(face, ' ').right == 0);
    assert_int_equal(face->kind->find(face, U'あ'), NO_GLYPH);
    sumi_surface_destroy(s);
}

TEST(an_index_chooses_from_a_collection_and_a_font_opens_once)
{
    sumi_surface *s = sumi_surface_create();
    font *first = first_of(s, sumi_font_file(s, &(sumi_font_file_desc){SANS_CJK}));
    font *second = first_of(s, sumi_font_file(s, &(sumi_font_file_desc){SANS_CJK, 1}));
    assert_string_equal(first->name, "Noto Sans CJK JP");
    assert_string_equal(second->name, "Noto Sans CJK KR");
    assert_ptr_equal(first_of(s, sumi_font_file(s, &(sumi_font_file_desc){SANS_CJK})), first);
    sumi_surface_destroy(s);
}

static double stem_of(sumi_surface *s, sumi_font id)
{
    glyph_metrics stem = measure(first_of(s, id), 'I');
    return stem.right - stem.left;
}

TEST(a_family_gives_the_weight_and_slant_asked_for)
{
    sumi_surface *s = sumi_surface_create();
    sumi_surface_allow(s, FIXTURES);
    sumi_font light = sumi_font_system(s, &(sumi_font_system_desc){"noto sans cjk jp"});
    sumi_font bold = sumi_font_system(s, &(sumi_font_system_desc){"Noto Sans CJK JP", 700});
    assert_string_equal(first_of(s, light)->name, "Noto Sans CJK JP");
    assert_true(stem_of(s, bold) > 1.3 * stem_of(s, light));
    sumi_font upright = sumi_font_system(s, &(sumi_font_system_desc){"Noto Sans"});
    sumi_font italic = sumi_font_system(s, &(sumi_font_system_desc){"Noto Sans", .italic = true});
    assert_true(stem_of(s, italic) > 1.2 * stem_of(s, upright));
    assert_non_null(first_of(s, sumi_font_system(s, &(sumi_font_system_desc){"monospace"})));
    sumi_surface_destroy(s);
}

TEST(a_variable_family_takes_any_weight)
{
    sumi_surface *s = sumi_surface_create();
    sumi_font found = sumi_font_system(s, &(sumi_font_system_desc){"Inter", 640});
    sumi_font file = sumi_font_file(s, &(sumi_font_file_desc){INTER, .axes = "wght=640"});
    assert_near(stem_of(s, found), stem_of(s, file), 1e-4);
    sumi_surface_destroy(s);
}

TEST(no_family_stands_in_for_another)
{
    refuse_family((sumi_font_system_desc){"Zzyzx Grotesque"}, "no family 'Zzyzx Grotesque'");
    refuse_family((sumi_font_system_desc){"DejaVu Snas"}, "did you mean 'DejaVu Sans'?");
    refuse_family((sumi_font_system_desc){"Noto Sans JP"}, "did you mean 'Noto Sans CJK JP'?");
    refuse_family((sumi_font_system_desc){"Noto Sans CJK JP", .italic = true}, "has no italic");
    refuse_family((sumi_font_system_desc){"Noto Sans", 1001}, "weight");
    refuse_family((sumi_font_system_desc){0}, "family is required");
}

TEST(wrong_settings_are_named)
{
    refuse_file((sumi_font_file_desc){0}, "path is required");
    refuse_file((sumi_font_file_desc){DEJAVU, 1}, "go from 0 to 0");
    refuse_file((sumi_font_file_desc){DEJAVU, -1}, "index");
    refuse_file((sumi_font_file_desc){DEJAVU, .resolution = 4}, "from 8 to 512");
    refuse_file((sumi_font_file_desc){DEJAVU, .axes = "wght=700"}, "not a variable font");
    refuse_file((sumi_font_file_desc){INTER, .axes = "wdth=80"}, "has wght from 100 to 900");
    refuse_file((sumi_font_file_desc){INTER, .axes = "wght=950"}, "cannot set 'wght=950'");
}

TEST(missing_and_damaged_files_are_named)
{
    enter_scratch("font_files");
    shell("echo text > text.ttf; : > empty.ttf; head -c 30000 " DEJAVU " > cut.ttf;"
          "head -c 500 " SAMPLE " > cut.woff; head -c 3000000 " SANS_CJK " > cut.ttc");
    refuse_file((sumi_font_file_desc){"none.ttf"}, "'none.ttf': No such file");
    refuse_file((sumi_font_file_desc){"text.ttf"}, "'text.ttf' is damaged, or is not a TTF");
    const char *const damaged[] = {"empty.ttf", "cut.ttf", "cut.woff", "cut.ttc"};
    for (int i = 0; i < COUNT_OF(damaged); i++)
        refuse_file((sumi_font_file_desc){damaged[i]}, "damaged");

    sumi_surface *s = sumi_surface_create();
    sumi_surface_allow(s, ".");
    sumi_font_file(s, &(sumi_font_file_desc){SAMPLE});
    check_refusal(s, "--allow");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_woff_file_gives_its_metrics),
        cmocka_unit_test(an_index_chooses_from_a_collection_and_a_font_opens_once),
        cmocka_unit_test(a_family_gives_the_weight_and_slant_asked_for),
        cmocka_unit_test(a_variable_family_takes_any_weight),
        cmocka_unit_test(no_family_stands_in_for_another),
        cmocka_unit_test(wrong_settings_are_named),
        cmocka_unit_test(missing_and_damaged_files_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
